//! Builds a world's sky, hills, ground, path and props.

use bevy::prelude::*;

use super::route::{MapAreas, MapRoute};
use crate::view::{
    assets::Icon,
    theme::NAVY,
    ui::{
        nodes::{centre_children, positioned, rounded},
        widgets::Widgets,
        world_map::WorldLook,
    },
};

/// Spawns a node with fully rounded ends, and no colour, around a point of its parent.
pub(super) fn spawn_pill(
    widgets: &mut Widgets,
    parent: Entity,
    centre: Vec2,
    size: Vec2,
) -> Entity {
    let area = Rect::from_center_size(centre.round(), size.round());
    let node = positioned(area, rounded(size.y, centre_children(default())));
    widgets.spawn_child(parent, (node, Pickable::IGNORE))
}

pub(super) fn spawn_disc(
    widgets: &mut Widgets,
    parent: Entity,
    centre: Vec2,
    diameter: f32,
    colour: Color,
) {
    let disc = spawn_pill(widgets, parent, centre, Vec2::splat(diameter));
    widgets.insert(disc, BackgroundColor(colour));
}

/// Spawns a sprite that stands on the point `foot`.
pub(super) fn spawn_standing(
    widgets: &mut Widgets,
    parent: Entity,
    icon: Icon,
    foot: Vec2,
    size: f32,
) -> Entity {
    let centre = foot - 0.44 * size * Vec2::Y;
    let frame = spawn_pill(widgets, parent, centre, Vec2::splat(size));
    widgets.icon(frame, icon, size);
    frame
}

/// Returns numbers from 0 to 1 that look random, but are the same whenever the map is built.
pub(super) fn scatter(index: usize) -> Vec2 {
    let angles = Vec2::new(12.99, 78.23) * (index + 1) as f32;
    (angles.map(f32::sin) * 437.585).fract_gl()
}

/// Spawns everything that is behind the path.
pub(super) fn spawn_landscape(
    widgets: &mut Widgets,
    land: Entity,
    areas: &MapAreas,
    look: &WorldLook,
) {
    let size = areas.land.size();
    let horizon = areas.horizon;
    let band = |widgets: &mut Widgets, top: f32, bottom: f32, colours: [Color; 2]| {
        let node = positioned(Rect::new(0.0, top, size.x, bottom), default());
        let gradient = LinearGradient::to_bottom(colours.map(ColorStop::auto).to_vec());
        widgets.spawn_child(land, (node, BackgroundGradient::from(gradient)));
    };
    band(widgets, 0.0, horizon, look.sky);

    let hill_count = (size.x / horizon) as usize + 1;
    let far_hills = look.hills.mix(&look.sky[1], 0.45);
    for (seed, colour, height) in [(0, far_hills, 0.42), (50, look.hills, 0.24)] {
        for index in 0..=hill_count {
            let jitter = scatter(seed + index);
            let radius = horizon * (0.9 + 0.5 * jitter.x);
            let peak = horizon * (1.0 - height * (0.5 + 0.5 * jitter.y));
            let centre = Vec2::new((index as f32 - jitter.x) * horizon, peak + radius);
            spawn_disc(widgets, land, centre, 2.0 * radius, colour);
        }
    }
    band(widgets, horizon, size.y, look.ground);
    band(widgets, horizon, horizon + 0.3 * areas.pad, [look.verge; 2]);

    for index in 0..(size.x * size.y / 9000.0) as usize {
        let ground_size = size - (horizon + 0.5 * areas.pad) * Vec2::Y;
        let centre = size - scatter(100 + index) * ground_size;
        let patch_size = Vec2::new(20.0 + 50.0 * scatter(index).x, 7.0);
        let patch = spawn_pill(widgets, land, centre, patch_size);
        widgets.insert(patch, BackgroundColor(look.hills.with_alpha(0.3)));
    }
    // The middle of the sky is left for the header.
    for (x, scale) in [(0.13, 0.62), (0.3, 0.42), (0.72, 0.46), (0.88, 0.62)] {
        let cell = usize::from(scale < 0.5);
        let foot = Vec2::new(x * size.x, horizon + 0.1 * areas.pad);
        let icon = Icon::new(look.props.offset(cell));
        spawn_standing(widgets, land, icon, foot, scale * horizon);
    }
}

/// Spawns the path. The part up to the position `open_until` has footprints.
pub(super) fn spawn_path(
    widgets: &mut Widgets,
    land: Entity,
    route: &MapRoute,
    look: &WorldLook,
    pad: f32,
    open_until: f32,
) {
    let points = route.points_every(0.1 * pad);
    let edge = look.ground[1].mix(&NAVY, 0.35);
    for (colour, diameter) in [(edge, 0.56 * pad), (look.path, 0.44 * pad)] {
        for &(_, point) in &points {
            spawn_disc(widgets, land, point, diameter, colour);
        }
    }
    for (position, point) in route.points_every(0.3 * pad) {
        if position < open_until {
            spawn_disc(widgets, land, point, 0.12 * pad, edge);
        }
    }
}

/// Scatters props over the ground, except near the points in `occupied`.
pub(super) fn spawn_props(
    widgets: &mut Widgets,
    land: Entity,
    areas: &MapAreas,
    look: &WorldLook,
    occupied: &[Vec2],
) {
    let size = 0.95 * areas.pad;
    let top_left = Vec2::new(0.4 * size, areas.horizon + 0.45 * size);
    let extent = areas.land.size() - top_left - 0.45 * size;
    let mut centres: Vec<Vec2> = Vec::new();
    for index in 0..400 {
        let centre = top_left + scatter(index + usize::from(look.props.cell)) * extent;
        let is_clear = |others: &[Vec2], gap: f32| others.iter().all(|p| p.distance(centre) > gap);
        if is_clear(occupied, 0.78 * size) && is_clear(&centres, 1.5 * size) {
            centres.push(centre);
        }
    }
    for (index, centre) in centres.into_iter().enumerate() {
        let icon = Icon::new(look.props.offset(1 + index % 3));
        spawn_standing(widgets, land, icon, centre + 0.44 * size * Vec2::Y, size);
    }
}
