//! Eschaton's skin: pictures or letters under coloured light, with a sidebar and a message log.

mod actions;
mod ending;
mod footer;
mod letters;
mod map;
mod markers;
mod offers;
mod picture_map;
mod pictures;
mod prompts;
mod reactions;
mod shading;
mod sidebar;
mod tips;

use bevy::prelude::*;

use super::skin::Skin;
use crate::{
    games::eschaton::{
        KIND, actors::actor::Actor, player::player_view::PlayerView, turn::run_state::RunState,
    },
    grid::sim::game::Game,
    view::{
        assets::SheetName,
        audio::music::Tune,
        theme::WARNING,
        ui::{HudStat, TextPanels},
    },
};

pub(super) static SKIN: Skin = Skin {
    kind: &KIND,
    description: "Cross eight zones at the end of the world, by candlelight, to reach the last egg.",
    cover: SheetName::CoverEschaton,
    demo_level: "eschaton",
    tips: tips::TIPS,
    swipe_tip: "Tap a place to walk there, or swipe for one step",
    touch_tips: tips::TOUCH_TIPS,
    multiplayer_help: None,
    camera_framing: |game, _| map::frame_camera(game),
    draw: |game, canvas| map::draw_zone(game.world(), canvas),
    draw_ghost: None,
    editor: None,
    trigger_feedback: reactions::trigger_feedback,
    music: |_| Tune::Eschaton.into(),
    hud_stats: |game| hud_stats(game),
    text_panels: |game, cursor| text_panels(game.world(), cursor),
    action_button: None,
    tutorial_tips: None,
    world_map: None,
    puzzle_aids: None,
    turn_actions: Some(actions::TURN_ACTIONS),
    ending_text: |game| ending::ending_text(game),
    summary: |game| ending::summarise_run(game),
};

fn hud_stats(game: &Game) -> Vec<HudStat> {
    let run = game.world().resource::<RunState>();
    let player = Actor::controlled(game.world());
    // The sidebar shows health too, but an open prompt covers the sidebar.
    let mut health = HudStat::text("Health", player.body.hp.to_string());
    if player.is_badly_hurt() {
        health = health.with_colour(WARNING);
    }
    let zone = format!("{} of {}", run.depth, player.content.zones.len());
    vec![
        health,
        HudStat::text("Zone", zone),
        HudStat::text("Turn", run.turns.to_string()),
    ]
}

fn text_panels(world: &World, cursor: Option<IVec2>) -> TextPanels {
    let view = PlayerView::of(world);
    TextPanels {
        sidebar: sidebar::sidebar_lines(world, &view, cursor),
        footer: footer::footer_lines(world, &view, cursor),
        ..default()
    }
}
