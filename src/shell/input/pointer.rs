//! Mouse and touch input: turns Bevy's picking events into clicks, hovers, swipes and scrolling.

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

use super::{
    events::{InputEvent, PointerPhase, RawPointerEvent, ReadInputSystems, nearest_direction},
    held_button::RepeatingButtons,
    screen_wait::ScreenWait,
    state::{HeldButton, InputDevice, InputState},
};
use crate::{
    grid::space::direction::Direction,
    view::{
        rendering::{board::BoardViewport, editor_view::EditorView},
        ui::ClickTarget,
    },
};

/// This many logical pixels of smooth scrolling count as one notch of a wheel.
const PIXELS_PER_NOTCH: f32 = 40.0;
/// A finger must move this many logical pixels to swipe.
const SWIPE_PIXELS: f32 = 24.0;

pub(super) fn plugin(app: &mut App) {
    // These global observers stop each event from bubbling, or they would see it once per ancestor.
    app.init_resource::<ActiveGestures>()
        .add_observer(handle_press)
        .add_observer(handle_drag)
        .add_observer(handle_hover)
        .add_observer(handle_scroll)
        .add_systems(
            First,
            delay_mouse_moves_after_press.in_set(PickingSystems::PostInput),
        )
        .add_systems(
            PreUpdate,
            (
                send_raw_pointer_events.before(PickingSystems::Hover),
                finish_gestures.after(PickingSystems::Hover),
            )
                .in_set(ReadInputSystems),
        );
}

/// The gesture in progress for each pointer that is down.
#[derive(Resource, Default)]
struct ActiveGestures(HashMap<PointerId, PointerGesture>);

enum PointerGesture {
    /// The pointer is dragging a replay's timeline, which covers this area of the window.
    Scrubbing(Rect),
    Touch(TouchGesture),
}

/// A finger on the screen, which will turn out to be either a tap or a swipe.
struct TouchGesture {
    /// The event to send if the finger lifts without having swiped.
    tap: Option<InputEvent>,
    /// The screen that the finger landed on, if the player had seen it. A tap acts on no other.
    screen: Option<u64>,
    /// Where the current leg of the swipe began, in logical pixels from the top left.
    anchor: Vec2,
    last_swipe: Option<Direction>,
}

impl TouchGesture {
    /// Follows the finger, and returns an event if it has swiped or changed direction.
    fn move_to(&mut self, position: Vec2) -> Option<InputEvent> {
        let offset = position - self.anchor;
        if offset.length() < SWIPE_PIXELS {
            return None;
        }
        // The window's y axis points down.
        let direction = nearest_direction(offset.with_y(-offset.y));
        self.anchor = position;
        self.tap = None;
        match self.last_swipe.replace(direction) {
            None => Some(InputEvent::Swiped(direction)),
            Some(previous) if previous != direction => Some(InputEvent::SwipeTurned(direction)),
            Some(_) => None,
        }
    }
}

/// Finds the button or the point of the map that a picking hit stands for.
#[derive(SystemParam)]
struct HitLookup<'w, 's> {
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

impl HitLookup<'_, '_> {
    /// Returns the innermost click target that contains `hit`, with its area in logical pixels.
    fn target(&self, hit: Entity) -> Option<(ClickTarget, Rect)> {
        let (&target, node, transform) = std::iter::once(hit)
            .chain(self.parents.iter_ancestors(hit))
            .find_map(|entity| self.targets.get(entity).ok())?;
        let (_, window) = *self.window;
        let scale = window.scale_factor();
        let area = Rect::from_center_size(transform.translation / scale, node.size() / scale);
        Some((target, area))
    }

