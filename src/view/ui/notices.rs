//! What floats over the top of the stage for a while: one notice at a time, or a tip.

use bevy::prelude::*;

use super::{
    EditorToolbar, Hud, TextPanels, UiLayer,
    widgets::{LabelStyle, Widgets, rounded, row},
};
use crate::view::{
    rendering::canvas::Icon,
    theme::{GOLD, PANEL, TEXT, WARNING},
};

const WIDEST: f32 = 520.0;
pub(super) const STRIP_HEIGHT: f32 = 50.0;
const MOST_LINES: usize = 6;

#[derive(Resource, Default, PartialEq)]
pub(crate) struct Notices {
    /// Only the first is shown.
    pub queue: Vec<String>,
    /// Good news, which is shown while no notice is.
    pub announcement: Option<String>,
    /// A line on how to play. It is shown while neither of those is.
    pub tip: Option<(Icon, String)>,
    /// Whether the board leaves room above it for tips, since they will come in the thick of play.
    pub reserves_strip: bool,
}

pub(super) fn build(
    mut widgets: Widgets,
    notices: Res<Notices>,
    hud: Res<Hud>,
    toolbox: Res<EditorToolbar>,
    margins: Res<TextPanels>,
) {
    widgets.clear();
    let notice = notices
        .queue
        .first()
        .or(notices.announcement.as_ref())
        .map(String::as_str);
    let Some(text) = notice.or(notices.tip.as_ref().map(|(_, text)| text.as_str())) else {
        return;
    };
    let viewport = *widgets.viewport;
    let area = match hud.stats.is_empty() {
        _ if toolbox.is_open() => toolbox.board(viewport),
        true => viewport.page_area(),
        false if notices.reserves_strip => margins.divide(viewport, false).board,
        false => viewport.stage(false),
    };
    let (margin, padding) = if notices.reserves_strip {
        (2.0, 2.0)
    } else {
        (8.0, 8.0)
    };
    let area = area.inflate(-margin);
    let place = Node {
        justify_content: JustifyContent::Center,
        align_items: AlignItems::Start,
        ..default()
    };
    // It can lie over a row or the board, which must still work.
    let root = widgets.spawn_root(UiLayer::Notice, area, place, Pickable::IGNORE);
    let card = Node {
        padding: UiRect::axes(px(12), px(padding)),
        border: UiRect::all(px(2)),
        ..rounded(12.0, row(8.0))
    };
    let edge = BorderColor::all(if notices.queue.is_empty() {
        GOLD
    } else {
        WARNING
    });
    let card = widgets.spawn_child(root, (card, BackgroundColor(PANEL), edge, Pickable::IGNORE));
    match notices.tip.as_ref().filter(|_| notice.is_none()) {
        None => {
            _ = widgets.wrapped_text(
                card,
                text,
                LabelStyle::text(14.0, TEXT),
                area.width().min(WIDEST) - 28.0,
                MOST_LINES,
            )
        }
        Some(&(icon, _)) => {
            widgets.icon(card, icon, if notices.reserves_strip { 36.0 } else { 28.0 });
            let size = if viewport.is_large() { 18.0 } else { 14.0 };
            widgets.wrapped_text(
                card,
                text,
                LabelStyle::display(size, TEXT),
                area.width() - 72.0,
                2,
            );
        }
    }
}
