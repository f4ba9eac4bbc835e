//! A zone packed with creatures, for measuring what a turn costs.

use std::sync::Arc;

use super::{KIND, content::ZoneLayout, level};
use crate::grid::{
    level::{
        loaded::{Level, Options},
        source::SourceText,
    },
    sim::game::Game,
};

/// Cells of open ground for each actor, whatever their number.
const ROOM: usize = 6;
/// The field grows only in length, so that in any crowd about the same share is near an edge and has less to look at.
const WIDTH: usize = 40;

/// A game in which `actors` pigeons look about them for danger and walk, every turn, while the
/// duck stands walled in and needs no food. It is larger than a content file may be.
pub fn crowd(actors: usize) -> Game {
    let (name, text) = KIND.levels[0];
    let (mut content, _) = level::parse(&SourceText::new(name, text.as_bytes()))
        .expect("tests read the built-in content");
    let pigeon = content
        .kinds
        .iter_mut()
        .find(|kind| kind.name == "pigeon")
        .expect("there are always pigeons");
    let glyph = pigeon.glyph;
    pigeon
        .creature
        .iter_mut()
        .for_each(|creature| creature.gifts.speed = 0);
    let mut cells = (0..).map(|cell| {
        if cell % ROOM == 0 && cell / ROOM < actors {
            glyph
        } else {
            '.'
        }
    });
    let mut rows = vec![format!("@{}", "#".repeat(WIDTH - 1)), "#".repeat(WIDTH)];
    rows.extend(
        (0..(actors * ROOM).div_ceil(WIDTH))
            .map(|_| cells.by_ref().take(WIDTH).collect::<String>()),
    );
    content.zones.truncate(1);
    let zone = &mut content.zones[0];
    (zone.layout, zone.loot, zone.items, zone.creatures) =
        (ZoneLayout::Drawn(rows), 0, Vec::new(), Vec::new());
    content
        .difficulties
        .iter_mut()
        .for_each(|difficulty| difficulty.appetite = 0);
    let blueprint = Arc::new(level::blueprint(content));
    Game::new(
        &Level {
            kind: &KIND,
            id: "crowd".to_owned(),
            title: "Crowd".to_owned(),
            data: blueprint,
        },
        Options::default(),
    )
}
