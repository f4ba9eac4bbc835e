//! The maze that is being played, and the rule that says which moves it allows.
//!
//! [`Maze::step`] is that rule. Movement, enemy paths, bots and level checks all ask it, so a tile
//! that restricts movement needs no change to any of them.

use std::sync::Arc;

use bevy::prelude::*;
use serde::Serialize;

use super::{
    components::EnemyKind,
    level::{
        goal::{BossRules, Objective},
        look::MazeLook,
    },
    rules::MazeRules,
};
use crate::grid::space::{direction::Direction, map::Grid, paths::UNREACHABLE, position::Position};

/// Who is making a move, since some tiles admit only ducks or only enemies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum MoverKind {
    Duck,
    Enemy,
    /// An Arcade enemy that has left the pen, and so plans no route through a door.
    RoamingEnemy,
    /// An enemy that slips through shut coloured doors.
    Thief,
    /// A sliding block, or a boss's ball.
    Block,
}

impl EnemyKind {
    pub(crate) fn mover_kind(self) -> MoverKind {
        match self {
            Self::Thief => MoverKind::Thief,
            _ => MoverKind::Enemy,
        }
    }
}

/// The colour that links switches with doors. The skin also gives each colour a shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub(crate) enum DoorColour {
    Red,
    Green,
    Blue,
}

/// What a tile means for movement. `level/tiles.rs` gives each symbol of a map its terrain.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) enum MazeTerrain {
    Wall,
    Floor,
    /// Floor that slows Arcade's enemies down.
    Tunnel,
    /// The way in and out of the enemies' pen, which ducks cannot use.
    Door,
    /// A bar that only a duck can cross. Everyone else passes only along it.
    Turnstile {
        is_vertical: bool,
    },
    /// A one-way gate, which nobody passes against its arrow.
    Gate(Direction),
    /// Water that nobody swims against, and that only a duck can leave sideways.
    Current(Direction),
    /// Water that only a duck enters, unless a current carries someone else in.
    Whirlpool,
    DashPad,
    /// A block at rest. A duck that walks this way pushes the block out of its path.
    Block,
    /// A gap that only a block enters, and that the block then fills.
    Hole,
    FilledHole,
    Switch(DoorColour),
    ColouredDoor {
        colour: DoorColour,
        is_open: bool,
    },
}

impl MazeTerrain {
    /// Returns whether `mover` may be on this terrain at all, whichever way it is going.
    pub(crate) fn admits(self, mover: MoverKind) -> bool {
        match self {
            Self::Wall => false,
            Self::Door => matches!(mover, MoverKind::Enemy | MoverKind::Thief),
            Self::Block => mover == MoverKind::Duck,
            Self::Hole => mover == MoverKind::Block,
            Self::ColouredDoor { is_open, .. } => is_open || mover == MoverKind::Thief,
            _ => true,
        }
    }

    /// Returns whether `mover` may enter or leave this terrain in `direction`.
    fn lets_through(self, direction: Direction, mover: MoverKind) -> bool {
        match self {
            Self::Turnstile { is_vertical } => {
                mover == MoverKind::Duck || direction.is_vertical() == is_vertical
            }
            Self::Gate(arrow) | Self::Current(arrow) => direction != arrow.opposite(),
            _ => true,
        }
    }

    /// Returns whether the devices on two neighbouring tiles allow a move from this one to `next`.
    fn leads_to(self, next: Self, direction: Direction, mover: MoverKind) -> bool {
        let obeys_water = match self {
            _ if mover == MoverKind::Duck => true,
            Self::Current(flow) => direction == flow,
            _ => next != Self::Whirlpool,
        };
        obeys_water && self.lets_through(direction, mover) && next.lets_through(direction, mover)
    }

    /// Returns this terrain as it is when it keeps the fewest movers out.
    fn opened(self) -> Self {
        match self {
            Self::Turnstile { .. } | Self::Block | Self::Hole | Self::ColouredDoor { .. } => {
                Self::Floor
            }
            _ => self,
        }
    }
}

