//! Sharing a level or a replay as a code, exporting it as a file, and saving a shared level.

use bevy::prelude::*;

use super::{
    clears::describe_clear,
    shared_text::SharedText,
    user_levels::add_export_row,
    verification::{ProgressWords, Verification},
};
use crate::{
    grid::{
        level::{game_kind::Pace, loaded::Level, text::printable},
        sim::{clear::ClearRun, replay::VerifyProgress},
    },
    shell::{
        editor::OpenEditor,
        menus::framework::{
            context::{LastSavedLevel, MenuContext},
            screen::{BuildScreen, CloseScreen, Screen},
            stack::MenuStack,
        },
        mode::{ReplayState, ShowToast},
        platform::{self, TransferRequest},
        play::{GameSetup, OfferRace, OpenFailed, RaceReplayFile, ReplayViewer, describe_result},
        storage::{
            Store,
            clear_proof::{FoundRun, RunSearch, needs_proof},
            code::{CodeError, SharePayload},
            library::LevelEntry,
            score_store::ScoreStore,
            user_levels::{file_stem_for, level_file_text},
        },
    },
    view::ui::PageLayout,
};

pub(super) const RUN_SEARCH: ProgressWords = ProgressWords {
    title: "Finding a winning run",
    text: "A winning run shows your friend that a level can be cleared. The autopilot tries each level that you have not won yourself.",
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(share)
        .add_observer(save_to_my_levels)
        .add_systems(OnEnter(ReplayState::Sharing), open_replay_menu);
}

/// Asks for a code to be copied, and opens a screen that says how to use it.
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
    commands.trigger(export_request(&level));
}

fn export_request(level: &Level) -> TransferRequest {
    TransferRequest::Export {
        name: format!("{}.ron", file_stem_for(&level.title)),
        text: level_file_text(level),
    }
}

/// Copies a code, after looking for a winning run if it is that of a level which needs one.
fn share(request: On<Share>, mut commands: Commands, score_store: Res<ScoreStore>) {
    let payload = request.0.clone();
    let search = match &payload {
        SharePayload::Level(level) if needs_proof(level) => {
            RunSearch::new(level, None, &score_store.scores)
        }
        _ => return commands.run_system_cached_with(copy_share_code, (payload, None)),
    };
    commands.insert_resource(Verification::start(
        RUN_SEARCH,
        VerifyProgress::default(),
        async move { search.find().await },
        |commands, found| commands.run_system_cached_with(copy_share_code, (payload, found)),
    ));
}

/// Keeps a run for a level that has none, so that sharing it again needs no search.
pub(crate) fn remember_run(
    In((level, run)): In<(Level, ClearRun)>,
    mut score_store: ResMut<ScoreStore>,
    store: Res<Store>,
) {
    if level.data.solution.is_empty() && score_store.scores.clear_run(&level).is_none() {
        score_store.add_clear(&store, &level, run);
    }
}

fn copy_share_code(
    In((payload, found)): In<(SharePayload, Option<FoundRun>)>,
    mut commands: Commands,
    score_store: Res<ScoreStore>,
) {
    let level = payload.level();
    let sender = &score_store.scores.last_name;
    let run = found.as_ref().and_then(|found| found.to_attach(level));
    let code = match payload.to_code_sent_by(sender, run.clone()) {
        Ok(code) => code,
        Err(error) => {
            commands.trigger(too_big_to_share(&error));
            return;
        }
    };
    let link = platform::link_to(&code);
    let is_link = link.is_some();
    let text = link.unwrap_or(code);
    let [mut contents, purpose] = describe_payload(&payload, sender, is_link);
    if let Some(found) = found {
        contents += &format!(" {}", describe_clear(&found.clear, level));
        commands.run_system_cached_with(remember_run, (level.clone(), found.run));
    } else if matches!(payload, SharePayload::Level(_)) && needs_proof(level) {
        contents += " It will show as not cleared. Win the whole level to attach your run.";
    }
    commands.trigger(SharedText {
        noun: if is_link { "link" } else { "code" },
        contents,
        purpose,
        export: match &payload {
            // A level's own file has no room for the run.
            SharePayload::Level(_) if run.is_some() => TransferRequest::Export {
                name: format!("{}.txt", file_stem_for(&level.title)),
                text: format!("{text}\n"),
            },
            SharePayload::Level(level) => export_request(level),
            SharePayload::Challenge(recording) => TransferRequest::Export {
                name: format!("{}-challenge.txt", file_stem_for(&recording.level.title)),
                text: format!("{text}\n"),
            },
        },
        text,
    });
}

pub(super) fn too_big_to_share(error: &CodeError) -> OpenFailed {
    OpenFailed {
        title: "Too big to share",
        cause: format!("Cannot share this: {error}."),
    }
}

/// Returns two sentences: what is being shared, and what a friend can do with it.
fn describe_payload(payload: &SharePayload, sender: &str, is_link: bool) -> [String; 2] {
    let title = printable(&payload.level().title);
    let (contents, purpose) = match payload {
        SharePayload::Challenge(recording) if recording.can_be_raced() => {
            let player = printable(&recording.player_name);
            let result = describe_result(recording);
            let (kind, purpose) = match recording.answers {
                Some(_) => ("An answer", "see who won"),
                None => ("A challenge", "race you"),
            };
            (
                format!("{kind} from {player} in {title}: {result}."),
                purpose,
            )
        }
        SharePayload::Challenge(_) => (format!("A replay of {title}."), "watch the replay"),
        SharePayload::Level(_) if sender.is_empty() => {
            (format!("The level “{title}”."), "play the level")
        }
        SharePayload::Level(_) => {
            let contents = format!("The level “{title}”, sent by {}.", printable(sender));
            (contents, "play the level")
        }
    };
    let how = how_to_open(is_link);
    [contents, format!("Your friend can {how} to {purpose}.")]
}

pub(super) fn how_to_open(is_link: bool) -> &'static str {
    if is_link {
        "open it"
    } else {
        "paste it on any menu in the game"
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
        add_export_row(&mut screen, "Share", level, |row, level| {
            row.sends(Share(SharePayload::Level(level)))
        });
        if level.kind.editor_spec().is_some() {
            // A built-in or pasted level has no file, so only a copy of it can be edited.
            if let Some(path) = &entry.path {
                screen.row("Edit").sends(OpenEditor::File(path.clone()));
            }
            screen
                .row("Edit a copy")
                .sends(OpenEditor::CopyOf(level.clone()));
        }
        add_export_row(&mut screen, "Save as a file", level, |row, level| {
            row.runs_with(export_level, level)
        });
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
    // This menu makes a new challenge, even from a game that was somebody's answer.
    recording.answers = None;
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
                .sends(OfferRace(recording.clone()));
        } else {
            screen.row("Share the replay").sends(share_replay);
        }
        add_export_row(
            &mut screen,
            "Share the level",
            &recording.level,
            |row, level| row.sends(Share(SharePayload::Level(level))),
        );
        screen.row("Back").sends(CloseScreen);
        screen
    });
}
