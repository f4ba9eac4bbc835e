//! The mouse or a finger: what Bevy's picking finds under it, turned into clicks, hovers and swipes.

use std::collections::VecDeque;

use bevy::{
    ecs::{message::MessageCursor, system::SystemParam},
    input::mouse::MouseScrollUnit,
    picking::{
        PickingSystems,
        pointer::{PointerAction, PointerId, PointerInput},
    },
    platform::collections::HashMap,
    prelude::*,
};

use super::{InputDevice, InputEvent, InputState, ReadInputSystems, nearest_direction};
use crate::{
    grid::space::position::Direction,
    view::{
        rendering::{board::BoardViewport, editor_view::EditorView},
        ui::ClickTarget,
    },
};

const PIXELS_PER_NOTCH: f32 = 40.0;
const SWIPE_PIXELS: f32 = 24.0;

/// These observers see an event on whichever entity was hit, and keep it from bubbling so that they see it once.
pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Gestures>()
        .add_observer(press)
        .add_observer(drag)
        .add_observer(hover)
        .add_observer(scroll)
        .add_systems(First, hold_mouse_at_press.in_set(PickingSystems::PostInput))
        .add_systems(
            PreUpdate,
            trace.in_set(ReadInputSystems).before(PickingSystems::Hover),
        )
        .add_systems(
            PreUpdate,
            lift.in_set(ReadInputSystems).after(PickingSystems::Hover),
        );
}

/// One thing that a pointer did.
#[derive(Clone, Copy, Debug)]
pub(crate) struct RawPointerEvent {
    pub pointer: PointerId,
    /// In logical pixels from the top left.
    pub position: Vec2,
    pub phase: PointerPhase,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum PointerPhase {
    Down(PointerButton),
    Moved,
    Up,
    Cancelled,
}

/// What each pointer that is down has begun.
#[derive(Resource, Default)]
struct Gestures(HashMap<PointerId, Gesture>);

enum Gesture {
    /// Dragging a timeline that covers this much of the window.
    Scrubbing(Rect),
    Finger(Finger),
}

struct Finger {
    /// What lifting it means, until it has swiped.
    tap: Option<InputEvent>,
    /// Where the present stroke of a swipe began, in logical pixels from the top left.
    anchor: Vec2,
    /// The last stroke since it came down.
    swipe: Option<Direction>,
}

impl Finger {
    /// A finger that changes course swipes again without lifting.
    fn move_to(&mut self, to: Vec2) -> Option<InputEvent> {
        let stroke = Some(to - self.anchor).filter(|stroke| stroke.length() >= SWIPE_PIXELS)?;
        let way = nearest_direction(stroke.with_y(-stroke.y));
        (self.anchor, self.tap) = (to, None);
        match self.swipe.replace(way) {
            None => Some(InputEvent::Swiped(way)),
            Some(before) => (before != way).then_some(InputEvent::SwipeTurned(way)),
        }
    }
}

/// Says what an entity that picking has hit belongs to.
#[derive(SystemParam)]
struct Hits<'w, 's> {
    targets: Query<
        'w,
        's,
        (
            &'static ClickTarget,
            &'static ComputedNode,
            &'static UiGlobalTransform,
        ),
    >,
    parents: Query<'w, 's, &'static ChildOf>,
    window: Single<'w, 's, (Entity, &'static Window)>,
    board: Res<'w, BoardViewport>,
}

impl Hits<'_, '_> {
    /// The innermost target that the node is part of, and its area in logical pixels.
    fn target(&self, node: Entity) -> Option<(ClickTarget, Rect)> {
        let mut outwards = std::iter::once(node).chain(self.parents.iter_ancestors(node));
        let (&target, size, place) = outwards.find_map(|node| self.targets.get(node).ok())?;
        let scale = self.window.1.scale_factor();
        Some((
            target,
            Rect::from_center_size(place.translation / scale, size.size() / scale),
        ))
    }

