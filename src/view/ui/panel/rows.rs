//! Builds a menu row in each of its shapes, and highlights the selected row.

use bevy::prelude::*;

use crate::view::{
    assets::{Icon, SpriteId},
    theme::{AMBER, BORDER, GOLD, MUTED, NAVY, PANEL, RAISED, TEXT},
    ui::{
        click_target::ClickTarget,
        nodes::{
            centre_children, column, cover_parent, fill_remaining, fixed_size, no_shrink, rounded,
            row,
        },
        page::{MenuRow, RowShape},
        page_layout::{GAP, RowSlot, button_style},
        viewport::TOUCH_TARGET,
        widgets::{LabelStyle, MIN_FONT_SIZE, Widgets},
    },
};

/// The width of the border around a card, a thumbnail or a seat.
const BORDER_WIDTH: f32 = 3.0;
const CURSOR_SIZE: f32 = 28.0;
const BADGE_SIZE: f32 = 30.0;
/// The style of the value between the arrows of an adjustable row.
const ADJUSTABLE_VALUE_STYLE: LabelStyle = LabelStyle::display(16.0, TEXT);

/// The entities of a row that change when the row is selected.
pub(super) struct RowNodes {
    index: usize,
    shape: RowShape,
    root: Entity,
    label: Entity,
    /// The duck that points at a selected line. Rows of other shapes have none.
    cursor_icon: Option<Entity>,
    /// This is `None` until the row's colours have been set for the first time.
    is_selected: Option<bool>,
}

impl RowNodes {
    /// Recolours the row if it has gained or lost the cursor.
    pub(super) fn update_highlight(&mut self, widgets: &mut Widgets, cursor: usize) {
        let is_selected = cursor == self.index;
        if self.is_selected == Some(is_selected) {
            return;
        }
        self.is_selected = Some(is_selected);

        let [background, border, label] = row_colours(self.shape, is_selected);
        widgets.insert(
            self.root,
            (BackgroundColor(background), BorderColor::all(border)),
        );
        widgets.insert(self.label, TextColor(label));
        if let Some(icon) = self.cursor_icon {
            let visibility = if is_selected {
                Visibility::Inherited
            } else {
                Visibility::Hidden
            };
            widgets.insert(icon, visibility);
        }
    }
}

/// Returns the colours of a row's background, border and label.
fn row_colours(shape: RowShape, is_selected: bool) -> [Color; 3] {
    if is_selected {
        match shape {
            RowShape::Line | RowShape::Thumbnail(_) | RowShape::Seat => [RAISED, GOLD, GOLD],
            RowShape::Card { .. } => [GOLD, GOLD, NAVY],
            RowShape::Button { .. } => [GOLD, AMBER, NAVY],
        }
    } else {
        match shape {
            RowShape::Line => [NAVY.with_alpha(0.45), Color::NONE, TEXT],
            RowShape::Card { .. } | RowShape::Thumbnail(_) => [RAISED, RAISED, TEXT],
            RowShape::Seat => [NAVY, NAVY, TEXT],
            RowShape::Button { is_lit: true } => [BORDER, GOLD, GOLD],
            RowShape::Button { is_lit: false } => [RAISED, NAVY, TEXT],
        }
    }
}

/// Spawns a row without its colours, which [`RowNodes::update_highlight`] sets.
pub(super) fn spawn_row(
    widgets: &mut Widgets,
    line: Entity,
    content: &MenuRow,
    slot: RowSlot,
) -> RowNodes {
    let node = Node {
        width: px(slot.width),
        min_height: px(TOUCH_TARGET),
        ..row_node(content.shape)
    };
    let root = widgets.spawn_child(
        line,
        (Name::new("Menu row"), ClickTarget::Row(slot.row), node),
    );
    let cursor_icon = (content.shape == RowShape::Line)
        .then(|| widgets.icon(root, Icon::new(SpriteId::CURSOR), CURSOR_SIZE));

    // Each of these functions spawns the row's children, and returns the entity of the label.
    let inner_width = slot.width - 2.0 * BORDER_WIDTH;
    let label = match content.shape {
        RowShape::Line => fill_line(widgets, root, content, slot),
        RowShape::Seat => fill_seat(widgets, root, content, inner_width),
        RowShape::Card { .. } => fill_card(widgets, root, content, inner_width),
        RowShape::Thumbnail(number) => fill_thumbnail(widgets, root, content, number, inner_width),
        RowShape::Button { .. } => {
            let style = button_style(*widgets.viewport);
            widgets.centred_text(root, &content.label, style, slot.width - GAP, 1)
        }
    };
    RowNodes {
        index: slot.row,
        shape: content.shape,
        root,
        label,
        cursor_icon,
        is_selected: None,
    }
}

