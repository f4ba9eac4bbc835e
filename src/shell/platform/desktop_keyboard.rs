//! The keyboard layout on a desktop.
