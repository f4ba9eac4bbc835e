//! Sounds and sparks for what the player saw happen.

use bevy::prelude::*;

use super::shading::plain;
use crate::{
    games::eschaton::{
        actors::Actor,
        content::Rulebook,
        journal::{Happened, Sign},
    },
    grid::{runner::Game, sight::line, tick::Status},
    view::{
        assets::Sound,
        canvas::{Picture, centre},
        feedback::{Cue, Feedback},
        theme::GOLD,
    },
};

const BLOOD: Color = Color::srgb_u8(255, 70, 60);
const EMBER: Color = Color::srgb_u8(255, 170, 50);
const GLOW: Color = Color::srgb_u8(160, 255, 110);
const FLIGHT_SECONDS_A_CELL: f32 = 0.025;
/// Long enough to read the last message before the results cover it.
const LAST_LOOK_SECONDS: f32 = 1.6;

pub(super) fn react(game: &Game, feedback: &mut Feedback) {
    for &Happened { sign, from, to } in game.announced::<Happened>() {
        feedback.sounds.push(sound_of(sign));
        if let Some((glyph, tint, count, radius)) = sparks_of(sign) {
            feedback.burst(Picture::glyph(glyph), tint, centre(to), count, radius);
        }
        if let Sign::Throw(kind) = sign {
            let kind = &game.world().resource::<Rulebook>()[kind];
            for (tile, cells) in line(from, to).zip(0_u8..) {
                let trail = |feedback: &mut Feedback| {
                    feedback.burst(Picture::glyph(kind.glyph), plain(kind.fg), centre(tile), 1, 0.0)
                };
                feedback.after(f32::from(cells) * FLIGHT_SECONDS_A_CELL, trail);
            }
        }
    }
    let at = centre(Actor::controlled(game.world()).at);
    match game.status() {
        Status::Playing => {}
        Status::Won => {
            feedback.burst(Picture::SPARKLE, GOLD, at, 30, 5.0);
            feedback.sounds.push(Sound::Win);
            feedback.hold(Cue::Victory, LAST_LOOK_SECONDS);
        }
        Status::Lost => {
            feedback.sounds.push(Sound::Die);
            feedback.hold(Cue::Death(at), LAST_LOOK_SECONDS);
        }
    }
}

fn sound_of(sign: Sign) -> Sound {
    match sign {
        Sign::Hit => Sound::RuinHit,
        Sign::Hurt => Sound::RuinHurt,
        Sign::Death => Sound::RuinKill,
        Sign::Pickup => Sound::RuinPickup,
        Sign::Meal => Sound::RuinEat,
        Sign::Throw(_) => Sound::RuinThrow,
        Sign::Blast(_) => Sound::RuinFire,
        Sign::Geiger => Sound::RuinGeiger,
        Sign::Flash(_) | Sign::Mutation => Sound::RuinMutate,
        Sign::Descent => Sound::RuinDescend,
    }
}

/// Their glyph, colour, number and reach.
fn sparks_of(sign: Sign) -> Option<(char, Color, usize, f32)> {
    match sign {
        Sign::Hit => Some(('•', Color::WHITE, 3, 0.8)),
        Sign::Hurt => Some(('•', BLOOD, 5, 1.0)),
        Sign::Death => Some(('*', BLOOD, 7, 1.3)),
        Sign::Blast(radius) => Some(('*', EMBER, 24, f32::from(radius) + 1.0)),
        Sign::Flash(radius) => Some(('+', Color::WHITE, 24, f32::from(radius) + 1.0)),
        Sign::Mutation => Some(('?', GLOW, 10, 1.8)),
        _ => None,
    }
}
