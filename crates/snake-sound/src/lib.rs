//! Snake's sounds. [`samples`] synthesises a [`Cue`](snake_core::Cue) for any host, and [`play`]
//! plays cues on a desktop: through a PulseAudio or PipeWire server on Linux, and through rodio on
//! Windows and macOS. No system package is needed to build it.

#[cfg(any(windows, target_os = "macos"))]
mod device;
#[cfg(target_os = "linux")]
mod mixer;
#[cfg(target_os = "linux")]
mod pulse;
mod synth;

#[cfg(any(windows, target_os = "macos"))]
pub use device::play;
#[cfg(target_os = "linux")]
pub use pulse::play;
pub use synth::{SAMPLE_RATE, samples, samples_f32};

/// Returns at once: this system's sound is not supported.
#[cfg(not(any(windows, target_os = "macos", target_os = "linux")))]
pub fn play(_cues: std::sync::mpsc::Receiver<snake_core::Cue>) {}
