//! What floats over the top of the stage for a while: one notice at a time, or a tip.

use bevy::prelude::*;

use super::{
    Depth, Hud, icons,
    widgets::{Lettering, Widgets, rounded, row},
};
use crate::view::theme::{ALARM, GOLD, PANEL, TEXT};

const WIDEST: f32 = 520.0;
const MOST_LINES: usize = 6;

#[derive(Resource, Default, PartialEq)]
pub(crate) struct Notices {
    /// Only the first is shown.
    pub queue: Vec<String>,
    /// How to play by touch. It is shown while no notice is.
    pub tip: Option<&'static str>,
}

pub(super) fn build(mut widgets: Widgets, notices: Res<Notices>, hud: Res<Hud>) {
    widgets.clear();
    let notice = notices.queue.first().map(String::as_str);
    let Some(text) = notice.or(notices.tip) else { return };
    let viewport = *widgets.viewport;
    let area = if hud.gauges.is_empty() { viewport.page_room() } else { viewport.stage(false) }.inflate(-8.0);
    let place = Node { justify_content: JustifyContent::Center, align_items: AlignItems::Start, ..default() };
    // It can lie over a row or the board, which must still work.
    let root = widgets.root(Depth::Notice, area, place, Pickable::IGNORE);
    let card = Node { padding: UiRect::axes(px(12), px(8)), border: UiRect::all(px(2)), ..rounded(12.0, row(8.0)) };
    let edge = BorderColor::all(if notice.is_some() { ALARM } else { GOLD });
    let card = widgets.add(root, (card, BackgroundColor(PANEL), edge, Pickable::IGNORE));
    let width = area.width().min(WIDEST) - 28.0;
    if notice.is_some() {
        widgets.fitted(card, text, Lettering::text(14.0, TEXT), width, MOST_LINES);
    } else {
        widgets.icon(card, icons::SWIPE, 28.0);
        widgets.fitted(card, text, Lettering::display(16.0, TEXT), width - 36.0, 2);
    }
}
