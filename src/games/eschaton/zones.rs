//! The plan of a zone: its terrain, joined up so that it can be crossed, and what lives and lies in it.

use bevy::math::IVec2;

use super::{
    content::{Content, Id, Is, Layout, Link, Zone},
    layouts::{self, Bone, is_on_edge, whole},
};
use crate::grid::{
    checksum::Checksum,
    level::Options,
    paths::{EIGHT_WAYS, UNREACHABLE, distances},
    random::Dice,
    sight::moves_between,
    space::Grid,
};

/// No creature starts nearer than this to the hero.
const ELBOW_ROOM: i32 = 7;

pub(super) struct Plan {
    pub ground: Grid<Id>,
    pub start: IVec2,
    /// Items, fires and creatures.
    pub contents: Vec<(Id, IVec2)>,
}

/// Depends on nothing that the player has done, so a seed always means the same eight zones.
pub(super) fn plan(content: &Content, depth: u8, options: &Options) -> Plan {
    let zone = &content.zones[usize::from(depth) - 1];
    let dice = &mut Dice::new(Checksum::default().add(options.seed).add(depth).finish());
    let bones = match &zone.layout {
        Layout::Ruins => layouts::ruins(content.size(), dice),
        Layout::Wasteland => layouts::wasteland(content.size(), dice),
        Layout::Bunker => layouts::bunker(content.size(), dice),
        Layout::Drawn(rows) => return stocked(drawn(content, zone, rows), content, depth, options, dice),
    };
    let or_floor = |link: &Option<Link>| link.as_ref().unwrap_or(&zone.floor).id;
    let mut ground = bones.map(|bone| match bone {
        Bone::Wall => zone.wall.id,
        Bone::Floor => zone.floor.id,
        Bone::Indoors => or_floor(&zone.indoors),
        Bone::Door => or_floor(&zone.door),
    });
    let open: Vec<IVec2> = bones.tiles().filter(|&tile| matches!(bones[tile], Bone::Floor | Bone::Indoors)).collect();
    for (kind, count, cells) in &zone.patches {
        for _ in 0..*count {
            patch(&bones, &open, *cells, dice).into_iter().for_each(|tile| ground[tile] = kind.id);
        }
    }
    let start = dice.pick(&open).unwrap_or(IVec2::ONE);
    // Two cells, so that there is somewhere else for the exit however solid the zone came out.
    for tile in [start, start + if start.x > 1 { IVec2::NEG_X } else { IVec2::X }] {
        ground[tile] = zone.floor.id;
    }
    let steps = join_up(&mut ground, start, content, zone);
    let exit = ground.tiles().filter(|&tile| steps[tile] != UNREACHABLE).max_by_key(|&tile| steps[tile]);
    ground[exit.unwrap_or(start)] = zone.exit.id;
    stocked(Plan { ground, start, contents: Vec::new() }, content, depth, options, dice)
}

fn drawn(content: &Content, zone: &Zone, rows: &[String]) -> Plan {
    let rows: Vec<Vec<char>> = rows.iter().rev().map(|row| row.chars().collect()).collect();
    let (mut start, mut contents) = (IVec2::ZERO, Vec::new());
    let ground = Grid::from_fn(IVec2::new(rows[0].len() as i32, rows.len() as i32), |tile| {
        let kind = content.drawn_as(zone, rows[tile.y as usize][tile.x as usize]).unwrap_or(zone.floor.id);
        if kind == content.rules.hero.id {
            start = tile;
        } else if content[kind].properties().intersects(Is::ITEM | Is::ACTOR | Is::FIRE) {
            contents.push((kind, tile));
        } else {
            return kind;
        }
        zone.floor.id
    });
    Plan { ground, start, contents }
}