/// The Duck-Man maze that is being played.
// The large fields are behind `Arc`s, so that a checkpoint copies only pointers. The state hash
// skips the fields that follow from the others.
#[derive(Resource, Clone, Serialize)]
pub struct Maze {
    pub(crate) name: Arc<str>,
    pub(crate) look: MazeLook,
    /// A line that teaches the maze's idea. It may be empty.
    pub(crate) hint: Arc<str>,
    /// The goal, unless the maze leaves it to [`Objective::for_maze`].
    pub(crate) goal: Option<Objective>,
    pub(crate) boss: Option<Arc<BossRules>>,
    /// The enemies' speed in this maze, as a percentage of their usual speed.
    pub(crate) enemy_speed_percent: u8,
    /// Whether the maze uses any of the devices, enemies or goals that are called parts.
    pub(crate) has_parts: bool,
    /// The map as the level wrote it, before anything was eaten.
    pub(crate) symbols: Arc<Grid<char>>,
    /// The terrain as it is now. Devices change it through [`Self::set_terrain`].
    pub(crate) terrain: Arc<Grid<MazeTerrain>>,
    /// The tile where each seat's duck starts.
    pub(crate) duck_starts: Arc<[IVec2]>,
    /// The kind and the home tile of each enemy.
    pub(crate) enemies: Arc<[(EnemyKind, IVec2)]>,
    /// The kind, the home tile and the ticks to wait of each enemy with a release time of its own.
    #[serde(skip)]
    pub(crate) releases: Arc<[(EnemyKind, IVec2, u16)]>,
    /// Every tile that a duck can reach from a start once the devices allow it, in reading order.
    #[serde(skip)]
    pub(crate) reachable_tiles: Arc<[IVec2]>,
    /// The steps that an enemy needs from each tile to the nearest of `reachable_tiles`.
    #[serde(skip)]
    pub(crate) steps_to_reachable: Arc<Grid<u32>>,
}

impl Maze {
    /// Returns the tile that `mover` reaches by leaving `tile` in `direction`, or `None` if the
    /// move is not allowed.
    ///
    /// Moves are directed: no caller assumes that an allowed move can also be made backwards.
    /// A rule that depends on the direction belongs in `MazeTerrain::leads_to`, and any other in
    /// [`MazeTerrain::admits`].
    /// `tile` itself can be a wall, because Classic's enemies start in one.
    pub(crate) fn step(
        &self,
        tile: IVec2,
        direction: Direction,
        mover: MoverKind,
    ) -> Option<IVec2> {
        let next = self.terrain.neighbour(tile, direction);
        let next_terrain = *self.terrain.get(next)?;
        let is_allowed = next_terrain.admits(mover)
            && (!self.has_parts || self.terrain[tile].leads_to(next_terrain, direction, mover));
        is_allowed.then_some(next)
    }

    /// Changes one tile. Checkpoints and cached routes keep the terrain that they were made with.
    pub(crate) fn set_terrain(&mut self, tile: IVec2, terrain: MazeTerrain) {
        Arc::make_mut(&mut self.terrain)[tile] = terrain;
    }

    /// Returns the direction of the current on `tile`, if there is one.
    pub(crate) fn current_at(&self, tile: IVec2) -> Option<Direction> {
        match self.terrain.get(tile)? {
            &MazeTerrain::Current(flow) => Some(flow),
            _ => None,
        }
    }

    /// Returns whether two positions are less than `range` apart on both axes.
    pub(crate) fn is_within(&self, one: Position, other: Position, range: i32) -> bool {
        self.terrain.offset(one, other).abs().max_element() < range
    }

    /// Returns how long the enemy of `kind` that starts at `home` waits before it first moves.
    pub(crate) fn release_ticks(&self, kind: EnemyKind, home: IVec2, rules: &MazeRules) -> u32 {
        let mut releases = self.releases.iter();
        let own = releases.find(|&&(other, tile, _)| (other, tile) == (kind, home));
        own.map_or_else(|| rules.release_ticks(kind), |&(.., ticks)| ticks.into())
    }

    pub(crate) fn count_enemies(&self, kind: EnemyKind) -> usize {
        self.enemies
            .iter()
            .filter(|&&(other, _)| other == kind)
            .count()
    }

    /// Returns whether [`Self::step`] allows this move.
    pub(crate) fn can_step(&self, tile: IVec2, direction: Direction, mover: MoverKind) -> bool {
        self.step(tile, direction, mover).is_some()
    }

    /// Returns whether `tile` is on the map and has terrain that admits `mover`.
    pub(crate) fn can_stand_on(&self, tile: IVec2, mover: MoverKind) -> bool {
        self.terrain
            .get(tile)
            .is_some_and(|terrain| terrain.admits(mover))
    }

    /// Returns whether an actor may turn round at `position`, which can be between two tiles.
    pub(crate) fn can_reverse(
        &self,
        position: Position,
        facing: Direction,
        mover: MoverKind,
    ) -> bool {
        // At a centre an actor may face any way, because its next move is checked as usual.
        if position.past_centre(facing) == 0 {
            return true;
        }
        // Between centres, turning round is a step back from the tile ahead. The exception is an
        // enemy on its way out of a wall, which an egg sends back into that wall.
        let ahead = self.upcoming_tile(position, facing);
        let behind = self.terrain.neighbour(ahead, facing.opposite());
        self.can_step(ahead, facing.opposite(), mover)
            || (!self.has_parts && !self.can_stand_on(behind, mover))
    }

    /// Returns the tile whose centre an actor is at, or will reach next.
    pub(crate) fn upcoming_tile(&self, position: Position, facing: Direction) -> IVec2 {
        if position.past_centre(facing) > 0 {
            self.terrain.neighbour(position.tile(), facing)
        } else {
            position.tile()
        }
    }

