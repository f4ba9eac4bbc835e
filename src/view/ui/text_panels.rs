//! A game's own text: a sidebar beside or above the board, and a footer of a few lines under it.

use bevy::prelude::*;

use super::{
    key_bar::KeyBar,
    nodes::{centre_children, column, no_shrink, rounded, row},
    schedule::UiUpdateSystems,
    viewport::{DESIGN_SIZE, DOCK_WIDTH, UiViewport, WindowShape},
    widgets::{LabelStyle, MIN_FONT_SIZE, UiLayer, Widgets, ui_is_outdated},
};
use crate::view::{
    assets::{Icon, SpriteId},
    theme::{MUTED, PANEL},
};

const SIDEBAR_LINE_HEIGHT: f32 = 20.0;
const PADDING: f32 = 6.0;
const GLYPH_WIDTH: f32 = 22.0;

pub(super) fn plugin(app: &mut App) {
    // The key bar's timeline moves the footer up.
    let may_have_changed = ui_is_outdated::<TextPanels>.or_eager(resource_changed::<KeyBar>);
    app.init_resource::<TextPanels>().add_systems(
        Update,
        rebuild_text_panels
            .run_if(may_have_changed)
            .in_set(UiUpdateSystems::Build),
    );
}

/// The text around the board. An empty sidebar or footer takes no room.
#[derive(Resource, Clone, Default, PartialEq)]
pub(crate) struct TextPanels {
    /// These lines never wrap. Those that do not fit are replaced by "and 3 more".
    pub sidebar: Vec<TextLine>,
    /// These lines wrap. If they do not all fit, the last ones are shown.
    pub footer: Vec<TextLine>,
    /// Whether a menu page is docked. The page replaces the sidebar, and on a portrait phone the
    /// footer too.
    pub has_docked_page: bool,
}

/// One line of the sidebar, the footer or the editor's status.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct TextLine {
    pub text: String,
    pub colour: Color,
    pub is_large: bool,
    /// Whether the sidebar shows the line only if it has spare room. A portrait phone never does.
    pub is_optional: bool,
    /// A coloured character before the text, in the sidebar.
    pub glyph: Option<(char, Color)>,
    /// A picture that replaces the glyph, unless the player has chosen letters.
    pub picture: Option<SpriteId>,
    /// A coloured bar behind the text, in the sidebar, with how full it is from 0 to 1.
    pub bar: Option<(f32, Color)>,
}

impl TextLine {
    pub(crate) fn new(text: impl Into<String>, colour: Color) -> Self {
        Self {
            text: text.into(),
            colour,
            ..default()
        }
    }
}

/// How the stage is divided between the text panels and the board.
pub(super) struct StageAreas {
    sidebar: Rect,
    footer: Rect,
    pub board: Rect,
}

impl TextPanels {
    pub(super) fn areas(&self, viewport: UiViewport, has_timeline: bool) -> StageAreas {
        let stage = viewport.stage_area(has_timeline);
        let mut board = stage;
        if self.has_docked_page && viewport.is_portrait() {
            board.max.y = viewport.dock_area().min.y;
            return StageAreas {
                sidebar: Rect::EMPTY,
                footer: Rect::EMPTY,
                board,
            };
        }

        // Where there is room, the sidebar is as wide as a docked page, so that the board does not
        // move when a page opens.
        let is_wide = viewport.size.x >= DESIGN_SIZE.x as f32;
        let sidebar_thickness = match viewport.shape {
            WindowShape::Portrait => 4.0 * SIDEBAR_LINE_HEIGHT + 2.0 * PADDING,
            _ if self.has_docked_page => DOCK_WIDTH,
            WindowShape::Large if is_wide => DOCK_WIDTH,
            WindowShape::Large => 226.0,
            WindowShape::Landscape => 164.0,
        };
        let footer_height = match viewport.shape {
            WindowShape::Large => 92.0,
            WindowShape::Portrait => 76.0,
            WindowShape::Landscape => 60.0,
        };

        // The sidebar is above the board on a portrait phone, and to its left in any other window.
        let axis = if viewport.is_portrait() { 1 } else { 0 };
        if !self.sidebar.is_empty() {
            board.min[axis] += sidebar_thickness;
        }
        if !self.footer.is_empty() {
            board.max.y -= footer_height;
        }
        let mut sidebar = stage;
        sidebar.max[axis] = board.min[axis];
        let footer = Rect {
            min: Vec2::new(board.min.x, board.max.y),
            max: stage.max,
        };
        StageAreas {
            sidebar,
            footer,
            board,
        }
    }
}

fn rebuild_text_panels(mut widgets: Widgets, panels: Res<TextPanels>, key_bar: Res<KeyBar>) {
    widgets.despawn_all();
    let areas = panels.areas(*widgets.viewport, key_bar.timeline.is_some());
    if !panels.sidebar.is_empty() && !panels.has_docked_page {
        spawn_sidebar(&mut widgets, areas.sidebar, &panels.sidebar);
    }
    if !panels.footer.is_empty() && !areas.footer.is_empty() {
        let is_centred = panels.sidebar.is_empty();
        spawn_footer(&mut widgets, areas.footer, &panels.footer, is_centred);
    }
}

