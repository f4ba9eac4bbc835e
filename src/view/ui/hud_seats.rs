//! Builds the part of the HUD that says whose statistic it is in a party: a name, and badges.

use bevy::prelude::*;

use super::{
    hud::HudStat,
    nodes::row,
    widgets::{LabelStyle, MIN_FONT_SIZE, Widgets},
};
use crate::{grid::level::text::NO_BREAK_SPACE, view::assets::Icon};

fn name_style(stat: &HudStat) -> LabelStyle {
    LabelStyle::text(MIN_FONT_SIZE, stat.colour)
}

fn badge_size(widgets: &Widgets) -> f32 {
    if widgets.viewport.is_large() {
        16.0
    } else {
        13.0
    }
}

/// Returns the name to show. A phone has room for a name or for badges, but not for both, and has
/// room for no name in a column.
fn shown_name(widgets: &Widgets, stat: &HudStat) -> String {
    let viewport = &widgets.viewport;
    if stat.badges.is_empty() && !viewport.is_landscape() {
        stat.label.clone()
    } else if viewport.is_large() {
        format!("{}{NO_BREAK_SPACE}", stat.label)
    } else {
        String::new()
    }
}

/// Returns the width of what [`spawn_seat_heading`] spawns.
pub(super) fn seat_heading_width(widgets: &Widgets, stat: &HudStat) -> f32 {
    let name_width = widgets.text_width(&shown_name(widgets, stat), name_style(stat));
    name_width + stat.badges.len() as f32 * badge_size(widgets)
}

/// Spawns a line with a seat's name and badges, or as many of those as there is room for.
pub(super) fn spawn_seat_heading(widgets: &mut Widgets, parent: Entity, stat: &HudStat) {
    let style = name_style(stat);
    let node = Node {
        height: px(style.line_height()),
        ..row(0.0)
    };
    let heading = widgets.spawn_child(parent, node);
    let name = shown_name(widgets, stat);
    if !name.is_empty() {
        widgets.label(heading, &name, style);
    }
    for &badge in &stat.badges {
        let size = badge_size(widgets);
        widgets.icon(heading, Icon::new(badge), size);
    }
}
