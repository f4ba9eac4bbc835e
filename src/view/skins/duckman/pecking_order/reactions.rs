//! The sounds, pauses and particles that answer a tick's messages.

use bevy::prelude::*;

use super::round_card;
use crate::{
    games::duckman::{
        messages::FoodEaten,
        modes::pecking_order::{
            closing::RingClosed,
            contact::DucksBumped,
            food::EggLaid,
            rivals::{Defeat, RivalBeaten, RivalShrunk},
            rounds::ArenaRound,
        },
        resources::RoundStartTick,
    },
    grid::sim::game::Game,
    view::{
        assets::Sound,
        feedback::{Feedback, PauseKind},
        rendering::{
            canvas::{SpriteId, position_in_tiles},
            party,
        },
        skins::duckman::FEATHER,
        theme::GOLD,
    },
};

pub(super) fn react(game: &Game, feedback: &mut Feedback) {
    if game.world().resource::<RoundStartTick>().0 == game.tick() {
        return feedback.start_round_countdown();
    }
    // Four ducks eat at once, and each dot with a sound of its own would be a roar.
    if game
        .messages::<FoodEaten>()
        .any(|food| !food.was_egg && (game.tick() + food.seat.0).is_multiple_of(2))
    {
        feedback
            .sounds
            .push([Sound::DotA, Sound::DotB][game.tick() % 2]);
    }
    for egg in game.messages::<FoodEaten>().filter(|food| food.was_egg) {
        feedback.sounds.push(Sound::PartyGrow);
        feedback.spawn_particles(
            SpriteId::SPARKLE,
            party::duck_colour(egg.seat),
            position_in_tiles(egg.position),
            16,
            2.6,
        );
    }
    for laid in game.messages::<EggLaid>() {
        feedback.sounds.push(Sound::Bonus);
        feedback.spawn_particles(SpriteId::SPARKLE, GOLD, position_in_tiles(laid.at), 12, 2.0);
    }
    for bump in game.messages::<DucksBumped>() {
        feedback.sounds.push(Sound::PartyBump);
        feedback.spawn_particles(
            party::BUMP,
            Color::WHITE,
            position_in_tiles(bump.at),
            5,
            1.3,
        );
    }
    feedback
        .sounds
        .extend(game.messages::<RivalShrunk>().map(|_| Sound::PartyShrink));
    if game.messages::<RingClosed>().next().is_some() {
        feedback.sounds.push(Sound::PartySlam);
        feedback.shake_screen(0.25);
    }
    game.messages::<RivalBeaten>()
        .for_each(|beaten| send_off(beaten, feedback));
    if game.world().resource::<ArenaRound>().result.is_some() {
        feedback.delay_effects(0.7, |feedback| feedback.sounds.push(Sound::PartyRound));
        feedback.pause_for(PauseKind::Victory, round_card::SECONDS);
    }
}

fn send_off(beaten: &RivalBeaten, feedback: &mut Feedback) {
    let at = position_in_tiles(beaten.at);
    feedback.spawn_particles(FEATHER, party::duck_colour(beaten.seat), at, 14, 2.4);
    let (sound, words) = match beaten.cause {
        _ if !beaten.was_duck => return feedback.sounds.push(Sound::EatEnemy),
        Defeat::EatenBy(_) => (Sound::PartyGulp, "Gulp!"),
        Defeat::CaughtBy(_) => (Sound::PartyHatch, "Swap!"),
        Defeat::Crushed => (Sound::PartyGulp, "Squashed!"),
    };
    feedback.sounds.push(sound);
    feedback.show_popup(words, at);
    feedback.shake_screen(0.15);
    feedback.pause_for(PauseKind::HitStop, 0.2);
}
