//! When each of a turn's changes is shown. Changes that can be seen together make one wave.

use bevy::{
    platform::collections::{HashMap, HashSet},
    prelude::*,
};

use crate::{
    games::wanderer::{
        cave::{CaveChange, CaveChangeKind, MOST_CHANGES},
        legend::ObjectFlags,
    },
    grid::sim::physics::Physics,
};

/// The first waves take this long each, and then they speed up: by half after `EASY_WAVES`.
const WAVE_SECONDS: f32 = 0.075;
const EASY_WAVES: f32 = 12.0;

pub(super) fn seconds_until(wave: f32) -> f32 {
    WAVE_SECONDS * EASY_WAVES * (wave / EASY_WAVES).ln_1p()
}

pub(super) fn wave_at(seconds: f32) -> f32 {
    EASY_WAVES * (seconds / (WAVE_SECONDS * EASY_WAVES)).exp_m1()
}

/// A change, and when it is shown.
#[derive(Clone, Copy, Deref)]
pub(super) struct Shown<'a> {
    #[deref]
    pub change: &'a CaveChange,
    pub wave: f32,
    /// The same for all the changes of one thing in this turn.
    pub track: usize,
}

/// The last turn's changes in order. A turn too long to have been told whole has none.
pub(super) fn waves(
    changes: &Messages<CaveChange>,
    physics: Physics,
) -> impl Iterator<Item = Shown<'_>> {
    let (mut wave, mut moved, mut tracks) = (0.0, HashSet::new(), HashMap::new());
    let told = changes
        .iter_current_update_messages()
        .filter(|_| changes.len() < MOST_CHANGES);
    told.enumerate().map(move |(index, change)| {
        // Babies can share a cell, but each takes only one step.
        let is_new =
            change.deed == CaveChangeKind::Walked && change.thing.is.contains(ObjectFlags::CRAWLER);
        let known = if is_new {
            None
        } else {
            tracks.remove(&(change.from, change.thing.symbol))
        };
        let track = known.unwrap_or(index);
        if change.from != change.to {
            let goes_alone =
                change.deed == CaveChangeKind::Flew && (physics == Physics::Depth || wave == 0.0);
            if moved.contains(&track) || (goes_alone && !moved.is_empty()) {
                wave += 1.0;
                moved.clear();
            }
            moved.insert(track);
            tracks.insert((change.to, change.thing.symbol), track);
        }
        Shown {
            change,
            wave,
            track,
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        games::testing::{press, start},
        grid::level::loaded::Options,
    };

    #[test]
    fn falls_are_shown_one_at_a_time_or_all_together_as_the_physics_has_them() {
        let cave = "6 6 0\nfalls\n######\n#OO..#\n#.@..#\n#....#\n#...X#\n######";
        let last_wave = |physics| {
            let game = press(start(cave, Options::default().with_physics(physics)), "R");
            let waves: Vec<f32> = waves(game.world().resource(), physics)
                .map(|shown| shown.wave)
                .collect();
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
