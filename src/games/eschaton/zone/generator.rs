//! Making a zone's plan: its terrain, joined up so that it can be crossed, and what lives and lies in it.

use bevy::{math::IVec2, utils::default};

use super::{
    layouts::{self, LayoutCell, is_on_edge, map_bounds},
    plan::{MIN_SPAWN_DISTANCE, ZonePlan},
    set_pieces,
};
use crate::{
    games::eschaton::content::{Content, Is, KindId, KindRef, Zone, ZoneLayout},
    grid::{
        level::loaded::Options,
        sim::{checksum::Checksum, random::GameRng},
        space::{
            paths::{EIGHT_DIRECTIONS, UNREACHABLE, distance_map},
            position::Grid,
            sight::chebyshev_distance,
        },
    },
};

/// Depends on nothing that the player has done, so a seed always means the same zones.
pub(crate) fn generate(content: &Content, depth: u8, zone: &Zone, options: &Options) -> ZonePlan {
    let dice = &mut GameRng::new(Checksum::default().add(options.seed).add(depth).finish());
    let mut plan = match &zone.layout {
        ZoneLayout::Ruins => generated(content, zone, &layouts::ruins(content.size(), dice), dice),
        ZoneLayout::Wasteland => generated(
            content,
            zone,
            &layouts::wasteland(content.size(), dice),
            dice,
        ),
        ZoneLayout::Bunker => {
            generated(content, zone, &layouts::bunker(content.size(), dice), dice)
        }
        ZoneLayout::Drawn(rows) => drawn(content, zone, rows),
    };
    stock(&mut plan, content, (depth, zone), options, dice);
    // These come last, so that the rest of a seed's zone is the same with them and without.
    if content.fork_below(depth).is_some() {
        add_other_exit(&mut plan, content);
    }
    let piece = set_pieces::for_depth(content, depth, options.seed);
    if let Some(piece) = piece.filter(|_| !matches!(zone.layout, ZoneLayout::Drawn(_))) {
        set_pieces::build(&mut plan, content, zone, piece, dice);
    }
    plan
}

/// Puts it beside the first, so that whoever finds one has found both.
fn add_other_exit(plan: &mut ZonePlan, content: &Content) {
    let Some(exit) = plan.exit(content) else {
        return;
    };
    let is_open = |tile: &IVec2| {
        plan.ground
            .get(*tile)
            .is_some_and(|&kind| !content[kind].is.contains(Is::SOLID))
    };
    let beside = EIGHT_DIRECTIONS
        .iter()
        .map(|&step| exit + step)
        .filter(|&tile| tile != plan.start)
        .find(is_open);
    if let Some(tile) = beside {
        plan.ground[tile] = plan.ground[exit];
        plan.landmarks.other_exit = beside;
    }
}

fn generated(
    content: &Content,
    zone: &Zone,
    bones: &Grid<LayoutCell>,
    dice: &mut GameRng,
) -> ZonePlan {
    let or_floor = |link: &Option<KindRef>| link.as_ref().unwrap_or(&zone.floor).id;
    let mut ground = bones.map(|bone| match bone {
        LayoutCell::Wall => zone.wall.id,
        LayoutCell::Floor => zone.floor.id,
        LayoutCell::Indoors => or_floor(&zone.indoors),
        LayoutCell::Door => or_floor(&zone.door),
    });
    let open: Vec<IVec2> = bones
        .tiles()
        .filter(|&tile| matches!(bones[tile], LayoutCell::Floor | LayoutCell::Indoors))
        .collect();
    for (kind, count, cells) in &zone.patches {
        for _ in 0..*count {
            patch(bones, &open, *cells, dice)
                .into_iter()
                .for_each(|tile| ground[tile] = kind.id);
        }
    }
    let start = dice.choose(&open).unwrap_or(IVec2::ONE);
    // Two cells, so that there is somewhere else for the exit however solid the zone came out.
    for tile in [
        start,
        start + if start.x > 1 { IVec2::NEG_X } else { IVec2::X },
    ] {
        ground[tile] = zone.floor.id;
    }
    let steps = join_up(&mut ground, start, content, zone);
    let exit = ground
        .tiles()
        .filter(|&tile| steps[tile] != UNREACHABLE)
        .max_by_key(|&tile| steps[tile]);
    ground[exit.unwrap_or(start)] = zone.exit.id;
    ZonePlan {
        ground,
        start,
        contents: Vec::new(),
        prizes: Vec::new(),
        landmarks: default(),
    }
}

