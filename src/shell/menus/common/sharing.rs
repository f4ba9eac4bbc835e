//! Sending a level or a challenge to a friend, and all else that can be done with a level that is at hand.

use bevy::prelude::*;

use crate::{
    grid::level::{loaded::Level, source::printable},
    shell::{
        editor::OpenEditor,
        menus::framework::{
            screen::{BuildScreen, CloseScreen, MenuContext, Screen},
            stack::MenuStack,
        },
        mode::{ReplayState, ShowToast},
        platform::{self, TransferRequest},
        play::{OpenFailed, RaceReplayFile, ReplayViewer, StartRace, describe_result},
        storage::{
            Store,
            code::SharePayload,
            library::LevelEntry,
            scores::ScoreStore,
            user_levels::{file_stem_for, level_file_text},
        },
    },
    view::{
        theme::format_number,
        ui::{NoteStyle, PageLayout},
    },
};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<LastSavedLevel>()
        .add_observer(share)
        .add_observer(keep)
        .add_systems(OnEnter(ReplayState::Sharing), open_over_replay);
}

/// Asks to copy a code to the clipboard, and say what to do with it.
#[derive(Event)]
pub(crate) struct Share(pub SharePayload);

/// Asks to put a level among the player's own, unless it is there already.
#[derive(Event)]
pub(crate) struct SaveToMyLevels(pub Level);

/// The id of the level that was last kept.
#[derive(Resource, Default)]
pub(crate) struct LastSavedLevel(String);

impl LastSavedLevel {
    /// For the row that offers to keep a level.
    pub(crate) fn label(&self, level: &Level) -> &'static str {
        if self.0 == level.id {
            "Kept"
        } else {
            "Keep this level"
        }
    }
}

pub(crate) fn export(In(level): In<Level>, mut commands: Commands) {
    commands.trigger(TransferRequest::Export {
        name: format!("{}.ron", file_stem_for(&level.title)),
        text: level_file_text(&level),
    });
}

fn keep(
    request: On<SaveToMyLevels>,
    mut commands: Commands,
    store: Res<Store>,
    mut kept: ResMut<LastSavedLevel>,
) {
    let level = &request.0;
    if store.has_level(level)
        || store
            .add_level(&level.title, "ron", &level_file_text(level))
            .is_some()
    {
        kept.0.clone_from(&level.id);
        commands.trigger(ShowToast("It is kept under My levels.".to_owned()));
    }
}

fn share(request: On<Share>, mut commands: Commands, mut menus: ResMut<MenuStack>) {
    let parcel = request.0.clone();
    let text = match parcel.to_code() {
        Ok(code) => platform::link_to(&code),
        Err(error) => {
            return commands.trigger(OpenFailed {
                title: "Too large for a code",
                cause: format!("Cannot share this: {error}."),
            });
        }
    };
    commands.trigger(TransferRequest::Copy(text.clone()));
    let (what, how) = if platform::IS_DESKTOP {
        ("code", "pastes it on any of the game's menus")
    } else {
        ("link", "opens it")
    };
    menus.push(move |_: &MenuContext, _| {
        let (mut screen, title) = (
            Screen::new(PageLayout::Wide, "Copied"),
            printable(&parcel.level().title),
        );
        let (holds, then) = match &parcel {
            SharePayload::Challenge(game) if game.can_be_raced() => (
                format!(
                    "A challenge from {} in {title}: {}.",
                    printable(&game.player_name),
                    describe_result(game)
                ),
                "races that game",
            ),
            SharePayload::Challenge(_) => (format!("A game of {title}."), "watches it"),
            SharePayload::Level(_) => (format!("The level “{title}”."), "plays it"),
        };
        screen.note(NoteStyle::Plain, holds);
        let length = format_number(text.len() as u64);
        screen.note(
            NoteStyle::Plain,
            format!(
                "Its {what} of {length} characters is on the clipboard. Paste it into a message."
            ),
        );
        screen.note(NoteStyle::Plain, format!("Your friend {how}, and {then}."));
        screen
            .button("Done")
            .sends(CloseScreen)
            .button("Copy again")
            .sends(TransferRequest::Copy(text.clone()))
            .button("Save as a file");
        match &parcel {
            SharePayload::Level(level) => screen.runs(export, level.clone()),
            SharePayload::Challenge(game) => screen.sends(TransferRequest::Export {
                name: format!("{}-challenge.txt", file_stem_for(&game.level.title)),
                text: format!("{text}\n"),
            }),
        };
        screen
    });
}

/// What can be done with the level of a game that is paused or over.
pub(crate) fn level_page(listing: LevelEntry) -> impl BuildScreen {
    move |known: &MenuContext, _| {
        let (mut screen, level) = (Screen::new(PageLayout::Wide, "This level"), &listing.level);
        screen.note(NoteStyle::Plain, printable(&level.title));
        if let Some(id) = known.scoreboard.scores.best_replay(level) {
            screen
                .row("Race your best")
                .sends(RaceReplayFile(known.store.replay_path(id)));
        }
        screen
            .row("Share it")
            .sends(Share(SharePayload::Level(level.clone())));
        if level.kind.editor_spec().is_some() {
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

fn open_over_replay(
    mut menus: ResMut<MenuStack>,
    viewer: Single<&ReplayViewer>,
    ledger: Res<ScoreStore>,
) {
    let player = Some(viewer.recording.player_name.as_str())
        .filter(|name| !name.is_empty())
        .unwrap_or(ledger.scores.player_name());
    let recording = viewer.recording.clone().with_player_name(player);
    menus.push(move |_: &MenuContext, _| {
        let mut screen = Screen::new(PageLayout::Overlay, "This game");
        screen.row(if recording.can_be_raced() {
            "Challenge a friend"
        } else {
            "Send it to a friend"
        });
        screen.sends(Share(SharePayload::Challenge(recording.clone())));
        if recording.can_be_raced() {
            screen.row("Race it").sends(StartRace(recording.clone()));
        }
        screen
            .row("Share its level")
            .sends(Share(SharePayload::Level(recording.level.clone())));
        screen.row("Back").sends(CloseScreen);
        screen
    });
}
