//! The rules, on boards drawn as text in the notation that a field prints in.

use proptest::prelude::*;

use super::*;
use crate::Dir::{Down, Left, Right, Up};
use crate::rules::topology::Topology;
use crate::{Arena, Mode, Size, Start};

/// A game in the position drawn. Rows are separated by white space.
pub(super) fn game(picture: &str) -> Game {
    let rows: Vec<&[u8]> = picture.split_whitespace().map(str::as_bytes).collect();
    let size = Size::new(rows[0].len() as i32, rows.len() as i32);
    let drawn = |at: Point| size.contains(at).then(|| rows[at.y as usize][at.x as usize]);
    let all = |c: u8| size.points().filter(move |&at| drawn(at) == Some(c));
    let mut field = Field::new(Topology { size, wrap: false, portals: Vec::new() });
    all(b'#').for_each(|at| field.put(at, Tile::Wall));
    all(b'*').for_each(|at| field.put(at, Tile::Food));
    field.food = all(b'*').collect();
    for (id, head) in (0..6).filter_map(|nth| Some((SnakeId(nth), all(b'A' + nth).next()?))) {
        let (mut tail, mut ahead, mut length) = (head, None, 1);
        loop {
            let leads_here = |dir: &Dir| drawn(tail.step(*dir)) == Some(b"v<^>"[*dir as usize]);
            let behind = Dir::ALL.into_iter().find(leads_here);
            field.put(tail, Tile::Snake(Segment { snake: id, ahead, behind }));
            let Some(back) = behind else { break };
            (tail, ahead, length) = (tail.step(back), Some(back.opposite()), length + 1);
        }
        let heading = field.segment(head).unwrap().behind.map_or(Right, Dir::opposite);
        field.snakes.push(Snake::new(id, head, tail, heading, length));
    }
    let (food, players) = (field.food.len(), field.snakes.len());
    let rules = Rules { food, players, ..Mode::CLASSIC.rules(size, players).unwrap() };
    Game { field, hooks: Vec::new(), ..Game::new(&rules, 1).unwrap() }
}

pub(super) fn classic(arena: impl Into<Arena>) -> Rules {
    Mode::CLASSIC.rules(arena, 1).unwrap()
}

pub(super) fn picture(game: &Game) -> String {
    game.field.to_string().split_whitespace().collect::<Vec<_>>().join(" ")
}

fn causes(game: &Game) -> Vec<Option<Cause>> {
    game.field.snakes.iter().map(|snake| snake.crash.map(|crash| crash.cause)).collect()
}

#[track_caller]
fn check(before: &str, turns: &[Dir], after: &str, crashes: &[Option<Cause>]) -> Game {
    let mut game = game(before);
    game.step(turns);
    assert_eq!((picture(&game).as_str(), causes(&game).as_slice()), (after, crashes));
    game
}

#[test]
fn one_snake() {
    check(">>A.*", &[Right], ".>>A*", &[None]);
    check(">>A.*", &[Left], ".>>A*", &[None]);
    check(">>A.*", &[Up], ">>A.*", &[Some(Cause::Wall)]);
    check(">>A#*", &[Right], ">>A#*", &[Some(Cause::Wall)]);
    let fed = check(">A*.", &[Right], ">>A*", &[None]);
    assert_eq!((fed.field.snakes[0].score, fed.field.snakes[0].length), (10, 3));
}

#[test]
fn a_move_returns_what_happened() {
    let snake = SnakeId::FIRST;
    let mut game = game(">A.*..#");
    game.eaten = 4;
    assert_eq!(game.step(&[]), []);

    let meal = Meal { points: 10, bonus: false };
    let events = game.step(&[]).to_vec();
    let bonus = GameEvent::BonusAppeared(game.field.bonus.unwrap().at);
    assert_eq!(events, [GameEvent::Ate { snake, at: Point::new(3, 0), meal }, bonus]);

    let crash = Crash { at: Point::new(3, -1), cause: Cause::Wall };
    let end = GameEvent::Ended(Outcome { ending: Ending::Crash, winner: None });
    assert_eq!(game.step(&[Up]), [GameEvent::Crashed { snake, crash }, end]);
    assert_eq!(game.step(&[]), []);
}

