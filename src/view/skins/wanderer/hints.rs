//! How a hint looks: a ring around the next object to deal with, or arrows for the next few moves.

use bevy::prelude::*;

use super::{
    cave::duck_tile,
    lookahead::with_scratch_copy,
    sprites::{arrow_marker, marker},
};
use crate::{
    games::wanderer::{
        changes::{CaveChange, CaveChangeKind, significant_changes},
        map::CaveMap,
        objects::ObjectFlags,
        progress::CaveProgress,
    },
    grid::{
        sim::{
            game::Game,
            tick::{Key, Status},
        },
        space::direction::Direction,
    },
    view::{
        assets::SpriteId,
        rendering::canvas::tile_centre,
        skins::puzzle_aids::{HintOverlay, TargetHint},
        theme::{GOLD, MUTED, TEXT},
        ui::TextLine,
    },
};

/// A target more tiles away than this may be off a phone's screen, so an arrow points to it.
const ALWAYS_VISIBLE_TILES: u32 = 4;

/// Makes the hint that puts a ring around the first object that `keys` act on.
pub(super) fn show_target(game: &Game, keys: &[Key]) -> TargetHint {
    let (instruction, target) = with_scratch_copy(game, |copy| find_first_target(copy, keys));
    let object_at_target =
        move |game: &Game| game.world().resource::<CaveMap>().cells()[target].object_only();
    let original_object = object_at_target(game);
    Box::new(move |game| {
        let is_ruined = game
            .world()
            .resource::<CaveProgress>()
            .destroyed_goal
            .is_some();
        if game.status() != Status::Playing
            || is_ruined
            || object_at_target(game) != original_object
        {
            return None;
        }
        let duck = duck_tile(game);
        let mut sprites = vec![*marker(SpriteId::RING, tile_centre(target)).size(1.45)];
        if duck.chebyshev_distance(target) > ALWAYS_VISIBLE_TILES {
            let direction = (target - duck).as_vec2().normalize();
            sprites.extend(arrow_marker(
                tile_centre(duck) + direction,
                direction,
                0.55,
                GOLD,
            ));
        }
        let offset = describe_offset(target - duck);
        let lines = vec![
            TextLine::new(format!("{instruction}. It is {offset} from you."), GOLD),
            TextLine::new("Press again for the moves.", MUTED),
        ];
        Some(HintOverlay { lines, sprites })
    })
}

/// Plays `keys` until one does more than walk or dig. Returns what it does in words, and on which
/// tile.
fn find_first_target(game: &mut Game, keys: &[Key]) -> (String, IVec2) {
    for &key in keys {
        game.step(key);
        // When a cage catches a baby, the hint should point at the cage.
        let mut changes = significant_changes(game);
        if let Some(change) = changes.find(|change| !change.object.has(ObjectFlags::BABY)) {
            return (instruction_for(change), change.from);
        }
    }
    ("Go to the exit".to_owned(), duck_tile(game))
}

fn instruction_for(change: &CaveChange) -> String {
    let name = change.object.name;
    let noun = name.split_once(' ').map_or(name, |(_article, noun)| noun);
    let verb = match change.kind {
        CaveChangeKind::Collected if change.object.has(ObjectFlags::TELEPORT) => "Step into",
        CaveChangeKind::Collected => "Collect",
        CaveChangeKind::Pushed => "Push",
        CaveChangeKind::CaughtBaby => "Let a baby reach",
        CaveChangeKind::Destroyed if change.object.has(ObjectFlags::KILLABLE) => "Crush",
        _ => "Set off",
    };
    format!("{verb} the ringed {noun}")
}

/// Describes an offset in words, such as "3 left and 1 up".
fn describe_offset(offset: IVec2) -> String {
    let mut parts = Vec::new();
    for (tiles, negative, positive) in [(offset.x, "left", "right"), (offset.y, "down", "up")] {
        if tiles != 0 {
            let direction = if tiles > 0 { positive } else { negative };
            parts.push(format!("{} {direction}", tiles.abs()));
        }
    }
    parts.join(" and ")
}

/// Makes the hint that shows `keys` as arrows, both on the map and under it.
pub(super) fn show_moves(game: &Game, keys: &[Key]) -> HintOverlay {
    let mut sprites = Vec::new();
    // Only playing the keys shows where the duck will be, since it may teleport or bump into
    // something.
    with_scratch_copy(game, |copy| {
        for (index, &key) in keys.iter().enumerate() {
            if let Some(direction) = key.direction() {
                let step = direction.step().as_vec2();
                // Each arrow keeps to its right, so that a step there and a step back both show.
                let position = tile_centre(duck_tile(copy)) + 0.6 * step - 0.2 * step.perp();
                let (size, colour) = if index == 0 {
                    (0.7, GOLD)
                } else {
                    (0.46, TEXT)
                };
                sprites.extend(arrow_marker(position, step, size, colour));
            }
            copy.step(key);
        }
    });
    let labels: Vec<&str> = keys.iter().map(|&key| key_label(key)).collect();
    let moves_line = TextLine {
        is_large: true,
        ..TextLine::new(labels.join(" "), GOLD)
    };
    HintOverlay {
        lines: vec![moves_line, TextLine::new("Your next moves.", MUTED)],
        sprites,
    }
}

fn key_label(key: Key) -> &'static str {
    match key.direction() {
        Some(Direction::Up) => "↑",
        Some(Direction::Left) => "←",
        Some(Direction::Down) => "↓",
        Some(Direction::Right) => "→",
        None => "wait",
    }
}
