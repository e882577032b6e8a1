//! The few things that a host must do with stored text. [`Store`](crate::Store) does the rest.

mod memory;

use std::sync::Arc;
use std::time::SystemTime;

use anyhow::Result;

use crate::{GameId, Level};
pub use memory::MemoryStorage;

/// A place for one text.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Slot {
    /// The settings file.
    Settings,
    /// The score tables.
    Scores,
    /// The nth score file that was found damaged, and set aside.
    DamagedScores(u32),
    /// The stars and the daily results.
    Progress,
    /// The nth progress file that was found damaged, and set aside.
    DamagedProgress(u32),
    /// The last game.
    LastGame,
    /// A game, for as long as it is the best of its table.
    BestGame(GameId),
    /// The file that `--record` names.
    Recording,
    /// A text with this name in a folder.
    In(Folder, String),
}

impl Slot {
    /// Its path below the game's own folder, or its key. A host may put the settings and a
    /// recording elsewhere.
    pub fn name(&self) -> String {
        match self {
            Self::Settings => "config.toml".into(),
            Self::Scores => "scores.jsonl".into(),
            Self::DamagedScores(nth) => format!("scores.damaged-{nth}"),
            Self::Progress => "progress.jsonl".into(),
            Self::DamagedProgress(nth) => format!("progress.damaged-{nth}"),
            Self::LastGame => "replays/last.toml".into(),
            Self::BestGame(id) => format!("replays/best-{id}.toml"),
            Self::Recording => "recording.toml".into(),
            Self::In(folder, name) => format!("{}/{name}{}", folder.name(), folder.ending()),
        }
    }
}

/// A set of texts that can be listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Folder {
    /// Games to resume.
    SavedGames,
    /// Scores that were made while another game held the lock.
    PendingScores,
    /// The same for progress.
    PendingProgress,
    /// Replays that the player asked to keep.
    Replays,
}

impl Folder {
    /// Its path below the game's own folder.
    pub fn name(self) -> &'static str {
        match self {
            Self::SavedGames => "left",
            Self::PendingScores => "scores.pending",
            Self::PendingProgress => "progress.pending",
            Self::Replays => "replays",
        }
    }

    /// How the [names](Slot::name) of its texts end.
    pub fn ending(self) -> &'static str {
        match self {
            Self::SavedGames | Self::Replays => ".toml",
            Self::PendingScores | Self::PendingProgress => ".jsonl",
        }
    }
}

/// A text in a [`Folder`].
#[derive(Clone, Debug)]
pub struct Listed {
    /// Its name there.
    pub name: String,
    /// When it was last written.
    pub written: SystemTime,
}

/// Texts that outlast the game. Several running games may share them.
pub trait Storage {
    /// Keeps other games out until it is dropped.
    type Lock;

    /// The text in `slot`, if there is one.
    fn read(&self, slot: &Slot) -> Result<Option<String>>;

    /// Replaces the text in `slot`. A failure or a crash leaves the old text or the new one.
    fn write(&self, slot: &Slot, text: &str) -> Result<()>;

    /// Hands the player `text` to keep. A host without files of the player's own may offer a download.
    fn export(&self, slot: &Slot, text: &str) -> Result<()> {
        self.write(slot, text)
    }

    /// Copies what is in `from` exactly, even if it is not valid text.
    fn copy(&self, from: &Slot, to: &Slot) -> Result<()> {
        self.write(to, &self.read(from)?.unwrap_or_default())
    }

    /// Empties `slot`. It may be empty already.
    fn remove(&self, slot: &Slot) -> Result<()>;

    /// The texts in `folder`, in any order.
    fn list(&self, folder: Folder) -> Vec<Listed>;

    /// Keeps other games from changing `slot`. `None` if another game holds the lock and does
    /// not let go soon.
    fn lock(&self, slot: &Slot) -> Option<Self::Lock>;

    /// What to call `slot` in a message, such as its path.
    fn describe(&self, slot: &Slot) -> String;

    /// The date and time, for a score.
    fn now(&self) -> SystemTime;

    /// The levels that can be played.
    fn levels(&self) -> Vec<Arc<Level>> {
        Level::all_built_in()
    }
}
