//! How a hint looks: a ring round the next thing to deal with, or arrows for the next few moves.

use bevy::prelude::*;

use super::duck_of;
use crate::{
    games::wanderer::{
        cave::{CaveChangeKind, CaveProgress},
        ground::CaveMap,
        legend::ObjectFlags,
        solver::stir,
    },
    grid::{
        sim::{
            game::Game,
            tick::{Key, Status},
        },
        space::position::Direction,
    },
    view::{
        rendering::canvas::{Layer, SpriteDraw, SpriteId, tile_centre},
        skins::puzzle_aids::{HintOverlay, TargetHint},
        theme::{GOLD, MUTED, NAVY, TEXT},
        ui::TextLine,
    },
};

/// A thing further off than this may be out of view on a phone.
const IN_SIGHT: u32 = 4;

pub(super) fn point_out(game: &Game, keys: &[Key]) -> TargetHint {
    let (task, at) = next_task(game, keys);
    let lying_there = move |game: &Game| game.world().resource::<CaveMap>().cells()[at].bare();
    let thing = lying_there(game);
    Box::new(move |game| {
        let is_spoilt = game.status() != Status::Playing
            || game.world().resource::<CaveProgress>().loss.is_some();
        if is_spoilt || lying_there(game) != thing {
            return None;
        }
        let (duck, mut stamps) = (
            duck_of(game),
            vec![*mark(SpriteId::RING, tile_centre(at)).size(1.45)],
        );
        if duck.chebyshev_distance(at) > IN_SIGHT {
            let way = (at - duck).as_vec2().normalize();
            stamps.extend(arrow(tile_centre(duck) + way, way, 0.55, GOLD));
        }
        let task = TextLine::new(
            format!("{task}. It is {} from you.", way_in_words(at - duck)),
            GOLD,
        );
        Some(HintOverlay {
            lines: vec![task, TextLine::new("Ask again for the moves.", MUTED)],
            sprites: stamps,
        })
    })
}

/// What these keys do first, but for walking and digging, and the cell that they do it to.
fn next_task(game: &Game, keys: &[Key]) -> (String, IVec2) {
    let mut ahead = game.scratch_copy();
    for &key in keys {
        ahead.step(key);
        let Some(change) =
            stir(&ahead).find(|change| !change.thing.is.contains(ObjectFlags::CRAWLER))
        else {
            continue;
        };
        let noun = change
            .thing
            .name
            .split_once(' ')
            .map_or(change.thing.name, |(_article, noun)| noun);
        let verb = match change.deed {
            CaveChangeKind::Collected if change.thing.is.contains(ObjectFlags::PORTAL) => {
                "Step into"
            }
            CaveChangeKind::Collected => "Collect",
            CaveChangeKind::WasPushed => "Push",
            CaveChangeKind::Caught => "Let a baby reach",
            CaveChangeKind::Destroyed if change.thing.is.contains(ObjectFlags::MORTAL) => "Flatten",
            _ => "Set off",
        };
        return (format!("{verb} the ringed {noun}"), change.from);
    }
    ("Go to the exit".to_owned(), duck_of(&ahead))
}

/// "3 left and 1 up"
fn way_in_words(offset: IVec2) -> String {
    let legs = [(offset.x, ["left", "right"]), (offset.y, ["down", "up"])]
        .into_iter()
        .filter(|(cells, _)| *cells != 0);
    Vec::from_iter(
        legs.map(|(cells, ways)| format!("{} {}", cells.abs(), ways[usize::from(cells > 0)])),
    )
    .join(" and ")
}

pub(super) fn lead(game: &Game, keys: &[Key]) -> HintOverlay {
    let (mut ahead, mut stamps) = (game.scratch_copy(), Vec::new());
    for (index, &key) in keys.iter().enumerate() {
        if let Some(way) = key.direction().map(|way| way.step().as_vec2()) {
            // Each keeps to its right, so that a step there and a step back can both be seen.
            let at = tile_centre(duck_of(&ahead)) + 0.6 * way - 0.2 * way.perp();
            stamps.extend(if index == 0 {
                arrow(at, way, 0.7, GOLD)
            } else {
                arrow(at, way, 0.46, TEXT)
            });
        }
        ahead.step(key);
    }
    let moves = Vec::from_iter(
        keys.iter()
            .map(|key| key.direction().map_or("wait", symbol_of)),
    )
    .join(" ");
    HintOverlay {
        lines: vec![
            TextLine {
                is_large: true,
                ..TextLine::new(moves, GOLD)
            },
            TextLine::new("Your next moves.", MUTED),
        ],
        sprites: stamps,
    }
}

fn symbol_of(way: Direction) -> &'static str {
    ["↑", "←", "↓", "→"][way as usize]
}

fn mark(picture: SpriteId, at: Vec2) -> SpriteDraw {
    *SpriteDraw::new(Layer::Effects, picture, at).tint(GOLD)
}

/// It lies on a dark disc, so that it shows against earth and stars alike.
pub(super) fn arrow(at: Vec2, way: Vec2, size: f32, colour: Color) -> [SpriteDraw; 2] {
    let disc = *mark(SpriteId::DISC, at)
        .size(size * 1.15)
        .tint(NAVY.with_alpha(0.9));
    [
        disc,
        *mark(SpriteId::ARROWHEAD, at)
            .size(size * 0.8)
            .rotate(way.to_angle())
            .tint(colour),
    ]
}
