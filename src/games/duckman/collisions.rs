//! Collisions: ducks eat food and edible enemies, and are caught by dangerous enemies.

use bevy::{
    ecs::{query::QueryData, system::SystemParam},
    prelude::*,
};

use super::{
    ai::arcade::{ArcadeAi, ScatterTimer},
    components::{DuckState, ENEMY_SPAWN_DIRECTION, Edible, Enemy, Player, ReleaseTimer},
    contact::{are_touching, can_eat_at},
    maze::Maze,
    mechanics::{
        bonus::Bonus,
        coop::{HATCH_DELAY_TICKS, TurnedToEgg},
    },
    messages::{FoodEaten, PlayerCaught},
    objective::ObjectiveProgress,
    resources::{ActivePlayers, EnemyOrder, Food, FoodKind, Lives, StruckDucks},
    rules::{MazeRules, RoundParams},
    scoring::EnemyScorer,
    spawn::duck_spawn_direction,
    system_sets::{MazeSystems, OnContact},
};
use crate::grid::{
    sim::{seats::Seat, tick::Status},
    space::{
        direction::Direction,
        movement::{Desired, MoverQuery},
        position::Position,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.configure_sets(FixedUpdate, OnContact.run_if(has_contact));
    app.add_systems(
        FixedUpdate,
        (
            eat_food.in_set(MazeSystems::EatFood),
            scare_enemies.in_set(MazeSystems::AfterFood),
        )
            .in_set(OnContact),
    );
}

/// Makes a catch cost a life.
pub(super) fn lives_plugin(app: &mut App) {
    app.add_systems(
        FixedUpdate,
        meet_enemies
            .in_set(MazeSystems::MeetEnemies)
            .in_set(OnContact),
    );
}

/// Returns whether a duck is at food, a bonus or an enemy, or the maze is cleared.
/// Parts can score on any tick, so in a maze that has them this is always true.
fn has_contact(
    maze: Res<Maze>,
    food: Res<Food>,
    progress: Res<ObjectiveProgress>,
    ducks: Query<&Position, With<Player>>,
    others: Query<&Position, Or<(With<Enemy>, With<Bonus>)>>,
) -> bool {
    let touches_something = |&duck: &Position| {
        food.by_tile[duck.tile()].is_some()
            || others.iter().any(|&other| are_touching(&maze, duck, other))
    };
    // One of the last dots has flown to the duck on this tick, and has yet to be counted.
    let has_pulled_dot = food.left + 1 == progress.remaining;
    maze.has_parts
        || has_pulled_dot
        || progress.is_complete()
        || ducks.iter().any(touches_something)
}

/// Removes the dots and eggs that ducks have reached.
pub(super) fn eat_food(
    mut commands: Commands,
    mut food: ResMut<Food>,
    active_players: Res<ActivePlayers>,
    ducks: Query<(&Position, &Seat)>,
    mut food_eaten: MessageWriter<FoodEaten>,
) {
    for (&position, &seat) in ducks.iter_many(&active_players.0) {
        let tile = position.tile();
        if can_eat_at(position, tile)
            && let Some(kind) = food.remove(&mut commands, tile)
        {
            food_eaten.write(FoodEaten {
                position: position.snapped(),
                was_egg: kind == FoodKind::Egg,
                seat,
            });
        }
    }
}

/// Makes the enemies edible, and turns them round, when an egg is eaten.
pub(super) fn scare_enemies(
    mut food_eaten: MessageReader<FoodEaten>,
    rules: Res<MazeRules>,
    params: Res<RoundParams>,
    mut enemies: Query<(
        &mut Edible,
        &mut Desired,
        &Direction,
        &ReleaseTimer,
        Option<&ArcadeAi>,
    )>,
) {
    if !food_eaten.read().any(|eaten| eaten.was_egg) {
        return;
    }
    for (mut edible, mut desired, facing, release, ai) in &mut enemies {
        if release.is_over() {
            // An enemy on its way home has already been eaten, and cannot be eaten twice.
            if !ai.is_some_and(ArcadeAi::is_returning_home) {
                edible.0 = params.edible_ticks;
                desired.0 = facing.opposite();
            }
        } else if rules.egg_scares_waiting {
            edible.0 = params.edible_ticks;
        }
    }
}

/// Resolves each enemy's contact with the ducks. A life is lost when no duck is left in play.
fn meet_enemies(
    enemy_order: Res<EnemyOrder>,
    progress: Res<ObjectiveProgress>,
    rules: Res<MazeRules>,
    mut contacts: EnemyContacts,
    mut scatter_timer: Option<ResMut<ScatterTimer>>,
    mut lives: ResMut<Lives>,
    mut status: ResMut<Status>,
) {
    // Eating the last dot wins even while an enemy touches the duck.
    if progress.is_complete() {
        return;
    }
    if contacts.maze.has_parts {
        // `rounds.rs` restarts such a maze, because its devices must go back with the actors.
        if contacts.resolve_all(&enemy_order) == ContactOutcome::LastDuckCaught {
            lives.0 -= 1;
            if lives.0 == 0 {
                *status = Status::Lost;
            }
        }
        return;
    }
    for &enemy in &enemy_order.0 {
        // The ducks respawn at once, so the remaining enemies meet them at their starts.
        if contacts.resolve(enemy) == ContactOutcome::LastDuckCaught {
            lives.0 -= 1;
            contacts.respawn_ducks();
            if rules.death_resets_enemies {
                contacts.respawn_enemies(&rules);
                if let Some(scatter_timer) = &mut scatter_timer {
                    scatter_timer.restart();
                }
            }
        }
        if lives.0 == 0 {
            *status = Status::Lost;
            return;
        }
    }
}

/// The components of an enemy that a contact reads or changes.
#[derive(QueryData)]
#[query_data(mutable)]
struct ContactEnemy {
    enemy: &'static Enemy,
    mover: MoverQuery,
    edible: &'static mut Edible,
    release: &'static mut ReleaseTimer,
    arcade_ai: Option<&'static mut ArcadeAi>,
}

/// The components of a duck that a contact reads or changes.
#[derive(QueryData)]
#[query_data(mutable)]
struct ContactDuck {
    entity: Entity,
    seat: &'static Seat,
    mover: MoverQuery,
    state: &'static mut DuckState,
}

/// What came of checking one enemy against the ducks.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum ContactOutcome {
    /// At least one duck is still in play.
    PlayGoesOn,
    /// The enemy caught the only duck in play. The caller decides what that costs.
    LastDuckCaught,
}

