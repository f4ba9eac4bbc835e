//! Builds the HUD's nodes, along the top of the window or down its left side.

use bevy::prelude::*;

use super::{
    hud::{Hud, HudStat, MedalGoal},
    hud_seats::{seat_heading_width, spawn_seat_heading},
    icons,
    nodes::{column, fill_remaining, no_shrink, progress_bar, row},
    schedule::UiUpdateSystems,
    viewport::WindowShape,
    widgets::{LabelStyle, MIN_FONT_SIZE, UiLayer, Widgets, ui_is_outdated},
};
use crate::view::{
    assets::Icon,
    theme::{BORDER, GOLD, MUTED, NAVY, PANEL, TEXT},
};

const PADDING: f32 = 12.0;
/// The gap between two items of the HUD in a large window.
const LARGE_GAP: f32 = 24.0;
/// The smallest gap between two statistics on a portrait phone.
const PORTRAIT_GAP: f32 = 6.0;
/// In a large window, the statistics leave at least this much width for the level's name.
const MIN_TITLE_WIDTH: f32 = 200.0;
/// The smallest gap between a label and a value that share a line.
const LABEL_GAP: f32 = 2.0;
const GOAL_WIDTH: f32 = 112.0;
const MEDAL_SIZE: f32 = 32.0;
const SMALL_STYLE: LabelStyle = LabelStyle::text(MIN_FONT_SIZE, MUTED);

/// Where a statistic's label goes.
#[derive(Clone, Copy)]
enum StatArrangement {
    /// Above the value, with this horizontal alignment.
    Stacked(AlignItems),
    /// To the left of the value.
    OneLine,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Hud>().add_systems(
        Update,
        rebuild_hud
            .run_if(ui_is_outdated::<Hud>)
            .in_set(UiUpdateSystems::Build),
    );
}

fn rebuild_hud(mut widgets: Widgets, hud: Res<Hud>) {
    widgets.despawn_all();
    if !hud.is_shown() {
        return;
    }
    let area = widgets.viewport.hud_area();
    let shape = widgets.viewport.shape;
    let mut node = match shape {
        WindowShape::Large => row(LARGE_GAP),
        WindowShape::Portrait => Node {
            justify_content: JustifyContent::SpaceEvenly,
            ..column(0.0)
        },
        WindowShape::Landscape => Node {
            justify_content: JustifyContent::Center,
            ..column(6.0)
        },
    };
    node.padding = UiRect::horizontal(px(PADDING));
    let bar = widgets.spawn_root("HUD", UiLayer::Bars, area, node, BackgroundColor(PANEL));

    let width = area.width() - 2.0 * PADDING;
    match shape {
        WindowShape::Large => spawn_as_one_row(&mut widgets, bar, &hud, width),
        WindowShape::Portrait => spawn_as_two_rows(&mut widgets, bar, &hud, width),
        WindowShape::Landscape => spawn_as_column(&mut widgets, bar, &hud, width),
    }
}

fn spawn_as_one_row(widgets: &mut Widgets, bar: Entity, hud: &Hud, mut width: f32) {
    if hud.goal.is_some() {
        width -= GOAL_WIDTH + LARGE_GAP;
    }
    // The statistics are fitted first, and the title gets the width that they leave.
    let (font_size, stats) = fit_stats(
        widgets,
        &hud.stats,
        26.0,
        width - MIN_TITLE_WIDTH,
        LARGE_GAP,
    );
    let title_width = width - total_width(widgets, stats, font_size, LARGE_GAP);
    let heading = widgets.spawn_child(bar, fill_remaining(column(0.0)));
    spawn_title(widgets, heading, &hud.title, 22.0, title_width, 1);
    widgets.wrapped_text(heading, &hud.subtitle, SMALL_STYLE, title_width, 1);
    spawn_stats(
        widgets,
        bar,
        stats,
        font_size,
        StatArrangement::Stacked(AlignItems::End),
    );
    if let Some(goal) = &hud.goal {
        spawn_goal(widgets, bar, goal);
    }
}

fn spawn_as_two_rows(widgets: &mut Widgets, bar: Entity, hud: &Hud, width: f32) {
    let spread_row = Node {
        justify_content: JustifyContent::SpaceBetween,
        ..row(0.0)
    };
    let top = widgets.spawn_child(bar, spread_row.clone());
    let bottom = widgets.spawn_child(bar, spread_row);

    let title_width = if hud.goal.is_some() {
        width - (GOAL_WIDTH + 6.0)
    } else {
        width
    };
    let heading = widgets.spawn_child(top, column(0.0));
    spawn_title(widgets, heading, &hud.title, 18.0, title_width, 1);
    widgets.wrapped_text(heading, &hud.subtitle, SMALL_STYLE, title_width, 2);
    if let Some(goal) = &hud.goal {
        spawn_goal(widgets, top, goal);
    }

    // `fit_stats` counts a gap after every statistic, but the last one needs none.
    let (font_size, stats) = fit_stats(
        widgets,
        &hud.stats,
        22.0,
        width + PORTRAIT_GAP,
        PORTRAIT_GAP,
    );
    spawn_stats(
        widgets,
        bottom,
        stats,
        font_size,
        StatArrangement::Stacked(AlignItems::Start),
    );
}

