//! A zone packed with creatures, for measuring what a turn costs.

use std::sync::Arc;

use super::{content::ZoneLayout, level};
use crate::grid::{
    level::{loaded::Level, source::SourceText},
    sim::{game::Game, options::Options},
};

const CELLS_PER_ACTOR: usize = 6;
/// The field grows only in length, so that in any crowd about the same share of creatures is near
/// an edge and has fewer cells to look at.
const WIDTH: usize = 40;

/// Returns a game in which `actors` pigeons look for danger and walk on every turn, while the duck
/// stands walled in and needs no food. The zone may be larger than a content file allows.
pub fn crowd(actors: usize) -> Game {
    let built_in = Level::built_in("eschaton").expect("the built-in content is valid");
    let (name, text) = built_in.kind.levels[0];
    let (mut content, _) = level::parse_content(&SourceText::new(name, text.as_bytes()))
        .expect("the built-in content is valid");
    let pigeon = content
        .kinds
        .iter_mut()
        .find(|kind| kind.name == "pigeon")
        .expect("the built-in content has pigeons");
    // At the base speed, each pigeon acts exactly once per turn.
    if let Some(creature) = &mut pigeon.creature {
        creature.modifiers.speed = 0;
    }
    let rows = draw_field(actors, pigeon.glyph);

    content.zones.truncate(1);
    let zone = &mut content.zones[0];
    zone.layout = ZoneLayout::Drawn(rows);
    zone.loot = 0;
    zone.items.clear();
    zone.creatures.clear();
    for difficulty in &mut content.difficulties {
        difficulty.appetite = 0;
    }
    let crowded = Level {
        kind: built_in.kind,
        id: "crowd".to_owned(),
        title: "Crowd".to_owned(),
        data: Arc::new(level::level_data(content)),
    };
    Game::new(&crowded, Options::default())
}

/// Draws the duck in a wall, and under it a field with evenly spaced creatures.
fn draw_field(actors: usize, glyph: char) -> Vec<String> {
    let symbol_at = |cell: usize| {
        let has_actor = cell.is_multiple_of(CELLS_PER_ACTOR) && cell / CELLS_PER_ACTOR < actors;
        if has_actor { glyph } else { '.' }
    };
    let mut rows = vec![format!("@{}", "#".repeat(WIDTH - 1)), "#".repeat(WIDTH)];
    for row in 0..(actors * CELLS_PER_ACTOR).div_ceil(WIDTH) {
        rows.push((row * WIDTH..(row + 1) * WIDTH).map(symbol_at).collect());
    }
    rows
}
