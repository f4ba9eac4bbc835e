//! Checks the web version's address, and gives the Windows executable its icon.

use std::{env, io};

const WINDOWS_ICON: &str = "packaging/windows/duckman.ico";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-env-changed=DUCKMAN_WEB_URL");
    let address = env::var("DUCKMAN_WEB_URL").unwrap_or_default();
    let has_scheme = address.starts_with("https://") || address.starts_with("http://");
    // A shared link is the address, `#` and a code.
    if !address.is_empty() && (!has_scheme || address.contains(['#', '?', ' '])) {
        println!(
            "cargo::error=DUCKMAN_WEB_URL must start with https:// or http://, and have no `#`, `?` or space, \
             but it is {address:?}"
        );
    }

    println!("cargo::rerun-if-changed={WINDOWS_ICON}");
    if env::var_os("CARGO_CFG_WINDOWS").is_some() {
        winresource::WindowsResource::new()
            .set_icon(WINDOWS_ICON)
            .set("ProductName", "Duck-Man")
            .set("FileDescription", "Duck-Man")
            .compile()?;
    }
    Ok(())
}
