//! What agents see of a cave, and how they move in it.

use bevy::prelude::*;

use super::{
    map::CaveMap,
    objects::{OBJECTS, ObjectFlags},
    progress::CaveProgress,
};
use crate::grid::{
    agent::{
        action::{Action, ActionSet},
        planes::{PlaneLayout, Planes},
        spec::{AgentSpec, PlayerInfo},
    },
    sim::{
        reader::WorldReader,
        tick::{Status, TickCount},
    },
    space::{direction::Direction, position::Position},
};

pub(super) static SPEC: AgentSpec = AgentSpec {
    layout: |world| PlaneLayout {
        size: world.resource::<CaveMap>().cells().size(),
        channels: CHANNELS.map(|(_, name)| name).to_vec(),
    },
    observe,
    wall_channels: &["walls", "rocks"],
    food_channels: &["stars"],
    player: |game, _, _| player_info(game.world()),
    enemies: |_| Vec::new(),
    steerable_enemies: |_| 0,
    neighbour,
    tile_move_key: |_, _, tile_move| (tile_move.ticks == 0).then(|| tile_move.action.key()),
    forget_route: |schedule, _, _| {
        schedule.add_systems(forget_route);
    },
    // No seed affects a cave.
    reseed: Some(|_| {}),
};

/// The symbol and the channel of each kind of object. `docs/python.md` describes each channel.
const CHANNELS: [(char, &str); OBJECTS.len()] = [
    ('#', "walls"),
    ('=', "rocks"),
    (':', "earth"),
    ('*', "stars"),
    ('C', "time_capsules"),
    ('!', "landmines"),
    ('+', "cages"),
    ('X', "exits"),
    ('T', "teleports"),
    ('/', "slash_deflectors"),
    ('\\', "backslash_deflectors"),
    ('O', "boulders"),
    ('^', "balloons"),
    ('<', "left_arrows"),
    ('>', "right_arrows"),
    ('@', "duck"),
    ('S', "baby_monsters"),
    ('M', "monsters"),
    ('B', "bombs"),
    ('~', "thingies"),
];

fn observe(game: &mut WorldReader, planes: &mut Planes) {
    for (tile, cell) in game.world().resource::<CaveMap>().cells().iter() {
        // These are the same object, unless a baby is on top of another.
        for object in [cell.object(), cell.top()].into_iter().flatten() {
            let channel = CHANNELS.iter().position(|&(it, _)| it == object.symbol);
            planes.mark(channel.expect("every object has a channel"), tile);
        }
    }
}

fn player_info(world: &World) -> PlayerInfo {
    let progress: &CaveProgress = world.resource();
    let tile = progress.duck_tile(world);
    let moves = ActionSet::directions(|direction| neighbour(world, tile, direction).is_some());
    let is_lost = *world.resource::<Status>() == Status::Lost;
    PlayerInfo {
        position: Position::centre_of(tile),
        facing: world.get(progress.duck).copied().unwrap_or(Direction::Down),
        // Waiting is a move, since monsters and the move limit go on.
        actions: moves.with(Action::None),
        lives: (!is_lost).into(),
        catches: is_lost.into(),
        is_out: false,
    }
}

/// Returns the next tile, unless a duck that tried to go there would only bump into something.
fn neighbour(world: &World, tile: IVec2, direction: Direction) -> Option<IVec2> {
    let cells = world.resource::<CaveMap>().cells();
    cells.get(tile)?;
    let next = tile + direction.step();
    let Some(target) = cells.get(next)?.top() else {
        return Some(next);
    };
    let can_enter = if target.can_be_pushed(direction) {
        let beyond = cells.get(next + direction.step())?.top();
        beyond.is_none_or(|beyond| target.crushes(beyond))
    } else if target.has(ObjectFlags::EXIT) {
        world.resource::<CaveProgress>().stars_left == 0
    } else {
        use ObjectFlags as F;
        target.has(F::COLLECTABLE | F::TELEPORT | F::DEADLY | F::DUCK)
    };
    can_enter.then_some(next)
}

fn forget_route(
    progress: Res<CaveProgress>,
    mut tick: ResMut<TickCount>,
    mut facings: Query<&mut Direction>,
) {
    tick.0 = 0;
    // Only the skin reads which way the duck faces.
    if let Ok(mut facing) = facings.get_mut(progress.duck) {
        *facing = Direction::Down;
    }
}
