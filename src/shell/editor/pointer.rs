//! Painting, panning and zooming with the mouse and with fingers.

use bevy::{picking::pointer::PointerId, prelude::*};

use super::{EditorInput, LevelEditor, strokes::EditorTool};
use crate::{
    shell::{
        input::{InputEvent, PointerPhase, RawPointerEvent},
        mode::EditorState,
    },
    view::rendering::{board::BoardViewport, editor_view::EditorCamera},
};

const ZOOM_A_NOTCH: f32 = 1.15;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Hands>()
        .add_observer(hear)
        .add_systems(OnExit(EditorState::Painting), |mut hands: ResMut<Hands>| {
            *hands = default()
        });
}

#[derive(Resource, Default)]
struct Hands {
    /// Those that came down on the board, and where they are now.
    down: Vec<(PointerId, Vec2)>,
    grip: Option<Grip>,
    mouse: Option<Vec2>,
}

/// How things stood when the map was taken hold of.
struct Grip {
    lens: EditorCamera,
    /// The point of the map that stays between the pointers.
    held: Vec2,
    middle: Vec2,
    spread: f32,
}

impl Hands {
    /// The middle of the pointers, and how far apart they are.
    fn span(&self) -> Option<(Vec2, f32)> {
        let (first, last) = (self.down.first()?.1, self.down.last()?.1);
        Some((first.midpoint(last), first.distance(last).max(1.0)))
    }

    fn take_hold(&mut self, board: &BoardViewport) {
        self.grip = self.span().map(|(middle, spread)| Grip {
            lens: board.editor_camera(),
            held: board.window_to_map(middle),
            middle,
            spread,
        });
    }

    fn pulled_lens(&self) -> Option<EditorCamera> {
        let (grip, (middle, spread)) = self.grip.as_ref().zip(self.span())?;
        let tile = (grip.lens.tile_size * spread / grip.spread).clamp(
            EditorCamera::TILE_SIZE_RANGE.0,
            EditorCamera::TILE_SIZE_RANGE.1,
        );
        let from_centre = (grip.held - grip.lens.centre) * grip.lens.tile_size
            + (middle - grip.middle) * Vec2::new(1.0, -1.0);
        Some(EditorCamera {
            centre: grip.held - from_centre / tile,
            tile_size: tile,
        })
    }
}

impl LevelEditor {
    /// Keeps a point of the map where it is on the screen, or else the middle of the view.
    pub(super) fn zoom(&mut self, board: &BoardViewport, factor: f32, about: Option<Vec2>) {
        let old = self.lens.unwrap_or(board.editor_camera());
        let (tile, about) = (
            (old.tile_size * factor).clamp(
                EditorCamera::TILE_SIZE_RANGE.0,
                EditorCamera::TILE_SIZE_RANGE.1,
            ),
            about.unwrap_or(old.centre),
        );
        self.look_through(EditorCamera {
            centre: about + (old.centre - about) * old.tile_size / tile,
            tile_size: tile,
        });
    }

    /// The map never leaves the view altogether.
    fn look_through(&mut self, lens: EditorCamera) {
        self.lens = Some(EditorCamera {
            centre: lens
                .centre
                .clamp(Vec2::ZERO, self.current_map().size().as_vec2()),
            ..lens
        });
    }
}

fn hear(
    input: On<EditorInput>,
    mut hands: ResMut<Hands>,
    mut bench: ResMut<LevelEditor>,
    board: Res<BoardViewport>,
) {
    match input.0 {
        _ if !board.is_shown() => {}
        InputEvent::RawPointer(trace) => follow(trace, &mut hands, &mut bench, &board),
        InputEvent::Scrolled(notches) => {
            bench.zoom(
                &board,
                ZOOM_A_NOTCH.powi(-notches),
                hands.mouse.and_then(|at| board.map_point_under_cursor(at)),
            );
        }
        InputEvent::Interrupted => *hands = default(),
        _ => {}
    }
}

fn follow(
    RawPointerEvent {
        pointer,
        position: at,
        phase: contact,
    }: RawPointerEvent,
    hands: &mut Hands,
    bench: &mut LevelEditor,
    board: &BoardViewport,
) {
    let (tile, is_on_board) = (
        board.window_to_map(at).floor().as_ivec2(),
        board.map_point_under_cursor(at).is_some(),
    );
    let (known, is_on_map) = (
        hands.down.iter().position(|&(id, _)| id == pointer),
        bench.current_map().cells.contains(tile),
    );
    hands.mouse = pointer.is_mouse().then_some(at);
    // Left to itself, the view of a large map follows the cursor, and so would run away from a pointer.
    if board.is_scrolling {
        bench.lens.get_or_insert(board.editor_camera());
    }
    match (contact, known) {
        (PointerPhase::Down(button), None) if is_on_board => {
            hands.down.push((pointer, at));
            let is_for_the_view = button == PointerButton::Middle
                || bench.tool == EditorTool::Pan
                || (!is_on_map && bench.stroke.is_none());
            if hands.down.len() > 1 || is_for_the_view {
                // The first finger of a pinch has only seemed to paint.
                if bench.is_pressing {
                    bench.abandon();
                    bench.release();
                }
                hands.take_hold(board);
            } else {
                bench.press(
                    if button == PointerButton::Secondary {
                        EditorTool::Erase
                    } else {
                        bench.tool
                    },
                    tile,
                );
            }
        }
        (PointerPhase::Moved, Some(index)) => {
            hands.down[index].1 = at;
            match hands.pulled_lens() {
                Some(lens) => bench.look_through(lens),
                None => bench.drag(tile),
            }
        }
        (PointerPhase::Moved, None)
            if is_on_board && is_on_map && !bench.is_pressing && tile != bench.cursor =>
        {
            bench.drag(tile)
        }
        (PointerPhase::Up | PointerPhase::Cancelled, Some(index)) => {
            hands.down.remove(index);
            if hands.grip.is_some() {
                return hands.take_hold(board);
            }
            if matches!(contact, PointerPhase::Cancelled) {
                bench.abandon();
            }
            bench.release();
        }
        _ => {}
    }
}