fn spawn_as_column(widgets: &mut Widgets, bar: Entity, hud: &Hud, width: f32) {
    let heading = widgets.spawn_child(bar, no_shrink(column(0.0)));
    spawn_title(widgets, heading, &hud.title, 16.0, width, 2);
    widgets.wrapped_text(heading, &hud.subtitle, SMALL_STYLE, width, 4);

    // A party has no medal goal, so it needs less height besides its statistics.
    let is_party = hud.stats.iter().any(|stat| stat.is_seat);
    let reserved_height = if is_party { 90.0 } else { 150.0 };
    let free_height = widgets.viewport.size.y - reserved_height;
    // Labels move from above their values to beside them before any statistic is left out.
    let arrangement = if count_fitting(&hud.stats, free_height, 46.0) == hud.stats.len() {
        StatArrangement::Stacked(AlignItems::Start)
    } else {
        StatArrangement::OneLine
    };
    let (stat_height, font_sizes) = match arrangement {
        StatArrangement::Stacked(_) => (46.0, [20.0, 16.0]),
        StatArrangement::OneLine => (26.0, [16.0, 14.0]),
    };
    let stats = &hud.stats[..count_fitting(&hud.stats, free_height, stat_height)];
    let fits = |stat: &HudStat, font_size: f32| match arrangement {
        StatArrangement::OneLine if !stat.is_seat => {
            let label_width = widgets.text_width(stat.one_line_label(), SMALL_STYLE);
            label_width + LABEL_GAP + value_width(widgets, stat, font_size) <= width
        }
        _ => stat_width(widgets, stat, font_size) <= width,
    };
    let font_size = font_sizes
        .into_iter()
        .find(|&font_size| stats.iter().all(|stat| fits(stat, font_size)))
        .unwrap_or(MIN_FONT_SIZE);
    spawn_stats(widgets, bar, stats, font_size, arrangement);
    if let Some(goal) = &hud.goal {
        spawn_goal(widgets, bar, goal);
    }
}

/// Returns how many statistics fit in a column, if each labelled one needs `stat_height`.
fn count_fitting(stats: &[HudStat], mut free_height: f32, stat_height: f32) -> usize {
    let fitting = stats.iter().take_while(|stat| {
        // A seat's statistic has no label in a column.
        free_height -= if stat.is_seat { 31.0 } else { stat_height };
        free_height >= 0.0
    });
    fitting.count()
}

/// Returns a font size and the statistics that fit in one row at that size. The font shrinks before
/// any statistic is left out, and the first statistic is always kept.
fn fit_stats<'a>(
    widgets: &Widgets,
    stats: &'a [HudStat],
    max_font_size: f32,
    width: f32,
    gap: f32,
) -> (f32, &'a [HudStat]) {
    for count in (1..=stats.len()).rev() {
        for font_size in [max_font_size, 18.0, 14.0, MIN_FONT_SIZE] {
            if total_width(widgets, &stats[..count], font_size, gap) <= width {
                return (font_size, &stats[..count]);
            }
        }
    }
    (MIN_FONT_SIZE, &stats[..1])
}

/// Returns the width of a row of statistics, with a gap after each one.
fn total_width(widgets: &Widgets, stats: &[HudStat], font_size: f32, gap: f32) -> f32 {
    stats
        .iter()
        .map(|stat| stat_width(widgets, stat, font_size) + gap)
        .sum()
}

fn stat_width(widgets: &Widgets, stat: &HudStat, font_size: f32) -> f32 {
    if stat.is_seat {
        let heading = seat_heading_width(widgets, stat);
        let value = value_width(widgets, stat, font_size);
        // In a column, a seat's heading and value share a line.
        let is_one_line = widgets.viewport.is_landscape();
        return if is_one_line {
            heading + value
        } else {
            heading.max(value)
        };
    }
    let widest_label = stat.widest.as_ref().map_or("", |(label, _)| label);
    let label_width = |label| widgets.text_width(label, SMALL_STYLE);
    label_width(&stat.label)
        .max(label_width(widest_label))
        .max(value_width(widgets, stat, font_size))
}

