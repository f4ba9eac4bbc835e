//! Builds the notes above a page's rows: text, statistics, a chart or a text field.

use bevy::prelude::*;

use super::chart::spawn_chart;
use crate::view::{
    assets::FontKind,
    theme::{BORDER, GOLD, MUTED, NAVY, RAISED, TEXT, WARNING},
    ui::{
        artwork::Artwork,
        nodes::{centre_children, column, fixed_size, no_shrink, rounded, row},
        page::{MenuPage, NoteStyle, PageNote},
        page_layout::GAP,
        transitions::PopIn,
        widgets::{LabelStyle, MIN_FONT_SIZE, Widgets},
    },
};

/// The nodes that hold a page's notes. In a page with one column, they are the same node.
#[derive(Clone, Copy)]
pub(super) struct NoteColumns {
    /// Holds every note that is not plain text.
    pub numbers: Entity,
    pub sentences: Entity,
}

/// The font sizes and the spacing of a page's notes.
struct NoteSizes {
    plain_font: f32,
    large_font: f32,
    stat_font: f32,
    icon: f32,
    /// The extra space under each line of notes.
    spacing: f32,
}

const NORMAL_SIZES: NoteSizes = NoteSizes {
    plain_font: 16.0,
    large_font: 44.0,
    stat_font: 26.0,
    icon: 36.0,
    spacing: GAP,
};
const COMPACT_SIZES: NoteSizes = NoteSizes {
    plain_font: 14.0,
    large_font: 32.0,
    stat_font: 20.0,
    icon: 26.0,
    spacing: 0.0,
};

pub(super) fn spawn_notes(
    widgets: &mut Widgets,
    columns: NoteColumns,
    page: &MenuPage,
    width: f32,
) {
    let viewport = *widgets.viewport;
    // A page with a large note, such as the results, needs a tall window for the normal sizes.
    let is_crowded = page.has_large_note() && viewport.size.y < 700.0;
    let sizes = if viewport.is_large() && !is_crowded {
        &NORMAL_SIZES
    } else {
        &COMPACT_SIZES
    };

    for group in page.notes.chunk_by(share_a_line) {
        // A landscape phone is too low for a line of awards.
        if matches!(group[0].style, NoteStyle::Award(_)) && viewport.is_landscape() {
            continue;
        }
        let node = Node {
            margin: UiRect::bottom(px(sizes.spacing)),
            ..no_shrink(row(GAP))
        };
        let parent = match group[0].style {
            NoteStyle::Plain => columns.sentences,
            _ => columns.numbers,
        };
        let line = widgets.spawn_child(parent, node);
        let note_width = ((width + GAP) / group.len() as f32 - GAP).floor();
        for (index, note) in group.iter().enumerate() {
            match note.style {
                NoteStyle::Stat(label) | NoteStyle::Award(label) => {
                    spawn_stat_box(widgets, line, note, label, sizes, note_width);
                }
                NoteStyle::Prize { is_new } => {
                    spawn_prize_box(
                        widgets,
                        line,
                        note,
                        is_new.then_some(index),
                        sizes,
                        note_width,
                    );
                }
                NoteStyle::Chart => spawn_chart(widgets, line, &page.chart, &note.text, note_width),
                NoteStyle::QrCode => spawn_qr_code(widgets, line, page, note_width),
                NoteStyle::TextField | NoteStyle::SelectedTextField => {
                    spawn_text_field(widgets, line, note, note_width);
                }
                NoteStyle::Plain | NoteStyle::Cheer | NoteStyle::Large | NoteStyle::Error => {
                    spawn_text(widgets, line, note, sizes, note_width);
                }
            }
        }
    }
}

fn share_a_line(note: &PageNote, next: &PageNote) -> bool {
    matches!(
        (note.style, next.style),
        (NoteStyle::Stat(_), NoteStyle::Stat(_))
            | (NoteStyle::Award(_), NoteStyle::Award(_))
            | (NoteStyle::Prize { .. }, NoteStyle::Prize { .. })
    )
}

