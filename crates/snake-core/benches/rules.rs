//! The cost of a move on the largest board, for a short snake and a very long one.

use divan::{Bencher, black_box};
use snake_core::{Dir, Game, Mode, Point, Rules, Size, Start};

const SIDE: i32 = 500;

fn main() {
    divan::main();
}

/// Row by row over the whole board, and back up the first column.
fn sweep(game: &Game) -> Dir {
    let Point { x, y } = game.field().snakes()[0].head;
    match (x, y % 2) {
        (0, _) if y > 0 => Dir::Up,
        (_, 0) if x < SIDE - 1 => Dir::Right,
        (_, 1) if x > 1 || y == SIDE - 1 => Dir::Left,
        _ => Dir::Down,
    }
}

#[divan::bench(args = [4, 200_000], sample_size = 10_000)]
fn a_move_at_length(bencher: Bencher, length: u32) {
    let start = Start { head: Point::new(0, 0), heading: Dir::Right, length };
    let classic = Mode::CLASSIC.rules(Size::new(SIDE, SIDE), 1).expect("the board has room");
    let rules = Rules { starts: vec![start], ..classic };
    let mut game = Game::new(&rules, 1).expect("the board has room");
    for _ in 0..length {
        game.step(&[sweep(&game)]);
    }
    bencher.bench_local(|| {
        let turn = sweep(&game);
        black_box(&mut game).step(&[turn]);
    });
    assert_eq!(game.outcome(), None);
}
