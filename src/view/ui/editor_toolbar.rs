//! The editor's toolbars around the board, and its status lines.

use bevy::prelude::*;

use super::{
    click_target::ClickTarget,
    nodes::{centre_children, column, positioned, rounded, row},
    schedule::UiUpdateSystems,
    text_panels::TextLine,
    viewport::{TOUCH_TARGET, UiViewport, WindowShape},
    widgets::{LabelStyle, MIN_FONT_SIZE, UiLayer, Widgets, ui_is_outdated},
};
use crate::view::{
    assets::Icon,
    theme::{BORDER, GOLD, MUTED, NAVY, PANEL, RAISED, TEXT},
};

/// The size of a button in a large window, where buttons have labels.
const LABELLED_BUTTON_SIZE: Vec2 = Vec2::new(64.0, 58.0);
const STATUS_HEIGHT: f32 = 68.0;
/// The level's name is left out if it would have less room than this.
const MIN_TITLE_WIDTH: f32 = 80.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<EditorToolbar>()
        .init_resource::<EditorStatusLines>()
        .add_systems(
            Update,
            (
                rebuild_toolbars.run_if(ui_is_outdated::<EditorToolbar>),
                rebuild_status_lines.run_if(
                    ui_is_outdated::<EditorStatusLines>.or_eager(resource_changed::<EditorToolbar>),
                ),
            )
                .in_set(UiUpdateSystems::Build),
        );
}

/// The editor's buttons. The lists are empty unless a map is being edited.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct EditorToolbar {
    pub title: String,
    /// Commands, such as Undo and Save.
    pub actions: Vec<ToolbarButton>,
    /// Drawing tools, such as Brush and Fill.
    pub tools: Vec<ToolbarButton>,
    /// The palette's tabs. A palette that fits in one tab has none.
    pub tabs: Vec<ToolbarButton>,
    /// The open tab's tiles, or the commands for the selection.
    pub palette: Vec<ToolbarButton>,
    /// The most buttons that `palette` ever has. Keeping room for them stops the map from moving.
    pub palette_capacity: usize,
}

/// One button of the [`EditorToolbar`].
#[derive(Clone, PartialEq)]
pub(crate) struct ToolbarButton {
    /// The number that a click reports, in [`ClickTarget::EditorButton`].
    pub number: usize,
    pub label: &'static str,
    pub icon: Icon,
    pub is_selected: bool,
    /// Whether a small window leaves the button out.
    pub is_optional: bool,
}

/// The text under the editor's board. It changes with every brush stroke, so it is separate from
/// the [`EditorToolbar`] to avoid rebuilding the buttons.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct EditorStatusLines(pub Vec<TextLine>);

/// How the editor divides the window.
struct EditorLayout<'a> {
    actions: ToolbarLayout<'a>,
    tools: ToolbarLayout<'a>,
    tabs: ToolbarLayout<'a>,
    palette: ToolbarLayout<'a>,
    status: Rect,
    board: Rect,
}

/// The position and the contents of one toolbar.
struct ToolbarLayout<'a> {
    area: Rect,
    button_size: Vec2,
    buttons: Vec<&'a ToolbarButton>,
}

#[derive(Clone, Copy)]
enum WindowEdge {
    Top,
    Bottom,
    Left,
    Right,
}

impl EditorToolbar {
    pub(super) fn is_open(&self) -> bool {
        !self.tools.is_empty()
    }

    /// Returns the area that the toolbars and the status lines leave for the board.
    pub(super) fn board_area(&self, viewport: UiViewport) -> Rect {
        self.layout(viewport).board
    }

    fn layout(&self, viewport: UiViewport) -> EditorLayout<'_> {
        let [actions_edge, tools_edge, palette_edge] = match viewport.shape {
            WindowShape::Large => [WindowEdge::Top, WindowEdge::Left, WindowEdge::Right],
            WindowShape::Portrait => [WindowEdge::Top, WindowEdge::Bottom, WindowEdge::Bottom],
            WindowShape::Landscape => [WindowEdge::Left, WindowEdge::Left, WindowEdge::Right],
        };
        // Each part takes a strip from the free area, and the board gets the rest.
        let mut free_area = Rect::from_corners(Vec2::ZERO, viewport.size);
        let mut place = |buttons, capacity, edge| {
            ToolbarLayout::new(buttons, capacity, edge, &mut free_area, viewport)
        };
        let actions = place(&self.actions, 0, actions_edge);
        let tools = place(&self.tools, 0, tools_edge);
        let tabs = place(&self.tabs, 0, palette_edge);
        let palette = place(&self.palette, self.palette_capacity, palette_edge);
        let status = take_strip(&mut free_area, WindowEdge::Bottom, STATUS_HEIGHT);
        EditorLayout {
            actions,
            tools,
            tabs,
            palette,
            status,
            board: free_area,
        }
    }
}

impl<'a> ToolbarLayout<'a> {
    /// Places a toolbar along an edge of `free_area`, and removes the toolbar's strip from that
    /// area. The strip has room for at least `capacity` buttons.
    fn new(
        all_buttons: &'a [ToolbarButton],
        capacity: usize,
        edge: WindowEdge,
        free_area: &mut Rect,
        viewport: UiViewport,
    ) -> Self {
        let buttons: Vec<_> = all_buttons
            .iter()
            .filter(|button| viewport.is_large() || !button.is_optional)
            .collect();
        let is_horizontal = matches!(edge, WindowEdge::Top | WindowEdge::Bottom);
        let main_axis = if is_horizontal { 0 } else { 1 };
        let cross_axis = 1 - main_axis;
        let length = free_area.size()[main_axis];

        // Buttons that do not fit in one line wrap onto further lines.
        let mut button_size = if viewport.is_large() {
            LABELLED_BUTTON_SIZE
        } else {
            Vec2::splat(TOUCH_TARGET + 1.0)
        };
        let max_per_line = ((length / button_size[main_axis]) as usize).max(1);
        let line_count = buttons.len().max(capacity).div_ceil(max_per_line);
        // On a phone the buttons stretch to fill the line, so that they are easier to hit.
        if !viewport.is_large() {
            let per_line = buttons.len().div_ceil(line_count.max(1)).max(1);
            button_size[main_axis] = (length / per_line as f32).floor();
        }
        let area = take_strip(free_area, edge, line_count as f32 * button_size[cross_axis]);
        Self {
            area,
            button_size,
            buttons,
        }
    }
}

