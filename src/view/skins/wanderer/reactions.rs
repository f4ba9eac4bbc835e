//! The sounds and particles of a turn, each timed to match the turn's animation.

use bevy::{platform::collections::HashMap, prelude::*};

use super::{
    sprites::{DUST, EXPLOSION},
    timeline::{self, TimedChange, seconds_until},
};
use crate::{
    games::wanderer::{
        changes::{CaveChange, CaveChangeKind},
        objects::ObjectFlags,
        progress::CaveProgress,
    },
    grid::sim::{
        game::Game,
        tick::{Key, Status},
    },
    view::{
        assets::{Sound, SpriteId},
        feedback::{Feedback, PauseKind},
        rendering::canvas::tile_centre,
        theme::GOLD,
    },
};

/// More effects than this in one turn would only be noise.
const MAX_EFFECTS: usize = 60;

pub(super) fn trigger_feedback(game: &Game, feedback: &mut Feedback) {
    let changes: Vec<TimedChange> = timeline::last_turn(game).collect();
    schedule_change_effects(&changes, feedback);

    // The sound of ruin plays only in the turn that destroys the goal, and not on top of a death.
    if game.status() == Status::Playing
        && let Some(goal) = game.world().resource::<CaveProgress>().destroyed_goal
        && let Some(destruction) = changes
            .iter()
            .find(|change| change.from == goal.tile && change.object.symbol == goal.symbol)
    {
        feedback.delay_effects(seconds_until(destruction.wave + 1.0), |feedback| {
            feedback.sounds.push(Sound::Lose);
        });
    }

    let tried_to_move = game.world().resource::<Key>().direction().is_some();
    let duck_moved = changes
        .iter()
        .any(|change| change.object.has(ObjectFlags::DUCK));
    if tried_to_move && !duck_moved {
        feedback.sounds.push(Sound::CaveBump);
    }

    if let Some(last) = changes.last() {
        feedback.pause_for(PauseKind::TurnAnimation, seconds_until(last.wave + 1.0));
    }
    // A winning turn begins with the duck's step onto the exit.
    if game.status() == Status::Won
        && let Some(step) = changes.first()
    {
        feedback.sounds.push(Sound::Win);
        feedback.spawn_particles(SpriteId::SPARKLE, GOLD, tile_centre(step.to), 24, 2.5);
        feedback.pause_for(PauseKind::Victory, 1.0);
    }
}

fn schedule_change_effects(changes: &[TimedChange], feedback: &mut Feedback) {
    // Later entries replace earlier ones, which leaves the wave of each mover's last step.
    let landing_waves: HashMap<usize, f32> = changes
        .iter()
        .filter(|change| change.kind == CaveChangeKind::Flew)
        .map(|change| (change.object_id, change.wave))
        .collect();
    // A mover makes a sound only when it lands, and creatures walk in silence.
    let has_effect = |change: &&TimedChange| match change.kind {
        CaveChangeKind::Flew => landing_waves[&change.object_id] == change.wave,
        CaveChangeKind::Walked => change.object.has(ObjectFlags::DUCK),
        _ => true,
    };
    for change in changes.iter().filter(has_effect).take(MAX_EFFECTS) {
        // The duck's own actions sound as their wave starts, and everything else as its wave ends.
        let wave = match change.kind {
            CaveChangeKind::Walked
            | CaveChangeKind::Collected
            | CaveChangeKind::Pushed
            | CaveChangeKind::Teleported => change.wave,
            _ => change.wave + 1.0,
        };
        feedback.delay_effects(seconds_until(wave), |feedback| {
            play_effect(feedback, change)
        });
    }
}

/// Plays the sound of one change, and spawns its particles.
fn play_effect(feedback: &mut Feedback, change: &CaveChange) {
    let object = change.object;
    let sound = match change.kind {
        CaveChangeKind::Walked => Sound::CaveStep,
        CaveChangeKind::Teleported => Sound::CaveTeleport,
        CaveChangeKind::Pushed => Sound::CavePush,
        CaveChangeKind::Flew if object.has(ObjectFlags::SHARP) => Sound::CaveArrow,
        CaveChangeKind::Flew if object.has(ObjectFlags::HEAVY) => Sound::CaveThud,
        CaveChangeKind::Flew => Sound::CaveBump,
        CaveChangeKind::Collected if object.has(ObjectFlags::SOFT) => Sound::CaveDig,
        CaveChangeKind::Collected => Sound::CaveStar,
        CaveChangeKind::Destroyed => Sound::CavePop,
        CaveChangeKind::Exploded => Sound::CaveBlast,
        CaveChangeKind::CaughtBaby => Sound::CaveCage,
        CaveChangeKind::Died => Sound::Die,
    };
    feedback.sounds.push(sound);

    let (sprite, tint, count, radius) = match change.kind {
        CaveChangeKind::Teleported => (SpriteId::SPARKLE, Color::WHITE, 12, 1.5),
        CaveChangeKind::Flew if object.has(ObjectFlags::HEAVY) => (DUST, Color::WHITE, 4, 0.8),
        CaveChangeKind::Collected if object.has(ObjectFlags::SOFT) => (DUST, Color::WHITE, 3, 0.6),
        CaveChangeKind::Collected | CaveChangeKind::CaughtBaby => (SpriteId::SPARKLE, GOLD, 8, 1.1),
        CaveChangeKind::Destroyed => (DUST, Color::WHITE, 6, 0.9),
        CaveChangeKind::Exploded => (EXPLOSION, Color::WHITE, 24, 1.7),
        CaveChangeKind::Died => (SpriteId::SPARKLE, Color::WHITE, 10, 1.4),
        CaveChangeKind::Walked | CaveChangeKind::Pushed | CaveChangeKind::Flew => return,
    };
    feedback.spawn_particles(sprite, tint, tile_centre(change.to), count, radius);
}
