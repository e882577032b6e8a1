//! Adds cues that overlap into one stream of samples.

use std::collections::VecDeque;

use snake_core::Cue;

use crate::samples;

#[derive(Default)]
pub(crate) struct Mixer {
    unplayed: VecDeque<i16>,
    /// Copies of a cue that start together would only be louder, so one of them is played.
    starting: Vec<Cue>,
}

impl Mixer {
    /// Starts a cue at the next sample.
    pub fn start(&mut self, cue: Cue) {
        if self.starting.contains(&cue) {
            return;
        }
        self.starting.push(cue);
        let samples = samples(cue);
        self.unplayed.resize(self.unplayed.len().max(samples.len()), 0);
        for (mixed, sample) in self.unplayed.iter_mut().zip(samples) {
            *mixed = mixed.saturating_add(sample);
        }
    }

    /// Writes little-endian samples, and returns how many bytes: none when all is played.
    pub fn read(&mut self, buffer: &mut [u8]) -> usize {
        self.starting.clear();
        let count = self.unplayed.len().min(buffer.len() / 2);
        for (bytes, sample) in buffer.chunks_exact_mut(2).zip(self.unplayed.drain(..count)) {
            bytes.copy_from_slice(&sample.to_le_bytes());
        }
        count * 2
    }
}
