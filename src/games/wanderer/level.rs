//! Checking a cave in any of its three formats, and filling a world with its things.

use std::cmp::Ordering;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    KIND,
    cave::CaveProgress,
    creatures, formats,
    ground::CaveMap,
    legend::{self, ARRIVAL, DUCK, EMPTY, ObjectFlags, WALL},
    screens,
    turn::{Creatures, TurnJob},
};
use crate::grid::{
    level::{
        loaded::{LevelData, MAX_ENEMIES, Options, pluralise},
        map_rows::MapRows,
        medals::MedalTargets,
        ron_text::{RonText, to_ron},
        source::{Problem, SourceText},
        variant::VariantId,
    },
    sim::physics::{JobQueue, Physics},
    space::{
        piles::Tile,
        position::{Direction, Grid},
    },
};

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename = "Cave")]
pub(super) struct CaveFile {
    game: String,
    version: u32,
    pub name: String,
    pub about: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub medals: Option<MedalTargets>,
    /// 0 for none.
    pub limit: u32,
    pub physics: Physics,
    pub map: Vec<String>,
    pub solution: String,
}

impl CaveFile {
    pub(super) fn new(name: &str, limit: u32, map: Vec<String>) -> Self {
        Self {
            game: KIND.id.to_owned(),
            version: 1,
            name: name.to_owned(),
            limit,
            map,
            ..default()
        }
    }
}

pub(super) fn read(source: &SourceText) -> Result<LevelData, Problem> {
    if let Some(ron) = RonText::detect(source) {
        return read_ron(ron);
    }
    let formats::Placed {
        file,
        places,
        warnings,
    } = read_classic(&source.text)?;
    let mut read = blueprint(
        &file,
        &places
            .into_iter()
            .zip(file.map.iter().map(String::as_str))
            .collect(),
    )?;
    read.warnings.extend(warnings);
    // Classic caves are known by their numbers: their title lines are mostly credits.
    let title = [source.file_name(), file.name.trim()]
        .join(": ")
        .trim_end_matches(": ")
        .to_owned();
    Ok(LevelData { title, ..read })
}

pub(super) fn read_classic(text: &str) -> Result<formats::Placed, Problem> {
    if formats::is_holyer(text) {
        formats::read_holyer(text)
    } else {
        screens::read(text)
    }
}

fn read_ron(ron: RonText) -> Result<LevelData, Problem> {
    let file: CaveFile = ron.parse()?;
    MedalTargets::validate(file.medals, KIND.measure, &ron)?;
    if let Some(key) = file
        .solution
        .chars()
        .find(|&key| !key.is_whitespace() && KIND.key(key).is_none())
    {
        return Err(ron.field(&["solution"]).problem(format!(
            "unknown key {key:?}; the keys are \"{}\"",
            KIND.keys
        )));
    }
    let rows = MapRows::from_ron(&mut ron.field(&["map"]), &file.map);
    rows.require_equal_widths()?;
    Ok(LevelData {
        solution_location: ron.field(&["solution"]).location,
        ..blueprint(&file, &rows)?
    })
}

