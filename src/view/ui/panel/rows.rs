//! The rows of a page in each of their shapes, and lighting the one that has the cursor.

use bevy::prelude::*;

use crate::view::{
    canvas::{Icon, Picture},
    theme::{AMBER, EDGE, GOLD, MUTED, NIGHT, PANEL, RAISED, TEXT},
    ui::{
        Row, Shape, Target,
        arrangement::{GAP, Slot, button_lettering},
        viewport::FINGER,
        widgets::{Lettering, Widgets, centring, column, covering, filler, rigid, rounded, row},
    },
};

const FRAME: f32 = 3.0;
const CURSOR_SIZE: f32 = 28.0;
const BADGE_SIZE: f32 = 30.0;

pub(super) struct RowNodes {
    index: usize,
    shape: Shape,
    node: Entity,
    label: Entity,
    /// The duck beside a line.
    cursor: Option<Entity>,
    is_chosen: Option<bool>,
}

impl RowNodes {
    pub(super) fn light(&mut self, widgets: &mut Widgets, cursor: usize) {
        let is_chosen = cursor == self.index;
        if self.is_chosen.replace(is_chosen) == Some(is_chosen) {
            return;
        }
        let [ground, edge, label] = match (self.shape, is_chosen) {
            (Shape::Line, true) => [RAISED, GOLD, GOLD],
            (Shape::Line, false) => [NIGHT.with_alpha(0.45), Color::NONE, TEXT],
            (Shape::Button { .. } | Shape::Card(_), true) => [
                GOLD,
                if self.shape.is_button() { AMBER } else { GOLD },
                NIGHT,
            ],
            (Shape::Button { is_lit: true }, false) => [EDGE, GOLD, GOLD],
            (Shape::Button { .. }, false) => [RAISED, NIGHT, TEXT],
            (Shape::Thumbnail(_) | Shape::Seat, true) => [RAISED, GOLD, GOLD],
            (Shape::Seat, false) => [NIGHT, NIGHT, TEXT],
            (Shape::Card(_) | Shape::Thumbnail(_), false) => [RAISED, RAISED, TEXT],
        };
        widgets.set(self.node, (BackgroundColor(ground), BorderColor::all(edge)));
        widgets.set(self.label, TextColor(label));
        if let Some(duck) = self.cursor {
            widgets.set(
                duck,
                if is_chosen {
                    Visibility::Inherited
                } else {
                    Visibility::Hidden
                },
            );
        }
    }
}

pub(super) fn build(widgets: &mut Widgets, line: Entity, content: &Row, slot: Slot) -> RowNodes {
    let framed = Node {
        border: UiRect::all(px(FRAME)),
        ..rounded(12.0, column(0.0))
    };
    let node = match content.shape {
        Shape::Line => Node {
            padding: UiRect::left(px(GAP)),
            ..rounded(10.0, row(0.0))
        },
        // A last line that is not full stretches.
        Shape::Button { .. } => Node {
            flex_grow: 1.0,
            border: UiRect::bottom(px(4)),
            ..rounded(12.0, centring(row(0.0)))
        },
        Shape::Card(_) | Shape::Thumbnail(_) => framed,
        Shape::Seat => Node {
            align_items: AlignItems::Center,
            padding: UiRect::vertical(px(2)),
            ..framed
        },
    };
    let node = widgets.add(
        line,
        (
            Target::Row(slot.row),
            Node {
                width: px(slot.width),
                min_height: px(FINGER),
                ..node
            },
        ),
    );
    let cursor = (content.shape == Shape::Line)
        .then(|| widgets.icon(node, Icon::of(Picture::CURSOR), CURSOR_SIZE));
    let label = match content.shape {
        Shape::Line => fill_line(widgets, node, content, slot),
        Shape::Button { .. } => widgets.centred(
            node,
            &content.label,
            button_lettering(*widgets.viewport),
            slot.width - GAP,
            1,
        ),
        Shape::Seat => fill_seat(widgets, node, content, slot.width - 2.0 * FRAME),
        Shape::Card(_) => fill_card(widgets, node, content, slot.width - 2.0 * FRAME),
        Shape::Thumbnail(number) => {
            fill_thumbnail(widgets, node, content, number, slot.width - 2.0 * FRAME)
        }
    };
    RowNodes {
        index: slot.row,
        shape: content.shape,
        node,
        label,
        cursor,
        is_chosen: None,
    }
}

