//! What hits a boss, and how a boss catches ducks.

use bevy::prelude::*;

use super::{
    ball::{BALL_RANGE, Ball},
    body::{BODY_RANGE, Boss, BossState},
    strikes::Strike,
};
use crate::{
    games::duckman::{
        maze::Maze,
        mechanics::{
            devices::{blocks::Block, dash_pads::Dash},
            events::{PartEvent, PartEventKind},
        },
        resources::{ActivePlayers, StruckDucks},
    },
    grid::{
        sim::tick::TickCount,
        space::{movement::PreviousPosition, position::Position},
    },
};

/// Counts every way of hitting the boss, so the devices on the map decide how it is beaten.
pub(super) fn hit_boss(
    mut commands: Commands,
    maze: Res<Maze>,
    tick: Res<TickCount>,
    active_players: Res<ActivePlayers>,
    boss: Single<(&mut Boss, &Position), Without<Block>>,
    ducks: Query<(&Dash, &Position), Without<Block>>,
    balls: Query<(Entity, &Ball, &Position), Without<Block>>,
    mut blocks: Query<(&mut Block, &mut Position, &mut PreviousPosition)>,
    mut events: MessageMutator<PartEvent>,
) {
    let (mut boss, &position) = boss.into_inner();
    let touches_boss = |other: Position| maze.is_within(position, other, BODY_RANGE);
    let mut ducklings = 0;
    let mut is_hit_by_device = false;
    for event in events.read() {
        ducklings += usize::from(event.kind == PartEventKind::DucklingHome);
        is_hit_by_device |= event.kind == PartEventKind::DoorShut && event.position == position;
    }

    if boss.is_landed() {
        let mut ducks = ducks.iter_many(&active_players.0);
        is_hit_by_device |= ducks.any(|(dash, &duck)| dash.is_dashing() && touches_boss(duck));
        for (entity, ball, &at) in &balls {
            if ball.is_returning && touches_boss(at) {
                commands.entity(entity).despawn();
                is_hit_by_device = true;
            }
        }
        for (mut block, mut at, mut previous) in &mut blocks {
            if block.is_sliding() && touches_boss(*at) {
                events.write(PartEventKind::BlockShattered.at(*at));
                block.remove(&mut at, &mut previous);
                is_hit_by_device = true;
            }
        }
    }

    let hits = ducklings + usize::from(is_hit_by_device && boss.is_landed());
    for _ in 0..hits {
        events.write(PartEventKind::BossHit.at(position));
        boss.hit_tick = Some(tick.0);
        if boss.is_landed() {
            boss.state = BossState::TakingOff;
        }
    }
}

/// Lists the ducks that the boss's body, a ball or a strike has reached.
pub(super) fn strike_ducks(
    maze: Res<Maze>,
    active_players: Res<ActivePlayers>,
    ducks: Query<(Entity, &Position)>,
    bosses: Query<(&Boss, &Position)>,
    balls: Query<(&Ball, &Position)>,
    strikes: Query<&Strike>,
    mut struck: ResMut<StruckDucks>,
) {
    struck.0.clear();
    for (entity, &duck) in ducks.iter_many(&active_players.0) {
        let is_under_boss = bosses
            .iter()
            .any(|(boss, &at)| boss.is_landed() && maze.is_within(duck, at, BODY_RANGE));
        let is_run_over = balls
            .iter()
            .any(|(ball, &at)| ball.is_harmful() && maze.is_within(duck, at, BALL_RANGE));
        if is_under_boss || is_run_over || strikes.iter().any(|strike| strike.harms(duck)) {
            struck.0.push(entity);
        }
    }
}
