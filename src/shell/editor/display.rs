//! Copies the editor's state into the resources that the view draws: map, toolbar and status lines.

use bevy::prelude::*;

use super::{
    buttons::{EDITOR_BUTTONS, EditorButton},
    drafts::EditorStorage,
    events::{EditorCommand, EditorPage},
    level_editor::LevelEditor,
};
use crate::{
    grid::level::text::printable,
    shell::{
        input::InputState,
        mode::{EditorState, FrameSystems, Mode},
    },
    view::{
        assets::Icon,
        rendering::editor_view::EditorView,
        skins::skin_of,
        theme::{GOLD, MUTED, WARNING},
        ui::{EditorStatusLines, EditorToolbar, TextLine, ToolbarButton},
    },
};

/// A gamepad cannot hover over buttons to see their hints, so it gets this line instead.
const GAMEPAD_HINT: &str = "(A) paint · (X) erase · LB RB tile · LT RT tool · (Y) test · (B) menu";

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            update_editor_view.run_if(in_state(Mode::Editor)),
            (update_toolbar, update_status_lines).run_if(in_state(EditorState::Painting)),
        )
            .in_set(FrameSystems::Hud),
    )
    .add_systems(OnExit(EditorState::Painting), clear_toolbar)
    .add_systems(OnExit(Mode::Editor), remove_editor_view);
}

fn update_editor_view(
    mut commands: Commands,
    editor: Res<LevelEditor>,
    input: Res<InputState>,
    state: Res<State<EditorState>>,
) {
    // A finger has no position between strokes, so a cursor would only be in the way.
    let has_cursor = !input.is_using_touch() || editor.stroke.is_some();
    commands.insert_resource(EditorView {
        draft: editor.draft.clone(),
        map_index: editor.map_index,
        camera: editor.camera,
        cursor: editor.cursor,
        shows_cursor: has_cursor && *state == EditorState::Painting,
        selection: editor.selection,
        problem_tiles: editor.validation.problem_tiles(editor.map_index),
        is_mirrored: editor.is_mirrored,
    });
}

fn remove_editor_view(mut commands: Commands) {
    commands.remove_resource::<EditorView>();
}

fn update_toolbar(
    editor: Res<LevelEditor>,
    storage: Res<EditorStorage>,
    mut toolbar: ResMut<EditorToolbar>,
) {
    let mut tools = Vec::new();
    let mut actions = Vec::new();
    for (number, button) in EDITOR_BUTTONS.iter().enumerate() {
        let row = match button.command {
            EditorCommand::SelectTool(_) => &mut tools,
            _ => &mut actions,
        };
        row.push(toolbar_button(&editor, number, button));
    }
    toolbar.set_if_neq(EditorToolbar {
        title: toolbar_title(&editor, &storage),
        actions,
        tools,
        palette: palette_buttons(&editor),
    });
}

fn clear_toolbar(mut toolbar: ResMut<EditorToolbar>) {
    *toolbar = default();
}

/// Returns a title such as "My level, maze 2 *", in which the star marks unsaved changes.
fn toolbar_title(editor: &LevelEditor, storage: &EditorStorage) -> String {
    let mut title = printable(&editor.draft.title());
    if editor.draft.maps.len() > 1 {
        let map_noun = editor.draft.editor_spec().map_noun;
        title += &format!(", {map_noun} {}", editor.map_index + 1);
    }
    if storage.has_unsaved_changes(editor) {
        title += " *";
    }
    title
}

fn toolbar_button(editor: &LevelEditor, number: usize, button: &EditorButton) -> ToolbarButton {
    let is_selected = match button.command {
        EditorCommand::SelectTool(tool) => tool == editor.tool,
        EditorCommand::ToggleMirror => editor.is_mirrored,
        EditorCommand::RunBot => editor.bot_test.is_some(),
        _ => false,
    };
    // A small screen can leave these out, because pinching zooms and the menu has Share.
    let is_optional = matches!(
        button.command,
        EditorCommand::Zoom(_) | EditorCommand::Open(EditorPage::Share)
    );
    ToolbarButton {
        number,
        label: button.label,
        icon: Icon::new(button.picture),
        is_selected,
        is_optional,
    }
}

fn palette_buttons(editor: &LevelEditor) -> Vec<ToolbarButton> {
    let Some(skin) = &skin_of(editor.draft.kind).editor else {
        return Vec::new();
    };
    let palette = editor.draft.editor_spec().palette;
    palette
        .iter()
        .enumerate()
        .map(|(index, tile)| ToolbarButton {
            number: EDITOR_BUTTONS.len() + index,
            label: tile.name,
            icon: (skin.palette_icon)(tile.symbol),
            is_selected: tile.symbol == editor.symbol,
            is_optional: false,
        })
        .collect()
}

/// Shows the draft's first problem, and under it the most pressing message or hint.
fn update_status_lines(
    editor: Res<LevelEditor>,
    input: Res<InputState>,
    mut status: ResMut<EditorStatusLines>,
) {
    let second_line = if editor.awaits_second_press() {
        TextLine::new("Now choose the end point.", GOLD)
    } else if let Some(warning) = editor.save_warning {
        TextLine::new(warning, WARNING)
    } else if let Some(message) = &editor.message {
        TextLine::new(message, GOLD)
    } else if editor.validation.has_broken_solution {
        TextLine::new("Use Solve, or win a test, to store a new solution.", MUTED)
    } else if input.is_using_gamepad() {
        TextLine::new(GAMEPAD_HINT, MUTED)
    } else {
        TextLine::new(&editor.hint, MUTED)
    };
    status.set_if_neq(EditorStatusLines(vec![editor.status_line(), second_line]));
}