fn value_width(widgets: &Widgets, stat: &HudStat, font_size: f32) -> f32 {
    let icons_width = stat.icons.len() as f32 * font_size;
    let widest_text = stat.widest.as_ref().map_or("", |(_, text)| text);
    let text_width = |text| widgets.text_width(text, LabelStyle::display(font_size, TEXT));
    icons_width + text_width(&stat.text).max(text_width(widest_text))
}

fn spawn_title(
    widgets: &mut Widgets,
    parent: Entity,
    title: &str,
    font_size: f32,
    width: f32,
    max_lines: usize,
) {
    let style = widgets.shrink_to_fit(title, LabelStyle::display(font_size, TEXT), width, 16.0);
    widgets.wrapped_text(parent, title, style, width, max_lines);
}

fn spawn_stats(
    widgets: &mut Widgets,
    parent: Entity,
    stats: &[HudStat],
    font_size: f32,
    arrangement: StatArrangement,
) {
    for (index, stat) in stats.iter().enumerate() {
        let stacked = |align_items| Node {
            align_items,
            ..column(0.0)
        };
        let cell = match arrangement {
            _ if stat.is_seat && widgets.viewport.is_landscape() => Node {
                flex_direction: FlexDirection::RowReverse,
                justify_content: JustifyContent::SpaceBetween,
                ..row(0.0)
            },
            // A seat's name must be directly above its portrait, or it seems to belong to the next
            // seat.
            _ if stat.is_seat => Node {
                min_width: px(stat_width(widgets, stat, font_size).floor()),
                ..stacked(AlignItems::Start)
            },
            StatArrangement::Stacked(_) if stat.widest.is_some() => Node {
                width: px(stat_width(widgets, stat, font_size).ceil()),
                ..stacked(AlignItems::Start)
            },
            StatArrangement::Stacked(alignment) => stacked(alignment),
            StatArrangement::OneLine => Node {
                justify_content: JustifyContent::SpaceBetween,
                ..row(0.0)
            },
        };
        let cell = widgets.spawn_child(parent, no_shrink(cell));
        if !stat.is_seat {
            let label = match arrangement {
                StatArrangement::Stacked(_) => &stat.label,
                StatArrangement::OneLine => stat.one_line_label(),
            };
            widgets.label(cell, label, SMALL_STYLE);
        } else {
            spawn_seat_heading(widgets, cell, stat);
        }

        // The first statistic is the most important, so it stands out in gold.
        let colour = if index == 0 { GOLD } else { stat.colour };
        let style = LabelStyle::display(font_size, colour);
        let value = widgets.spawn_child(
            cell,
            Node {
                height: px(style.line_height()),
                ..row(0.0)
            },
        );
        for &sprite in &stat.icons {
            widgets.icon(value, Icon::new(sprite), font_size);
        }
        widgets.label(value, &stat.text, style);
        if let Some(fraction) = stat.progress {
            spawn_stat_progress(widgets, cell, fraction);
        }
    }
}

/// Spawns a progress bar along a statistic's bottom edge. It takes no room, so values stay level.
fn spawn_stat_progress(widgets: &mut Widgets, cell: Entity, fraction: f32) {
    let height = 4.0;
    let track = Node {
        position_type: PositionType::Absolute,
        left: px(0),
        bottom: px(-height / 2.0),
        ..progress_bar(1.0, height)
    };
    let track = widgets.spawn_child(cell, (track, BackgroundColor(BORDER)));
    widgets.spawn_child(
        track,
        (progress_bar(fraction, height), BackgroundColor(GOLD)),
    );
}

/// Spawns the medal's icon, with the result that it needs and a progress bar beside it.
fn spawn_goal(widgets: &mut Widgets, parent: Entity, goal: &MedalGoal) {
    let gap = 4.0;
    let cell = widgets.spawn_child(
        parent,
        no_shrink(Node {
            width: px(GOAL_WIDTH),
            ..row(gap)
        }),
    );
    widgets.icon(cell, icons::medal(Some(goal.medal)), MEDAL_SIZE);

    let details = widgets.spawn_child(cell, fill_remaining(column(3.0)));
    let width = GOAL_WIDTH - MEDAL_SIZE - gap;
    let style = widgets.shrink_to_fit(
        &goal.text,
        LabelStyle::display(16.0, TEXT),
        width,
        MIN_FONT_SIZE,
    );
    widgets.wrapped_text(details, &goal.text, style, width, 2);
    let track = widgets.spawn_child(details, (progress_bar(1.0, 6.0), BackgroundColor(NAVY)));
    widgets.spawn_child(
        track,
        (progress_bar(goal.progress, 6.0), BackgroundColor(GOLD)),
    );
}
