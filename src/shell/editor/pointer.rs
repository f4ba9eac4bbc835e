//! Controls the editor with the mouse and touch: painting, panning and zooming.

use bevy::{picking::pointer::PointerId, prelude::*};

use super::{
    camera::clamp_tile_size, events::EditorInput, level_editor::LevelEditor, tools::EditorTool,
};
use crate::{
    shell::{
        input::{InputEvent, PointerPhase, RawPointerEvent},
        mode::EditorState,
    },
    view::rendering::{board::BoardViewport, editor_view::EditorCamera},
};

const ZOOM_PER_WHEEL_NOTCH: f32 = 1.15;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<EditorPointers>()
        .add_observer(handle_pointer_input)
        .add_systems(OnExit(EditorState::Painting), reset_pointers);
}

/// The mouse and the fingers that are acting on the map. Positions are in window pixels.
#[derive(Resource, Default)]
struct EditorPointers {
    /// The pointers that were pressed on the board and are still down, with their positions.
    pressed: Vec<(PointerId, Vec2)>,
    /// The start of the pan or pinch in progress. Without one, a pressed pointer is painting.
    view_drag: Option<ViewDragStart>,
    /// The mouse's position, which the wheel zooms towards.
    mouse: Option<Vec2>,
}

/// The camera and the pointers at the start of a pan or pinch.
struct ViewDragStart {
    camera: EditorCamera,
    /// The point of the map that stays midway between the pointers.
    anchor: Vec2,
    midpoint: Vec2,
    distance: f32,
}

impl EditorPointers {
    /// Returns the midpoint of the pressed pointers, and the distance between them.
    fn midpoint_and_distance(&self) -> Option<(Vec2, f32)> {
        let &(_, first) = self.pressed.first()?;
        let &(_, last) = self.pressed.last()?;
        // A lone pointer has a constant distance of 1, so it pans without zooming.
        Some((first.midpoint(last), first.distance(last).max(1.0)))
    }

    /// Starts a pan or pinch from the pointers' current positions, or ends it if none is down.
    fn restart_view_drag(&mut self, board: &BoardViewport) {
        self.view_drag = self
            .midpoint_and_distance()
            .map(|(midpoint, distance)| ViewDragStart {
                camera: board.editor_camera(),
                anchor: board.window_to_map(midpoint),
                midpoint,
                distance,
            });
    }

    /// Returns the camera that the pan or pinch in progress has moved to.
    fn dragged_camera(&self) -> Option<EditorCamera> {
        let start = self.view_drag.as_ref()?;
        let (midpoint, distance) = self.midpoint_and_distance()?;
        let tile_size = clamp_tile_size(start.camera.tile_size * distance / start.distance);
        // Both offsets are in pixels with y pointing up, whereas the window's y axis points down.
        let anchor_offset = (start.anchor - start.camera.centre) * start.camera.tile_size;
        let movement = (midpoint - start.midpoint) * Vec2::new(1.0, -1.0);
        Some(EditorCamera {
            centre: start.anchor - (anchor_offset + movement) / tile_size,
            tile_size,
        })
    }
}

fn reset_pointers(mut pointers: ResMut<EditorPointers>) {
    *pointers = default();
}

fn handle_pointer_input(
    event: On<EditorInput>,
    mut pointers: ResMut<EditorPointers>,
    mut editor: ResMut<LevelEditor>,
    board: Res<BoardViewport>,
) {
    if !board.is_shown() {
        return;
    }
    match event.0 {
        InputEvent::RawPointer(event) => track_pointer(event, &mut pointers, &mut editor, &board),
        InputEvent::Scrolled(notches) => {
            let anchor = pointers
                .mouse
                .and_then(|position| board.map_point_under_cursor(position));
            editor.zoom(&board, ZOOM_PER_WHEEL_NOTCH.powi(-notches), anchor);
        }
        InputEvent::Interrupted => *pointers = default(),
        _ => {}
    }
}

/// Turns one pointer's press, move or release into painting or a change of view.
fn track_pointer(
    event: RawPointerEvent,
    pointers: &mut EditorPointers,
    editor: &mut LevelEditor,
    board: &BoardViewport,
) {
    let tile = board.window_to_map(event.position).floor().as_ivec2();
    let is_on_board = board.map_point_under_cursor(event.position).is_some();
    let is_over_map = is_on_board && editor.current_map().cells.contains(tile);
    let pressed_index = pointers
        .pressed
        .iter()
        .position(|&(id, _)| id == event.pointer);
    pointers.mouse = event.pointer.is_mouse().then_some(event.position);
    // The automatic view of a large map follows the cursor, and would run away from a pointer.
    if board.is_scrolling {
        editor.camera.get_or_insert(board.editor_camera());
    }

    match (event.phase, pressed_index) {
        (PointerPhase::Down(button), None) if is_on_board => {
            pointers.pressed.push((event.pointer, event.position));
            handle_press(button, tile, pointers, editor, board);
        }
        (PointerPhase::Moved, Some(index)) => {
            pointers.pressed[index] = (event.pointer, event.position);
            match pointers.dragged_camera() {
                Some(camera) => editor.set_camera(camera),
                None => editor.drag_to(tile),
            }
        }
        // A hovering mouse moves the cursor, unless a key or a button is painting.
        (PointerPhase::Moved, None)
            if is_over_map && !editor.is_pressing && tile != editor.cursor =>
        {
            editor.drag_to(tile);
        }
        (PointerPhase::Up | PointerPhase::Cancelled, Some(index)) => {
            pointers.pressed.remove(index);
            if pointers.view_drag.is_some() {
                // Any remaining finger carries on from here, so that the view does not jump.
                pointers.restart_view_drag(board);
                return;
            }
            if matches!(event.phase, PointerPhase::Cancelled) {
                editor.cancel_stroke();
            }
            editor.end_stroke();
        }
        _ => {}
    }
}

/// Starts a stroke, a pan or a pinch for a pointer that has just been pressed on the board.
fn handle_press(
    button: PointerButton,
    tile: IVec2,
    pointers: &mut EditorPointers,
    editor: &mut LevelEditor,
    board: &BoardViewport,
) {
    let is_pinch = pointers.pressed.len() > 1;
    // A press beside the map pans, unless it is the end point of a waiting shape.
    let is_beside_map = !editor.current_map().cells.contains(tile) && editor.stroke.is_none();
    let is_pan = button == PointerButton::Middle || editor.tool == EditorTool::Pan || is_beside_map;
    if is_pinch || is_pan {
        // The first finger of a pinch has started a stroke that the player did not intend.
        if editor.is_pressing {
            editor.cancel_stroke();
            editor.end_stroke();
        }
        pointers.restart_view_drag(board);
    } else if button == PointerButton::Secondary {
        editor.begin_stroke(EditorTool::Erase, tile);
    } else {
        editor.begin_stroke(editor.tool, tile);
    }
}
