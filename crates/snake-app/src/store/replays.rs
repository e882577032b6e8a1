//! The file format of a replay, and so of a left game.

use std::fmt::Write;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result, anyhow, ensure};
use serde::{Deserialize, Serialize};
use snake_core::Dir;

use super::{MIB, line_of, read_text, read_toml, replace};
use crate::level::Level;
use crate::replay::{GameId, MAX_MOVES, Replay, Run, Summary, Track};
use crate::settings::{Choice, Setting, Settings};
use crate::version::Newer;

const FORMAT: u32 = 1;
const MAX_BYTES: u64 = 64 * MIB;
/// In the order of [`Dir::ALL`].
const LETTERS: [char; 4] = ['U', 'R', 'D', 'L'];

/// Settings are spelled as in the settings file.
#[derive(Serialize, Deserialize)]
struct ReplayFile {
    format: u32,
    id: GameId,
    mode: String,
    board: String,
    speed: String,
    wrap: bool,
    food: usize,
    players: usize,
    rivals: usize,
    /// Text, since TOML's integers stop at 63 bits.
    seed: String,
    result: Summary,
    level: Option<String>,
    turns: Vec<String>,
}

pub(crate) fn read(path: &Path) -> Result<Replay> {
    read_text(path, MAX_BYTES)
        .and_then(|text| decode(&text))
        .with_context(|| path.display().to_string())
}

/// Writes `replay` at `path`, unless a newer version's file is there.
pub(super) fn write(path: &Path, replay: &Replay) -> Result<()> {
    match read_text(path, MAX_BYTES).and_then(|text| read_toml(&text, FORMAT).map(drop)) {
        Err(error) if error.is::<Newer>() => Err(error.context(path.display().to_string())),
        _ => replace(path, &encode(replay)?),
    }
}

fn encode(replay: &Replay) -> Result<String> {
    let setup = &replay.setup;
    let file = ReplayFile {
        format: FORMAT,
        id: replay.id,
        mode: setup.mode.name.into(),
        board: Choice::Board(setup.board().filter(|_| setup.level.is_none())).to_string(),
        speed: Choice::Speed(setup.speed).to_string(),
        wrap: setup.wrap,
        food: setup.food,
        players: setup.players,
        rivals: setup.rivals,
        seed: replay.seed.to_string(),
        result: replay.result,
        level: setup.level.as_ref().map(|level| level.to_string()),
        turns: replay.tracks.iter().map(spell).collect::<Result<_>>()?,
    };
    Ok(format!(
        "# A game of snake. Watch it with: snake replay FILE\n{}",
        toml_edit::ser::to_string(&file)?
    ))
}

fn decode(text: &str) -> Result<Replay> {
    let not_one = |cause| anyhow!("{cause}; this is not a whole replay, as --record writes them");
    let document =
        read_toml(text, FORMAT).map_err(|it| if it.is::<Newer>() { it } else { not_one(it) })?;
    let file =
        ReplayFile::deserialize(toml_edit::de::Deserializer::from(document)).map_err(|error| {
            not_one(anyhow!("line {}: {}", line_of(text, error.span()), error.message()))
        })?;

    let mut settings = Settings::default();
    let values = [
        (Setting::Mode, file.mode),
        (Setting::Board, file.board),
        (Setting::Speed, file.speed),
        (Setting::Wrap, file.wrap.to_string()),
        (Setting::Food, file.food.to_string()),
        (Setting::Players, file.players.to_string()),
        (Setting::Rivals, file.rivals.to_string()),
        (Setting::Seed, file.seed),
    ];
    for (setting, value) in values {
        settings.set(setting.parse(&value).with_context(|| setting.key())?);
    }
    let level =
        file.level.map(|text| Level::parse("recorded", &text)).transpose().context("level")?;
    settings.set(Choice::Level(level.map(Arc::new)));
    let Settings { setup, seed, .. } = settings;

    let snakes = setup.players + setup.rivals;
    ensure!(
        file.turns.len() == snakes,
        "turns: there must be one list for each of {snakes} snakes"
    );
    let tracks: Vec<Track> = file.turns.iter().map(|text| track(text)).collect::<Result<_>>()?;
    let moves: u64 = tracks.iter().map(Track::moves).sum();
    ensure!(moves <= MAX_MOVES, "it has {moves} moves, and the limit is {MAX_MOVES}");
    let seed = seed.context("seed: it must be a number")?;
    Ok(Replay { id: file.id, setup, seed, tracks, result: file.result })
}

/// Such as `R12 U L3`, twenty runs to a line.
fn spell(track: &Track) -> Result<String> {
    let mut text = String::new();
    for (nth, run) in track.0.iter().enumerate() {
        text.extend((nth > 0).then_some(if nth % 20 == 0 { '\n' } else { ' ' }));
        text.push(LETTERS[run.dir as usize]);
        if run.moves > 1 {
            write!(text, "{}", run.moves)?;
        }
    }
    Ok(text)
}

fn track(text: &str) -> Result<Track> {
    let run = |word: &str| {
        let mut chars = word.chars();
        let letter = chars.next()?.to_ascii_uppercase();
        let dir = Dir::ALL[LETTERS.iter().position(|&known| known == letter)?];
        let moves = if word.len() == 1 { 1 } else { chars.as_str().parse().ok()? };
        (moves > 0).then_some(Run { dir, moves })
    };
    let wrong = |word: &str| {
        format!(
            "turns: \"{word:.20}\" is not U, R, D or L and a count up to the limit of {MAX_MOVES}"
        )
    };
    let runs = text.split_whitespace().map(|word| run(word).with_context(|| wrong(word)));
    runs.collect::<Result<_>>().map(Track)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::level::BUILT_IN;
    use crate::play::{Play, PlayKind};
    use snake_data::setup::{Setup, USUAL_ROOM};

    prop_compose! {
        fn any_replay()(
            mode in 0..6usize, level in prop::option::of(0..12usize), wrap: bool, food in 1..4usize,
            rivals in 0..6usize, seed: u64, moves in 0..150,
        ) -> Replay {
            let level = level.map(|nth| Arc::new(Level::parse("", BUILT_IN[nth].text).unwrap()));
            let mode = &snake_core::Mode::ALL[mode];
            let setup = Setup { mode, level, wrap, food, rivals, ..Setup::default() };
            let mut play = Play::new(setup.fitted(USUAL_ROOM), seed, GameId(1), PlayKind::Autopilot).unwrap();
            play.recording = true;
            while !play.is_over() && play.game.moves() < moves as u64 {
                play.step();
            }
            play.replay
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig::with_cases(64))]
        #[test]
        fn a_replay_comes_back_as_the_same_game(replay in any_replay()) {
            let back = decode(&encode(&replay).unwrap()).unwrap();
            prop_assert_eq!(back.setup.table(), replay.setup.table());
            let (before, after) = (replay.play().unwrap(), back.play().unwrap());
            prop_assert_eq!(after.field(), before.field());
        }

        #[test]
        fn a_damaged_replay_is_refused_or_checks_out(
            replay in any_replay(), at: prop::sample::Index, noise in "[-0-9URDLé\"= \n]{0,3}",
        ) {
            let mut text = encode(&replay).unwrap();
            let at = at.index(text.len());
            text.replace_range(at..=at, &noise);
            if let Ok(back) = decode(&text) && let Ok(game) = back.play() {
                prop_assert_eq!(Summary::of(&game), back.result);
            }
        }
    }
}
