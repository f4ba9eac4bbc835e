//! Builds a page that has a world map, which takes the whole window in place of a card.

mod details;
mod duck;
mod header;
mod route;
mod scenery;
mod stops;

use bevy::prelude::*;

use self::route::{MapAreas, MapRoute};
use super::rows::RowNodes;
use crate::view::{
    assets::Icon,
    ui::{
        page::{MenuPage, MenuPanel},
        schedule::UiUpdateSystems,
        widgets::{UiLayer, Widgets, ui_is_outdated},
        world_map::{StopState, WorldMap},
    },
};

const CONFETTI_COUNT: usize = 90;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(duck::plugin).add_systems(
        Update,
        update_map
            .run_if(ui_is_outdated::<MenuPanel>)
            .in_set(UiUpdateSystems::Build),
    );
}

fn update_map(
    mut widgets: Widgets,
    menu: Res<MenuPanel>,
    mut shown_page: Local<MenuPage>,
    mut buttons: Local<Vec<RowNodes>>,
) {
    let Some(page @ MenuPage { map: Some(map), .. }) = &menu.0 else {
        *shown_page = default();
        widgets.despawn_all();
        return;
    };
    // Moving the cursor only recolours the buttons.
    shown_page.cursor = page.cursor;
    if *shown_page != *page || widgets.needs_rebuild() {
        *shown_page = page.clone();
        widgets.despawn_all();
        let areas = MapAreas::new(*widgets.viewport);
        spawn_land(&mut widgets, page, map, &areas);
        *buttons = details::spawn_details(&mut widgets, page, areas.details);
    }
    for button in buttons.iter_mut() {
        button.update_highlight(&mut widgets, page.cursor);
    }
}

fn spawn_land(widgets: &mut Widgets, page: &MenuPage, map: &WorldMap, areas: &MapAreas) {
    let node = Node {
        overflow: Overflow::clip(),
        ..default()
    };
    let land = widgets.spawn_root("World map", UiLayer::Menu, areas.land, node, ());
    scenery::spawn_landscape(widgets, land, areas, &map.shown_tab().look);
    if map.stops.is_empty() {
        spawn_ending(widgets, land, map, areas);
    } else {
        spawn_world(widgets, land, map, areas);
        header::spawn_header(widgets, land, map, &page.title_detail, areas.land.width());
    }
}

fn spawn_world(widgets: &mut Widgets, land: Entity, map: &WorldMap, areas: &MapAreas) {
    let look = &map.shown_tab().look;
    let pad = areas.pad;
    let route = MapRoute::new(areas, widgets.viewport.shape, map.world, map.stops.len());
    let centres: Vec<Vec2> = (0..map.stops.len())
        .map(|index| route.point_at(index as f32))
        .collect();
    let boss_stop = centres[centres.len() - 1];

    let mut states = map.stops.iter().map(|stop| stop.state);
    let open_until = match states.position(|state| state == StopState::Locked) {
        Some(first_locked) => first_locked as f32 - 1.0,
        None => route.ends().1,
    };
    scenery::spawn_path(widgets, land, &route, look, pad, open_until);

    // Props keep clear of the path, the boss, and the duck and the marks at each level.
    let path_points = route.points_every(0.3 * pad).into_iter();
    let mut occupied: Vec<Vec2> = path_points.map(|(_, point)| point).collect();
    occupied.push(stops::boss_foot(boss_stop, pad) - 0.6 * pad * Vec2::Y);
    for offset in [[-0.35, 0.5], [0.35, 0.5], [0.0, -0.4]] {
        occupied.extend(
            centres
                .iter()
                .map(|centre| centre + pad * Vec2::from(offset)),
        );
    }
    scenery::spawn_props(widgets, land, areas, look, &occupied);

    stops::spawn_boss(widgets, land, map, boss_stop, pad);
    for (index, &centre) in centres.iter().enumerate() {
        stops::spawn_stop(widgets, land, map, index, centre, pad);
    }
    duck::spawn_duck(widgets, land, map, route, pad);
}

/// Spawns the duck under an arch of the prizes that it has won, with the bosses looking on.
fn spawn_ending(widgets: &mut Widgets, land: Entity, map: &WorldMap, areas: &MapAreas) {
    let size = areas.land.size();
    for index in 0..CONFETTI_COUNT {
        let colour = widgets.theme.accent(index);
        let diameter = 5.0 + 5.0 * scenery::scatter(index + CONFETTI_COUNT).x;
        scenery::spawn_disc(
            widgets,
            land,
            scenery::scatter(index) * size,
            diameter,
            colour,
        );
    }
    let coin = (size.x / (map.tabs.len() as f32 + 1.2))
        .min(size.y / 5.0)
        .floor();
    let middle = (map.tabs.len() - 1) as f32 / 2.0;
    for (index, tab) in map.tabs.iter().enumerate() {
        let across = index as f32 - middle;
        let x = size.x / 2.0 + 1.15 * coin * across;
        if tab.is_won {
            let y = 0.33 * size.y + 0.12 * coin * across * across;
            stops::spawn_prize(widgets, land, tab.look.prize, Vec2::new(x, y), coin);
        }
        let foot = Vec2::new(x, size.y - 12.0);
        let boss = Icon::new(if tab.is_won {
            tab.look.beaten_boss
        } else {
            tab.look.boss
        });
        scenery::spawn_standing(widgets, land, boss, foot, 0.95 * coin);
    }
    let foot = Vec2::new(0.5 * size.x, 0.78 * size.y);
    scenery::spawn_standing(widgets, land, map.duck, foot, 0.3 * size.y);
}