/// Removes a strip from one edge of `area`, and returns the strip.
fn take_strip(area: &mut Rect, edge: WindowEdge, thickness: f32) -> Rect {
    let mut strip = *area;
    match edge {
        WindowEdge::Top => {
            area.min.y += thickness;
            strip.max.y = area.min.y;
        }
        WindowEdge::Bottom => {
            area.max.y -= thickness;
            strip.min.y = area.max.y;
        }
        WindowEdge::Left => {
            area.min.x += thickness;
            strip.max.x = area.min.x;
        }
        WindowEdge::Right => {
            area.max.x -= thickness;
            strip.min.x = area.max.x;
        }
    }
    strip
}

fn rebuild_toolbars(mut widgets: Widgets, toolbar: Res<EditorToolbar>) {
    widgets.despawn_all();
    if !toolbar.is_open() {
        return;
    }
    let layout = toolbar.layout(*widgets.viewport);
    // Only a large window has room for the level's name.
    let title = widgets
        .viewport
        .is_large()
        .then_some(toolbar.title.as_str());
    spawn_toolbar(&mut widgets, "Editor actions", &layout.actions, title);
    spawn_toolbar(&mut widgets, "Editor tools", &layout.tools, None);
    let tabs = spawn_toolbar(&mut widgets, "Editor tabs", &layout.tabs, None);
    // A darker bar, which shows through the buttons, tells the tabs from the tiles beside them.
    widgets.commands.entity(tabs).insert(BackgroundColor(NAVY));
    spawn_toolbar(&mut widgets, "Editor palette", &layout.palette, None);
}

/// Spawns a toolbar. A title takes whatever width the buttons leave, at the toolbar's left end.
fn spawn_toolbar(
    widgets: &mut Widgets,
    name: &'static str,
    layout: &ToolbarLayout,
    title: Option<&str>,
) -> Entity {
    let &ToolbarLayout {
        area, button_size, ..
    } = layout;
    let bar = widgets.spawn_root(name, UiLayer::Bars, area, default(), BackgroundColor(PANEL));

    let mut title_width = 0.0;
    if let Some(title) = title {
        title_width = (area.width() - layout.buttons.len() as f32 * button_size.x).max(0.0);
        if title_width > MIN_TITLE_WIDTH {
            let title_area = Rect::new(12.0, 0.0, title_width, area.height());
            let node = widgets.spawn_child(bar, positioned(title_area, row(0.0)));
            let style = LabelStyle::display(18.0, GOLD);
            widgets.wrapped_text(node, title, style, title_width - 20.0, 2);
        }
    }

    let columns = ((area.width() / button_size.x) as usize).max(1);
    for (index, button) in layout.buttons.iter().enumerate() {
        let cell = Vec2::new((index % columns) as f32, (index / columns) as f32);
        let corner = cell * button_size + title_width * Vec2::X;
        spawn_button(
            widgets,
            bar,
            Rect::from_corners(corner, corner + button_size),
            button,
        );
    }
    bar
}

fn spawn_button(widgets: &mut Widgets, bar: Entity, area: Rect, button: &ToolbarButton) {
    let [background, border, label_colour] = if button.is_selected {
        [BORDER, GOLD, TEXT]
    } else {
        [RAISED.with_alpha(0.45), Color::NONE, MUTED]
    };
    let node = Node {
        border: UiRect::all(px(2)),
        ..rounded(10.0, centre_children(column(0.0)))
    };
    let entity = widgets.spawn_child(
        bar,
        (
            ClickTarget::EditorButton(button.number),
            positioned(area, node),
            BackgroundColor(background),
            BorderColor::all(border),
        ),
    );
    let has_label = area.width() >= LABELLED_BUTTON_SIZE.x;
    let is_crowded = has_label && area.height() < LABELLED_BUTTON_SIZE.y;
    widgets.icon(entity, button.icon, if is_crowded { 22.0 } else { 32.0 });
    if has_label {
        widgets.label(
            entity,
            button.label,
            LabelStyle::text(MIN_FONT_SIZE, label_colour),
        );
    }
}

fn rebuild_status_lines(
    mut widgets: Widgets,
    toolbar: Res<EditorToolbar>,
    status: Res<EditorStatusLines>,
) {
    widgets.despawn_all();
    if !toolbar.is_open() {
        return;
    }
    let area = toolbar.layout(*widgets.viewport).status;
    let root = widgets.spawn_root(
        "Editor status",
        UiLayer::Bars,
        area,
        centre_children(column(2.0)),
        Pickable::IGNORE,
    );
    let width = area.width() - 16.0;
    // If any line would wrap, all of them get a smaller font so that the strip still holds them.
    let large_style = LabelStyle::text(15.0, TEXT);
    let all_fit = status
        .0
        .iter()
        .all(|line| widgets.text_width(&line.text, large_style) < width);
    let font_size = if all_fit { large_style.size } else { 13.0 };
    for line in &status.0 {
        let style = LabelStyle::text(font_size, line.colour);
        widgets.centred_text(root, &line.text, style, width, 2);
    }
}
