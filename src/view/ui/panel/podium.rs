//! The podium at the end of a party: each duck on a step as high as her place, with her figures under it.

use bevy::prelude::*;

use crate::view::{
    canvas::Icon,
    theme::{MUTED, NIGHT, TEXT},
    ui::{
        Place,
        arrangement::GAP,
        viewport::Posture,
        widgets::{Lettering, SMALLEST_TEXT, Widgets, centring, column, rigid, row},
    },
};

pub(super) fn build(widgets: &mut Widgets, body: Entity, places: &[Place], width: f32) {
    if places.is_empty() {
        return;
    }
    // The sizes of a duck and of the figures, and how much higher each step is than the next.
    let (duck, words, rise) = match widgets.viewport.posture {
        Posture::Roomy if widgets.viewport.size.y >= 700.0 => (104.0, 16.0, 34.0),
        Posture::Roomy | Posture::Upright => (72.0, 14.0, 22.0),
        Posture::Sideways => (44.0, SMALLEST_TEXT, 8.0),
    };
    let each = ((width + GAP / 2.0) / places.len() as f32 - GAP / 2.0)
        .floor()
        .min(160.0);
    let line = Node {
        align_items: AlignItems::End,
        justify_content: JustifyContent::Center,
        ..row(GAP / 2.0)
    };
    let line = widgets.add(
        body,
        rigid(Node {
            margin: UiRect::bottom(px(GAP)),
            ..line
        }),
    );
    for place in places {
        let stand = widgets.add(
            line,
            Node {
                width: px(each),
                align_items: AlignItems::Center,
                ..column(0.0)
            },
        );
        widgets.icon(stand, Icon::of(place.picture), each.min(duck));
        let number = Lettering::display(2.0 * words, NIGHT);
        let height = number.line_height() + rise * places.len().saturating_sub(place.rank) as f32;
        let step = Node {
            width: px(each),
            height: px(height),
            border_radius: BorderRadius::top(px(10)),
            ..column(0.0)
        };
        let step = widgets.add(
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
            ..centring(column(0.0))
        };
        let plate = widgets.add(
            stand,
            (
                Node {
                    border_radius: BorderRadius::bottom(px(10)),
                    ..plate
                },
                BackgroundColor(NIGHT),
            ),
        );
        let heading = [
            (place.name, Lettering::display(words + 4.0, place.colour)),
            (&place.holder, Lettering::text(SMALLEST_TEXT, MUTED)),
        ];
        let figures = place
            .figures
            .iter()
            .map(|figure| (figure.as_str(), Lettering::text(words, TEXT)));
        for (text, lettering) in heading.into_iter().chain(figures) {
            let lettering = widgets.shrunk(text, lettering, each - 2.0, SMALLEST_TEXT);
            widgets.centred(plate, text, lettering, each - 2.0, 1);
        }
    }
}
