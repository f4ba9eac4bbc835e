//! Sharing a level or a replay as a code, exporting it as a file, and saving a shared level.

use bevy::prelude::*;

use crate::{
    grid::level::{game_kind::Pace, loaded::Level, text::printable},
    shell::{
        editor::OpenEditor,
        menus::framework::{
            context::{LastSavedLevel, MenuContext},
            screen::{BuildScreen, CloseScreen, Screen},
            stack::MenuStack,
        },
        mode::{ReplayState, ShowToast},
        platform::{self, TransferRequest},
        play::{GameSetup, OpenFailed, RaceReplayFile, ReplayViewer, StartRace, describe_result},
        storage::{
            Store,
            code::SharePayload,
            library::LevelEntry,
            score_store::ScoreStore,
            user_levels::{file_stem_for, level_file_text},
        },
    },
    view::{formatting::format_number, ui::PageLayout},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(copy_share_code)
        .add_observer(save_to_my_levels)
        .add_systems(OnEnter(ReplayState::Sharing), open_replay_menu);
}

/// Copies a code to the clipboard, and opens a screen that says how to use it.
#[derive(Event)]
pub(crate) struct Share(pub SharePayload);

/// Saves a level to the player's levels folder, unless it is there already.
#[derive(Event)]
pub(crate) struct SaveToMyLevels(pub Level);

/// Whether a game is a race in a puzzle. Its menus must not lead to the editor, which has a solver.
pub(crate) fn is_puzzle_race(setup: &GameSetup) -> bool {
    setup.rival.is_some() && setup.level_entry.level.kind.pace == Pace::Puzzle
}

/// Returns the label of a row that sends [`SaveToMyLevels`].
pub(crate) fn save_level_label(context: &MenuContext, level: &Level) -> &'static str {
    if context.last_saved_level.0 == level.id {
        "Saved"
    } else {
        "Save this level"
    }
}

fn save_to_my_levels(
    request: On<SaveToMyLevels>,
    mut commands: Commands,
    store: Res<Store>,
    mut last_saved: ResMut<LastSavedLevel>,
) {
    let level = &request.0;
    if !store.has_level(level) {
        let path = store.add_level(&level.title, "ron", &level_file_text(level));
        // The store tells the player itself when a write fails.
        if path.is_none() {
            return;
        }
    }
    last_saved.0.clone_from(&level.id);
    commands.trigger(ShowToast("Saved to My levels.".to_owned()));
}

/// Lets the player save a level as a file, through a file dialog or a download.
pub(crate) fn export_level(In(level): In<Level>, mut commands: Commands) {
    commands.trigger(TransferRequest::Export {
        name: format!("{}.ron", file_stem_for(&level.title)),
        text: level_file_text(&level),
    });
}

fn copy_share_code(request: On<Share>, mut commands: Commands, mut menus: ResMut<MenuStack>) {
    let payload = request.0.clone();
    match payload.to_code() {
        Ok(code) => {
            let text = platform::link_to(&code);
            commands.trigger(TransferRequest::Copy(text.clone()));
            menus.push(copied_screen(payload, text));
        }
        Err(error) => commands.trigger(OpenFailed {
            title: "Too big to share",
            cause: format!("Cannot share this: {error}."),
        }),
    }
}

/// Builds the screen that follows a copy. `text` is a code on a desktop and a link in a browser.
fn copied_screen(payload: SharePayload, text: String) -> impl BuildScreen {
    move |_: &MenuContext, _| {
        let title = printable(&payload.level().title);
        let (contents, purpose) = match &payload {
            SharePayload::Challenge(recording) if recording.can_be_raced() => {
                let player = printable(&recording.player_name);
                let result = describe_result(recording);
                let contents = format!("A challenge from {player} in {title}: {result}.");
                (contents, "start the race")
            }
            SharePayload::Challenge(_) => (format!("A replay of {title}."), "watch the replay"),
            SharePayload::Level(_) => (format!("The level “{title}”."), "play the level"),
        };
        let (noun, how_to_open) = if platform::IS_DESKTOP {
            ("code", "paste it on any menu in the game")
        } else {
            ("link", "open it")
        };
        let length = format_number(text.len() as u64);

        let mut screen = Screen::new(PageLayout::Wide, "Copied");
        screen
            .text(contents)
            .text(format!(
                "The {noun} is copied ({length} characters). Paste it into a message."
            ))
            .text(format!("Your friend can {how_to_open} to {purpose}."));
        screen.button("Done").sends(CloseScreen);
        screen
            .button("Copy again")
            .sends(TransferRequest::Copy(text.clone()));
        screen.button("Save as a file");
        match &payload {
            SharePayload::Level(level) => screen.runs_with(export_level, level.clone()),
            SharePayload::Challenge(recording) => screen.sends(TransferRequest::Export {
                name: format!("{}-challenge.txt", file_stem_for(&recording.level.title)),
                text: format!("{text}\n"),
            }),
        };
        screen
    }
}

/// Builds the "Share or edit" screen for the level of a paused or finished game.
pub(crate) fn share_or_edit_screen(entry: LevelEntry) -> impl BuildScreen {
    move |context: &MenuContext, _| {
        let level = &entry.level;
        let mut screen = Screen::new(PageLayout::Wide, "This level");
        screen.text(printable(&level.title));
        if let Some(id) = context.score_store.scores.best_replay(level) {
            screen
                .row("Race your best")
                .sends(RaceReplayFile(context.store.replay_path(id)));
        }
        screen
            .row("Share")
            .sends(Share(SharePayload::Level(level.clone())));
        if level.kind.editor_spec().is_some() {
            // A built-in or pasted level has no file, so only a copy of it can be edited.
            if let Some(path) = &entry.path {
                screen.row("Edit").sends(OpenEditor::File(path.clone()));
            }
            screen
                .row("Edit a copy")
                .sends(OpenEditor::CopyOf(level.clone()));
        }
        screen
            .row("Save as a file")
            .runs_with(export_level, level.clone());
        screen.with_back_button()
    }
}

/// Opens the menu for sharing or racing the replay that is being watched.
fn open_replay_menu(
    mut menus: ResMut<MenuStack>,
    viewer: Single<&ReplayViewer>,
    score_store: Res<ScoreStore>,
) {
    let mut recording = viewer.recording.clone();
    // A recording without a name is the player's own.
    if recording.player_name.is_empty() {
        recording = recording.with_player_name(score_store.scores.player_name());
    }
    menus.push(move |_: &MenuContext, _| {
        let share_replay = Share(SharePayload::Challenge(recording.clone()));
        let mut screen = Screen::new(PageLayout::Overlay, "This replay");
        if recording.can_be_raced() {
            screen.row("Challenge a friend").sends(share_replay);
            screen
                .row("Race this replay")
                .sends(StartRace(recording.clone()));
        } else {
            screen.row("Share the replay").sends(share_replay);
        }
        screen
            .row("Share the level")
            .sends(Share(SharePayload::Level(recording.level.clone())));
        screen.row("Back").sends(CloseScreen);
        screen
    });
}
