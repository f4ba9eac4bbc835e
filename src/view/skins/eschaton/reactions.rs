//! Sounds, sparks and figures for what the player saw happen.

use bevy::prelude::*;

use super::shading::plain;
use crate::{
    games::eschaton::{
        actors::actor::Actor,
        content::{Is, SharedContent},
        player::{
            message_log::{SeenEvent, SeenEventKind},
            player_view::PlayerView,
        },
    },
    grid::{
        sim::{game::Game, tick::Status},
        space::sight::line,
    },
    view::{
        assets::Sound,
        feedback::{Feedback, PauseKind},
        rendering::canvas::{SpriteId, tile_centre},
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
    for &SeenEvent { sign, from, to } in game.messages::<SeenEvent>() {
        feedback.sounds.push(sound_of(sign));
        if let Some((glyph, tint, count, radius)) = sparks_of(sign) {
            feedback.spawn_particles(SpriteId::glyph(glyph), tint, tile_centre(to), count, radius);
        }
        if sign == SeenEventKind::Peril {
            feedback.shake_screen(0.3);
        }
        if let SeenEventKind::Throw(kind) = sign {
            let kind = &game.world().resource::<SharedContent>()[kind];
            for (tile, cells) in line(from, to).zip(0_u8..) {
                let trail = |feedback: &mut Feedback| {
                    feedback.spawn_particles(
                        SpriteId::glyph(kind.glyph),
                        plain(kind.fg),
                        tile_centre(tile),
                        1,
                        0.0,
                    )
                };
                feedback.delay_effects(f32::from(cells) * FLIGHT_SECONDS_A_CELL, trail);
            }
        }
    }
    let at = tile_centre(Actor::controlled(game.world()).at);
    match game.status() {
        Status::Playing => {}
        Status::Won => {
            feedback.spawn_particles(SpriteId::SPARKLE, GOLD, at, 30, 5.0);
            feedback.sounds.push(Sound::Win);
            feedback.pause_for(PauseKind::Victory, LAST_LOOK_SECONDS);
        }
        Status::Lost => {
            feedback.sounds.push(Sound::Die);
            feedback.pause_for(PauseKind::Death(at), LAST_LOOK_SECONDS);
        }
    }
}

/// One figure for each victim, on a cell beside it where it hides nobody.
fn show_wounds(game: &Game, feedback: &mut Feedback) {
    let mut wounds: Vec<(IVec2, Color, u32)> = Vec::new();
    for &SeenEvent { sign, to, .. } in game.messages::<SeenEvent>() {
        let (colour, amount) = match sign {
            SeenEventKind::Hit(amount) => (Color::WHITE, amount.into()),
            SeenEventKind::Hurt(amount) => (BLOOD, amount.into()),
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
    let (view, mut taken) = (PlayerView::of(game.world()), Vec::new());
    feedback.clear_tile_numbers();
    for (tile, colour, amount) in wounds {
        let is_free =
            |cell: &IVec2| !view.flags_at(*cell).contains(Is::ACTOR) && !taken.contains(cell);
        let place = BESIDE
            .iter()
            .map(|&step| tile + IVec2::from(step))
            .find(is_free);
        taken.extend(place);
        feedback.show_tile_number(
            format!("-{amount}"),
            place.map_or(tile_centre(tile) + 0.5, tile_centre),
            colour,
        );
    }
}

fn sound_of(sign: SeenEventKind) -> Sound {
    match sign {
        SeenEventKind::Hit(_) => Sound::RuinHit,
        SeenEventKind::Hurt(_) => Sound::RuinHurt,
        SeenEventKind::Peril => Sound::CloseCall,
        SeenEventKind::Death => Sound::RuinKill,
        SeenEventKind::Pickup => Sound::RuinPickup,
        SeenEventKind::Meal => Sound::RuinEat,
        SeenEventKind::Throw(_) => Sound::RuinThrow,
        SeenEventKind::Blast(_) => Sound::RuinFire,
        SeenEventKind::Geiger => Sound::RuinGeiger,
        SeenEventKind::Flash(_) | SeenEventKind::Mutation => Sound::RuinMutate,
        SeenEventKind::Descent => Sound::RuinDescend,
    }
}

/// Their glyph, colour, number and reach.
fn sparks_of(sign: SeenEventKind) -> Option<(char, Color, usize, f32)> {
    match sign {
        SeenEventKind::Hit(_) => Some(('•', Color::WHITE, 3, 0.8)),
        SeenEventKind::Hurt(_) => Some(('•', BLOOD, 5, 1.0)),
        SeenEventKind::Death => Some(('*', BLOOD, 7, 1.3)),
        SeenEventKind::Blast(radius) => Some(('*', EMBER, 24, f32::from(radius) + 1.0)),
        SeenEventKind::Flash(radius) => Some(('+', Color::WHITE, 24, f32::from(radius) + 1.0)),
        SeenEventKind::Mutation => Some(('?', GLOW, 10, 1.8)),
        _ => None,
    }
}
