//! The editor's buttons, and what they and the keys ask for.

use bevy::prelude::{KeyCode::*, *};

use super::{EditorPage, LevelEditor, SaveLevel, consult, playtest, strokes::EditorTool};
use crate::view::{
    assets::Sound,
    rendering::{board::BoardViewport, canvas::SpriteId, editor_view::tools},
};

const ZOOM_STEP: f32 = 1.25;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(obey);
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub(crate) enum EditorCommand {
    SelectTool(EditorTool),
    /// The tile at this place in the palette.
    SelectTile(usize),
    /// So many tools, or tiles, further on.
    NextTool(i32),
    NextTile(i32),
    Undo,
    Redo,
    ToggleMirror,
    Delete,
    Zoom(i32),
    ZoomToFit,
    RunBot,
    Test,
    Save,
    Open(EditorPage),
}

pub(crate) struct EditorButton {
    pub label: &'static str,
    /// By its position, as every key is.
    pub key: KeyCode,
    pub(super) order: EditorCommand,
    pub picture: SpriteId,
    pub description: &'static str,
}

const fn button(
    label: &'static str,
    key: KeyCode,
    order: EditorCommand,
    picture: SpriteId,
    about: &'static str,
) -> EditorButton {
    EditorButton {
        label,
        key,
        order,
        picture,
        description: about,
    }
}

/// The actions, and then the tools.
pub(crate) const EDITOR_BUTTONS: &[EditorButton] = &[
    button(
        "Menu",
        Escape,
        EditorCommand::Open(EditorPage::Menu),
        tools::MENU,
        "Resize the map, get help or exit.",
    ),
    button(
        "Details",
        KeyC,
        EditorCommand::Open(EditorPage::Details),
        tools::DETAILS,
        "Edit the name, rules and medals.",
    ),
    button(
        "Undo",
        KeyZ,
        EditorCommand::Undo,
        tools::UNDO,
        "Undo the last change.",
    ),
    button(
        "Redo",
        KeyY,
        EditorCommand::Redo,
        tools::REDO,
        "Redo the last undone change.",
    ),
    button(
        "Zoom -",
        Minus,
        EditorCommand::Zoom(-1),
        tools::ZOOM_OUT,
        "Zoom out.",
    ),
    button(
        "Zoom +",
        Equal,
        EditorCommand::Zoom(1),
        tools::ZOOM_IN,
        "Zoom in.",
    ),
    button(
        "Mirror",
        KeyX,
        EditorCommand::ToggleMirror,
        tools::MIRROR,
        "Paint both halves of the map at once.",
    ),
    button(
        "Solve",
        KeyG,
        EditorCommand::RunBot,
        tools::ROBOT,
        "Let a bot try to win the level.",
    ),
    button(
        "Save",
        KeyK,
        EditorCommand::Save,
        tools::SAVE,
        "Save the level to My levels.",
    ),
    button(
        "Share",
        KeyU,
        EditorCommand::Open(EditorPage::Share),
        tools::SHARE,
        "Share the level as a code.",
    ),
    button(
        "Test",
        KeyT,
        EditorCommand::Test,
        tools::TEST,
        "Play the level, then return here.",
    ),
    button(
        "Brush",
        KeyB,
        EditorCommand::SelectTool(EditorTool::Brush),
        tools::BRUSH,
        "Drag to paint.",
    ),
    button(
        "Erase",
        KeyE,
        EditorCommand::SelectTool(EditorTool::Erase),
        tools::ERASE,
        "Drag to erase.",
    ),
    button(
        "Line",
        KeyL,
        EditorCommand::SelectTool(EditorTool::Line),
        tools::LINE,
        "Drag a line, or press at each end.",
    ),
    button(
        "Box",
        KeyR,
        EditorCommand::SelectTool(EditorTool::Box),
        tools::BOX,
        "Drag a rectangle, or press at two corners.",
    ),
    button(
        "Fill",
        KeyF,
        EditorCommand::SelectTool(EditorTool::Fill),
        tools::FILL,
        "Fill an area of matching tiles.",
    ),
    button(
        "Pick",
        KeyI,
        EditorCommand::SelectTool(EditorTool::Pick),
        tools::PICK,
        "Pick a tile from the map to paint with.",
    ),
    button(
        "Move",
        KeyV,
        EditorCommand::SelectTool(EditorTool::Select),
        tools::SELECT,
        "Drag to select, then drag the selection to move it.",
    ),
    button(
        "Pan",
        KeyH,
        EditorCommand::SelectTool(EditorTool::Pan),
        tools::PAN,
        "Drag to scroll. Two fingers also pan and zoom.",
    ),
];