fn drawn(content: &Content, zone: &Zone, rows: &[String]) -> ZonePlan {
    let rows: Vec<Vec<char>> = rows.iter().rev().map(|row| row.chars().collect()).collect();
    let (mut start, mut contents) = (IVec2::ZERO, Vec::new());
    let ground = Grid::from_fn(
        IVec2::new(rows[0].len() as i32, rows.len() as i32),
        |tile| {
            let kind = content
                .kind_in_drawn_zone(zone, rows[tile.y as usize][tile.x as usize])
                .unwrap_or(zone.floor.id);
            if kind == content.rules.hero.id {
                start = tile;
            } else if !content[kind].is_terrain() {
                contents.push((kind, tile));
            } else {
                return kind;
            }
            zone.floor.id
        },
    );
    ZonePlan {
        ground,
        start,
        contents,
        prizes: Vec::new(),
        landmarks: default(),
    }
}

/// A blob of up to `cells` open cells.
fn patch(bones: &Grid<LayoutCell>, open: &[IVec2], cells: u8, dice: &mut GameRng) -> Vec<IVec2> {
    let (mut blob, mut fringe) = (Vec::new(), Vec::from_iter(dice.choose(open)));
    while blob.len() < cells.into() && !fringe.is_empty() {
        let tile = fringe.swap_remove(dice.next_below(fringe.len()));
        if matches!(bones[tile], LayoutCell::Floor | LayoutCell::Indoors) && !blob.contains(&tile) {
            blob.push(tile);
            fringe.extend(EIGHT_DIRECTIONS[..4].iter().map(|&step| tile + step));
        }
    }
    blob
}

/// Digs the shortest tunnels that join every open cell to `start`, and returns the steps to each.
fn join_up(ground: &mut Grid<KindId>, start: IVec2, content: &Content, zone: &Zone) -> Grid<u32> {
    let is_open = |&kind: &KindId| !content[kind].is.contains(Is::SOLID);
    let inside = Grid::from_fn(ground.size(), |tile| {
        !is_on_edge(map_bounds(ground.size()), tile)
    });
    loop {
        let steps = distance_map(ground, [start], is_open);
        let digging = distance_map(
            &inside,
            steps.tiles().filter(|&tile| steps[tile] != UNREACHABLE),
            |&is| is,
        );
        let cut_off = ground
            .tiles()
            .filter(|&tile| inside[tile] && is_open(&ground[tile]) && digging[tile] > 0);
        let Some(mut tile) = cut_off.min_by_key(|&tile| digging[tile]) else {
            return steps;
        };
        while let Some(step) = EIGHT_DIRECTIONS[..4]
            .iter()
            .find(|&&step| digging.get(tile + step) < digging.get(tile))
        {
            tile += step;
            if digging[tile] == 0 {
                break;
            }
            ground[tile] = zone.floor.id;
        }
    }
}

fn stock(
    plan: &mut ZonePlan,
    content: &Content,
    (depth, zone): (u8, &Zone),
    options: &Options,
    dice: &mut GameRng,
) {
    let is = |tile: IVec2, any: Is| content[plan.ground[tile]].is.intersects(any);
    let mut taken = plan.ground.filled(false);
    plan.contents
        .iter()
        .map(|&(_, tile)| tile)
        .chain([plan.start])
        .for_each(|tile| taken[tile] = true);
    let is_free =
        |&tile: &IVec2| !taken[tile] && !is(tile, Is::SOLID | Is::OPAQUE | Is::WATER | Is::EXIT);
    let mut free: Vec<IVec2> = plan.ground.tiles().filter(is_free).collect();
    dice.shuffle(&mut free);

    let weight = |id: KindId| {
        content[id]
            .item
            .as_ref()
            .filter(|item| item.found.1 <= depth)
            .map_or(0, |item| item.found.0)
    };
    let hat: Vec<KindId> = content
        .ids()
        .flat_map(|id| vec![id; weight(id).into()])
        .collect();
    let loot: Vec<KindId> = (0..zone.loot).filter_map(|_| dice.choose(&hat)).collect();
    let listed = |list: &[(KindRef, u8)]| {
        list.iter()
            .flat_map(|(link, count)| vec![link.id; (*count).into()])
            .collect()
    };
    let (items, guards): (Vec<KindId>, Vec<KindId>) = (listed(&zone.items), listed(&zone.guards));
    plan.contents.extend(
        items
            .into_iter()
            .chain(loot)
            .zip(free.iter().rev().copied()),
    );

    free.retain(|&tile| chebyshev_distance(tile, plan.start) >= MIN_SPAWN_DISTANCE);
    let steps = distance_map(&plan.ground, plan.exit(content), |&kind| {
        !content[kind].is.contains(Is::SOLID)
    });
    for guard in guards {
        let nearest = (0..free.len()).min_by_key(|&index| steps[free[index]]);
        plan.contents
            .extend(nearest.map(|index| (guard, free.remove(index))));
    }
    let percent = i32::from(content.difficulty(options).creatures);
    let mut numbers =
        |count: u8| (i32::from(count) * percent + dice.next_between(0, 99)) as usize / 100;
    let creatures = zone
        .creatures
        .iter()
        .flat_map(|(link, count)| vec![link.id; numbers(*count)]);
    plan.contents.extend(creatures.zip(free));
}
