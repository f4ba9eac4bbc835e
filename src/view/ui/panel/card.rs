//! Builds the card that holds a page: its heading, its scrolling body, its caption and its buttons.

use bevy::prelude::*;

use super::notes::NoteColumns;
use crate::view::{
    assets::SheetName,
    theme::{AMBER, BORDER, GOLD, MUTED, NAVY, PANEL, TEXT},
    ui::{
        artwork::Artwork,
        nodes::{centre_children, column, cover_parent, fixed_size, no_shrink, rounded, row},
        page::{MenuPage, PageLayout, RowShape},
        page_layout::{COLUMN_GAP, GAP, PagePlacement, SCROLL_BAR_GUTTER},
        scrolling::{ScrollThumb, ScrollingBody},
        transitions::{FadeOverlay, UiTransition},
        widgets::{LabelStyle, UiLayer, Widgets},
    },
};

/// The colour at the top of the card's background gradient.
const GRADIENT_TOP: Color = Color::srgb_u8(34, 46, 96);
/// The logo's width divided by its height.
const LOGO_ASPECT_RATIO: f32 = 4.0;

/// The entities of a card into which the page's contents go.
pub(super) struct CardNodes {
    /// The part that scrolls.
    pub body: Entity,
    pub notes: NoteColumns,
    /// The part at the bottom that always stays in view.
    pub buttons: Entity,
    caption: CaptionNode,
}

/// The node that holds a page's caption, and the room that it has.
struct CaptionNode {
    entity: Entity,
    width: f32,
    max_lines: usize,
    /// Whether the preview's title goes above the caption.
    shows_title: bool,
    /// The preview title and the caption that are on screen now.
    shown_texts: Option<[String; 2]>,
}

impl CardNodes {
    /// Replaces the caption's text, if the page's caption or preview title has changed.
    pub(super) fn update_caption(&mut self, widgets: &mut Widgets, page: &MenuPage) {
        let caption = &mut self.caption;
        let texts = Some([page.preview_title.clone(), page.caption.clone()]);
        if caption.shown_texts == texts {
            return;
        }
        caption.shown_texts = texts;

        let CaptionNode {
            entity,
            width,
            max_lines,
            ..
        } = *caption;
        widgets.commands.entity(entity).despawn_children();
        let title = &page.preview_title;
        if caption.shows_title && !title.is_empty() {
            let style = widgets.shrink_to_fit(title, LabelStyle::display(18.0, TEXT), width, 14.0);
            widgets.centred_text(entity, title, style, width, 1);
        }
        let font_size = if widgets.viewport.is_large() {
            15.0
        } else {
            13.0
        };
        let style = LabelStyle::text(font_size, MUTED);
        widgets.centred_text(entity, &page.caption, style, width, max_lines);
    }
}

/// Spawns a card with a heading and an empty body. The card of a new page gets a transition.
pub(super) fn spawn_card(
    widgets: &mut Widgets,
    page: &MenuPage,
    placement: &PagePlacement,
    is_new_page: bool,
    scroll_offset: f32,
) -> CardNodes {
    let root = spawn_backdrop(widgets, page.layout, placement.area);
    let card = spawn_background(widgets, root, page, placement, is_new_page);
    if page.has_logo {
        spawn_logo(widgets, card, placement.inner_width());
    } else {
        spawn_title(widgets, card, page, placement.inner_width());
    }
    let body = spawn_body(widgets, card, page, scroll_offset);
    let (notes, caption_parent) = if placement.has_two_columns {
        spawn_columns(widgets, body, page, placement.column_width())
    } else {
        let notes = NoteColumns {
            numbers: body,
            sentences: body,
        };
        (notes, card)
    };
    let caption = spawn_caption(widgets, caption_parent, page, placement);

    let has_buttons = page.rows.last().is_some_and(|row| row.shape.is_button());
    let buttons = Node {
        display: display_if(has_buttons),
        ..no_shrink(column(GAP))
    };
    let buttons = widgets.spawn_child(card, (Name::new("Menu buttons"), buttons));
    CardNodes {
        body,
        notes,
        buttons,
        caption,
    }
}

/// Takes an unused node out of the layout, where it would still add a gap.
fn display_if(is_used: bool) -> Display {
    if is_used {
        Display::Flex
    } else {
        Display::None
    }
}

