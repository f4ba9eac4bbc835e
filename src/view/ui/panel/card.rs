//! The card that a page is on: its heading, the part that scrolls, its buttons and its caption.

use bevy::prelude::*;

use crate::view::{
    assets::SheetName,
    theme::{AMBER, BORDER, GOLD, MUTED, NAVY, PANEL, TEXT},
    ui::{
        Artwork, MenuPage, PageLayout, RowShape, UiLayer,
        page_layout::{GAP, GUTTER, PagePlacement},
        scrolling::{Scrolled, Thumb},
        transitions::{FadeOverlay, UiTransition},
        viewport::WindowShape,
        widgets::{
            LabelStyle, Widgets, centre_children, column, cover_parent, no_shrink, rounded, row,
        },
    },
};

const SHEEN: Color = Color::srgb_u8(34, 46, 96);

pub(super) struct Card {
    pub body: Entity,
    pub buttons: Entity,
    caption: Caption,
}

struct Caption {
    node: Entity,
    width: f32,
    most_lines: usize,
    /// Whether it begins with the name of what is showing. A page of pictures has those names already.
    has_name: bool,
    /// What it says now, with the name of what is showing.
    written: Option<[String; 2]>,
}

impl Card {
    pub(super) fn write_caption(&mut self, widgets: &mut Widgets, page: &MenuPage) {
        let Caption {
            node,
            width,
            most_lines,
            has_name,
            ref mut written,
        } = self.caption;
        let words = [page.preview_title.clone(), page.caption.clone()];
        if written.replace(words.clone()) == Some(words) {
            return;
        }
        widgets.commands.entity(node).despawn_children();
        if has_name && !page.preview_title.is_empty() {
            let lettering = widgets.shrink_to_fit(
                &page.preview_title,
                LabelStyle::display(18.0, TEXT),
                width,
                14.0,
            );
            widgets.centred_text(node, &page.preview_title, lettering, width, 1);
        }
        let size = if widgets.viewport.is_large() {
            15.0
        } else {
            13.0
        };
        widgets.centred_text(
            node,
            &page.caption,
            LabelStyle::text(size, MUTED),
            width,
            most_lines,
        );
    }
}

/// A card that `is_new` comes in with a transition.
pub(super) fn build(
    widgets: &mut Widgets,
    page: &MenuPage,
    placement: &PagePlacement,
    is_new: bool,
    scrolled_to: f32,
) -> Card {
    let card = build_backing(widgets, page, placement, is_new);
    build_heading(widgets, card, page, placement.inner_width());
    // Pictures fill a tall card. Words alone stay together in its middle.
    let flex_grow = if has_tabs(page) || page.has_pictures() {
        1.0
    } else {
        0.0
    };
    let window = Node {
        flex_grow,
        min_height: px(0),
        margin: UiRect::right(px(-GUTTER)),
        ..column(0.0)
    };
    let window = widgets.spawn_child(card, window);
    let body = Node {
        flex_grow: 1.0,
        min_height: px(0),
        overflow: Overflow::scroll_y(),
        ..column(GAP / 2.0)
    };
    let body = Node {
        padding: UiRect::right(px(GUTTER)),
        ..body
    };
    let body = widgets.spawn_child(
        window,
        (Scrolled, body, ScrollPosition(scrolled_to * Vec2::Y)),
    );
    let thumb = Node {
        position_type: PositionType::Absolute,
        right: px(0),
        width: px(4),
        ..default()
    };
    widgets.spawn_child(
        window,
        (Thumb, rounded(2.0, thumb), BackgroundColor(BORDER)),
    );
    let caption = build_caption(widgets, card, page, placement);
    let has_buttons = page.rows.last().is_some_and(|row| row.shape.is_button());
    let display = if has_buttons {
        Display::Flex
    } else {
        Display::None
    };
    Card {
        body,
        buttons: widgets.spawn_child(
            card,
            Node {
                display,
                ..no_shrink(column(GAP))
            },
        ),
        caption,
    }
}

/// Such a card is as tall as it may be, so that its tabs stay under the finger as the page changes.
fn has_tabs(page: &MenuPage) -> bool {
    page.rows
        .iter()
        .any(|row| row.shape == RowShape::Button { is_lit: true })
}

