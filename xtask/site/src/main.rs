//! `xtask-site MODULE SITE [--serve]`, which `cargo xtask web` runs.

use std::env;
use std::path::Path;

use anyhow::{Result, bail};
use xtask_site::Loopback;

/// The browser keeps scores by the address, so it is the same each time that it is free.
const PORT: u16 = 8642;

fn main() -> Result<()> {
    let args: Vec<String> = env::args().skip(1).collect();
    let [module, site, options @ ..] = args.as_slice() else {
        bail!("usage: xtask-site MODULE SITE [--serve]")
    };
    let bytes = xtask_site::pack(Path::new(module), Path::new(site))?;
    println!("The site is in {site}: {} KB gzipped.", bytes.div_ceil(1000));
    if options == ["--serve"] {
        let server = Loopback::on(PORT).or_else(|_| Loopback::on(0))?;
        println!("Play at http://{}/ (Ctrl-C stops the server)", server.address);
        server.serve(Path::new(site));
    }
    Ok(())
}
