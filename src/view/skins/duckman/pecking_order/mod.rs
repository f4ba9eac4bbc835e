//! How Pecking Order looks and sounds. The walls and the food are Duck-Man's.

mod arena;
mod hud;
mod reactions;
mod rivals;
mod round_card;

use bevy::prelude::*;

use super::{DOT, EGG, maze};
use crate::{
    games::duckman::modes::pecking_order::{KIND, rounds::ArenaRound},
    grid::sim::seats::Seat,
    view::{
        assets::SheetName,
        audio::music::{Music, Tune},
        rendering::{
            canvas::Icon,
            party::{self, DuckPose},
        },
        skins::Skin,
    },
};

const HURRY: f32 = 1.12;

pub(in crate::view::skins) static SKIN: Skin = Skin {
    kind: &KIND,
    description: "Up to four at one screen, with bots for the empty seats: Pecking Order, Duck-Man or Snake.",
    cover: SheetName::CoverParty,
    demo_level: "pecking-order",
    tips: &[
        (
            Icon::new(party::STAR),
            "The last duck standing takes the round, and three rounds win.",
        ),
        (
            Icon::new(EGG),
            "An egg makes you big for a while. A big duck is faster, and eats small ducks and enemies.",
        ),
        (
            Icon::new(party::BUMP),
            "Two ducks of one size bounce apart.",
        ),
        (
            Icon::new(party::duck_sprite(Seat(2), DuckPose::Enemy)),
            "If you are eaten, you come back as an enemy. Catch a small duck, and the two of you change places.",
        ),
        (
            Icon::new(DOT),
            "Dots make you a little faster. Every few seconds they come back, and bring an egg.",
        ),
        (
            Icon::new(party::BLOCK),
            "The arena closes in, so keep off the stripes. If time runs out, the most dots win.",
        ),
    ],
    swipe_tip: "Swipe anywhere to steer",
    touch_tips: &[],
    multiplayer_help: Some(
        "Eat an egg, then eat your friends. The last duck standing takes the round, and three rounds win.",
    ),
    camera_framing: |game, now| game.inspect(maze::frame, now),
    draw: |game, canvas| {
        game.inspect(arena::draw, &mut *canvas);
        game.inspect(rivals::draw, &mut *canvas);
        round_card::draw(game, canvas);
    },
    draw_ghost: None,
    editor: None,
    trigger_feedback: reactions::react,
    music: |game| {
        let is_closing = game.world().resource::<ArenaRound>().rings_closed > 0;
        Music {
            tempo: if is_closing { HURRY } else { 1.0 },
            ..Tune::PeckingOrder.into()
        }
    },
    hud_stats: |game| game.inspect(hud::gauges, ()),
    text_panels: |_, _| default(),
    action_button: None,
    tutorial_tips: None,
    puzzle_aids: None,
    turn_actions: None,
    ending_text: |game| hud::ending(game),
    summary: |game| hud::summarise(game),
};
