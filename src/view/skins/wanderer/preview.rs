//! What a move would set off, shown before it is made.

use std::collections::BTreeMap;

use bevy::prelude::*;

use super::{CROSS, duck_of, hints::arrow, picture_of, timeline};
use crate::{
    games::wanderer::{
        cave::{Deed, Quest},
        legend::Is,
        solver::stir,
        turn::Job,
    },
    grid::{
        jobs::Jobs,
        runner::Game,
        tick::{Key, Status},
    },
    view::{
        canvas::{Layer, Picture, Stamp, centre},
        skins::puzzle_aids::Guidance,
        theme::{ALARM, GOLD, MUTED},
        ui::Line,
    },
};

/// None for a move that only walks, digs, collects or pushes.
pub(super) fn of_move(game: &Game, key: Key) -> Option<Guidance> {
    let mut after = game.for_trying();
    after.step(key);
    stir(&after).find(|change| {
        matches!(
            change.deed,
            Deed::Flew | Deed::Destroyed | Deed::Exploded | Deed::Died
        )
    })?;
    let (world, mut stamps, mut ghosts) = (after.world(), Vec::new(), BTreeMap::new());
    let mark = |picture, tile| Stamp::new(Layer::Effects, picture, centre(tile));
    for change in timeline::waves(world.resource(), world.resource::<Jobs<Job>>().physics) {
        match change.deed {
            Deed::Flew | Deed::WasPushed => {
                stamps.push(*mark(Picture::DISC, change.from).size(0.22).tint(GOLD));
                let ghost = *mark(picture_of(change.thing.symbol), change.to)
                    .tint(Color::WHITE.with_alpha(0.55));
                ghosts.insert(
                    change.track,
                    [
                        ghost,
                        *mark(Picture::RING, change.to).tint(GOLD.with_alpha(0.8)),
                    ],
                );
            }
            Deed::Destroyed | Deed::Exploded | Deed::Died => {
                let is_grave = change
                    .thing
                    .is
                    .intersects(Is::HERO | Is::WANTED | Is::WAY_OUT);
                stamps.push(
                    *mark(CROSS, change.from)
                        .size(if is_grave { 1.0 } else { 0.6 })
                        .tint(ALARM),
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
            .flat_map(|way| arrow(centre(duck_of(game)) + 0.55 * way, way, 0.45, GOLD)),
    );
    let (before, quest) = (game.world().resource::<Quest>(), world.resource::<Quest>());
    let outcome = match (
        after.status(),
        quest.killer,
        quest.loss.filter(|_| before.loss.is_none()),
    ) {
        (Status::Lost, Some(killer), _) => {
            Line::new(format!("You would be killed by {killer}."), ALARM)
        }
        (Status::Lost, None, _) => Line::new("You are out of moves.", ALARM),
        (_, _, Some(loss)) => Line::new(format!("That would destroy {}.", loss.name), ALARM),
        _ => Line::new("This is what that move would set off.", GOLD),
    };
    Some(Guidance {
        lines: vec![
            outcome,
            Line::new("Make it again to go ahead, or choose another.", MUTED),
        ],
        stamps,
    })
}
