//! What every screen works on: the settings, the series of rounds, and what the store has sent.
//! It knows no screen. Whatever it wants from the host goes into `commands`.

use std::time::Duration;

use anyhow::Result;
use snake_core::{Cue, DEFAULT_ROOM, Size, Theme};
use snake_data::{
    Bindings, Challenge, Choice, Occasion, Reply, Request, SavedGame, Setting, Settings,
};

use crate::feedback::{self, Feedback};
use crate::round::{PlayKind, Round};
use crate::series::Series;
use crate::{Command, Platform, SoundSupport, StartWith, UiConfig};

pub(crate) struct Session {
    pub settings: Settings,
    /// The settings' theme or the chapter's, with the player's own colours.
    pub theme: Theme,
    pub sound_support: SoundSupport,
    pub platform: Platform,
    /// Whether the player is using fingers.
    pub is_touch: bool,
    /// Whether animation is off only because the system asks for less motion.
    motion_is_reduced: bool,
    /// The largest board that the screen shows whole.
    pub room: Size,
    /// The same in its smallest cells, if that is known.
    widest_view: Option<Size>,
    /// Whether the players have chosen to play on a board that is larger than that.
    pub accepts_large_board: bool,
    pub now: Duration,
    pub commands: Vec<Command>,

    pub series: Series,
    /// Set when another round has begun, until its screen is shown.
    pub round_is_new: bool,
    /// Whether nothing has been played or started yet.
    pub is_first_screen: bool,

    pub feedback: Feedback,

    /// The saved games other than the one on screen; `None` until the store has answered.
    pub saved_games: Option<Vec<SavedGame>>,
    /// Whether the last game could not be stored.
    pub save_failed: bool,
    /// Why the last try at this stage failed, until the next begins.
    pub last_failure: Option<String>,
}

impl Session {
    pub fn new(config: UiConfig) -> Result<Self> {
        let series = Series::new(&config)?;
        let mut session = Self {
            theme: Theme::DEFAULT,
            settings: config.settings,
            sound_support: SoundSupport::OffByDefault,
            platform: config.platform,
            is_touch: false,
            motion_is_reduced: false,
            room: DEFAULT_ROOM,
            widest_view: None,
            accepts_large_board: false,
            now: Duration::ZERO,
            commands: Vec::new(),
            series,
            round_is_new: false,
            is_first_screen: matches!(config.start, StartWith::NewGame),
            feedback: Feedback::default(),
            saved_games: None,
            save_failed: false,
            last_failure: None,
        };
        session.adopt_setup(&config.start);
        session.update_theme();
        if session.is_first_screen {
            session.request(Request::ListSavedGames);
        }
        Ok(session)
    }

    pub fn round(&self) -> &Round {
        &self.series.round
    }

    pub fn round_mut(&mut self) -> &mut Round {
        &mut self.series.round
    }

    pub fn set_time(&mut self, now: Duration) {
        self.feedback.effects.age(now.saturating_sub(self.now));
        self.now = now;
    }

    pub fn request(&mut self, request: Request) {
        self.commands.push(Command::Store(request));
    }

    pub fn take_reply(&mut self, reply: &Reply) {
        match reply {
            Reply::Scores(scores) => self.series.scores.adopt(scores.clone()),
            Reply::SavedGames(games) => {
                let others = games.iter().filter(|game| !self.round().continues(&game.replay));
                self.saved_games = Some(others.cloned().collect());
            }
            Reply::Progress(progress, today) => {
                self.series.progress.adopt(progress);
                self.series.today = *today;
            }
            Reply::SavingFailed => self.save_failed = true,
            Reply::SavingRecovered => self.save_failed = false,
            _ => {}
        }
    }

    pub fn reduce_motion(&mut self, reduce: bool) {
        let would_animate = self.settings.animation || self.motion_is_reduced;
        self.motion_is_reduced = reduce && would_animate;
        self.settings.animation = !reduce && would_animate;
    }

    /// Whether the run can be ended from within.
    pub fn can_quit(&self) -> bool {
        self.platform == Platform::Desktop
    }

    /// Plays a sound, if sound is on.
    pub fn play_sound(&mut self, cue: Cue) {
        if self.has_sound() {
            self.commands.push(Command::Sound(cue));
        }
    }

    pub fn has_sound(&self) -> bool {
        match self.sound_support {
            SoundSupport::Missing => false,
            support => self.settings.sound.unwrap_or(support == SoundSupport::OnByDefault),
        }
    }

    /// Replaces the round, as the player asked. If that was under way, it is stored as `old` says.
    pub fn begin(&mut self, start: StartWith, old: Occasion) -> Result<()> {
        self.replace_round(&start, old)?;
        self.is_first_screen = false;
        Ok(())
    }

    /// Begins a new game. One that is under way is saved if it has points, and else dropped.
    pub fn begin_new(&mut self, start: StartWith) -> Result<()> {
        let old = if self.round().is_worth_keeping() { Occasion::Left } else { Occasion::Ended };
        self.begin(start, old)
    }

    /// Begins the same kind of round afresh.
    pub fn restart(&mut self, old: Occasion) {
        self.finish_round(old);
        self.follow_settings();
        self.is_first_screen = false;
    }

