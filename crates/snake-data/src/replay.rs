//! A game as its set-up, seed and turns. A left game is one that is not over.

use std::fmt;

use anyhow::{Result, ensure};
use snake_core::{Cause, Dir, Game, SnakeId};

use crate::setup::Setup;

/// The moves of all snakes together that a replay may hold.
pub const MAX_MOVES: u64 = 30_000_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    pub id: GameId,
    pub setup: Setup,
    pub seed: u64,
    /// One for each snake.
    pub tracks: Vec<Track>,
    /// What the turns come to.
    pub result: Summary,
}

/// Stays with a game when it is left and resumed, so that it is counted once.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct GameId(pub u64);

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl From<GameId> for String {
    fn from(id: GameId) -> Self {
        id.to_string()
    }
}

impl TryFrom<String> for GameId {
    type Error = std::num::ParseIntError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        u64::from_str_radix(&text, 16).map(Self)
    }
}

impl Replay {
    /// Plays it through. Fails if that does not give the recorded result.
    pub fn play(&self) -> Result<Game> {
        let mut game = Game::new(&self.setup.rules(), self.seed)?;
        let mut tapes: Vec<Tape> = self.tracks.iter().cloned().map(Tape::new).collect();
        let mut turns = vec![Dir::Up; tapes.len()];
        for _ in 0..self.moves() {
            ensure!(game.outcome().is_none(), "the turns go on after the game is over");
            for (turn, tape) in turns.iter_mut().zip(&mut tapes) {
                *turn = tape.next().unwrap_or(*turn);
            }
            game.step(&turns);
        }
        let (played, recorded) = (Summary::of(&game), self.result);
        ensure!(played == recorded, "the turns give \"{played}\", but it records \"{recorded}\"");
        Ok(game)
    }

    /// The moves of its longest track.
    pub fn moves(&self) -> u64 {
        self.tracks.iter().map(Track::moves).max().unwrap_or(0)
    }
}

/// The way that one snake went.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Track(pub Vec<Run>);

/// Moves in one direction; never none.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Run {
    pub dir: Dir,
    pub moves: u32,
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
}

/// Reads a track back, move by move.
pub struct Tape {
    /// What is left, last first.
    runs: Vec<Run>,
}

impl Tape {
    pub fn new(Track(mut runs): Track) -> Self {
        runs.reverse();
        Self { runs }
    }
}

impl Iterator for Tape {
    type Item = Dir;

    fn next(&mut self) -> Option<Dir> {
        let run = self.runs.last_mut()?;
        run.moves -= 1;
        let dir = run.dir;
        self.runs.pop_if(|run| run.moves == 0);
        Some(dir)
    }
}

/// Where a game stands for its best player.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Summary {
    pub score: u32,
    pub length: u32,
    pub moves: u64,
    pub over: bool,
}

impl Summary {
    pub fn of(game: &Game) -> Self {
        let snakes = game.field().snakes();
        let best = snakes[..game.rules().players].iter().max_by_key(|snake| snake.score);
        let best = best.unwrap_or(&snakes[0]);
        let (moves, over) = (game.moves(), game.outcome().is_some());
        Self { score: best.score, length: best.length, moves, over }
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { score, length, moves, over } = self;
        let plural = if *moves == 1 { "" } else { "s" };
        let state = if *over { "" } else { ", unfinished" };
        write!(f, "Score {score}, length {length}, {moves} move{plural}{state}")
    }
}

/// The line that standard output gets after a game.
pub fn result_line(game: &Game) -> String {
    match verdict(game) {
        Some(verdict) => format!("{}. {verdict}.", Summary::of(game)),
        None => format!("{}.", Summary::of(game)),
    }
}

/// Why the game is over.
pub fn verdict(game: &Game) -> Option<String> {
    let outcome = game.outcome()?;
    let crash = game.field().snakes()[0].crash.filter(|_| game.rules().players == 1);
    Some(match (crash.map(|crash| crash.cause), outcome.winner) {
        (Some(Cause::Wall), _) => "Hit a wall".into(),
        (Some(Cause::Itself), _) => "Bit your own tail".into(),
        (Some(Cause::Snake(other)), _) => format!("Ran into {}", name(game, other)),
        (Some(Cause::HeadOn), _) => "Crashed head on".into(),
        (None, _) if game.rules().snakes() == 1 => "Filled the board".into(),
        (None, Some(winner)) => format!("{} takes the round", name(game, winner)),
        (None, None) => "Nobody takes the round".into(),
    })
}

/// What a snake is called: `P` for a player or `R` for a rival, and its number.
pub fn name(game: &Game, id: SnakeId) -> &'static str {
    match id.index() < game.rules().players {
        true => ["P1", "P2", "P3", "P4", "P5", "P6"][id.index()],
        false => ["R1", "R2", "R3", "R4", "R5", "R6"][id.index()],
    }
}
