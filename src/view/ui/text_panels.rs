//! A game's own text: a bar beside or above the board, and a few lines under it.

use bevy::prelude::*;

use super::{
    KeyBar, UiLayer, UiViewport,
    viewport::{DESIGN_SIZE, DOCK_WIDTH, WindowShape},
    widgets::{
        LabelStyle, SMALLEST_TEXT, Widgets, centre_children, column, no_shrink, rounded, row,
    },
};
use crate::view::theme::{MUTED, NAVY, PANEL};

const SIDE_ROW: f32 = 20.0;
const PADDING: f32 = 6.0;
const GLYPH_WIDTH: f32 = 20.0;

/// An empty margin takes no room.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct TextPanels {
    /// One row each. A count stands for those that do not fit.
    pub sidebar: Vec<TextLine>,
    /// These wrap, and the last of them show.
    pub footer: Vec<TextLine>,
    /// Whether a page is docked, which takes the place of the side bar, and in a narrow window of the foot too.
    pub has_docked_page: bool,
}

/// The parts of the stage.
pub(super) struct Division {
    side: Rect,
    foot: Rect,
    pub board: Rect,
}

impl TextPanels {
    pub(super) fn divide(&self, viewport: UiViewport, has_timeline: bool) -> Division {
        let stage = viewport.stage(has_timeline);
        if self.has_docked_page && viewport.shape == WindowShape::Portrait {
            let board = Rect {
                max: stage.max.with_y(viewport.dock().min.y),
                ..stage
            };
            return Division {
                side: Rect::EMPTY,
                foot: Rect::EMPTY,
                board,
            };
        }
        // Where there is room, the side bar is as wide as a docked page, so that the board stays still.
        let is_wide = self.has_docked_page || viewport.size.x >= DESIGN_SIZE.x as f32;
        let (side, foot) = match viewport.shape {
            WindowShape::Large if is_wide => (Vec2::new(DOCK_WIDTH, 0.0), 92.0),
            WindowShape::Landscape if self.has_docked_page => (Vec2::new(DOCK_WIDTH, 0.0), 60.0),
            WindowShape::Large => (Vec2::new(226.0, 0.0), 92.0),
            WindowShape::Portrait => (Vec2::new(0.0, 4.0 * SIDE_ROW + 2.0 * PADDING), 76.0),
            WindowShape::Landscape => (Vec2::new(164.0, 0.0), 60.0),
        };
        let min = stage.min
            + if self.sidebar.is_empty() {
                Vec2::ZERO
            } else {
                side
            };
        let board = Rect {
            min,
            max: stage.max
                - if self.footer.is_empty() {
                    Vec2::ZERO
                } else {
                    foot * Vec2::Y
                },
        };
        let side = Rect {
            min: stage.min,
            max: Vec2::select(side.cmpgt(Vec2::ZERO), min, stage.max),
        };
        Division {
            side,
            foot: Rect {
                min: min.with_y(board.max.y),
                max: stage.max,
            },
            board,
        }
    }
}

