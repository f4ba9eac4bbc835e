//! Copies the editor's state into the resources that the view draws: map, toolbar and status lines.

use bevy::prelude::*;

use super::{
    buttons::{EDITOR_BUTTONS, EditorButton, ToolbarKind},
    drafts::EditorStorage,
    events::{EditorCommand, EditorPage},
    level_editor::LevelEditor,
    tools::EditorTool,
};
use crate::{
    grid::{editor::palette::PaletteTile, level::text::printable},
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
    let buttons_of = |toolbar: ToolbarKind| -> Vec<ToolbarButton> {
        let buttons = EDITOR_BUTTONS.iter().enumerate();
        buttons
            .filter(|(_, button)| button.toolbar == toolbar)
            .map(|(number, button)| toolbar_button(&editor, number, button))
            .collect()
    };
    let selection_buttons = buttons_of(ToolbarKind::Selection);
    let tab_lengths = editor.draft.editor_spec().tabs().map(<[_]>::len);
    toolbar.set_if_neq(EditorToolbar {
        title: toolbar_title(&editor, &storage),
        actions: buttons_of(ToolbarKind::Actions),
        tools: buttons_of(ToolbarKind::Tools),
        tabs: tab_buttons(&editor),
        palette_capacity: tab_lengths.fold(selection_buttons.len(), usize::max),
        palette: match editor.tool {
            EditorTool::Select => selection_buttons,
            _ => palette_buttons(&editor),
        },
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
    let (first, tiles) = editor.open_tab();
    let numbers = EDITOR_BUTTONS.len() + first..;
    let to_button = |(tile, number): (&PaletteTile, _)| ToolbarButton {
        number,
        label: tile.name,
        icon: palette_icon(editor, tile),
        is_selected: tile.symbol == editor.symbol,
        is_optional: false,
    };
    tiles.iter().zip(numbers).map(to_button).collect()
}

fn tab_buttons(editor: &LevelEditor) -> Vec<ToolbarButton> {
    let spec = editor.draft.editor_spec();
    if spec.tabs().count() == 1 {
        return Vec::new();
    }
    let numbers = EDITOR_BUTTONS.len() + spec.palette.len()..;
    let to_button = |(tiles, number): (&[PaletteTile], _)| ToolbarButton {
        number,
        label: tiles[0].tab,
        // The tab of the goals shows the one that the map has.
        icon: palette_icon(
            editor,
            tiles
                .iter()
                .find(|it| editor.has_goal(it))
                .unwrap_or(&tiles[0]),
        ),
        is_selected: tiles[0].tab == editor.selected_tile().tab
            && editor.tool != EditorTool::Select,
        is_optional: false,
    };
    spec.tabs().zip(numbers).map(to_button).collect()
}

fn palette_icon(editor: &LevelEditor, tile: &PaletteTile) -> Icon {
    let skin = skin_of(editor.draft.kind).editor.as_ref();
    let skin = skin.expect("a game with an editor has a skin for it");
    (skin.palette_icon)(tile.symbol)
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
