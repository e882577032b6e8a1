//! One round after another. It owns the round on screen, the scores and the progress, and says what
//! is stored and printed when a round is done with.

use std::hash::{DefaultHasher, Hasher};
use std::time::Duration;

use anyhow::Result;
use snake_core::{DEFAULT_ROOM, Size};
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
    /// The next round of the match, once the present one is over. It is saved already.
    next: Option<Round>,
    maker: RoundMaker,
    /// Since when the round has been running without a checkpoint; `None` while it stands still.
    unsaved_since: Option<Duration>,
    /// Whether the round has been stored and printed.
    finished: bool,
    /// Whether any round has had its result line.
    printed: bool,
    /// The daily game that was played last, whose line is printed when the run ends.
    last_daily: Option<Date>,
}

/// Gives each new round its own seed and id.
struct RoundMaker {
    entropy: DefaultHasher,
    record_demos: bool,
}

impl RoundMaker {
    fn next_entropy(&mut self) -> u64 {
        self.entropy.write_u8(1);
        self.entropy.finish()
    }

    fn make(
        &mut self,
        start: &StartWith,
        setup: &Setup,
        room: Size,
        progress: &Progress,
    ) -> Result<Round> {
        let entropy = self.next_entropy();
        match start {
            StartWith::NewGame => Round::new_game(setup, room, entropy),
            StartWith::Autopilot => Round::demo(setup, room, entropy, self.record_demos),
            StartWith::SavedGame(replay) => Round::resume(replay.clone()),
            StartWith::Replay(replay) => Round::watch(replay.clone()),
            StartWith::Race(earlier) => Round::race(earlier, progress, entropy),
            StartWith::Challenge(challenge) => Round::new_game(&challenge.setup(), room, entropy),
        }
    }
}

impl Series {
    pub fn new(config: &UiConfig) -> Result<Self> {
        let mut maker =
            RoundMaker { entropy: DefaultHasher::new(), record_demos: config.record_demos };
        maker.entropy.write_u64(config.entropy);
        Ok(Self {
            round: maker.make(
                &config.start,
                &config.settings.setup,
                DEFAULT_ROOM,
                &config.progress,
            )?,
            unsaved_since: None,
            scores: config.scores.clone(),
            progress: config.progress.clone(),
            today: config.today,
            next: None,
            maker,
            finished: false,
            printed: false,
            last_daily: None,
        })
    }

    /// A round to [`replace`](Self::replace) the present one with.
    pub fn prepare(&mut self, start: &StartWith, setup: &Setup, room: Size) -> Result<Round> {
        self.maker.make(start, setup, room, &self.progress)
    }

    /// The next round of the match, if the present one is over and has not decided it.
    pub fn take_next_round(&mut self) -> Option<Round> {
        self.next.take()
    }

    pub fn has_next_round(&self) -> bool {
        self.next.is_some()
    }

    pub fn replace(&mut self, round: Round) {
        self.next = None;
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
        if self.finished {
            // Leaving between two rounds leaves the match.
            if occasion == Occasion::Left {
                self.save_next_round(occasion, commands);
            }
            return;
        }
        if !self.round.has_begun() {
            return;
        }
        self.finished = true;
        // The match is saved before the round that carried its tally is done with.
        self.next = self.round.next_in_match(self.maker.next_entropy());
        self.save_next_round(Occasion::Checkpoint, commands);
        let replay = self.round.replay().clone();
        match self.round.kind() {
            PlayKind::People => {
                self.scores.record(Entry::of(&replay));
                if replay.challenge().is_some()
                    && let Some(achievement) =
                        Achievement::of(self.round.game(), &replay.setup, self.today)
                {
                    self.progress.record(achievement);
                    self.last_daily = self.played_day().or(self.last_daily);
                }
                let is_daily = self.played_day().is_some();
                commands.push(Command::Store(Request::SaveGame(replay, occasion)));
                if is_daily {
                    // The store knows whether midnight has passed.
                    commands.push(Command::Store(Request::LoadProgress));
                }
            }
            // A demo that is cut short does not take the place of a whole one.
            PlayKind::Autopilot
                if self.maker.record_demos && (self.round.is_over() || !self.printed) =>
            {
                commands.push(Command::Store(Request::SaveGame(replay, Occasion::Demo)));
            }
            _ => {}
        }
        if self.round.game().moves() > 0 {
            self.print_result(commands);
        }
    }

    fn save_next_round(&self, occasion: Occasion, commands: &mut Vec<Command>) {
        if let Some(next) = self.next.as_ref().filter(|next| next.is_worth_keeping()) {
            commands.push(Command::Store(Request::SaveGame(next.replay().clone(), occasion)));
        }
    }

    /// Prints the round's line if no round has had one, so that every run prints something. After
    /// a daily game it adds the line to send to a friend.
    pub fn print_last_lines(&mut self, commands: &mut Vec<Command>) {
        if !self.printed {
            self.print_result(commands);
        }
        let line =
            self.last_daily.and_then(|day| words::daily_line(day, &self.progress, self.today));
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

    /// The entries of the round's table, best first.
    pub fn top_scores(&self) -> &[Entry] {
        self.scores.table(self.round.table())
    }

    /// The best score in the round's table. A round that is being played is left out of it.
    pub fn score_to_beat(&self) -> u32 {
        let is_played = self.round.kind() == PlayKind::People;
        let mut entries = self.top_scores().iter();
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
