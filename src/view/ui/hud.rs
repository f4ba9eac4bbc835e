//! The bar with the level's name, the figures and the next medal: along the top, or down the left.

use bevy::prelude::*;

use super::{
    UiLayer, icons,
    viewport::WindowShape,
    widgets::{
        LabelStyle, SMALLEST_TEXT, Widgets, column, fill_remaining, no_shrink, rounded, row,
    },
};
use crate::{
    grid::{level::medals::Medal, sim::seats::Seat},
    view::{
        rendering::{
            canvas::{Icon, SpriteId},
            party::{self, DuckPose},
        },
        theme::{GOLD, MUTED, NAVY, PANEL, TEXT},
    },
};

const MOST_ICONS: u32 = 4;
const PADDING: f32 = 12.0;
const GOAL_WIDTH: f32 = 112.0;
const SMALL: LabelStyle = LabelStyle::text(SMALLEST_TEXT, MUTED);

/// Empty outside a game.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct Hud {
    pub title: String,
    pub subtitle: String,
    /// The most important first, since the last are left out where there is no room.
    pub stats: Vec<HudStat>,
    pub goal: Option<MedalGoal>,
}

#[derive(PartialEq)]
pub(crate) struct HudStat {
    pub label: String,
    pub text: String,
    icons: Vec<SpriteId>,
    colour: Color,
    /// Whether it is a seat's, whose picture can stand for its label where room is short.
    is_seat: bool,
}

impl HudStat {
    pub(crate) fn text(label: &str, text: impl Into<String>) -> Self {
        Self {
            label: label.to_owned(),
            text: text.into(),
            icons: Vec::new(),
            colour: TEXT,
            is_seat: false,
        }
    }

    pub(crate) fn icons(label: &str, picture: SpriteId, count: u32) -> Self {
        match count {
            1..=MOST_ICONS => Self::text(label, "").with_icons((0..count).map(|_| picture)),
            _ => Self::text(label, format!("×{count}")).with_icons([picture]),
        }
    }

    pub(crate) fn for_seat(seat: Seat, pose: DuckPose, text: impl Into<String>) -> Self {
        let gauge =
            Self::text(party::duck_name(seat), text).with_icons([party::duck_sprite(seat, pose)]);
        Self {
            colour: party::duck_colour(seat),
            is_seat: true,
            ..gauge
        }
    }

    pub(crate) fn with_icons(mut self, icons: impl IntoIterator<Item = SpriteId>) -> Self {
        self.icons.extend(icons);
        self
    }

    pub(crate) fn with_label(self, label: String) -> Self {
        Self { label, ..self }
    }

    pub(crate) fn with_colour(self, colour: Color) -> Self {
        Self { colour, ..self }
    }

    fn width(&self, widgets: &Widgets, size: f32) -> f32 {
        let icons = self.icons.len() as f32 * size;
        widgets
            .text_width(&self.label, SMALL)
            .max(icons + widgets.text_width(&self.text, LabelStyle::display(size, TEXT)))
    }
}

/// The medal to play for.
#[derive(Debug, PartialEq)]
pub(crate) struct MedalGoal {
    pub medal: Medal,
    /// What it asks for.
    pub text: String,
    /// How much of its bar is filled, from 0 to 1.
    pub progress: f32,
}

pub(super) fn build(mut widgets: Widgets, hud: Res<Hud>) {
    widgets.clear();
    if hud.stats.is_empty() {
        return;
    }
    let (area, posture) = (widgets.viewport.hud(), widgets.viewport.shape);
    let node = match posture {
        WindowShape::Large => row(24.0),
        WindowShape::Portrait => Node {
            justify_content: JustifyContent::SpaceEvenly,
            ..column(0.0)
        },
        WindowShape::Landscape => Node {
            justify_content: JustifyContent::Center,
            ..column(6.0)
        },
    };
    let node = Node {
        padding: UiRect::horizontal(px(PADDING)),
        ..node
    };
    let bar = widgets.spawn_root(UiLayer::Bars, area, node, BackgroundColor(PANEL));
    let arrange = [across, in_two_lines, down][posture as usize];
    arrange(&mut widgets, bar, &hud, area.width() - 2.0 * PADDING);
}

fn across(widgets: &mut Widgets, bar: Entity, hud: &Hud, width: f32) {
    let width = width - hud.goal.as_ref().map_or(0.0, |_| GOAL_WIDTH + 24.0);
    let (size, gauges) = fitting(widgets, &hud.stats, 26.0, width - 160.0, 24.0);
    let taken: f32 = gauges
        .iter()
        .map(|gauge| gauge.width(widgets, size) + 24.0)
        .sum();
    let heading = widgets.spawn_child(bar, fill_remaining(column(0.0)));
    build_heading(widgets, heading, hud, 22.0, width - taken, [1, 1]);
    build_gauges(widgets, bar, gauges, size, AlignItems::End);
    build_goal(widgets, bar, hud);
}

