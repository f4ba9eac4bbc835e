//! Sounds, sparks and figures for what the player saw happen.

use bevy::prelude::*;

use super::shading::plain;
use crate::{
    games::eschaton::{
        actors::actor::Actor,
        content::{Is, Rulebook},
        player::{
            journal::{Happened, Sign},
            viewpoint::Viewpoint,
        },
    },
    grid::{runner::Game, sight::line, tick::Status},
    view::{
        assets::Sound,
        canvas::{Picture, centre},
        feedback::{Cue, Feedback},
        theme::GOLD,
    },
};

const BLOOD: Color = Color::srgb_u8(255, 96, 84);
const EMBER: Color = Color::srgb_u8(255, 170, 50);
const GLOW: Color = Color::srgb_u8(160, 255, 110);
const FLIGHT_SECONDS_A_CELL: f32 = 0.025;
/// Long enough to read the last message before the results cover it.
const LAST_LOOK_SECONDS: f32 = 1.6;

/// Where a wound's figure may stand, from its victim, best first.
const BESIDE: [(i32, i32); 8] = [
    (0, 1),
    (1, 0),
    (-1, 0),
    (0, -1),
    (1, 1),
    (-1, 1),
    (1, -1),
    (-1, -1),
];

pub(super) fn react(game: &Game, feedback: &mut Feedback) {
    show_wounds(game, feedback);
    for &Happened { sign, from, to } in game.announced::<Happened>() {
        feedback.sounds.push(sound_of(sign));
        if let Some((glyph, tint, count, radius)) = sparks_of(sign) {
            feedback.burst(Picture::glyph(glyph), tint, centre(to), count, radius);
        }
        if sign == Sign::Peril {
            feedback.shake(0.3);
        }
        if let Sign::Throw(kind) = sign {
            let kind = &game.world().resource::<Rulebook>()[kind];
            for (tile, cells) in line(from, to).zip(0_u8..) {
                let trail = |feedback: &mut Feedback| {
                    feedback.burst(
                        Picture::glyph(kind.glyph),
                        plain(kind.fg),
                        centre(tile),
                        1,
                        0.0,
                    )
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

/// One figure for each victim, on a cell beside it where it hides nobody.
fn show_wounds(game: &Game, feedback: &mut Feedback) {
    let mut wounds: Vec<(IVec2, Color, u32)> = Vec::new();
    for &Happened { sign, to, .. } in game.announced::<Happened>() {
        let (colour, amount) = match sign {
            Sign::Hit(amount) => (Color::WHITE, amount.into()),
            Sign::Hurt(amount) => (BLOOD, amount.into()),
            _ => continue,
        };
        match wounds
            .iter_mut()
            .find(|wound| (wound.0, wound.1) == (to, colour))
        {
            Some((.., sum)) => *sum += amount,
            None => wounds.push((to, colour, amount)),
        }
    }
    let (view, mut taken) = (Viewpoint::of(game.world()), Vec::new());
    feedback.forget_figures();
    for (tile, colour, amount) in wounds {
        let is_free = |cell: &IVec2| !view.cell(*cell).contains(Is::ACTOR) && !taken.contains(cell);
        let place = BESIDE
            .iter()
            .map(|&step| tile + IVec2::from(step))
            .find(is_free);
        taken.extend(place);
        feedback.figure(
            format!("-{amount}"),
            place.map_or(centre(tile) + 0.5, centre),
            colour,
        );
    }
}

fn sound_of(sign: Sign) -> Sound {
    match sign {
        Sign::Hit(_) => Sound::RuinHit,
        Sign::Hurt(_) => Sound::RuinHurt,
        Sign::Peril => Sound::CloseCall,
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
        Sign::Hit(_) => Some(('•', Color::WHITE, 3, 0.8)),
        Sign::Hurt(_) => Some(('•', BLOOD, 5, 1.0)),
        Sign::Death => Some(('*', BLOOD, 7, 1.3)),
        Sign::Blast(radius) => Some(('*', EMBER, 24, f32::from(radius) + 1.0)),
        Sign::Flash(radius) => Some(('+', Color::WHITE, 24, f32::from(radius) + 1.0)),
        Sign::Mutation => Some(('?', GLOW, 10, 1.8)),
        _ => None,
    }
}
