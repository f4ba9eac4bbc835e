//! Painting, panning and zooming with the mouse and with fingers.

use bevy::{picking::pointer::PointerId, prelude::*};

use super::{EditorInput, Workbench, strokes::Tool};
use crate::{
    shell::{
        input::{Contact, InputEvent, Trace},
        mode::Editing,
    },
    view::{board::BoardFit, easel::Lens},
};

const ZOOM_A_NOTCH: f32 = 1.15;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Hands>()
        .add_observer(hear)
        .add_systems(OnExit(Editing::Painting), |mut hands: ResMut<Hands>| {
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
    lens: Lens,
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

    fn take_hold(&mut self, board: &BoardFit) {
        self.grip = self.span().map(|(middle, spread)| Grip {
            lens: board.lens(),
            held: board.point_at(middle),
            middle,
            spread,
        });
    }

    fn pulled_lens(&self) -> Option<Lens> {
        let (grip, (middle, spread)) = self.grip.as_ref().zip(self.span())?;
        let tile = (grip.lens.tile * spread / grip.spread).clamp(Lens::TILES.0, Lens::TILES.1);
        let from_centre = (grip.held - grip.lens.centre) * grip.lens.tile
            + (middle - grip.middle) * Vec2::new(1.0, -1.0);
        Some(Lens {
            centre: grip.held - from_centre / tile,
            tile,
        })
    }
}

impl Workbench {
    /// Keeps a point of the map where it is on the screen, or else the middle of the view.
    pub(super) fn zoom(&mut self, board: &BoardFit, factor: f32, about: Option<Vec2>) {
        let old = self.lens.unwrap_or(board.lens());
        let (tile, about) = (
            (old.tile * factor).clamp(Lens::TILES.0, Lens::TILES.1),
            about.unwrap_or(old.centre),
        );
        self.look_through(Lens {
            centre: about + (old.centre - about) * old.tile / tile,
            tile,
        });
    }

    /// The map never leaves the view altogether.
    fn look_through(&mut self, lens: Lens) {
        self.lens = Some(Lens {
            centre: lens.centre.clamp(Vec2::ZERO, self.shown().size().as_vec2()),
            ..lens
        });
    }
}

fn hear(
    input: On<EditorInput>,
    mut hands: ResMut<Hands>,
    mut bench: ResMut<Workbench>,
    board: Res<BoardFit>,
) {
    match input.0 {
        _ if !board.is_shown() => {}
        InputEvent::Traced(trace) => follow(trace, &mut hands, &mut bench, &board),
        InputEvent::Scrolled(notches) => {
            bench.zoom(
                &board,
                ZOOM_A_NOTCH.powi(-notches),
                hands.mouse.and_then(|at| board.point_under(at)),
            );
        }
        InputEvent::Interrupted => *hands = default(),
        _ => {}
    }
}

fn follow(
    Trace {
        pointer,
        at,
        contact,
    }: Trace,
    hands: &mut Hands,
    bench: &mut Workbench,
    board: &BoardFit,
) {
    let (tile, is_on_board) = (
        board.point_at(at).floor().as_ivec2(),
        board.point_under(at).is_some(),
    );
    let (known, is_on_map) = (
        hands.down.iter().position(|&(id, _)| id == pointer),
        bench.shown().cells.contains(tile),
    );
    hands.mouse = pointer.is_mouse().then_some(at);
    // Left to itself, the view of a large map follows the cursor, and so would run away from a pointer.
    if board.scrolls {
        bench.lens.get_or_insert(board.lens());
    }
    match (contact, known) {
        (Contact::Down(button), None) if is_on_board => {
            hands.down.push((pointer, at));
            let is_for_the_view = button == PointerButton::Middle
                || bench.tool == Tool::Pan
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
                        Tool::Erase
                    } else {
                        bench.tool
                    },
                    tile,
                );
            }
        }
        (Contact::Moved, Some(index)) => {
            hands.down[index].1 = at;
            match hands.pulled_lens() {
                Some(lens) => bench.look_through(lens),
                None => bench.drag(tile),
            }
        }
        (Contact::Moved, None)
            if is_on_board && is_on_map && !bench.is_pressing && tile != bench.cursor =>
        {
            bench.drag(tile)
        }
        (Contact::Up | Contact::Cancelled, Some(index)) => {
            hands.down.remove(index);
            if hands.grip.is_some() {
                return hands.take_hold(board);
            }
            if matches!(contact, Contact::Cancelled) {
                bench.abandon();
            }
            bench.release();
        }
        _ => {}
    }
}
