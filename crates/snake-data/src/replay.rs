//! A game as its rules, seed and turns. A saved game is a replay that is not over.
//! The turns are in `track`, and the text that stores a replay is in `file`.

mod chosen;
mod file;
mod format1;
mod link;
mod stored_rules;
mod tally;
mod track;

use std::fmt;
use std::sync::Arc;

use anyhow::{Result, ensure};
use serde::{Deserialize, Serialize};
use snake_core::{Game, GameEvent, Rules, Size, Snake};

use crate::{Challenge, Setup, Table};
pub use tally::Tally;
use track::Track;
pub use track::{Playback, Turns};

/// A recorded game.
#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    /// Which game it is.
    pub id: GameId,
    /// What the player chose. It names the game, and the next one starts from it.
    pub setup: Setup,
    /// What those choices came to when the game began. Only these decide how it plays.
    pub rules: Arc<Rules>,
    /// The score table that it counts in.
    pub table: Table,
    /// Where its food comes from.
    pub seed: u64,
    /// What the turns come to.
    pub result: Summary,
    /// In a match, the rounds that were won before this one.
    pub tally: Tally,
    /// One for each snake.
    tracks: Vec<Track>,
    /// In a race, the same for the earlier game that is raced against.
    ghost: Option<Arc<[Track]>>,
}

impl Replay {
    /// The moves of all snakes together that a replay may hold.
    pub const MAX_MOVES: u64 = 30_000_000;

    /// A new game on a screen that has `room`, and its replay. `entropy` is any number that
    /// differs from game to game. It gives the id, and the seed unless `setup` has one.
    pub fn begin(setup: &Setup, room: Size, entropy: u64) -> Result<(Game, Self)> {
        let rules = Arc::new(setup.rules(room)?);
        Self::new(setup, rules, setup.table(room), setup.seed_or(entropy), GameId(entropy))
    }

    /// The next round of its match, by the same rules, after the rounds in `tally`.
    pub fn next_round(&self, tally: Tally, entropy: u64) -> Result<(Game, Self)> {
        let (game, replay) = self.afresh(self.setup.seed_or(entropy), entropy)?;
        Ok((game, Self { tally, ..replay }))
    }

    /// A new game by the same rules, without a tally or a ghost.
    fn afresh(&self, seed: u64, entropy: u64) -> Result<(Game, Self)> {
        Self::new(&self.setup, self.rules.clone(), self.table.clone(), seed, GameId(entropy))
    }

    fn new(
        setup: &Setup,
        rules: Arc<Rules>,
        table: Table,
        seed: u64,
        id: GameId,
    ) -> Result<(Game, Self)> {
        let game = Game::new(&rules, seed)?;
        let replay = Self {
            id,
            setup: setup.clone(),
            table,
            seed,
            result: Summary::of(&game),
            tally: Tally::default(),
            tracks: vec![Track::default(); rules.snakes()],
            rules,
            ghost: None,
        };
        Ok((game, replay))
    }

    /// The stage or day that it counts for. A file may claim any; only the real one's rules count.
    pub fn challenge(&self) -> Option<Challenge> {
        let challenge = self.setup.challenge?;
        let real = challenge.setup();
        let is_genuine = real.seed == Some(self.seed)
            && real.rules(self.rules.size).is_ok_and(|rules| rules == *self.rules);
        if is_genuine { Some(challenge) } else { None }
    }

    /// A new game by the same rules and seed, with this one as its ghost. Fails if this one does
    /// not play as it was recorded. It is a game of this one's stage or day only if that `counts`.
    pub fn race(&self, counts: impl Fn(Challenge) -> bool, entropy: u64) -> Result<(Game, Self)> {
        self.play()?;
        let (game, mut replay) = self.afresh(self.seed, entropy)?;
        replay.ghost = Some(self.tracks.as_slice().into());
        // A race is one round, and its seed is known.
        replay.setup = Setup {
            seed: Some(self.seed),
            rounds: 1,
            challenge: self.challenge().filter(|&challenge| counts(challenge)),
            ..replay.setup
        };
        replay.table = replay.setup.table(self.rules.size);
        // A file may hold any rules, and those of an earlier release differ too.
        if !replay.setup.rules(self.rules.size).is_ok_and(|usual| usual == *self.rules) {
            replay.table = replay.table.with_other_rules();
        }
        Ok((game, replay))
    }

