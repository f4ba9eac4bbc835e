//! Ducklings, which follow a duck in a line until it reaches a nest.
//!
//! A longer line is harder to protect, but its cheer at the nest scares the enemies for longer.

use std::collections::VecDeque;

use bevy::{ecs::query::QueryData, prelude::*};
use serde::Serialize;

use crate::{
    games::duckman::{
        components::{DuckState, Edible, Enemy, EnemyKind},
        contact::are_touching,
        level::{goal::Objective, part_tiles},
        maze::Maze,
        mechanics::{
            boss::{ball::Ball, strikes::Strike},
            events::{PartEvent, PartEventKind},
            loot::{Loot, LootHolder},
            part::{PartSystems, level_has_tile, part_bundle},
        },
        resources::DuckOrder,
    },
    grid::{
        sim::{seats::Seat, state_registry::StateRegistry},
        space::{
            direction::Direction,
            movement::{PreviousPosition, Speed},
            position::Position,
        },
    },
};

/// The gap between two ducklings, in ticks of the duck's walk.
pub(crate) const GAP_TICKS: usize = 5;

/// How long each duckling that comes home makes the enemies edible.
const CHEER_TICKS: u32 = 45;

/// How long a duckling stays in the nest, where the goal needs ducklings again and again.
const NEST_TICKS: u16 = 120;

pub(crate) fn plugin(app: &mut App) {
    if level_has_tile(app, &part_tiles::DUCKLING.to_string()) {
        app.add_systems(
            FixedUpdate,
            (
                lead_ducklings.in_set(PartSystems::LeadDucklings),
                (scare_ducklings, gather_ducklings, deliver_ducklings)
                    .chain()
                    .in_set(PartSystems::MeetDucklings),
            ),
        );
    }
}

pub(crate) fn register_state(registry: &mut StateRegistry) {
    registry
        .component::<Duckling>()
        .component::<DucklingTrail>();
}

/// A duckling. It also has a `Position`, a `Direction` and [`Loot`].
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) enum Duckling {
    /// The duckling waits to be collected, or is being carried by a thief.
    Waiting,
    Following {
        seat: Seat,
        /// The duckling's place in the line, where 0 is next to the duck.
        place: usize,
        /// The index of the duckling's position in its duck's trail.
        lag: usize,
    },
    /// The duckling has been in a nest for this many ticks.
    Home(u16),
}

impl Duckling {
    /// Returns the duckling's place in the line behind the duck in `seat`, if it is in that line.
    pub(crate) fn place_behind(self, leader: Seat) -> Option<usize> {
        match self {
            Self::Following { seat, place, .. } if seat == leader => Some(place),
            _ => None,
        }
    }
}

/// The positions that a duck has left, newest first, as far back as its last duckling.
#[derive(Component, Clone, Default, Serialize)]
pub(crate) struct DucklingTrail(VecDeque<(Position, Direction)>);

impl DucklingTrail {
    pub(crate) fn points(&self) -> impl Iterator<Item = Position> {
        self.0.iter().map(|&(position, _)| position)
    }
}

#[derive(QueryData)]
#[query_data(mutable)]
struct DucklingQuery {
    state: &'static mut Duckling,
    loot: &'static mut Loot,
    position: &'static mut Position,
    previous: &'static mut PreviousPosition,
    facing: &'static mut Direction,
}

impl DucklingQueryItem<'_, '_> {
    fn return_to_start(&mut self) {
        *self.state = Duckling::Waiting;
        self.loot.holder = LootHolder::Nobody;
        *self.position = Position::centre_of(self.loot.start);
        self.previous.0 = *self.position;
    }
}

/// Ducks and enemies have a `Speed` and ducklings have none, which keeps their queries apart.
type Ducklings<'w, 's> = Query<'w, 's, DucklingQuery, Without<Speed>>;

pub(crate) fn start_round(world: &mut World, maze: &Maze) {
    for tile in maze.tiles_with(part_tiles::DUCKLING) {
        let loot = Loot::lying_at(tile);
        world.spawn((part_bundle(tile), Duckling::Waiting, loot, Direction::Down));
    }
}

/// Moves each line along its duck's trail.
fn lead_ducklings(
    mut ducks: Query<(&Seat, &Position, &Direction, &mut DucklingTrail), With<Speed>>,
    mut ducklings: Ducklings,
) {
    for (&leader, &position, &facing, mut trail) in &mut ducks {
        if trail.points().next() == Some(position) {
            continue;
        }
        trail.0.push_front((position, facing));
        let mut longest_lag = 0;
        for mut duckling in &mut ducklings {
            if let Duckling::Following { seat, place, lag } = &mut *duckling.state
                && *seat == leader
            {
                // A new duckling waits on the trail until the end of the line has passed it.
                *lag = (*lag + 1)
                    .min((*place + 1) * GAP_TICKS)
                    .min(trail.0.len() - 1);
                longest_lag = longest_lag.max(*lag);
                (*duckling.position, *duckling.facing) = trail.0[*lag];
            }
        }
        trail.0.truncate(longest_lag + 1);
    }
}

