//! How Eschaton looks and sounds: glyphs under coloured light.

mod actions;
mod ending;
mod map;
mod margins;
mod prompts;
mod reactions;
mod shading;

use super::Skin;
use crate::{
    games::eschaton::{KIND, actors::actor::Actor, turn::run_state::RunState},
    grid::sim::game::Game,
    view::{
        assets::SheetName,
        audio::music::Tune,
        rendering::canvas::{Icon, SpriteId},
        theme::WARNING,
        ui::HudStat,
    },
};

const fn lesson(glyph: char, accent: Option<usize>, text: &'static str) -> (Icon, &'static str) {
    (
        Icon {
            accent,
            ..Icon::new(SpriteId::glyph(glyph))
        },
        text,
    )
}

pub(super) static SKIN: Skin = Skin {
    kind: &KIND,
    description: "Cross eight zones at the end of the world, by candlelight, to reach the last egg.",
    cover: SheetName::CoverEschaton,
    demo_level: "eschaton",
    tips: &[
        lesson(
            '@',
            None,
            "Move in eight directions; {north_west} {north_east} {south_west} {south_east} are the diagonals, and {wait} waits. Walk into a creature to attack.",
        ),
        lesson(
            '>',
            None,
            "{explore} explores and picks up, a click travels, and {stairs} takes the stairs once you have seen them. The egg is in the eighth zone.",
        ),
        lesson(
            '/',
            None,
            "{get} gets, and {inventory} lists your things and what each can do. {use} uses, {eat} eats and {throw} throws at once. {confirm} lists every command.",
        ),
        lesson(
            'r',
            Some(3),
            "Point, or press {examine}, to examine a thing and see the odds of a fight. {log} shows the log.",
        ),
        lesson(
            '¡',
            Some(2),
            "Light lets you see and be seen. Use a candle to light or snuff it. An ambush does double damage.",
        ),
        lesson(
            '^',
            Some(0),
            "Fire spreads through grass and wood, and roasts corpses. Water puts you out.",
        ),
        lesson(
            '%',
            Some(2),
            "Food is short and hunger kills. Anything can be wielded, and you may try to eat anything.",
        ),
        lesson(
            ':',
            Some(1),
            "Seek radiation. Once in each zone a dose lets you choose a mutation, at a price. Too much kills.",
        ),
        lesson(
            '╪',
            None,
            "Each zone has a room with a prize and a danger. Exploring stays out of it. You can throw through railings.",
        ),
        lesson(
            'Ø',
            Some(2),
            "A pocket watch lends you a creature's body. Your own stands helpless, and looks like this.",
        ),
    ],
    swipe_tip: "Tap a place to walk there, or swipe for one step",
    touch_tips: &[
        (
            0,
            "Tap a cell beside you, or swipe, to take a step in any of eight directions. Walk into a creature to attack.",
        ),
        (
            1,
            "Tap any place you know to walk there, or let Explore choose. Tap the stairs to go there, and again to go down. The egg is in the eighth zone.",
        ),
        (
            2,
            "Get picks up what is underfoot, and Items lists what each of your things can do. To aim, tap a cell, and tap it again.",
        ),
        (
            3,
            "More has every other command, such as Examine, for the odds of a fight, and the Log.",
        ),
    ],
    multiplayer_help: None,
    camera_framing: |game, _| map::frame(game),
    draw: |game, canvas| map::draw(game.world(), canvas),
    draw_ghost: None,
    editor: None,
    trigger_feedback: reactions::react,
    music: |_| Tune::Eschaton.into(),
    hud_stats: |game| gauges(game),
    text_panels: |game, pointed| margins::margins(game.world(), pointed),
    action_button: None,
    tutorial_tips: None,
    puzzle_aids: None,
    turn_actions: Some(actions::TURN_ACTIONS),
    ending_text: |game| ending::ending(game),
    summary: |game| ending::summary(game),
};

/// Health is here too, since a question takes the side bar's place.
fn gauges(game: &Game) -> Vec<HudStat> {
    let (run, me) = (
        game.world().resource::<RunState>(),
        Actor::controlled(game.world()),
    );
    let health = HudStat::text("Health", me.body.hp.to_string());
    let zone = format!("{} of {}", run.depth, me.content.zones.len());
    vec![
        if me.is_badly_hurt() {
            health.with_colour(WARNING)
        } else {
            health
        },
        HudStat::text("Zone", zone),
        HudStat::text("Turn", run.turns.to_string()),
    ]
}
