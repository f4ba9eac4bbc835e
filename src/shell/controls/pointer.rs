//! The mouse or a finger: what it is over, what it clicks, and which way it swipes.

use bevy::{
    input::{mouse::MouseScrollUnit, touch::TouchPhase},
    prelude::*,
    window::WindowEvent,
};

use super::{Controls, Device, Event, nearest_direction};
use crate::{
    grid::space::Direction,
    view::{board::Projection, ui::Target},
};

const PIXELS_PER_NOTCH: f32 = 40.0;
const SWIPE_PIXELS: f32 = 24.0;

#[derive(Default)]
pub(in crate::shell) struct Pointer {
    /// In logical pixels from the top left.
    at: Vec2,
    is_scrubbing: bool,
    notches: f32,
    /// Where the present stroke of a swipe began.
    anchor: Vec2,
    /// The last stroke since the finger came down.
    swipe: Option<Direction>,
}

impl Pointer {
    /// A finger that changes course swipes again without lifting.
    fn drag(&mut self, to: Vec2) -> Option<Event> {
        let stroke = Some(to - self.anchor).filter(|stroke| stroke.length() >= SWIPE_PIXELS)?;
        let way = nearest_direction(stroke.with_y(-stroke.y));
        self.anchor = to;
        Some(if self.swipe.replace(way) == Some(way) { Event::Scrolled(way.step().y) } else { Event::Swiped(way) })
    }
}

pub(in crate::shell) fn point(
    mut events: MessageReader<WindowEvent>,
    mut controls: ResMut<Controls>,
    window: Single<&Window>,
    projection: Res<Projection>,
    targets: Query<(&Target, &ComputedNode, &UiGlobalTransform)>,
    mut pointer: Local<Pointer>,
) {
    let areas = || {
        targets.iter().map(|(&target, node, place)| {
            let scale = window.scale_factor();
            (target, Rect::from_center_size(place.translation / scale, node.size() / scale))
        })
    };
    // The smallest, since a row's arrows lie inside the row.
    let target_at = |at: Vec2| {
        let hits = areas().filter(|(_, area)| area.contains(at));
        hits.min_by(|a, b| a.1.width().total_cmp(&b.1.width())).map(|(target, _)| target)
    };
    let click_at = |at: Vec2| target_at(at).map(Event::Clicked).or(projection.point_under(at).map(Event::ClickedBoard));
    let mut scrubbed = false;
    for event in events.read() {
        let heard = match event {
            WindowEvent::CursorMoved(moved) => {
                // The first reports only say where the mouse was resting when the window opened.
                let has_moved = ![Vec2::ZERO, moved.position].contains(&pointer.at);
                pointer.at = moved.position;
                scrubbed |= pointer.is_scrubbing;
                has_moved.then(|| {
                    target_at(pointer.at).map_or(Event::Pointed(projection.point_under(pointer.at)), Event::Hovered)
                })
            }
            WindowEvent::TouchInput(touch) => {
                (pointer.at, controls.device) = (touch.position, Device::Touch);
                if touch.phase == TouchPhase::Started {
                    (pointer.anchor, pointer.swipe) = (touch.position, None);
                    pointer.is_scrubbing = target_at(touch.position) == Some(Target::Timeline);
                }
                scrubbed |= pointer.is_scrubbing;
                match touch.phase {
                    _ if pointer.is_scrubbing => None,
                    TouchPhase::Moved => pointer.drag(touch.position),
                    TouchPhase::Ended if pointer.swipe.is_none() => {
                        pointer.drag(touch.position).or(click_at(touch.position))
                    }
                    _ => None,
                }
            }
            WindowEvent::MouseButtonInput(click) => match (click.button, click.state.is_pressed()) {
                (MouseButton::Left, true) => {
                    pointer.is_scrubbing = target_at(pointer.at) == Some(Target::Timeline);
                    scrubbed |= pointer.is_scrubbing;
                    click_at(pointer.at)
                }
                (MouseButton::Right, true) => Some(Event::RightClicked),
                _ => {
                    pointer.is_scrubbing = false;
                    None
                }
            },
            WindowEvent::MouseWheel(wheel) => {
                pointer.notches -= wheel.y / if wheel.unit == MouseScrollUnit::Line { 1.0 } else { PIXELS_PER_NOTCH };
                let whole = pointer.notches.trunc();
                pointer.notches -= whole;
                (whole != 0.0).then_some(Event::Scrolled(whole as i32))
            }
            _ => None,
        };
        controls.events.extend(heard);
    }
    if let Some((_, line)) = areas().find(|&(target, _)| scrubbed && target == Target::Timeline) {
        controls.events.push_back(Event::Scrubbed(((pointer.at.x - line.min.x) / line.width()).clamp(0.0, 1.0)));
    }
}
