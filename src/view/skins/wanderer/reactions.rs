//! The sounds and particles of a turn, each timed to the change that it belongs to.

use bevy::{platform::collections::HashMap, prelude::*};

use super::{
    DUST, EXPLOSION,
    timeline::{self, Shown},
};
use crate::{
    games::wanderer::{
        cave::{Change, Deed, Quest},
        legend::Is,
        turn::Job,
    },
    grid::{
        jobs::Jobs,
        runner::Game,
        tick::{Key, Status},
    },
    view::{
        assets::Sound,
        canvas::{Picture, centre},
        feedback::{Cue, Feedback},
        theme::GOLD,
    },
};

/// More in one turn would be only noise.
const MOST_EFFECTS: usize = 60;

pub(super) fn react(game: &Game, feedback: &mut Feedback) {
    let world = game.world();
    let waves: Vec<_> =
        timeline::waves(world.resource(), world.resource::<Jobs<Job>>().physics).collect();
    let flights = waves.iter().filter(|change| change.deed == Deed::Flew);
    let landings: HashMap<usize, f32> = flights.map(|flight| (flight.track, flight.wave)).collect();
    let is_notable = |change: &&Shown| match change.deed {
        Deed::Flew => landings[&change.track] == change.wave,
        Deed::Walked => change.thing.is.contains(Is::HERO),
        _ => true,
    };
    for &Shown { change, wave, .. } in waves.iter().filter(is_notable).take(MOST_EFFECTS) {
        // The player's own move sounds at once, and all else as it ends.
        let is_at_once = matches!(
            change.deed,
            Deed::Walked | Deed::Collected | Deed::WasPushed | Deed::Warped
        );
        let delay = timeline::seconds_until(if is_at_once { wave } else { wave + 1.0 });
        feedback.after(delay, |feedback| mark(feedback, change));
    }
    let loss = world
        .resource::<Quest>()
        .loss
        .filter(|_| game.status() == Status::Playing);
    let is_loss = |change: &&Shown| {
        loss.is_some_and(|loss| (loss.at, loss.symbol) == (change.from, change.thing.symbol))
    };
    if let Some(loss) = waves.iter().find(is_loss) {
        feedback.after(timeline::seconds_until(loss.wave + 1.0), |feedback| {
            feedback.sounds.push(Sound::Lose)
        });
    }
    let duck_moved = waves
        .iter()
        .any(|change| change.thing.is.contains(Is::HERO));
    if !duck_moved && world.resource::<Key>().direction().is_some() {
        feedback.sounds.push(Sound::CaveBump);
    }
    if let Some(last) = waves.last() {
        feedback.hold(Cue::Steps, timeline::seconds_until(last.wave + 1.0));
    }
    if let (Status::Won, Some(change)) = (game.status(), waves.first()) {
        feedback.sounds.push(Sound::Win);
        feedback.burst(Picture::SPARKLE, GOLD, centre(change.to), 24, 2.5);
        feedback.hold(Cue::Victory, 1.0);
    }
}

fn mark(feedback: &mut Feedback, change: &Change) {
    let is = |any: Is| change.thing.is.intersects(any);
    let (sound, burst) = match change.deed {
        Deed::Walked => (Sound::CaveStep, None),
        Deed::Warped => (
            Sound::CaveTeleport,
            Some((Picture::SPARKLE, Color::WHITE, 12, 1.5)),
        ),
        Deed::WasPushed => (Sound::CavePush, None),
        Deed::Flew if is(Is::SHARP) => (Sound::CaveArrow, None),
        Deed::Flew if is(Is::HEAVY) => (Sound::CaveThud, Some((DUST, Color::WHITE, 4, 0.8))),
        Deed::Flew => (Sound::CaveBump, None),
        Deed::Collected if is(Is::SOFT) => (Sound::CaveDig, Some((DUST, Color::WHITE, 3, 0.6))),
        Deed::Collected => (Sound::CaveStar, Some((Picture::SPARKLE, GOLD, 8, 1.1))),
        Deed::Destroyed => (Sound::CavePop, Some((DUST, Color::WHITE, 6, 0.9))),
        Deed::Exploded => (Sound::CaveBlast, Some((EXPLOSION, Color::WHITE, 24, 1.7))),
        Deed::Caught => (Sound::CaveCage, Some((Picture::SPARKLE, GOLD, 8, 1.1))),
        Deed::Died => (Sound::Die, Some((Picture::SPARKLE, Color::WHITE, 10, 1.4))),
    };
    feedback.sounds.push(sound);
    if let Some((picture, tint, count, radius)) = burst {
        feedback.burst(picture, tint, centre(change.to), count, radius);
    }
}