    /// Returns the steps that `mover` needs from the nearest of `starts` to each tile.
    pub(crate) fn distances_from(
        &self,
        starts: impl IntoIterator<Item = IVec2>,
        mover: MoverKind,
    ) -> Grid<u32> {
        let (distances, _) = self.distances_within(starts, UNREACHABLE, mover);
        distances
    }

    /// Works like [`Self::distances_from`], but goes no further than `max_steps`. It also returns
    /// the tiles that it reached.
    pub(crate) fn distances_within(
        &self,
        starts: impl IntoIterator<Item = IVec2>,
        max_steps: u32,
        mover: MoverKind,
    ) -> (Grid<u32>, Vec<IVec2>) {
        self.search(starts, max_steps, |tile, direction| {
            self.step(tile, direction, mover)
        })
    }

    /// Returns the steps that `mover` needs from each tile to the nearest of `targets`.
    pub(crate) fn distances_to(
        &self,
        targets: impl IntoIterator<Item = IVec2>,
        mover: MoverKind,
    ) -> Grid<u32> {
        // This search spreads against the direction of travel, so it asks which neighbours can
        // step onto a tile, and not where the tile leads.
        let (distances, _) = self.search(targets, UNREACHABLE, |tile, direction| {
            let neighbour = self.terrain.neighbour(tile, direction);
            let leads_here = self.can_stand_on(neighbour, mover)
                && self.step(neighbour, direction.opposite(), mover) == Some(tile);
            leads_here.then_some(neighbour)
        });
        distances
    }

    /// Searches breadth first from `origins`, and returns the distances and the tiles that it
    /// reached. The other tiles stay `UNREACHABLE`.
    fn search(
        &self,
        origins: impl IntoIterator<Item = IVec2>,
        max_steps: u32,
        spread: impl Fn(IVec2, Direction) -> Option<IVec2>,
    ) -> (Grid<u32>, Vec<IVec2>) {
        let mut distances = self.terrain.filled(UNREACHABLE);
        let mut queue: Vec<IVec2> = origins.into_iter().collect();
        for &origin in &queue {
            distances[origin] = 0;
        }
        let mut head = 0;
        while let Some(&tile) = queue.get(head)
            && distances[tile] < max_steps
        {
            head += 1;
            for direction in Direction::ALL {
                if let Some(next) = spread(tile, direction)
                    && distances[next] == UNREACHABLE
                {
                    distances[next] = distances[tile] + 1;
                    queue.push(next);
                }
            }
        }
        (distances, queue)
    }

    /// Returns whether a duck can get to `tile` from one of the starts.
    pub(crate) fn is_reachable(&self, tile: IVec2) -> bool {
        self.steps_to_reachable.get(tile) == Some(&0)
    }

    /// Returns the centre of every wall tile.
    pub fn walls(&self) -> impl Iterator<Item = Position> {
        self.terrain
            .iter()
            .filter(|(_, terrain)| **terrain == MazeTerrain::Wall)
            .map(|(tile, _)| Position::centre_of(tile))
    }

    /// Returns the tiles where the map has `symbol`, in reading order.
    pub(crate) fn tiles_with(&self, symbol: char) -> impl Iterator<Item = IVec2> {
        self.symbols
            .iter()
            .filter(move |(_, found)| **found == symbol)
            .map(|(tile, _)| tile)
    }

    /// Creates a maze that has only its map. Call [`Self::with_actors`] before playing in it.
    pub(super) fn new(symbols: Arc<Grid<char>>, terrain: Grid<MazeTerrain>) -> Self {
        Self {
            name: default(),
            look: default(),
            hint: default(),
            goal: None,
            boss: None,
            enemy_speed_percent: 100,
            has_parts: false,
            symbols,
            terrain: terrain.into(),
            duck_starts: default(),
            enemies: default(),
            releases: default(),
            reachable_tiles: default(),
            steps_to_reachable: Grid::from_fn(IVec2::ZERO, |_| 0).into(),
        }
    }

    /// Sets where the ducks and the enemies start, and works out which tiles the ducks can reach.
    pub(super) fn with_actors(
        self,
        duck_starts: Arc<[IVec2]>,
        enemies: Arc<[(EnemyKind, IVec2)]>,
    ) -> Self {
        let mut open = self.clone();
        if self.has_parts {
            open.terrain = self.terrain.map(|terrain| terrain.opened()).into();
        }
        let from_starts = open.distances_from(duck_starts.iter().copied(), MoverKind::Duck);
        let reachable_tiles: Arc<[IVec2]> = from_starts
            .tiles()
            .filter(|&tile| from_starts[tile] != UNREACHABLE)
            .collect();
        let steps_to_reachable =
            open.distances_to(reachable_tiles.iter().copied(), MoverKind::Enemy);
        Self {
            duck_starts,
            enemies,
            reachable_tiles,
            steps_to_reachable: steps_to_reachable.into(),
            ..self
        }
    }
}