#[test]
fn circling_a_square() {
    check("v<* >A.", &[Up], "vA* >^.", &[None]);
    check("v<<* >A..", &[Up], "v<<* >A..", &[Some(Cause::Itself)]);
    let mut growing = game("v<* >A.");
    growing.field.snakes[0].pending_growth = 1;
    growing.step(&[Up]);
    assert_eq!(causes(&growing), [Some(Cause::Itself)]);
}

#[test]
fn food_lands_on_the_last_free_cell() {
    for seed in 0..200 {
        let mut game = game("v<<<< >>A*.");
        game.rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        game.step(&[Right]);
        assert_eq!(picture(&game), "v<<<< >>>A*");
    }
}

#[test]
fn filling_the_board_wins() {
    for food in [1, 5] {
        let ring = Rules { wrap: true, food, ..classic(Size::new(20, 1)) };
        let mut game = Game::new(&ring, 3).unwrap();
        (0..400).for_each(|_| _ = game.step(&[Right]));
        assert_eq!(game.field.snakes[0].length, 20);
        assert_eq!(
            game.outcome,
            Some(Outcome { ending: Ending::Filled, winner: Some(SnakeId::FIRST) })
        );
    }
}

#[test]
fn several_snakes() {
    let both = [Some(Cause::HeadOn); 2];
    let tie = check(">A.B< *....", &[Right, Left], ">A.B< *....", &both);
    assert_eq!(tie.outcome, Some(Outcome { ending: Ending::Crash, winner: None }));
    check(">A*B<", &[Right, Left], ">A*B<", &both);
    check(">AB<*", &[Right, Left], ">AB<*", &both);
    check("AB*", &[Right, Left], "AB*", &both);
    // A tail makes way, unless its snake eats.
    check(">A>B.*", &[Right, Right], ".>A>B*", &[None, None]);
    let won = check(">A>B*.", &[Right, Right], ">A>B*.", &[Some(Cause::Snake(SnakeId(1))), None]);
    assert_eq!(won.outcome, Some(Outcome { ending: Ending::Crash, winner: Some(SnakeId(1)) }));
    // A wreck is cleared while two play on.
    check(">A#* >B.. >C..", &[], "..#* .>B. .>C.", &[Some(Cause::Wall), None, None]);
}

#[test]
fn the_bonus_follows_the_fifth_food_pays_less_with_time_and_expires() {
    let mut game = game(">A*....... ..........");
    game.eaten = 4;
    game.step(&[Right]);
    let bonus = game.field.bonus.unwrap();
    assert_eq!((bonus.left, game.field.tile(bonus.at)), (12, Tile::Bonus));

    let paid = |left: u32, distance: i32| {
        let mut game = self::game(">A.......*");
        let at = Point::new(1 + distance, 0);
        game.field.put(at, Tile::Bonus);
        game.field.bonus = Some(Bonus { at, left, life: 12 });
        (0..distance).for_each(|_| _ = game.step(&[Right]));
        assert_eq!((game.field.bonus, game.field.snakes[0].length), (None, 2));
        game.field.snakes[0].score
    };
    assert_eq!([paid(12, 1), paid(12, 7), paid(1, 1), paid(1, 2)], [50, 30, 13, 0]);
}

#[test]
fn food_is_spread_evenly_over_what_can_be_reached() {
    let walls = (0..3).map(|y| Point::new(3, y)).collect();
    let start = Some(Point::new(0, 0));
    let rules = classic(Arena { walls, start, ..Size::new(9, 3).into() });
    let mut counts = [0; 27];
    for seed in 0..8000 {
        counts[rules.size.index(Game::new(&rules, seed).unwrap().field.food[0])] += 1;
    }
    for at in rules.size.points() {
        let expected = if at.x < 3 && Some(at) != start { 880..1120 } else { 0..1 };
        assert!(expected.contains(&counts[rules.size.index(at)]), "{counts:?}");
    }
}