fn in_two_lines(widgets: &mut Widgets, bar: Entity, hud: &Hud, width: f32) {
    let [top, bottom] = [(); 2].map(|()| {
        widgets.spawn_child(
            bar,
            Node {
                justify_content: JustifyContent::SpaceBetween,
                ..row(0.0)
            },
        )
    });
    let heading = widgets.spawn_child(top, column(0.0));
    build_heading(
        widgets,
        heading,
        hud,
        18.0,
        width - hud.goal.as_ref().map_or(0.0, |_| GOAL_WIDTH + 6.0),
        [1, 2],
    );
    build_goal(widgets, top, hud);
    let (size, gauges) = fitting(widgets, &hud.stats, 22.0, width + 10.0, 10.0);
    build_gauges(widgets, bottom, gauges, size, AlignItems::Start);
}

fn down(widgets: &mut Widgets, bar: Entity, hud: &Hud, width: f32) {
    let heading = widgets.spawn_child(bar, no_shrink(column(0.0)));
    build_heading(widgets, heading, hud, 16.0, width, [2, 4]);
    let mut room = widgets.viewport.size.y
        - if hud.stats.iter().any(|gauge| gauge.is_seat) {
            90.0
        } else {
            150.0
        };
    let has_room = |gauge: &&HudStat| {
        room -= if gauge.is_seat { 31.0 } else { 46.0 };
        room >= 0.0
    };
    let gauges = &hud.stats[..hud.stats.iter().take_while(has_room).count()];
    let fits = |size: &f32| {
        gauges
            .iter()
            .all(|gauge| gauge.width(widgets, *size) <= width)
    };
    let size = [20.0, 16.0].into_iter().find(fits).unwrap_or(SMALLEST_TEXT);
    build_gauges(widgets, bar, gauges, size, AlignItems::Start);
    build_goal(widgets, bar, hud);
}

/// The size of figures at which the gauges fit in a line, and those of them that then do.
fn fitting<'a>(
    widgets: &Widgets,
    gauges: &'a [HudStat],
    largest: f32,
    width: f32,
    gap: f32,
) -> (f32, &'a [HudStat]) {
    let mut choices = (1..=gauges.len())
        .rev()
        .flat_map(|count| [largest, 18.0, 14.0].map(|size| (size, &gauges[..count])));
    let fits = |&(size, gauges): &(f32, &[HudStat])| {
        gauges
            .iter()
            .map(|it| it.width(widgets, size) + gap)
            .sum::<f32>()
            <= width
    };
    choices.find(fits).unwrap_or((SMALLEST_TEXT, &gauges[..1]))
}

/// `lines` are the most that the title and the subtitle may take.
fn build_heading(
    widgets: &mut Widgets,
    parent: Entity,
    hud: &Hud,
    size: f32,
    width: f32,
    lines: [usize; 2],
) {
    let lettering = widgets.shrink_to_fit(&hud.title, LabelStyle::display(size, TEXT), width, 16.0);
    widgets.wrapped_text(parent, &hud.title, lettering, width, lines[0]);
    widgets.wrapped_text(parent, &hud.subtitle, SMALL, width, lines[1]);
}

fn build_gauges(
    widgets: &mut Widgets,
    parent: Entity,
    gauges: &[HudStat],
    size: f32,
    align_items: AlignItems,
) {
    for (index, gauge) in gauges.iter().enumerate() {
        // A seat's name stands over its portrait, or it would seem to be the next one's.
        let align_items = if gauge.is_seat {
            AlignItems::Start
        } else {
            align_items
        };
        let cell = widgets.spawn_child(
            parent,
            no_shrink(Node {
                align_items,
                ..column(0.0)
            }),
        );
        if !(gauge.is_seat && widgets.viewport.shape == WindowShape::Landscape) {
            widgets.label(
                cell,
                &gauge.label,
                LabelStyle {
                    colour: if gauge.is_seat { gauge.colour } else { MUTED },
                    ..SMALL
                },
            );
        }
        let lettering = LabelStyle::display(size, if index == 0 { GOLD } else { gauge.colour });
        let value = widgets.spawn_child(
            cell,
            Node {
                height: px(lettering.line_height()),
                ..row(0.0)
            },
        );
        for &picture in &gauge.icons {
            widgets.icon(value, Icon::new(picture), size);
        }
        widgets.label(value, &gauge.text, lettering);
    }
}

fn build_goal(widgets: &mut Widgets, parent: Entity, hud: &Hud) {
    const ICON: f32 = 32.0;
    let Some(MedalGoal {
        medal,
        text,
        progress: fullness,
    }) = &hud.goal
    else {
        return;
    };
    let cell = widgets.spawn_child(
        parent,
        no_shrink(Node {
            width: px(GOAL_WIDTH),
            ..row(4.0)
        }),
    );
    widgets.icon(cell, icons::medal(Some(*medal)), ICON);
    let (words, width) = (
        widgets.spawn_child(cell, fill_remaining(column(3.0))),
        GOAL_WIDTH - ICON - 4.0,
    );
    let lettering =
        widgets.shrink_to_fit(text, LabelStyle::display(16.0, TEXT), width, SMALLEST_TEXT);
    widgets.wrapped_text(words, text, lettering, width, 2);
    let bar = |width: f32| {
        rounded(
            3.0,
            Node {
                width: percent(100.0 * width),
                height: px(6),
                ..default()
            },
        )
    };
    let track = widgets.spawn_child(words, (bar(1.0), BackgroundColor(NAVY)));
    widgets.spawn_child(track, (bar(*fullness), BackgroundColor(GOLD)));
}
