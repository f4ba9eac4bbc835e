//! Generates a zone's plan: connected terrain, and the items and creatures on it.

use bevy::math::IVec2;

use super::{
    areas::{is_on_edge, map_bounds},
    layouts::{self, LayoutCell},
    plan::{MIN_SPAWN_DISTANCE, ZonePlan},
    set_pieces,
};
use crate::{
    games::eschaton::content::{CellFlags, Content, KindId, KindRef, Zone, ZoneLayout},
    grid::{
        sim::{checksum::Checksum, options::Options, random::GameRng},
        space::{
            map::Grid,
            paths::{EIGHT_DIRECTIONS, UNREACHABLE, distance_map},
            sight::chebyshev_distance,
        },
    },
};

/// Generates the zone at a depth. The player's actions play no part, so a seed always
/// gives the same zones.
pub(crate) fn generate(content: &Content, depth: u8, zone: &Zone, options: &Options) -> ZonePlan {
    let rng = &mut GameRng::new(Checksum::default().add(options.seed).add(depth).finish());
    let size = content.size();
    let mut plan = match &zone.layout {
        ZoneLayout::Ruins => plan_from_layout(content, zone, &layouts::ruins(size, rng), rng),
        ZoneLayout::Wasteland => {
            plan_from_layout(content, zone, &layouts::wasteland(size, rng), rng)
        }
        ZoneLayout::Bunker => plan_from_layout(content, zone, &layouts::bunker(size, rng), rng),
        ZoneLayout::Drawn(rows) => plan_from_drawing(content, zone, rows),
    };
    populate(&mut plan, content, depth, zone, options, rng);

    // The second exit and the set piece come last, so that they change nothing else in the zone.
    if content.fork_below(depth).is_some() {
        add_other_exit(&mut plan, content);
    }
    if !matches!(zone.layout, ZoneLayout::Drawn(_))
        && let Some(piece) = set_pieces::choose_for_depth(content, depth, options.seed)
    {
        set_pieces::place(&mut plan, content, zone, piece, rng);
    }
    plan
}

fn is_walkable(content: &Content, terrain: KindId) -> bool {
    !content[terrain].flags.contains(CellFlags::SOLID)
}

/// Adds a fork's second exit next to the first, so that a player who finds one has found both.
fn add_other_exit(plan: &mut ZonePlan, content: &Content) {
    let Some(exit) = plan.exit(content) else {
        return;
    };
    let is_open = |&tile: &IVec2| {
        plan.terrain
            .get(tile)
            .is_some_and(|&kind| is_walkable(content, kind))
    };
    let other_exit = EIGHT_DIRECTIONS
        .iter()
        .map(|&step| exit + step)
        .filter(|&tile| tile != plan.start)
        .find(is_open);
    if let Some(tile) = other_exit {
        plan.terrain[tile] = plan.terrain[exit];
        plan.landmarks.other_exit = other_exit;
    }
}

/// Fills a layout with the zone's terrain, and chooses the start and the exit.
fn plan_from_layout(
    content: &Content,
    zone: &Zone,
    layout: &Grid<LayoutCell>,
    rng: &mut GameRng,
) -> ZonePlan {
    let mut terrain = layout.map(|cell| match cell {
        LayoutCell::Wall => zone.wall.id,
        LayoutCell::Floor => zone.floor.id,
        LayoutCell::Indoors => zone.inner_floor().id,
        LayoutCell::Door => zone.door.as_ref().unwrap_or(&zone.floor).id,
    });
    let floors: Vec<IVec2> = layout
        .tiles()
        .filter(|&tile| layout[tile].is_floor())
        .collect();
    for (kind, patch_count, patch_size) in &zone.patches {
        for _ in 0..*patch_count {
            for tile in grow_patch(layout, &floors, *patch_size, rng) {
                terrain[tile] = kind.id;
            }
        }
    }

    // Two cells are cleared, so that the exit has a cell of its own even in a zone of solid rock.
    let start = rng.choose(&floors).unwrap_or(IVec2::ONE);
    let inwards = if start.x > 1 { IVec2::NEG_X } else { IVec2::X };
    terrain[start] = zone.floor.id;
    terrain[start + inwards] = zone.floor.id;

    let steps = connect_regions(&mut terrain, start, content, zone);
    let farthest = terrain
        .tiles()
        .filter(|&tile| steps[tile] != UNREACHABLE)
        .max_by_key(|&tile| steps[tile]);
    terrain[farthest.unwrap_or(start)] = zone.exit.id;
    ZonePlan::new(terrain, start, Vec::new())
}

fn plan_from_drawing(content: &Content, zone: &Zone, rows: &[String]) -> ZonePlan {
    // The file lists the top row first, but y grows upwards.
    let rows: Vec<Vec<char>> = rows.iter().rev().map(|row| row.chars().collect()).collect();
    let size = IVec2::new(rows[0].len() as i32, rows.len() as i32);
    let mut start = IVec2::ZERO;
    let mut objects = Vec::new();
    let terrain = Grid::from_fn(size, |tile| {
        let symbol = rows[tile.y as usize][tile.x as usize];
        let kind = content
            .kind_in_drawn_zone(zone, symbol)
            .unwrap_or(zone.floor.id);
        if content[kind].is_terrain() {
            return kind;
        }
        if kind == content.rules.hero.id {
            start = tile;
        } else {
            objects.push((kind, tile));
        }
        zone.floor.id
    });
    ZonePlan::new(terrain, start, objects)
}