#[test]
fn a_snake_without_room_behind_it_unrolls() {
    let start = Some(Point::new(1, 0));
    let mut game = Game::new(&classic(Arena { start, ..Size::new(30, 1).into() }), 1).unwrap();
    for expected in [">A...", ">>A..", ">>>A.", ".>>>A"] {
        assert_eq!((&picture(&game)[..5], game.field.snakes[0].length), (expected, 4));
        game.step(&[]);
    }
}

/// The arena drawn, with its snake's start at `@`.
fn arena(picture: &str) -> Arena {
    let rows: Vec<&[u8]> = picture.split_whitespace().map(str::as_bytes).collect();
    let size = Size::new(rows[0].len() as i32, rows.len() as i32);
    let all = |c: u8| {
        size.points().filter(|at| rows[at.y as usize][at.x as usize] == c).collect::<Vec<_>>()
    };
    Arena { walls: all(b'#'), start: all(b'@').pop(), ..size.into() }
}

/// The board with `*` wherever the first food lands for some seed, and `!` where it never does.
fn food_map(picture: &str, length: u32) -> String {
    let mut rules = classic(arena(picture));
    rules.starts[0].length = length;
    let first = Game::new(&rules, 0).unwrap();
    let foods: Vec<Point> =
        (0..2000).map(|seed| Game::new(&rules, seed).unwrap().field.food[0]).collect();
    let mark = |at: Point| match first.field.tile(at) {
        Tile::Wall => '#',
        Tile::Snake(_) => '@',
        _ if foods.contains(&at) => '*',
        _ => '!',
    };
    let row = |y| (0..rules.size.width).map(|x| mark(Point::new(x, y))).collect::<String>();
    (0..rules.size.height).map(row).collect::<Vec<_>>().join(" ")
}

#[test]
fn food_keeps_out_of_a_blind_alley() {
    assert_eq!(food_map("@.... ..... ##.## ##..#", 4), "@**** ***** ##!## ##!!#");
}

#[test]
fn food_keeps_out_of_a_room_that_the_snake_cannot_turn_in() {
    let room = "..#@... ....... ###.... ###....";
    assert_eq!(food_map(room, 3), "**#@*** ******* ###**** ###****");
    assert_eq!(food_map(room, 6), "!!#@*** !!!**** ###**** ###****");
}

#[test]
fn food_lands_in_a_dead_end_when_nothing_else_is_free() {
    assert_eq!(food_map("@... ###.", 1), "@*** ###*");
}

#[test]
fn a_snake_is_never_longer_than_the_board() {
    let start = Start { head: Point::new(0, 0), heading: Right, length: 4 };
    let rules = Rules { starts: vec![start], food: 9, ..classic(Size::new(6, 1)) };
    let mut game = Game::new(&rules, 1).unwrap();
    let lengths = [(); 5].map(|()| {
        game.step(&[Right]);
        game.field.snakes[0].length
    });
    assert_eq!((lengths, game.outcome.unwrap().ending), ([5, 6, 6, 6, 6], Ending::Filled));
}

/// Stored replays rest on this: it may never change.
#[test]
fn a_whole_game_is_pinned() {
    let mut game = Game::new(&classic(Size::new(10, 8)), 2027).unwrap();
    let mut first_foods = Vec::new();
    while game.outcome.is_none() {
        let (food, head) = (game.field.food[0], game.field.snakes[0].head);
        let risk = |&dir: &Dir| game.would_crash(SnakeId::FIRST, &[dir]);
        let ways = Dir::ALL.into_iter().filter(|&dir| game.allows(SnakeId::FIRST, dir));
        let turn = ways.min_by_key(|dir| (risk(dir), head.step(*dir).distance(food))).unwrap();
        first_foods.push((food.x, food.y));
        game.step(&[turn]);
    }
    first_foods.dedup();
    let snake = &game.field.snakes[0];
    assert_eq!(first_foods[..4], [(1, 3), (7, 6), (2, 7), (1, 5)]);
    assert_eq!((game.moves, snake.score, snake.length), (131, 247, 24));
}

