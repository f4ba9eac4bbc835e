//! The bar with the level's name, the figures and the next medal: along the top, or down the left.

use bevy::prelude::*;

use super::{
    Depth, icons,
    viewport::Posture,
    widgets::{Lettering, SMALLEST_TEXT, Widgets, column, filler, rigid, rounded, row},
};
use crate::{
    grid::{medals::Medal, seats::Seat},
    view::{
        canvas::{Icon, Picture},
        party::{self, Pose},
        theme::{GOLD, MUTED, NIGHT, PANEL, TEXT},
    },
};

const MOST_ICONS: u32 = 4;
const PADDING: f32 = 12.0;
const GOAL_WIDTH: f32 = 112.0;
const SMALL: Lettering = Lettering::text(SMALLEST_TEXT, MUTED);

/// Empty outside a game.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct Hud {
    pub title: String,
    pub subtitle: String,
    /// The most important first, since the last are left out where there is no room.
    pub gauges: Vec<Gauge>,
    pub goal: Option<Goal>,
}

#[derive(PartialEq)]
pub(crate) struct Gauge {
    pub label: String,
    pub text: String,
    icons: Vec<Picture>,
    colour: Color,
    /// Whether it is a seat's, whose picture can stand for its label where room is short.
    is_seat: bool,
}

impl Gauge {
    pub(crate) fn text(label: &str, text: impl Into<String>) -> Self {
        Self {
            label: label.to_owned(),
            text: text.into(),
            icons: Vec::new(),
            colour: TEXT,
            is_seat: false,
        }
    }

    pub(crate) fn icons(label: &str, picture: Picture, count: u32) -> Self {
        match count {
            1..=MOST_ICONS => Self::text(label, "").and_icons((0..count).map(|_| picture)),
            _ => Self::text(label, format!("×{count}")).and_icons([picture]),
        }
    }

    pub(crate) fn of_seat(seat: Seat, pose: Pose, text: impl Into<String>) -> Self {
        let gauge = Self::text(party::name(seat), text).and_icons([party::picture(seat, pose)]);
        Self {
            colour: party::colour(seat),
            is_seat: true,
            ..gauge
        }
    }

    pub(crate) fn and_icons(mut self, icons: impl IntoIterator<Item = Picture>) -> Self {
        self.icons.extend(icons);
        self
    }

    pub(crate) fn labelled(self, label: String) -> Self {
        Self { label, ..self }
    }

    pub(crate) fn coloured(self, colour: Color) -> Self {
        Self { colour, ..self }
    }

    fn width(&self, widgets: &Widgets, size: f32) -> f32 {
        let icons = self.icons.len() as f32 * size;
        widgets
            .width(&self.label, SMALL)
            .max(icons + widgets.width(&self.text, Lettering::display(size, TEXT)))
    }
}

/// The medal to play for.
#[derive(Debug, PartialEq)]
pub(crate) struct Goal {
    pub medal: Medal,
    /// What it asks for.
    pub text: String,
    /// How much of its bar is filled, from 0 to 1.
    pub fullness: f32,
}

pub(super) fn build(mut widgets: Widgets, hud: Res<Hud>) {
    widgets.clear();
    if hud.gauges.is_empty() {
        return;
    }
    let (area, posture) = (widgets.viewport.hud(), widgets.viewport.posture);
    let node = match posture {
        Posture::Roomy => row(24.0),
        Posture::Upright => Node {
            justify_content: JustifyContent::SpaceEvenly,
            ..column(0.0)
        },
        Posture::Sideways => Node {
            justify_content: JustifyContent::Center,
            ..column(6.0)
        },
    };
    let node = Node {
        padding: UiRect::horizontal(px(PADDING)),
        ..node
    };
    let bar = widgets.root(Depth::Bars, area, node, BackgroundColor(PANEL));
    let arrange = [across, in_two_lines, down][posture as usize];
    arrange(&mut widgets, bar, &hud, area.width() - 2.0 * PADDING);
}

fn across(widgets: &mut Widgets, bar: Entity, hud: &Hud, width: f32) {
    let width = width - hud.goal.as_ref().map_or(0.0, |_| GOAL_WIDTH + 24.0);
    let (size, gauges) = fitting(widgets, &hud.gauges, 26.0, width - 160.0, 24.0);
    let taken: f32 = gauges
        .iter()
        .map(|gauge| gauge.width(widgets, size) + 24.0)
        .sum();
    let heading = widgets.add(bar, filler(column(0.0)));
    build_heading(widgets, heading, hud, 22.0, width - taken, [1, 1]);
    build_gauges(widgets, bar, gauges, size, AlignItems::End);
    build_goal(widgets, bar, hud);
}