/// Grows a random blob of up to `size` floor cells.
fn grow_patch(
    layout: &Grid<LayoutCell>,
    floors: &[IVec2],
    size: u8,
    rng: &mut GameRng,
) -> Vec<IVec2> {
    let mut patch = Vec::new();
    let mut frontier = Vec::from_iter(rng.choose(floors));
    while patch.len() < size.into() && !frontier.is_empty() {
        let tile = frontier.swap_remove(rng.next_below(frontier.len()));
        if layout[tile].is_floor() && !patch.contains(&tile) {
            patch.push(tile);
            frontier.extend(EIGHT_DIRECTIONS[..4].iter().map(|&step| tile + step));
        }
    }
    patch
}

/// Digs the shortest tunnels that connect every open cell to `start`, and returns each cell's
/// distance from `start`.
fn connect_regions(
    terrain: &mut Grid<KindId>,
    start: IVec2,
    content: &Content,
    zone: &Zone,
) -> Grid<u32> {
    let is_open = |&kind: &KindId| is_walkable(content, kind);
    let bounds = map_bounds(terrain.size());
    let diggable = Grid::from_fn(terrain.size(), |tile| !is_on_edge(bounds, tile));
    loop {
        let steps = distance_map(terrain, [start], is_open);
        let connected = steps.tiles().filter(|&tile| steps[tile] != UNREACHABLE);
        let dig_length = distance_map(&diggable, connected, |&is_diggable| is_diggable);
        let cut_off = terrain
            .tiles()
            .filter(|&tile| diggable[tile] && is_open(&terrain[tile]) && dig_length[tile] > 0);
        let Some(mut tile) = cut_off.min_by_key(|&tile| dig_length[tile]) else {
            return steps;
        };
        // Dig from the nearest cut-off cell back to the connected region.
        while let Some(step) = EIGHT_DIRECTIONS[..4]
            .iter()
            .find(|&&step| dig_length.get(tile + step) < dig_length.get(tile))
        {
            tile += step;
            if dig_length[tile] == 0 {
                break;
            }
            terrain[tile] = zone.floor.id;
        }
    }
}

/// Adds the zone's items, loot, guards and other creatures to the plan.
fn populate(
    plan: &mut ZonePlan,
    content: &Content,
    depth: u8,
    zone: &Zone,
    options: &Options,
    rng: &mut GameRng,
) {
    let mut is_taken = plan.terrain.filled(false);
    is_taken[plan.start] = true;
    for &(_, tile) in &plan.objects {
        is_taken[tile] = true;
    }
    let mut free: Vec<IVec2> = plan
        .terrain
        .tiles()
        .filter(|&tile| !is_taken[tile] && plan.can_spawn_on(tile, content))
        .collect();
    rng.shuffle(&mut free);

    // Items take cells from the end of the list and creatures from the start, so few coincide.
    let table = loot_table(content, depth);
    let loot = (0..zone.loot).filter_map(|_| rng.choose(&table));
    let items: Vec<KindId> = expand_counts(&zone.items).chain(loot).collect();
    plan.objects
        .extend(items.into_iter().zip(free.iter().rev().copied()));

    free.retain(|&tile| chebyshev_distance(tile, plan.start) >= MIN_SPAWN_DISTANCE);
    let steps_from_exit = distance_map(&plan.terrain, plan.exit(content), |&kind| {
        is_walkable(content, kind)
    });
    for guard in expand_counts(&zone.guards) {
        if let Some(nearest) = (0..free.len()).min_by_key(|&index| steps_from_exit[free[index]]) {
            plan.objects.push((guard, free.remove(nearest)));
        }
    }

    // Rounding at random lets the difficulty scale even a count of one.
    let percent = i32::from(content.difficulty(options).creatures);
    let mut scaled =
        |count: u8| (i32::from(count) * percent + rng.next_between(0, 99)) as usize / 100;
    let creatures = zone
        .creatures
        .iter()
        .flat_map(|(kind, count)| vec![kind.id; scaled(*count)]);
    plan.objects.extend(creatures.zip(free));
}

/// Lists each item that can be found at a depth, as many times as its weight.
fn loot_table(content: &Content, depth: u8) -> Vec<KindId> {
    let mut table = Vec::new();
    for id in content.ids() {
        if let Some(item) = &content[id].item {
            let (weight, first_depth) = item.loot;
            if first_depth <= depth {
                table.extend(std::iter::repeat_n(id, weight.into()));
            }
        }
    }
    table
}

/// Repeats each kind as many times as its count says.
fn expand_counts(list: &[(KindRef, u8)]) -> impl Iterator<Item = KindId> {
    list.iter()
        .flat_map(|(kind, count)| std::iter::repeat_n(kind.id, (*count).into()))
}
