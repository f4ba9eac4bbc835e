//! Asks the desktop for the keyboard layout. Only X11 is asked.

use bevy::prelude::KeyCode;

/// Lists the character that each key types without Shift. The list is empty if the system cannot
/// tell.
#[cfg(target_os = "linux")]
pub(crate) fn read_layout(keys: impl Iterator<Item = KeyCode>) -> Vec<(KeyCode, char)> {
    // A Wayland desktop's X server may have another layout, or start only because it is asked.
    if std::env::var_os("WAYLAND_DISPLAY").is_some_and(|display| !display.is_empty()) {
        return Vec::new();
    }
    let layout = x11::read_layout().unwrap_or_default();
    keys.filter_map(|key| layout.iter().copied().find(|&(known, _)| known == key))
        .collect()
}

#[cfg(not(target_os = "linux"))]
pub(crate) fn read_layout(_keys: impl Iterator<Item = KeyCode>) -> Vec<(KeyCode, char)> {
    Vec::new()
}

#[cfg(target_os = "linux")]
mod x11 {
    use bevy::{prelude::KeyCode, winit::converters::convert_physical_key_code};
    use winit::{keyboard::PhysicalKey, platform::scancode::PhysicalKeyExtScancode};
    use x11rb::{
        connection::RequestConnection,
        protocol::xkb::{self, ConnectionExt, GetMapRequest, KeySymMap, MapPart},
    };
    use xkeysym::Keysym;

    /// An X11 key code is the kernel's scan code plus this.
    const KEY_CODE_OFFSET: u32 = 8;

    pub(super) fn read_layout() -> Option<Vec<(KeyCode, char)>> {
        let (connection, _screen) = x11rb::connect(None).ok()?;
        connection.xkb_use_extension(1, 0).ok()?.reply().ok()?;
        let keyboard = xkb::ID::USE_CORE_KBD.into();
        let state = connection.xkb_get_state(keyboard).ok()?.reply().ok()?;
        let request = GetMapRequest {
            device_spec: keyboard,
            full: MapPart::KEY_SYMS,
            ..Default::default()
        };
        let cookie = connection.send_trait_request_with_reply(request).ok()?;
        let reply = cookie.reply().ok()?;

        let mut layout = Vec::new();
        for (code, symbols) in (u32::from(reply.first_key_sym)..).zip(reply.map.syms_rtrn?) {
            let key = PhysicalKey::from_scancode(code.saturating_sub(KEY_CODE_OFFSET));
            if let Some(character) = plain_character(&symbols, state.group.into()) {
                layout.push((convert_physical_key_code(key), character));
            }
        }
        Some(layout)
    }

    /// Returns what a key types without modifiers in `group`, which is the active one of the
    /// player's layouts.
    fn plain_character(symbols: &KeySymMap, group: u8) -> Option<char> {
        // A key that is the same in every layout lists only one group.
        let group_count = symbols.group_info & 0x0f;
        let index = usize::from(group.checked_rem(group_count)?) * usize::from(symbols.width);
        match Keysym::new(*symbols.syms.get(index)?) {
            Keysym::dead_grave => Some('`'),
            Keysym::dead_acute => Some('´'),
            Keysym::dead_circumflex => Some('^'),
            Keysym::dead_tilde => Some('~'),
            Keysym::dead_diaeresis => Some('¨'),
            symbol => symbol.key_char(),
        }
    }
}