    /// The point of the map at `at`. Picking hits the window itself only where no node covers it.
    fn map_point(&self, hit: Entity, at: Vec2) -> Option<Vec2> {
        self.board
            .map_point_under_cursor(at)
            .filter(|_| hit == self.window.0)
    }
}

/// Picking looks under the mouse once a frame, at where it has ended up. So whatever the mouse does
/// after a press, from its first move on, waits for the next frame.
fn hold_mouse_at_press(
    mut inputs: ResMut<Messages<PointerInput>>,
    mut cursor: Local<MessageCursor<PointerInput>>,
    mut waiting: Local<VecDeque<PointerInput>>,
) {
    let (of_mouse, of_fingers): (Vec<_>, Vec<_>) = cursor
        .read(&inputs)
        .cloned()
        .partition(|input| input.pointer_id.is_mouse());
    waiting.extend(of_mouse);
    let mut from_press = waiting
        .iter()
        .enumerate()
        .skip_while(|(_, input)| !matches!(input.action, PointerAction::Press(_)));
    let next_move =
        from_press.find(|(_, input)| matches!(input.action, PointerAction::Move { .. }));
    let ready = next_move.map_or(waiting.len(), |(index, _)| index);
    inputs.clear();
    inputs.write_batch(waiting.drain(..ready).chain(of_fingers));
    cursor.clear(&inputs);
}

fn press(
    mut press: On<Pointer<Press>>,
    hits: Hits,
    mut controls: ResMut<InputState>,
    mut gestures: ResMut<Gestures>,
) {
    press.propagate(false);
    let (id, at, target) = (
        press.pointer_id,
        press.pointer_location.position,
        hits.target(press.entity),
    );
    let click = target.map(|(target, _)| InputEvent::Clicked(target));
    let click = click.or(hits
        .map_point(press.entity, at)
        .map(InputEvent::ClickedBoard));
    if id.is_touch() {
        controls.device = InputDevice::Touch;
    } else {
        controls.last_key_set = None;
    }
    match (press.button, target) {
        (PointerButton::Middle, _) => {}
        (PointerButton::Secondary, _) => controls.events.push_back(InputEvent::RightClicked),
        (_, Some((ClickTarget::Timeline, area))) => {
            gestures.0.insert(id, Gesture::Scrubbing(area));
            scrub(&mut controls, area, at);
        }
        // A finger may be starting a swipe, so it clicks only when it lifts.
        _ if id.is_touch() && !matches!(target, Some((ClickTarget::ActionButton(_), _))) => {
            _ = gestures.0.insert(
                id,
                Gesture::Finger(Finger {
                    tap: click,
                    anchor: at,
                    swipe: None,
                }),
            )
        }
        _ => controls.events.extend(click),
    }
}

fn drag(
    mut drag: On<Pointer<Drag>>,
    mut controls: ResMut<InputState>,
    mut gestures: ResMut<Gestures>,
) {
    drag.propagate(false);
    let at = drag.pointer_location.position;
    match gestures.0.get_mut(&drag.pointer_id) {
        Some(Gesture::Scrubbing(area)) => scrub(&mut controls, *area, at),
        Some(Gesture::Finger(finger)) => {
            controls.events.extend(finger.move_to(at));
            controls
                .events
                .extend(finger.swipe.map(|_| InputEvent::Dragged(drag.delta.y)));
        }
        None => {}
    }
}

/// Bevy's `Click` and `Release` go to what was under a pointer on the frame before, so they miss
/// a tap that is shorter than a frame. This reads the input that they are made from.
fn lift(
    mut inputs: MessageReader<PointerInput>,
    mut controls: ResMut<InputState>,
    mut gestures: ResMut<Gestures>,
) {
    for input in inputs.read() {
        match input.action {
            PointerAction::Release(PointerButton::Primary) => {
                if let Some(Gesture::Finger(mut finger)) = gestures.0.remove(&input.pointer_id)
                    && finger.swipe.is_none()
                {
                    controls
                        .events
                        .extend(finger.move_to(input.location.position).or(finger.tap));
                }
            }
            PointerAction::Cancel => _ = gestures.0.remove(&input.pointer_id),
            _ => {}
        }
    }
}

/// It goes before picking, so that the press which closes a menu is over before there is a map to paint on.
fn trace(
    mut inputs: MessageReader<PointerInput>,
    mut controls: ResMut<InputState>,
    easel: Option<Res<EditorView>>,
) {
    for input in inputs.read().filter(|_| easel.is_some()) {
        let contact = match input.action {
            PointerAction::Press(button) => PointerPhase::Down(button),
            PointerAction::Move { .. } => PointerPhase::Moved,
            PointerAction::Release(_) => PointerPhase::Up,
            PointerAction::Cancel => PointerPhase::Cancelled,
            PointerAction::Scroll { .. } => continue,
        };
        controls
            .events
            .push_back(InputEvent::RawPointer(RawPointerEvent {
                pointer: input.pointer_id,
                position: input.location.position,
                phase: contact,
            }));
    }
}

fn hover(mut moved: On<Pointer<Move>>, hits: Hits, mut controls: ResMut<InputState>) {
    moved.propagate(false);
    let at = moved.pointer_location.position;
    // The first report, which comes from the origin, only says where the mouse was resting when the window opened.
    if moved.pointer_id.is_mouse() && moved.delta != at {
        let target = hits
            .target(moved.entity)
            .map(|(target, _)| InputEvent::Hovered(target));
        controls.events.push_back(
            target.unwrap_or_else(|| InputEvent::HoveredBoard(hits.map_point(moved.entity, at))),
        );
    }
}

fn scroll(
    mut wheel: On<Pointer<Scroll>>,
    window: Single<&Window>,
    mut controls: ResMut<InputState>,
    mut notches: Local<f32>,
) {
    wheel.propagate(false);
    // A wheel counts physical pixels.
    *notches -= wheel.y
        / if wheel.unit == MouseScrollUnit::Line {
            1.0
        } else {
            PIXELS_PER_NOTCH * window.scale_factor()
        };
    let whole = notches.trunc();
    *notches -= whole;
    controls
        .events
        .extend((whole != 0.0).then_some(InputEvent::Scrolled(whole as i32)));
}

/// Only the last place in a run of them is worth seeking to.
fn scrub(controls: &mut InputState, timeline: Rect, at: Vec2) {
    controls
        .events
        .pop_back_if(|event| matches!(event, InputEvent::Scrubbed(_)));
    controls.events.push_back(InputEvent::Scrubbed(
        ((at.x - timeline.min.x) / timeline.width()).clamp(0.0, 1.0),
    ));
}
