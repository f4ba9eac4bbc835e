//! Marks where each life was lost in the final maze, once the game is over.

use bevy::prelude::*;

use crate::{
    games::duckman::stats::{LifeLost, PlayStats},
    grid::sim::game::Game,
    view::{
        rendering::canvas::{Canvas, Layer, tile_centre},
        skins::duckman::{scenery::CIRCLE, sprites::DYING_DUCK},
        theme::TEXT,
    },
};

const BADGE_COLOUR: Color = Color::srgb_u8(200, 36, 56);
const BADGE_SPACING: f32 = 1.2;

/// Draws a fallen duck at each place, with a numbered badge for each life that was lost there.
pub(super) fn draw_lives_lost(game: &Game, canvas: &mut Canvas) {
    let lives_lost = &game.world().resource::<PlayStats>().lives_lost;
    for (tile, life_numbers) in group_by_place(lives_lost, game.round()) {
        let centre = tile_centre(tile);
        if !canvas.visible_area.contains(centre) {
            continue;
        }
        canvas
            .draw_player(Layer::OverlayFront, DYING_DUCK.offset(1), centre)
            .size(1.5);
        let has_room_above = centre.y + 2.0 < canvas.visible_area.max.y;
        let badge_y = if has_room_above { 1.25 } else { -1.25 };
        let middle_index = (life_numbers.len() - 1) as f32 / 2.0;
        for (index, &number) in life_numbers.iter().enumerate() {
            let badge_x = BADGE_SPACING * (index as f32 - middle_index);
            draw_badge(canvas, number, centre + vec2(badge_x, badge_y));
        }
    }
}

fn draw_badge(canvas: &mut Canvas, number: usize, centre: Vec2) {
    canvas
        .draw_sprite(Layer::Overlay, CIRCLE, centre)
        .size(1.35);
    canvas
        .draw_sprite(Layer::OverlayFront, CIRCLE, centre)
        .size(1.1)
        .tint(BADGE_COLOUR);
    canvas.draw_text(number.to_string(), centre, 0.8, TEXT);
}

/// Returns each place in this round's maze, with the numbers of the lives that were lost there.
///
/// Lives are numbered through the whole game. Neighbouring tiles count as one place, so that no
/// badge hides another.
fn group_by_place(lives_lost: &[LifeLost], round: u32) -> Vec<(IVec2, Vec<usize>)> {
    let mut places: Vec<(IVec2, Vec<usize>)> = Vec::new();
    for (number, life) in (1..).zip(lives_lost) {
        if life.round != round {
            continue;
        }
        let nearby = places
            .iter_mut()
            .find(|(tile, _)| tile.chebyshev_distance(life.tile) <= 1);
        match nearby {
            Some((_, numbers)) => numbers.push(number),
            None => places.push((life.tile, vec![number])),
        }
    }
    places
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_this_maze_is_marked_and_neighbours_share_a_mark() {
        let lives_lost = [(1, 3), (2, 3), (2, 9), (2, 4)].map(|(round, x)| LifeLost {
            maze_size: IVec2::splat(9),
            round,
            tick: 0,
            tile: ivec2(x, 1),
        });
        assert_eq!(
            group_by_place(&lives_lost, 2),
            [(ivec2(3, 1), vec![2, 4]), (ivec2(9, 1), vec![3])]
        );
    }
}
