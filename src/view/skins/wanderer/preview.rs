//! What a move would set off, shown before it is made.

use std::collections::BTreeMap;

use bevy::prelude::*;

use super::{CROSS, duck_of, hints::arrow, picture_of, timeline};
use crate::{
    games::wanderer::{
        cave::{CaveChangeKind, CaveProgress},
        legend::ObjectFlags,
        solver::stir,
        turn::TurnJob,
    },
    grid::sim::{
        game::Game,
        physics::JobQueue,
        tick::{Key, Status},
    },
    view::{
        rendering::canvas::{Layer, SpriteDraw, SpriteId, tile_centre},
        skins::puzzle_aids::HintOverlay,
        theme::{GOLD, MUTED, WARNING},
        ui::TextLine,
    },
};

/// None for a move that only walks, digs, collects or pushes.
pub(super) fn of_move(game: &Game, key: Key) -> Option<HintOverlay> {
    let mut after = game.scratch_copy();
    after.step(key);
    stir(&after).find(|change| {
        matches!(
            change.deed,
            CaveChangeKind::Flew
                | CaveChangeKind::Destroyed
                | CaveChangeKind::Exploded
                | CaveChangeKind::Died
        )
    })?;
    let (world, mut stamps, mut ghosts) = (after.world(), Vec::new(), BTreeMap::new());
    let mark = |picture, tile| SpriteDraw::new(Layer::Effects, picture, tile_centre(tile));
    for change in timeline::waves(
        world.resource(),
        world.resource::<JobQueue<TurnJob>>().physics,
    ) {
        match change.deed {
            CaveChangeKind::Flew | CaveChangeKind::WasPushed => {
                stamps.push(*mark(SpriteId::DISC, change.from).size(0.22).tint(GOLD));
                let ghost = *mark(picture_of(change.thing.symbol), change.to)
                    .tint(Color::WHITE.with_alpha(0.55));
                ghosts.insert(
                    change.track,
                    [
                        ghost,
                        *mark(SpriteId::RING, change.to).tint(GOLD.with_alpha(0.8)),
                    ],
                );
            }
            CaveChangeKind::Destroyed | CaveChangeKind::Exploded | CaveChangeKind::Died => {
                let is_grave = change
                    .thing
                    .is
                    .intersects(ObjectFlags::HERO | ObjectFlags::WANTED | ObjectFlags::WAY_OUT);
                stamps.push(
                    *mark(CROSS, change.from)
                        .size(if is_grave { 1.0 } else { 0.6 })
                        .tint(WARNING),
                );
                ghosts.remove(&change.track);
            }
            _ => {}
        }
    }
    stamps.extend(ghosts.into_values().flatten());
    let way = key.direction().map(|way| way.step().as_vec2());
    stamps.extend(
        way.into_iter()
            .flat_map(|way| arrow(tile_centre(duck_of(game)) + 0.55 * way, way, 0.45, GOLD)),
    );
    let (before, quest) = (
        game.world().resource::<CaveProgress>(),
        world.resource::<CaveProgress>(),
    );
    let outcome = match (
        after.status(),
        quest.killer,
        quest.loss.filter(|_| before.loss.is_none()),
    ) {
        (Status::Lost, Some(killer), _) => {
            TextLine::new(format!("You would be killed by {killer}."), WARNING)
        }
        (Status::Lost, None, _) => TextLine::new("You are out of moves.", WARNING),
        (_, _, Some(loss)) => TextLine::new(format!("That would destroy {}.", loss.name), WARNING),
        _ => TextLine::new("This is what that move would set off.", GOLD),
    };
    Some(HintOverlay {
        lines: vec![
            outcome,
            TextLine::new("Make it again to go ahead, or choose another.", MUTED),
        ],
        sprites: stamps,
    })
}
