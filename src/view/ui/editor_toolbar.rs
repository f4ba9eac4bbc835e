//! The editor's buttons round the board, and its two lines of words.

use bevy::prelude::*;

use super::{
    ClickTarget, TextLine, UiLayer, UiViewport,
    viewport::{TOUCH_TARGET, WindowShape},
    widgets::{LabelStyle, SMALLEST_TEXT, Widgets, centre_children, column, positioned, rounded},
};
use crate::view::{
    rendering::canvas::Icon,
    theme::{BORDER, GOLD, MUTED, PANEL, RAISED, TEXT},
};

/// A button with its label, where there is room for one.
const ROOMY_BUTTON: Vec2 = Vec2::new(64.0, 58.0);
const STATUS_HEIGHT: f32 = 68.0;

/// Empty unless a map is being painted.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct EditorToolbar {
    pub title: String,
    pub actions: Vec<ToolbarButton>,
    pub tools: Vec<ToolbarButton>,
    pub palette: Vec<ToolbarButton>,
}

#[derive(Clone, PartialEq)]
pub(crate) struct ToolbarButton {
    /// The number of its [`Target::Tool`].
    pub number: usize,
    pub label: &'static str,
    pub icon: Icon,
    pub is_selected: bool,
    /// Whether a small window leaves it out.
    pub is_optional: bool,
}

/// Apart from the [`Toolbox`], since they change with every stroke.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct EditorStatusLines(pub Vec<TextLine>);

/// A bar, and the size of each button in it.
struct Tray<'a> {
    area: Rect,
    cell: Vec2,
    is_across: bool,
    buttons: Vec<&'a ToolbarButton>,
}

#[derive(Clone, Copy)]
enum WindowEdge {
    Top,
    Bottom,
    Left,
    Right,
}

/// Takes a strip off one side of what is left of the window.
fn cut(left_over: &mut Rect, side: WindowEdge, depth: f32) -> Rect {
    let mut strip = *left_over;
    match side {
        WindowEdge::Top => {
            (strip.max.y, left_over.min.y) = (strip.min.y + depth, strip.min.y + depth)
        }
        WindowEdge::Bottom => {
            (strip.min.y, left_over.max.y) = (strip.max.y - depth, strip.max.y - depth)
        }
        WindowEdge::Left => {
            (strip.max.x, left_over.min.x) = (strip.min.x + depth, strip.min.x + depth)
        }
        WindowEdge::Right => {
            (strip.min.x, left_over.max.x) = (strip.max.x - depth, strip.max.x - depth)
        }
    }
    strip
}

impl EditorToolbar {
    pub(super) fn is_open(&self) -> bool {
        !self.tools.is_empty()
    }

    pub(super) fn board(&self, viewport: UiViewport) -> Rect {
        self.divide(viewport).2
    }

