//! Hands cues to a thread that plays them, so that no sound server can delay a move.

use std::sync::mpsc::{self, Receiver, SyncSender};

use snake_core::{Console, Cue};
use snake_ui::SoundSupport;

use crate::signals;

#[cfg(feature = "sound")]
const PLAYER: Option<fn(Receiver<Cue>)> = Some(snake_sound::play);
#[cfg(not(feature = "sound"))]
const PLAYER: Option<fn(Receiver<Cue>)> = None;

/// Cues past this many are dropped while the server is behind.
const MAX_WAITING: usize = 4;

/// Its thread starts with the first cue.
#[derive(Default)]
pub(crate) struct Speaker(Option<SyncSender<Cue>>);

impl Speaker {
    /// A terminal is often somewhere that noise is unwelcome, so it is silent until asked.
    pub fn support(console: Console) -> SoundSupport {
        match (PLAYER, console) {
            (None, _) => SoundSupport::Missing,
            (Some(_), Console::Unused) => SoundSupport::OnByDefault,
            (Some(_), _) => SoundSupport::OffByDefault,
        }
    }

    pub fn play(&mut self, cue: Cue) {
        let Some(player) = PLAYER else { return };
        let sender = self.0.get_or_insert_with(|| {
            let (sender, cues) = mpsc::sync_channel(MAX_WAITING);
            signals::spawn(move || player(cues));
            sender
        });
        let _ = sender.try_send(cue);
    }
}
