//! What every screen works on: the settings, the series of rounds, and what the store has sent.
//! It knows no screen. Whatever it wants from the host goes into `commands`.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use snake_core::{DEFAULT_ROOM, Size};
use snake_data::{Choice, Level, Occasion, Reply, Request, SavedGame, Setting, Settings};

use crate::effects::Effects;
use crate::round::{PlayKind, Round};
use crate::screens::Transition;
use crate::series::Series;
use crate::{Command, StartWith, UiConfig};

pub(crate) struct Session {
    pub settings: Settings,
    pub series: Series,
    pub effects: Effects,
    /// The levels that the store has found; `None` until it has answered.
    levels: Option<Vec<Arc<Level>>>,
    /// The saved games other than the one on screen; `None` until the store has answered.
    pub saved_games: Option<Vec<SavedGame>>,
    /// Whether the last game could not be stored.
    pub save_failed: bool,
    pub now: Duration,
    pub commands: Vec<Command>,
    /// The largest board that the screen shows whole.
    room: Size,
}

impl Session {
    pub fn new(config: UiConfig) -> Result<Self> {
        let series = Series::new(&config)?;
        let mut session = Self {
            settings: config.settings,
            series,
            effects: Effects::default(),
            levels: None,
            saved_games: None,
            save_failed: false,
            now: Duration::ZERO,
            commands: Vec::new(),
            room: DEFAULT_ROOM,
        };
        session.adopt_setup(&config.start);
        Ok(session)
    }

    pub fn round(&self) -> &Round {
        &self.series.round
    }

    pub fn round_mut(&mut self) -> &mut Round {
        &mut self.series.round
    }

    pub fn set_time(&mut self, now: Duration) {
        self.effects.age(now.saturating_sub(self.now));
        self.now = now;
    }

    pub fn request(&mut self, request: Request) {
        self.commands.push(Command::Store(request));
    }

    pub fn take_reply(&mut self, reply: &Reply) {
        match reply {
            Reply::Scores(scores) => self.series.scores.adopt(scores.clone()),
            Reply::Levels(levels) => self.levels = Some(levels.clone()),
            Reply::SavedGames(games) => {
                let others = games.iter().filter(|game| !self.round().continues(&game.replay));
                self.saved_games = Some(others.cloned().collect());
            }
            Reply::GameStored(stored) => self.save_failed = !stored,
            _ => {}
        }
    }

    /// The levels to offer. The built-in ones are there before the store has answered.
    pub fn levels(&self) -> Vec<Arc<Level>> {
        self.levels.clone().unwrap_or_else(Level::all_built_in)
    }

    /// Replaces the round. If that was under way, it is stored as `old` says.
    pub fn begin(&mut self, start: StartWith, old: Occasion) -> Result<()> {
        let round = self.series.prepare(&start, &self.settings.setup, self.room)?;
        self.finish_round(old);
        self.series.replace(round);
        self.adopt_setup(&start);
        self.effects.clear();
        Ok(())
    }

    /// Begins the same kind of round afresh.
    pub fn restart(&mut self, old: Occasion) {
        // The settings were checked when they were chosen. Were they wrong, this round would stay.
        let _ = self.begin(self.round().same_again(), old);
    }

    /// Shows and counts what the round's last move did.
    pub fn after_move(&mut self) {
        if self.settings.animation {
            self.effects.after_move(self.series.round.game());
        }
        if self.round().is_over() {
            self.finish_round(Occasion::Ended);
            if self.settings.animation && (self.series.is_record() || self.round().is_won()) {
                self.effects.shower();
            }
        }
    }

    pub fn finish_round(&mut self, occasion: Occasion) {
        self.series.finish_round(occasion, &mut self.commands);
    }

    pub fn quit(&mut self) {
        self.series.print_at_least_one_result(&mut self.commands);
        self.commands.push(Command::Quit);
    }

    /// Takes a choice and has it stored. A round that is not under way follows it at once.
    /// Fails, and changes nothing, if the choices would not make a game together.
    pub fn choose(&mut self, choice: Choice) -> Result<Transition> {
        let mut changed = self.settings.clone();
        changed.set(choice.clone());
        changed.check()?;
        let old = std::mem::replace(&mut self.settings, changed);

        // The file must also get the setting that limits this one.
        let linked: &[Setting] = match choice {
            Choice::Players(_) => &[Setting::Rivals],
            Choice::Rivals(_) => &[Setting::Players],
            _ => &[],
        };
        let mut choices = vec![choice];
        choices.extend(linked.iter().map(|&setting| self.settings.get(setting)));
        self.request(Request::SaveSettings(choices));

        let round = self.round();
        if old.setup == self.settings.setup
            || round.is_under_way()
            || round.kind() == PlayKind::Replay
        {
            return Ok(Transition::Stay);
        }
        self.restart(Occasion::Ended);
        Ok(Transition::PreviewRound)
    }

    /// Notes how much room the screen has. A round that has not begun takes it, if its mode does.
    pub fn set_room(&mut self, room: Size) -> Transition {
        let old = std::mem::replace(&mut self.room, room);
        if old == room || !self.takes_room() {
            return Transition::Stay;
        }
        self.restart(Occasion::Ended);
        Transition::PreviewRound
    }

    /// Whether the round has not begun, and its board is all the room there is.
    pub fn takes_room(&self) -> bool {
        let round = self.round();
        let fresh = round.game().moves() == 0 && round.kind() != PlayKind::Replay;
        fresh && self.settings.setup.board().is_none()
    }

    /// The game after a resumed one is played by the same choices.
    fn adopt_setup(&mut self, start: &StartWith) {
        if let StartWith::SavedGame(replay) = start {
            self.settings.setup = replay.setup.clone();
        }
    }
}
