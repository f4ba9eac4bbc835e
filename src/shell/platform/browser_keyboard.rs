//! The keyboard layout in a browser.
