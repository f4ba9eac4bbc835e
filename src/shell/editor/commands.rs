//! Carries out what the editor's buttons, shortcuts and menus ask for.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    buttons::EDITOR_BUTTONS,
    events::{EditorCommand, TestScope, open_page},
    level_editor::LevelEditor,
    playtest::{start_test, toggle_bot_test},
    saving::SaveLevel,
    selection::EditorClipboard,
    tools::EditorTool,
};
use crate::{
    shell::{
        input::InputState,
        mode::{EditorState, EnterState, Mode, Resume},
    },
    view::{assets::Sound, rendering::board::BoardViewport},
};

const ZOOM_PER_STEP: f32 = 1.25;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(run_command)
        .add_observer(resume_painting.run_if(in_state(Mode::Editor)))
        .add_observer(apply_edit);
}

/// Applies a function to the [`LevelEditor`]. This is how menu rows edit the level.
#[derive(Event)]
pub(crate) struct EditLevel(Arc<dyn Fn(&mut LevelEditor) + Send + Sync>);

impl EditLevel {
    pub(crate) fn new(edit: impl Fn(&mut LevelEditor) + Send + Sync + 'static) -> Self {
        Self(Arc::new(edit))
    }
}

fn apply_edit(request: On<EditLevel>, mut editor: ResMut<LevelEditor>) {
    let EditLevel(edit) = &*request;
    edit(&mut editor);
}

fn resume_painting(_: On<Resume>, mut commands: Commands) {
    commands.enter(EditorState::Painting);
}

fn run_command(
    request: On<EditorCommand>,
    mut commands: Commands,
    mut editor: ResMut<LevelEditor>,
    mut clipboard: ResMut<EditorClipboard>,
    board: Res<BoardViewport>,
    input: Res<InputState>,
) {
    let command = *request;
    // Zooming is the only command that leaves a stroke in progress alone.
    if let EditorCommand::Zoom(steps) = command {
        editor.zoom(&board, ZOOM_PER_STEP.powi(steps), None);
        return;
    }
    // In the middle of a stroke, Undo discards only that stroke.
    if command == EditorCommand::Undo && editor.cancel_stroke() {
        return;
    }
    editor.finish_stroke();
    // A message may refer the player to the menu, so opening a page keeps it.
    if !matches!(command, EditorCommand::Open(_)) {
        editor.message = None;
    }

    let mut sound = Sound::MenuMove;
    match command {
        EditorCommand::SelectTool(tool) => select_tool(&mut editor, tool),
        EditorCommand::NextTool(step) => select_next_tool(&mut editor, step),
        EditorCommand::SelectTile(index) if index >= editor.draft.editor_spec().palette.len() => {
            return;
        }
        EditorCommand::SelectTile(index) => {
            select_tile(&mut editor, index);
            set_selected_goal(&mut editor);
        }
        EditorCommand::SelectTab(index) => select_tab(&mut editor, index),
        EditorCommand::NextTile(step) => select_next_tile(&mut editor, step),
        EditorCommand::Undo => sound = history_sound(editor.undo()),
        EditorCommand::Redo => sound = history_sound(editor.redo()),
        EditorCommand::ToggleMirror if editor.refuse_to_mirror() => sound = Sound::MenuBack,
        EditorCommand::ToggleMirror => {
            editor.is_mirrored = !editor.is_mirrored;
            editor.floating = None;
            show_button_hint(&mut editor, command);
        }
        EditorCommand::Delete => editor.delete_selection(),
        EditorCommand::Copy => editor.copy(&mut clipboard),
        EditorCommand::Cut => editor.cut(&mut clipboard),
        EditorCommand::Paste => {
            editor.paste(&clipboard);
            if !clipboard.is_empty() {
                editor.tool = EditorTool::Select;
            }
        }
        EditorCommand::Reorient(change) => editor.reorient(change),
        EditorCommand::NextMap(step) => {
            let index = wrapping_step(Some(editor.map_index), step, editor.draft.maps.len());
            editor.show_map(index);
        }
        EditorCommand::Zoom(_) => unreachable!("zooming is handled above"),
        EditorCommand::ZoomToFit => editor.camera = None,
        EditorCommand::RunBot => commands.run_system_cached(toggle_bot_test),
        EditorCommand::Test(TestScope::FromCursor) if input.is_using_touch() => {
            editor.tool = EditorTool::TestFromTile;
            editor.message = Some("Touch the tile to start on.".to_owned());
        }
        EditorCommand::Test(scope) => commands.run_system_cached_with(start_test, scope),
        EditorCommand::Save => {
            // Saving plays its own sound if it succeeds.
            commands.trigger(SaveLevel::Ask);
            return;
        }
        EditorCommand::Open(page) => {
            // The pages need an up-to-date result, even for a large level.
            editor.validate();
            open_page(&mut commands, page);
        }
    }
    commands.write_message(sound);
}

