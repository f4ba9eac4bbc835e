//! Draws the props around a maze, and the ornaments on its walls.
//!
//! They are placed at random, but the same map in the same window always gets the same ones.

use bevy::prelude::*;

use super::{
    backdrop::{BackdropTile, MazeBackdrop, brightness_tint},
    walls,
};
use crate::{
    games::duckman::level::look::MazeSetting,
    grid::sim::random::GameRng,
    view::{
        rendering::canvas::{Canvas, Layer, tile_centre},
        skins::duckman::scenery,
    },
};

/// The surroundings are divided into plots of about this many tiles, each with at most one prop.
const PLOT_SIZE: f32 = 2.3;
const GAP_FROM_MAZE: f32 = 0.25;
const LARGE_PROP_SIZE: f32 = 2.9;
const SMALL_PROP_SIZE: f32 = 1.6;
/// Props are a little dimmer than the maze, so that they do not draw the eye away from it.
const PROP_BRIGHTNESS: f32 = 0.85;

/// Returns random numbers that depend only on `point`, so that every frame gets the same ones.
fn rng_at(point: IVec2) -> GameRng {
    GameRng::new(u64::from(point.x.cast_unsigned()) << 32 | u64::from(point.y.cast_unsigned()))
}

pub(super) fn draw_props(canvas: &mut Canvas, backdrop: &MazeBackdrop, setting: MazeSetting) {
    let maze = backdrop.bounds().inflate(GAP_FROM_MAZE);
    let view = canvas.visible_area;
    let margin = (view.size() - maze.size()) / 2.0;
    let is_scrolling = margin.min_element() < -1.0;
    // A wide margin gets fewer and larger props, or it would look like wallpaper.
    let zoom = (margin.max_element() / 7.0).clamp(1.0, 1.5);
    // A whole number of plots fits along each side of the maze, and the rest continue outwards.
    let plots_per_side = (maze.size() / (PLOT_SIZE * zoom)).round().max(Vec2::ONE);
    let plot_size = maze.size() / plots_per_side;
    let plot_at = |point: Vec2| ((point - maze.min) / plot_size).floor().as_ivec2();

    for plot in points_between(plot_at(view.min) - 1, plot_at(view.max) + 1) {
        let mut rng = rng_at(plot);
        let jitter = IVec2::new(rng.next_between(-20, 20), rng.next_between(-20, 20));
        let centre = maze.min + tile_centre(plot) * plot_size + jitter.as_vec2() / 100.0 * zoom;
        // A sliver of a prop at the edge of the view is only clutter, unless it is scrolling in.
        if !is_scrolling && !view.contains(centre) {
            continue;
        }
        // Alternate plots get a large prop if it fits. Most of the others get a small one.
        let large_size = LARGE_PROP_SIZE * zoom;
        let small_size = SMALL_PROP_SIZE * zoom;
        let (sprite, size) =
            if plot.element_sum() % 2 == 0 && has_room(backdrop, centre, large_size) {
                let index = plot.y + plot.x.div_euclid(2);
                (scenery::large_prop(setting, index), large_size)
            } else if rng.percent_chance(80) && has_room(backdrop, centre, small_size) {
                let index = plot.x + plot.y.div_euclid(2);
                (scenery::small_prop(setting, index), small_size)
            } else {
                continue;
            };
        canvas
            .draw_sprite(Layer::Ground, sprite, centre)
            .size(size)
            .tint(brightness_tint(
                backdrop.brightness_at(centre) * PROP_BRIGHTNESS,
            ));
    }
}

/// Returns every point of the rectangle from `min` to `max`, including both.
fn points_between(min: IVec2, max: IVec2) -> impl Iterator<Item = IVec2> {
    (min.y..=max.y).flat_map(move |y| (min.x..=max.x).map(move |x| IVec2::new(x, y)))
}

/// Returns whether a prop of this size would stand only on open ground.
fn has_room(backdrop: &MazeBackdrop, centre: Vec2, size: f32) -> bool {
    // Neither a prop nor a wall fills its square, so the squares may overlap a little.
    let radius = size / 2.0 - 0.3;
    let min = (centre - radius).floor().as_ivec2();
    let max = (centre + radius).floor().as_ivec2();
    points_between(min, max).all(|tile| backdrop.tile_at(tile) == BackdropTile::Outside)
}

/// Draws ornaments on walls that are two tiles thick, where they cannot be mistaken for food.
pub(super) fn draw_wall_ornaments(
    canvas: &mut Canvas,
    backdrop: &MazeBackdrop,
    setting: MazeSetting,
) {
    // Only alternate corners are used, so that two ornaments never touch.
    for corner in canvas.visible_tiles() {
        if corner.element_sum() % 2 != 0 {
            continue;
        }
        let is_inside_wall = walls::tiles_around(corner)
            .into_iter()
            .all(|tile| backdrop.is_wall(tile));
        if !is_inside_wall {
            continue;
        }
        let mut rng = rng_at(corner);
        if rng.percent_chance(55) {
            let sprite = scenery::wall_ornament(setting, rng.next_between(0, 99));
            canvas
                .draw_sprite(Layer::Objects, sprite, corner.as_vec2() + Vec2::Y * 0.15)
                .tint(brightness_tint(PROP_BRIGHTNESS));
        }
    }
}