#[derive(Clone, Default, PartialEq)]
pub(crate) struct TextLine {
    pub text: String,
    pub colour: Color,
    pub is_large: bool,
    /// Whether the side bar leaves it out in a narrow window, and in any other unless there is room to spare.
    pub is_optional: bool,
    /// Before the text, in the side bar.
    pub glyph: Option<(char, Color)>,
    /// Behind the text, in the side bar: how full it is, from 0 to 1.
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

pub(super) fn build(mut widgets: Widgets, margins: Res<TextPanels>, key_bar: Res<KeyBar>) {
    widgets.clear();
    let Division { side, foot, .. } = margins.divide(*widgets.viewport, key_bar.timeline.is_some());
    if !margins.sidebar.is_empty() && !margins.has_docked_page {
        build_side(&mut widgets, side, &margins.sidebar);
    }
    if !margins.footer.is_empty() && !foot.is_empty() {
        build_foot(
            &mut widgets,
            foot,
            &margins.footer,
            margins.sidebar.is_empty(),
        );
    }
}

fn build_side(widgets: &mut Widgets, area: Rect, all: &[TextLine]) {
    let columns = if widgets.viewport.shape == WindowShape::Portrait {
        2
    } else {
        1
    };
    let room = (columns * ((area.height() - 2.0 * PADDING) / SIDE_ROW) as usize).max(1);
    let mut spare = room.saturating_sub(all.iter().filter(|line| !line.is_optional).count());
    let has_room = |line: &&TextLine| {
        !line.is_optional
            || (columns == 1 && spare.checked_sub(1).map(|left| spare = left).is_some())
    };
    let mut lines: Vec<TextLine> = all.iter().filter(has_room).cloned().collect();
    if lines.len() > room {
        let hidden = lines.split_off(room - 1).len();
        lines.push(TextLine::new(format!("and {hidden} more"), MUTED));
    }
    let node = Node {
        padding: UiRect::all(px(PADDING)),
        flex_wrap: FlexWrap::Wrap,
        column_gap: px(PADDING),
        ..column(0.0)
    };
    let side = widgets.spawn_root(UiLayer::Bars, area, node, BackgroundColor(PANEL));
    let width = ((area.width() - PADDING) / columns as f32 - PADDING).floor();
    lines
        .iter()
        .for_each(|line| build_side_line(widgets, side, line, width));
}

fn build_side_line(widgets: &mut Widgets, side: Entity, line: &TextLine, width: f32) {
    let (height, margin, padding) = (
        px(SIDE_ROW - 2.0),
        UiRect::vertical(px(1)),
        UiRect::horizontal(px(4)),
    );
    let node = no_shrink(rounded(
        4.0,
        Node {
            width: px(width),
            height,
            margin,
            padding,
            ..row(0.0)
        },
    ));
    let strip = widgets.spawn_child(
        side,
        (
            node,
            BackgroundColor(if line.bar.is_some() {
                NAVY
            } else {
                Color::NONE
            }),
        ),
    );
    if let Some((fullness, colour)) = line.bar {
        let bar = Node {
            left: px(0),
            width: percent(fullness * 100.0),
            height: percent(100),
            ..default()
        };
        widgets.spawn_child(
            strip,
            (
                Node {
                    position_type: PositionType::Absolute,
                    ..rounded(4.0, bar)
                },
                BackgroundColor(colour),
            ),
        );
    }
    let mut width = width - 8.0;
    if let Some((glyph, colour)) = line.glyph {
        let cell = widgets.spawn_child(
            strip,
            no_shrink(centre_children(Node {
                width: px(GLYPH_WIDTH),
                ..default()
            })),
        );
        widgets.label(cell, &glyph.to_string(), LabelStyle::display(14.0, colour));
        width -= GLYPH_WIDTH;
    }
    let lettering = if line.is_large {
        LabelStyle::display(14.0, line.colour)
    } else {
        LabelStyle::text(14.0, line.colour)
    };
    let lettering = widgets.shrink_to_fit(&line.text, lettering, width, SMALLEST_TEXT);
    widgets.wrapped_text(strip, &line.text, lettering, width, 1);
}

/// The latest lines have first call on the room.
fn build_foot(widgets: &mut Widgets, area: Rect, lines: &[TextLine], is_centred: bool) {
    let node = Node {
        flex_direction: FlexDirection::ColumnReverse,
        padding: UiRect::axes(px(12), px(4)),
        ..default()
    };
    let foot = widgets.spawn_root(
        UiLayer::Bars,
        area,
        if is_centred {
            centre_children(node)
        } else {
            node
        },
        Pickable::IGNORE,
    );
    let [plain, large] = if widgets.viewport.is_large() {
        [16.0, 26.0]
    } else {
        [13.0, 18.0]
    };
    let (width, mut room) = (area.width() - 24.0, area.height() - 8.0);
    for (
        index,
        TextLine {
            text,
            colour,
            is_large,
            ..
        },
    ) in lines.iter().rev().enumerate()
    {
        let lettering = if *is_large {
            LabelStyle::display(large, *colour)
        } else {
            LabelStyle::text(plain, *colour)
        };
        let most = (room / lettering.line_height()) as usize;
        let wanted = widgets.wrap_lines(text, lettering, width, most + 1).len();
        if most == 0 || (wanted > most && index > 0 && !is_large) {
            break;
        }
        room -= wanted.min(most) as f32 * lettering.line_height();
        let write = if is_centred {
            Widgets::centred_text
        } else {
            Widgets::wrapped_text
        };
        write(widgets, foot, text, lettering, width, most);
    }
}
