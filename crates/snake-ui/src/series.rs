//! One round after another. It owns the round on screen, the tally, the scores and the progress, and says what
//! is stored and printed when a round is done with.

use std::hash::{DefaultHasher, Hasher};
use std::time::Duration;

use anyhow::Result;
use snake_core::{DEFAULT_ROOM, Rules, Size, SnakeId};
use snake_data::{Achievement, Challenge, Date, Entry, Occasion, Progress, Request, Scores, Setup};

use crate::round::{PlayKind, Round};
use crate::{Command, StartWith, UiConfig, words};

/// The play that a kill can cost, give or take a move and a write. The slowest move takes 2 s.
const CHECKPOINT_INTERVAL: Duration = Duration::from_secs(5);

pub(crate) struct Series {
    pub round: Round,
    pub scores: Scores,
    pub progress: Progress,
    pub today: Date,
    /// The rounds that each snake has won.
    tally: [u32; Rules::MAX_SNAKES],
    maker: RoundMaker,
    /// Since when the round has been running without a checkpoint; `None` while it stands still.
    unsaved_since: Option<Duration>,
    /// Whether the round has been stored and printed.
    finished: bool,
    /// Whether any round has had its result line.
    printed: bool,
    /// The daily game that was played last, whose line is printed when the run ends.
    shares_day: Option<Date>,
}

/// Gives each new round its own seed and id.
struct RoundMaker {
    entropy: DefaultHasher,
    record_demos: bool,
}

impl RoundMaker {
    fn make(&mut self, start: &StartWith, setup: &Setup, room: Size) -> Result<Round> {
        self.entropy.write_u8(1);
        let entropy = self.entropy.finish();
        match start {
            StartWith::NewGame => Round::play(setup, room, entropy),
            StartWith::Autopilot => Round::demo(setup, room, entropy, self.record_demos),
            StartWith::SavedGame(replay) => Round::resume(replay.clone()),
            StartWith::Replay(replay) => Round::watch(replay.clone()),
            StartWith::Race(earlier) => Round::race(earlier, entropy),
            StartWith::Challenge(challenge) => Round::play(&challenge.setup(), room, entropy),
        }
    }
}

impl Series {
    pub fn new(config: &UiConfig) -> Result<Self> {
        let mut maker =
            RoundMaker { entropy: DefaultHasher::new(), record_demos: config.record_demos };
        maker.entropy.write_u64(config.entropy);
        Ok(Self {
            round: maker.make(&config.start, &config.settings.setup, DEFAULT_ROOM)?,
            unsaved_since: None,
            scores: config.scores.clone(),
            progress: config.progress.clone(),
            today: config.today,
            tally: Default::default(),
            maker,
            finished: false,
            printed: false,
            shares_day: None,
        })
    }

    /// A round to [`replace`](Self::replace) the present one with.
    pub fn prepare(&mut self, start: &StartWith, setup: &Setup, room: Size) -> Result<Round> {
        self.maker.make(start, setup, room)
    }

    /// The tally goes on for as long as the same snakes play by the same rules.
    pub fn replace(&mut self, round: Round) {
        let same_match = round.table() == self.round.table() && round.kind() == self.round.kind();
        // Watching a game again does not make it a second round.
        if !same_match || round.kind() == PlayKind::Replay {
            self.tally = Default::default();
        }
        self.unsaved_since = None;
        self.round = round;
        self.finished = false;
    }

    /// Saves a round that has points: whenever it stops, and every few seconds while it is `running`.
    pub fn checkpoint(&mut self, now: Duration, running: bool, commands: &mut Vec<Command>) {
        let is_due = match self.unsaved_since {
            Some(since) => !running || now >= since + CHECKPOINT_INTERVAL,
            None => false,
        };
        if is_due || self.unsaved_since.is_none() {
            self.unsaved_since = if running { Some(now) } else { None };
        }
        if is_due && !self.finished && self.round.is_worth_keeping() {
            let replay = self.round.replay().clone();
            commands.push(Command::Store(Request::SaveGame(replay, Occasion::Checkpoint)));
        }
    }

    /// Counts, stores and prints the round, unless that is done or it has not begun.
    pub fn finish_round(&mut self, occasion: Occasion, commands: &mut Vec<Command>) {
        if self.finished || self.round.game().moves() == 0 {
            return;
        }
        self.finished = true;
        if let Some(winner) = self.round.winner() {
            self.tally[winner.index()] += 1;
        }
        let replay = self.round.replay().clone();
        match self.round.kind() {
            PlayKind::People => {
                self.scores.record(Entry::of(&replay));
                if let Some(achievement) =
                    Achievement::of(self.round.game(), &replay.setup, self.today)
                {
                    self.progress.record(achievement);
                    self.shares_day = self.played_day().or(self.shares_day);
                }
                commands.push(Command::Store(Request::SaveGame(replay, occasion)));
            }
            // A demo that is cut short does not take the place of a whole one.
            PlayKind::Autopilot
                if self.maker.record_demos && (self.round.is_over() || !self.printed) =>
            {
                commands.push(Command::Store(Request::SaveGame(replay, Occasion::Demo)));
            }
            _ => {}
        }
        self.print_result(commands);
    }

    /// Prints the round's line if no round has had one, so that every run prints something. After
    /// a daily game it adds the line to send to a friend.
    pub fn print_last_lines(&mut self, commands: &mut Vec<Command>) {
        if !self.printed {
            self.print_result(commands);
        }
        let line =
            self.shares_day.and_then(|day| words::daily_line(day, &self.progress, self.today));
        commands.extend(line.map(Command::Print));
    }

    /// The day whose game the round is.
    pub fn played_day(&self) -> Option<Date> {
        if let Some(Challenge::Daily(day)) = self.round.setup().challenge {
            Some(day)
        } else {
            None
        }
    }

    /// How many rounds a snake has won.
    pub fn wins(&self, snake: SnakeId) -> u32 {
        self.tally[snake.index()]
    }

    /// The entries of the round's table, best first.
    pub fn table(&self) -> &[Entry] {
        self.scores.table(self.round.table())
    }

    /// The best score in the round's table. A round that is being played is left out of it.
    pub fn score_to_beat(&self) -> u32 {
        let is_played = self.round.kind() == PlayKind::People;
        let mut entries = self.table().iter();
        let best = entries.find(|entry| !is_played || entry.id != self.round.replay().id);
        best.map_or(0, |entry| entry.score)
    }

    pub fn is_record(&self) -> bool {
        self.round.kind() == PlayKind::People && self.round.summary().score > self.score_to_beat()
    }

    fn print_result(&mut self, commands: &mut Vec<Command>) {
        self.printed = true;
        let mut line = words::result_line(self.round.game());
        if self.round.differs_from_record() {
            line += &words::recorded_result(self.round.replay().result);
        }
        commands.push(Command::Print(line));
    }
}
