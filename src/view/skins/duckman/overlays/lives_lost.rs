//! Where in the last maze each life was lost, once the game is over.

use bevy::prelude::*;

use crate::{
    games::duckman::stats::{LifeLost, PlayStats},
    grid::sim::game::Game,
    view::{
        rendering::canvas::{Canvas, Layer, tile_centre},
        skins::duckman::{DYING, maze::scenery::CIRCLE},
        theme::TEXT,
    },
};

const BADGE: Color = Color::srgb_u8(200, 36, 56);

pub(crate) fn draw(game: &Game, canvas: &mut Canvas) {
    for (tile, numbers) in marks(
        &game.world().resource::<PlayStats>().lives_lost,
        game.round(),
    ) {
        if !canvas.visible_area.contains(tile_centre(tile)) {
            continue;
        }
        canvas
            .draw_sprite(Layer::OverlayFront, DYING.offset(1), tile_centre(tile))
            .size(1.5);
        let above = if tile_centre(tile).y + 2.0 < canvas.visible_area.max.y {
            1.25
        } else {
            -1.25
        };
        for (index, number) in numbers.iter().enumerate() {
            let at = tile_centre(tile)
                + Vec2::new(
                    1.2 * (index as f32 - (numbers.len() - 1) as f32 / 2.0),
                    above,
                );
            canvas.draw_sprite(Layer::Overlay, CIRCLE, at).size(1.35);
            canvas
                .draw_sprite(Layer::OverlayFront, CIRCLE, at)
                .size(1.1)
                .tint(BADGE);
            canvas.draw_text(number.to_string(), at, 0.8, TEXT);
        }
    }
}

/// Lives are numbered through the whole game. Those lost side by side share a mark, so that no number hides another.
fn marks(lives_lost: &[LifeLost], round: u32) -> Vec<(IVec2, Vec<usize>)> {
    let mut marks: Vec<(IVec2, Vec<usize>)> = Vec::new();
    for (number, life) in (1..)
        .zip(lives_lost)
        .filter(|(_, life)| life.round == round)
    {
        match marks
            .iter_mut()
            .find(|(tile, _)| tile.chebyshev_distance(life.tile) <= 1)
        {
            Some((_, numbers)) => numbers.push(number),
            None => marks.push((life.tile, vec![number])),
        }
    }
    marks
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_this_maze_is_marked_and_neighbours_share_a_mark() {
        let lost = [(1, 3), (2, 3), (2, 9), (2, 4)].map(|(round, x)| LifeLost {
            maze_size: IVec2::splat(9),
            round,
            tick: 0,
            tile: ivec2(x, 1),
        });
        assert_eq!(
            marks(&lost, 2),
            [(ivec2(3, 1), vec![2, 4]), (ivec2(9, 1), vec![3])]
        );
    }
}
