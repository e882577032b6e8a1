//! What a game and its snakes are called, and how its result is told.

use std::cmp::Ordering;

use snake_core::{Cause, Ending, Game, Size, SnakeId, Tile};
use snake_data::{Challenge, Replay, Setup, Summary, text};

use super::player_name;
use crate::round::PlayKind;

/// Its stage or day, or else its level or mode with its twists.
fn game_name(setup: &Setup) -> String {
    let name = setup.level.as_ref().map_or(setup.mode.name, |level| &level.name);
    match setup.challenge {
        Some(Challenge::Stage(stage)) => super::stage_name(stage),
        Some(daily) => daily.to_string(),
        None if setup.twists.is_empty() => name.into(),
        None => format!("{name}, {}", super::twist_names(setup.twists)),
    }
}

/// The day of a time that is given as RFC 3339 does.
pub(crate) fn date(time: &str) -> String {
    // A score has no time until the store has taken it.
    if time.is_empty() {
        "today".into()
    } else {
        text::plain(time.split('T').next().unwrap_or_default())
    }
}

/// What is being played and, if it is only watched, how.
pub(crate) fn caption(setup: &Setup, kind: PlayKind, speed_factor: f64) -> String {
    let name = game_name(setup);
    match kind {
        _ if speed_factor != 1.0 => format!("{name} x{speed_factor}"),
        PlayKind::People => name,
        PlayKind::Autopilot => format!("{name} demo"),
        PlayKind::Replay => format!("{name} replay"),
    }
}

/// The line that standard output gets after a game, such as
/// `Score 30, length 7, 52 moves. Hit a wall.`
pub fn result_line(game: &Game) -> String {
    match verdict(game) {
        Some(verdict) => format!("{}. {verdict}.", Summary::of(game)),
        None => format!("{}.", Summary::of(game)),
    }
}

/// What follows the result line of a replay that did not give its own result.
pub(crate) fn recorded_result(recorded: Summary) -> String {
    format!(" This differs from its record: {recorded}.")
}

/// How `score` stands to the best of the other games, if there is anything to say.
pub(crate) fn distance_to_best(score: u32, best: u32) -> Option<String> {
    Some(match score.cmp(&best) {
        Ordering::Greater if best == 0 => super::NEW_RECORD.into(),
        Ordering::Greater => format!("New record, by {}!", score - best),
        Ordering::Equal if best == 0 => return None,
        Ordering::Equal => "Equal to your best".into(),
        Ordering::Less => format!("{} short of your best", best - score),
    })
}

/// The offer to continue a saved game. Any but an ordinary one is named.
pub(crate) fn continue_at(replay: &Replay) -> String {
    let what = match replay.setup.challenge {
        Some(Challenge::Stage(stage)) => format!(" stage {}", stage.number()),
        Some(Challenge::Daily(_)) => " daily".into(),
        None if replay.setup.is_match() => " match".into(),
        None => String::new(),
    };
    format!("Continue{what} ({})", stakes(replay).to_lowercase())
}

/// A saved game's name in a list.
pub(crate) fn saved_game_name(setup: &Setup) -> String {
    let name = game_name(setup);
    if setup.is_match() { format!("{name} match") } else { name }
}

/// What there is to lose with a game: its match's rounds, or else its points.
pub(crate) fn stakes(replay: &Replay) -> String {
    match replay.standing() {
        Some(rounds) => format!("{} {rounds}", super::ROUNDS),
        None => format!("{} {}", super::SCORE, replay.result.score),
    }
}

/// The title over a round that has a `winner` or not, and may have decided its match.
pub(crate) fn round_title(game: &Game, winner: Option<SnakeId>, decides: bool) -> String {
    match (winner, decides) {
        (Some(SnakeId::FIRST), false) if game.rules().players == 1 => "You take the round".into(),
        (Some(winner), true) => format!("{} wins the match", snake_name(game, winner)),
        (Some(winner), false) => format!("{} takes the round", snake_name(game, winner)),
        (None, _) => "Nobody takes the round".into(),
    }
}

/// How a round of a match was decided, for a panel whose title says for whom.
pub(crate) fn round_cause(game: &Game) -> Option<String> {
    let is_out = game.rules().players == 1 && !game.field().snakes()[0].alive();
    let is_tie = game.outcome()?.winner.is_none();
    Some(match (game.outcome()?.ending, game.field().living().count()) {
        _ if is_out => return verdict(game),
        (Ending::Exit, _) => super::REACHED_EXIT.into(),
        (_, 0) => "No snake is left".into(),
        (Ending::Crash, 1) => "The last snake alive".into(),
        (Ending::Crash, _) if is_tie => "Players are out; a tie on points".into(),
        (Ending::Crash, _) => "Players are out; won on points".into(),
        _ if is_tie => "A tie on points".into(),
        _ => "Decided on points".into(),
    })
}

pub(crate) fn first_to(rounds: u8) -> String {
    format!("First to {rounds}")
}

pub(crate) fn starting_in(seconds: u8) -> String {
    format!("Starting in {seconds}")
}

pub(crate) fn play_on_board(size: Size) -> String {
    format!("Play on an open {size}")
}

/// Why the game is over.
pub(crate) fn verdict(game: &Game) -> Option<String> {
    let outcome = game.outcome()?;
    if game.rules().players == 1
        && let Some(crash) = game.field().snakes()[0].crash
    {
        return Some(match crash.cause {
            Cause::Itself => "Bit your own tail".into(),
            Cause::Snake(other) => format!("Ran into {}", snake_name(game, other)),
            Cause::HeadOn => "Crashed head on".into(),
            Cause::Sweeper => "Ran into a sweeper".into(),
            _ if game.field().tile(crash.at) == Tile::ClosedExit => {
                "The exit was not open yet".into()
            }
            _ => "Hit a wall".into(),
        });
    }
    Some(match outcome.winner {
        _ if game.rules().snakes() == 1 => match outcome.ending {
            Ending::TimeUp => "Time is up".into(),
            Ending::Exit => super::REACHED_EXIT.into(),
            _ => "Filled the board".into(),
        },
        Some(winner) => format!("{} takes the round", snake_name(game, winner)),
        None => "Nobody takes the round".into(),
    })
}

/// `P` and its number for a player, and a name for a rival.
pub(crate) fn snake_name(game: &Game, id: SnakeId) -> &'static str {
    if game.rules().is_player(id) {
        return player_name(id.index());
    }
    // Among several snakes, only the rules of release 0.1.0 lack edible wrecks. A game that it
    // recorded keeps the result line that it had.
    if !game.rules().edible_wrecks {
        return ["R1", "R2", "R3", "R4", "R5", "R6"][id.index()];
    }
    ["Mamba", "Boa", "Cobra", "Viper", "Krait"][id.index() % 5]
}