    /// Goes on to the next round of the match, or else begins afresh.
    pub fn next_round(&mut self) {
        match self.series.take_next_round() {
            Some(round) => self.show_round(round),
            None => self.restart(Occasion::Ended),
        }
    }

    /// Shows, sounds and counts what the round's last move did.
    pub fn after_move(&mut self) {
        feedback::after_move(self);
        if self.round().is_over() {
            self.finish_round(Occasion::Ended);
        }
    }

    pub fn finish_round(&mut self, occasion: Occasion) {
        self.series.finish_round(occasion, &mut self.commands);
    }

    pub fn quit(&mut self) {
        self.series.print_last_lines(&mut self.commands);
        self.commands.push(Command::Quit);
    }

    /// Takes choices and has them stored. An ordinary game that is not under way follows them at once.
    /// Fails, and changes nothing, if they would not make a game.
    pub fn choose(&mut self, mut choices: Vec<Choice>) -> Result<()> {
        let mut changed = self.settings.clone();
        for choice in &choices {
            changed.set(choice.clone());
        }
        let same_game = changed.setup == self.settings.setup;
        if !same_game {
            changed.check()?;
        }
        self.settings = changed;
        self.update_theme();

        // Players and rivals limit each other, so the file must get both.
        let snakes = [Setting::Players, Setting::Rivals];
        if choices.iter().any(|choice| snakes.contains(&choice.setting())) {
            choices.extend(snakes.map(|setting| self.settings.get(setting)));
        }
        self.request(Request::SaveSettings(choices));
        match self.round().kind() {
            _ if same_game || self.round().is_under_way() || self.series.has_next_round() => {}
            // A stage, a daily game or a race that is about to begin has its own rules.
            PlayKind::People if !self.round().follows_settings() && !self.round().is_over() => {}
            PlayKind::People => self.replace_round(&StartWith::NewGame, Occasion::Ended)?,
            PlayKind::Autopilot => self.follow_settings(),
            PlayKind::Replay => {}
        }
        Ok(())
    }

    /// Takes other keys and has them stored. Fails if a player would be left without one.
    pub fn bind(&mut self, bindings: Bindings) -> Result<()> {
        bindings.check(self.settings.setup.players.max(self.round().game().rules().players))?;
        self.settings.bindings = bindings.clone();
        self.request(Request::SaveBindings(bindings));
        // The players' labels name their keys.
        self.round_is_new |= self.round().game().moves() == 0;
        Ok(())
    }

    /// Notes how much room the screen has. A round that has not begun takes it, if its mode does.
    pub fn set_room(&mut self, room: Size) {
        let old = std::mem::replace(&mut self.room, room);
        if old != room && self.takes_room() {
            self.follow_settings();
        }
    }

    pub fn set_widest_view(&mut self, view: Size) {
        let before = self.hides_players();
        self.widest_view = Some(view);
        self.round_is_new |= self.hides_players() != before && self.round().game().moves() == 0;
    }

    /// Whether the players have yet to be told that their board [hides some](Self::hides_players).
    pub fn must_warn_of_board(&self) -> bool {
        self.hides_players() && !self.accepts_large_board
    }

    /// Whether several people share a board that the screen cannot show whole.
    pub fn hides_players(&self) -> bool {
        let (round, rules) = (self.round(), self.round().game().rules());
        round.kind() == PlayKind::People
            && rules.players > 1
            && self.widest_view.is_some_and(|view| !view.holds(rules.size))
    }

    /// Whether the round has not begun, and its board is all the room there is.
    pub fn takes_room(&self) -> bool {
        let round = self.round();
        let fresh = !round.has_begun() && round.follows_settings();
        fresh && self.settings.setup.board().is_none()
    }

    /// Replaces the round by one of its kind, by the settings and the room.
    fn follow_settings(&mut self) {
        // The settings were checked when they were chosen. Were they wrong, this round would stay.
        let _ = self.replace_round(&self.round().same_again(), Occasion::Ended);
    }

    fn replace_round(&mut self, start: &StartWith, old: Occasion) -> Result<()> {
        let round = self.series.prepare(start, &self.settings.setup, self.room)?;
        self.finish_round(old);
        self.show_round(round);
        self.adopt_setup(start);
        Ok(())
    }

    fn show_round(&mut self, round: Round) {
        self.series.replace(round);
        self.update_theme();
        self.round_is_new = true;
        self.forget_feedback();
    }

    /// Drops what is left of the moves so far, since the game does not go on from them.
    pub fn forget_feedback(&mut self) {
        self.feedback = Feedback::default();
        self.last_failure = None;
    }

    /// The game after a resumed one is played by the same choices.
    fn adopt_setup(&mut self, start: &StartWith) {
        if let StartWith::SavedGame(replay) = start
            && self.round().follows_settings()
        {
            self.settings.setup = replay.setup.clone();
        }
    }

    /// A chapter's look stands in for the default theme only, so a theme that was chosen stays.
    fn update_theme(&mut self) {
        let theme = match self.round().setup().challenge {
            Some(Challenge::Stage(stage)) if *self.settings.theme == Theme::DEFAULT => {
                stage.chapter().theme()
            }
            _ => self.settings.theme.clone(),
        };
        self.theme = self.settings.colours.over(&theme);
    }
}