/// Resolves contacts between ducks and enemies. A mode with no lives uses it in its own system.
#[derive(SystemParam)]
pub(crate) struct EnemyContacts<'w, 's> {
    maze: Res<'w, Maze>,
    active_players: ResMut<'w, ActivePlayers>,
    ducks: Query<'w, 's, ContactDuck, Without<Enemy>>,
    enemies: Query<'w, 's, ContactEnemy>,
    struck_ducks: Option<Res<'w, StruckDucks>>,
    scorer: EnemyScorer<'w>,
    player_caught: MessageWriter<'w, PlayerCaught>,
    turned_to_egg: MessageWriter<'w, TurnedToEgg>,
}

impl EnemyContacts<'_, '_> {
    /// Resolves a boss's strikes and then each enemy, and stops if the last duck is caught.
    pub(super) fn resolve_all(&mut self, enemy_order: &EnemyOrder) -> ContactOutcome {
        let struck = self
            .struck_ducks
            .as_ref()
            .map_or(Vec::new(), |ducks| ducks.0.clone());
        for duck in struck {
            let can_be_caught = self
                .ducks
                .get(duck)
                .is_ok_and(|it| *it.state == DuckState::Active);
            if can_be_caught && self.catch_duck(duck) == ContactOutcome::LastDuckCaught {
                return ContactOutcome::LastDuckCaught;
            }
        }
        for &enemy in &enemy_order.0 {
            if self.resolve(enemy) == ContactOutcome::LastDuckCaught {
                return ContactOutcome::LastDuckCaught;
            }
        }
        ContactOutcome::PlayGoesOn
    }