    /// The three trays, the place of the status lines, and the board.
    fn divide(&self, viewport: UiViewport) -> ([Tray<'_>; 3], Rect, Rect) {
        let mut left_over = Rect::from_corners(Vec2::ZERO, viewport.size);
        let sides = match viewport.shape {
            WindowShape::Large => [WindowEdge::Top, WindowEdge::Left, WindowEdge::Right],
            WindowShape::Portrait => [WindowEdge::Top, WindowEdge::Bottom, WindowEdge::Bottom],
            WindowShape::Landscape => [WindowEdge::Left, WindowEdge::Left, WindowEdge::Right],
        };
        let least = if viewport.is_large() {
            ROOMY_BUTTON
        } else {
            Vec2::splat(TOUCH_TARGET + 1.0)
        };
        let groups = [&self.actions, &self.tools, &self.palette];
        let trays = [0, 1, 2].map(|index| {
            let buttons = Vec::from_iter(
                groups[index]
                    .iter()
                    .filter(|button| viewport.is_large() || !button.is_optional),
            );
            let is_across = matches!(sides[index], WindowEdge::Top | WindowEdge::Bottom);
            let (along, deep) = if is_across { (0, 1) } else { (1, 0) };
            let lines = buttons
                .len()
                .div_ceil(((left_over.size()[along] / least[along]) as usize).max(1))
                .max(1);
            let mut cell = least;
            if !viewport.is_large() {
                cell[along] =
                    (left_over.size()[along] / buttons.len().div_ceil(lines).max(1) as f32).floor();
            }
            Tray {
                area: cut(&mut left_over, sides[index], lines as f32 * cell[deep]),
                cell,
                is_across,
                buttons,
            }
        });
        (
            trays,
            cut(&mut left_over, WindowEdge::Bottom, STATUS_HEIGHT),
            left_over,
        )
    }
}

pub(super) fn build(mut widgets: Widgets, toolbox: Res<EditorToolbar>) {
    widgets.clear();
    if !toolbox.is_open() {
        return;
    }
    let (trays, ..) = toolbox.divide(*widgets.viewport);
    for (
        index,
        Tray {
            area,
            cell,
            is_across,
            buttons,
        },
    ) in trays.into_iter().enumerate()
    {
        let bar = widgets.spawn_root(UiLayer::Bars, area, default(), BackgroundColor(PANEL));
        let places = (area.size() / cell)
            .as_usizevec2()
            .max(bevy::math::USizeVec2::ONE);
        // In a roomy window the level's name has the start of the top bar.
        let title_width = if index == 0 && widgets.viewport.is_large() {
            area.width() - buttons.len() as f32 * cell.x
        } else {
            0.0
        };
        if title_width > 80.0 {
            let room = Rect::new(12.0, 0.0, title_width, area.height());
            let room = widgets.spawn_child(
                bar,
                positioned(
                    room,
                    Node {
                        align_items: AlignItems::Center,
                        ..default()
                    },
                ),
            );
            widgets.wrapped_text(
                room,
                &toolbox.title,
                LabelStyle::display(18.0, GOLD),
                title_width - 20.0,
                2,
            );
        }
        let columns = if is_across {
            places.x
        } else {
            buttons.len().div_ceil(places.y)
        };
        for (place, button) in buttons.into_iter().enumerate() {
            let corner = Vec2::new((place % columns) as f32, (place / columns) as f32) * cell
                + title_width.max(0.0) * Vec2::X;
            build_button(
                &mut widgets,
                bar,
                Rect::from_corners(corner, corner + cell),
                button,
            );
        }
    }
}

fn build_button(widgets: &mut Widgets, bar: Entity, area: Rect, button: &ToolbarButton) {
    let node = rounded(
        10.0,
        centre_children(Node {
            border: UiRect::all(px(2)),
            ..column(0.0)
        }),
    );
    let (ground, edge) = if button.is_selected {
        (BORDER, GOLD)
    } else {
        (RAISED.with_alpha(0.55), PANEL)
    };
    let look = (BackgroundColor(ground), BorderColor::all(edge));
    let node = widgets.spawn_child(
        bar,
        (
            ClickTarget::EditorButton(button.number),
            positioned(area, node),
            look,
        ),
    );
    widgets.icon(node, button.icon, 32.0);
    if widgets.viewport.is_large() {
        widgets.label(
            node,
            button.label,
            LabelStyle::text(SMALLEST_TEXT, if button.is_selected { TEXT } else { MUTED }),
        );
    }
}

pub(super) fn build_status(
    mut widgets: Widgets,
    toolbox: Res<EditorToolbar>,
    status: Res<EditorStatusLines>,
) {
    widgets.clear();
    if !toolbox.is_open() {
        return;
    }
    let (_, area, _) = toolbox.divide(*widgets.viewport);
    let strip = widgets.spawn_root(
        UiLayer::Bars,
        area,
        centre_children(column(2.0)),
        Pickable::IGNORE,
    );
    let (width, roomy) = (area.width() - 16.0, LabelStyle::text(15.0, TEXT));
    let is_short = status
        .0
        .iter()
        .all(|line| widgets.text_width(&line.text, roomy) < width);
    for TextLine { text, colour, .. } in &status.0 {
        widgets.centred_text(
            strip,
            text,
            LabelStyle::text(if is_short { roomy.size } else { 13.0 }, *colour),
            width,
            2,
        );
    }
}