fn blueprint(file: &CaveFile, rows: &MapRows) -> Result<LevelData, Problem> {
    let map = rows.to_grid(&legend::symbols(), EMPTY)?;
    let is_border = |tile: IVec2| tile.min_element() == 0 || tile.cmpeq(map.size() - 1).any();
    let gaps = Vec::from_iter(
        map.tiles()
            .filter(|&tile| is_border(tile) && map[tile] != WALL),
    );
    if !gaps.is_empty() {
        return Err(rows.problem_on(
            gaps,
            format!("a gap in the border, which must be all '{WALL}'"),
        ));
    }
    rows.require_one(map.find(&DUCK.symbol.to_string()), "player ('@')")?;
    let count = |any: ObjectFlags| scan(&map, any).count();
    if let Some(extra) = scan(&map, ObjectFlags::STALKER | ObjectFlags::CRAWLER).nth(MAX_ENEMIES) {
        return Err(rows.problem_on(
            [extra],
            format!("more than the limit of {MAX_ENEMIES} enemies"),
        ));
    }
    let no_exit = rows
        .start()
        .problem("the cave has no exit ('X'), so it cannot be won");
    let (limit, physics) = (file.limit, file.physics);
    Ok(LevelData {
        title: file.name.clone(),
        about: file.about.clone(),
        contents_summary: [
            pluralise(count(ObjectFlags::WANTED), "star", "stars"),
            pluralise(count(ObjectFlags::STALKER), "monster", "monsters"),
            pluralise(count(ObjectFlags::CRAWLER), "baby", "babies"),
            if limit == 0 {
                "no move limit".to_owned()
            } else {
                pluralise(limit as usize, "move", "moves")
            },
        ]
        .join(", "),
        warnings: Vec::from_iter((count(ObjectFlags::WAY_OUT) == 0).then_some(no_exit)),
        author_warnings: Vec::from_iter(unmatched_babies(&map, rows)),
        medals: file.medals,
        variant: Some(VariantId(physics)),
        solution: file
            .solution
            .chars()
            .filter_map(|symbol| KIND.key(symbol))
            .collect(),
        ..LevelData::new(map.size(), to_ron(file), move |app| {
            super::plugin(app);
            fill(app.world_mut(), &map, limit, physics);
        })
    })
}

fn unmatched_babies(map: &Grid<char>, rows: &MapRows) -> Option<Problem> {
    let [babies, cages] =
        [ObjectFlags::CRAWLER, ObjectFlags::TRAP].map(|any| Vec::from_iter(scan(map, any)));
    match babies.len().cmp(&cages.len()) {
        Ordering::Greater => Some(rows.problem_on(
            babies,
            "there are more babies than cages, so some will never be caught",
        )),
        Ordering::Less => Some(rows.problem_on(
            cages,
            "there are more cages than babies, so the cave cannot be won",
        )),
        Ordering::Equal => None,
    }
}

/// Column by column from the left, each from the top.
fn scan_order(size: IVec2) -> impl DoubleEndedIterator<Item = IVec2> {
    (0..size.x).flat_map(move |x| (0..size.y).rev().map(move |y| IVec2::new(x, y)))
}

fn scan(map: &Grid<char>, any: ObjectFlags) -> impl Iterator<Item = IVec2> {
    scan_order(map.size()).filter(move |&tile| legend::stands_for(map[tile], any))
}

fn fill(world: &mut World, map: &Grid<char>, limit: u32, physics: Physics) {
    let start = scan(map, ObjectFlags::HERO)
        .next()
        .expect("a cave without a player is refused");
    let player = world.spawn((Tile(start), Direction::Down)).id();
    let mut creatures = Vec::from_iter(
        scan(map, ObjectFlags::STALKER).map(|tile| TurnJob::Stalk(world.spawn(Tile(tile)).id())),
    );
    creatures.reverse();
    for tile in scan(map, ObjectFlags::CRAWLER) {
        creatures.push(TurnJob::Crawl(
            world
                .spawn((Tile(tile), creatures::first_facing(map, tile)))
                .id(),
        ));
    }
    world.insert_resource(JobQueue::<TurnJob>::new(
        world.resource::<Options>().physics.unwrap_or(physics),
    ));
    world.insert_resource(Creatures(creatures));
    world.insert_resource(CaveMap::new(map));
    world.insert_resource(CaveProgress {
        player,
        stars_left: scan(map, ObjectFlags::WANTED).count(),
        exits: scan(map, ObjectFlags::WAY_OUT).count(),
        moves_left: (limit > 0).then_some(limit.into()),
        arrival: scan_order(map.size()).rfind(|&tile| map[tile] == ARRIVAL),
        killer: None,
        loss: None,
    });
}
