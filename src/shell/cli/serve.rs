//! `duckman serve`: runs a relay, and serves the browser version beside it.

use std::{
    io::Write,
    net::SocketAddr,
    path::{Path, PathBuf},
};

use clap::Args;

use super::diagnostics::CliError;
use crate::shell::{
    online::{RelayServer, WebBuild},
    platform::print_error,
};

/// Where `web/build` puts the browser version, from the root of a checkout.
const CHECKOUT_WEB_BUILD: &str = "web/dist";

#[derive(Args)]
pub(super) struct ServeArgs {
    /// Where to listen. 0.0.0.0:8037 lets other machines in, and port 0 picks a free port
    #[arg(long, value_name = "ADDRESS:PORT", default_value = "127.0.0.1:8037")]
    listen: SocketAddr,
    /// The folder that holds the browser version [default: web/dist, if it is there]
    #[arg(long, value_name = "FOLDER")]
    web: Option<PathBuf>,
}

pub(super) fn run(args: &ServeArgs, out: &mut impl Write) -> Result<(), CliError> {
    let web_build = match &args.web {
        Some(folder) => Some(WebBuild::read(folder)?),
        None => WebBuild::read(Path::new(CHECKOUT_WEB_BUILD)).ok(),
    };
    let has_web_build = web_build.is_some();
    let describe = |error| format!("cannot listen on {}: {error}", args.listen);
    let server = RelayServer::bind(args.listen, web_build).map_err(describe)?;
    for url in server.urls().map_err(describe)? {
        writeln!(out, "{url}")?;
    }
    out.flush()?;
    if !has_web_build {
        print_error(
            "note: only desktops can join; use `--web FOLDER` to serve the browser version",
        );
    }
    if args.listen.ip().is_loopback() {
        let port = args.listen.port();
        print_error(format_args!(
            "note: only this machine can connect; use `--listen 0.0.0.0:{port}` to let others in"
        ));
    }
    Ok(server.run_until(std::future::pending()).map_err(describe)?)
}
