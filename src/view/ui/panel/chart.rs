//! A run's score over time, as a filled shape, with a line for the run that it is compared with.

use bevy::prelude::*;

use crate::view::{
    theme::{GOLD, MUTED, NAVY, TEXT, format_number},
    ui::{
        ScoreChart,
        viewport::WindowShape,
        widgets::{
            LabelStyle, SMALLEST_TEXT, Widgets, column, fill_remaining, no_shrink, positioned,
            rounded, row,
        },
    },
};

const PADDING: f32 = 8.0;
/// The width of one step of the plot.
const STEP: f32 = 3.0;
const LINE: f32 = 2.0;
const SMALL: LabelStyle = LabelStyle::text(SMALLEST_TEXT, MUTED);

/// `end` names the time at its right edge.
pub(super) fn build(
    widgets: &mut Widgets,
    parent: Entity,
    chart: &ScoreChart,
    end: &str,
    width: f32,
) {
    let viewport = *widgets.viewport;
    let height = if viewport.shape == WindowShape::Landscape {
        56.0
    } else {
        (viewport.size.y * 0.14).round()
    };
    let frame = Node {
        width: px(width),
        padding: UiRect::all(px(PADDING)),
        ..rounded(10.0, column(4.0))
    };
    let frame = widgets.spawn_child(parent, (frame, BackgroundColor(NAVY)));
    let plot = widgets.spawn_child(
        frame,
        no_shrink(Node {
            height: px(height),
            ..default()
        }),
    );

    let rival = chart.rival.as_ref().map(|(_, scores)| scores.as_slice());
    let top = chart
        .scores
        .iter()
        .chain(rival.unwrap_or_default())
        .copied()
        .max()
        .unwrap_or(0)
        .max(1);
    let steps = ((width - 2.0 * PADDING) / STEP) as usize;
    let depth = |scores: &[u64], step: usize| {
        let score = scores
            .get(step * scores.len().saturating_sub(1) / steps)
            .copied()
            .unwrap_or(0);
        ((height - LINE) * (1.0 - score as f32 / top as f32)).round()
    };
    for step in 0..steps {
        let mut fill = |from: f32, to: f32, colour: Color| {
            let area = Rect::new(step as f32 * STEP, from, (step + 1) as f32 * STEP, to);
            widgets.spawn_child(plot, (positioned(area, default()), BackgroundColor(colour)));
        };
        fill(depth(&chart.scores, step + 1), height, GOLD.darker(0.25));
        rival.inspect(|rival| fill(depth(rival, step + 1), depth(rival, step) + LINE, TEXT));
    }
    widgets.label(plot, &format_number(top), SMALL);

    let legend = widgets.spawn_child(frame, row(6.0));
    let keys = [("This run", GOLD.darker(0.25), 10.0)]
        .into_iter()
        .chain(chart.rival.as_ref().map(|rival| (rival.0, TEXT, LINE)));
    for (name, colour, thickness) in keys {
        widgets.spawn_child(
            legend,
            (
                no_shrink(Node {
                    width: px(14),
                    height: px(thickness),
                    ..default()
                }),
                BackgroundColor(colour),
            ),
        );
        widgets.label(legend, name, SMALL);
    }
    widgets.spawn_child(legend, fill_remaining(default()));
    widgets.label(legend, end, SMALL);
}
