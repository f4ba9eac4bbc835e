//! Pecking Order's level file: parsing it, and setting up a match from it.

use std::sync::{Arc, LazyLock};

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
pub(super) struct LevelFile {
    game: String,
    version: u32,
    #[serde(default)]
    pub name: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub author: String,
    #[serde(default)]
    pub about: String,
    /// Whether the first two seats play against the last two.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub teams: bool,
    #[serde(default = "default_rules")]
    pub rules: MatchRules,
    pub arenas: Vec<ArenaFile>,
}

/// The first built-in level spells out its rules, and they are the default for every other level.
pub(super) fn default_rules() -> MatchRules {
    static RULES: LazyLock<MatchRules> =
        LazyLock::new(|| parse_built_in::<LevelFile>(BUILT_IN[0].1).rules);
    *RULES
}

impl LevelFile {
    /// Returns the rows of each arena with their locations in `ron`. There must be an arena.
    pub(super) fn arena_rows(
        &self,
        source: &SourceText,
        ron: &RonText,
    ) -> Result<Vec<MapRows<'_>>, Problem> {
        ron.start().require(
            !self.arenas.is_empty(),
            "arenas",
            "must list at least one arena",
        )?;
        let maps = self.arenas.iter().map(|arena| &arena.map);
        MapRows::list_from_ron(source, ron.field(&["arenas"]), maps)
    }
}

/// Parses and checks a level. Each match of it gets its systems from `plugin`.
pub(super) fn parse(source: &SourceText, plugin: fn(&mut App)) -> Result<LevelData, Problem> {
    let ron = RonText::require(source)?;
    let file: LevelFile = ron.parse_with_ranges(MatchRules::RANGES)?;
    file.rules.validate(&ron)?;
    let arena_rows = file.arena_rows(source, &ron)?;
    let mut arenas = Vec::new();
    for (map_index, (arena_file, rows)) in file.arenas.iter().zip(&arena_rows).enumerate() {
        let arena = Arena::new(arena_file, rows);
        arenas.push(Arc::new(arena.map_err(|problem| Problem {
            map_index,
            ..problem
        })?));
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
        author: file.author.clone(),
        about: file.about.clone(),
        contents_summary: pluralise(file.arenas.len(), "arena", "arenas"),
        cell_count: arena_rows.iter().map(MapRows::cell_count).sum(),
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