fn build_backing(
    widgets: &mut Widgets,
    page: &MenuPage,
    placement: &PagePlacement,
    is_new: bool,
) -> Entity {
    let (layout, all, room) = (page.layout, widgets.viewport.page_area(), placement.room);
    let (veil, across, down) = match layout {
        PageLayout::Side | PageLayout::Dock => {
            (Color::NONE, JustifyContent::Start, AlignItems::Stretch)
        }
        PageLayout::Overlay => (
            NAVY.with_alpha(0.85),
            JustifyContent::Center,
            AlignItems::Center,
        ),
        PageLayout::Top => (
            NAVY.with_alpha(0.85),
            JustifyContent::Center,
            AlignItems::Start,
        ),
        PageLayout::Wide => (Color::NONE, JustifyContent::Center, AlignItems::Center),
    };
    let (before, after) = (room.min - all.min, all.max - room.max);
    let padding = UiRect::px(before.x, after.x, before.y, after.y);
    let root = Node {
        padding,
        justify_content: across,
        align_items: down,
        ..default()
    };
    let root = widgets.spawn_root(UiLayer::Panel, all, root, BackgroundColor(veil));

    let radius = if matches!(layout, PageLayout::Side | PageLayout::Dock) {
        0.0
    } else {
        18.0
    };
    let card = Node {
        width: px(placement.width),
        height: if has_tabs(page) { percent(100) } else { auto() },
        max_height: percent(100),
        justify_content: if layout == PageLayout::Dock {
            JustifyContent::Start
        } else {
            JustifyContent::Center
        },
        padding: UiRect::all(px(placement.padding)),
        ..no_shrink(rounded(radius, column(GAP + 2.0)))
    };
    let sheen =
        LinearGradient::to_bottom(vec![ColorStop::auto(SHEEN), ColorStop::px(PANEL, 220.0)]);
    let card = widgets.spawn_child(root, (card, BackgroundGradient::from(sheen)));
    // A question in the middle of a game is too frequent to be worth a flourish.
    if is_new && !widgets.theme.reduced_motion && layout != PageLayout::Dock {
        widgets.spawn_child(
            card,
            (
                FadeOverlay,
                rounded(radius, cover_parent(default())),
                ZIndex(1),
                BackgroundColor(PANEL),
            ),
        );
        if layout != PageLayout::Side {
            widgets.insert(card, UiTransition::default());
        }
    }
    card
}

fn build_heading(widgets: &mut Widgets, card: Entity, page: &MenuPage, width: f32) {
    let viewport = *widgets.viewport;
    if page.has_logo {
        let height = (viewport.size.y
            * if viewport.shape == WindowShape::Landscape {
                0.17
            } else {
                0.13
            })
        .min(width / 4.0);
        let logo = Node {
            width: px(4.0 * height),
            height: px(height),
            align_self: AlignSelf::Center,
            ..default()
        };
        widgets.spawn_child(card, (Artwork::Sheet(SheetName::Logo), no_shrink(logo)));
        return;
    }
    let line = widgets.spawn_child(
        card,
        no_shrink(Node {
            justify_content: JustifyContent::SpaceBetween,
            ..row(GAP)
        }),
    );
    let size = match page.layout {
        PageLayout::Dock => 20.0,
        _ if viewport.is_large() => 36.0,
        _ => 28.0,
    };
    let aside = LabelStyle::display(if viewport.is_large() { 20.0 } else { 16.0 }, TEXT);
    let left = width
        - if page.title_detail.is_empty() {
            0.0
        } else {
            widgets.text_width(&page.title_detail, aside) + GAP
        };
    let lettering = widgets.shrink_to_fit(&page.title, LabelStyle::display(size, GOLD), left, 20.0);
    let title = widgets.wrapped_text(line, &page.title, lettering, left, 3);
    widgets.insert(
        title,
        TextShadow {
            offset: Vec2::new(0.0, (lettering.size / 14.0).round()),
            color: AMBER,
        },
    );
    if !page.title_detail.is_empty() {
        widgets.label(line, &page.title_detail, aside);
    }
}

fn build_caption(
    widgets: &mut Widgets,
    card: Entity,
    page: &MenuPage,
    placement: &PagePlacement,
) -> Caption {
    let centred = centre_children(column(2.0));
    if let Some(beside) = &placement.beside {
        let node = widgets.spawn_root(UiLayer::Panel, beside.caption, centred, ());
        let width = beside.caption.width() - 2.0 * placement.padding;
        return Caption {
            node,
            width,
            most_lines: 3,
            has_name: true,
            written: None,
        };
    }
    let width = placement.inner_width();
    // Where the caption follows the cursor, its height must not.
    let (most_lines, height) = match page.layout {
        PageLayout::Side if !page.has_pictures() => (2, auto()),
        PageLayout::Side if width < 520.0 => (3, px(48)),
        PageLayout::Side => (2, px(32)),
        _ => (4, auto()),
    };
    let display = if page.caption.is_empty() {
        Display::None
    } else {
        Display::Flex
    };
    let node = widgets.spawn_child(
        card,
        Node {
            display,
            height,
            ..no_shrink(centred)
        },
    );
    Caption {
        node,
        width,
        most_lines,
        has_name: !page.has_pictures(),
        written: None,
    }
}
