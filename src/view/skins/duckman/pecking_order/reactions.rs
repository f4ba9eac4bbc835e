//! The sounds, pauses and particles that answer a tick's messages.

use bevy::prelude::*;

use super::{super::FEATHER, round_card};
use crate::{
    games::duckman::{
        collisions::FoodEaten,
        pecking_order::{
            closing::ClosedIn,
            feeding::EggLaid,
            meetings::Bumped,
            rivals::{Beaten, Defeat, Shrunk},
            rounds::Bout,
        },
        rounds::RoundStarted,
    },
    grid::runner::Game,
    view::{
        assets::Sound,
        canvas::{Picture, in_tiles},
        feedback::{Cue, Feedback},
        party,
        theme::GOLD,
    },
};

pub(super) fn react(game: &Game, feedback: &mut Feedback) {
    if game.world().resource::<RoundStarted>().0 == game.tick() {
        return feedback.open_round();
    }
    // Four ducks eat at once, and each dot with a sound of its own would be a roar.
    if game
        .announced::<FoodEaten>()
        .any(|food| !food.was_egg && (game.tick() + food.by.0).is_multiple_of(2))
    {
        feedback
            .sounds
            .push([Sound::DotA, Sound::DotB][game.tick() % 2]);
    }
    for egg in game.announced::<FoodEaten>().filter(|food| food.was_egg) {
        feedback.sounds.push(Sound::PartyGrow);
        feedback.burst(
            Picture::SPARKLE,
            party::colour(egg.by),
            in_tiles(egg.at),
            16,
            2.6,
        );
    }
    for laid in game.announced::<EggLaid>() {
        feedback.sounds.push(Sound::Bonus);
        feedback.burst(Picture::SPARKLE, GOLD, in_tiles(laid.at), 12, 2.0);
    }
    for bump in game.announced::<Bumped>() {
        feedback.sounds.push(Sound::PartyBump);
        feedback.burst(party::BUMP, Color::WHITE, in_tiles(bump.at), 5, 1.3);
    }
    feedback
        .sounds
        .extend(game.announced::<Shrunk>().map(|_| Sound::PartyShrink));
    if game.announced::<ClosedIn>().next().is_some() {
        feedback.sounds.push(Sound::PartySlam);
        feedback.shake(0.25);
    }
    game.announced::<Beaten>()
        .for_each(|beaten| send_off(beaten, feedback));
    if game.world().resource::<Bout>().result.is_some() {
        feedback.after(0.7, |feedback| feedback.sounds.push(Sound::PartyRound));
        feedback.hold(Cue::Victory, round_card::SECONDS);
    }
}

fn send_off(beaten: &Beaten, feedback: &mut Feedback) {
    let at = in_tiles(beaten.at);
    feedback.burst(FEATHER, party::colour(beaten.seat), at, 14, 2.4);
    let (sound, words) = match beaten.how {
        _ if !beaten.was_duck => return feedback.sounds.push(Sound::EatEnemy),
        Defeat::EatenBy(_) => (Sound::PartyGulp, "Gulp!"),
        Defeat::CaughtBy(_) => (Sound::PartyHatch, "Swap!"),
        Defeat::Crushed => (Sound::PartyGulp, "Squashed!"),
    };
    feedback.sounds.push(sound);
    feedback.popup(words, at);
    feedback.shake(0.15);
    feedback.hold(Cue::Impact, 0.2);
}
