//! Every menu screen, and the framework that shows them.
//!
//! A screen is a function that builds a page and says which event each row triggers. Each file
//! opens its own screens in response to a state or an event. A folder imports only those listed
//! above it:
//!
//! - `framework`: building, stacking and navigating screens, and entering text.
//! - `common`: screens and rows that several other folders use.
//! - `settings`: the settings, the controls and backups.
//! - `editor`: making levels and managing the player's own.
//! - `party`: gathering a party, and its results.
//! - `home`: the main menu and the lists that it leads to.
//! - `online`: hosting and joining a room, and its lobby.
//! - `play`: the screens that open over a game or after it.

mod common;
mod editor;
mod framework;
mod home;
#[cfg(feature = "online")]
mod online;
mod party;
mod play;
mod settings;

use bevy::prelude::*;

#[cfg(test)]
pub(crate) use self::common::clears::ProofChecks;
#[cfg(feature = "online")]
pub(crate) use self::online::entering::OfferInvite;
pub(crate) use self::{
    common::{
        code_list::OpenCodes,
        invitations::{OfferLevel, start_level},
        packs::OpenPack,
        verification::Verification,
    },
    framework::{navigation::ActiveMenu, stack::MenuStack, text_entry::TextEntry},
    settings::backups::{AwaitedBackup, OfferRestore},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        framework::plugin,
        common::plugin,
        settings::plugin,
        editor::plugin,
        party::plugin,
        home::plugin,
        play::plugin,
        #[cfg(feature = "online")]
        online::plugin,
    ));
}