fn spawn_sidebar(widgets: &mut Widgets, area: Rect, lines: &[TextLine]) {
    let is_portrait = widgets.viewport.is_portrait();
    let columns = if is_portrait { 2 } else { 1 };
    let lines_per_column = ((area.height() - 2.0 * PADDING) / SIDEBAR_LINE_HEIGHT) as usize;
    let capacity = (columns * lines_per_column).max(1);

    let node = Node {
        padding: UiRect::all(px(PADDING)),
        flex_wrap: FlexWrap::Wrap,
        column_gap: px(PADDING),
        ..column(0.0)
    };
    // A background of this size would be a third of a frame's work on a software renderer.
    let sidebar = widgets.spawn_root("Sidebar", UiLayer::Bars, area, node, ());
    let line_width = ((area.width() - PADDING) / columns as f32 - PADDING).floor();
    for line in choose_sidebar_lines(lines, capacity, !is_portrait) {
        spawn_sidebar_line(widgets, sidebar, &line, line_width);
    }
}

/// Returns at most `capacity` lines. Optional lines only get the places that the others leave.
fn choose_sidebar_lines(
    lines: &[TextLine],
    capacity: usize,
    allows_optional: bool,
) -> Vec<TextLine> {
    let required_count = lines.iter().filter(|line| !line.is_optional).count();
    let mut spare_places = capacity.saturating_sub(required_count);
    let mut chosen = Vec::new();
    for line in lines {
        if line.is_optional {
            if !allows_optional || spare_places == 0 {
                continue;
            }
            spare_places -= 1;
        }
        chosen.push(line.clone());
    }
    if chosen.len() > capacity {
        let hidden_count = chosen.split_off(capacity - 1).len();
        chosen.push(TextLine::new(format!("and {hidden_count} more"), MUTED));
    }
    chosen
}

fn spawn_sidebar_line(widgets: &mut Widgets, sidebar: Entity, line: &TextLine, width: f32) {
    let node = Node {
        width: px(width),
        height: px(SIDEBAR_LINE_HEIGHT - 2.0),
        margin: UiRect::vertical(px(1)),
        padding: UiRect::horizontal(px(4)),
        ..no_shrink(rounded(4.0, row(0.0)))
    };
    // The background is the empty part of the bar.
    let background = if line.bar.is_some() {
        PANEL
    } else {
        Color::NONE
    };
    let entity = widgets.spawn_child(sidebar, (node, BackgroundColor(background)));
    if let Some((fraction, colour)) = line.bar {
        let bar = Node {
            position_type: PositionType::Absolute,
            left: px(0),
            width: percent(fraction * 100.0),
            height: percent(100),
            ..default()
        };
        widgets.spawn_child(entity, (rounded(4.0, bar), BackgroundColor(colour)));
    }

    let mut text_width = width - 8.0;
    if let Some((glyph, colour)) = line.glyph {
        let cell = Node {
            width: px(GLYPH_WIDTH),
            ..default()
        };
        let cell = widgets.spawn_child(entity, no_shrink(centre_children(cell)));
        if let Some(picture) = line.picture.filter(|_| !widgets.theme.shows_letters) {
            widgets.icon(cell, Icon::new(picture), SIDEBAR_LINE_HEIGHT - 2.0);
        } else {
            widgets.label(cell, &glyph.to_string(), LabelStyle::display(14.0, colour));
        }
        text_width -= GLYPH_WIDTH;
    }
    let style = if line.is_large {
        LabelStyle::display(14.0, line.colour)
    } else {
        LabelStyle::text(14.0, line.colour)
    };
    let style = widgets.shrink_to_fit(&line.text, style, text_width, MIN_FONT_SIZE);
    widgets.wrapped_text(entity, &line.text, style, text_width, 1);
}

/// Fills the footer from the bottom up, so that the latest lines are the ones that get room.
fn spawn_footer(widgets: &mut Widgets, area: Rect, lines: &[TextLine], is_centred: bool) {
    let mut node = Node {
        flex_direction: FlexDirection::ColumnReverse,
        padding: UiRect::axes(px(12), px(4)),
        ..default()
    };
    if is_centred {
        node = centre_children(node);
    }
    let footer = widgets.spawn_root("Footer", UiLayer::Bars, area, node, Pickable::IGNORE);
    let is_large_window = widgets.viewport.is_large();
    let plain_size = if is_large_window { 16.0 } else { 13.0 };
    let large_size = if is_large_window { 26.0 } else { 18.0 };
    let width = area.width() - 24.0;
    let mut free_height = area.height() - 8.0;

    for (index, line) in lines.iter().rev().enumerate() {
        let style = if line.is_large {
            LabelStyle::display(large_size, line.colour)
        } else {
            LabelStyle::text(plain_size, line.colour)
        };
        let free_lines = (free_height / style.line_height()) as usize;
        let needed_lines = widgets
            .wrap_lines(&line.text, style, width, free_lines + 1)
            .len();
        // Only the latest line or a large one may be cut short. Any other line is left out instead.
        let may_truncate = index == 0 || line.is_large;
        if free_lines == 0 || (needed_lines > free_lines && !may_truncate) {
            break;
        }
        free_height -= needed_lines.min(free_lines) as f32 * style.line_height();
        if is_centred {
            widgets.centred_text(footer, &line.text, style, width, free_lines);
        } else {
            widgets.wrapped_text(footer, &line.text, style, width, free_lines);
        }
    }
}
