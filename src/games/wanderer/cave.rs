//! `Cave`, the system parameter through which every rule reads and changes the cave.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    changes::{CaveChange, CaveChangeKind, MAX_CHANGES},
    jobs::{CreatureJobs, JobQueue, TurnJob, tiles_disturbed},
    map::{CaveCell, CaveMap},
    objects::{CaveObject, DUCK, LocatedObject, ObjectFlags},
    progress::CaveProgress,
};
use crate::grid::{
    sim::tick::{Score, Status},
    space::{direction::Direction, position::Tile},
};

/// Everything that a job can read or change.
#[derive(SystemParam)]
pub(super) struct Cave<'w, 's> {
    pub map: ResMut<'w, CaveMap>,
    pub jobs: ResMut<'w, JobQueue>,
    pub progress: ResMut<'w, CaveProgress>,
    pub status: ResMut<'w, Status>,
    /// The duck, the monsters and the babies. A monster has no `Direction`.
    actors: Query<'w, 's, (&'static mut Tile, Option<&'static mut Direction>)>,
    creature_jobs: ResMut<'w, CreatureJobs>,
    score: ResMut<'w, Score>,
    changes: ResMut<'w, Messages<CaveChange>>,
    commands: Commands<'w, 's>,
}

impl Cave<'_, '_> {
    /// Returns the topmost object on a tile. The rules do not see what is under a baby.
    pub(super) fn top(&self, tile: IVec2) -> Option<LocatedObject> {
        let object = self.map.cells().get(tile)?.top()?;
        Some(LocatedObject { tile, object })
    }

    pub(super) fn is_empty(&self, tile: IVec2) -> bool {
        self.top(tile).is_none()
    }

    /// Returns whether the topmost object on a tile has any of `flags`.
    pub(super) fn top_has(&self, tile: IVec2, flags: ObjectFlags) -> bool {
        self.top(tile).is_some_and(|top| top.has(flags))
    }

    pub(super) fn duck(&self) -> LocatedObject {
        LocatedObject {
            tile: self.tile_of(self.progress.duck),
            object: &DUCK,
        }
    }

    pub(super) fn tile_of(&self, actor: Entity) -> IVec2 {
        let (tile, _) = self
            .actors
            .get(actor)
            .expect("a despawned creature's job is cancelled");
        tile.0
    }

    pub(super) fn facing_of(&self, actor: Entity) -> Option<Direction> {
        let (_, facing) = self.actors.get(actor).ok()?;
        facing.copied()
    }

    /// Sets an actor's `Tile` component. The caller updates the map.
    pub(super) fn set_tile(&mut self, actor: Entity, to: IVec2) {
        if let Ok((mut tile, _)) = self.actors.get_mut(actor) {
            tile.0 = to;
        }
    }

    pub(super) fn set_facing(&mut self, actor: Entity, direction: Direction) {
        if let Ok((_, Some(mut facing))) = self.actors.get_mut(actor) {
            *facing = direction;
        }
    }

    /// Writes a [`CaveChange`] message, unless the turn has already written too many.
    pub(super) fn report(&mut self, kind: CaveChangeKind, subject: LocatedObject, to: IVec2) {
        if self.changes.len() < MAX_CHANGES {
            self.changes.write(CaveChange {
                kind,
                object: subject.object,
                from: subject.tile,
                to,
            });
        }
    }

    /// Moves one cell's contents over another's, and reports nothing.
    pub(super) fn move_cell(&mut self, from: IVec2, to: IVec2) {
        let cell = self.map.replace(from, CaveCell::EMPTY);
        self.map.replace(to, cell);
    }

    /// Moves an object to a tile, and kills or pops whatever is there.
    pub(super) fn move_object(&mut self, kind: CaveChangeKind, subject: LocatedObject, to: IVec2) {
        self.report(kind, subject, to);
        if let Some(victim) = self.top(to) {
            self.award_points(victim.object);
            self.remove_object(CaveChangeKind::Destroyed, victim);
        }
        self.move_cell(subject.tile, to);
    }

    /// Takes an object off the map, and updates the creatures and the progress to match.
    pub(super) fn remove_object(&mut self, kind: CaveChangeKind, subject: LocatedObject) {
        self.map.replace(subject.tile, CaveCell::EMPTY);
        self.report(kind, subject, subject.tile);
        if subject.has(ObjectFlags::MONSTER)
            && let Some(job) = self.job_of_monster_at(subject.tile)
        {
            self.despawn_creature(job);
        }
        let is_exit = subject.has(ObjectFlags::EXIT);
        if is_exit {
            self.progress.exits_left -= 1;
        }
        let is_last_exit = is_exit && self.progress.exits_left == 0;
        let is_needed_to_win = subject.has(ObjectFlags::REQUIRED) || is_last_exit;
        if kind == CaveChangeKind::Destroyed && is_needed_to_win {
            self.progress.destroyed_goal.get_or_insert(subject);
        }
    }

    fn job_of_monster_at(&self, tile: IVec2) -> Option<TurnJob> {
        self.creature_jobs.0.iter().copied().find(
            |&job| matches!(job, TurnJob::MoveMonster(monster) if self.tile_of(monster) == tile),
        )
    }

    /// Despawns the creature that `job` moves, and drops the job from this turn and all later ones.
    pub(super) fn despawn_creature(&mut self, job: TurnJob) {
        self.creature_jobs.0.retain(|&other| other != job);
        self.jobs.cancel(&job);
        if let Some(creature) = job.creature() {
            self.commands.entity(creature).despawn();
        }
    }

    pub(super) fn award_points(&mut self, object: &CaveObject) {
        self.score.0 += u64::from(object.points);
    }

    /// Loses the game. `killer` is the name of the cause, or `None` if the moves have run out.
    pub(super) fn kill_duck(&mut self, killer: Option<&'static str>) {
        let duck = self.duck();
        // A duck that stepped onto its killer is already off the map, and the killer must stay.
        if self.map.cells()[duck.tile].has(ObjectFlags::DUCK) {
            self.map.replace(duck.tile, CaveCell::EMPTY);
        }
        self.report(CaveChangeKind::Died, duck, duck.tile);
        self.progress.killer = killer;
        *self.status = Status::Lost;
    }

    /// Queues triggers around a tile that something has just left in `direction`.
    pub(super) fn trigger_around(&mut self, vacated: IVec2, direction: Direction) {
        self.jobs
            .add(tiles_disturbed(vacated, direction).map(TurnJob::Trigger));
    }
}