/// The value goes at the right, or under the label if the two do not fit side by side.
fn fill_line(widgets: &mut Widgets, node: Entity, content: &Row, slot: Slot) -> Entity {
    let [label, value] = if widgets.viewport.is_roomy() {
        [18.0, 15.0]
    } else {
        [16.0, 13.0]
    };
    let (label, value) = (
        Lettering::display(label, TEXT),
        Lettering::text(value, MUTED),
    );
    let dial = Lettering::display(16.0, TEXT);
    let dial_width = widgets.width(&content.value, dial).max(48.0);
    let mut width = slot.width
        - CURSOR_SIZE
        - 3.0 * GAP
        - if content.is_dial {
            dial_width + 2.0 * FINGER - GAP
        } else {
            0.0
        };
    if let Some(badge) = content.badge {
        widgets.icon(node, badge, CURSOR_SIZE);
        width -= CURSOR_SIZE;
    }
    let figure = Lettering::display(label.size + 2.0, GOLD);
    width -= if content.figure.is_empty() {
        0.0
    } else {
        widgets.width(&content.figure, figure) + GAP
    };
    let is_stacked =
        widgets.width(&content.label, label) + GAP + widgets.width(&content.value, value) > width;
    let words = if is_stacked {
        column(0.0)
    } else {
        Node {
            justify_content: JustifyContent::SpaceBetween,
            ..row(0.0)
        }
    };
    let padding = UiRect::px(GAP, if content.is_dial { 0.0 } else { GAP }, 4.0, 4.0);
    let words = widgets.add(
        node,
        Node {
            padding,
            ..filler(words)
        },
    );
    let label = widgets.fitted(words, &content.label, label, width, 3);
    if content.is_dial {
        build_arrow(widgets, node, "◀", Target::Dial(slot.row, -1));
        let between = widgets.add(
            node,
            rigid(centring(Node {
                width: px(dial_width),
                ..default()
            })),
        );
        widgets.label(between, &content.value, dial);
        build_arrow(widgets, node, "▶", Target::Dial(slot.row, 1));
    } else if !content.value.is_empty() {
        widgets.fitted(words, &content.value, value, width, 6);
    }
    if !content.figure.is_empty() {
        let end = widgets.add(
            node,
            rigid(Node {
                padding: UiRect::right(px(GAP)),
                ..default()
            }),
        );
        widgets.label(end, &content.figure, figure);
    }
    label
}

fn build_arrow(widgets: &mut Widgets, line: Entity, symbol: &str, target: Target) {
    let button = widgets.add(
        line,
        (
            target,
            rigid(centring(Node {
                width: px(FINGER),
                height: px(FINGER),
                ..default()
            })),
        ),
    );
    widgets.label(button, symbol, Lettering::display(18.0, GOLD));
}

fn fill_card(widgets: &mut Widgets, node: Entity, content: &Row, width: f32) -> Entity {
    build_picture(
        widgets,
        node,
        content,
        Node {
            flex_grow: 1.0,
            ..default()
        },
    );
    let strip = widgets.add(
        node,
        rigid(centring(Node {
            height: px(30),
            ..default()
        })),
    );
    let lettering = widgets.shrunk(
        &content.label,
        Lettering::display(20.0, TEXT),
        width - GAP,
        14.0,
    );
    widgets.centred(strip, &content.label, lettering, width - GAP, 1)
}

fn fill_seat(widgets: &mut Widgets, node: Entity, content: &Row, width: f32) -> Entity {
    let (picture, size) = if widgets.viewport.is_roomy() {
        (width.min(104.0), 15.0)
    } else {
        (width.min(widgets.viewport.size.y / 8.0), 12.0)
    };
    content
        .badge
        .into_iter()
        .for_each(|duck| _ = widgets.icon(node, duck, picture));
    let label = widgets.centred(
        node,
        &content.label,
        Lettering::display(size + 4.0, TEXT),
        width,
        1,
    );
    widgets.centred(node, &content.value, Lettering::text(size, MUTED), width, 2);
    label
}

fn fill_thumbnail(
    widgets: &mut Widgets,
    node: Entity,
    content: &Row,
    number: Option<usize>,
    width: f32,
) -> Entity {
    let picture = build_picture(
        widgets,
        node,
        content,
        Node {
            flex_grow: 1.0,
            min_height: px((width * 0.62).round()),
            ..default()
        },
    );
    let tag = Node {
        position_type: PositionType::Absolute,
        min_width: px(24),
        padding: UiRect::axes(px(5), px(2)),
        ..default()
    };
    let tag = Node {
        border_radius: BorderRadius::px(9.0, 0.0, 9.0, 0.0),
        ..centring(tag)
    };
    if let Some(number) = number {
        let tag = widgets.add(picture, (tag, BackgroundColor(PANEL)));
        widgets.label(tag, &number.to_string(), Lettering::display(14.0, TEXT));
    }

    let width = width - 4.0;
    let size = if width > 140.0 { 18.0 } else { 14.0 };
    // Room for two lines in any case, so that the pictures of a line are level.
    let words = Node {
        min_height: px(2.5 * size + 8.0),
        padding: UiRect::vertical(px(3)),
        ..centring(column(0.0))
    };
    let words = widgets.add(node, words);
    let lettering = widgets.shrunk_to_wrap(&content.label, Lettering::display(size, TEXT), width);
    let label = widgets.centred(words, &content.label, lettering, width, 2);
    if !content.value.is_empty() {
        widgets.centred(
            words,
            &content.value,
            Lettering::text(size - 2.0, MUTED),
            width,
            2,
        );
    }
    label
}

fn build_picture(widgets: &mut Widgets, node: Entity, content: &Row, frame: Node) -> Entity {
    let corners = BorderRadius::top(px(9));
    let frame = widgets.add(node, rigid(frame));
    if let Some(art) = &content.art {
        widgets.add(
            frame,
            (
                art.clone(),
                Node {
                    border_radius: corners,
                    ..covering(default())
                },
            ),
        );
    }
    if let Some(badge) = content.badge {
        let corner = Node {
            position_type: PositionType::Absolute,
            right: px(2),
            bottom: px(2),
            ..default()
        };
        let corner = widgets.add(
            frame,
            (
                rounded(BADGE_SIZE, corner),
                BackgroundColor(NIGHT.with_alpha(0.9)),
            ),
        );
        widgets.icon(corner, badge, BADGE_SIZE);
    }
    frame
}
