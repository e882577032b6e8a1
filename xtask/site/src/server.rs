//! Serves the site on loopback.

use std::fs::File;
use std::net::{Ipv4Addr, SocketAddr};
use std::path::Path;

use anyhow::{Context, Result, anyhow};
use tiny_http::{Header, Request, Response, Server};

use crate::FILES;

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