fn row_node(shape: RowShape) -> Node {
    let bordered = Node {
        border: UiRect::all(px(BORDER_WIDTH)),
        ..rounded(12.0, column(0.0))
    };
    match shape {
        RowShape::Line => Node {
            padding: UiRect::left(px(GAP)),
            ..rounded(10.0, row(0.0))
        },
        // Buttons stretch to fill a line that is not full.
        RowShape::Button { .. } => Node {
            flex_grow: 1.0,
            border: UiRect::bottom(px(4)),
            ..rounded(12.0, centre_children(row(0.0)))
        },
        RowShape::Card { .. } | RowShape::Thumbnail(_) => bordered,
        RowShape::Seat => Node {
            align_items: AlignItems::Center,
            padding: UiRect::vertical(px(2)),
            ..bordered
        },
    }
}

/// Spawns a line's badge, label, value and number, from left to right.
fn fill_line(widgets: &mut Widgets, root: Entity, content: &MenuRow, slot: RowSlot) -> Entity {
    let is_large = widgets.viewport.is_large();
    let label_style = LabelStyle::display(if is_large { 18.0 } else { 16.0 }, TEXT);
    let value_style = LabelStyle::text(if is_large { 15.0 } else { 13.0 }, MUTED);
    let number_style = LabelStyle::display(label_style.size + 2.0, GOLD);
    let adjustable_width = widgets
        .text_width(&content.value, ADJUSTABLE_VALUE_STYLE)
        .max(48.0);

    // The label and the value get the width that the fixed parts leave.
    let mut text_width = slot.width - CURSOR_SIZE - 3.0 * GAP;
    if content.is_adjustable {
        text_width -= adjustable_width + 2.0 * TOUCH_TARGET - GAP;
    }
    if let Some(badge) = content.badge {
        widgets.icon(root, badge, CURSOR_SIZE);
        text_width -= CURSOR_SIZE;
    }
    if !content.number.is_empty() {
        text_width -= widgets.text_width(&content.number, number_style) + GAP;
    }

    // The value goes at the right, or under the label if the two do not fit side by side.
    let side_by_side_width = widgets.text_width(&content.label, label_style)
        + GAP
        + widgets.text_width(&content.value, value_style);
    let mut texts = if side_by_side_width > text_width {
        column(0.0)
    } else {
        Node {
            justify_content: JustifyContent::SpaceBetween,
            ..row(0.0)
        }
    };
    let right_padding = if content.is_adjustable { 0.0 } else { GAP };
    texts.padding = UiRect::px(GAP, right_padding, 4.0, 4.0);
    let texts = widgets.spawn_child(root, fill_remaining(texts));
    let label = widgets.wrapped_text(texts, &content.label, label_style, text_width, 3);

    if content.is_adjustable {
        spawn_arrow(widgets, root, "◀", ClickTarget::ValueArrow(slot.row, -1));
        let cell = Node {
            width: px(adjustable_width),
            ..default()
        };
        let cell = widgets.spawn_child(root, no_shrink(centre_children(cell)));
        widgets.label(cell, &content.value, ADJUSTABLE_VALUE_STYLE);
        spawn_arrow(widgets, root, "▶", ClickTarget::ValueArrow(slot.row, 1));
    } else if !content.value.is_empty() {
        widgets.wrapped_text(texts, &content.value, value_style, text_width, 6);
    }
    if !content.number.is_empty() {
        let cell = Node {
            padding: UiRect::right(px(GAP)),
            ..default()
        };
        let cell = widgets.spawn_child(root, no_shrink(cell));
        widgets.label(cell, &content.number, number_style);
    }
    label
}

fn spawn_arrow(widgets: &mut Widgets, root: Entity, symbol: &str, target: ClickTarget) {
    let node = no_shrink(centre_children(fixed_size(TOUCH_TARGET, TOUCH_TARGET)));
    let button = widgets.spawn_child(root, (target, node));
    widgets.label(button, symbol, LabelStyle::display(18.0, GOLD));
}

