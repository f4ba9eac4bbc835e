//! The sounds and particles of a turn, each timed to the change that it belongs to.

use bevy::{ecs::entity::EntityHashMap, prelude::*};

use super::{DUST, EXPLOSION, timeline};
use crate::{
    games::wanderer::{
        cave::{Change, Deed},
        legend::Is,
        turn::Job,
    },
    grid::{
        jobs::Jobs,
        runner::Game,
        tick::{Key, Status},
    },
    view::{
        canvas::{Picture, centre},
        show::{Cue, Show},
        sound::Sound,
        theme::GOLD,
    },
};

/// More in one turn would be only noise.
const MOST_EFFECTS: usize = 60;

pub(super) fn react(game: &mut Game, show: &mut Show) {
    let world = game.world();
    let waves: Vec<_> = timeline::waves(world.resource(), world.resource::<Jobs<Job>>().physics).collect();
    let flights = waves.iter().filter(|(_, change)| change.deed == Deed::Flew);
    let landings: EntityHashMap<f32> = flights.map(|&(wave, change)| (change.entity, wave)).collect();
    let is_notable = |&&(wave, change): &&(f32, &Change)| match change.deed {
        Deed::Flew => landings[&change.entity] == wave,
        Deed::Walked => change.thing.is.contains(Is::HERO),
        _ => true,
    };
    for &(wave, change) in waves.iter().filter(is_notable).take(MOST_EFFECTS) {
        // The player's own move sounds at once, and all else as it ends.
        let is_at_once = matches!(change.deed, Deed::Walked | Deed::Collected | Deed::WasPushed | Deed::Warped);
        let delay = timeline::seconds_until(if is_at_once { wave } else { wave + 1.0 });
        show.after(delay, |show| mark(show, change));
    }
    let duck_moved = waves.iter().any(|(_, change)| change.thing.is.contains(Is::HERO));
    if !duck_moved && world.resource::<Key>().direction().is_some() {
        show.sounds.push(Sound("cave_bump"));
    }
    if let Some((last, _)) = waves.last() {
        show.hold(Cue::Steps, timeline::seconds_until(last + 1.0));
    }
    if let (Status::Won, Some((_, change))) = (game.status(), waves.first()) {
        show.sounds.push(Sound("win"));
        show.burst(Picture::SPARKLE, GOLD, centre(change.to), 24, 2.5);
        show.hold(Cue::Victory, 1.0);
    }
}

fn mark(show: &mut Show, change: &Change) {
    let is = |any: Is| change.thing.is.intersects(any);
    let (sound, burst) = match change.deed {
        Deed::Walked => ("cave_step", None),
        Deed::Warped => ("cave_teleport", Some((Picture::SPARKLE, Color::WHITE, 12, 1.5))),
        Deed::WasPushed => ("cave_push", None),
        Deed::Flew if is(Is::SHARP) => ("cave_arrow", None),
        Deed::Flew if is(Is::HEAVY) => ("cave_thud", Some((DUST, Color::WHITE, 4, 0.8))),
        Deed::Flew => ("cave_bump", None),
        Deed::Collected if is(Is::SOFT) => ("cave_dig", Some((DUST, Color::WHITE, 3, 0.6))),
        Deed::Collected => ("cave_star", Some((Picture::SPARKLE, GOLD, 8, 1.1))),
        Deed::Destroyed => ("cave_pop", Some((DUST, Color::WHITE, 6, 0.9))),
        Deed::Exploded => ("cave_blast", Some((EXPLOSION, Color::WHITE, 24, 1.7))),
        Deed::Caught => ("cave_cage", Some((Picture::SPARKLE, GOLD, 8, 1.1))),
        Deed::Died => ("die", Some((Picture::SPARKLE, Color::WHITE, 10, 1.4))),
    };
    show.sounds.push(Sound(sound));
    if let Some((picture, tint, count, radius)) = burst {
        show.burst(picture, tint, centre(change.to), count, radius);
    }
}
