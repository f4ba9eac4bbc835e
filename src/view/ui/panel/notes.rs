//! What a page says before its rows.

use bevy::prelude::*;

use crate::view::{
    assets::Face,
    theme::{ALARM, EDGE, GOLD, MUTED, NIGHT, TEXT},
    ui::{
        Note, Tone,
        arrangement::GAP,
        widgets::{Lettering, SMALLEST_TEXT, Widgets, centring, column, filler, rigid, rounded, row},
    },
};

pub(super) fn build(widgets: &mut Widgets, body: Entity, notes: &[Note], width: f32) {
    let is_figure = |note: &Note| matches!(note.tone, Tone::Figure(_));
    let spacing = if widgets.viewport.is_roomy() { GAP } else { GAP / 4.0 };
    for group in notes.chunk_by(|one, next| is_figure(one) && is_figure(next)) {
        let line = widgets.add(body, rigid(Node { margin: UiRect::bottom(px(spacing)), ..row(GAP) }));
        let each = (width + GAP) / group.len() as f32 - GAP;
        group.iter().for_each(|note| build_note(widgets, line, note, each));
    }
}

fn build_note(widgets: &mut Widgets, line: Entity, note: &Note, mut width: f32) {
    let is_roomy = widgets.viewport.is_roomy();
    let [plain, large, figure, icon] = if is_roomy { [16.0, 44.0, 26.0, 36.0] } else { [14.0, 32.0, 20.0, 26.0] };
    if let Some(picture) = note.icon.filter(|_| !matches!(note.tone, Tone::Figure(_))) {
        let size = if note.tone == Tone::Large { 1.5 * large } else { icon };
        widgets.icon(line, picture, size);
        width -= size + GAP;
    }
    let inset = |height: f32| rounded(10.0, filler(centring(Node { min_height: px(height), ..column(0.0) })));
    match note.tone {
        Tone::Plain | Tone::Error => {
            let error = Lettering { face: Face::Mono, size: plain - 2.0, colour: ALARM };
            let room = widgets.add(line, filler(column(0.0)));
            widgets.paragraph(
                room,
                &note.text,
                if note.tone == Tone::Error { error } else { Lettering::text(plain, TEXT) },
            );
        }
        Tone::Large => {
            let lettering = widgets.shrunk(&note.text, Lettering::display(large, TEXT), width, 16.0);
            widgets.fitted(line, &note.text, lettering, width, 2);
        }
        Tone::Figure(label) => {
            let tile = widgets.add(line, (inset(2.6 * figure), BackgroundColor(NIGHT)));
            if let Some(picture) = note.icon {
                widgets.set(tile, Node { padding: UiRect::vertical(px(GAP)), ..inset(0.0) });
                widgets.icon(tile, picture, 1.5 * icon);
            }
            let lettering = widgets.shrunk(&note.text, Lettering::display(figure, GOLD), width, SMALLEST_TEXT);
            widgets.centred(tile, &note.text, lettering, width, 1);
            widgets.centred(tile, label, Lettering::text(plain - 2.0, MUTED), width, 1);
        }
        Tone::Field => {
            let node = Node { border: UiRect::all(px(2)), ..inset(52.0) };
            let field = widgets.add(line, (node, BackgroundColor(NIGHT), BorderColor::all(EDGE)));
            let lettering = widgets.shrunk(&note.text, Lettering::display(26.0, TEXT), width - 20.0, 14.0);
            widgets.centred(field, &note.text, lettering, width - 20.0, 2);
        }
    }
}
