//! Plays on the system's default device. It is open only around sounds, so silence costs no wake-ups.

use std::iter;
use std::sync::mpsc::Receiver;
use std::time::Duration;

use rodio::OutputStreamBuilder;
use rodio::buffer::SamplesBuffer;
use snake_core::Cue;

use crate::{SAMPLE_RATE, samples_f32};

/// Longer than any cue, and than the usual time between two foods.
const KEEP_OPEN: Duration = Duration::from_secs(5);

/// Plays cues as they come, until their sender is dropped. It blocks, so it needs a thread of its
/// own. A cue that finds no device is dropped, and the next one tries again.
pub fn play(cues: Receiver<Cue>) {
    while let Ok(first) = cues.recv() {
        // rodio would print its errors over the game.
        let builder = OutputStreamBuilder::from_default_device();
        let Ok(mut stream) =
            builder.and_then(|builder| builder.with_error_callback(|_| {}).open_stream())
        else {
            continue;
        };
        stream.log_on_drop(false);
        for cue in iter::once(first).chain(iter::from_fn(|| cues.recv_timeout(KEEP_OPEN).ok())) {
            stream.mixer().add(SamplesBuffer::new(1, SAMPLE_RATE, samples_f32(cue)));
        }
    }
}
