//! A replay as the text of a link: its file, compressed with zlib and written in URL-safe Base64.

use anyhow::{Result, anyhow, ensure};
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use super::{Replay, Tally};

/// Chat programs cut links that are much longer.
const MAX_CHARACTERS: usize = 16_000;
/// So that a short link can neither fill the memory nor keep a page busy.
const MAX_TEXT_BYTES: usize = 512 << 10;
const MAX_MOVES: u64 = 100_000;

const TOO_LONG: &str = "the game is too long for a link; send its replay as a file";
const DAMAGED: &str = "the link is damaged, or was cut short; ask for it again";

impl Replay {
    /// Its text for a link. Fails if that would be too long.
    pub fn to_link(&self) -> Result<String> {
        let text = Self { ghost: None, tally: Tally::default(), ..self.clone() }.to_text()?;
        let link = URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(text.as_bytes(), 9));
        ensure!(
            link.len() <= MAX_CHARACTERS
                && text.len() <= MAX_TEXT_BYTES
                && self.result.moves <= MAX_MOVES,
            TOO_LONG
        );
        Ok(link)
    }

    /// Reads what [`to_link`](Self::to_link) wrote.
    pub fn from_link(link: &str) -> Result<Self> {
        ensure!(link.len() <= MAX_CHARACTERS, TOO_LONG);
        // A link that ends a sentence often takes its full stop or bracket along.
        let link = link.trim_end_matches(['.', ',', ')', '!', '?', '=']);
        let packed = URL_SAFE_NO_PAD.decode(link).map_err(|_| anyhow!(DAMAGED))?;
        let bytes =
            decompress_to_vec_zlib_with_limit(&packed, MAX_TEXT_BYTES).map_err(|error| {
                anyhow!(if error.status == TINFLStatus::HasMoreOutput { TOO_LONG } else { DAMAGED })
            })?;
        let replay = Self { ghost: None, ..Self::parse(&String::from_utf8_lossy(&bytes))? };
        ensure!(replay.tracks.iter().all(|track| track.moves() <= MAX_MOVES), TOO_LONG);
        Ok(replay)
    }
}
