//! How a hint looks: a ring round the next thing to deal with, or arrows for the next few moves.

use bevy::prelude::*;

use super::duck_of;
use crate::{
    games::wanderer::{
        cave::{Deed, Quest},
        ground::Ground,
        legend::Is,
        solver::stir,
    },
    grid::{
        runner::Game,
        space::Direction,
        tick::{Key, Status},
    },
    view::{
        canvas::{Layer, Picture, Stamp, centre},
        skins::puzzle_aids::{Guidance, Signpost},
        theme::{GOLD, MUTED, NIGHT, TEXT},
        ui::Line,
    },
};

/// A thing further off than this may be out of view on a phone.
const IN_SIGHT: u32 = 4;

pub(super) fn point_out(game: &Game, keys: &[Key]) -> Signpost {
    let (task, at) = next_task(game, keys);
    let lying_there = move |game: &Game| game.world().resource::<Ground>().cells()[at].bare();
    let thing = lying_there(game);
    Box::new(move |game| {
        let is_spoilt =
            game.status() != Status::Playing || game.world().resource::<Quest>().loss.is_some();
        if is_spoilt || lying_there(game) != thing {
            return None;
        }
        let (duck, mut stamps) = (
            duck_of(game),
            vec![*mark(Picture::RING, centre(at)).size(1.45)],
        );
        if duck.chebyshev_distance(at) > IN_SIGHT {
            let way = (at - duck).as_vec2().normalize();
            stamps.extend(arrow(centre(duck) + way, way, 0.55, GOLD));
        }
        let task = Line::new(
            format!("{task}. It is {} from you.", way_in_words(at - duck)),
            GOLD,
        );
        Some(Guidance {
            lines: vec![task, Line::new("Ask again for the moves.", MUTED)],
            stamps,
        })
    })
}

/// What these keys do first, but for walking and digging, and the cell that they do it to.
fn next_task(game: &Game, keys: &[Key]) -> (String, IVec2) {
    let mut ahead = game.for_trying();
    for &key in keys {
        ahead.step(key);
        let Some(change) = stir(&ahead).find(|change| !change.thing.is.contains(Is::CRAWLER))
        else {
            continue;
        };
        let noun = change
            .thing
            .name
            .split_once(' ')
            .map_or(change.thing.name, |(_article, noun)| noun);
        let verb = match change.deed {
            Deed::Collected if change.thing.is.contains(Is::PORTAL) => "Step into",
            Deed::Collected => "Collect",
            Deed::WasPushed => "Push",
            Deed::Caught => "Let a baby reach",
            Deed::Destroyed if change.thing.is.contains(Is::MORTAL) => "Flatten",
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

pub(super) fn lead(game: &Game, keys: &[Key]) -> Guidance {
    let (mut ahead, mut stamps) = (game.for_trying(), Vec::new());
    for (index, &key) in keys.iter().enumerate() {
        if let Some(way) = key.direction().map(|way| way.step().as_vec2()) {
            // Each keeps to its right, so that a step there and a step back can both be seen.
            let at = centre(duck_of(&ahead)) + 0.6 * way - 0.2 * way.perp();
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
    Guidance {
        lines: vec![
            Line {
                is_large: true,
                ..Line::new(moves, GOLD)
            },
            Line::new("Your next moves.", MUTED),
        ],
        stamps,
    }
}

fn symbol_of(way: Direction) -> &'static str {
    ["↑", "←", "↓", "→"][way as usize]
}

fn mark(picture: Picture, at: Vec2) -> Stamp {
    *Stamp::new(Layer::Effects, picture, at).tint(GOLD)
}

/// It lies on a dark disc, so that it shows against earth and stars alike.
pub(super) fn arrow(at: Vec2, way: Vec2, size: f32, colour: Color) -> [Stamp; 2] {
    let disc = *mark(Picture::DISC, at)
        .size(size * 1.15)
        .tint(NIGHT.with_alpha(0.9));
    [
        disc,
        *mark(Picture::ARROWHEAD, at)
            .size(size * 0.8)
            .turn(way.to_angle())
            .tint(colour),
    ]
}