fn spawn_text(
    widgets: &mut Widgets,
    line: Entity,
    note: &PageNote,
    sizes: &NoteSizes,
    mut width: f32,
) {
    if let Some(icon) = note.icon {
        let icon_size = if note.style == NoteStyle::Large {
            1.5 * sizes.large_font
        } else {
            sizes.icon
        };
        widgets.icon(line, icon, icon_size);
        width -= icon_size + GAP;
    }
    // Without an explicit width, Bevy's layout would reserve the height for one letter per line.
    let parent = widgets.spawn_child(
        line,
        Node {
            width: px(width),
            ..column(0.0)
        },
    );
    match note.style {
        NoteStyle::Large => {
            let style = LabelStyle::display(sizes.large_font, TEXT);
            let style = widgets.shrink_to_fit(&note.text, style, width, 16.0);
            widgets.wrapped_text(parent, &note.text, style, width, 2);
        }
        NoteStyle::Cheer => {
            let style = LabelStyle::display(sizes.plain_font + 4.0, GOLD);
            widgets.paragraph(parent, &note.text, style);
        }
        NoteStyle::Error => {
            let style = LabelStyle {
                font: FontKind::Mono,
                size: sizes.plain_font - 2.0,
                colour: WARNING,
            };
            widgets.paragraph(parent, &note.text, style);
        }
        _ => {
            widgets.paragraph(parent, &note.text, LabelStyle::text(sizes.plain_font, TEXT));
        }
    }
}

fn spawn_qr_code(widgets: &mut Widgets, line: Entity, page: &MenuPage, width: f32) {
    // The code is as large as it can be without pushing the buttons out of the window.
    let side = width.min(0.46 * widgets.viewport.size.y).floor();
    let area = widgets.spawn_child(line, centre_children(fixed_size(width, side)));
    let code = Artwork::QrCode(page.qr_code.clone());
    widgets.spawn_child(area, (Name::new("QR code"), code, fixed_size(side, side)));
}

/// Returns the layout of a rounded box with centred contents.
fn box_node(width: f32, min_height: f32) -> Node {
    Node {
        width: px(width),
        min_height: px(min_height),
        ..rounded(10.0, centre_children(row(4.0)))
    }
}

fn spawn_stat_box(
    widgets: &mut Widgets,
    line: Entity,
    note: &PageNote,
    label: &str,
    sizes: &NoteSizes,
    width: f32,
) {
    let node = box_node(width, 2.4 * sizes.stat_font);
    let stat_box = widgets.spawn_child(line, (node, BackgroundColor(NAVY)));
    let mut text_width = width;
    if let Some(icon) = note.icon {
        widgets.icon(stat_box, icon, sizes.icon + 8.0);
        text_width -= sizes.icon + 16.0;
    }
    let texts = widgets.spawn_child(stat_box, centre_children(column(0.0)));
    let value_style = LabelStyle::display(sizes.stat_font, GOLD);
    let value_style = widgets.shrink_to_fit(&note.text, value_style, text_width, MIN_FONT_SIZE);
    widgets.centred_text(texts, &note.text, value_style, text_width, 1);
    let label_style = LabelStyle::text(sizes.plain_font - 2.0, MUTED);
    widgets.centred_text(texts, label, label_style, text_width, 1);
}

/// Spawns a prize. A new one has a place in the order in which new prizes pop up.
fn spawn_prize_box(
    widgets: &mut Widgets,
    line: Entity,
    note: &PageNote,
    new_order: Option<usize>,
    sizes: &NoteSizes,
    width: f32,
) {
    let (background, border, label) = match new_order {
        Some(_) => (RAISED, GOLD, "New!"),
        None => (NAVY, NAVY, note.text.as_str()),
    };
    let node = Node {
        width: px(width),
        border: UiRect::all(px(3)),
        padding: UiRect::vertical(px(6)),
        ..rounded(12.0, centre_children(column(2.0)))
    };
    let colours = (BackgroundColor(background), BorderColor::all(border));
    let prize_box = widgets.spawn_child(line, (node, colours));
    if let Some(icon) = note.icon {
        let icon = widgets.icon(prize_box, icon, 2.0 * sizes.icon);
        if let Some(order) = new_order.filter(|_| !widgets.theme.reduced_motion) {
            widgets.insert(icon, PopIn::after(order));
        }
    }
    let colour = if new_order.is_some() { GOLD } else { MUTED };
    let style = LabelStyle::display(sizes.plain_font, colour);
    widgets.centred_text(prize_box, label, style, width - 6.0, 1);
}

fn spawn_text_field(widgets: &mut Widgets, line: Entity, note: &PageNote, width: f32) {
    let node = Node {
        border: UiRect::all(px(2)),
        ..box_node(width, 52.0)
    };
    let field = widgets.spawn_child(
        line,
        (
            Name::new("Text field"),
            node,
            BackgroundColor(NAVY),
            BorderColor::all(BORDER),
        ),
    );
    let text_width = width - 20.0;
    let style = widgets.shrink_to_fit(
        &note.text,
        LabelStyle::display(26.0, TEXT),
        text_width,
        14.0,
    );
    let text = widgets.centred_text(field, &note.text, style, text_width, 6);
    if note.style == NoteStyle::SelectedTextField {
        widgets.insert(text, BackgroundColor(BORDER));
    }
}
