//! The mouse: what it is over, and what it clicks.

use bevy::{input::mouse::MouseScrollUnit, prelude::*, window::WindowEvent};

use super::{Controls, Event};
use crate::view::{board::Projection, ui::Target};

const PIXELS_PER_NOTCH: f32 = 40.0;

#[derive(Default)]
pub(in crate::shell) struct Pointer {
    /// In logical pixels from the top left.
    at: Vec2,
    is_scrubbing: bool,
    notches: f32,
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
    let mut scrubbed = false;
    for event in events.read() {
        let heard = match event {
            WindowEvent::CursorMoved(moved) => {
                pointer.at = moved.position;
                scrubbed |= pointer.is_scrubbing;
                target_at(pointer.at).map(Event::Hovered)
            }
            WindowEvent::MouseButtonInput(click) => match (click.button, click.state.is_pressed()) {
                (MouseButton::Left, true) => {
                    let target = target_at(pointer.at);
                    pointer.is_scrubbing = target == Some(Target::Timeline);
                    scrubbed |= pointer.is_scrubbing;
                    target.map(Event::Clicked).or(projection.point_under(pointer.at).map(Event::ClickedBoard))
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
