//! Sounds, particles and damage numbers for the events that the player saw.

use bevy::prelude::*;

use super::shading::unlit_colour;
use crate::{
    games::eschaton::{
        actors::actor::Actor,
        content::{CellFlags, ObjectKind, SharedContent},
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
        assets::{Sound, SpriteId},
        feedback::{Feedback, PauseKind},
        rendering::canvas::tile_centre,
        theme::GOLD,
    },
};

const BLOOD_COLOUR: Color = Color::srgb_u8(255, 96, 84);
const EMBER_COLOUR: Color = Color::srgb_u8(255, 170, 50);
const MUTATION_COLOUR: Color = Color::srgb_u8(160, 255, 110);
const MISSILE_SECONDS_PER_CELL: f32 = 0.025;
/// The pause at the end of a run, for reading the last message before the results cover it.
const ENDING_PAUSE_SECONDS: f32 = 1.6;

/// The offsets from a victim at which its damage number may appear, best first.
const NUMBER_OFFSETS: [(i32, i32); 8] = [
    (0, 1),
    (1, 0),
    (-1, 0),
    (0, -1),
    (1, 1),
    (-1, 1),
    (1, -1),
    (-1, -1),
];

pub(super) fn trigger_feedback(game: &Game, feedback: &mut Feedback) {
    show_damage_numbers(game, feedback);
    for &SeenEvent { kind, from, to } in game.messages::<SeenEvent>() {
        feedback.sounds.push(sound_for(kind));
        if let Some((glyph, colour, count, radius)) = particles_for(kind) {
            feedback.spawn_particles(
                SpriteId::glyph(glyph),
                colour,
                tile_centre(to),
                count,
                radius,
            );
        }
        match kind {
            SeenEventKind::PlayerBadlyHurt => feedback.shake_screen(0.3),
            SeenEventKind::Throw(item) => {
                let content = game.world().resource::<SharedContent>();
                show_missile(&content[item], from, to, feedback);
            }
            _ => {}
        }
    }
    let player = tile_centre(Actor::controlled(game.world()).at);
    match game.status() {
        Status::Playing => {}
        Status::Won => {
            feedback.spawn_particles(SpriteId::SPARKLE, GOLD, player, 30, 5.0);
            feedback.sounds.push(Sound::Win);
            feedback.pause_for(PauseKind::Victory, ENDING_PAUSE_SECONDS);
        }
        Status::Lost => {
            feedback.sounds.push(Sound::Die);
            feedback.pause_for(PauseKind::Death(player), ENDING_PAUSE_SECONDS);
        }
    }
}

/// Animates a throw by showing a dot of the item's colour in one cell after another.
fn show_missile(item: &ObjectKind, from: IVec2, to: IVec2, feedback: &mut Feedback) {
    let sprite = SpriteId::glyph('●');
    let colour = unlit_colour(item.fg);
    for (tile, cells_flown) in line(from, to).zip(0_u8..) {
        let delay = f32::from(cells_flown) * MISSILE_SECONDS_PER_CELL;
        feedback.delay_effects(delay, |feedback: &mut Feedback| {
            feedback.spawn_particles(sprite, colour, tile_centre(tile), 1, 0.0);
        });
    }
}

/// Shows each victim's total damage in this tick, on a neighbouring cell where it hides no actor.
fn show_damage_numbers(game: &Game, feedback: &mut Feedback) {
    let mut totals: Vec<((IVec2, Color), u32)> = Vec::new();
    for event in game.messages::<SeenEvent>() {
        let (colour, amount) = match event.kind {
            SeenEventKind::CreatureDamaged(amount) => (Color::WHITE, amount.into()),
            SeenEventKind::PlayerDamaged(amount) => (BLOOD_COLOUR, amount.into()),
            _ => continue,
        };
        let victim = (event.to, colour);
        match totals.iter_mut().find(|(other, _)| *other == victim) {
            Some((_, total)) => *total += amount,
            None => totals.push((victim, amount)),
        }
    }

    let view = PlayerView::of(game.world());
    let mut used_cells = Vec::new();
    feedback.clear_tile_numbers();
    for ((tile, colour), total) in totals {
        let is_free = |cell: &IVec2| {
            !view.flags_at(*cell).contains(CellFlags::ACTOR) && !used_cells.contains(cell)
        };
        let free_cell = NUMBER_OFFSETS
            .iter()
            .map(|&offset| tile + IVec2::from(offset))
            .find(is_free);
        used_cells.extend(free_cell);
        // A surrounded victim gets the number on the corner of its own cell.
        let position = free_cell.map_or(tile_centre(tile) + 0.5, tile_centre);
        feedback.show_tile_number(format!("-{total}"), position, colour);
    }
}

fn sound_for(kind: SeenEventKind) -> Sound {
    match kind {
        SeenEventKind::CreatureDamaged(_) => Sound::RuinHit,
        SeenEventKind::PlayerDamaged(_) => Sound::RuinHurt,
        SeenEventKind::PlayerBadlyHurt => Sound::CloseCall,
        SeenEventKind::Death => Sound::RuinKill,
        SeenEventKind::Pickup => Sound::RuinPickup,
        SeenEventKind::Meal => Sound::RuinEat,
        SeenEventKind::Throw(_) => Sound::RuinThrow,
        SeenEventKind::Blast(_) => Sound::RuinFire,
        SeenEventKind::Radiation => Sound::RuinGeiger,
        SeenEventKind::Flash(_) | SeenEventKind::Mutation => Sound::RuinMutate,
        SeenEventKind::Descent => Sound::RuinDescend,
    }
}

/// Returns the glyph, colour, count and radius of an event's particles, if it has any.
fn particles_for(kind: SeenEventKind) -> Option<(char, Color, usize, f32)> {
    match kind {
        SeenEventKind::CreatureDamaged(_) => Some(('•', Color::WHITE, 3, 0.8)),
        SeenEventKind::PlayerDamaged(_) => Some(('•', BLOOD_COLOUR, 5, 1.0)),
        SeenEventKind::Death => Some(('*', BLOOD_COLOUR, 7, 1.3)),
        SeenEventKind::Blast(radius) => Some(('*', EMBER_COLOUR, 24, f32::from(radius) + 1.0)),
        SeenEventKind::Flash(radius) => Some(('+', Color::WHITE, 24, f32::from(radius) + 1.0)),
        SeenEventKind::Mutation => Some(('?', MUTATION_COLOUR, 10, 1.8)),
        _ => None,
    }
}
