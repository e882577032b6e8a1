//! Plays through a PulseAudio server, or PipeWire's stand-in for one. A stream is open only while
//! something sounds, so silence costs no wake-ups.

use std::fs;
use std::os::unix::net::UnixStream;
use std::sync::mpsc::Receiver;
use std::sync::{Arc, Mutex};

use futures_executor::block_on;
use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{ChannelMap, PlaybackStreamParams, SampleFormat, SampleSpec};
use pulseaudio::{AsPlaybackSource, Client, ClientError};
use snake_core::Cue;

use crate::SAMPLE_RATE;
use crate::mixer::Mixer;

/// 40 ms of samples. The server's default is two seconds, by which a second cue would be late.
const BUFFER_BYTES: u32 = SAMPLE_RATE / 25 * 2;

const COOKIE_BYTES: usize = 256;

/// Shared with the client's thread, which asks for samples.
struct Source {
    cues: Receiver<Cue>,
    mixer: Mixer,
}

/// Plays cues as they come, until their sender is dropped. It blocks, so it needs a thread of its
/// own. A cue that finds no server is dropped, and the next one tries again.
pub fn play(cues: Receiver<Cue>) {
    let source = Arc::new(Mutex::new(Source { cues, mixer: Mixer::default() }));
    let mut client = None;
    while wait_for_cue(&source).is_some() {
        let connected = client.take().or_else(connect);
        client = connected.filter(|client| block_on(stream(client, source.clone())).is_ok());
    }
}

/// `Client::from_env` sends an empty cookie where the user has none, and servers refuse that even
/// when they need no cookie.
fn connect() -> Option<Client> {
    let socket = UnixStream::connect(pulseaudio::socket_path_from_env()?).ok()?;
    let cookie = pulseaudio::cookie_path_from_env().and_then(|path| fs::read(path).ok());
    Client::new_unix(c"Snake", socket, Some(cookie.unwrap_or(vec![0; COOKIE_BYTES]))).ok()
}

fn wait_for_cue(source: &Mutex<Source>) -> Option<()> {
    let mut source = source.lock().ok()?;
    let cue = source.cues.recv().ok()?;
    source.mixer = Mixer::default();
    source.mixer.start(cue);
    Some(())
}

/// Plays until the mixer runs dry.
async fn stream(client: &Client, source: Arc<Mutex<Source>>) -> Result<(), ClientError> {
    let params = PlaybackStreamParams {
        sample_spec: SampleSpec {
            format: SampleFormat::S16Le,
            channels: 1,
            sample_rate: SAMPLE_RATE,
        },
        channel_map: ChannelMap::mono(),
        buffer_attr: BufferAttr { target_length: BUFFER_BYTES, ..BufferAttr::default() },
        flags: StreamFlags { adjust_latency: true, ..StreamFlags::default() },
        ..PlaybackStreamParams::default()
    };
    let read = move |buffer: &mut [u8]| {
        // The lock is held elsewhere only between streams.
        let Ok(mut source) = source.try_lock() else { return 0 };
        while let Ok(cue) = source.cues.try_recv() {
            source.mixer.start(cue);
        }
        source.mixer.read(buffer)
    };
    let stream = client.create_playback_stream(params, read.as_playback_source()).await?;
    stream.play_all().await?;
    stream.delete().await
}
