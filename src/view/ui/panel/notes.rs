//! What a page says before its rows.

use std::mem::discriminant;

use bevy::prelude::*;

use crate::view::{
    assets::FontKind,
    theme::{BORDER, GOLD, MUTED, NAVY, TEXT, WARNING},
    ui::{
        MenuPage, NoteStyle, PageNote,
        page_layout::GAP,
        viewport::WindowShape,
        widgets::{
            LabelStyle, SMALLEST_TEXT, Widgets, centre_children, column, no_shrink, rounded, row,
        },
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
    MenuPage { notes, chart, .. }: &MenuPage,
    width: f32,
) {
    let viewport = *widgets.viewport;
    let is_crowded =
        viewport.size.y < 700.0 && notes.iter().any(|note| note.style == NoteStyle::Large);
    let sizes = if viewport.is_large() && !is_crowded {
        &GENEROUS
    } else {
        &COMPACT
    };
    let share_a_line = |one: &PageNote, next: &PageNote| {
        matches!(one.style, NoteStyle::Stat(_) | NoteStyle::Award(_))
            && discriminant(&one.style) == discriminant(&next.style)
    };
    let is_left_out = |group: &[PageNote]| {
        matches!(group[0].style, NoteStyle::Award(_)) && viewport.shape == WindowShape::Landscape
    };
    for group in notes
        .chunk_by(share_a_line)
        .filter(|group| !is_left_out(group))
    {
        let line = widgets.spawn_child(
            body,
            no_shrink(Node {
                margin: UiRect::bottom(px(sizes.spacing)),
                ..row(GAP)
            }),
        );
        let each = ((width + GAP) / group.len() as f32 - GAP).floor();
        for note in group {
            match note.style {
                NoteStyle::Stat(label) | NoteStyle::Award(label) => {
                    build_tile(widgets, line, (note, label), sizes, each)
                }
                NoteStyle::Chart => super::chart::build(widgets, line, chart, &note.text, each),
                NoteStyle::TextField | NoteStyle::SelectedTextField => {
                    build_field(widgets, line, note, each)
                }
                NoteStyle::Plain | NoteStyle::Large | NoteStyle::Error => {
                    build_words(widgets, line, note, sizes, each)
                }
            }
        }
    }
}

fn build_words(
    widgets: &mut Widgets,
    line: Entity,
    note: &PageNote,
    sizes: &Sizes,
    mut width: f32,
) {
    if let Some(picture) = note.icon {
        let size = if note.style == NoteStyle::Large {
            1.5 * sizes.large
        } else {
            sizes.icon
        };
        widgets.icon(line, picture, size);
        width -= size + GAP;
    }
    // With no width given, layout would reserve the height of one letter to a line.
    let room = widgets.spawn_child(
        line,
        Node {
            width: px(width),
            ..column(0.0)
        },
    );
    match note.style {
        NoteStyle::Large => {
            let lettering = widgets.shrink_to_fit(
                &note.text,
                LabelStyle::display(sizes.large, TEXT),
                width,
                16.0,
            );
            widgets.wrapped_text(room, &note.text, lettering, width, 2)
        }
        NoteStyle::Error => widgets.paragraph(
            room,
            &note.text,
            LabelStyle {
                face: FontKind::Mono,
                size: sizes.plain - 2.0,
                colour: WARNING,
            },
        ),
        _ => widgets.paragraph(room, &note.text, LabelStyle::text(sizes.plain, TEXT)),
    };
}

fn inset(width: f32, height: f32) -> Node {
    rounded(
        10.0,
        centre_children(Node {
            width: px(width),
            min_height: px(height),
            ..row(4.0)
        }),
    )
}

fn build_tile(
    widgets: &mut Widgets,
    line: Entity,
    (note, label): (&PageNote, &str),
    sizes: &Sizes,
    mut width: f32,
) {
    let tile = widgets.spawn_child(
        line,
        (inset(width, 2.4 * sizes.figure), BackgroundColor(NAVY)),
    );
    if let Some(picture) = note.icon {
        widgets.icon(tile, picture, sizes.icon + 8.0);
        width -= sizes.icon + 16.0;
    }
    let words = widgets.spawn_child(tile, centre_children(column(0.0)));
    let lettering = widgets.shrink_to_fit(
        &note.text,
        LabelStyle::display(sizes.figure, GOLD),
        width,
        SMALLEST_TEXT,
    );
    widgets.centred_text(words, &note.text, lettering, width, 1);
    widgets.centred_text(
        words,
        label,
        LabelStyle::text(sizes.plain - 2.0, MUTED),
        width,
        1,
    );
}

fn build_field(
    widgets: &mut Widgets,
    line: Entity,
    PageNote {
        text, style: tone, ..
    }: &PageNote,
    width: f32,
) {
    let node = Node {
        border: UiRect::all(px(2)),
        ..inset(width, 52.0)
    };
    let field = widgets.spawn_child(
        line,
        (node, BackgroundColor(NAVY), BorderColor::all(BORDER)),
    );
    let lettering =
        widgets.shrink_to_fit(text, LabelStyle::display(26.0, TEXT), width - 20.0, 14.0);
    let words = widgets.centred_text(field, text, lettering, width - 20.0, 6);
    if *tone == NoteStyle::SelectedTextField {
        widgets.insert(words, BackgroundColor(BORDER));
    }
}
