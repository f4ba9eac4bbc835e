//! The timing of a turn's animation.
//!
//! The rules finish a whole turn in one tick, and the skin then shows its changes in waves. A wave
//! is a group of changes that are animated at the same time.

use bevy::{
    platform::collections::{HashMap, HashSet},
    prelude::*,
};

use crate::{
    games::wanderer::{
        changes::{CaveChange, CaveChangeKind, MAX_CHANGES},
        jobs::JobQueue,
        objects::ObjectFlags,
    },
    grid::sim::{game::Game, physics::Physics},
};

/// How long the first wave takes. Later waves get faster, so that a long chain does not drag.
const FIRST_WAVE_SECONDS: f32 = 0.075;
/// The wave with this number is twice as fast as the first.
const DOUBLE_SPEED_WAVE: f32 = 12.0;

/// Returns the time from the start of the animation to the start of a wave.
pub(super) fn seconds_until(wave: f32) -> f32 {
    FIRST_WAVE_SECONDS * DOUBLE_SPEED_WAVE * (wave / DOUBLE_SPEED_WAVE).ln_1p()
}

/// Returns the wave, with a fraction, that the animation has reached. This inverts
/// [`seconds_until`].
pub(super) fn wave_at(seconds: f32) -> f32 {
    DOUBLE_SPEED_WAVE * (seconds / (FIRST_WAVE_SECONDS * DOUBLE_SPEED_WAVE)).exp_m1()
}

/// A change, with the wave that shows it.
#[derive(Clone, Copy, Deref)]
pub(super) struct TimedChange<'a> {
    #[deref]
    pub change: &'a CaveChange,
    pub wave: f32,
    /// A number that all of one object's changes in this turn share. Objects have no entity ids.
    pub object_id: usize,
}

/// Returns the changes of a game's last turn, in order, with their waves.
pub(super) fn last_turn(game: &Game) -> impl Iterator<Item = TimedChange<'_>> {
    let world = game.world();
    assign_waves(world.resource(), world.resource::<JobQueue>().physics)
}

/// Gives each change its wave. A turn with too many changes to report them all is not animated.
pub(super) fn assign_waves(
    changes: &Messages<CaveChange>,
    physics: Physics,
) -> impl Iterator<Item = TimedChange<'_>> {
    let is_complete = changes.len() < MAX_CHANGES;
    let mut wave = 0.0;
    let mut moved_in_wave = HashSet::new();
    // An object is recognised by the tile and the symbol that its last change left it with.
    let mut object_ids = HashMap::new();
    let reported = changes
        .iter_current_update_messages()
        .filter(move |_| is_complete);
    reported.enumerate().map(move |(index, change)| {
        // Babies can share a tile, but each takes only one step, so every step is another baby.
        let is_baby_step =
            change.kind == CaveChangeKind::Walked && change.object.has(ObjectFlags::BABY);
        let object_id = if is_baby_step {
            index
        } else {
            object_ids
                .remove(&(change.from, change.object.symbol))
                .unwrap_or(index)
        };
        if change.from != change.to {
            // A mover waits for the duck's own step. With depth-first physics it waits for every
            // step.
            let needs_own_wave =
                change.kind == CaveChangeKind::Flew && (physics == Physics::Depth || wave == 0.0);
            if moved_in_wave.contains(&object_id) || (needs_own_wave && !moved_in_wave.is_empty()) {
                wave += 1.0;
                moved_in_wave.clear();
            }
            moved_in_wave.insert(object_id);
            object_ids.insert((change.to, change.object.symbol), object_id);
        }
        TimedChange {
            change,
            wave,
            object_id,
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        games::testing::{press, start},
        grid::sim::options::Options,
    };

    #[test]
    fn falls_are_shown_one_at_a_time_or_all_together_to_match_the_physics() {
        let cave = "6 6 0\nfalls\n######\n#OO..#\n#.@..#\n#....#\n#...X#\n######";
        let last_wave = |physics| {
            let game = press(start(cave, Options::default().with_physics(physics)), "R");
            let waves: Vec<f32> = last_turn(&game).map(|change| change.wave).collect();
            assert!(waves.is_sorted() && waves.len() == 7, "{waves:?}");
            waves[6]
        };
        assert_eq!(last_wave(Physics::Depth), 6.0);
        assert!(last_wave(Physics::Breadth) < 6.0);
    }

    #[test]
    fn the_longest_known_chain_takes_under_four_seconds() {
        assert!(seconds_until(806.0) < 4.0 && seconds_until(1.0) > 0.05);
        assert!((wave_at(seconds_until(806.0)) - 806.0).abs() < 0.1);
    }
}
