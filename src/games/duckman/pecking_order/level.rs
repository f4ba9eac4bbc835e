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
    level::{Blueprint, count_of},
    ron_text::{RonText, parse_built_in, to_ron},
    rows::Rows,
    seats::MOST_SEATS,
    source::{Problem, Source},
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

pub(super) fn read(source: &Source) -> Result<Blueprint, Problem> {
    let ron = RonText::require(source)?;
    let file: LevelFile = ron.parse()?;
    file.rules.validate(&ron)?;
    ron.start().require(
        !file.arenas.is_empty(),
        "arenas",
        "must list at least one arena",
    )?;
    let mut spot = ron.field(&["arenas"]);
    let read =
        |arena: &ArenaFile| Arena::new(arena, &Rows::in_ron(&mut spot, &arena.map)).map(Arc::new);
    let (arenas, rules) = (
        Arenas(file.arenas.iter().map(read).collect::<Result<_, _>>()?),
        file.rules,
    );
    Ok(Blueprint {
        title: file.name.clone(),
        about: file.about.clone(),
        contents: count_of(arenas.0.len(), "arena", "arenas"),
        seats: 2..=MOST_SEATS,
        ..Blueprint::new(arenas.0[0].whole.ground.size(), to_ron(&file), move |app| {
            super::plugin(app);
            rounds::begin(
                app.insert_resource(rules)
                    .insert_resource(arenas.clone())
                    .world_mut(),
            );
        })
    })
}