/// Returns whether the page's buttons are tabs, of which one is open.
fn has_tabs(page: &MenuPage) -> bool {
    page.rows
        .iter()
        .any(|row| row.shape == RowShape::Button { is_lit: true })
}

/// Spawns the root node, which dims the board behind an overlay and aligns the card in `card_area`.
fn spawn_backdrop(widgets: &mut Widgets, layout: PageLayout, card_area: Rect) -> Entity {
    let colour = match layout {
        PageLayout::Overlay | PageLayout::Top => NAVY.with_alpha(0.85),
        PageLayout::Side | PageLayout::Dock | PageLayout::Wide => Color::NONE,
    };
    let (justify_content, align_items) = match layout {
        PageLayout::Side | PageLayout::Dock => (JustifyContent::Start, AlignItems::Stretch),
        PageLayout::Overlay | PageLayout::Wide => (JustifyContent::Center, AlignItems::Center),
        PageLayout::Top => (JustifyContent::Center, AlignItems::Start),
    };
    let page_area = widgets.viewport.page_area();
    let top_left = card_area.min - page_area.min;
    let bottom_right = page_area.max - card_area.max;
    let node = Node {
        padding: UiRect::px(top_left.x, bottom_right.x, top_left.y, bottom_right.y),
        justify_content,
        align_items,
        ..default()
    };
    widgets.spawn_root(
        "Menu",
        UiLayer::Menu,
        page_area,
        node,
        BackgroundColor(colour),
    )
}

/// Spawns the card's own node, and starts its transition if the page is new.
fn spawn_background(
    widgets: &mut Widgets,
    root: Entity,
    page: &MenuPage,
    placement: &PagePlacement,
    is_new_page: bool,
) -> Entity {
    let is_docked = page.layout == PageLayout::Dock;
    let touches_window_edge = is_docked || page.layout == PageLayout::Side;
    let radius = if touches_window_edge { 0.0 } else { 18.0 };
    let node = Node {
        width: px(placement.width),
        // A card with tabs has a fixed height, so that the tabs stay under the player's finger.
        height: if has_tabs(page) { percent(100) } else { auto() },
        max_height: percent(100),
        justify_content: if is_docked {
            JustifyContent::Start
        } else {
            JustifyContent::Center
        },
        padding: UiRect::all(px(placement.padding)),
        ..no_shrink(rounded(radius, column(GAP + 2.0)))
    };
    let gradient = LinearGradient::to_bottom(vec![
        ColorStop::auto(GRADIENT_TOP),
        ColorStop::px(PANEL, 220.0),
    ]);
    let card = widgets.spawn_child(
        root,
        (
            Name::new("Menu card"),
            node,
            BackgroundGradient::from(gradient),
        ),
    );

    // Docked prompts open so often during a game that a transition would be tiresome.
    if is_new_page && !is_docked && !widgets.theme.reduced_motion {
        let overlay = rounded(radius, cover_parent(default()));
        widgets.spawn_child(
            card,
            (FadeOverlay, overlay, ZIndex(1), BackgroundColor(PANEL)),
        );
        if !touches_window_edge {
            widgets.insert(card, UiTransition::default());
        }
    }
    card
}

fn spawn_logo(widgets: &mut Widgets, card: Entity, max_width: f32) {
    let viewport = *widgets.viewport;
    let share_of_window = if viewport.is_landscape() { 0.17 } else { 0.13 };
    let height = (viewport.size.y * share_of_window).min(max_width / LOGO_ASPECT_RATIO);
    let node = Node {
        align_self: AlignSelf::Center,
        ..no_shrink(fixed_size(LOGO_ASPECT_RATIO * height, height))
    };
    widgets.spawn_child(
        card,
        (Name::new("Logo"), Artwork::Sheet(SheetName::Logo), node),
    );
}

fn spawn_title(widgets: &mut Widgets, card: Entity, page: &MenuPage, width: f32) {
    let is_large = widgets.viewport.is_large();
    let node = Node {
        justify_content: JustifyContent::SpaceBetween,
        ..no_shrink(row(GAP))
    };
    let line = widgets.spawn_child(card, node);

    // The detail at the right keeps its size, and the title shrinks to fit beside it.
    let has_detail = !page.title_detail.is_empty();
    let detail_style = LabelStyle::display(if is_large { 20.0 } else { 16.0 }, TEXT);
    let mut title_width = width;
    if has_detail {
        title_width -= widgets.text_width(&page.title_detail, detail_style) + GAP;
    }
    let font_size = match page.layout {
        PageLayout::Dock => 20.0,
        _ if is_large => 36.0,
        _ => 28.0,
    };
    let style = widgets.shrink_to_fit(
        &page.title,
        LabelStyle::display(font_size, GOLD),
        title_width,
        20.0,
    );
    let title = widgets.wrapped_text(line, &page.title, style, title_width, 3);
    widgets.insert(
        title,
        TextShadow {
            offset: Vec2::new(0.0, (style.size / 14.0).round()),
            color: AMBER,
        },
    );
    if has_detail {
        widgets.label(line, &page.title_detail, detail_style);
    }
}

