//! The things that stand round a place and on its walls. Where each stands follows from the map alone.

use bevy::prelude::*;

use super::{
    scenery,
    site::{Lot, Site},
    walls,
};
use crate::{
    games::duckman::maze::Venue,
    grid::random::Dice,
    view::canvas::{Canvas, Layer, centre},
};

/// The surroundings are divided into plots about this wide, which hold large and small props by turns.
const PLOT: f32 = 2.3;
const GAP_FROM_MAZE: f32 = 0.25;
const LARGE: f32 = 2.9;
const SMALL: f32 = 1.6;
/// A little dimmer than the maze, so that they do not draw the eye from it.
const DUSK: Color = Color::srgb(0.88, 0.88, 0.94);

fn dice_at(spot: IVec2) -> Dice {
    Dice::new(u64::from(spot.x.cast_unsigned()) << 32 | u64::from(spot.y.cast_unsigned()))
}

pub(super) fn draw_surroundings(canvas: &mut Canvas, site: &Site, venue: Venue) {
    let maze = site.bounds().inflate(GAP_FROM_MAZE);
    // A whole number of plots runs along each side, and the rest count outwards from those.
    let along = (maze.size() / PLOT).round().max(Vec2::ONE);
    let pitch = maze.size() / along;
    let plot_of = |point: Vec2| ((point - maze.min) / pitch).floor().as_ivec2();
    let (low, high) = (plot_of(canvas.visible.min) - 1, plot_of(canvas.visible.max) + 1);
    for plot in (low.y..=high.y).flat_map(|y| (low.x..=high.x).map(move |x| IVec2::new(x, y))) {
        let mut dice = dice_at(plot);
        let nudge = IVec2::new(dice.between(-20, 20), dice.between(-20, 20)).as_vec2() / 100.0;
        let at = maze.min + centre(plot) * pitch + nudge;
        let which = plot.y + plot.x.div_euclid(2);
        if plot.element_sum() % 2 == 0 && has_room(site, at, LARGE) {
            canvas.stamp(Layer::Ground, scenery::large_prop(venue, which), at).size(LARGE).tint(DUSK);
        } else if dice.chance(75) && has_room(site, at, SMALL) {
            canvas.stamp(Layer::Ground, scenery::small_prop(venue, which), at).size(SMALL).tint(DUSK);
        }
    }
}

fn has_room(site: &Site, at: Vec2, size: f32) -> bool {
    // Neither a prop nor a wall fills its square.
    let reach = size / 2.0 - 0.3;
    let (low, high) = ((at - reach).floor().as_ivec2(), (at + reach).floor().as_ivec2());
    (low.y..=high.y).all(|y| (low.x..=high.x).all(|x| site.lot(IVec2::new(x, y)) == Lot::Outside))
}

/// Only walls two tiles thick have them, where they cannot be taken for something to eat.
pub(super) fn draw_wall_ornaments(canvas: &mut Canvas, site: &Site, venue: Venue) {
    for corner in canvas.visible_tiles().filter(|corner| corner.element_sum() % 2 == 0) {
        if walls::tiles_round(corner).into_iter().all(|tile| site.is_wall(tile)) {
            let mut dice = dice_at(corner);
            if dice.chance(55) {
                let picture = scenery::wall_ornament(venue, dice.between(0, 99));
                canvas.stamp(Layer::Things, picture, corner.as_vec2() + Vec2::Y * 0.15).tint(DUSK);
            }
        }
    }
}
