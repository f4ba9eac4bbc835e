//! The bar of key hints and buttons along the bottom or the right of the window, and a replay's
//! timeline.

use bevy::prelude::*;

use super::{
    click_target::ClickTarget,
    nodes::{centre_children, column, fixed_size, no_shrink, progress_bar, rounded, row},
    schedule::UiUpdateSystems,
    viewport::TOUCH_TARGET,
    widgets::{LabelStyle, UiLayer, Widgets, ui_is_outdated},
};
use crate::view::{
    assets::{Icon, SpriteId},
    theme::{GOLD, MUTED, NAVY, RAISED, TEXT},
};

const KEY_STYLE: LabelStyle = LabelStyle::display(14.0, TEXT);
const HINT_LABEL_STYLE: LabelStyle = LabelStyle::text(14.0, MUTED);
const ACTION_BUTTON_STYLE: LabelStyle = LabelStyle::display(20.0, NAVY);
const GAP: f32 = 4.0;
const MAX_BUTTON_WIDTH: f32 = 132.0;
/// The width of a hint's padding and gaps, on top of its two texts.
const HINT_SPACING: f32 = 40.0;
const TIMELINE_HEIGHT: f32 = 8.0;
const KNOB_SIZE: f32 = 26.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<KeyBar>().add_systems(
        Update,
        update_key_bar
            .run_if(ui_is_outdated::<KeyBar>)
            .in_set(UiUpdateSystems::Build),
    );
}

/// The controls that the player can use right now.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct KeyBar {
    pub hints: Vec<KeyHint>,
    /// How much of the replay has been played, from 0 to 1, if a replay is on screen.
    pub timeline: Option<f32>,
}

/// One control on the [`KeyBar`].
#[derive(Clone, PartialEq)]
pub(crate) struct KeyHint {
    /// The names of the keyboard keys or gamepad buttons. This is empty on a touch screen.
    pub keys: String,
    pub label: &'static str,
    /// Whether the hint can be clicked. A bar of touch buttons leaves the other hints out.
    pub is_button: bool,
    /// Whether the control is used during play, and so gets a large button under the thumb.
    pub is_action_button: bool,
}

/// The key bar's entities. They are kept between updates, because despawning the timeline would end
/// a drag on it.
struct KeyBarNodes {
    bar: Entity,
    /// The hints that the bar shows now.
    hints: Vec<KeyHint>,
    timeline: Option<TimelineNodes>,
}

struct TimelineNodes {
    /// The filled part of the track.
    played: Entity,
    knob: Entity,
}

fn update_key_bar(
    mut widgets: Widgets,
    key_bar: Res<KeyBar>,
    mut nodes: Local<Option<KeyBarNodes>>,
) {
    let has_timeline = key_bar.timeline.is_some();
    nodes.take_if(|nodes| widgets.needs_rebuild() || nodes.timeline.is_some() != has_timeline);
    let nodes = nodes.get_or_insert_with(|| rebuild_empty_bar(&mut widgets, has_timeline));

    if nodes.hints != key_bar.hints {
        nodes.hints.clone_from(&key_bar.hints);
        widgets.commands.entity(nodes.bar).despawn_children();
        if key_names_fit(&widgets, &key_bar.hints) {
            for (index, hint) in key_bar.hints.iter().enumerate() {
                spawn_hint(&mut widgets, nodes.bar, index, hint);
            }
        } else {
            spawn_touch_buttons(&mut widgets, nodes.bar, &key_bar.hints);
        }
    }

    if let Some(timeline) = &nodes.timeline
        && let Some(progress) = key_bar.timeline
    {
        let knob = Node {
            position_type: PositionType::Absolute,
            left: percent(progress * 100.0),
            margin: UiRect::left(px(-KNOB_SIZE / 2.0)),
            ..default()
        };
        widgets.insert(timeline.played, progress_bar(progress, TIMELINE_HEIGHT));
        widgets.insert(timeline.knob, knob);
    }
}

fn rebuild_empty_bar(widgets: &mut Widgets, has_timeline: bool) -> KeyBarNodes {
    widgets.despawn_all();
    let viewport = *widgets.viewport;
    let node = if viewport.is_landscape() {
        column(GAP)
    } else {
        row(GAP)
    };
    // The bar has no background, because each large node is slow to draw on a software renderer.
    let bar = widgets.spawn_root(
        "Key bar",
        UiLayer::KeyBar,
        viewport.key_bar_area(),
        centre_children(node),
        Pickable::IGNORE,
    );
    KeyBarNodes {
        bar,
        hints: Vec::new(),
        timeline: has_timeline.then(|| spawn_timeline(widgets)),
    }
}

