//! The way that each snake went, as runs of moves: in memory, as text, and played back.

use std::fmt;
use std::str::FromStr;

use anyhow::{Context, Error, Result};
use snake_core::{Dir, Rules, Start};

use crate::Replay;

/// In the order of [`Dir::ALL`].
const LETTERS: [char; 4] = ['U', 'R', 'D', 'L'];
const RUNS_PER_LINE: usize = 20;

/// The way that each snake is steered in one move. Entries past the last snake mean nothing.
pub type Turns = [Dir; Rules::MAX_SNAKES];

/// The way that one snake went. Its text is such as `R12 U L3`.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Track(Vec<Run>);

/// One or more moves in one direction.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Run {
    dir: Dir,
    moves: u32,
}

impl Track {
    pub fn push(&mut self, dir: Dir) {
        match self.0.last_mut() {
            Some(run) if run.dir == dir => run.moves += 1,
            _ => self.0.push(Run { dir, moves: 1 }),
        }
    }

    pub fn moves(&self) -> u64 {
        self.0.iter().map(|run| u64::from(run.moves)).sum()
    }

    pub fn starts_with(&self, other: &Self) -> bool {
        let mut ours = self.dirs();
        other.dirs().all(|dir| ours.next() == Some(dir))
    }

    fn dirs(&self) -> impl Iterator<Item = Dir> {
        self.0.iter().flat_map(|run| std::iter::repeat_n(run.dir, run.moves as usize))
    }
}

impl fmt::Display for Track {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (nth, run) in self.0.iter().enumerate() {
            if nth > 0 {
                f.write_str(if nth % RUNS_PER_LINE == 0 { "\n" } else { " " })?;
            }
            write!(f, "{}", LETTERS[run.dir as usize])?;
            if run.moves > 1 {
                write!(f, "{}", run.moves)?;
            }
        }
        Ok(())
    }
}

impl FromStr for Track {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let mut runs = Vec::new();
        for word in text.split_whitespace() {
            runs.push(Run::parse(word).with_context(|| {
                let limit = Replay::MAX_MOVES;
                format!("\"{word:.20}\" is not U, R, D or L and a count up to the limit of {limit}")
            })?);
        }
        Ok(Self(runs))
    }
}

impl Run {
    fn parse(word: &str) -> Option<Self> {
        let mut chars = word.chars();
        let letter = chars.next()?.to_ascii_uppercase();
        let dir = Dir::ALL[LETTERS.iter().position(|&known| known == letter)?];
        match chars.as_str() {
            "" => Some(Self { dir, moves: 1 }),
            count => Some(Self { dir, moves: count.parse::<std::num::NonZero<u32>>().ok()?.get() }),
        }
    }
}

/// Reads a replay back, move by move, until its longest track ends.
#[derive(Clone, Debug)]
pub struct Playback {
    /// For each snake the runs that are left, last first.
    runs_left: Vec<Vec<Run>>,
    /// A snake whose track has ended keeps its last turn.
    turns: Turns,
}

impl Playback {
    pub(super) fn new(tracks: &[Track], starts: &[Start]) -> Self {
        let mut turns = [Dir::Up; Rules::MAX_SNAKES];
        for (turn, start) in turns.iter_mut().zip(starts) {
            *turn = start.heading;
        }
        let runs_left =
            tracks.iter().map(|track| track.0.iter().rev().copied().collect()).collect();
        Self { runs_left, turns }
    }

    /// Whether no move is left.
    pub fn is_finished(&self) -> bool {
        self.runs_left.iter().all(Vec::is_empty)
    }
}

impl Iterator for Playback {
    type Item = Turns;

    fn next(&mut self) -> Option<Turns> {
        if self.is_finished() {
            return None;
        }
        for (turn, runs) in self.turns.iter_mut().zip(&mut self.runs_left) {
            let Some(run) = runs.last_mut() else { continue };
            *turn = run.dir;
            run.moves -= 1;
            if run.moves == 0 {
                runs.pop();
            }
        }
        Some(self.turns)
    }
}
