//! The buttons along the bottom, and a replay's timeline.

use bevy::prelude::*;

use super::{
    TOOLBAR_HEIGHT, Target,
    widgets::{SMALL_TEXT, Widgets, across, row},
};
use crate::view::{
    canvas::{Icon, Picture},
    theme::{GOLD, MUTED, PANEL, RAISED, TEXT},
};

#[derive(Resource, Default, PartialEq)]
pub(crate) struct Toolbar {
    pub tools: Vec<Tool>,
    /// How far through a replay this is, from 0 to 1.
    pub timeline: Option<f32>,
}

#[derive(Clone, PartialEq)]
pub(crate) struct Tool {
    /// Empty on a touch screen.
    pub keys: String,
    pub label: &'static str,
    /// Otherwise it is only a reminder, which a narrow window leaves out.
    pub is_button: bool,
}

/// The nodes of the bar. They last while a label changes or the timeline is dragged.
pub(super) struct BarNodes {
    /// Each with the tool that it shows now.
    tools: Vec<(Entity, Option<Tool>)>,
    timeline: Option<TimelineNodes>,
}

struct TimelineNodes {
    past: Entity,
    to_come: Entity,
    knob: Entity,
}

pub(super) fn update(mut widgets: Widgets, toolbar: Res<Toolbar>, mut built: Local<Option<BarNodes>>) {
    let has_same_parts = |nodes: &BarNodes| {
        nodes.tools.len() == toolbar.tools.len() && nodes.timeline.is_some() == toolbar.timeline.is_some()
    };
    built.take_if(|nodes| widgets.is_restyled() || !has_same_parts(nodes));
    let nodes = built.get_or_insert_with(|| build(&mut widgets, &toolbar));
    for ((node, shown), tool) in nodes.tools.iter_mut().zip(&toolbar.tools) {
        if shown.as_ref() != Some(tool) {
            fill_tool(&mut widgets, *node, shown.insert(tool.clone()));
        }
    }
    if let (Some(timeline), Some(progress)) = (&nodes.timeline, toolbar.timeline) {
        let track = |width: f32| Node { width: percent(width * 100.0), height: px(8), ..default() };
        let knob = Node { position_type: PositionType::Absolute, left: percent(progress * 100.0), ..default() };
        widgets.set(timeline.past, track(progress));
        widgets.set(timeline.to_come, track(1.0 - progress));
        widgets.set(timeline.knob, Node { margin: UiRect::left(px(-13)), ..knob });
    }
}

fn build(widgets: &mut Widgets, toolbar: &Toolbar) -> BarNodes {
    widgets.clear();
    let node = across(TOOLBAR_HEIGHT, if widgets.zoom.is_narrow { 5.0 } else { 14.0 });
    let bar = widgets.root(2, Node { bottom: px(0), justify_content: JustifyContent::Center, ..node }, PANEL);
    let tools =
        (0..toolbar.tools.len()).map(|index| (widgets.add(bar, (Target::Tool(index), row(0.0))), None)).collect();
    let timeline = toolbar.timeline.map(|_| {
        let strip = Node { flex_grow: 1.0, min_width: px(40), height: percent(100), ..row(0.0) };
        let strip = widgets.add(bar, (Target::Timeline, strip));
        let [past, to_come] = [GOLD, RAISED].map(|colour| widgets.add(strip, (row(0.0), BackgroundColor(colour))));
        let knob = widgets.add(strip, Node::default());
        widgets.icon(knob, Icon::of(Picture::CURSOR), 26.0);
        TimelineNodes { past, to_come, knob }
    });
    BarNodes { tools, timeline }
}

fn fill_tool(widgets: &mut Widgets, node: Entity, Tool { keys, label, is_button }: &Tool) {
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
