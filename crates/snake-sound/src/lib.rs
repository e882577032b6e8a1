//! Snake's sounds. [`samples`] synthesises a [`Cue`](snake_core::Cue) for any host, and [`play`]
//! sends cues to a PulseAudio or PipeWire server on Linux. No system library is linked.

#[cfg(target_os = "linux")]
mod mixer;
#[cfg(target_os = "linux")]
mod pulse;
mod synth;

#[cfg(target_os = "linux")]
pub use pulse::play;
pub use synth::{SAMPLE_RATE, samples};

/// Returns at once: this system's sound server is not supported.
#[cfg(not(target_os = "linux"))]
pub fn play(_cues: std::sync::mpsc::Receiver<snake_core::Cue>) {}
