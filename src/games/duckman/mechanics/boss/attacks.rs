//! Starting a boss's attacks, one after another, for as long as the boss stays landed.

use bevy::prelude::*;

use super::{
    ball::{self, Ball},
    body::{Boss, BossState},
    strikes::{STRIKE_TICKS, Strike},
};
use crate::games::duckman::{
    ai::nearest_duck::NearestDuck,
    level::goal::BossAttack,
    maze::Maze,
    mechanics::{
        events::{PartEvent, PartEventKind},
        part::{MazePart, part_bundle},
    },
};
use crate::grid::space::position::Position;

pub(super) fn attack(
    mut commands: Commands,
    maze: Res<Maze>,
    nearest_duck: NearestDuck,
    boss: Single<(&Boss, &Position)>,
    mut events: MessageWriter<PartEvent>,
) {
    let (boss, &position) = *boss;
    let (BossState::Landed(ticks), Some(rules)) = (boss.state, &maze.boss) else {
        return;
    };
    let interval = u32::from(rules.attack_ticks);
    if !ticks.is_multiple_of(interval) || ticks >= rules.stay_ticks.into() {
        return;
    }
    let Some((duck, _)) = nearest_duck.to(position) else {
        return;
    };
    let attack = rules.attacks[(ticks / interval) as usize % rules.attacks.len()];
    events.write(PartEventKind::BossWarned.at(position));
    if attack == BossAttack::Ball {
        let ball = Ball {
            direction: ball::lane_direction(&maze, boss.stop),
            warning_ticks: rules.warning_ticks,
            is_returning: false,
        };
        commands.spawn((part_bundle(boss.stop), ball));
    }
    let whole_map = IRect::from_corners(IVec2::ZERO, maze.terrain.size() - 1);
    for area in strike_areas(attack, duck.tile(), whole_map) {
        // Part of a strike near an edge may be off the map.
        let min = area.min.max(whole_map.min);
        let max = area.max.min(whole_map.max);
        if min.cmple(max).all() {
            let strike = Strike {
                area: IRect { min, max },
                ticks_left: u32::from(rules.warning_ticks) + u32::from(STRIKE_TICKS),
            };
            commands.spawn((MazePart, strike));
        }
    }
}

/// Returns the areas that `attack` strikes when it is aimed at the tile `aim`.
fn strike_areas(attack: BossAttack, aim: IVec2, map: IRect) -> Vec<IRect> {
    let row = |y| IRect::new(map.min.x, y, map.max.x, y);
    let column = |x| IRect::new(x, map.min.y, x, map.max.y);
    match attack {
        BossAttack::Ball => Vec::new(),
        BossAttack::Row => vec![row(aim.y)],
        BossAttack::Column => vec![column(aim.x)],
        BossAttack::Cross => vec![row(aim.y), column(aim.x)],
        BossAttack::Grid => vec![
            row(aim.y - 2),
            row(aim.y + 2),
            column(aim.x - 2),
            column(aim.x + 2),
        ],
        BossAttack::Blast => vec![IRect::from_corners(aim - 1, aim + 1)],
    }
}
