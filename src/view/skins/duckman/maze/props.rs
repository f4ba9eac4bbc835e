//! The things that stand round a place and on its walls. The same map and window always give the same ones.

use bevy::prelude::*;

use super::{
    backdrop::{BackdropTile, MazeBackdrop, lit},
    scenery, walls,
};
use crate::{
    games::duckman::level::look::MazeSetting,
    grid::sim::random::GameRng,
    view::rendering::canvas::{Canvas, Layer, tile_centre},
};

/// The surroundings are divided into plots about this wide, which hold large and small props by turns.
const PLOT: f32 = 2.3;
const GAP_FROM_MAZE: f32 = 0.25;
const LARGE: f32 = 2.9;
const SMALL: f32 = 1.6;
/// A little dimmer than the maze, so that they do not draw the eye from it.
const SHADE: f32 = 0.85;

fn dice_at(spot: IVec2) -> GameRng {
    GameRng::new(u64::from(spot.x.cast_unsigned()) << 32 | u64::from(spot.y.cast_unsigned()))
}

pub(super) fn draw_surroundings(canvas: &mut Canvas, site: &MazeBackdrop, venue: MazeSetting) {
    let (maze, view) = (site.bounds().inflate(GAP_FROM_MAZE), canvas.visible_area);
    // A deep margin gets fewer and larger props, or it would look like wallpaper.
    let margin = (view.size() - maze.size()) / 2.0;
    let growth = (margin.max_element() / 7.0).clamp(1.0, 1.5);
    let scrolls = margin.min_element() < -1.0;
    // A whole number of plots runs along each side, and the rest count outwards from those.
    let pitch = maze.size() / (maze.size() / (PLOT * growth)).round().max(Vec2::ONE);
    let plot_of = |point: Vec2| ((point - maze.min) / pitch).floor().as_ivec2();
    let (low, high) = (plot_of(view.min) - 1, plot_of(view.max) + 1);
    for plot in (low.y..=high.y).flat_map(|y| (low.x..=high.x).map(move |x| IVec2::new(x, y))) {
        let mut dice = dice_at(plot);
        let nudge =
            IVec2::new(dice.next_between(-20, 20), dice.next_between(-20, 20)).as_vec2() / 100.0;
        let at = maze.min + tile_centre(plot) * pitch + nudge * growth;
        let large = (plot.element_sum() % 2 == 0)
            .then(|| scenery::large_prop(venue, plot.y + plot.x.div_euclid(2)));
        let small = dice
            .percent_chance(80)
            .then(|| scenery::small_prop(venue, plot.x + plot.y.div_euclid(2)));
        let choices = [
            large.zip(Some(LARGE * growth)),
            small.zip(Some(SMALL * growth)),
        ];
        let fitting = choices
            .into_iter()
            .flatten()
            .find(|&(_, size)| has_room(site, at, size));
        // A sliver of a prop is only clutter, unless it is scrolling in.
        if let Some((picture, size)) = fitting.filter(|_| scrolls || view.contains(at)) {
            canvas
                .draw_sprite(Layer::Ground, picture, at)
                .size(size)
                .tint(lit(site.light(at) * SHADE));
        }
    }
}

fn has_room(site: &MazeBackdrop, at: Vec2, size: f32) -> bool {
    // Neither a prop nor a wall fills its square.
    let reach = size / 2.0 - 0.3;
    let (low, high) = (
        (at - reach).floor().as_ivec2(),
        (at + reach).floor().as_ivec2(),
    );
    (low.y..=high.y)
        .all(|y| (low.x..=high.x).all(|x| site.lot(IVec2::new(x, y)) == BackdropTile::Outside))
}

/// Only walls two tiles thick have them, where they cannot be taken for something to eat.
pub(super) fn draw_wall_ornaments(canvas: &mut Canvas, site: &MazeBackdrop, venue: MazeSetting) {
    for corner in canvas
        .visible_tiles()
        .filter(|corner| corner.element_sum() % 2 == 0)
    {
        if walls::tiles_round(corner)
            .into_iter()
            .all(|tile| site.is_wall(tile))
        {
            let mut dice = dice_at(corner);
            if dice.percent_chance(55) {
                let picture = scenery::wall_ornament(venue, dice.next_between(0, 99));
                canvas
                    .draw_sprite(Layer::Objects, picture, corner.as_vec2() + Vec2::Y * 0.15)
                    .tint(lit(SHADE));
            }
        }
    }
}
