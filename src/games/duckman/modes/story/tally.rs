//! The level's clock, and the counts that decide its challenge.

use bevy::prelude::*;
use serde::Serialize;

use crate::{
    games::duckman::{
        level::{campaign::Campaign, marks::LevelChallenge, part_tiles, tiles},
        mechanics::events::{PartEvent, PartEventKind},
        messages::{EnemyEaten, MazeCleared},
        stats::PlayStats,
        system_sets::MazeSystems,
    },
    grid::{
        level::marks::MarkProgress,
        sim::tick::{Round, Score, TICKS_PER_SECOND, TickSystems},
    },
};

/// Finishing earns points for each tick by which the clock is under three minutes.
const BONUS_TICKS: usize = 180 * TICKS_PER_SECOND as usize;
const POINTS_PER_TICK: u64 = 3;

pub(super) fn plugin(app: &mut App) {
    let mazes = app.world().resource::<Campaign>().own_mazes();
    let totals = LevelTotals {
        dots: mazes.iter().flat_map(tiles::food_tiles).count() as u32,
        feathers: mazes
            .iter()
            .flat_map(|maze| maze.tiles_with(part_tiles::FEATHER))
            .count() as u32,
    };
    app.insert_resource(totals)
        .init_resource::<Tally>()
        .init_resource::<MarkProgress>()
        .add_systems(
            FixedUpdate,
            update_tally
                .after(MazeSystems::RecordStats)
                .before(MazeSystems::EndRound)
                .in_set(TickSystems::Score),
        );
}

/// What all of the level's rooms hold together.
#[derive(Resource, Clone, Copy)]
pub(super) struct LevelTotals {
    dots: u32,
    feathers: u32,
}

/// What has happened in the rooms that were cleared, and in the current attempt.
#[derive(Resource, Clone, Default, Serialize)]
pub(crate) struct Tally {
    pub feathers: u32,
    pub sleepers_woken: u32,
    pub ducklings_scared: u32,
    pub loot_stashed: u32,
    pub turnstiles_turned: u32,
    pub blocks_pushed: u32,
    pub switches_pressed: u32,
    /// The most ducklings brought home at once.
    pub longest_line: u32,
    /// The most enemies knocked out within a second.
    pub best_combo: u32,
    /// The clock's time at each knockout of the last second.
    recent_knockouts: Vec<usize>,
}

impl Tally {
    fn count_events<'a>(&mut self, events: impl Iterator<Item = &'a PartEvent>) {
        let mut line = 0;
        for event in events {
            let count = match event.kind {
                PartEventKind::FeatherCollected => &mut self.feathers,
                PartEventKind::SleeperWoken => &mut self.sleepers_woken,
                PartEventKind::DucklingScared => &mut self.ducklings_scared,
                PartEventKind::LootStashed => &mut self.loot_stashed,
                PartEventKind::TurnstileTurned => &mut self.turnstiles_turned,
                PartEventKind::BlockPushed => &mut self.blocks_pushed,
                PartEventKind::SwitchPressed => &mut self.switches_pressed,
                PartEventKind::DucklingHome => &mut line,
                _ => continue,
            };
            *count += 1;
        }
        self.longest_line = self.longest_line.max(line);
    }

    fn count_knockout(&mut self, now: usize) {
        self.recent_knockouts
            .retain(|&then| now - then < TICKS_PER_SECOND as usize);
        self.recent_knockouts.push(now);
        self.best_combo = self.best_combo.max(self.recent_knockouts.len() as u32);
    }
}

fn update_tally(
    mut events: MessageReader<PartEvent>,
    mut enemy_eaten: MessageReader<EnemyEaten>,
    mut maze_cleared: MessageReader<MazeCleared>,
    campaign: Res<Campaign>,
    round: Res<Round>,
    totals: Res<LevelTotals>,
    stats: Res<PlayStats>,
    mut tally: ResMut<Tally>,
    mut progress: ResMut<MarkProgress>,
    mut score: ResMut<Score>,
) {
    progress.clock_ticks += 1;
    tally.count_events(events.read());
    for _ in enemy_eaten.read() {
        tally.count_knockout(progress.clock_ticks);
    }
    if maze_cleared.read().count() > 0 && !campaign.has_round(round.0 + 1) {
        score.0 += BONUS_TICKS.saturating_sub(progress.clock_ticks) as u64 * POINTS_PER_TICK;
    }
    let Some(marks) = campaign.marks() else {
        return;
    };
    progress.is_challenge_met = match marks.challenge {
        LevelChallenge::NeverCaught => progress.failures == 0,
        LevelChallenge::Feathers => tally.feathers >= totals.feathers,
        LevelChallenge::AllDots => stats.game.dots >= totals.dots,
        LevelChallenge::WakeNoSleeper => tally.sleepers_woken == 0,
        LevelChallenge::NoScares => tally.ducklings_scared == 0,
        LevelChallenge::NothingStolen => tally.loot_stashed == 0,
        LevelChallenge::KnockOut(least) => stats.game.enemies >= least.into(),
        LevelChallenge::Combo(least) => tally.best_combo >= least.into(),
        LevelChallenge::Line(least) => tally.longest_line >= least.into(),
        LevelChallenge::MaxTurns(most) => tally.turnstiles_turned <= most.into(),
        LevelChallenge::MaxPushes(most) => tally.blocks_pushed <= most.into(),
        LevelChallenge::MaxSwitches(most) => tally.switches_pressed <= most.into(),
    };
}
