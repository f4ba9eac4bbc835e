//! The buttons along the bottom, and a replay's timeline.

use bevy::prelude::*;

use super::{
    KEY_BAR_HEIGHT, Target,
    widgets::{SMALL_TEXT, Widgets, across, row},
};
use crate::view::{
    canvas::{Icon, Picture},
    theme::{GOLD, MUTED, PANEL, RAISED, TEXT},
};

#[derive(Resource, Default, PartialEq)]
pub(crate) struct KeyBar {
    pub hints: Vec<KeyHint>,
    /// How far through a replay this is, from 0 to 1.
    pub timeline: Option<f32>,
}

#[derive(Clone, PartialEq)]
pub(crate) struct KeyHint {
    /// Empty on a touch screen.
    pub keys: String,
    pub label: &'static str,
    /// Otherwise it is only a reminder, which a narrow window leaves out.
    pub is_button: bool,
}

/// The nodes of the bar. They last while a label changes or the timeline is dragged.
pub(super) struct BarNodes {
    /// Each with the hint that it shows now.
    hints: Vec<(Entity, Option<KeyHint>)>,
    timeline: Option<TimelineNodes>,
}

struct TimelineNodes {
    past: Entity,
    to_come: Entity,
    knob: Entity,
}

pub(super) fn update(mut widgets: Widgets, key_bar: Res<KeyBar>, mut built: Local<Option<BarNodes>>) {
    let has_same_parts = |nodes: &BarNodes| {
        nodes.hints.len() == key_bar.hints.len() && nodes.timeline.is_some() == key_bar.timeline.is_some()
    };
    built.take_if(|nodes| widgets.is_restyled() || !has_same_parts(nodes));
    let nodes = built.get_or_insert_with(|| build(&mut widgets, &key_bar));
    for ((node, shown), hint) in nodes.hints.iter_mut().zip(&key_bar.hints) {
        if shown.as_ref() != Some(hint) {
            fill_hint(&mut widgets, *node, shown.insert(hint.clone()));
        }
    }
    if let (Some(timeline), Some(progress)) = (&nodes.timeline, key_bar.timeline) {
        let track = |width: f32| Node { width: percent(width * 100.0), height: px(8), ..default() };
        let knob = Node { position_type: PositionType::Absolute, left: percent(progress * 100.0), ..default() };
        widgets.set(timeline.past, track(progress));
        widgets.set(timeline.to_come, track(1.0 - progress));
        widgets.set(timeline.knob, Node { margin: UiRect::left(px(-13)), ..knob });
    }
}

fn build(widgets: &mut Widgets, key_bar: &KeyBar) -> BarNodes {
    widgets.clear();
    let node = across(KEY_BAR_HEIGHT, if widgets.zoom.is_narrow { 5.0 } else { 14.0 });
    let bar = widgets.root(2, Node { bottom: px(0), justify_content: JustifyContent::Center, ..node }, PANEL);
    let hints =
        (0..key_bar.hints.len()).map(|index| (widgets.add(bar, (Target::Button(index), row(0.0))), None)).collect();
    let timeline = key_bar.timeline.map(|_| {
        let strip = Node { flex_grow: 1.0, min_width: px(40), height: percent(100), ..row(0.0) };
        let strip = widgets.add(bar, (Target::Timeline, strip));
        let [past, to_come] = [GOLD, RAISED].map(|colour| widgets.add(strip, (row(0.0), BackgroundColor(colour))));
        let knob = widgets.add(strip, Node::default());
        widgets.icon(knob, Icon::of(Picture::CURSOR), 26.0);
        TimelineNodes { past, to_come, knob }
    });
    BarNodes { hints, timeline }
}

fn fill_hint(widgets: &mut Widgets, node: Entity, KeyHint { keys, label, is_button }: &KeyHint) {
    let display = if widgets.zoom.is_narrow && !is_button { Display::None } else { Display::Flex };
    widgets.commands.entity(node).despawn_children();
    widgets.set(node, Node { display, height: percent(100), ..row(6.0) });
    let is_plain = keys.is_empty() || widgets.zoom.is_narrow;
    let padding = UiRect::axes(px(7), px(if is_plain { 9 } else { 3 }));
    let cap = Node { padding, border_radius: BorderRadius::all(px(5)), ..default() };
    let cap = widgets.add(node, (cap, BackgroundColor(RAISED)));
    widgets.line(cap, if is_plain { label } else { keys }, SMALL_TEXT, TEXT);
    if !is_plain {
        widgets.line(node, label, SMALL_TEXT, MUTED);
    }
}
