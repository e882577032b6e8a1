//! Makes the static site out of `snake-web`'s compiled module, and serves it on loopback.

use std::fs::{self, File};
use std::net::{Ipv4Addr, SocketAddr};
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use tiny_http::{Header, Request, Response, Server};

const PAGE: &str = include_str!("../../../crates/snake-web/index.html");
const ICON_SIDE: i32 = 64;
/// A little over what a visitor downloads today, so that growth is noticed.
const MAX_GZIPPED_BYTES: usize = 570_000;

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

/// A server that only this machine can reach.
pub struct Loopback {
    server: Server,
    /// Where it listens.
    pub address: SocketAddr,
}

impl Loopback {
    /// Listens on `port`, or with 0 on any that is free.
    pub fn on(port: u16) -> Result<Self> {
        let server = Server::http((Ipv4Addr::LOCALHOST, port))
            .map_err(|cause| anyhow!("cannot listen on port {port}: {cause}"))?;
        let address = server.server_addr().to_ip().context("the server has no address")?;
        Ok(Self { server, address })
    }

    /// Answers requests for the files of `site`, and for nothing else, until the process ends.
    pub fn serve(&self, site: &Path) {
        for request in self.server.incoming_requests() {
            // A browser that hangs up is no reason to stop.
            let _ = answer(request, site);
        }
    }
}

fn answer(request: Request, site: &Path) -> Result<()> {
    let path = request.url().split('?').next().unwrap_or_default().trim_start_matches('/');
    let wanted = if path.is_empty() { "index.html" } else { path };
    let Some([name, media_type]) = FILES.into_iter().find(|[name, _]| *name == wanted) else {
        return Ok(request.respond(Response::empty(404))?);
    };
    let header =
        Header::from_bytes("Content-Type", media_type).map_err(|()| anyhow!("a bad header"))?;
    Ok(request.respond(Response::from_file(File::open(site.join(name))?).with_header(header))?)
}
