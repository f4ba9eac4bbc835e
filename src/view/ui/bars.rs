//! The score bar along the top, and passing notices.

use bevy::prelude::*;

use super::{
    HUD_HEIGHT, KEY_BAR_HEIGHT,
    widgets::{SMALL_TEXT, Widgets, across, column, filler, row},
};
use crate::view::{
    canvas::{Icon, Picture},
    theme::{ALARM, GOLD, MUTED, PANEL, TEXT},
};

const MOST_ICONS: u32 = 5;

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
pub(crate) struct Notices(pub Vec<String>);

pub(super) fn build_hud(mut widgets: Widgets, hud: Res<Hud>) {
    widgets.clear();
    if hud.gauges.is_empty() {
        return;
    }
    let (gap, least_width, size) = if widgets.zoom.is_narrow { (12.0, 0, 16.0) } else { (26.0, 72, 21.0) };
    let bar = widgets.root(2, Node { top: px(0), ..across(HUD_HEIGHT, gap) }, PANEL);
    let heading = widgets.add(bar, Node { flex_direction: FlexDirection::Column, ..filler() });
    widgets.line(heading, &hud.title, size, TEXT);
    widgets.line(heading, &hud.subtitle, SMALL_TEXT, MUTED);
    for (index, gauge) in hud.gauges.iter().enumerate() {
        let cell = widgets.add(
            bar,
            Node { min_width: px(least_width), flex_shrink: 0.0, align_items: AlignItems::End, ..column(0.0) },
        );
        widgets.line(cell, &gauge.label.to_uppercase(), SMALL_TEXT, MUTED);
        let value = widgets.add(cell, Node { height: px(30), ..row(2.0) });
        if let Some((picture, count)) = gauge.icons {
            for _ in 0..count {
                widgets.icon(value, Icon::of(picture), size + 6.0);
            }
        }
        widgets.line(value, &gauge.text, size, if index == 0 { GOLD } else { TEXT });
    }
}

pub(super) fn build_notices(mut widgets: Widgets, notices: Res<Notices>) {
    widgets.clear();
    let node = Node {
        bottom: px(KEY_BAR_HEIGHT + 8.0),
        right: px(12),
        max_width: px(if widgets.zoom.is_narrow { 396 } else { 520 }),
        ..column(6.0)
    };
    let stack = widgets.root(3, node, Color::NONE);
    // A notice can lie over a row or a button, which must still work.
    widgets.set(stack, Pickable::IGNORE);
    for notice in &notices.0 {
        let card = Node {
            padding: UiRect::axes(px(14), px(9)),
            border: UiRect::all(px(2)),
            border_radius: BorderRadius::all(px(8)),
            ..default()
        };
        let card = widgets.add(stack, (card, BackgroundColor(PANEL), BorderColor::all(ALARM), Pickable::IGNORE));
        let text = widgets.text(card, notice, 14.0, TEXT);
        widgets.set(text, Pickable::IGNORE);
    }
}
