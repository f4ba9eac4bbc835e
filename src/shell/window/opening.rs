//! Shows the screen that the window opens on.

use bevy::prelude::*;

use crate::{
    grid::sim::options::Options,
    shell::{
        editor::OpenEditor,
        first_screen::FirstScreen,
        menus::{OfferLevel, OpenCodes, OpenPack, start_level},
        mode::GoToMainMenu,
        party::Party,
        play::{GameSetup, VerifyRecording, WatchReplay},
        storage::library::LevelEntry,
    },
};

pub(super) fn show_first_screen(mut commands: Commands, first_screen: &FirstScreen) {
    // Every other screen needs the main menu under it, for Back.
    if !matches!(
        first_screen,
        FirstScreen::Level { .. } | FirstScreen::Replay(_) | FirstScreen::Editor(_)
    ) {
        commands.trigger(GoToMainMenu);
    }
    match first_screen {
        FirstScreen::MainMenu => {}
        FirstScreen::Level {
            level_entry,
            options,
            keeps_seed,
            party,
        } => {
            let setup = setup_for(level_entry, *options, *keeps_seed, party);
            commands.run_system_cached_with(start_level, setup.keeping_its_day());
        }
        FirstScreen::OfferedLevel {
            level_entry,
            options,
            keeps_seed,
            party,
            sender,
            proof,
        } => {
            let setup =
                setup_for(level_entry, *options, *keeps_seed, party).with_proof(proof.clone());
            commands.trigger(match sender.clone() {
                Some(sender) => OfferLevel::FromCode { setup, sender },
                None => OfferLevel::FromLink(setup),
            });
        }
        FirstScreen::Pack {
            pack,
            codes,
            options,
        } => commands.trigger(OpenPack {
            codes: codes.clone(),
            options: *options,
            ..OpenPack::new(pack.clone())
        }),
        FirstScreen::Codes(codes) => commands.trigger(OpenCodes(codes.clone())),
        FirstScreen::Replay(recording) => commands.trigger(WatchReplay(recording.clone())),
        FirstScreen::UnverifiedReplay(recording) => {
            commands.trigger(VerifyRecording::to_watch(recording.clone()).shown_at_once());
        }
        #[cfg(feature = "online")]
        FirstScreen::Invite(invite) => {
            commands.trigger(crate::shell::menus::OfferInvite(invite.clone()));
        }
        #[cfg(all(feature = "online", not(target_family = "wasm")))]
        FirstScreen::Room(entry) => {
            commands.trigger(crate::shell::play::online::EnterRoom((**entry).clone()));
        }
        FirstScreen::Editor(None) => commands.trigger(OpenEditor::Latest),
        FirstScreen::Editor(Some(editable)) => {
            commands.trigger(OpenEditor::Level(editable.clone()))
        }
    }
}

fn setup_for(entry: &LevelEntry, options: Options, keeps_seed: bool, party: &Party) -> GameSetup {
    GameSetup {
        keeps_seed,
        party: party.clone(),
        ..GameSetup::new(entry.clone(), options)
    }
}
