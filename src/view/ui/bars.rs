//! The score bar along the top, the buttons along the bottom, and passing notices.

use bevy::prelude::*;

use super::{
    HUD_HEIGHT, TOOLBAR_HEIGHT, Target,
    kit::{Kit, column, filler, row},
};
use crate::view::{
    canvas::Picture,
    skin::Icon,
    theme::{ALARM, GOLD, MUTED, PANEL, RAISED, TEXT},
};

const MOST_ICONS: u32 = 5;
/// Shared, since each size of text costs a font atlas.
const SMALL_TEXT: f32 = 13.0;

/// Empty outside a game.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct Hud {
    pub title: String,
    pub subtitle: String,
    pub gauges: Vec<Gauge>,
}

#[derive(PartialEq)]
pub(crate) struct Gauge {
    label: &'static str,
    text: String,
    icons: Option<(Picture, u32)>,
}

impl Gauge {
    pub(crate) fn text(label: &'static str, text: impl Into<String>) -> Self {
        Self { label, text: text.into(), icons: None }
    }

    pub(crate) fn icons(label: &'static str, picture: Picture, count: u32) -> Self {
        match count {
            1..=MOST_ICONS => Self { label, text: String::new(), icons: Some((picture, count)) },
            _ => Self { label, text: format!("× {count}"), icons: Some((picture, 1)) },
        }
    }
}

#[derive(Resource, Default, PartialEq)]
pub(crate) struct Toolbar {
    pub tools: Vec<Tool>,
    /// How far through a replay this is, from 0 to 1.
    pub timeline: Option<f32>,
}

#[derive(PartialEq)]
pub(crate) struct Tool {
    /// Empty on a touch screen.
    pub keys: String,
    pub label: &'static str,
    /// Otherwise it is only a reminder, which a narrow window leaves out.
    pub is_button: bool,
}

#[derive(Resource, Default, PartialEq)]
pub(crate) struct Toasts(pub Vec<String>);

fn across(height: f32, gap: f32) -> Node {
    Node { left: px(0), right: px(0), height: px(height), padding: UiRect::horizontal(px(16)), ..row(gap) }
}

pub(super) fn build_hud(mut kit: Kit, hud: Res<Hud>) {
    kit.clear();
    if hud.gauges.is_empty() {
        return;
    }
    let (gap, least_width, size) = if kit.zoom.is_narrow { (12.0, 0, 16.0) } else { (26.0, 72, 21.0) };
    let bar = kit.root(2, Node { top: px(0), ..across(HUD_HEIGHT, gap) }, PANEL);
    let heading = kit.add(bar, Node { flex_direction: FlexDirection::Column, ..filler() });
    kit.line(heading, &hud.title, size, TEXT);
    kit.line(heading, &hud.subtitle, SMALL_TEXT, MUTED);
    for (index, gauge) in hud.gauges.iter().enumerate() {
        let cell = kit.add(
            bar,
            Node { min_width: px(least_width), flex_shrink: 0.0, align_items: AlignItems::End, ..column(0.0) },
        );
        kit.line(cell, &gauge.label.to_uppercase(), SMALL_TEXT, MUTED);
        let value = kit.add(cell, Node { height: px(30), ..row(2.0) });
        if let Some((picture, count)) = gauge.icons {
            for _ in 0..count {
                kit.icon(value, Icon::of(picture), size + 6.0);
            }
        }
        kit.line(value, &gauge.text, size, if index == 0 { GOLD } else { TEXT });
    }
}

pub(super) fn build_toolbar(mut kit: Kit, toolbar: Res<Toolbar>) {
    kit.clear();
    let node = Node {
        bottom: px(0),
        justify_content: JustifyContent::Center,
        ..across(TOOLBAR_HEIGHT, if kit.zoom.is_narrow { 5.0 } else { 14.0 })
    };
    let bar = kit.root(2, node, PANEL);
    for (index, Tool { keys, label, is_button }) in toolbar.tools.iter().enumerate() {
        if kit.zoom.is_narrow && !is_button {
            continue;
        }
        let tool = kit.add(bar, (Target::Tool(index), Node { height: percent(100), ..row(6.0) }));
        let is_plain = keys.is_empty() || kit.zoom.is_narrow;
        let padding = UiRect::axes(px(7), px(if is_plain { 9 } else { 3 }));
        let cap = kit.add(
            tool,
            (Node { padding, border_radius: BorderRadius::all(px(5)), ..default() }, BackgroundColor(RAISED)),
        );
        kit.line(cap, if is_plain { label } else { keys }, SMALL_TEXT, TEXT);
        if !is_plain {
            kit.line(tool, label, SMALL_TEXT, MUTED);
        }
    }
    if let Some(progress) = toolbar.timeline {
        let strip = Node { flex_grow: 1.0, min_width: px(40), height: percent(100), ..row(0.0) };
        let strip = kit.add(bar, (Target::Timeline, strip));
        let track = |width: f32| Node { width: percent(width * 100.0), height: px(8), ..default() };
        kit.add(strip, (track(progress), BackgroundColor(GOLD)));
        kit.add(strip, (track(1.0 - progress), BackgroundColor(RAISED)));
        let knob = Node { position_type: PositionType::Absolute, left: percent(progress * 100.0), ..default() };
        let knob = kit.add(strip, Node { margin: UiRect::left(px(-13)), ..knob });
        kit.icon(knob, Icon::of(Picture::CURSOR), 26.0);
    }
}

pub(super) fn build_toasts(mut kit: Kit, toasts: Res<Toasts>) {
    kit.clear();
    let node = Node {
        bottom: px(TOOLBAR_HEIGHT + 8.0),
        right: px(12),
        max_width: px(if kit.zoom.is_narrow { 396 } else { 520 }),
        ..column(6.0)
    };
    let stack = kit.root(3, node, Color::NONE);
    for toast in &toasts.0 {
        let card = Node {
            padding: UiRect::axes(px(14), px(9)),
            border: UiRect::all(px(2)),
            border_radius: BorderRadius::all(px(8)),
            ..default()
        };
        let card = kit.add(stack, (card, BackgroundColor(PANEL), BorderColor::all(ALARM)));
        kit.text(card, toast, 14.0, TEXT);
    }
}
