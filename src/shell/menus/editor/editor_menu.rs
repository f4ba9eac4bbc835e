//! The editor's menu and help screen, and the questions that it asks when saving.

use std::path::PathBuf;

use bevy::prelude::*;

use super::{
    details::{add_current_map_row, details_screen, size_and_shape_screen},
    exporting::{export_draft, share_draft},
    leaving::{confirm_quit_screen, leave_for_pack, leave_or_ask},
    tiles::{selection_screen, tiles_screen},
};
use crate::{
    grid::editor::properties::Property,
    shell::{
        editor::{
            EDITOR_BUTTONS, EditLevel, EditorCommand, EditorPage, EditorStorage, LevelEditor,
            SaveLevel, TestScope,
        },
        input::InputEvent,
        menus::framework::{
            context::MenuContext,
            screen::{BuildScreen, Screen},
            stack::MenuStack,
            text_entry::RequestText,
        },
        mode::Resume,
        play::WatchReplay,
        storage::Store,
    },
    view::{
        assets::Icon,
        ui::{NoteStyle, PageLayout},
    },
};

const DRAFT_CAPTION: &str = "Your changes are kept as a draft if you leave without saving.";
const TOUCH_HELP: &str =
    "Pick a tile and a tool, then drag on the map. Use two fingers to pan and zoom.";
const GAMEPAD_HELP: &str = "Hold (A) to paint or (X) to erase. LB and RB pick the tile. LT and RT \
    pick the tool. Click the left stick to undo, or the right stick to redo. Press (Y) to test.";
const MOUSE_HELP: &str =
    "Drag to paint, right-drag to erase and middle-drag to pan. Scroll to zoom.";

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open_editor_page);
}

fn open_editor_page(
    page: On<EditorPage>,
    mut commands: Commands,
    mut menus: ResMut<MenuStack>,
    editor: Res<LevelEditor>,
    storage: Res<EditorStorage>,
    store: Res<Store>,
) {
    match *page {
        EditorPage::Menu => {
            let pack_folder = storage.pack_folder(&store);
            menus.push(move |context: &MenuContext, _| {
                editor_menu_screen(context, pack_folder.clone())
            });
        }
        EditorPage::Details => menus.push(details_screen),
        EditorPage::Share => commands.run_system_cached(share_draft),
        EditorPage::Name => commands.trigger(name_and_save_request(&editor)),
        EditorPage::ConfirmOverwrite(warning) => menus.push(confirm_overwrite_screen(warning)),
        EditorPage::ConfirmQuit => menus.push(confirm_quit_screen),
    }
}

fn editor_menu_screen(context: &MenuContext, pack_folder: Option<PathBuf>) -> Screen {
    let mut screen = Screen::new(PageLayout::Side, "Editor menu");
    let Some(editor) = &context.editor else {
        return screen;
    };
    screen
        .preview_title(&editor.draft().title())
        .caption(editor.save_warning().unwrap_or(DRAFT_CAPTION));
    screen.row("Keep editing").sends(Resume);
    let has_several_maps = editor.draft().maps.len() > 1;
    if has_several_maps {
        add_current_map_row(&mut screen, editor);
    }
    if let Some(recording) = editor.last_bot_run() {
        screen
            .row(format!("Watch {}", recording.player_name.to_lowercase()))
            .sends(WatchReplay(recording.clone()));
    }
    screen.row("Details").opens(details_screen);
    screen.row("Size and shape").opens(size_and_shape_screen);
    screen.row("Tiles").opens(tiles_screen);
    screen.row("Copy and turn").opens(selection_screen);
    let from_cursor = match context.input.is_using_touch() {
        true => "Test from a tile",
        false => "Test from the cursor",
    };
    screen
        .row(from_cursor)
        .sends(Resume)
        .sends(EditorCommand::Test(TestScope::FromCursor));
    if has_several_maps {
        screen
            .row("Test the whole level")
            .sends(Resume)
            .sends(EditorCommand::Test(TestScope::WholeLevel));
    }
    let has_solver = editor.draft().editor_spec().solve.is_some();
    screen
        .row(if has_solver {
            "Solve"
        } else {
            "Run the autopilot"
        })
        .sends(Resume)
        .sends(EditorCommand::RunBot);
    screen.row("Save").sends(SaveLevel::Ask);
    screen.row("Share").runs(share_draft);
    screen.row("Save as a file").runs(export_draft);
    screen.button("Help").opens(help_screen);
    if let Some(folder) = pack_folder {
        screen.button("Edit pack").runs_with(leave_for_pack, folder);
    }
    screen.button("Main menu").runs(leave_or_ask);
    // A phone's Back button opens this menu, so closing it would never lead out of the editor.
    screen.on_input(|commands, event| {
        let is_system_back = matches!(event, InputEvent::SystemBack);
        if is_system_back {
            commands.run_system_cached(leave_or_ask);
        }
        is_system_back
    });
    screen
}

/// Returns the request that asks for a new level's name, and then saves the level under it.
fn name_and_save_request(editor: &LevelEditor) -> RequestText {
    let default_title = editor.draft().title();
    RequestText::new(
        "Name your level",
        Property::NAME.about,
        &editor.draft().title(),
        Property::MAX_NAME_LENGTH,
        move |commands, typed| {
            let name = if typed.is_empty() {
                &default_title
            } else {
                typed
            };
            // `Debug` quotes and escapes a string in a way that RON accepts.
            let ron = format!("{name:?}");
            commands.trigger(EditLevel::new(move |editor| {
                editor.set_property(&Property::NAME, false, &ron)
            }));
            commands.trigger(SaveLevel::AsNew);
        },
    )
}

/// Builds the question before a lossy save. `warning` completes a sentence about the file.
fn confirm_overwrite_screen(warning: &'static str) -> impl BuildScreen {
    move |_: &MenuContext, _| {
        let mut screen = Screen::new(PageLayout::Wide, "Overwrite the file?");
        screen.text(format!("This level's file {warning}."));
        screen.row("Save as a new level").sends(SaveLevel::AsNew);
        screen.row("Overwrite").sends(SaveLevel::Overwrite);
        screen.with_back_button()
    }
}

/// Builds the editor's help for the device that the player is using.
fn help_screen(context: &MenuContext, _cursor: usize) -> Screen {
    let input = &context.input;
    let key_label = |us_key| input.shortcut_label(&context.settings.bindings, us_key);
    let mut screen = Screen::new(PageLayout::Wide, "Editor help");
    if input.is_using_touch() {
        screen.text(TOUCH_HELP);
    } else if input.is_using_gamepad() {
        screen.text(GAMEPAD_HELP);
    } else {
        screen.text(MOUSE_HELP).text(format!(
            "Or move with the arrow keys and hold Space to paint. 1 to 9, {} and {} pick the tile, \
             and Tab shows more tiles. {} tests from the cursor. Page Up and Page Down change the \
             map. 0 resets the view.",
            key_label(KeyCode::BracketLeft),
            key_label(KeyCode::BracketRight),
            key_label(KeyCode::KeyQ),
        ));
    }
    for button in EDITOR_BUTTONS {
        let shortcut = if input.is_using_touch() {
            String::new()
        } else {
            format!(
                " ({})",
                button.shortcut_label(input, &context.settings.bindings)
            )
        };
        let text = format!("{}{shortcut}: {}", button.label, button.description);
        screen.note_with_icon(Icon::new(button.picture), NoteStyle::Plain, text);
    }
    screen.with_back_button()
}
