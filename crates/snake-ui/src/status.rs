//! The figures of the status line. A narrow screen shows only the first ones, so those that
//! decide the game come right after the score.

use snake_core::{Game, Powers, Rating, Role, Snake, SnakeId, Stat};
use snake_data::Summary;

use crate::round::{PlayKind, Round};
use crate::session::Session;
use crate::words;

/// With no more seconds than this, the time is shown as a danger.
const FEW_SECONDS: u64 = 10;

const FEW_SNAKES: usize = 3;

pub(crate) fn line(session: &Session) -> Vec<Stat> {
    let round = session.round();
    let (game, summary) = (round.game(), round.summary());
    let mut line = vec![stat(words::SCORE, summary.score, Role::Text)];
    if game.rules().players == 1 {
        line[0].rating = rounds_won(round, SnakeId::FIRST);
    }
    line.extend(goal(game));
    line.extend(time(game));
    line.extend(lead(round));
    line.extend(powers(Summary::best_player(game).powers));
    line.extend(snakes(round));
    line.push(stat(words::LENGTH, summary.length, Role::Text));
    match round.setup().stage().and_then(|stage| stage.par) {
        Some(par) => {
            let role = if summary.moves > par.into() { Role::Dim } else { Role::Text };
            line.extend([stat(words::MOVE, summary.moves, role), stat(words::PAR, par, role)]);
        }
        None => {
            line.push(best(session));
            if round.kind() == PlayKind::Replay {
                line.push(stat(words::MOVE, summary.moves, Role::Text));
            }
        }
    }
    line
}

/// Each snake's points and rounds. A lone player's own are at `Score`.
fn snakes(round: &Round) -> impl Iterator<Item = Stat> {
    let game = round.game();
    let others = game.field().snakes().iter().skip(usize::from(game.rules().players == 1));
    others.map(move |snake| Stat {
        rating: rounds_won(round, snake.id),
        ..stat(words::snake_name(game, snake.id), snake.score, Role::Snake(snake.id))
    })
}

/// Among many snakes there is no room to show the rounds that are still to be won.
fn rounds_won(round: &Round, snake: SnakeId) -> Option<Rating> {
    let (earned, setup) = (round.tally().wins(snake), round.setup());
    let out_of = if round.game().rules().snakes() <= FEW_SNAKES { setup.rounds } else { earned };
    if setup.is_match() && setup.rounds > 1 && out_of > 0 {
        Some(Rating { earned, out_of })
    } else {
        None
    }
}

fn stat(label: &'static str, value: impl Into<u64>, role: Role) -> Stat {
    Stat { label, value: value.into(), role, rating: None }
}

fn best(session: &Session) -> Stat {
    if session.series.is_record() {
        stat(words::BEST, session.round().summary().score, Role::Bonus)
    } else {
        stat(words::BEST, session.series.score_to_beat(), Role::Text)
    }
}

/// The foods that are left before a stage's exit opens.
fn goal(game: &Game) -> Option<Stat> {
    let left = game.rules().goal?.saturating_sub(game.eaten());
    Some(stat(words::TO_EAT, left, if left == 0 { Role::Bonus } else { Role::Food }))
}

fn time(game: &Game) -> Option<Stat> {
    let seconds = game.field().time_left()?.as_secs_f64().ceil() as u64;
    Some(stat(words::TIME, seconds, if seconds <= FEW_SECONDS { Role::Danger } else { Role::Text }))
}

/// The points between the player and the ghost after the same number of moves. A stage is a race
/// to its exit, so there it is the foods.
fn lead(round: &Round) -> Option<Stat> {
    let measure =
        |snake: &Snake| if round.setup().stage().is_some() { snake.foods } else { snake.score };
    let (score, ghost) =
        (measure(Summary::best_player(round.game())), measure(round.ghost()?.snake()));
    Some(if score >= ghost {
        stat(words::AHEAD, score - ghost, Role::Accent)
    } else {
        stat(words::BEHIND, ghost - score, Role::Danger)
    })
}

fn powers(Powers { slow, double, shields }: Powers) -> impl Iterator<Item = Stat> {
    let all = [(words::SHIELD, shields), (words::SLOW, slow), (words::DOUBLE, double)];
    all.into_iter()
        .filter(|&(_, left)| left > 0)
        .map(|(label, left)| stat(label, left, Role::Power))
}
