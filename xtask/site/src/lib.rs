//! Makes the static site out of `snake-web`'s compiled module. `server` serves it.

mod server;

use std::fs::{self, File};
use std::path::Path;

use anyhow::{Result, ensure};

pub use server::Loopback;

const PAGE: &str = include_str!("../../../crates/snake-web/index.html");
const ICON_SIDE: i32 = 64;
/// A little over what a visitor downloads today, so that growth is noticed.
const MAX_GZIPPED_BYTES: usize = 620_000;

/// Each file of the site, with its media type.
const FILES: [[&str; 2]; 4] = [
    ["index.html", "text/html; charset=utf-8"],
    ["snake_web.js", "text/javascript"],
    ["snake_web_bg.wasm", "application/wasm"],
    ["icon.png", "image/png"],
];

/// Writes the site for the compiled `module` into the folder `site`. Returns its bytes, gzipped.
pub fn pack(module: &Path, site: &Path) -> Result<usize> {
    let mut bindings = wasm_bindgen_cli_support::Bindgen::new();
    bindings.input_path(module).web(true)?.omit_default_module_path(false);
    bindings.remove_name_section(true).remove_producers_section(true).generate(site)?;
    fs::write(site.join("index.html"), PAGE)?;
    write_icon(&site.join("icon.png"))?;

    let mut bytes = 0;
    for [name, _] in FILES {
        bytes += miniz_oxide::deflate::compress_to_vec(&fs::read(site.join(name))?, 6).len();
    }
    ensure!(
        bytes <= MAX_GZIPPED_BYTES,
        "the site takes {bytes} bytes gzipped, and the limit is {MAX_GZIPPED_BYTES}"
    );
    Ok(bytes)
}

fn write_icon(path: &Path) -> Result<()> {
    let mut encoder = png::Encoder::new(File::create(path)?, ICON_SIDE as u32, ICON_SIDE as u32);
    encoder.set_color(png::ColorType::Rgba);
    let pixels = snake_pixels::icon(ICON_SIDE)
        .into_iter()
        .flat_map(|argb| argb.rotate_left(8).to_be_bytes());
    Ok(encoder.write_header()?.write_image_data(&pixels.collect::<Vec<u8>>())?)
}