/// A blob of up to `cells` open cells.
fn patch(bones: &Grid<Bone>, open: &[IVec2], cells: u8, dice: &mut Dice) -> Vec<IVec2> {
    let (mut blob, mut fringe) = (Vec::new(), Vec::from_iter(dice.pick(open)));
    while blob.len() < cells.into() && !fringe.is_empty() {
        let tile = fringe.swap_remove(dice.below(fringe.len()));
        if matches!(bones[tile], Bone::Floor | Bone::Indoors) && !blob.contains(&tile) {
            blob.push(tile);
            fringe.extend(EIGHT_WAYS[..4].iter().map(|&step| tile + step));
        }
    }
    blob
}

/// Digs the shortest tunnels that join every open cell to `start`, and returns the steps to each.
fn join_up(ground: &mut Grid<Id>, start: IVec2, content: &Content, zone: &Zone) -> Grid<u32> {
    let is_open = |&kind: &Id| !content[kind].is.contains(Is::SOLID);
    let inside = Grid::from_fn(ground.size(), |tile| !is_on_edge(whole(ground.size()), tile));
    loop {
        let steps = distances(ground, [start], is_open);
        let digging = distances(&inside, steps.tiles().filter(|&tile| steps[tile] != UNREACHABLE), |&is| is);
        let cut_off = ground.tiles().filter(|&tile| inside[tile] && is_open(&ground[tile]) && digging[tile] > 0);
        let Some(mut tile) = cut_off.min_by_key(|&tile| digging[tile]) else { return steps };
        while let Some(step) = EIGHT_WAYS[..4].iter().find(|&&step| digging.get(tile + step) < digging.get(tile)) {
            tile += step;
            if digging[tile] == 0 {
                break;
            }
            ground[tile] = zone.floor.id;
        }
    }
}

fn stocked(mut plan: Plan, content: &Content, depth: u8, options: &Options, dice: &mut Dice) -> Plan {
    let zone = &content.zones[usize::from(depth) - 1];
    let is = |tile: IVec2, any: Is| content[plan.ground[tile]].is.intersects(any);
    let mut taken = plan.ground.filled(false);
    plan.contents.iter().map(|&(_, tile)| tile).chain([plan.start]).for_each(|tile| taken[tile] = true);
    let is_free = |&tile: &IVec2| !taken[tile] && !is(tile, Is::SOLID | Is::OPAQUE | Is::WATER | Is::EXIT);
    let mut free: Vec<IVec2> = plan.ground.tiles().filter(is_free).collect();
    dice.shuffle(&mut free);

    let weight = |id: Id| content[id].item.as_ref().filter(|item| item.found.1 <= depth).map_or(0, |item| item.found.0);
    let hat: Vec<Id> = content.ids().flat_map(|id| vec![id; weight(id).into()]).collect();
    let loot: Vec<Id> = (0..zone.loot).filter_map(|_| dice.pick(&hat)).collect();
    let listed = |list: &[(Link, u8)]| list.iter().flat_map(|(link, count)| vec![link.id; (*count).into()]).collect();
    let (items, guards): (Vec<Id>, Vec<Id>) = (listed(&zone.items), listed(&zone.guards));
    plan.contents.extend(items.into_iter().chain(loot).zip(free.iter().rev().copied()));

    free.retain(|&tile| moves_between(tile, plan.start) >= ELBOW_ROOM);
    let exit = plan.ground.tiles().find(|&tile| is(tile, Is::EXIT));
    let steps = distances(&plan.ground, exit, |&kind| !content[kind].is.contains(Is::SOLID));
    for guard in guards {
        let nearest = (0..free.len()).min_by_key(|&index| steps[free[index]]);
        plan.contents.extend(nearest.map(|index| (guard, free.remove(index))));
    }
    let percent = i32::from(content.difficulty(options).creatures);
    let mut numbers = |count: u8| (i32::from(count) * percent + dice.between(0, 99)) as usize / 100;
    let creatures = zone.creatures.iter().flat_map(|(link, count)| vec![link.id; numbers(*count)]);
    plan.contents.extend(creatures.zip(free));
    plan
}