    /// Lets the first duck that touches this enemy eat it, or lets the enemy catch all that do.
    pub(super) fn resolve(&mut self, entity: Entity) -> ContactOutcome {
        // An enemy that was eaten in a hunt no longer exists.
        let Ok(mut enemy) = self.enemies.get_mut(entity) else {
            return ContactOutcome::PlayGoesOn;
        };
        let arcade_ai = enemy.arcade_ai.as_deref();
        if arcade_ai.is_some_and(ArcadeAi::is_returning_home) {
            return ContactOutcome::PlayGoesOn;
        }
        let position = *enemy.mover.position;
        let mut touching = self
            .ducks
            .iter_many(&self.active_players.0)
            .filter(|duck| are_touching(&self.maze, *duck.mover.position, position));

        if enemy.edible.0 == 0 {
            let caught: Vec<Entity> = touching
                .filter(|duck| *duck.state == DuckState::Active)
                .map(|duck| duck.entity)
                .collect();
            let mut outcome = ContactOutcome::PlayGoesOn;
            for duck in caught {
                outcome = self.catch_duck(duck);
            }
            return outcome;
        }

        if let Some(duck) = touching.next() {
            self.scorer.score_enemy(entity, position, *duck.seat);
            enemy.edible.0 = 0;
            // Only Arcade's AI can find its way home, so any other enemy is put there at once.
            let home = enemy.enemy.home;
            match &mut enemy.arcade_ai {
                Some(ai) => ai.send_home(home),
                None => enemy.mover.teleport_to(home, ENEMY_SPAWN_DIRECTION),
            }
        }
        ContactOutcome::PlayGoesOn
    }

    /// Turns a caught duck into an egg, unless it has no partner left to hatch it.
    fn catch_duck(&mut self, entity: Entity) -> ContactOutcome {
        let Ok(mut duck) = self.ducks.get_mut(entity) else {
            return ContactOutcome::PlayGoesOn;
        };
        let (position, seat) = (*duck.mover.position, *duck.seat);
        if self.active_players.0.len() <= 1 {
            self.player_caught.write(PlayerCaught { position, seat });
            return ContactOutcome::LastDuckCaught;
        }
        self.active_players.0.retain(|&other| other != entity);
        *duck.state = DuckState::Egg(HATCH_DELAY_TICKS);
        *duck.mover.position = position.snapped();
        self.turned_to_egg.write(TurnedToEgg {
            position: position.snapped(),
            seat,
        });
        ContactOutcome::PlayGoesOn
    }

    /// Puts every duck, including those that are eggs, back in play at its start.
    fn respawn_ducks(&mut self) {
        self.active_players.0.clear();
        for mut duck in self.ducks.iter_mut().sort::<&Seat>() {
            let seat = *duck.seat;
            let start = self.maze.duck_starts[seat.0];
            duck.mover.teleport_to(start, duck_spawn_direction(seat));
            *duck.state = DuckState::Active;
            self.active_players.0.push(duck.entity);
        }
    }

    /// Puts every enemy back as it was at the start of the maze.
    fn respawn_enemies(&mut self, rules: &MazeRules) {
        for mut enemy in &mut self.enemies {
            let home = enemy.enemy.home;
            enemy.mover.teleport_to(home, ENEMY_SPAWN_DIRECTION);
            enemy.edible.0 = 0;
            enemy.release.0 = self.maze.release_ticks(enemy.enemy.kind, home, rules);
            if let Some(ai) = &mut enemy.arcade_ai {
                ai.reset();
            }
        }
    }
}
