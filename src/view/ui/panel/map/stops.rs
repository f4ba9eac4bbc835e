//! Builds the pads that stand for levels, with their marks, and the world's boss.

use bevy::prelude::*;

use super::scenery::{spawn_pill, spawn_standing};
use crate::view::{
    assets::Icon,
    theme::{AMBER, GOLD, NAVY, RAISED, SUCCESS, TEXT, WARNING},
    ui::{
        click_target::ClickTarget,
        icons,
        nodes::{centre_children, positioned, rounded},
        viewport::TOUCH_TARGET,
        widgets::{LabelStyle, Widgets},
        world_map::{MapStop, StopState, WorldMap},
    },
};

/// Returns the point on which the boss stands, given the point of its level.
pub(super) fn boss_foot(stop: Vec2, pad: f32) -> Vec2 {
    stop + pad * Vec2::new(0.62, -0.2)
}

/// Spawns the boss beside its level's pad, or its prize once it is beaten.
pub(super) fn spawn_boss(
    widgets: &mut Widgets,
    land: Entity,
    map: &WorldMap,
    stop: Vec2,
    pad: f32,
) {
    let tab = map.shown_tab();
    let foot = boss_foot(stop, pad);
    if !tab.is_won {
        spawn_standing(widgets, land, Icon::new(tab.look.boss), foot, 1.5 * pad);
        return;
    }
    spawn_prize(
        widgets,
        land,
        tab.look.prize,
        foot - 0.5 * pad * Vec2::Y,
        0.9 * pad,
    );
}

/// Spawns a letter on a gold coin.
pub(super) fn spawn_prize(
    widgets: &mut Widgets,
    parent: Entity,
    letter: char,
    centre: Vec2,
    size: f32,
) {
    let coin = spawn_pill(widgets, parent, centre, Vec2::splat(size));
    let rim = Outline::new(px(3), px(0), AMBER);
    widgets.insert(coin, (BackgroundColor(GOLD), rim));
    let style = LabelStyle::display(2.0 * (0.33 * size).round(), NAVY);
    widgets.label(coin, &letter.to_string(), style);
}

/// Spawns the pad of the shown world's level with this index.
pub(super) fn spawn_stop(
    widgets: &mut Widgets,
    land: Entity,
    map: &WorldMap,
    index: usize,
    centre: Vec2,
    pad: f32,
) {
    let MapStop { state, marks } = map.stops[index];
    let level = map.shown_tab().first_level + index;
    let colour = match state {
        StopState::Locked => RAISED,
        StopState::Open => WARNING,
        StopState::Skipped => Color::srgb_u8(120, 134, 190),
        StopState::Finished => SUCCESS,
    };
    let is_boss = index + 1 == map.stops.len();
    let size = Vec2::new(pad, (0.74 * pad).round().max(TOUCH_TARGET + 2.0));
    let node = Node {
        border: UiRect::px(3.0, 3.0, 3.0, 8.0),
        ..rounded(if is_boss { 10.0 } else { pad }, centre_children(default()))
    };
    let root = widgets.spawn_child(
        land,
        (
            Name::new("Map stop"),
            ClickTarget::MapLevel(level),
            positioned(Rect::from_center_size(centre.round(), size), node),
            BackgroundColor(colour),
            BorderColor::all(colour.mix(&NAVY, 0.7)),
        ),
    );
    if level == map.selected_level {
        widgets.insert(root, Outline::new(px(4), px(0), TEXT));
    }
    let font_size = 2.0 * (0.21 * pad).round();
    match state {
        StopState::Locked => widgets.icon(root, icons::LOCK, 0.5 * pad),
        StopState::Skipped => widgets.icon(root, icons::SKIP, 0.5 * pad),
        StopState::Open | StopState::Finished => {
            let style = LabelStyle::display(font_size, NAVY);
            widgets.label(root, &(index + 1).to_string(), style)
        }
    };

    if state != StopState::Locked {
        let mark_size = (0.34 * pad).round();
        let below = centre + (0.5 * size.y + 0.6 * mark_size + 2.0) * Vec2::Y;
        let tray = spawn_pill(widgets, land, below, mark_size * Vec2::new(3.7, 1.3));
        widgets.insert(tray, BackgroundColor(NAVY));
        for mark in marks {
            widgets.icon(tray, mark, mark_size);
        }
    }
}