/// What the button of that number does. The palette's come after [`BUTTONS`].
pub(super) fn order_of(number: usize) -> EditorCommand {
    EDITOR_BUTTONS.get(number).map_or_else(
        || EditorCommand::SelectTile(number - EDITOR_BUTTONS.len()),
        |button| button.order,
    )
}

fn obey(
    order: On<EditorCommand>,
    mut commands: Commands,
    mut bench: ResMut<LevelEditor>,
    board: Res<BoardViewport>,
) {
    if let EditorCommand::Zoom(steps) = *order {
        return bench.zoom(&board, ZOOM_STEP.powi(steps), None);
    }
    // Undoing a stroke that is under way is only to drop it.
    if *order == EditorCommand::Undo && bench.abandon() {
        return;
    }
    bench.finish();
    bench
        .news
        .take_if(|_| !matches!(*order, EditorCommand::Open(_)));
    let (palette, mut sound) = (bench.draft.editor_spec().palette, Sound::MenuMove);
    match *order {
        EditorCommand::SelectTool(tool) => (bench.tool, bench.selection) = (tool, None),
        EditorCommand::SelectTile(index) => {
            let Some(paint) = palette.get(index) else {
                return;
            };
            (bench.paint, bench.hint, bench.selection) =
                (paint.symbol, paint.about.to_owned(), None);
            if !matches!(
                bench.tool,
                EditorTool::Line | EditorTool::Box | EditorTool::Fill
            ) {
                bench.tool = EditorTool::Brush;
            }
        }
        EditorCommand::NextTool(step) => {
            let tools = Vec::from_iter(
                EDITOR_BUTTONS
                    .iter()
                    .map(|button| button.order)
                    .filter(|order| matches!(order, EditorCommand::SelectTool(_))),
            );
            let now = tools
                .iter()
                .position(|&order| order == EditorCommand::SelectTool(bench.tool))
                .unwrap_or(0);
            return commands
                .trigger(tools[(now as i32 + step).rem_euclid(tools.len() as i32) as usize]);
        }
        EditorCommand::NextTile(step) => {
            let now = palette
                .iter()
                .position(|paint| paint.symbol == bench.paint)
                .unwrap_or(0);
            return commands.trigger(EditorCommand::SelectTile(
                (now as i32 + step).rem_euclid(palette.len() as i32) as usize,
            ));
        }
        EditorCommand::Undo | EditorCommand::Redo => {
            sound = if bench.step(*order == EditorCommand::Undo) {
                Sound::CaveUndo
            } else {
                Sound::MenuBack
            }
        }
        EditorCommand::ToggleMirror => bench.is_mirrored ^= true,
        EditorCommand::Delete => bench.clear(),
        EditorCommand::ZoomToFit | EditorCommand::Zoom(_) => bench.lens = None,
        EditorCommand::RunBot => commands.run_system_cached(playtest::try_out),
        EditorCommand::Test => commands.run_system_cached(playtest::test),
        EditorCommand::Save => return commands.trigger(SaveLevel::Ask),
        EditorCommand::Open(page) => {
            bench.check();
            consult(&mut commands, page);
        }
    }
    if let Some(button) = EDITOR_BUTTONS.iter().find(|button| {
        button.order == *order
            && matches!(
                *order,
                EditorCommand::SelectTool(_) | EditorCommand::ToggleMirror
            )
    }) {
        bench.hint = button.description.to_owned();
    }
    commands.write_message(sound);
}
