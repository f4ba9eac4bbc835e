//! Draws dotted lines in the editor between tiles that work together, such as a switch and a door.

use bevy::prelude::*;

use super::canvas::{Canvas, Layer, tile_centre};
use crate::{
    grid::{editor::spec::EditorSpec, space::map::Grid},
    view::theme::NAVY,
};

/// Only this many tiles at each end of a link get lines, so that a crowded map stays quick to draw.
const MAX_LINKED_TILES: usize = 32;
/// The distance between a line's dots, and their width, in tiles.
const DOT_SPACING: f32 = 0.4;
const DOT_WIDTH: f32 = 0.12;

pub(super) fn draw_links(canvas: &mut Canvas, cells: &Grid<char>, spec: &EditorSpec) {
    for tile in &spec.palette {
        let Some(link) = tile.link else {
            continue;
        };
        let [red, green, blue] = link.colour;
        for (from, to) in linked_pairs(cells, tile.symbol, link.targets) {
            draw_dotted_line(canvas, from, to, Color::srgb_u8(red, green, blue));
        }
    }
}

/// Pairs each tile that has `source` with its nearest target, and each target with its nearest
/// source. Every tile then has a line, without a line for every pair.
fn linked_pairs(cells: &Grid<char>, source: char, targets: &str) -> Vec<(IVec2, IVec2)> {
    if !cells.values().contains(&source) {
        return Vec::new();
    }
    let find = |symbols: &str| Vec::from_iter(cells.find(symbols).take(MAX_LINKED_TILES));
    let (sources, targets) = (find(&source.to_string()), find(targets));
    let nearest = |tiles: &[IVec2], to: IVec2| {
        let distance = |tile: &IVec2| tile.distance_squared(to);
        tiles.iter().copied().min_by_key(distance)
    };
    let forwards = sources
        .iter()
        .filter_map(|&from| Some((from, nearest(&targets, from)?)));
    let mut pairs: Vec<_> = forwards.collect();
    for &to in &targets {
        let pair = nearest(&sources, to).map(|from| (from, to));
        pairs.extend(pair.filter(|pair| !pairs.contains(pair)));
    }
    pairs
}

fn draw_dotted_line(canvas: &mut Canvas, from: IVec2, to: IVec2, colour: Color) {
    let (from, to) = (tile_centre(from), tile_centre(to));
    let steps = (from.distance(to) / DOT_SPACING).round();
    for step in 1..steps as u32 {
        let point = from.lerp(to, step as f32 / steps);
        if canvas.visible_area.contains(point) {
            let dot = Rect::from_center_size(point, Vec2::splat(DOT_WIDTH));
            // A dark edge keeps the dot visible on a floor of any colour.
            canvas.fill_rect(Layer::Overlay, dot.inflate(DOT_WIDTH / 4.0), NAVY);
            canvas.fill_rect(Layer::OverlayFront, dot, colour);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_switch_and_every_door_gets_a_line_to_its_nearest_partner() {
        let cells = Grid::from_fn(IVec2::new(9, 1), |tile| {
            b"Aa.X..a.B"[tile.x as usize].into()
        });
        let columns = |(from, to): (IVec2, IVec2)| (from.x, to.x);
        let pairs = linked_pairs(&cells, 'a', "AX").into_iter().map(columns);
        assert_eq!(Vec::from_iter(pairs), [(1, 0), (6, 3), (1, 3)]);
        assert!(linked_pairs(&cells, 'b', "BY").is_empty());
    }
}