fn spawn_timeline(widgets: &mut Widgets) -> TimelineNodes {
    let padded = Node {
        padding: UiRect::horizontal(px(20)),
        ..default()
    };
    let area = widgets.viewport.timeline_area();
    let root = widgets.spawn_root("Timeline", UiLayer::KeyBar, area, padded, ());
    // The clickable strip is much taller than the track, so that a finger can hit it.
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
    let track = widgets.spawn_child(
        strip,
        (progress_bar(1.0, TIMELINE_HEIGHT), BackgroundColor(RAISED)),
    );
    let played = widgets.spawn_child(
        track,
        (progress_bar(0.0, TIMELINE_HEIGHT), BackgroundColor(GOLD)),
    );
    let knob = widgets.spawn_child(strip, Node::default());
    widgets.icon(knob, Icon::new(SpriteId::CURSOR), KNOB_SIZE);
    TimelineNodes { played, knob }
}

/// Returns whether every hint names a key, and the bar is wide enough for all the names.
fn key_names_fit(widgets: &Widgets, hints: &[KeyHint]) -> bool {
    let hint_width = |hint: &KeyHint| {
        widgets.text_width(&hint.keys, KEY_STYLE)
            + widgets.text_width(hint.label, HINT_LABEL_STYLE)
            + HINT_SPACING
    };
    hints.iter().all(|hint| !hint.keys.is_empty())
        && hints.iter().map(hint_width).sum::<f32>() <= widgets.viewport.key_bar_area().width()
}

/// Spawns a key cap with the key's name, followed by what the key does.
fn spawn_hint(widgets: &mut Widgets, bar: Entity, index: usize, hint: &KeyHint) {
    let node = Node {
        height: percent(100),
        padding: UiRect::horizontal(px(7)),
        ..row(6.0)
    };
    let entity = widgets.spawn_child(bar, node);
    if hint.is_button {
        widgets.insert(entity, ClickTarget::KeyBarButton(index));
    }
    let key_cap = Node {
        padding: UiRect::axes(px(8), px(3)),
        ..rounded(7.0, default())
    };
    let key_cap = widgets.spawn_child(entity, (key_cap, BackgroundColor(RAISED)));
    widgets.label(key_cap, &hint.keys, KEY_STYLE);
    widgets.label(entity, hint.label, HINT_LABEL_STYLE);
}

/// Spawns a plain button, with no key name, for each hint that can be clicked.
fn spawn_touch_buttons(widgets: &mut Widgets, bar: Entity, hints: &[KeyHint]) {
    let viewport = *widgets.viewport;
    let (action_buttons, plain_buttons): (Vec<_>, Vec<_>) = hints
        .iter()
        .enumerate()
        .filter(|(_, hint)| hint.is_button)
        .partition(|(_, hint)| hint.is_action_button);
    // In a horizontal bar, an action button takes two columns.
    let columns = if viewport.is_landscape() {
        1
    } else {
        plain_buttons.len() + 2 * action_buttons.len()
    };
    let column_width = (viewport.key_bar_area().width() - GAP) / columns as f32;
    let width = (column_width - GAP).min(MAX_BUTTON_WIDTH).floor();
    let button_node =
        |size: Vec2| no_shrink(rounded(10.0, centre_children(fixed_size(size.x, size.y))));

    for (index, hint) in plain_buttons {
        let node = button_node(Vec2::new(width, TOUCH_TARGET));
        let button = widgets.spawn_child(
            bar,
            (
                ClickTarget::KeyBarButton(index),
                node,
                BackgroundColor(RAISED),
            ),
        );
        let style = widgets.shrink_to_fit_words(hint.label, KEY_STYLE, width - 2.0);
        widgets.centred_text(button, hint.label, style, width - 2.0, 2);
    }

    // Action buttons come last, which puts them under the right thumb.
    let size = if viewport.is_landscape() {
        Vec2::new(width, viewport.size.y / 2.0)
    } else {
        Vec2::new(2.0 * width + GAP, TOUCH_TARGET)
    };
    for (index, hint) in action_buttons {
        let button = widgets.spawn_child(
            bar,
            (
                ClickTarget::ActionButton(index),
                button_node(size),
                BackgroundColor(GOLD),
            ),
        );
        widgets.centred_text(button, hint.label, ACTION_BUTTON_STYLE, size.x - 2.0, 1);
    }
}
