//! How Pecking Order looks and sounds. The walls and the food are Duck-Man's.

mod arena;
mod figures;
mod reactions;
mod rivals;
mod round_card;

use bevy::prelude::*;

use super::{DOT, EGG, maze};
use crate::{
    games::duckman::pecking_order::{KIND, rounds::Bout},
    grid::seats::Seat,
    view::{
        assets::SheetName,
        canvas::Icon,
        music::{Music, Tune},
        party::{self, Pose},
        skins::Skin,
    },
};

const HURRY: f32 = 1.12;

pub(in crate::view::skins) static SKIN: Skin = Skin {
    kind: &KIND,
    blurb: "Up to four at one screen, with bots for the empty seats: Pecking Order, Duck-Man or Snake.",
    cover: SheetName::CoverParty,
    showpiece: "pecking-order",
    lessons: &[
        (
            Icon::of(party::STAR),
            "The last duck standing takes the round, and three rounds win.",
        ),
        (
            Icon::of(EGG),
            "An egg makes you big for a while. A big duck is faster, and eats small ducks and enemies.",
        ),
        (Icon::of(party::BUMP), "Two ducks of one size bounce apart."),
        (
            Icon::of(party::picture(Seat(2), Pose::Enemy)),
            "If you are eaten, you come back as an enemy. Catch a small duck, and the two of you change places.",
        ),
        (
            Icon::of(DOT),
            "Dots make you a little faster. Every few seconds they come back, and bring an egg.",
        ),
        (
            Icon::of(party::BLOCK),
            "The arena closes in, so keep off the stripes. If time runs out, the most dots win.",
        ),
    ],
    touch_tip: "Swipe anywhere to steer",
    touch_lessons: &[],
    together: Some(
        "Eat an egg, then eat your friends. The last duck standing takes the round, and three rounds win.",
    ),
    frame: |game, now| game.inspect(maze::frame, now),
    draw: |game, canvas| {
        game.inspect(arena::draw, &mut *canvas);
        game.inspect(rivals::draw, &mut *canvas);
        round_card::draw(game, canvas);
    },
    draw_ghost: None,
    sketching: None,
    react: reactions::react,
    music: |game| {
        let is_closing = game.world().resource::<Bout>().rings_closed > 0;
        Music {
            tempo: if is_closing { HURRY } else { 1.0 },
            ..Tune::PeckingOrder.into()
        }
    },
    gauges: |game| game.inspect(figures::gauges, ()),
    margins: |_, _| default(),
    button: None,
    coach: None,
    puzzle_aids: None,
    turn_actions: None,
    ending: |game| figures::ending(game),
    summary: |game| figures::summarise(game),
};
