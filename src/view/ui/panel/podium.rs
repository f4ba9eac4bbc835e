//! The podium at the end of a party: each duck on a step as high as her place, with her figures under it.

use bevy::prelude::*;

use crate::view::{
    rendering::canvas::Icon,
    theme::{MUTED, NAVY, TEXT},
    ui::{
        PodiumPlace,
        page_layout::GAP,
        viewport::WindowShape,
        widgets::{LabelStyle, SMALLEST_TEXT, Widgets, centre_children, column, no_shrink, row},
    },
};

pub(super) fn build(widgets: &mut Widgets, body: Entity, places: &[PodiumPlace], width: f32) {
    if places.is_empty() {
        return;
    }
    // The sizes of a duck and of the figures, and how much higher each step is than the next.
    let (duck, words, rise) = match widgets.viewport.shape {
        WindowShape::Large if widgets.viewport.size.y >= 700.0 => (104.0, 16.0, 34.0),
        WindowShape::Large | WindowShape::Portrait => (72.0, 14.0, 22.0),
        WindowShape::Landscape => (44.0, SMALLEST_TEXT, 8.0),
    };
    let each = ((width + GAP / 2.0) / places.len() as f32 - GAP / 2.0)
        .floor()
        .min(160.0);
    let line = Node {
        align_items: AlignItems::End,
        justify_content: JustifyContent::Center,
        ..row(GAP / 2.0)
    };
    let line = widgets.spawn_child(
        body,
        no_shrink(Node {
            margin: UiRect::bottom(px(GAP)),
            ..line
        }),
    );
    for place in places {
        let stand = widgets.spawn_child(
            line,
            Node {
                width: px(each),
                align_items: AlignItems::Center,
                ..column(0.0)
            },
        );
        widgets.icon(stand, Icon::new(place.sprite), each.min(duck));
        let number = LabelStyle::display(2.0 * words, NAVY);
        let height = number.line_height() + rise * places.len().saturating_sub(place.rank) as f32;
        let step = Node {
            width: px(each),
            height: px(height),
            border_radius: BorderRadius::top(px(10)),
            ..column(0.0)
        };
        let step = widgets.spawn_child(
            stand,
            (
                Node {
                    align_items: AlignItems::Center,
                    ..step
                },
                BackgroundColor(place.colour),
            ),
        );
        widgets.label(step, &place.rank.to_string(), number);

        let plate = Node {
            width: px(each),
            padding: UiRect::vertical(px(words / 3.0)),
            ..centre_children(column(0.0))
        };
        let plate = widgets.spawn_child(
            stand,
            (
                Node {
                    border_radius: BorderRadius::bottom(px(10)),
                    ..plate
                },
                BackgroundColor(NAVY),
            ),
        );
        let heading = [
            (place.name, LabelStyle::display(words + 4.0, place.colour)),
            (&place.seat_label, LabelStyle::text(SMALLEST_TEXT, MUTED)),
        ];
        let figures = place
            .stats
            .iter()
            .map(|figure| (figure.as_str(), LabelStyle::text(words, TEXT)));
        for (text, lettering) in heading.into_iter().chain(figures) {
            let lettering = widgets.shrink_to_fit(text, lettering, each - 2.0, SMALLEST_TEXT);
            widgets.centred_text(plate, text, lettering, each - 2.0, 1);
        }
    }
}
