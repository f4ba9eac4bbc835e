//! Builds the chart of a run's score over time: a filled area, and a line for a rival's run.

use bevy::prelude::*;

use crate::view::{
    formatting::format_number,
    theme::{GOLD, MUTED, NAVY, TEXT},
    ui::{
        nodes::{column, fill_remaining, fixed_size, no_shrink, positioned, rounded, row},
        page::ScoreChart,
        widgets::{LabelStyle, MIN_FONT_SIZE, Widgets},
    },
};

const PADDING: f32 = 8.0;
/// Bevy UI draws only rectangles, so the chart is made of vertical bars of this width.
const BAR_WIDTH: f32 = 3.0;
const LINE_THICKNESS: f32 = 2.0;
const LABEL_STYLE: LabelStyle = LabelStyle::text(MIN_FONT_SIZE, MUTED);

/// Spawns a chart and its legend. `end_label` names the time at the chart's right edge.
pub(super) fn spawn_chart(
    widgets: &mut Widgets,
    parent: Entity,
    chart: &ScoreChart,
    end_label: &str,
    width: f32,
) {
    let frame = Node {
        width: px(width),
        padding: UiRect::all(px(PADDING)),
        ..rounded(10.0, column(4.0))
    };
    let frame = widgets.spawn_child(
        parent,
        (Name::new("Score chart"), frame, BackgroundColor(NAVY)),
    );
    spawn_plot(widgets, frame, chart, width - 2.0 * PADDING);

    let legend = widgets.spawn_child(frame, row(6.0));
    spawn_legend_entry(widgets, legend, "This run", fill_colour(), 10.0);
    if let Some((name, _)) = chart.rival {
        spawn_legend_entry(widgets, legend, name, TEXT, LINE_THICKNESS);
    }
    // An empty node pushes the last label to the right edge.
    widgets.spawn_child(legend, fill_remaining(default()));
    widgets.label(legend, end_label, LABEL_STYLE);
}

fn fill_colour() -> Color {
    GOLD.darker(0.25)
}

fn spawn_plot(widgets: &mut Widgets, frame: Entity, chart: &ScoreChart, width: f32) {
    let viewport = *widgets.viewport;
    let height = if viewport.is_landscape() {
        56.0
    } else {
        (viewport.size.y * 0.14).round()
    };
    let plot = widgets.spawn_child(
        frame,
        no_shrink(Node {
            height: px(height),
            ..default()
        }),
    );

    let rival_scores = chart.rival.as_ref().map(|(_, scores)| scores.as_slice());
    let all_scores = chart.scores.iter().chain(rival_scores.unwrap_or_default());
    // The top is at least 1, so that a run with no points does not divide by zero.
    let top_score = all_scores.copied().fold(1, u64::max);
    let bar_count = (width / BAR_WIDTH) as usize;
    // Returns a score's distance from the top of the plot, at the left edge of a bar.
    let y_at = |scores: &[u64], bar: usize| {
        let index = bar * scores.len().saturating_sub(1) / bar_count;
        let score = scores.get(index).copied().unwrap_or(0);
        ((height - LINE_THICKNESS) * (1.0 - score as f32 / top_score as f32)).round()
    };

    for bar in 0..bar_count {
        let left = bar as f32 * BAR_WIDTH;
        let mut spawn_bar = |top: f32, bottom: f32, colour: Color| {
            let area = Rect::new(left, top, left + BAR_WIDTH, bottom);
            widgets.spawn_child(plot, (positioned(area, default()), BackgroundColor(colour)));
        };
        spawn_bar(y_at(&chart.scores, bar + 1), height, fill_colour());
        if let Some(scores) = rival_scores {
            // Each piece reaches down to the previous score, so that a steep line has no gaps.
            spawn_bar(
                y_at(scores, bar + 1),
                y_at(scores, bar) + LINE_THICKNESS,
                TEXT,
            );
        }
    }
    widgets.label(plot, &format_number(top_score), LABEL_STYLE);
}

fn spawn_legend_entry(
    widgets: &mut Widgets,
    legend: Entity,
    name: &str,
    colour: Color,
    swatch_height: f32,
) {
    let swatch = no_shrink(fixed_size(14.0, swatch_height));
    widgets.spawn_child(legend, (swatch, BackgroundColor(colour)));
    widgets.label(legend, name, LABEL_STYLE);
}
