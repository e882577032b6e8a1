//! The words of the campaign, the daily game and races.

use std::cmp::Ordering;

use snake_core::Ending;
use snake_data::{Challenge, Date, DayResult, Level, Progress, Setup, StageId, Stars};

use crate::round::{Ghost, Round};

pub(crate) const CAMPAIGN: &str = "Campaign";
pub(crate) const DAILY: &str = "Daily";
pub(crate) const DAILY_GAME: &str = "Daily game";
pub(crate) const LOCKED: &str = "locked";
pub(crate) const HOW_TO_UNLOCK: &str = "Finish one of the two stages before it";
pub(crate) const EXIT_IS_OPEN: &str = "The exit is open!";
pub(crate) const REACHED_EXIT: &str = "Reached the exit";
pub(crate) const CAMPAIGN_DONE: &str = "That was the last stage. Well played!";
pub(crate) const RACES_COUNT_APART: &str = "A race has its own scores";
pub(crate) const PLAY: &str = "Play";
pub(crate) const BEST_OF_DAY: &str = "Best of the day";
pub(crate) const NOT_PLAYED: &str = "not played";
pub(crate) const STREAK: &str = "Streak";
pub(crate) const SAME_FOR_ALL: &str = "The same game for everyone today";
pub(crate) const HOW_TO_SHARE: &str = "Quitting prints a line to share";

/// Such as `7. Mirage`.
pub(crate) fn stage_name(stage: StageId) -> String {
    format!("{}. {}", stage.number(), stage.name())
}

/// The value of a row that shows stars, for a frontend that draws none.
pub(crate) fn stars(count: u8) -> String {
    format!("{count}/{}", Stars::MOST)
}

pub(crate) fn campaign_title(progress: &Progress) -> String {
    format!("{CAMPAIGN} {}", campaign_stars(progress))
}

pub(crate) fn campaign_stars(progress: &Progress) -> String {
    format!("{}/{}", progress.star_count(), StageId::COUNT * usize::from(Stars::MOST))
}

/// A line about an open stage: its idea until it is finished, and then what is left to do.
pub(crate) fn stage_note(stage: StageId, level: &Level, progress: &Progress) -> String {
    let (Some(result), Some(par)) =
        (progress.stage(stage), level.stage.and_then(|stage| stage.par))
    else {
        return level.comment.clone();
    };
    let bonuses = if result.stars.every_bonus { "every bonus taken" } else { "a bonus was missed" };
    format!("Best {} moves, par {par}; {bonuses}", result.moves)
}

pub(crate) fn bonuses_taken(taken: u32, served: u32) -> String {
    format!("Bonuses: {taken} of {served}")
}

pub(crate) fn moves_and_par(moves: u64, par: Option<u32>) -> String {
    par.map_or(format!("{moves} moves"), |par| format!("{moves} moves, par {par}"))
}

pub(crate) fn days(count: usize) -> String {
    format!("{count} day{}", if count == 1 { "" } else { "s" })
}

/// A daily game's level and twists, such as `Pond + dark`.
fn recipe(setup: &Setup) -> String {
    let level = setup.level.iter().map(|level| level.name.as_str());
    level.chain(setup.twists.names()).collect::<Vec<_>>().join(" + ")
}

/// The best result of `day` as one line to send to a friend; `None` until it is played.
pub fn daily_line(day: Date, progress: &Progress, today: Date) -> Option<String> {
    let DayResult { score, length, .. } = progress.day(day)?;
    let recipe = recipe(&Challenge::Daily(day).setup());
    let mut line = format!("Snake daily {day} ({recipe}): {score} points, length {length}");
    if day == today {
        line += &format!(", streak {}", progress.streak(today));
    }
    Some(line)
}

pub(crate) fn ghost_to_beat(ghost: &Ghost) -> String {
    let result = ghost.replay().result;
    if ghost.reaches_exit() {
        format!("Race a ghost that took {} moves", result.moves)
    } else {
        format!("Race a ghost that scored {}", result.score)
    }
}

/// Who won a race that is over. On a stage the quicker finish does, and else the higher score.
pub(crate) fn race_result(round: &Round, ghost: &Ghost) -> String {
    let (ours, theirs) = (round.summary(), ghost.replay().result);
    let finished =
        round.is_won() && round.game().outcome().is_some_and(|end| end.ending == Ending::Exit);
    let (order, margin) = match (finished, ghost.reaches_exit()) {
        (true, true) => (
            theirs.moves.cmp(&ours.moves),
            format!(" by {} moves", ours.moves.abs_diff(theirs.moves)),
        ),
        (false, false) => {
            (ours.score.cmp(&theirs.score), format!(" by {}", ours.score.abs_diff(theirs.score)))
        }
        (ours, theirs) => (ours.cmp(&theirs), String::new()),
    };
    match order {
        Ordering::Greater => format!("You beat the ghost{margin}"),
        Ordering::Equal => "Level with the ghost".into(),
        Ordering::Less => format!("The ghost wins{margin}"),
    }
}

pub(crate) fn replay_saved(place: &str) -> String {
    format!("Replay saved as {place}")
}
