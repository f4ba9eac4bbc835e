//! Pecking Order's level file: parsing it, and setting up a match from it.

use std::sync::Arc;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    arena::{Arena, ArenaFile, Arenas},
    rounds::start_match,
    rules::MatchRules,
};
use crate::grid::{
    level::{
        data::LevelData,
        map_rows::MapRows,
        ron_text::{RonText, parse_built_in, to_ron},
        source::{Problem, SourceText},
        text::pluralise,
    },
    sim::{seats::MAX_SEATS, teams::Sides},
};

/// The name and the text of each built-in level.
pub(super) const BUILT_IN: &[(&str, &str)] = built_in!("pecking-order":
    "pecking-order" "pecking-order-teams" "quick-peck" "dot-dash"
);

/// The contents of a level file.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "Level")]
struct LevelFile {
    game: String,
    version: u32,
    #[serde(default)]
    name: String,
    #[serde(default)]
    about: String,
    /// Whether the first two seats play against the last two.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    teams: bool,
    #[serde(default = "default_rules")]
    rules: MatchRules,
    arenas: Vec<ArenaFile>,
}

/// The first built-in level spells out its rules, and they are the default for every other level.
fn default_rules() -> MatchRules {
    parse_built_in::<LevelFile>(BUILT_IN[0].1).rules
}

/// Parses and checks a level. Each match of it gets its systems from `plugin`.
pub(super) fn parse(source: &SourceText, plugin: fn(&mut App)) -> Result<LevelData, Problem> {
    let ron = RonText::require(source)?;
    let file: LevelFile = ron.parse_with_ranges(MatchRules::RANGES)?;
    file.rules.validate(&ron)?;
    ron.start().require(
        !file.arenas.is_empty(),
        "arenas",
        "must list at least one arena",
    )?;

    let maps = file.arenas.iter().map(|arena| &arena.map);
    let arena_rows = MapRows::list_from_ron(source, ron.field(&["arenas"]), maps)?;
    let mut arenas = Vec::new();
    for (arena_file, rows) in file.arenas.iter().zip(&arena_rows) {
        arenas.push(Arc::new(Arena::new(arena_file, rows)?));
    }
    let size = arenas[0].full_maze.terrain.size();
    let arenas = Arenas(arenas.into());
    let rules = file.rules;
    let (sides, min_seats) = if file.teams {
        (Sides::TwoAgainstTwo, MAX_SEATS)
    } else {
        (Sides::NoTeams, 2)
    };
    Ok(LevelData {
        title: file.name.clone(),
        about: file.about.clone(),
        contents_summary: pluralise(file.arenas.len(), "arena", "arenas"),
        seats: min_seats..=MAX_SEATS,
        sides,
        ..LevelData::new(size, to_ron(&file), move |app| {
            plugin(app);
            app.insert_resource(rules)
                .insert_resource(sides)
                .insert_resource(arenas.clone());
            start_match(app.world_mut());
        })
    })
}
