//! The move preview, which shows what a move would set off before the player makes it.

use std::collections::BTreeMap;

use bevy::prelude::*;

use super::{
    cave::duck_tile,
    lookahead::with_scratch_copy,
    sprites::{CROSS, arrow_marker, marker, sprite_for},
    timeline,
};
use crate::{
    games::wanderer::{
        changes::{CaveChange, CaveChangeKind},
        objects::ObjectFlags,
        progress::CaveProgress,
    },
    grid::sim::{
        game::Game,
        tick::{Key, Status},
    },
    view::{
        assets::SpriteId,
        rendering::canvas::{SpriteDraw, tile_centre},
        skins::puzzle_aids::HintOverlay,
        theme::{GOLD, MUTED, WARNING},
        ui::TextLine,
    },
};

/// Returns the preview of a move, or `None` if the move only walks, digs, collects or pushes.
pub(super) fn preview_move(game: &Game, key: Key) -> Option<HintOverlay> {
    with_scratch_copy(game, |after| {
        after.step(key);
        if !after.messages::<CaveChange>().any(needs_preview) {
            return None;
        }
        let mut sprites = change_markers(after);
        if let Some(direction) = key.direction() {
            let step = direction.step().as_vec2();
            let position = tile_centre(duck_tile(game)) + 0.55 * step;
            sprites.extend(arrow_marker(position, step, 0.45, GOLD));
        }
        let lines = vec![
            describe_outcome(game, after),
            TextLine::new("Repeat the move to confirm, or try another.", MUTED),
        ];
        Some(HintOverlay { lines, sprites })
    })
}

fn needs_preview(change: &CaveChange) -> bool {
    matches!(
        change.kind,
        CaveChangeKind::Flew
            | CaveChangeKind::Destroyed
            | CaveChangeKind::Exploded
            | CaveChangeKind::Died
    )
}

/// Marks the last turn's changes: dots along each object's path, a faded copy of the object where
/// it stops, and a cross on anything that is destroyed.
fn change_markers(game: &Game) -> Vec<SpriteDraw> {
    let mut sprites = Vec::new();
    // Each step of an object replaces its entry, which leaves only the place where it stops.
    let mut resting_places = BTreeMap::new();
    for change in timeline::last_turn(game) {
        let from = tile_centre(change.from);
        let to = tile_centre(change.to);
        match change.kind {
            CaveChangeKind::Flew | CaveChangeKind::Pushed => {
                sprites.push(*marker(SpriteId::DISC, from).size(0.22));
                let faded_copy = *marker(sprite_for(change.object.symbol), to)
                    .tint(Color::WHITE.with_alpha(0.55));
                let ring = *marker(SpriteId::RING, to).tint(GOLD.with_alpha(0.8));
                resting_places.insert(change.object_id, [faded_copy, ring]);
            }
            CaveChangeKind::Destroyed | CaveChangeKind::Exploded | CaveChangeKind::Died => {
                let needed_to_win = ObjectFlags::DUCK | ObjectFlags::REQUIRED | ObjectFlags::EXIT;
                let size = if change.object.has(needed_to_win) {
                    1.0
                } else {
                    0.6
                };
                sprites.push(*marker(CROSS, from).size(size).tint(WARNING));
                resting_places.remove(&change.object_id);
            }
            _ => {}
        }
    }
    sprites.extend(resting_places.into_values().flatten());
    sprites
}

fn describe_outcome(before: &Game, after: &Game) -> TextLine {
    let progress = after.world().resource::<CaveProgress>();
    if after.status() == Status::Lost {
        return match progress.killer {
            Some(killer) => TextLine::new(format!("You would be killed by {killer}."), WARNING),
            None => TextLine::new("You are out of moves.", WARNING),
        };
    }
    let was_already_ruined = before
        .world()
        .resource::<CaveProgress>()
        .destroyed_goal
        .is_some();
    match progress.destroyed_goal {
        Some(goal) if !was_already_ruined => {
            TextLine::new(format!("That would destroy {}.", goal.name), WARNING)
        }
        _ => TextLine::new("This is what that move would set off.", GOLD),
    }
}
