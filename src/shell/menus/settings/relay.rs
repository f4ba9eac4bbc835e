//! The row that shows and changes the relay for online rooms.

use bevy::prelude::*;

use crate::{
    grid::level::text::capitalise,
    shell::{
        menus::framework::{context::MenuContext, screen::Screen, text_entry::RequestText},
        online::{MAX_RELAY_LENGTH, RelayAddress},
        storage::{Store, settings::ChangeSettings},
    },
};

pub(crate) fn add_relay_row(screen: &mut Screen, context: &MenuContext) {
    let setting = &context.settings.relay;
    let request = RequestText::new(
        "Relay",
        "The server that your online rooms go through, such as http://192.168.1.5:8037. \
            Leave this empty for the standard one.",
        setting,
        MAX_RELAY_LENGTH,
        |commands, text| commands.run_system_cached_with(change_relay, text.to_owned()),
    );
    let value = if setting.is_empty() {
        "Standard"
    } else {
        "Custom"
    };
    screen.row("Relay").value(value).sends(request);
}

fn change_relay(In(text): In<String>, mut commands: Commands, store: Res<Store>) {
    match RelayAddress::from_setting(&text) {
        Ok(_) => commands.trigger(ChangeSettings::new(move |settings| {
            settings.relay.clone_from(&text);
        })),
        Err(error) => store.notify(format!("{}.", capitalise(&error))),
    }
}