/// Breaks each line at the first duckling that is in danger. A caught duck loses its whole line.
fn scare_ducklings(
    maze: Res<Maze>,
    ducks: Query<(&Seat, &DuckState)>,
    enemies: Query<(&Enemy, &Position, &Edible), With<Speed>>,
    strikes: Query<&Strike>,
    balls: Query<(&Ball, &Position), Without<Duckling>>,
    mut ducklings: Ducklings,
    mut events: MessageWriter<PartEvent>,
) {
    let is_in_danger = |duckling: Position| {
        let is_threat = |(enemy, &position, edible): (&Enemy, &Position, &Edible)| {
            enemy.kind != EnemyKind::Thief
                && edible.0 == 0
                && are_touching(&maze, duckling, position)
        };
        enemies.iter().any(is_threat)
            || strikes.iter().any(|strike| strike.harms(duckling))
            || balls
                .iter()
                .any(|(ball, &at)| ball.is_harmful() && are_touching(&maze, duckling, at))
    };
    for (&seat, duck_state) in &ducks {
        let first_scared = ducklings
            .iter()
            .filter_map(|duckling| {
                let place = duckling.state.place_behind(seat)?;
                (duck_state.is_egg() || is_in_danger(*duckling.position)).then_some(place)
            })
            .min();
        if first_scared.is_none() {
            continue;
        }
        for mut duckling in &mut ducklings {
            if duckling.state.place_behind(seat) >= first_scared {
                events.write(PartEventKind::DucklingScared.at(*duckling.position));
                duckling.return_to_start();
            }
        }
    }
}

/// Adds the ducklings on each duck's tile to the end of that duck's line.
fn gather_ducklings(
    duck_order: Res<DuckOrder>,
    ducks: Query<(&Seat, &Position, &DuckState), With<Speed>>,
    mut ducklings: Ducklings,
    mut events: MessageWriter<PartEvent>,
) {
    for (&seat, duck, duck_state) in ducks.iter_many(&duck_order.0) {
        let mut place = 0;
        let mut joining = Vec::new();
        for duckling in &mut ducklings {
            if duckling.state.place_behind(seat).is_some() {
                place += 1;
            } else if duckling.loot.is_loose()
                && duckling.position.tile() == duck.tile()
                && !duck_state.is_egg()
            {
                joining.push(duckling);
            }
        }
        // A thief's den can hold several ducklings.
        joining.sort_by_key(|duckling| duckling.loot.start.to_array());
        for (place, mut duckling) in (place..).zip(joining) {
            *duckling.state = Duckling::Following {
                seat,
                place,
                lag: 0,
            };
            duckling.loot.holder = LootHolder::Ducks;
            events.write(PartEventKind::DucklingJoined.at(*duckling.position));
        }
    }
}

fn deliver_ducklings(
    maze: Res<Maze>,
    objective: Res<Objective>,
    ducks: Query<(&Seat, &Position), With<Speed>>,
    mut ducklings: Ducklings,
    mut enemies: Query<&mut Edible>,
    mut events: MessageWriter<PartEvent>,
) {
    let stays_home = matches!(*objective, Objective::Rescue | Objective::ReachExit);
    let mut delivered = 0;
    for mut duckling in &mut ducklings {
        match *duckling.state {
            Duckling::Following { seat, .. } => {
                let nest = ducks.iter().find(|&(&leader, duck)| {
                    leader == seat && maze.symbols[duck.tile()] == part_tiles::NEST
                });
                if let Some((_, duck)) = nest {
                    *duckling.state = Duckling::Home(0);
                    *duckling.position = duck.snapped();
                    duckling.previous.0 = duck.snapped();
                    events.write(PartEventKind::DucklingHome.at(duck.snapped()));
                    delivered += 1;
                }
            }
            Duckling::Home(NEST_TICKS) if !stays_home => duckling.return_to_start(),
            Duckling::Home(ticks) => *duckling.state = Duckling::Home(ticks.saturating_add(1)),
            Duckling::Waiting => {}
        }
    }
    if delivered > 0 {
        for mut edible in &mut enemies {
            edible.0 = edible.0.max(delivered * CHEER_TICKS);
        }
    }
}
