//! Explaining why the window cannot be opened: a missing display, library or graphics driver.

use std::panic;

use crate::shell::platform;

/// Pairs a part of one of Bevy's panic messages with the advice to print instead.
const KNOWN_PANICS: &[(&str, &str)] = &[
    (
        "Failed to build event loop",
        "there is no display to open a window on. Start Duck-Man from a desktop, or set DISPLAY or \
         WAYLAND_DISPLAY to a running one (X11 also needs libX11, libXcursor and libXi).",
    ),
    (
        "libxkbcommon",
        "a keyboard library is missing. Install libxkbcommon-x11 (on Debian and Ubuntu, libxkbcommon-x11-0).",
    ),
    ("Unable to find a GPU", NO_GPU),
    ("Failed to create wgpu surface", NO_GPU),
    // Bevy finds Mesa's OpenGL driver, but cannot show a window with it.
    ("failed to choose present mode", NO_GPU),
];
const NO_GPU: &str = "no graphics driver was found that the game can use. Install your GPU's Vulkan driver, or a software one (on \
                      Debian and Ubuntu, mesa-vulkan-drivers and libvulkan1).";

/// Installs a panic hook that prints advice for the known panics. Bevy panics if a display or a GPU
/// is missing, and offers no way to check first.
pub(super) fn explain_panics() {
    let default_hook = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        let message = panic.payload_as_str().unwrap_or_default();
        let Some((_, advice)) = KNOWN_PANICS
            .iter()
            .find(|(symptom, _)| message.contains(symptom))
        else {
            default_hook(panic);
            return;
        };
        platform::print_fatal_error(format_args!(
            "error: {advice} `duckman sim` plays without a window."
        ));
        std::process::exit(1);
    }));
}