fn in_two_lines(widgets: &mut Widgets, bar: Entity, hud: &Hud, width: f32) {
    let [top, bottom] = [(); 2].map(|()| {
        widgets.add(
            bar,
            Node {
                justify_content: JustifyContent::SpaceBetween,
                ..row(0.0)
            },
        )
    });
    let heading = widgets.add(top, column(0.0));
    build_heading(
        widgets,
        heading,
        hud,
        18.0,
        width - hud.goal.as_ref().map_or(0.0, |_| GOAL_WIDTH + 6.0),
        [1, 2],
    );
    build_goal(widgets, top, hud);
    let (size, gauges) = fitting(widgets, &hud.gauges, 22.0, width + 10.0, 10.0);
    build_gauges(widgets, bottom, gauges, size, AlignItems::Start);
}

fn down(widgets: &mut Widgets, bar: Entity, hud: &Hud, width: f32) {
    let heading = widgets.add(bar, rigid(column(0.0)));
    build_heading(widgets, heading, hud, 16.0, width, [2, 4]);
    let mut room = widgets.viewport.size.y
        - if hud.gauges.iter().any(|gauge| gauge.is_seat) {
            90.0
        } else {
            150.0
        };
    let has_room = |gauge: &&Gauge| {
        room -= if gauge.is_seat { 31.0 } else { 46.0 };
        room >= 0.0
    };
    let gauges = &hud.gauges[..hud.gauges.iter().take_while(has_room).count()];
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
    gauges: &'a [Gauge],
    largest: f32,
    width: f32,
    gap: f32,
) -> (f32, &'a [Gauge]) {
    let mut choices = (1..=gauges.len())
        .rev()
        .flat_map(|count| [largest, 18.0, 14.0].map(|size| (size, &gauges[..count])));
    let fits = |&(size, gauges): &(f32, &[Gauge])| {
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
    let lettering = widgets.shrunk(&hud.title, Lettering::display(size, TEXT), width, 16.0);
    widgets.fitted(parent, &hud.title, lettering, width, lines[0]);
    widgets.fitted(parent, &hud.subtitle, SMALL, width, lines[1]);
}

fn build_gauges(
    widgets: &mut Widgets,
    parent: Entity,
    gauges: &[Gauge],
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
        let cell = widgets.add(
            parent,
            rigid(Node {
                align_items,
                ..column(0.0)
            }),
        );
        if !(gauge.is_seat && widgets.viewport.posture == Posture::Sideways) {
            widgets.label(
                cell,
                &gauge.label,
                Lettering {
                    colour: if gauge.is_seat { gauge.colour } else { MUTED },
                    ..SMALL
                },
            );
        }
        let lettering = Lettering::display(size, if index == 0 { GOLD } else { gauge.colour });
        let value = widgets.add(
            cell,
            Node {
                height: px(lettering.line_height()),
                ..row(0.0)
            },
        );
        for &picture in &gauge.icons {
            widgets.icon(value, Icon::of(picture), size);
        }
        widgets.label(value, &gauge.text, lettering);
    }
}

fn build_goal(widgets: &mut Widgets, parent: Entity, hud: &Hud) {
    const ICON: f32 = 32.0;
    let Some(Goal {
        medal,
        text,
        fullness,
    }) = &hud.goal
    else {
        return;
    };
    let cell = widgets.add(
        parent,
        rigid(Node {
            width: px(GOAL_WIDTH),
            ..row(4.0)
        }),
    );
    widgets.icon(cell, icons::medal(Some(*medal)), ICON);
    let (words, width) = (
        widgets.add(cell, filler(column(3.0))),
        GOAL_WIDTH - ICON - 4.0,
    );
    let lettering = widgets.shrunk(text, Lettering::display(16.0, TEXT), width, SMALLEST_TEXT);
    widgets.fitted(words, text, lettering, width, 2);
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
    let track = widgets.add(words, (bar(1.0), BackgroundColor(NIGHT)));
    widgets.add(track, (bar(*fullness), BackgroundColor(GOLD)));
}