/// Spawns the part of the card that scrolls, with its scroll bar.
fn spawn_body(widgets: &mut Widgets, card: Entity, page: &MenuPage, scroll_offset: f32) -> Entity {
    // Artwork grows to fill a tall card, whereas a page of text stays together in the middle.
    let fills_card = has_tabs(page) || page.has_artwork();
    // The negative margin puts the scroll bar in the card's padding, so that it takes no width.
    let frame = Node {
        flex_grow: if fills_card { 1.0 } else { 0.0 },
        min_height: px(0),
        margin: UiRect::right(px(-SCROLL_BAR_GUTTER)),
        ..column(0.0)
    };
    let frame = widgets.spawn_child(card, frame);

    let body = Node {
        flex_grow: 1.0,
        min_height: px(0),
        padding: UiRect::right(px(SCROLL_BAR_GUTTER)),
        overflow: Overflow::scroll_y(),
        ..column(GAP / 2.0)
    };
    let position = ScrollPosition(scroll_offset * Vec2::Y);
    let body = widgets.spawn_child(
        frame,
        (Name::new("Menu body"), ScrollingBody, body, position),
    );

    let thumb = Node {
        position_type: PositionType::Absolute,
        right: px(0),
        width: px(4),
        ..rounded(2.0, default())
    };
    widgets.spawn_child(
        frame,
        (
            Name::new("Scroll bar"),
            ScrollThumb,
            thumb,
            BackgroundColor(BORDER),
        ),
    );
    body
}

/// Spawns two columns for notes. Also returns the node that holds the caption, under one of them.
fn spawn_columns(
    widgets: &mut Widgets,
    body: Entity,
    page: &MenuPage,
    width: f32,
) -> (NoteColumns, Entity) {
    let both = widgets.spawn_child(body, no_shrink(row(COLUMN_GAP)));
    let node = Node {
        width: px(width),
        ..column(GAP / 2.0)
    };
    let left = widgets.spawn_child(both, node.clone());
    let right = widgets.spawn_child(both, node.clone());
    let notes = NoteColumns {
        numbers: widgets.spawn_child(left, node.clone()),
        sentences: widgets.spawn_child(right, node),
    };
    // The left column has more room to spare, unless it holds a chart.
    let has_chart = !page.chart.scores.is_empty();
    (notes, if has_chart { right } else { left })
}

/// Spawns an empty caption under the preview, or in `parent` if the page has no preview.
fn spawn_caption(
    widgets: &mut Widgets,
    parent: Entity,
    page: &MenuPage,
    placement: &PagePlacement,
) -> CaptionNode {
    let node = centre_children(column(2.0));
    if let Some(preview) = &placement.preview {
        return CaptionNode {
            entity: widgets.spawn_root("Menu caption", UiLayer::Menu, preview.caption, node, ()),
            width: preview.caption.width() - 2.0 * placement.padding,
            max_lines: 3,
            shows_title: true,
            shown_texts: None,
        };
    }

    let width = placement.column_width();
    // Under artwork the caption has a fixed height, or the artwork would resize as the cursor
    // moves.
    let (max_lines, height) = match page.layout {
        PageLayout::Side if !page.has_artwork() => (2, auto()),
        PageLayout::Side if width < 520.0 => (3, px(48)),
        PageLayout::Side => (2, px(32)),
        _ => (4, auto()),
    };
    let node = Node {
        display: display_if(!page.caption.is_empty()),
        height,
        ..no_shrink(node)
    };
    CaptionNode {
        entity: widgets.spawn_child(parent, (Name::new("Menu caption"), node)),
        width,
        max_lines,
        // Rows with artwork show their titles already.
        shows_title: !page.has_artwork(),
        shown_texts: None,
    }
}
