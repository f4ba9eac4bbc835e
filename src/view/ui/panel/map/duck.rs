//! The duck that walks along the map's path to the selected level.

use bevy::prelude::*;

use super::{route::MapRoute, scenery::spawn_standing};
use crate::view::{
    schedule::RedrawNeeded,
    theme::Theme,
    ui::{schedule::UiUpdateSystems, widgets::Widgets, world_map::WorldMap},
};

/// The duck's slowest speed, in levels a second. It hurries when it is further behind.
const WALK_SPEED: f32 = 2.0;
const HOPS_PER_LEVEL: f32 = 4.0;
const HOP_HEIGHT: f32 = 9.0;
/// The first frame after the window has slept is long, and would otherwise skip the walk.
const MAX_FRAME_SECONDS: f32 = 0.05;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, walk_duck.in_set(UiUpdateSystems::Animate));
}

/// The duck's node. Its positions count levels from the first of the shown world.
#[derive(Component)]
struct MapDuck {
    route: MapRoute,
    first_level: f32,
    destination: f32,
}

pub(super) fn spawn_duck(
    widgets: &mut Widgets,
    land: Entity,
    map: &WorldMap,
    route: MapRoute,
    pad: f32,
) {
    let first_level = map.shown_tab().first_level as f32;
    let (start, end) = route.ends();
    let duck = MapDuck {
        destination: (map.duck_level as f32 - first_level).clamp(start, end),
        first_level,
        route,
    };
    let node = spawn_standing(widgets, land, map.duck, Vec2::ZERO, 1.15 * pad);
    widgets.insert(node, (Name::new("Map duck"), duck));
}

/// `level_reached` outlasts the map, so that after a game the duck sets off from where it was.
fn walk_duck(
    duck: Single<(Entity, &MapDuck, &mut UiTransform)>,
    children: Query<&Children>,
    mut images: Query<&mut ImageNode>,
    theme: Res<Theme>,
    time: Res<Time<Real>>,
    mut level_reached: Local<Option<f32>>,
    mut redraw: MessageWriter<RedrawNeeded>,
) {
    let (entity, duck, mut transform) = duck.into_inner();
    let (start, end) = duck.route.ends();
    let from = match *level_reached {
        _ if theme.reduced_motion => duck.destination,
        Some(level) => (level - duck.first_level).clamp(start, end),
        None => duck.destination - 1.0,
    };
    let distance = duck.destination - from;
    let speed = WALK_SPEED * distance.abs().max(1.0);
    let step = speed * time.delta_secs().min(MAX_FRAME_SECONDS);
    let position = from + distance.clamp(-step, step);
    *level_reached = Some(position + duck.first_level);

    let hop = (position * HOPS_PER_LEVEL * std::f32::consts::PI)
        .sin()
        .abs();
    let point = duck.route.point_at(position);
    let foot = (point - HOP_HEIGHT * hop * Vec2::Y).round();
    transform.set_if_neq(UiTransform::from_translation(Val2::px(foot.x, foot.y)));

    // A duck that has arrived looks onwards.
    let is_walking = distance.abs() > step;
    let ahead = if is_walking { distance.signum() } else { 1.0 };
    let faces_left = duck.route.point_at(position + 0.05 * ahead).x < point.x;
    for child in children.iter_descendants(entity) {
        if let Ok(image) = images.get_mut(child) {
            image
                .map_unchanged(|image| &mut image.flip_x)
                .set_if_neq(faces_left);
        }
    }
    if distance.abs() > 0.001 {
        redraw.write(RedrawNeeded);
    }
}
