//! The sounds and particles of a turn, each timed to the change that it belongs to.

use bevy::{platform::collections::HashMap, prelude::*};

use super::{
    DUST, EXPLOSION,
    timeline::{self, Shown},
};
use crate::{
    games::wanderer::{
        cave::{CaveChange, CaveChangeKind, CaveProgress},
        legend::ObjectFlags,
        turn::TurnJob,
    },
    grid::sim::{
        game::Game,
        physics::JobQueue,
        tick::{Key, Status},
    },
    view::{
        assets::Sound,
        feedback::{Feedback, PauseKind},
        rendering::canvas::{SpriteId, tile_centre},
        theme::GOLD,
    },
};

/// More in one turn would be only noise.
const MOST_EFFECTS: usize = 60;

pub(super) fn react(game: &Game, feedback: &mut Feedback) {
    let world = game.world();
    let waves: Vec<_> = timeline::waves(
        world.resource(),
        world.resource::<JobQueue<TurnJob>>().physics,
    )
    .collect();
    let flights = waves
        .iter()
        .filter(|change| change.deed == CaveChangeKind::Flew);
    let landings: HashMap<usize, f32> = flights.map(|flight| (flight.track, flight.wave)).collect();
    let is_notable = |change: &&Shown| match change.deed {
        CaveChangeKind::Flew => landings[&change.track] == change.wave,
        CaveChangeKind::Walked => change.thing.is.contains(ObjectFlags::HERO),
        _ => true,
    };
    for &Shown { change, wave, .. } in waves.iter().filter(is_notable).take(MOST_EFFECTS) {
        // The player's own move sounds at once, and all else as it ends.
        let is_at_once = matches!(
            change.deed,
            CaveChangeKind::Walked
                | CaveChangeKind::Collected
                | CaveChangeKind::WasPushed
                | CaveChangeKind::Warped
        );
        let delay = timeline::seconds_until(if is_at_once { wave } else { wave + 1.0 });
        feedback.delay_effects(delay, |feedback| mark(feedback, change));
    }
    let loss = world
        .resource::<CaveProgress>()
        .loss
        .filter(|_| game.status() == Status::Playing);
    let is_loss = |change: &&Shown| {
        loss.is_some_and(|loss| (loss.at, loss.symbol) == (change.from, change.thing.symbol))
    };
    if let Some(loss) = waves.iter().find(is_loss) {
        feedback.delay_effects(timeline::seconds_until(loss.wave + 1.0), |feedback| {
            feedback.sounds.push(Sound::Lose)
        });
    }
    let duck_moved = waves
        .iter()
        .any(|change| change.thing.is.contains(ObjectFlags::HERO));
    if !duck_moved && world.resource::<Key>().direction().is_some() {
        feedback.sounds.push(Sound::CaveBump);
    }
    if let Some(last) = waves.last() {
        feedback.pause_for(
            PauseKind::TurnAnimation,
            timeline::seconds_until(last.wave + 1.0),
        );
    }
    if let (Status::Won, Some(change)) = (game.status(), waves.first()) {
        feedback.sounds.push(Sound::Win);
        feedback.spawn_particles(SpriteId::SPARKLE, GOLD, tile_centre(change.to), 24, 2.5);
        feedback.pause_for(PauseKind::Victory, 1.0);
    }
}

fn mark(feedback: &mut Feedback, change: &CaveChange) {
    let is = |any: ObjectFlags| change.thing.is.intersects(any);
    let (sound, burst) = match change.deed {
        CaveChangeKind::Walked => (Sound::CaveStep, None),
        CaveChangeKind::Warped => (
            Sound::CaveTeleport,
            Some((SpriteId::SPARKLE, Color::WHITE, 12, 1.5)),
        ),
        CaveChangeKind::WasPushed => (Sound::CavePush, None),
        CaveChangeKind::Flew if is(ObjectFlags::SHARP) => (Sound::CaveArrow, None),
        CaveChangeKind::Flew if is(ObjectFlags::HEAVY) => {
            (Sound::CaveThud, Some((DUST, Color::WHITE, 4, 0.8)))
        }
        CaveChangeKind::Flew => (Sound::CaveBump, None),
        CaveChangeKind::Collected if is(ObjectFlags::SOFT) => {
            (Sound::CaveDig, Some((DUST, Color::WHITE, 3, 0.6)))
        }
        CaveChangeKind::Collected => (Sound::CaveStar, Some((SpriteId::SPARKLE, GOLD, 8, 1.1))),
        CaveChangeKind::Destroyed => (Sound::CavePop, Some((DUST, Color::WHITE, 6, 0.9))),
        CaveChangeKind::Exploded => (Sound::CaveBlast, Some((EXPLOSION, Color::WHITE, 24, 1.7))),
        CaveChangeKind::Caught => (Sound::CaveCage, Some((SpriteId::SPARKLE, GOLD, 8, 1.1))),
        CaveChangeKind::Died => (Sound::Die, Some((SpriteId::SPARKLE, Color::WHITE, 10, 1.4))),
    };
    feedback.sounds.push(sound);
    if let Some((picture, tint, count, radius)) = burst {
        feedback.spawn_particles(picture, tint, tile_centre(change.to), count, radius);
    }
}
