//! Builds the podium at the end of a party: each duck stands on a step, above its statistics.

use bevy::prelude::*;

use crate::view::{
    assets::Icon,
    theme::{GOLD, MUTED, NAVY, TEXT},
    ui::{
        nodes::{centre_children, column, no_shrink, row},
        page::PodiumPlace,
        page_layout::GAP,
        viewport::{UiViewport, WindowShape},
        widgets::{LabelStyle, MIN_FONT_SIZE, Widgets},
    },
};

const PLACE_GAP: f32 = GAP / 2.0;
const MAX_PLACE_WIDTH: f32 = 160.0;

/// The sizes of a podium that suit the window.
struct PodiumSizes {
    duck: f32,
    font: f32,
    /// How much taller each step is than that of the next rank.
    step_rise: f32,
}

impl PodiumSizes {
    fn new(viewport: UiViewport) -> Self {
        match viewport.shape {
            WindowShape::Large if viewport.size.y >= 700.0 => Self {
                duck: 104.0,
                font: 16.0,
                step_rise: 34.0,
            },
            WindowShape::Large | WindowShape::Portrait => Self {
                duck: 72.0,
                font: 14.0,
                step_rise: 22.0,
            },
            WindowShape::Landscape => Self {
                duck: 44.0,
                font: MIN_FONT_SIZE,
                step_rise: 8.0,
            },
        }
    }
}

pub(super) fn spawn_podium(
    widgets: &mut Widgets,
    body: Entity,
    places: &[PodiumPlace],
    width: f32,
) {
    if places.is_empty() {
        return;
    }
    let sizes = PodiumSizes::new(*widgets.viewport);
    let place_width = ((width + PLACE_GAP) / places.len() as f32 - PLACE_GAP)
        .floor()
        .min(MAX_PLACE_WIDTH);
    let node = Node {
        align_items: AlignItems::End,
        justify_content: JustifyContent::Center,
        margin: UiRect::bottom(px(GAP)),
        ..no_shrink(row(PLACE_GAP))
    };
    let podium = widgets.spawn_child(body, (Name::new("Podium"), node));

    // Every plate has as many lines as the longest, or it would raise its step.
    let tally_lines = places
        .iter()
        .map(|place| place.tally.len())
        .max()
        .unwrap_or(0);
    let last_rank = places.iter().map(|place| place.rank).max().unwrap_or(1);
    for place in places {
        let node = Node {
            width: px(place_width),
            align_items: AlignItems::Center,
            ..column(0.0)
        };
        let stack = widgets.spawn_child(podium, node);
        widgets.icon(stack, Icon::new(place.sprite), place_width.min(sizes.duck));

        // The step for last place is just tall enough for its number.
        let rank_style = LabelStyle::display(2.0 * sizes.font, NAVY);
        let ranks_below = last_rank - place.rank;
        let step = Node {
            width: px(place_width),
            height: px(rank_style.line_height() + sizes.step_rise * ranks_below as f32),
            align_items: AlignItems::Center,
            border_radius: BorderRadius::top(px(10)),
            ..column(0.0)
        };
        let colour = place.team.map_or(place.colour, |(_, colour)| colour);
        let step = widgets.spawn_child(stack, (step, BackgroundColor(colour)));
        let heading = widgets.spawn_child(step, row(PLACE_GAP));
        if let Some((marker, _)) = place.team {
            widgets.icon(heading, Icon::new(marker), 1.6 * sizes.font);
        }
        widgets.label(heading, &place.rank.to_string(), rank_style);

        spawn_name_plate(widgets, stack, place, tally_lines, place_width, sizes.font);
    }
}

/// Spawns the box under a step, with the duck's name, who played it, its statistics and its wins.
fn spawn_name_plate(
    widgets: &mut Widgets,
    parent: Entity,
    place: &PodiumPlace,
    tally_lines: usize,
    width: f32,
    font_size: f32,
) {
    let node = Node {
        width: px(width),
        padding: UiRect::vertical(px(font_size / 3.0)),
        border_radius: BorderRadius::bottom(px(10)),
        ..centre_children(column(0.0))
    };
    let plate = widgets.spawn_child(parent, (node, BackgroundColor(NAVY)));
    let mut spawn_line = |text: &str, style: LabelStyle| {
        let style = widgets.shrink_to_fit(text, style, width - 2.0, MIN_FONT_SIZE);
        widgets.centred_text(plate, text, style, width - 2.0, 1);
    };
    spawn_line(
        &place.name,
        LabelStyle::display(font_size + 4.0, place.colour),
    );
    spawn_line(&place.seat_label, LabelStyle::text(MIN_FONT_SIZE, MUTED));
    for stat in &place.stats {
        spawn_line(stat, LabelStyle::text(font_size, TEXT));
    }
    let tally_style = LabelStyle::display(font_size + 1.0, GOLD);
    let tally = Node {
        height: px(tally_style.line_height().ceil() * tally_lines as f32),
        align_items: AlignItems::Center,
        ..no_shrink(column(0.0))
    };
    let tally = widgets.spawn_child(plate, tally);
    for line in &place.tally {
        widgets.centred_text(tally, line, tally_style, width - 2.0, 1);
    }
}
