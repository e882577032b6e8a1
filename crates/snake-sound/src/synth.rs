//! What each cue sounds like: a few plucked notes.

use std::f32::consts::TAU;

use snake_core::Cue;

/// Samples a second, in one channel.
pub const SAMPLE_RATE: u32 = 44_100;

/// The pitch of a streak's foods, in semitones: up a pentatonic scale, to stay on its last note.
const STREAK: [i32; 9] = [0, 2, 4, 7, 9, 12, 14, 16, 19];
/// Pitch 0 is the C above middle C.
const BASE_HERTZ: f32 = 523.25;
/// A note that began at full volume would click.
const ATTACK_SECONDS: f32 = 0.003;

/// Notes that follow one another.
struct Tune {
    /// Semitones from [`BASE_HERTZ`].
    pitches: Vec<i32>,
    note_seconds: f32,
    /// From 0 to 1.
    volume: f32,
}

fn tune(cue: Cue) -> Tune {
    let notes = |pitches: &[i32], note_seconds, volume| Tune {
        pitches: pitches.to_vec(),
        note_seconds,
        volume,
    };
    match cue {
        Cue::Eat { streak } => {
            let pitch = STREAK[(streak as usize).min(STREAK.len() - 1)];
            notes(&[pitch - 5, pitch], 0.045, 0.25)
        }
        Cue::BonusAppears => notes(&[19, 24], 0.06, 0.12),
        Cue::Bonus => notes(&[7, 12, 16, 19], 0.05, 0.25),
        Cue::Thud => notes(&[-20, -24], 0.05, 0.25),
        Cue::Portal => notes(&[-5, 2, 9, 16], 0.025, 0.15),
        Cue::Poison => notes(&[-2, -8, -3, -9], 0.06, 0.25),
        Cue::Power => notes(&[4, 11, 16, 23], 0.04, 0.22),
        Cue::Flip => notes(&[12, 0], 0.07, 0.15),
        Cue::ExitOpens => notes(&[0, 7, 14, 19], 0.09, 0.22),
        Cue::Crash => notes(&[-13, -18, -23, -28], 0.07, 0.35),
        Cue::Record => notes(&[0, 7, 12, 7, 12, 16], 0.07, 0.25),
        Cue::Win => notes(&[0, 4, 7, 12, 9, 12, 16, 19, 24], 0.09, 0.25),
        Cue::Countdown => notes(&[-5], 0.09, 0.18),
        Cue::Go => notes(&[7], 0.14, 0.18),
        Cue::MenuOpen => notes(&[0, 5], 0.03, 0.1),
        Cue::MenuClose => notes(&[5, 0], 0.03, 0.1),
        _ => notes(&[2], 0.025, 0.08),
    }
}

/// The whole of a cue, at [`SAMPLE_RATE`].
pub fn samples(cue: Cue) -> Vec<i16> {
    let tune = tune(cue);
    let note_length = (tune.note_seconds * SAMPLE_RATE as f32) as usize;
    let mut samples = Vec::with_capacity(note_length * tune.pitches.len());
    for pitch in tune.pitches {
        let hertz = BASE_HERTZ * (pitch as f32 / 12.0).exp2();
        for index in 0..note_length {
            let seconds = index as f32 / SAMPLE_RATE as f32;
            let phase = TAU * hertz * seconds;
            // The third harmonic carries the low notes on small speakers.
            let wave = 0.8 * phase.sin() + 0.2 * (3.0 * phase).sin();
            let envelope =
                (seconds / ATTACK_SECONDS).min(1.0) * (1.0 - seconds / tune.note_seconds);
            samples.push((wave * envelope * tune.volume * f32::from(i16::MAX)) as i16);
        }
    }
    samples
}

/// As [`samples`], from -1 to 1.
pub fn samples_f32(cue: Cue) -> Vec<f32> {
    samples(cue).into_iter().map(|sample| f32::from(sample) / f32::from(i16::MAX)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn eating_rises_with_a_streak_up_to_a_limit() {
        let zero_crossings = |streak| {
            let samples = samples(Cue::Eat { streak });
            samples.windows(2).filter(|pair| pair[0] < 0 && pair[1] >= 0).count()
        };
        for streak in 1..STREAK.len() as u32 {
            assert!(zero_crossings(streak) > zero_crossings(streak - 1));
        }
        assert_eq!(zero_crossings(u32::MAX), zero_crossings(STREAK.len() as u32));
    }
}
