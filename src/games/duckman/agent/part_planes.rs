//! The further channels of a level that has parts.

use bevy::prelude::*;

use crate::{
    games::duckman::{
        components::{Enemy, EnemyKind},
        level::part_tiles,
        maze::{DoorColour, Maze, MazeTerrain},
        mechanics::{
            boss::{ball::Ball, body::Boss, strikes::Strike},
            collectables::Collectable,
            devices::{blocks::Block, ducklings::Duckling},
            enemies::sleeper::SleeperAi,
        },
    },
    grid::{
        agent::planes::{PRESENT, Planes, channels},
        sim::reader::WorldReader,
        space::{direction::Direction, position::Position},
    },
};

channels! {
    /// `docs/python.md` describes each channel.
    pub(super) enum PartChannel {
        OneWayUp = "one_way_up",
        OneWayDown = "one_way_down",
        OneWayLeft = "one_way_left",
        OneWayRight = "one_way_right",
        Water = "water",
        DashPads = "dash_pads",
        VerticalTurnstiles = "vertical_turnstiles",
        HorizontalTurnstiles = "horizontal_turnstiles",
        Blocks = "blocks",
        Holes = "holes",
        RedSwitches = "red_switches",
        GreenSwitches = "green_switches",
        BlueSwitches = "blue_switches",
        RedDoors = "red_doors",
        GreenDoors = "green_doors",
        BlueDoors = "blue_doors",
        Ducklings = "ducklings",
        Nests = "nests",
        Keys = "keys",
        Exits = "exits",
        Feathers = "feathers",
        Chargers = "chargers",
        Sleepers = "sleepers",
        Mirrors = "mirrors",
        Thieves = "thieves",
        Boss = "boss",
        Hazards = "hazards",
    }
}

/// The value of a part that is there but not active, such as an open door or a flying boss.
const INACTIVE: u8 = 64;

fn value_of(is_active: bool) -> u8 {
    if is_active { PRESENT } else { INACTIVE }
}

pub(super) fn observe(game: &mut WorldReader, planes: &mut Planes) {
    draw_terrain(game.world().resource(), planes);
    draw_loose_parts(game, planes);
    draw_threats(game, planes);
}

fn draw_terrain(maze: &Maze, planes: &mut Planes) {
    use PartChannel::*;
    let one_way = |direction| match direction {
        Direction::Up => OneWayUp,
        Direction::Down => OneWayDown,
        Direction::Left => OneWayLeft,
        Direction::Right => OneWayRight,
    };
    for (tile, &terrain) in maze.terrain.iter() {
        let channel = match terrain {
            MazeTerrain::Gate(arrow) => one_way(arrow),
            MazeTerrain::Current(flow) => {
                planes.mark(Water, tile);
                one_way(flow)
            }
            MazeTerrain::Whirlpool => Water,
            MazeTerrain::DashPad => DashPads,
            MazeTerrain::Turnstile { is_vertical: true } => VerticalTurnstiles,
            MazeTerrain::Turnstile { is_vertical: false } => HorizontalTurnstiles,
            MazeTerrain::Block => Blocks,
            MazeTerrain::Hole => Holes,
            MazeTerrain::Switch(DoorColour::Red) => RedSwitches,
            MazeTerrain::Switch(DoorColour::Green) => GreenSwitches,
            MazeTerrain::Switch(DoorColour::Blue) => BlueSwitches,
            MazeTerrain::ColouredDoor { colour, is_open } => {
                let doors = [RedDoors, GreenDoors, BlueDoors][colour as usize];
                planes.set(doors, tile, value_of(!is_open));
                continue;
            }
            MazeTerrain::Wall
            | MazeTerrain::Floor
            | MazeTerrain::Tunnel
            | MazeTerrain::Door
            | MazeTerrain::FilledHole => continue,
        };
        planes.mark(channel, tile);
    }
    planes.mark_where(Nests, &maze.symbols, |&it| it == part_tiles::NEST);
    planes.mark_where(Exits, &maze.symbols, |&it| it == part_tiles::EXIT);
}

fn draw_loose_parts(game: &mut WorldReader, planes: &mut Planes) {
    let (blocks, ducklings, collectables) = game.read::<(
        Query<(&Position, &Block)>,
        Query<(&Position, &Duckling)>,
        Query<(&Position, &Collectable)>,
    )>();
    for (position, _) in blocks.iter().filter(|(_, block)| block.is_sliding()) {
        planes.mark(PartChannel::Blocks, position.tile());
    }
    for (position, duckling) in &ducklings {
        let value = match duckling {
            Duckling::Waiting => PRESENT,
            Duckling::Following { .. } => INACTIVE,
            Duckling::Home(_) => continue,
        };
        planes.set(PartChannel::Ducklings, position.tile(), value);
    }
    for (position, collectable) in &collectables {
        let channel = match collectable {
            Collectable::Key => PartChannel::Keys,
            Collectable::Feather => PartChannel::Feathers,
        };
        planes.mark(channel, position.tile());
    }
}

fn draw_threats(game: &mut WorldReader, planes: &mut Planes) {
    let (enemies, bosses, balls, strikes) = game.read::<(
        Query<(&Position, &Enemy, Option<&SleeperAi>)>,
        Query<(&Position, &Boss)>,
        Query<(&Position, &Ball)>,
        Query<&Strike>,
    )>();
    for (position, enemy, sleeper) in &enemies {
        let channel = match enemy.kind {
            EnemyKind::Charger => PartChannel::Chargers,
            EnemyKind::Sleeper => PartChannel::Sleepers,
            EnemyKind::Mirror => PartChannel::Mirrors,
            EnemyKind::Thief => PartChannel::Thieves,
            _ => continue,
        };
        let is_awake = !matches!(sleeper, Some(SleeperAi::Asleep));
        planes.set(channel, position.tile(), value_of(is_awake));
    }
    for (position, boss) in &bosses {
        planes.set(
            PartChannel::Boss,
            position.tile(),
            value_of(boss.is_landed()),
        );
    }
    for strike in &strikes {
        let value = value_of(strike.warning_ticks() == 0);
        for y in strike.area.min.y..=strike.area.max.y {
            for x in strike.area.min.x..=strike.area.max.x {
                planes.set(PartChannel::Hazards, IVec2::new(x, y), value);
            }
        }
    }
    for (position, ball) in &balls {
        planes.set(
            PartChannel::Hazards,
            position.tile(),
            value_of(ball.is_harmful()),
        );
    }
}
