//! The buttons along the bottom or down the right, and a replay's timeline.

use bevy::prelude::*;

use super::{
    ClickTarget, UiLayer,
    viewport::{TOUCH_TARGET, WindowShape},
    widgets::{LabelStyle, Widgets, centre_children, column, no_shrink, rounded, row},
};
use crate::view::{
    rendering::canvas::{Icon, SpriteId},
    theme::{GOLD, MUTED, NAVY, RAISED, TEXT},
};

const KEYS: LabelStyle = LabelStyle::display(14.0, TEXT);
const MEANING: LabelStyle = LabelStyle::text(14.0, MUTED);
const GAP: f32 = 4.0;
const MAIN: LabelStyle = LabelStyle::display(20.0, NAVY);
const WIDEST_BUTTON: f32 = 132.0;
/// What a hint takes beside its two texts.
const HINT_SPACING: f32 = 40.0;

#[derive(Resource, Default, PartialEq)]
pub(crate) struct KeyBar {
    pub hints: Vec<KeyHint>,
    /// How far through a replay this is, from 0 to 1.
    pub timeline: Option<f32>,
}

#[derive(Clone, PartialEq)]
pub(crate) struct KeyHint {
    /// Empty on a touch screen.
    pub keys: String,
    pub label: &'static str,
    /// Otherwise it is only a reminder, which a bar of plain buttons leaves out.
    pub is_button: bool,
    /// Whether it is part of play, and so gets a large button under the thumb.
    pub is_action_button: bool,
}

/// The nodes of the bar. The timeline's last while a label changes, since it may be being dragged.
pub(super) struct BarNodes {
    bar: Entity,
    hints: Vec<KeyHint>,
    timeline: Option<TimelineNodes>,
}

struct TimelineNodes {
    past: Entity,
    knob: Entity,
}

pub(super) fn update(
    mut widgets: Widgets,
    key_bar: Res<KeyBar>,
    mut built: Local<Option<BarNodes>>,
) {
    built.take_if(|nodes| {
        widgets.needs_rebuild() || nodes.timeline.is_some() != key_bar.timeline.is_some()
    });
    let nodes = built.get_or_insert_with(|| build(&mut widgets, key_bar.timeline.is_some()));
    if nodes.hints != key_bar.hints {
        nodes.hints.clone_from(&key_bar.hints);
        widgets.commands.entity(nodes.bar).despawn_children();
        fill(&mut widgets, nodes.bar, &key_bar.hints);
    }
    if let (Some(timeline), Some(progress)) = (&nodes.timeline, key_bar.timeline) {
        let knob = Node {
            position_type: PositionType::Absolute,
            left: percent(progress * 100.0),
            ..default()
        };
        widgets.insert(timeline.past, track(progress));
        widgets.insert(
            timeline.knob,
            Node {
                margin: UiRect::left(px(-13)),
                ..knob
            },
        );
    }
}

fn track(width: f32) -> Node {
    rounded(
        4.0,
        Node {
            width: percent(width * 100.0),
            height: px(8),
            ..default()
        },
    )
}

fn build(widgets: &mut Widgets, has_timeline: bool) -> BarNodes {
    widgets.clear();
    let viewport = *widgets.viewport;
    let node = centre_children(if viewport.shape == WindowShape::Landscape {
        column(GAP)
    } else {
        row(GAP)
    });
    // It has no background, since on a software renderer every layer of a large node is costly.
    let bar = widgets.spawn_root(UiLayer::KeyBar, viewport.key_bar(), node, Pickable::IGNORE);
    let timeline = has_timeline.then(|| {
        let padded = Node {
            padding: UiRect::horizontal(px(20)),
            ..default()
        };
        let root = widgets.spawn_root(UiLayer::KeyBar, viewport.timeline(), padded, ());
        let strip = widgets.spawn_child(
            root,
            (
                ClickTarget::Timeline,
                Node {
                    flex_grow: 1.0,
                    ..row(0.0)
                },
            ),
        );
        let whole = widgets.spawn_child(strip, (track(1.0), BackgroundColor(RAISED)));
        let past = widgets.spawn_child(whole, (track(0.0), BackgroundColor(GOLD)));
        let knob = widgets.spawn_child(strip, Node::default());
        widgets.icon(knob, Icon::new(SpriteId::CURSOR), 26.0);
        TimelineNodes { past, knob }
    });
    BarNodes {
        bar,
        hints: Vec::new(),
        timeline,
    }
}

/// Names the keys where there are any and they fit, and otherwise makes plain buttons.
fn fill(widgets: &mut Widgets, bar: Entity, hints: &[KeyHint]) {
    let (viewport, room) = (*widgets.viewport, widgets.viewport.key_bar().width());
    let width = |hint: &KeyHint| {
        widgets.text_width(&hint.keys, KEYS)
            + widgets.text_width(hint.label, MEANING)
            + HINT_SPACING
    };
    if hints.iter().all(|hint| !hint.keys.is_empty())
        && hints.iter().map(width).sum::<f32>() <= room
    {
        return hints
            .iter()
            .enumerate()
            .for_each(|(index, hint)| build_hint(widgets, bar, index, hint));
    }
    let buttons = || hints.iter().enumerate().filter(|(_, hint)| hint.is_button);
    let is_sideways = viewport.shape == WindowShape::Landscape;
    let sharing = if is_sideways {
        1
    } else {
        buttons()
            .map(|(_, hint)| 1 + usize::from(hint.is_action_button))
            .sum()
    };
    let width = ((room - GAP) / sharing as f32 - GAP)
        .min(WIDEST_BUTTON)
        .floor();
    for (index, hint) in buttons().filter(|(_, hint)| !hint.is_action_button) {
        let node = Node {
            width: px(width),
            height: px(TOUCH_TARGET),
            ..default()
        };
        let look = (
            no_shrink(rounded(10.0, centre_children(node))),
            BackgroundColor(RAISED),
        );
        let button = widgets.spawn_child(bar, (ClickTarget::KeyBarButton(index), look));
        let lettering = widgets.shrink_to_fit_words(hint.label, KEYS, width - 2.0);
        widgets.centred_text(button, hint.label, lettering, width - 2.0, 2);
    }
    for (index, hint) in buttons().filter(|(_, hint)| hint.is_action_button) {
        let size = if is_sideways {
            Vec2::new(width, viewport.size.y / 2.0)
        } else {
            Vec2::new(2.0 * width + GAP, TOUCH_TARGET)
        };
        let node = no_shrink(rounded(
            10.0,
            centre_children(Node {
                width: px(size.x),
                height: px(size.y),
                ..default()
            }),
        ));
        let button = widgets.spawn_child(
            bar,
            (
                ClickTarget::ActionButton(index),
                node,
                BackgroundColor(GOLD),
            ),
        );
        widgets.centred_text(button, hint.label, MAIN, size.x - 2.0, 1);
    }
}

fn build_hint(widgets: &mut Widgets, bar: Entity, index: usize, hint: &KeyHint) {
    let node = widgets.spawn_child(
        bar,
        Node {
            height: percent(100),
            padding: UiRect::horizontal(px(7)),
            ..row(6.0)
        },
    );
    if hint.is_button {
        widgets.insert(node, ClickTarget::KeyBarButton(index));
    }
    let cap = Node {
        padding: UiRect::axes(px(8), px(3)),
        ..rounded(7.0, default())
    };
    let cap = widgets.spawn_child(node, (cap, BackgroundColor(RAISED)));
    widgets.label(cap, &hint.keys, KEYS);
    widgets.label(node, hint.label, MEANING);
}
