//! All that passes between a host and the [`Ui`](crate::Ui).

use std::sync::Arc;

use snake_core::{Cue, Event, Size};
use snake_data::{Challenge, Date, Progress, Replay, Reply, Request, Scores, Settings};

/// What a run begins with.
#[derive(Clone, Debug, Default)]
pub struct UiConfig {
    /// The choices in force.
    pub settings: Settings,
    /// The first game.
    pub start: StartWith,
    /// The stored scores.
    pub scores: Scores,
    /// The stored stars and daily results.
    pub progress: Progress,
    /// The day that it is, in UTC. The store is asked again whenever that matters.
    pub today: Date,
    /// Any number that differs from run to run. Seeds and game ids follow from it.
    pub entropy: u64,
    /// Whether the autopilot's turns are wanted. If not, it can play for days in the same memory.
    pub record_demos: bool,
    /// What kind of host it runs in.
    pub platform: Platform,
}

/// What kind of host the UI runs in, which decides what it offers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Platform {
    /// A program that can be quit, with a console for what it prints.
    #[default]
    Desktop,
    /// A page, which is never quit. It can share a game as a link, and ask for a file.
    Browser,
}

/// A game to begin.
#[derive(Clone, Debug, Default)]
pub enum StartWith {
    /// A new one, by the settings.
    #[default]
    NewGame,
    /// The same, played by the computer again and again.
    Autopilot,
    /// A saved game, paused where it was left.
    SavedGame(Arc<Replay>),
    /// A recorded game, to watch.
    Replay(Arc<Replay>),
    /// A new game by a recorded one's rules and seed, beside its ghost.
    Race(Arc<Replay>),
    /// A stage of the campaign, or a daily game.
    Challenge(Challenge),
}

/// Something for the UI to know.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Message {
    /// What a frontend reported.
    Event(Event),
    /// Time has passed. At most one move is made, so send it again while
    /// [`next_wake`](crate::Ui::next_wake) is not in the future.
    Tick,
    /// The largest board that the screen shows whole.
    Room(Size),
    /// The same, in the smallest cells that the screen draws.
    WidestView(Size),
    /// Whether the last scene could be shown. Nothing moves while it cannot.
    Visible(bool),
    /// What the host can do about sound. Until it says, sound is off by default.
    Sound(SoundSupport),
    /// The host was stopped or hidden for a while. Any game pauses, even one that is only watched.
    Interrupted,
    /// Whether the player is using fingers, and not keys.
    Touch(bool),
    /// Whether the player's system asks for less motion. That turns animation off, for this run.
    ReducedMotion(bool),
    /// Begin this game, which came from outside, such as by a link or a file.
    Open(StartWith),
    /// A link or a file did not open, for this reason. It may hold any text.
    OpenFailed(String),
    /// What came of a [`Command::Share`].
    Shared(ShareOutcome),
    /// The answer to a [`Command::Store`]. It may come at any later time, or never.
    Stored(Reply),
}

/// What came of a [`Command::Share`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShareOutcome {
    /// The link is on the clipboard.
    Copied,
    /// The clipboard was refused, so the link is the page's address now.
    InAddressBar,
}

/// Whether a host plays [`Command::Sound`], and whether it does so unless the settings say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SoundSupport {
    /// It cannot, so the UI offers no sound.
    Missing,
    /// As in a terminal.
    OffByDefault,
    /// As in a window or a browser.
    OnByDefault,
}

impl From<Event> for Message {
    fn from(event: Event) -> Self {
        Self::Event(event)
    }
}

/// Something for the host to do. A host may ignore any that it has no means for.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Command {
    /// Hand this to a [`Store`](snake_data::Store), and send back each of its replies.
    Store(Request),
    /// Show a game's result line, or another line that is worth keeping after the run.
    Print(String),
    /// Play a sound, without waiting for it.
    Sound(Cue),
    /// Put a link to the page on the clipboard, and answer with [`Message::Shared`].
    Share {
        /// Words for before the link. They may be empty.
        text: String,
        /// The game, as [`Replay::from_link`] reads it.
        game: String,
    },
    /// Let the player pick a replay file, and answer with [`Message::Open`].
    PickReplay,
    /// Give the player their shell, as Ctrl-Z does.
    Suspend,
    /// End the run. The commands before this one keep the game.
    Quit,
}