/// Spawns a card's artwork, with its label underneath.
fn fill_card(widgets: &mut Widgets, root: Entity, content: &MenuRow, width: f32) -> Entity {
    spawn_artwork(widgets, root, content, auto());
    let strip = Node {
        height: px(30),
        ..default()
    };
    let strip = widgets.spawn_child(root, no_shrink(centre_children(strip)));
    let text_width = width - GAP;
    let style = widgets.shrink_to_fit(
        &content.label,
        LabelStyle::display(20.0, TEXT),
        text_width,
        MIN_FONT_SIZE,
    );
    widgets.centred_text(strip, &content.label, style, text_width, 1)
}

/// Spawns a seat's duck, with the duck's name and who plays it underneath.
fn fill_seat(widgets: &mut Widgets, root: Entity, content: &MenuRow, width: f32) -> Entity {
    let viewport = *widgets.viewport;
    if let Some(duck) = content.badge {
        let max_size = if viewport.is_large() {
            104.0
        } else {
            viewport.size.y / 8.0
        };
        widgets.icon(root, duck, width.min(max_size));
    }
    let font_size = if viewport.is_large() { 15.0 } else { 12.0 };
    let label_style = LabelStyle::display(font_size + 4.0, TEXT);
    let label = widgets.centred_text(root, &content.label, label_style, width, 1);
    widgets.centred_text(
        root,
        &content.value,
        LabelStyle::text(font_size, MUTED),
        width,
        2,
    );
    for line in content.number.lines() {
        widgets.centred_text(
            root,
            line,
            LabelStyle::display(font_size + 1.0, GOLD),
            width,
            1,
        );
    }
    label
}

/// Spawns a level's thumbnail, with its number in the corner and its name underneath.
fn fill_thumbnail(
    widgets: &mut Widgets,
    root: Entity,
    content: &MenuRow,
    number: Option<usize>,
    width: f32,
) -> Entity {
    let artwork = spawn_artwork(widgets, root, content, px((width * 0.62).round()));
    if let Some(number) = number {
        let tag = Node {
            position_type: PositionType::Absolute,
            min_width: px(24),
            padding: UiRect::axes(px(5), px(2)),
            border_radius: BorderRadius::px(9.0, 0.0, 9.0, 0.0),
            ..centre_children(default())
        };
        let tag = widgets.spawn_child(artwork, (tag, BackgroundColor(PANEL)));
        widgets.label(tag, &number.to_string(), LabelStyle::display(14.0, TEXT));
    }

    let text_width = width - 4.0;
    let font_size = if text_width > 140.0 { 18.0 } else { 14.0 };
    // There is always room for two lines of text, so that neighbouring thumbnails are equally tall.
    let texts = Node {
        min_height: px(2.5 * font_size + 8.0),
        padding: UiRect::vertical(px(3)),
        ..centre_children(column(0.0))
    };
    let texts = widgets.spawn_child(root, texts);
    let label_style = widgets.shrink_to_fit_words(
        &content.label,
        LabelStyle::display(font_size, TEXT),
        text_width,
    );
    let label = widgets.centred_text(texts, &content.label, label_style, text_width, 2);
    if !content.value.is_empty() {
        let value_style = LabelStyle::text(font_size - 2.0, MUTED);
        widgets.centred_text(texts, &content.value, value_style, text_width, 2);
    }
    label
}

/// Spawns a frame that takes the row's spare height, with the row's artwork and badge inside it.
fn spawn_artwork(
    widgets: &mut Widgets,
    root: Entity,
    content: &MenuRow,
    min_height: Val,
) -> Entity {
    let frame = widgets.spawn_child(
        root,
        no_shrink(Node {
            flex_grow: 1.0,
            min_height,
            ..default()
        }),
    );
    if let Some(artwork) = &content.artwork {
        let node = Node {
            border_radius: BorderRadius::top(px(9)),
            ..cover_parent(default())
        };
        widgets.spawn_child(frame, (artwork.clone(), node));
    }
    if let Some(badge) = content.badge {
        let mut disc = Node {
            position_type: PositionType::Absolute,
            right: px(2),
            bottom: px(2),
            ..rounded(BADGE_SIZE, row(2.0))
        };
        let has_number = !content.number.is_empty();
        if has_number {
            disc.padding = UiRect::px(3.0, 5.0, 3.0, 3.0);
        }
        let disc = widgets.spawn_child(frame, (disc, BackgroundColor(NAVY.with_alpha(0.9))));
        widgets.icon(disc, badge, if has_number { 18.0 } else { BADGE_SIZE });
        if has_number {
            widgets.label(disc, &content.number, LabelStyle::display(14.0, TEXT));
        }
    }
    frame
}
