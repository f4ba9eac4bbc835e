//! The ducks meeting food and enemies.

use bevy::{
    ecs::{entity::MapEntities, query::QueryData, system::SystemParam},
    prelude::*,
};

use super::{
    ai::arcade::{ArcadeAi, ScatterTimer},
    enemies::{self, Edible, Enemy, EnemyOrder, ReleaseTimer},
    maze::Maze,
    mechanics::{
        bonus::Bonus,
        coop::{HATCH_DELAY_TICKS, TurnedToEgg},
    },
    player::{self, ActivePlayers, DuckState, Player},
    rounds::MazeCleared,
    rules::{MazeRules, RoundParams},
    scoring::Lives,
};
use crate::grid::{
    sim::{
        seats::Seat,
        tick::{Status, TickCount},
    },
    space::{
        movement::{Desired, MoverQuery},
        position::{Direction, Grid, HALF_TILE, Position},
    },
};

/// Food in a Duck-Man maze.
#[derive(Component, Clone)]
pub struct Dot;

/// Food that makes the enemies [`Edible`].
#[derive(Component, Clone)]
pub struct Egg;

/// The dot or egg on each tile, so that a tick looks at one however many there are.
#[derive(Resource, Clone)]
#[component(map_entities)]
pub(crate) struct Food {
    pub by_tile: Grid<Option<Entity>>,
    /// In a hunt, these two count the enemies.
    pub left: usize,
    pub total: usize,
    /// The tick of the last meal, or of the maze's start.
    pub last_eaten: usize,
    /// Whether more is laid during play, so that eating the last of it clears nothing.
    pub is_restocked: bool,
}

impl MapEntities for Food {
    fn map_entities<M: EntityMapper>(&mut self, ids: &mut M) {
        self.by_tile
            .values_mut()
            .for_each(|morsel| morsel.map_entities(ids));
    }
}

impl Food {
    pub(super) fn new(at: Grid<Option<Entity>>, tick: usize) -> Self {
        let total = at.iter().filter(|(_, food)| food.is_some()).count();
        Self {
            by_tile: at,
            left: total,
            total,
            last_eaten: tick,
            is_restocked: false,
        }
    }

    fn is_cleared(&self) -> bool {
        self.left == 0 && !self.is_restocked
    }

    fn use_one(&mut self, tick: TickCount) -> Option<MazeCleared> {
        (self.left, self.last_eaten) = (self.left - 1, tick.0);
        self.is_cleared().then_some(MazeCleared)
    }
}

/// How many enemies have been eaten since the last egg.
#[derive(Resource, Clone, Default)]
pub(crate) struct EnemyChain(pub usize);

#[derive(Message)]
pub(crate) struct FoodEaten {
    pub position: Position,
    pub was_egg: bool,
    pub seat: Seat,
}

#[derive(Message)]
pub(crate) struct EnemyEaten {
    pub position: Position,
    pub points: u32,
    pub seat: Seat,
}

/// The last duck who was up has been caught.
#[derive(Message)]
pub(crate) struct PlayerCaught {
    pub position: Position,
}

/// Whether the duck is close enough to eat what lies at the centre of `tile`.
pub(super) fn can_eat_at(duck: Position, tile: IVec2) -> bool {
    duck.tile() == tile && duck.offset_from_centre().length_squared() < HALF_TILE * HALF_TILE
}

pub(super) fn eat_food(
    mut commands: Commands,
    (mut food, flock, tick): (ResMut<Food>, Res<ActivePlayers>, Res<TickCount>),
    ducks: Query<(&Position, &Seat)>,
    eggs: Query<(), With<Egg>>,
    mut eaten: MessageWriter<FoodEaten>,
    mut cleared: MessageWriter<MazeCleared>,
) {
    for (&duck, &by) in ducks.iter_many(&flock.0) {
        if let Some(morsel) = food.by_tile[duck.tile()].take_if(|_| can_eat_at(duck, duck.tile())) {
            eaten.write(FoodEaten {
                position: duck.snapped(),
                was_egg: eggs.contains(morsel),
                seat: by,
            });
            commands.entity(morsel).despawn();
            cleared.write_batch(food.use_one(*tick));
        }
    }
}

type EnemyOrBonus = Or<(With<Enemy>, With<Bonus>)>;

/// Whether this tick can have any consequences: a duck is at food, a bonus or an enemy, or the maze is clear.
pub(super) fn duck_has_met_something(
    (maze, food): (Res<Maze>, Res<Food>),
    ducks: Query<&Position, With<Player>>,
    others: Query<&Position, EnemyOrBonus>,
) -> bool {
    let has_met = |&duck: &Position| {
        food.by_tile[duck.tile()].is_some()
            || others.iter().any(|&other| are_touching(&maze, duck, other))
    };
    food.left == 0 || ducks.iter().any(has_met)
}

pub(super) fn are_touching(maze: &Maze, duck: Position, other: Position) -> bool {
    maze.terrain.offset(duck, other).abs().max_element() < HALF_TILE
}

pub(super) fn scare_enemies(
    mut eaten: MessageReader<FoodEaten>,
    (rules, tempo): (Res<MazeRules>, Res<RoundParams>),
    mut in_a_row: ResMut<EnemyChain>,
    mut enemies: Query<(
        &mut Edible,
        &mut Desired,
        &Direction,
        &ReleaseTimer,
        Option<&ArcadeAi>,
    )>,
) {
    if !eaten.read().any(|food| food.was_egg) {
        return;
    }
    if !rules.keeps_chain {
        in_a_row.0 = 0;
    }
    for (mut edible, mut desired, facing, release, hunter) in &mut enemies {
        if release.is_over() && !hunter.is_some_and(ArcadeAi::is_returning_home) {
            edible.0 = tempo.edible_ticks;
            desired.0 = facing.opposite();
        } else if !release.is_over() && rules.egg_scares_waiting {
            edible.0 = tempo.edible_ticks;
        }
    }
}

