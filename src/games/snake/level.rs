//! Reading a board, and putting the ducks and the first bread on it.

use bevy::{math::U8Vec2, prelude::*};
use serde::{Deserialize, Serialize};

use super::{
    KIND,
    movement::Snake,
    pond::{Bread, Pond},
    starts::{self, SnakeStart},
};
use crate::grid::{
    level::{
        loaded::{LevelData, Options, pluralise},
        map_rows::MapRows,
        medals::MedalTargets,
        ron_text::{RonText, to_ron},
        source::{Problem, SourceText},
    },
    sim::{random::GameRng, seats::Seat},
    space::{
        movement::Speed,
        paths::{UNREACHABLE, distance_map},
        piles::Tile,
        position::{Direction, Grid, TILE},
    },
};

pub(crate) const WALL: char = '#';
pub(super) const WATER: char = '.';

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "Board")]
pub(super) struct BoardFile {
    game: String,
    version: u32,
    #[serde(default)]
    pub name: String,
    #[serde(default)]
    pub about: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub medals: Option<MedalTargets>,
    #[serde(default)]
    pub speeds: Speeds,
    #[serde(default)]
    pub wraps: bool,
    /// Only a draft lacks these two.
    pub start: Option<(u8, u8)>,
    pub heading: Option<Direction>,
    pub map: Vec<String>,
}

/// In hundredths of a cell a tick.
#[derive(Resource, Clone, Copy, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Speeds {
    pub base: u8,
    pub per_difficulty: u8,
    /// Multiplied by the difficulty.
    pub per_meal: u8,
    pub top: u8,
}

impl Default for Speeds {
    fn default() -> Self {
        Self {
            base: 12,
            per_difficulty: 4,
            per_meal: 1,
            top: 95,
        }
    }
}

impl Speeds {
    fn raised(self, speed: i32, step: u8, difficulty: u8) -> i32 {
        (speed + i32::from(step) * i32::from(difficulty)).min(self.top.into())
    }

    pub(super) fn after_meal(self, speed: i32, difficulty: u8) -> i32 {
        self.raised(speed, self.per_meal, difficulty)
    }
}

pub(super) fn read(source: &SourceText) -> Result<LevelData, Problem> {
    let ron = RonText::require(source)?;
    let file: BoardFile = ron.parse()?;
    MedalTargets::validate(file.medals, KIND.measure, &ron)?;
    let given = file.start.ok_or_else(|| {
        ron.field(&["map"])
            .problem("the pond has no duck (`start`)")
    })?;
    let heading = file.heading.ok_or_else(|| {
        ron.field(&["start"])
            .problem("the duck also needs a `heading`")
    })?;
    let (speeds, start) = (file.speeds, U8Vec2::from(given).as_ivec2());
    if speeds.base == 0 || !(1..=TILE).contains(&speeds.top.into()) {
        let cause = format!(
            "`base` must be at least 1, and `top` from 1 to {TILE} so that no cell is skipped"
        );
        return Err(ron.field(&["speeds"]).problem(cause));
    }
    let rows = MapRows::from_ron(&mut ron.field(&["map"]), &file.map);
    rows.require_equal_widths()?;
    let walls = rows
        .to_grid(&String::from_iter([WALL, WATER]), WALL)?
        .map(|&tile| tile == WALL)
        .with_wrapping(file.wraps);
    let (size, water) = (
        walls.size(),
        walls.iter().filter(|&(_, &is_wall)| !is_wall).count(),
    );
    if water < 2 {
        return Err(rows
            .start()
            .problem("the board has no free cell for food; it needs at least two cells of '.'"));
    }
    let fault = match walls.get(start) {
        None => Some(format!("outside this {} x {} board", size.x, size.y)),
        Some(true) => Some("in a wall; rows count from the bottom".to_owned()),
        Some(false) => None,
    };
    if let Some(fault) = fault {
        return Err(ron
            .field(&["start"])
            .problem(format!("the start, {given:?}, is {fault}")));
    }
    let reach = distance_map(&walls, [start], |is_wall| !is_wall);
    let cut_off = walls
        .tiles()
        .filter(|&tile| !walls[tile] && reach[tile] == UNREACHABLE);
    let warning = Some(rows.problem_on(
        cut_off,
        "the duck cannot reach this cell, but food may fall here",
    ));
    let warning = warning.filter(|warning| !warning.tiles.is_empty());
    let walled = pluralise(walls.iter().count() - water, "wall", "walls");
    let (alone, in_party) = (
        SnakeStart {
            tile: start,
            heading,
        },
        starts::for_party(reach.map(|&steps| steps != UNREACHABLE)),
    );
    Ok(LevelData {
        title: file.name.clone(),
        about: file.about.clone(),
        contents_summary: format!(
            "{water} free cells, {walled}, {}",
            if file.wraps { "wrapping" } else { "closed" }
        ),
        warnings: Vec::from_iter(warning),
        medals: file.medals,
        has_difficulty: true,
        seats: 1..=in_party.len().max(1),
        ..LevelData::new(size, to_ron(&file), move |app| {
            super::plugin(app);
            let options: Options = *app.world().resource();
            let starts = if options.is_party() {
                in_party[..options.players()].to_vec()
            } else {
                vec![alone]
            };
            fill(app.world_mut(), &walls, starts, speeds);
        })
    })
}

fn fill(world: &mut World, walls: &Grid<bool>, mut starts: Vec<SnakeStart>, speeds: Speeds) {
    let options: Options = *world.resource();
    let mut pond = Pond::new(walls, options.seed);
    let speed = Speed(speeds.raised(
        speeds.base.into(),
        speeds.per_difficulty,
        options.difficulty(),
    ));
    // A pond need not be the same all round, so the starts are dealt by lot.
    GameRng::new(options.seed).fork().shuffle(&mut starts);
    for (index, SnakeStart { tile, heading }) in starts.into_iter().enumerate() {
        pond.occupy(tile);
        world.spawn((
            Seat(index),
            Snake {
                body: [tile].into(),
                ..default()
            },
            heading,
            speed,
        ));
    }
    world.spawn((
        Bread,
        Tile(
            pond.random_free_cell()
                .expect("a board has more free cells than starts"),
        ),
    ));
    world.insert_resource(pond);
    world.insert_resource(speeds);
}
