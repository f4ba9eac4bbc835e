//! Sending a level or a challenge to a friend, and all else that can be done with a level that is at hand.

use bevy::prelude::*;

use super::{
    screen::{BuildScreen, CloseScreen, Known, Screen},
    stack::Menus,
};
use crate::{
    grid::{level::Level, source::printable},
    shell::{
        editor::OpenEditor,
        mode::{Announce, Replaying},
        platform::{self, Transfer},
        play::{Race, RaceReplayFile, Trouble, Viewer, feat_of},
        storage::{
            Store,
            code::Parcel,
            library::Listing,
            own_levels::{stem_for, text_of},
            scores::Ledger,
        },
    },
    view::{
        theme::grouped,
        ui::{Layout, Tone},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<JustKept>()
        .add_observer(share)
        .add_observer(keep)
        .add_systems(OnEnter(Replaying::Sharing), open_over_replay);
}

/// Asks to copy a code to the clipboard, and say what to do with it.
#[derive(Event)]
pub(super) struct Share(pub Parcel);

/// Asks to put a level among the player's own, unless it is there already.
#[derive(Event)]
pub(super) struct KeepLevel(pub Level);

/// The id of the level that was last kept.
#[derive(Resource, Default)]
pub(super) struct JustKept(String);

impl JustKept {
    /// For the row that offers to keep a level.
    pub(super) fn label(&self, level: &Level) -> &'static str {
        if self.0 == level.id {
            "Kept"
        } else {
            "Keep this level"
        }
    }
}

pub(super) fn export(In(level): In<Level>, mut commands: Commands) {
    commands.trigger(Transfer::Export {
        name: format!("{}.ron", stem_for(&level.title)),
        text: text_of(&level),
    });
}

fn keep(
    request: On<KeepLevel>,
    mut commands: Commands,
    store: Res<Store>,
    mut kept: ResMut<JustKept>,
) {
    let level = &request.0;
    if store.has_level(level)
        || store
            .add_level(&level.title, "ron", &text_of(level))
            .is_some()
    {
        kept.0.clone_from(&level.id);
        commands.trigger(Announce("It is kept under My levels.".to_owned()));
    }
}

fn share(request: On<Share>, mut commands: Commands, mut menus: ResMut<Menus>) {
    let parcel = request.0.clone();
    let text = match parcel.code() {
        Ok(code) => platform::link_to(&code),
        Err(error) => {
            return commands.trigger(Trouble {
                heading: "Too large for a code",
                cause: format!("Cannot share this: {error}."),
            });
        }
    };
    commands.trigger(Transfer::Copy(text.clone()));
    let (what, how) = if platform::IS_DESKTOP {
        ("code", "pastes it on any of the game's menus")
    } else {
        ("link", "opens it")
    };
    menus.push(move |_: &Known, _| {
        let (mut screen, title) = (
            Screen::new(Layout::Wide, "Copied"),
            printable(&parcel.level().title),
        );
        let (holds, then) = match &parcel {
            Parcel::Challenge(game) if game.can_be_raced() => (
                format!(
                    "A challenge from {} in {title}: {}.",
                    printable(&game.name),
                    feat_of(game)
                ),
                "races that game",
            ),
            Parcel::Challenge(_) => (format!("A game of {title}."), "watches it"),
            Parcel::Level(_) => (format!("The level “{title}”."), "plays it"),
        };
        screen.note(Tone::Plain, holds);
        let length = grouped(text.len() as u64);
        screen.note(
            Tone::Plain,
            format!(
                "Its {what} of {length} characters is on the clipboard. Paste it into a message."
            ),
        );
        screen.note(Tone::Plain, format!("Your friend {how}, and {then}."));
        screen
            .button("Done")
            .sends(CloseScreen)
            .button("Copy again")
            .sends(Transfer::Copy(text.clone()))
            .button("Save as a file");
        match &parcel {
            Parcel::Level(level) => screen.runs(export, level.clone()),
            Parcel::Challenge(game) => screen.sends(Transfer::Export {
                name: format!("{}-challenge.txt", stem_for(&game.level.title)),
                text: format!("{text}\n"),
            }),
        };
        screen
    });
}

/// What can be done with the level of a game that is paused or over.
pub(super) fn level_page(listing: Listing) -> impl BuildScreen {
    move |known: &Known, _| {
        let (mut screen, level) = (Screen::new(Layout::Wide, "This level"), &listing.level);
        screen.note(Tone::Plain, printable(&level.title));
        if let Some(id) = known.ledger.scores.best_replay(level) {
            screen
                .row("Race your best")
                .sends(RaceReplayFile(known.store.replay_path(id)));
        }
        screen
            .row("Share it")
            .sends(Share(Parcel::Level(level.clone())));
        if level.kind.toolkit().is_some() {
            if let Some(path) = &listing.path {
                screen.row("Edit it").sends(OpenEditor::File(path.clone()));
            }
            screen
                .row("Edit a copy")
                .sends(OpenEditor::CopyOf(level.clone()));
        }
        screen.row("Save as a file").runs(export, level.clone());
        screen.with_back_row()
    }
}

fn open_over_replay(mut menus: ResMut<Menus>, viewer: Single<&Viewer>, ledger: Res<Ledger>) {
    let player = Some(viewer.recording.name.as_str())
        .filter(|name| !name.is_empty())
        .unwrap_or(ledger.scores.name());
    let recording = viewer.recording.clone().by(player);
    menus.push(move |_: &Known, _| {
        let mut screen = Screen::new(Layout::Overlay, "This game");
        screen.row(if recording.can_be_raced() {
            "Challenge a friend"
        } else {
            "Send it to a friend"
        });
        screen.sends(Share(Parcel::Challenge(recording.clone())));
        if recording.can_be_raced() {
            screen.row("Race it").sends(Race(recording.clone()));
        }
        screen
            .row("Share its level")
            .sends(Share(Parcel::Level(recording.level.clone())));
        screen.row("Back").sends(CloseScreen);
        screen
    });
}