    /// In a race, the game that is raced against: as it ends, and its replay.
    pub fn ghost(&self) -> Result<Option<(Game, Self)>> {
        let Some(tracks) = &self.ghost else { return Ok(None) };
        let mut ghost = Self { tracks: tracks.to_vec(), ghost: None, ..self.clone() };
        let end = ghost.play_through()?;
        ghost.result = Summary::of(&end);
        Ok(Some((end, ghost)))
    }

    /// Makes a move in `game`, which must stand where this replay ends, and adds it.
    /// Once the replay is [full](Self::MAX_MOVES), the game goes on and the replay stays as it is.
    pub fn record_step<'a>(&mut self, game: &'a mut Game, turns: &Turns) -> &'a [GameEvent] {
        if game.moves() >= Self::MAX_MOVES / self.tracks.len() as u64 {
            return game.step(turns);
        }
        for snake in game.field().living() {
            self.tracks[snake.id.index()].push(turns[snake.id.index()]);
        }
        game.step(turns);
        self.result = Summary::of(game);
        game.events()
    }

    /// Whether anything would be lost with it: points, or the rounds of a match.
    pub fn has_stakes(&self) -> bool {
        self.result.score > 0 || !self.tally.is_empty()
    }

    /// The rounds won before it, such as `2:0`; `None` if there are none.
    pub fn standing(&self) -> Option<String> {
        let wins = self.tally.to_list(self.rules.snakes())?;
        Some(wins.iter().map(u8::to_string).collect::<Vec<_>>().join(":"))
    }

    /// The game before its first move.
    pub fn first_position(&self) -> Result<Game> {
        Game::new(&self.rules, self.seed)
    }

    /// The turns of each move, from the first.
    pub fn playback(&self) -> Playback {
        Playback::new(&self.tracks, &self.rules.starts)
    }

    /// Plays it through. Fails if that does not give the recorded result.
    pub fn play(&self) -> Result<Game> {
        let game = self.play_through()?;
        let (played, recorded) = (Summary::of(&game), self.result);
        ensure!(played == recorded, "the turns give \"{played}\", but it records \"{recorded}\"");
        Ok(game)
    }

    fn play_through(&self) -> Result<Game> {
        let mut game = self.first_position()?;
        for turns in self.playback() {
            ensure!(game.outcome().is_none(), "the turns go on after the game is over");
            game.step(&turns);
        }
        Ok(game)
    }

    /// Whether this is `earlier`, or the same game played on from there.
    pub fn continues(&self, earlier: &Self) -> bool {
        (self.id, self.seed, &self.rules) == (earlier.id, earlier.seed, &earlier.rules)
            && self
                .tracks
                .iter()
                .zip(&earlier.tracks)
                .all(|(ours, theirs)| ours.starts_with(theirs))
    }
}

/// Stays with a game when it is saved and resumed, so that it is counted once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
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

/// Where a game stands for its best player. Prints as `Score 30, length 7, 52 moves`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    /// That player's points.
    pub score: u32,
    /// That player's length.
    pub length: u32,
    /// Moves made.
    pub moves: u64,
    /// Whether the game has ended.
    pub over: bool,
}

impl Summary {
    /// The player's snake that a summary of `game` is about.
    pub fn best_player(game: &Game) -> &Snake {
        let snakes = game.field().snakes();
        snakes[..game.rules().players].iter().max_by_key(|snake| snake.score).unwrap_or(&snakes[0])
    }

    /// Where `game` stands now.
    pub fn of(game: &Game) -> Self {
        let best = Self::best_player(game);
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

#[cfg(test)]
mod tests;
