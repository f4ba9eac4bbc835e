//! The rows of a page in each of their shapes, and lighting the one that has the cursor.

use bevy::prelude::*;

use crate::view::{
    rendering::canvas::{Icon, SpriteId},
    theme::{AMBER, BORDER, GOLD, MUTED, NAVY, PANEL, RAISED, TEXT},
    ui::{
        ClickTarget, MenuRow, RowShape,
        page_layout::{GAP, RowSlot, button_lettering},
        viewport::TOUCH_TARGET,
        widgets::{
            LabelStyle, Widgets, centre_children, column, cover_parent, fill_remaining, no_shrink,
            rounded, row,
        },
    },
};

const FRAME: f32 = 3.0;
const CURSOR_SIZE: f32 = 28.0;
const BADGE_SIZE: f32 = 30.0;

pub(super) struct RowNodes {
    index: usize,
    shape: RowShape,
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
            (RowShape::Line, true) => [RAISED, GOLD, GOLD],
            (RowShape::Line, false) => [NAVY.with_alpha(0.45), Color::NONE, TEXT],
            (RowShape::Button { .. } | RowShape::Card(_), true) => [
                GOLD,
                if self.shape.is_button() { AMBER } else { GOLD },
                NAVY,
            ],
            (RowShape::Button { is_lit: true }, false) => [BORDER, GOLD, GOLD],
            (RowShape::Button { .. }, false) => [RAISED, NAVY, TEXT],
            (RowShape::Thumbnail(_) | RowShape::Seat, true) => [RAISED, GOLD, GOLD],
            (RowShape::Seat, false) => [NAVY, NAVY, TEXT],
            (RowShape::Card(_) | RowShape::Thumbnail(_), false) => [RAISED, RAISED, TEXT],
        };
        widgets.insert(self.node, (BackgroundColor(ground), BorderColor::all(edge)));
        widgets.insert(self.label, TextColor(label));
        if let Some(duck) = self.cursor {
            widgets.insert(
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

pub(super) fn build(
    widgets: &mut Widgets,
    line: Entity,
    content: &MenuRow,
    slot: RowSlot,
) -> RowNodes {
    let framed = Node {
        border: UiRect::all(px(FRAME)),
        ..rounded(12.0, column(0.0))
    };
    let node = match content.shape {
        RowShape::Line => Node {
            padding: UiRect::left(px(GAP)),
            ..rounded(10.0, row(0.0))
        },
        // A last line that is not full stretches.
        RowShape::Button { .. } => Node {
            flex_grow: 1.0,
            border: UiRect::bottom(px(4)),
            ..rounded(12.0, centre_children(row(0.0)))
        },
        RowShape::Card(_) | RowShape::Thumbnail(_) => framed,
        RowShape::Seat => Node {
            align_items: AlignItems::Center,
            padding: UiRect::vertical(px(2)),
            ..framed
        },
    };
    let node = widgets.spawn_child(
        line,
        (
            ClickTarget::Row(slot.row),
            Node {
                width: px(slot.width),
                min_height: px(TOUCH_TARGET),
                ..node
            },
        ),
    );
    let cursor = (content.shape == RowShape::Line)
        .then(|| widgets.icon(node, Icon::new(SpriteId::CURSOR), CURSOR_SIZE));
    let label = match content.shape {
        RowShape::Line => fill_line(widgets, node, content, slot),
        RowShape::Button { .. } => widgets.centred_text(
            node,
            &content.label,
            button_lettering(*widgets.viewport),
            slot.width - GAP,
            1,
        ),
        RowShape::Seat => fill_seat(widgets, node, content, slot.width - 2.0 * FRAME),
        RowShape::Card(_) => fill_card(widgets, node, content, slot.width - 2.0 * FRAME),
        RowShape::Thumbnail(number) => {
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
fn fill_line(widgets: &mut Widgets, node: Entity, content: &MenuRow, slot: RowSlot) -> Entity {
    let [label, value] = if widgets.viewport.is_large() {
        [18.0, 15.0]
    } else {
        [16.0, 13.0]
    };
    let (label, value) = (
        LabelStyle::display(label, TEXT),
        LabelStyle::text(value, MUTED),
    );
    let dial = LabelStyle::display(16.0, TEXT);
    let dial_width = widgets.text_width(&content.value, dial).max(48.0);
    let mut width = slot.width
        - CURSOR_SIZE
        - 3.0 * GAP
        - if content.is_adjustable {
            dial_width + 2.0 * TOUCH_TARGET - GAP
        } else {
            0.0
        };
    if let Some(badge) = content.badge {
        widgets.icon(node, badge, CURSOR_SIZE);
        width -= CURSOR_SIZE;
    }
    let figure = LabelStyle::display(label.size + 2.0, GOLD);
    width -= if content.number.is_empty() {
        0.0
    } else {
        widgets.text_width(&content.number, figure) + GAP
    };
    let is_stacked =
        widgets.text_width(&content.label, label) + GAP + widgets.text_width(&content.value, value)
            > width;
    let words = if is_stacked {
        column(0.0)
    } else {
        Node {
            justify_content: JustifyContent::SpaceBetween,
            ..row(0.0)
        }
    };
    let padding = UiRect::px(GAP, if content.is_adjustable { 0.0 } else { GAP }, 4.0, 4.0);
    let words = widgets.spawn_child(
        node,
        Node {
            padding,
            ..fill_remaining(words)
        },
    );
    let label = widgets.wrapped_text(words, &content.label, label, width, 3);
    if content.is_adjustable {
        build_arrow(widgets, node, "◀", ClickTarget::ValueArrow(slot.row, -1));
        let between = widgets.spawn_child(
            node,
            no_shrink(centre_children(Node {
                width: px(dial_width),
                ..default()
            })),
        );
        widgets.label(between, &content.value, dial);
        build_arrow(widgets, node, "▶", ClickTarget::ValueArrow(slot.row, 1));
    } else if !content.value.is_empty() {
        widgets.wrapped_text(words, &content.value, value, width, 6);
    }
    if !content.number.is_empty() {
        let end = widgets.spawn_child(
            node,
            no_shrink(Node {
                padding: UiRect::right(px(GAP)),
                ..default()
            }),
        );
        widgets.label(end, &content.number, figure);
    }
    label
}

fn build_arrow(widgets: &mut Widgets, line: Entity, symbol: &str, target: ClickTarget) {
    let button = widgets.spawn_child(
        line,
        (
            target,
            no_shrink(centre_children(Node {
                width: px(TOUCH_TARGET),
                height: px(TOUCH_TARGET),
                ..default()
            })),
        ),
    );
    widgets.label(button, symbol, LabelStyle::display(18.0, GOLD));
}

fn fill_card(widgets: &mut Widgets, node: Entity, content: &MenuRow, width: f32) -> Entity {
    build_picture(
        widgets,
        node,
        content,
        Node {
            flex_grow: 1.0,
            ..default()
        },
    );
    let strip = widgets.spawn_child(
        node,
        no_shrink(centre_children(Node {
            height: px(30),
            ..default()
        })),
    );
    let lettering = widgets.shrink_to_fit(
        &content.label,
        LabelStyle::display(20.0, TEXT),
        width - GAP,
        14.0,
    );
    widgets.centred_text(strip, &content.label, lettering, width - GAP, 1)
}

fn fill_seat(widgets: &mut Widgets, node: Entity, content: &MenuRow, width: f32) -> Entity {
    let (picture, size) = if widgets.viewport.is_large() {
        (width.min(104.0), 15.0)
    } else {
        (width.min(widgets.viewport.size.y / 8.0), 12.0)
    };
    content
        .badge
        .into_iter()
        .for_each(|duck| _ = widgets.icon(node, duck, picture));
    let label = widgets.centred_text(
        node,
        &content.label,
        LabelStyle::display(size + 4.0, TEXT),
        width,
        1,
    );
    widgets.centred_text(
        node,
        &content.value,
        LabelStyle::text(size, MUTED),
        width,
        2,
    );
    label
}

fn fill_thumbnail(
    widgets: &mut Widgets,
    node: Entity,
    content: &MenuRow,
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
        ..centre_children(tag)
    };
    if let Some(number) = number {
        let tag = widgets.spawn_child(picture, (tag, BackgroundColor(PANEL)));
        widgets.label(tag, &number.to_string(), LabelStyle::display(14.0, TEXT));
    }

    let width = width - 4.0;
    let size = if width > 140.0 { 18.0 } else { 14.0 };
    // Room for two lines in any case, so that the pictures of a line are level.
    let words = Node {
        min_height: px(2.5 * size + 8.0),
        padding: UiRect::vertical(px(3)),
        ..centre_children(column(0.0))
    };
    let words = widgets.spawn_child(node, words);
    let lettering =
        widgets.shrink_to_fit_words(&content.label, LabelStyle::display(size, TEXT), width);
    let label = widgets.centred_text(words, &content.label, lettering, width, 2);
    if !content.value.is_empty() {
        widgets.centred_text(
            words,
            &content.value,
            LabelStyle::text(size - 2.0, MUTED),
            width,
            2,
        );
    }
    label
}

fn build_picture(widgets: &mut Widgets, node: Entity, content: &MenuRow, frame: Node) -> Entity {
    let corners = BorderRadius::top(px(9));
    let frame = widgets.spawn_child(node, no_shrink(frame));
    if let Some(art) = &content.artwork {
        widgets.spawn_child(
            frame,
            (
                art.clone(),
                Node {
                    border_radius: corners,
                    ..cover_parent(default())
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
        let corner = widgets.spawn_child(
            frame,
            (
                rounded(BADGE_SIZE, corner),
                BackgroundColor(NAVY.with_alpha(0.9)),
            ),
        );
        widgets.icon(corner, badge, BADGE_SIZE);
    }
    frame
}
