//! Leaving the editor and quitting the program. Both ask first if a draft could not be written.

use std::path::PathBuf;

use bevy::{prelude::*, window::WindowCloseRequested};

use super::{exporting::export_draft, packs::EditPack};
use crate::{
    shell::{
        editor::{EditorCommand, EditorPage, EditorStorage, OpenEditor},
        menus::framework::{
            context::MenuContext,
            screen::{CloseScreen, Screen},
            stack::MenuStack,
        },
        mode::{EnterState, GoToMainMenu, Mode, Quit},
        storage::{Store, draft_store::DraftStore},
    },
    view::ui::PageLayout,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(quit_or_ask).add_systems(
        PreUpdate,
        request_quit.run_if(on_message::<WindowCloseRequested>),
    );
}

pub(super) fn leave_or_ask(
    mut commands: Commands,
    mut menus: ResMut<MenuStack>,
    storage: Res<EditorStorage>,
    drafts: Res<DraftStore>,
    store: Res<Store>,
) {
    drafts.flush(&store);
    if !storage.is_unwritten() {
        commands.trigger(GoToMainMenu);
        return;
    }
    menus.push(|_: &MenuContext, _| {
        let mut screen = not_saved_screen();
        screen.row("Leave anyway").sends(GoToMainMenu);
        screen
    });
}

/// Leaves the editor for the screen that edits the pack in `folder`.
pub(super) fn leave_for_pack(
    In(folder): In<PathBuf>,
    mut commands: Commands,
    storage: Res<EditorStorage>,
    drafts: Res<DraftStore>,
    store: Res<Store>,
) {
    drafts.flush(&store);
    if storage.is_unwritten() {
        commands.run_system_cached(leave_or_ask);
    } else {
        commands.trigger(GoToMainMenu);
        commands.trigger(EditPack(folder));
    }
}

fn request_quit(mut commands: Commands) {
    commands.trigger(Quit);
}

/// Exits, unless a draft would be lost. Then it shows that draft in the editor, and asks.
fn quit_or_ask(
    _: On<Quit>,
    mut commands: Commands,
    storage: Option<Res<EditorStorage>>,
    mode: Res<State<Mode>>,
    drafts: Res<DraftStore>,
    store: Res<Store>,
) {
    drafts.flush(&store);
    let Some(unwritten) = drafts.unwritten().next() else {
        commands.run_system_cached(exit);
        return;
    };
    if !storage.is_some_and(|storage| storage.is_unwritten()) {
        commands.trigger(OpenEditor::Draft(unwritten));
    } else if *mode != Mode::Editor {
        commands.enter(Mode::Editor);
    }
    commands.trigger(EditorCommand::Open(EditorPage::ConfirmQuit));
}

pub(super) fn confirm_quit_screen(_: &MenuContext, _cursor: usize) -> Screen {
    let mut screen = not_saved_screen();
    screen.row("Quit anyway").runs(exit);
    screen
}

fn exit(mut exit: MessageWriter<AppExit>) {
    exit.write(AppExit::Success);
}

/// Builds the part that both questions share. The caller adds the row that goes ahead.
fn not_saved_screen() -> Screen {
    let mut screen = Screen::new(PageLayout::Wide, "Not saved");
    screen.text("This draft could not be stored. Your changes will be lost when the game closes.");
    screen.row("Keep editing").sends(CloseScreen);
    screen.row("Save as a file").runs(export_draft);
    screen
}