prop_compose! {
    pub(super) fn any_rules()(
        (width, height) in (5..12, 5..12), walls in prop::collection::vec((0..12, 0..12), 0..12),
        wrap: bool, food in 1..6usize, players in 1..4usize, rivals in 0..4usize, mode in 0..6usize,
    ) -> Rules {
        let walls = walls.into_iter().map(|(x, y)| Point::new(x, y)).collect();
        let arena = Arena { walls, wrap, ..Size::new(width, height).into() };
        let rules = Mode::ALL[mode].rules(arena, players + rivals).unwrap();
        Rules { food, players, ..rules }
    }
}

/// Each snake's wish, or the next way round that does not kill it, so that games last.
fn careful(game: &Game, wishes: &[usize]) -> Vec<Dir> {
    let turn = |snake: &Snake| {
        let ways = (0..4).map(|turn| Dir::ALL[(wishes[snake.id.index()] + turn) % 4]);
        let mut open = ways.filter(|&dir| {
            let tile = game.field.tile(game.field.neighbour(snake.head, dir));
            !matches!(tile, Tile::Wall | Tile::Snake(Segment { behind: Some(_), .. }))
        });
        open.next().unwrap_or(Down)
    };
    game.field.snakes.iter().map(turn).collect()
}

fn any_wishes() -> impl Strategy<Value = Vec<[usize; 6]>> {
    prop::collection::vec(prop::array::uniform6(0..4usize), 0..300)
}

proptest! {
    #[test]
    fn the_field_stays_whole(rules in any_rules(), seed: u64, wishes in any_wishes()) {
        let rules = Rules { edible_wrecks: false, closing: None, ..rules };
        let mut game = Game::new(&rules, seed).unwrap();
        let lengths = |game: &Game| game.field.snakes.iter().map(|snake| snake.length).sum::<u32>();
        let at_start = lengths(&game);
        for wish in wishes {
            game.step(&careful(&game, &wish));
            let field = &game.field;
            let count = |tile| rules.size.points().filter(|&at| field.tile(at) == tile).count();
            prop_assert_eq!(count(Tile::Floor), field.free_cells() as usize);
            prop_assert_eq!(count(Tile::Food), field.food.len());
            prop_assert_eq!(count(Tile::Bonus), field.bonus.iter().count());
            prop_assert!(field.food.len() == rules.food || field.free_cells() == 0);
            prop_assert!(lengths(&game) == at_start + game.eaten || field.snakes[0].length == game.max_length);
            let linked: usize = field.snakes.iter().map(|snake| field.body(snake).count()).sum();
            prop_assert_eq!(rules.size.points().filter_map(|at| field.segment(at)).count(), linked);
            for snake in field.snakes.iter().filter(|snake| snake.alive()) {
                prop_assert_eq!(field.body(snake).count() as u32, snake.length - snake.pending_growth);
                prop_assert_eq!(field.body(snake).last(), Some(snake.head));
                prop_assert_eq!(field.segment(snake.tail).unwrap().behind, None);
            }
        }
    }

    #[test]
    fn the_order_of_the_list_never_matters(rules in any_rules(), seed: u64, wishes in any_wishes()) {
        // The order in which wrecks become food decides nothing, but shows in the list.
        let rules = Rules { players: rules.snakes(), edible_wrecks: false, ..rules };
        let mut game = Game::new(&rules, seed).unwrap();
        let mut mirror = game.clone();
        let flip = |id: SnakeId| SnakeId(rules.players as u8 - 1 - id.0);
        mirror.field.snakes.reverse();
        mirror.field.snakes.iter_mut().for_each(|snake| snake.id = flip(snake.id));
        for at in rules.size.points() {
            mirror.field.relink(at, |segment| segment.snake = flip(segment.snake));
        }
        for wish in wishes {
            let mut turns = careful(&game, &wish);
            game.step(&turns);
            turns.reverse();
            mirror.step(&turns);
            let fate = |snake: &Snake| (snake.head, snake.length, snake.score, snake.alive());
            let mirrored = mirror.field.snakes.iter().rev();
            prop_assert!(game.field.snakes.iter().map(fate).eq(mirrored.map(fate)));
            prop_assert_eq!(&game.field.food, &mirror.field.food);
            let winner = |game: &Game| game.outcome.map(|outcome| outcome.winner);
            prop_assert_eq!(winner(&game).map(|id| id.map(flip)), winner(&mirror));
        }
    }
}
