//! Builds what floats in the map's sky: the world's name, the prizes and the count of marks.

use bevy::prelude::*;

use crate::{
    grid::level::marks::Mark,
    view::{
        theme::{GOLD, MUTED, NAVY, TEXT},
        ui::{
            click_target::ClickTarget,
            icons,
            nodes::{centre_children, fixed_size, no_shrink, positioned, rounded, row},
            viewport::TOUCH_TARGET,
            widgets::{LabelStyle, Widgets},
            world_map::WorldMap,
        },
    },
};

const MARGIN: f32 = 8.0;

pub(super) fn spawn_header(
    widgets: &mut Widgets,
    land: Entity,
    map: &WorldMap,
    mark_count: &str,
    width: f32,
) {
    let is_large = widgets.viewport.is_large();
    let node = Node {
        flex_wrap: FlexWrap::Wrap,
        justify_content: JustifyContent::SpaceBetween,
        align_content: AlignContent::Start,
        row_gap: px(4),
        ..row(4.0)
    };
    let area = Rect::new(MARGIN, MARGIN, width - MARGIN, 100.0);
    let header = widgets.spawn_child(land, (positioned(area, node), Pickable::IGNORE));

    // In a narrow window the name comes last, so that it wraps onto a line of its own.
    if is_large {
        spawn_name(widgets, header, map, 26.0);
    }
    spawn_tabs(widgets, header, map);
    let count = spawn_plate(widgets, header, TOUCH_TARGET);
    widgets.icon(count, icons::mark(Mark::Challenge, true), 22.0);
    let style = LabelStyle::display(if is_large { 20.0 } else { 16.0 }, TEXT);
    widgets.label(count, mark_count, style);
    if !is_large {
        spawn_name(widgets, header, map, 18.0);
    }
}

fn spawn_plate(widgets: &mut Widgets, header: Entity, height: f32) -> Entity {
    let node = Node {
        height: px(height),
        padding: UiRect::horizontal(px(12)),
        ..no_shrink(rounded(height, row(4.0)))
    };
    widgets.spawn_child(header, (node, BackgroundColor(NAVY)))
}

fn spawn_name(widgets: &mut Widgets, header: Entity, map: &WorldMap, font_size: f32) {
    let plate = spawn_plate(widgets, header, (1.7 * font_size).round());
    let name = format!("{}  {}", map.world + 1, map.shown_tab().name);
    widgets.wrapped_text(plate, &name, LabelStyle::display(font_size, GOLD), 310.0, 1);
}

/// Spawns each world's prize as a button that leads there. A prize that is not won yet is hollow.
fn spawn_tabs(widgets: &mut Widgets, header: Entity, map: &WorldMap) {
    let tabs = widgets.spawn_child(header, no_shrink(row(2.0)));
    for (world, tab) in map.tabs.iter().enumerate() {
        let (fill, letter) = if tab.is_won {
            (GOLD, NAVY)
        } else {
            (NAVY, MUTED)
        };
        let size = fixed_size(TOUCH_TARGET, TOUCH_TARGET);
        let node = Node {
            border: UiRect::all(px(3)),
            ..rounded(TOUCH_TARGET, centre_children(size))
        };
        let button = widgets.spawn_child(
            tabs,
            (
                Name::new("World tab"),
                ClickTarget::MapWorld(world),
                node,
                BackgroundColor(fill),
                BorderColor::all(if world == map.world { TEXT } else { NAVY }),
            ),
        );
        let style = LabelStyle::display(24.0, letter);
        widgets.label(button, &tab.look.prize.to_string(), style);
    }
}