#[derive(QueryData)]
#[query_data(mutable)]
struct Foe {
    enemy: &'static Enemy,
    body: MoverQuery,
    edible: &'static mut Edible,
    release: &'static mut ReleaseTimer,
    hunter: Option<&'static mut ArcadeAi>,
}

#[derive(QueryData)]
#[query_data(mutable)]
struct Duck {
    entity: Entity,
    seat: &'static Seat,
    body: MoverQuery,
    state: &'static mut DuckState,
}

/// All that a meeting of a duck and an enemy can change.
#[derive(SystemParam)]
pub(super) struct Meeting<'w, 's> {
    maze: Res<'w, Maze>,
    rules: Res<'w, MazeRules>,
    tempo: Res<'w, RoundParams>,
    flock: ResMut<'w, ActivePlayers>,
    ducks: Query<'w, 's, Duck, Without<Enemy>>,
    foes: Query<'w, 's, Foe>,
    in_a_row: ResMut<'w, EnemyChain>,
    lives: ResMut<'w, Lives>,
    tide: Option<ResMut<'w, ScatterTimer>>,
    eaten: MessageWriter<'w, EnemyEaten>,
    caught: MessageWriter<'w, PlayerCaught>,
    eggs: MessageWriter<'w, TurnedToEgg>,
    cleared: MessageWriter<'w, MazeCleared>,
    food: ResMut<'w, Food>,
    tick: Res<'w, TickCount>,
    commands: Commands<'w, 's>,
}

pub(super) fn meet_enemies(
    roster: Res<EnemyOrder>,
    mut status: ResMut<Status>,
    mut meeting: Meeting,
) {
    if meeting.food.is_cleared() {
        return;
    }
    for &enemy in &roster.0 {
        meeting.meet(enemy);
        if meeting.lives.0 == 0 {
            *status = Status::Lost;
            return;
        }
    }
}

impl Meeting<'_, '_> {
    fn meet(&mut self, enemy: Entity) {
        let Ok(mut foe) = self.foes.get_mut(enemy) else {
            return;
        };
        if foe
            .hunter
            .as_deref()
            .is_some_and(ArcadeAi::is_returning_home)
        {
            return;
        }
        let ducks = self.ducks.iter_many(&self.flock.0);
        let mut met =
            ducks.filter(|duck| are_touching(&self.maze, *duck.body.position, *foe.body.position));
        if foe.edible.0 == 0 {
            let caught: Vec<Entity> = met
                .filter(|duck| *duck.state == DuckState::Active)
                .map(|duck| duck.entity)
                .collect();
            return caught.into_iter().for_each(|duck| self.catch(duck));
        }
        let Some(by) = met.next().map(|duck| *duck.seat) else {
            return;
        };
        let points = self.rules.points.for_enemy(self.in_a_row.0) * self.tempo.multiplier;
        self.eaten.write(EnemyEaten {
            position: *foe.body.position,
            points,
            seat: by,
        });
        self.in_a_row.0 += 1;
        foe.edible.0 = 0;
        match &mut foe.hunter {
            _ if self.maze.is_hunt => {
                self.commands.entity(enemy).despawn();
                self.cleared.write_batch(self.food.use_one(*self.tick));
            }
            Some(hunter) => hunter.send_home(foe.enemy.home),
            None => foe
                .body
                .teleport_to(foe.enemy.home, enemies::ENEMY_SPAWN_DIRECTION),
        }
    }

    fn catch(&mut self, caught: Entity) {
        let Ok(mut duck) = self.ducks.get_mut(caught) else {
            return;
        };
        let (at, seat) = (*duck.body.position, *duck.seat);
        if self.flock.0.len() > 1 {
            self.flock.0.retain(|&other| other != caught);
            (*duck.state, *duck.body.position) = (DuckState::Egg(HATCH_DELAY_TICKS), at.snapped());
            self.eggs.write(TurnedToEgg {
                position: at.snapped(),
                seat,
            });
            return;
        }
        self.caught.write(PlayerCaught { position: at });
        if !self.rules.keeps_lives {
            self.lose_a_life();
        }
    }

    fn lose_a_life(&mut self) {
        self.lives.0 -= 1;
        self.flock.0.clear();
        for mut duck in self.ducks.iter_mut().sort::<&Seat>() {
            duck.body.teleport_to(
                self.maze.duck_starts[duck.seat.0],
                player::duck_spawn_direction(*duck.seat),
            );
            *duck.state = DuckState::Active;
            self.flock.0.push(duck.entity);
        }
        if !self.rules.death_resets_enemies {
            return;
        }
        for mut foe in &mut self.foes {
            foe.body
                .teleport_to(foe.enemy.home, enemies::ENEMY_SPAWN_DIRECTION);
            foe.edible.0 = 0;
            foe.release.0 = self.rules.release_ticks(foe.enemy.kind);
            if let Some(hunter) = &mut foe.hunter {
                **hunter = ArcadeAi::default();
            }
        }
        if let Some(tide) = &mut self.tide {
            tide.restart();
        }
    }
}
