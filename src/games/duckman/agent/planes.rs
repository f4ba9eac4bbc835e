//! The channels that every maze has.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    games::duckman::{
        ai::arcade::ArcadeAi,
        components::{DuckState, Edible},
        maze::{Maze, MazeTerrain},
        mechanics::bonus::Bonus,
        resources::{Food, FoodKind},
    },
    grid::{
        agent::planes::{PRESENT, Planes, capped, channels},
        sim::reader::{InspectParam, WorldReader},
        space::{direction::Direction, position::Position},
    },
};

channels! {
    /// `docs/python.md` describes each channel.
    pub(in crate::games::duckman) enum MazeChannel {
        Walls = "walls",
        Dots = "dots",
        Eggs = "eggs",
        Duck = "duck",
        DuckAhead = "duck_ahead",
        Enemies = "enemies",
        EnemiesAhead = "enemies_ahead",
        EdibleEnemies = "edible_enemies",
        Bonus = "bonus",
    }
}

/// The parts of a maze that stay where they are.
#[derive(SystemParam)]
pub(in crate::games::duckman) struct MazeBoard<'w> {
    pub maze: Res<'w, Maze>,
    food: Res<'w, Food>,
}

impl InspectParam for MazeBoard<'static> {}

impl MazeBoard<'_> {
    pub(in crate::games::duckman) fn draw(&self, planes: &mut Planes) {
        // The space around a small maze counts as wall, and so does the door that no duck passes.
        planes.fill(MazeChannel::Walls, PRESENT);
        planes.mark_where(MazeChannel::Walls, &self.maze.terrain, |terrain| {
            matches!(terrain, MazeTerrain::Wall | MazeTerrain::Door)
        });
        let food = &self.food.by_tile;
        planes.mark_where(MazeChannel::Dots, food, |&it| it == Some(FoodKind::Dot));
        planes.mark_where(MazeChannel::Eggs, food, |&it| it == Some(FoodKind::Egg));
    }

    pub(in crate::games::duckman) fn draw_duck(
        &self,
        planes: &mut Planes,
        position: Position,
        facing: Direction,
    ) {
        let terrain = &self.maze.terrain;
        planes.add_actor(MazeChannel::Duck, terrain, position);
        let ahead = terrain.neighbour(position.tile(), facing);
        planes.mark(MazeChannel::DuckAhead, ahead);
    }

    pub(in crate::games::duckman) fn draw_enemy(
        &self,
        planes: &mut Planes,
        position: Position,
        facing: Direction,
        edible_ticks: u32,
    ) {
        let terrain = &self.maze.terrain;
        let tile = position.tile();
        match edible_ticks {
            0 => planes.add_actor(MazeChannel::Enemies, terrain, position),
            ticks => planes.set(MazeChannel::EdibleEnemies, tile, capped(ticks)),
        }
        planes.mark(MazeChannel::EnemiesAhead, terrain.neighbour(tile, facing));
    }
}

pub(in crate::games::duckman) fn observe(game: &mut WorldReader, planes: &mut Planes) {
    let (board, ducks, enemies, bonuses) = game.read::<(
        MazeBoard,
        Query<(&Position, &Direction, &DuckState)>,
        Query<(&Position, &Direction, &Edible, Option<&ArcadeAi>)>,
        Query<&Position, With<Bonus>>,
    )>();
    board.draw(planes);
    for (&position, &facing, state) in &ducks {
        if !state.is_egg() {
            board.draw_duck(planes, position, facing);
        }
    }
    for (&position, &facing, edible, ai) in &enemies {
        if !ai.is_some_and(ArcadeAi::is_returning_home) {
            board.draw_enemy(planes, position, facing, edible.0);
        }
    }
    for bonus in &bonuses {
        planes.mark(MazeChannel::Bonus, bonus.tile());
    }
}
