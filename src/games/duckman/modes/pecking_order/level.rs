//! Reading a match's file.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{
    KIND,
    arena::{Arena, ArenaFile, Arenas},
    rounds,
    rules::MatchRules,
};
use crate::grid::{
    level::{
        loaded::{LevelData, pluralise},
        map_rows::MapRows,
        ron_text::{RonText, parse_built_in, to_ron},
        source::{Problem, SourceText},
    },
    sim::seats::MAX_SEATS,
};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "Level")]
struct LevelFile {
    game: String,
    version: u32,
    #[serde(default)]
    name: String,
    #[serde(default)]
    about: String,
    #[serde(default = "usual_rules")]
    rules: MatchRules,
    arenas: Vec<ArenaFile>,
}

fn usual_rules() -> MatchRules {
    parse_built_in::<LevelFile>(KIND.levels[0].1).rules
}

pub(crate) fn read(source: &SourceText) -> Result<LevelData, Problem> {
    let ron = RonText::require(source)?;
    let file: LevelFile = ron.parse()?;
    file.rules.validate(&ron)?;
    ron.start().require(
        !file.arenas.is_empty(),
        "arenas",
        "must list at least one arena",
    )?;
    let mut spot = ron.field(&["arenas"]);
    let read = |arena: &ArenaFile| {
        Arena::new(arena, &MapRows::from_ron(&mut spot, &arena.map)).map(Arc::new)
    };
    let (arenas, rules) = (
        Arenas(file.arenas.iter().map(read).collect::<Result<_, _>>()?),
        file.rules,
    );
    Ok(LevelData {
        title: file.name.clone(),
        about: file.about.clone(),
        contents_summary: pluralise(arenas.0.len(), "arena", "arenas"),
        seats: 2..=MAX_SEATS,
        ..LevelData::new(
            arenas.0[0].full_maze.terrain.size(),
            to_ron(&file),
            move |app| {
                super::plugin(app);
                rounds::begin(
                    app.insert_resource(rules)
                        .insert_resource(arenas.clone())
                        .world_mut(),
                );
            },
        )
    })
}
