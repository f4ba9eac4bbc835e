//! The sounds, pauses and particles that follow a tick of Pecking Order.

use bevy::prelude::*;

use super::round_card;
use crate::{
    games::duckman::{
        messages::FoodEaten,
        modes::pecking_order::{
            messages::{Defeat, DucksBumped, EggLaid, RingClosed, RivalBeaten, RivalShrunk},
            resources::ArenaRound,
        },
        resources::RoundStartTick,
    },
    grid::sim::game::Game,
    view::{
        assets::{Sound, SpriteId},
        feedback::{Feedback, PauseKind},
        rendering::{canvas::position_in_tiles, party},
        skins::duckman::{reactions::DOT_SOUNDS, sprites::FEATHER},
        theme::GOLD,
    },
};

pub(super) fn trigger_feedback(game: &Game, feedback: &mut Feedback) {
    if game.world().resource::<RoundStartTick>().0 == game.tick() {
        feedback.start_round_countdown();
        return;
    }
    react_to_food(game, feedback);
    for bump in game.messages::<DucksBumped>() {
        let centre = position_in_tiles(bump.position);
        feedback.sounds.push(Sound::PartyBump);
        feedback.spawn_particles(party::BUMP, Color::WHITE, centre, 5, 1.3);
    }
    for _ in game.messages::<RivalShrunk>() {
        feedback.sounds.push(Sound::PartyShrink);
    }
    if game.messages::<RingClosed>().next().is_some() {
        feedback.sounds.push(Sound::PartySlam);
        feedback.shake_screen(0.25);
    }
    for beaten in game.messages::<RivalBeaten>() {
        react_to_defeat(beaten, feedback);
    }
    if game.world().resource::<ArenaRound>().result.is_some() {
        // The fanfare waits for the round's card.
        feedback.delay_effects(0.7, |feedback| feedback.sounds.push(Sound::PartyRound));
        feedback.pause_for(PauseKind::Victory, round_card::SECONDS);
    }
}

fn react_to_food(game: &Game, feedback: &mut Feedback) {
    // With four ducks eating, a sound for every dot would be a roar. So only about half are heard.
    let is_heard = |eaten: &FoodEaten| (game.tick() + eaten.seat.0).is_multiple_of(2);
    let mut dots = game.messages::<FoodEaten>().filter(|eaten| !eaten.was_egg);
    if dots.any(is_heard) {
        feedback.sounds.push(DOT_SOUNDS[game.tick() % 2]);
    }
    for egg in game.messages::<FoodEaten>().filter(|eaten| eaten.was_egg) {
        let centre = position_in_tiles(egg.position);
        feedback.sounds.push(Sound::PartyGrow);
        feedback.spawn_particles(
            SpriteId::SPARKLE,
            party::duck_colour(egg.seat),
            centre,
            16,
            2.6,
        );
    }
    for laid in game.messages::<EggLaid>() {
        let centre = position_in_tiles(laid.position);
        feedback.sounds.push(Sound::Bonus);
        feedback.spawn_particles(SpriteId::SPARKLE, GOLD, centre, 12, 2.0);
    }
}

fn react_to_defeat(beaten: &RivalBeaten, feedback: &mut Feedback) {
    let centre = position_in_tiles(beaten.position);
    feedback.spawn_particles(FEATHER, party::duck_colour(beaten.seat), centre, 14, 2.4);
    // Beating an enemy changes little, so it does not pause the game.
    if !beaten.was_duck {
        feedback.sounds.push(Sound::EatEnemy);
        return;
    }
    let (sound, text) = match beaten.cause {
        Defeat::EatenBy(_) => (Sound::PartyGulp, "Gulp!"),
        Defeat::CaughtBy(_) => (Sound::PartyHatch, "Swap!"),
        Defeat::Crushed => (Sound::PartyGulp, "Squashed!"),
    };
    feedback.sounds.push(sound);
    feedback.show_popup(text, centre);
    feedback.shake_screen(0.15);
    feedback.pause_for(PauseKind::HitStop, 0.2);
}
