//! What a page says before its rows.

use std::mem::discriminant;

use bevy::prelude::*;

use crate::view::{
    assets::Face,
    theme::{ALARM, EDGE, GOLD, MUTED, NIGHT, TEXT},
    ui::{
        Note, Page, Tone,
        arrangement::GAP,
        viewport::Posture,
        widgets::{Lettering, SMALLEST_TEXT, Widgets, centring, column, rigid, rounded, row},
    },
};

struct Sizes {
    plain: f32,
    large: f32,
    figure: f32,
    icon: f32,
    spacing: f32,
}

const GENEROUS: Sizes = Sizes {
    plain: 16.0,
    large: 44.0,
    figure: 26.0,
    icon: 36.0,
    spacing: GAP,
};
const COMPACT: Sizes = Sizes {
    plain: 14.0,
    large: 32.0,
    figure: 20.0,
    icon: 26.0,
    spacing: 0.0,
};

pub(super) fn build(
    widgets: &mut Widgets,
    body: Entity,
    Page { notes, chart, .. }: &Page,
    width: f32,
) {
    let viewport = *widgets.viewport;
    let is_crowded = viewport.size.y < 700.0 && notes.iter().any(|note| note.tone == Tone::Large);
    let sizes = if viewport.is_roomy() && !is_crowded {
        &GENEROUS
    } else {
        &COMPACT
    };
    let share_a_line = |one: &Note, next: &Note| {
        matches!(one.tone, Tone::Figure(_) | Tone::Trophy(_))
            && discriminant(&one.tone) == discriminant(&next.tone)
    };
    let is_left_out = |group: &[Note]| {
        matches!(group[0].tone, Tone::Trophy(_)) && viewport.posture == Posture::Sideways
    };
    for group in notes
        .chunk_by(share_a_line)
        .filter(|group| !is_left_out(group))
    {
        let line = widgets.add(
            body,
            rigid(Node {
                margin: UiRect::bottom(px(sizes.spacing)),
                ..row(GAP)
            }),
        );
        let each = ((width + GAP) / group.len() as f32 - GAP).floor();
        for note in group {
            match note.tone {
                Tone::Figure(label) | Tone::Trophy(label) => {
                    build_tile(widgets, line, (note, label), sizes, each)
                }
                Tone::Chart => super::chart::build(widgets, line, chart, &note.text, each),
                Tone::Field | Tone::SelectedField => build_field(widgets, line, note, each),
                Tone::Plain | Tone::Large | Tone::Error => {
                    build_words(widgets, line, note, sizes, each)
                }
            }
        }
    }
}

fn build_words(widgets: &mut Widgets, line: Entity, note: &Note, sizes: &Sizes, mut width: f32) {
    if let Some(picture) = note.icon {
        let size = if note.tone == Tone::Large {
            1.5 * sizes.large
        } else {
            sizes.icon
        };
        widgets.icon(line, picture, size);
        width -= size + GAP;
    }
    // With no width given, layout would reserve the height of one letter to a line.
    let room = widgets.add(
        line,
        Node {
            width: px(width),
            ..column(0.0)
        },
    );
    match note.tone {
        Tone::Large => {
            let lettering = widgets.shrunk(
                &note.text,
                Lettering::display(sizes.large, TEXT),
                width,
                16.0,
            );
            widgets.fitted(room, &note.text, lettering, width, 2)
        }
        Tone::Error => widgets.paragraph(
            room,
            &note.text,
            Lettering {
                face: Face::Mono,
                size: sizes.plain - 2.0,
                colour: ALARM,
            },
        ),
        _ => widgets.paragraph(room, &note.text, Lettering::text(sizes.plain, TEXT)),
    };
}

fn inset(width: f32, height: f32) -> Node {
    rounded(
        10.0,
        centring(Node {
            width: px(width),
            min_height: px(height),
            ..row(4.0)
        }),
    )
}

fn build_tile(
    widgets: &mut Widgets,
    line: Entity,
    (note, label): (&Note, &str),
    sizes: &Sizes,
    mut width: f32,
) {
    let tile = widgets.add(
        line,
        (inset(width, 2.4 * sizes.figure), BackgroundColor(NIGHT)),
    );
    if let Some(picture) = note.icon {
        widgets.icon(tile, picture, sizes.icon + 8.0);
        width -= sizes.icon + 16.0;
    }
    let words = widgets.add(tile, centring(column(0.0)));
    let lettering = widgets.shrunk(
        &note.text,
        Lettering::display(sizes.figure, GOLD),
        width,
        SMALLEST_TEXT,
    );
    widgets.centred(words, &note.text, lettering, width, 1);
    widgets.centred(
        words,
        label,
        Lettering::text(sizes.plain - 2.0, MUTED),
        width,
        1,
    );
}

fn build_field(widgets: &mut Widgets, line: Entity, Note { text, tone, .. }: &Note, width: f32) {
    let node = Node {
        border: UiRect::all(px(2)),
        ..inset(width, 52.0)
    };
    let field = widgets.add(line, (node, BackgroundColor(NIGHT), BorderColor::all(EDGE)));
    let lettering = widgets.shrunk(text, Lettering::display(26.0, TEXT), width - 20.0, 14.0);
    let words = widgets.centred(field, text, lettering, width - 20.0, 6);
    if *tone == Tone::SelectedField {
        widgets.set(words, BackgroundColor(EDGE));
    }
}
