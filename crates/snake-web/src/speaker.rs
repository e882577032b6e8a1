//! Plays cues through Web Audio.

use snake_core::Cue;
use snake_sound::SAMPLE_RATE;
use wasm_bindgen::JsValue;
use web_sys::AudioContext;

/// Silent until it is [woken](Self::wake).
#[derive(Default)]
pub(crate) struct Speaker(Option<AudioContext>);

impl Speaker {
    /// Call this while the player's gesture is being handled.
    pub fn wake(&mut self) {
        match &self.0 {
            // A phone suspends it when the page is hidden.
            Some(context) => _ = context.resume(),
            None => self.0 = AudioContext::new().ok(),
        }
    }

    /// Where the browser refuses, the game plays on silently.
    pub fn play(&self, cue: Cue) {
        let _ = self.0.as_ref().map(|context| start(context, cue));
    }
}

fn start(context: &AudioContext, cue: Cue) -> Result<(), JsValue> {
    let samples = snake_sound::samples_f32(cue);
    let buffer = context.create_buffer(1, samples.len() as u32, SAMPLE_RATE as f32)?;
    buffer.copy_to_channel(&samples, 0)?;
    let source = context.create_buffer_source()?;
    source.set_buffer(Some(&buffer));
    source.connect_with_audio_node(&context.destination())?;
    source.start()
}