    /// Returns the point of the map under `position`, unless a UI node covers it.
    fn map_point(&self, hit: Entity, position: Vec2) -> Option<Vec2> {
        // Picking hits the window itself only where there is no node.
        let (window, _) = *self.window;
        if hit != window {
            return None;
        }
        self.board.map_point_under_cursor(position)
    }
}

/// Holds mouse input back until the next frame, starting from the first move after a press.
///
/// Picking looks under the mouse once a frame, at its final position. Without this delay, a click
/// followed by a quick move would land on the wrong thing.
fn delay_mouse_moves_after_press(
    mut inputs: ResMut<Messages<PointerInput>>,
    mut cursor: Local<MessageCursor<PointerInput>>,
    mut mouse_queue: Local<VecDeque<PointerInput>>,
) {
    let (mouse_inputs, touch_inputs): (Vec<_>, Vec<_>) = cursor
        .read(&inputs)
        .cloned()
        .partition(|input| input.pointer_id.is_mouse());
    mouse_queue.extend(mouse_inputs);

    let first_move_after_press = mouse_queue
        .iter()
        .enumerate()
        .skip_while(|(_, input)| !matches!(input.action, PointerAction::Press(_)))
        .find(|(_, input)| matches!(input.action, PointerAction::Move { .. }));
    let ready_count = first_move_after_press.map_or(mouse_queue.len(), |(index, _)| index);

    inputs.clear();
    inputs.write_batch(mouse_queue.drain(..ready_count).chain(touch_inputs));
    // This system must not read back the messages that it has just written.
    cursor.clear(&inputs);
}

fn handle_press(
    mut press: On<Pointer<Press>>,
    hits: HitLookup,
    wait: Res<ScreenWait>,
    repeating_buttons: Res<RepeatingButtons>,
    mut input: ResMut<InputState>,
    mut gestures: ResMut<ActiveGestures>,
) {
    press.propagate(false);
    let pointer = press.pointer_id;
    let position = press.pointer_location.position;
    let target = hits.target(press.entity);
    let click = match target {
        Some((target, _)) => Some(InputEvent::Clicked(target)),
        None => hits
            .map_point(press.entity, position)
            .map(InputEvent::ClickedBoard),
    };
    if pointer.is_touch() {
        input.last_device = InputDevice::Touch;
    } else {
        input.last_key_set = None;
    }
    input.is_using_mouse = !pointer.is_touch();
    if press.button == PointerButton::Primary
        && let Some((ClickTarget::KeyBarButton(index), _)) = target
        && let Some(&Some(action)) = repeating_buttons.0.get(index)
        && let Some(screen) = wait.seen_screen()
    {
        input.held_button = Some(HeldButton {
            pointer,
            action,
            screen,
            next_repeat: None,
            has_repeated: false,
        });
    }
    let is_action_button = matches!(target, Some((ClickTarget::ActionButton(_), _)));
    match (press.button, target) {
        (PointerButton::Middle, _) => {}
        (PointerButton::Secondary, _) => input.events.push_back(InputEvent::RightClicked),
        (_, Some((ClickTarget::Timeline, area))) => {
            gestures.0.insert(pointer, PointerGesture::Scrubbing(area));
            scrub_timeline(&mut input, area, position);
        }
        // A finger may be starting a swipe, so it clicks when it lifts. Only a game's action button
        // cannot wait that long.
        _ if pointer.is_touch() && !is_action_button => {
            let touch = TouchGesture {
                tap: click,
                screen: wait.seen_screen(),
                anchor: position,
                last_swipe: None,
            };
            gestures.0.insert(pointer, PointerGesture::Touch(touch));
        }
        _ => input.events.extend(click),
    }
}

fn handle_drag(
    mut drag: On<Pointer<Drag>>,
    mut input: ResMut<InputState>,
    mut gestures: ResMut<ActiveGestures>,
) {
    drag.propagate(false);
    let position = drag.pointer_location.position;
    match gestures.0.get_mut(&drag.pointer_id) {
        Some(PointerGesture::Scrubbing(area)) => scrub_timeline(&mut input, *area, position),
        Some(PointerGesture::Touch(touch)) => {
            input.events.extend(touch.move_to(position));
            if touch.last_swipe.is_some() {
                input.release_button(drag.pointer_id);
                input.events.push_back(InputEvent::Dragged(drag.delta.y));
            }
        }
        None => {}
    }
}

/// Ends the gestures of pointers that have lifted, and sends any taps.
///
/// Bevy's `Click` and `Release` events go to whatever was under the pointer on the previous frame,
/// so they miss a tap that is shorter than a frame. This system reads the underlying input instead.
fn finish_gestures(
    mut pointer_inputs: MessageReader<PointerInput>,
    wait: Res<ScreenWait>,
    mut input: ResMut<InputState>,
    mut gestures: ResMut<ActiveGestures>,
) {
    for pointer_input in pointer_inputs.read() {
        let pointer = pointer_input.pointer_id;
        match pointer_input.action {
            PointerAction::Release(PointerButton::Primary) => {
                let has_repeated = input.release_button(pointer);
                if let Some(PointerGesture::Touch(mut touch)) = gestures.0.remove(&pointer)
                    && touch.last_swipe.is_none()
                {
                    // A flick can be over before any drag event has reported it.
                    let swipe = touch.move_to(pointer_input.location.position);
                    let is_same_screen =
                        touch.screen.is_some() && touch.screen == wait.seen_screen();
                    let tap = touch.tap.filter(|_| is_same_screen && !has_repeated);
                    input.events.extend(swipe.or(tap));
                }
            }
            PointerAction::Cancel => {
                input.release_button(pointer);
                gestures.0.remove(&pointer);
            }
            _ => {}
        }
    }
}

/// Sends all pointer activity on while the editor is open.
///
/// This runs before picking, so that a press which closes a menu does not also paint on the map.
fn send_raw_pointer_events(
    mut pointer_inputs: MessageReader<PointerInput>,
    mut input: ResMut<InputState>,
    editor_view: Option<Res<EditorView>>,
) {
    if editor_view.is_none() {
        pointer_inputs.clear();
        return;
    }
    for pointer_input in pointer_inputs.read() {
        let phase = match pointer_input.action {
            PointerAction::Press(button) => PointerPhase::Down(button),
            PointerAction::Move { .. } => PointerPhase::Moved,
            PointerAction::Release(_) => PointerPhase::Up,
            PointerAction::Cancel => PointerPhase::Cancelled,
            PointerAction::Scroll { .. } => continue,
        };
        let event = RawPointerEvent {
            pointer: pointer_input.pointer_id,
            position: pointer_input.location.position,
            phase,
        };
        input.events.push_back(InputEvent::RawPointer(event));
    }
}

fn handle_hover(mut moved: On<Pointer<Move>>, hits: HitLookup, mut input: ResMut<InputState>) {
    moved.propagate(false);
    let position = moved.pointer_location.position;
    // The first report is a "move" from the origin to where the mouse was when the window opened.
    let is_first_report = moved.delta == position;
    if !moved.pointer_id.is_mouse() || is_first_report {
        return;
    }
    let event = match hits.target(moved.entity) {
        Some((target, _)) => InputEvent::Hovered(target),
        None => InputEvent::HoveredBoard(hits.map_point(moved.entity, position)),
    };
    input.events.push_back(event);
}

/// Sends whole notches of scrolling, and carries any fraction over to the next event.
fn handle_scroll(
    mut scroll: On<Pointer<Scroll>>,
    window: Single<&Window>,
    mut input: ResMut<InputState>,
    mut pending_notches: Local<f32>,
) {
    scroll.propagate(false);
    let units_per_notch = match scroll.unit {
        MouseScrollUnit::Line => 1.0,
        // Scrolling is reported in physical pixels.
        MouseScrollUnit::Pixel => PIXELS_PER_NOTCH * window.scale_factor(),
    };
    *pending_notches -= scroll.y / units_per_notch;
    let notches = pending_notches.trunc();
    *pending_notches -= notches;
    if notches != 0.0 {
        input.events.push_back(InputEvent::Scrolled(notches as i32));
    }
}

fn scrub_timeline(input: &mut InputState, timeline: Rect, position: Vec2) {
    // Seeking is slow, so only the last of several consecutive positions is kept.
    input
        .events
        .pop_back_if(|event| matches!(event, InputEvent::Scrubbed(_)));
    let fraction = (position.x - timeline.min.x) / timeline.width();
    input
        .events
        .push_back(InputEvent::Scrubbed(fraction.clamp(0.0, 1.0)));
}