fn history_sound(has_changed: bool) -> Sound {
    if has_changed {
        Sound::CaveUndo
    } else {
        Sound::MenuBack
    }
}

fn select_tool(editor: &mut LevelEditor, tool: EditorTool) {
    editor.tool = tool;
    editor.selection = None;
    show_button_hint(editor, EditorCommand::SelectTool(tool));
}

fn select_next_tool(editor: &mut LevelEditor, step: i32) {
    let tools: Vec<EditorTool> = EDITOR_BUTTONS
        .iter()
        .filter_map(|button| match button.command {
            EditorCommand::SelectTool(tool) => Some(tool),
            _ => None,
        })
        .collect();
    let current = tools.iter().position(|&tool| tool == editor.tool);
    select_tool(editor, tools[wrapping_step(current, step, tools.len())]);
}

fn select_tile(editor: &mut LevelEditor, index: usize) {
    let tile = &editor.draft.editor_spec().palette[index];
    editor.symbol = tile.symbol;
    editor.hint = tile.about.to_owned();
    editor.selection = None;
    // A player who chooses a tile wants to paint with it.
    let is_shape_tool = matches!(
        editor.tool,
        EditorTool::Line | EditorTool::Box | EditorTool::Fill
    );
    if !is_shape_tool {
        editor.tool = EditorTool::Brush;
    }
}

/// A goal belongs to the whole map, so its button sets it with no need to paint.
fn set_selected_goal(editor: &mut LevelEditor) {
    let tile = editor.selected_tile();
    if let Some(goal) = tile.goal {
        (goal.set)(editor.painter().map, tile.symbol);
        editor.commit();
    }
}

/// Selects a tab's first tile, or among goals the one that the map has.
fn select_tab(editor: &mut LevelEditor, tab_index: usize) {
    let spec = editor.draft.editor_spec();
    let Some(tab) = spec.tabs().nth(tab_index) else {
        return;
    };
    let first: usize = spec.tabs().take(tab_index).map(<[_]>::len).sum();
    let goal = tab.iter().position(|tile| editor.has_goal(tile));
    select_tile(editor, first + goal.unwrap_or(0));
}

fn select_next_tile(editor: &mut LevelEditor, step: i32) {
    let palette = &editor.draft.editor_spec().palette;
    let current = palette.iter().position(|tile| tile.symbol == editor.symbol);
    select_tile(editor, wrapping_step(current, step, palette.len()));
}

/// Returns the index that is `step` places from `current` in a list of `length`, wrapping around.
fn wrapping_step(current: Option<usize>, step: i32, length: usize) -> usize {
    (current.unwrap_or(0) as i32 + step).rem_euclid(length as i32) as usize
}

/// Shows the description of the button that has this command.
fn show_button_hint(editor: &mut LevelEditor, command: EditorCommand) {
    if let Some(button) = EDITOR_BUTTONS
        .iter()
        .find(|button| button.command == command)
    {
        editor.hint = button.description.to_owned();
    }
}
