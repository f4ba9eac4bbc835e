//! The sounds, shakes and particles that answer a tick of Overflow. None of them holds the run up.

use bevy::prelude::*;

use super::{
    super::{
        actors::JELLY,
        enemy_icon,
        reactions::{crack_egg, scatter_feathers},
    },
    AWAKE, FINAL_TICKS, billboard,
};
use crate::{
    games::duckman::{
        bonus::BonusEaten,
        collisions::{EatenInARow, EnemyEaten, FoodEaten, PlayerCaught},
        enemies::{Edible, Roster},
        hunters::Hunter,
        maze::Maze,
        overflow::{
            clock::ticks_left,
            halves::HalfCleared,
            quack::{BlownAway, Quacked, Quacks},
            rules::RunRules,
            sleepers::SleeperWoken,
            stack::{EggExtended, Follower, Stack},
            streak::Streak,
            trail::Trail,
        },
        rules::{Rules, Tempo},
    },
    grid::{
        motion::Previous,
        runner::Game,
        space::{HALF_TILE, Position},
        tick::TICKS_PER_SECOND,
    },
    view::{
        assets::Sound,
        canvas::{Icon, Picture, centre, in_tiles},
        feedback::{Cue, Feedback},
        sound::Pitched,
        theme::{GOLD, grouped},
    },
};

/// The steps of a pentatonic scale, which fits any chord of the tune.
const SCALE: [u8; 5] = [0, 2, 4, 7, 9];
const HIGHEST_STEP: usize = 13;
/// So many are eaten on each step of the scale.
const MEALS_A_STEP: usize = 3;
/// The clock slows if an enemy would touch her within so many ticks.
const CLOSE_CALL_TICKS: i32 = 4;
const COUNTED_SECONDS: usize = 10;

pub(super) fn react(game: &Game, feedback: &mut Feedback) {
    to_food(game, feedback);
    to_meals(game, feedback);
    to_trouble(game, feedback);
    to_the_clock(game, feedback);
    if is_close_call(game.world()) {
        feedback.slow_down();
    }
}

fn to_food(game: &Game, feedback: &mut Feedback) {
    let world = game.world();
    let streak = world.resource::<Streak>();
    for eaten in game.announced::<FoodEaten>() {
        if eaten.was_egg {
            crack_egg(feedback, eaten);
        } else {
            let semitones = streak.heat(world.resource()) / 20;
            feedback.pitched.push(Pitched(
                [Sound::DotA, Sound::DotB][streak.dots as usize % 2],
                semitones as u8,
            ));
        }
        // The rules take a new multiplier up on the next tick.
        let multiplier = streak.multiplier(world.resource());
        if multiplier > world.resource::<Tempo>().multiplier {
            feedback.sounds.push(Sound::Bonus);
            feedback.popup(format!("Streak ×{multiplier}"), in_tiles(eaten.at));
        }
    }
    for cleared in game.announced::<HalfCleared>() {
        feedback.sounds.push(Sound::HalfClear);
        feedback.burst(Picture::SPARKLE, GOLD, in_tiles(cleared.bonus), 10, 2.4);
    }
    for eaten in game.announced::<BonusEaten>() {
        feedback.sounds.push(Sound::Rebuild);
        feedback.popup(grouped(eaten.points.into()), in_tiles(eaten.at));
    }
    if game.announced::<SleeperWoken>().next().is_some() {
        let length = world.resource::<Stack>().line.len();
        feedback
            .pitched
            .push(Pitched(Sound::Wake, (length / 6).min(12) as u8));
        if length == usize::from(world.resource::<RunRules>().stack.longest) {
            feedback.sounds.push(Sound::ExtraLife);
            feedback.headline("Stack\noverflow!", billboard(world.resource()));
        }
    }
}

fn to_meals(game: &Game, feedback: &mut Feedback) {
    let world = game.world();
    let (count, is_all_eaten) = (
        world.resource::<EatenInARow>().0,
        world.resource::<Stack>().line.is_empty(),
    );
    if let Some(eaten) = game.announced::<EnemyEaten>().last() {
        let step = ((count - 1) / MEALS_A_STEP).min(HIGHEST_STEP);
        feedback.pitched.push(Pitched(
            Sound::StackEat,
            12 * (step / SCALE.len()) as u8 + SCALE[step % SCALE.len()],
        ));
        feedback.burst(Picture::SPARKLE, JELLY, in_tiles(eaten.at), 3, 1.6);
        feedback.shake(0.05 + 0.003 * count.min(50) as f32);
        if is_all_eaten {
            let (points, multiplier) = (
                &world.resource::<Rules>().points,
                world.resource::<Tempo>().multiplier,
            );
            let total = (0..count)
                .map(|before| u64::from(points.for_enemy(before) * multiplier))
                .sum();
            feedback.sounds.push(Sound::EatEnemy);
            match count {
                1 => feedback.popup(grouped(total), in_tiles(eaten.at)),
                _ => feedback.headline(
                    format!("{count} eaten\n{}", grouped(total)),
                    billboard(world.resource()),
                ),
            }
            feedback.burst(Picture::SPARKLE, GOLD, in_tiles(eaten.at), 20, 3.5);
        }
    }
    for extended in game.announced::<EggExtended>() {
        feedback.sounds.push(Sound::EggLonger);
        feedback.burst(
            Picture::SPARKLE,
            Color::WHITE,
            in_tiles(extended.at),
            6,
            2.2,
        );
    }
}

fn to_trouble(game: &Game, feedback: &mut Feedback) {
    let maze = game.world().resource::<Maze>();
    let pen = centre(
        maze.enemies
            .first()
            .map_or(maze.starts[0], |&(_, home)| home),
    );
    for blown in game.announced::<BlownAway>() {
        match *blown {
            BlownAway::Hunter(kind, at) => feedback.fling(enemy_icon(kind), in_tiles(at), pen),
            BlownAway::Follower(mark, at) => {
                feedback.fling(Icon::of(AWAKE[0].plus(mark.0)), in_tiles(at), pen)
            }
        }
    }
    if game.announced::<Quacked>().next().is_some() {
        feedback.sounds.push(Sound::Quack);
        feedback.shake(0.2);
        let lost = game
            .announced::<BlownAway>()
            .filter(|blown| matches!(blown, BlownAway::Follower(..)))
            .count();
        if let Some((_, at)) = game.world().resource::<Quacks>().last.filter(|_| lost > 0) {
            feedback.popup(format!("Stack -{lost}"), in_tiles(at));
        }
    }
    if let Some(caught) = game.announced::<PlayerCaught>().next() {
        scatter_feathers(feedback, caught);
        feedback.shake(0.3);
        feedback.popup("Streak lost", in_tiles(caught.at));
    }
}

fn to_the_clock(game: &Game, feedback: &mut Feedback) {
    let middle = billboard(game.world().resource());
    let (left, second) = (
        ticks_left(game.world().resource(), game.tick()),
        TICKS_PER_SECOND as usize,
    );
    match left {
        _ if game.tick() == 0 => feedback.open_round(),
        0 => {
            feedback.sounds.push(Sound::Win);
            feedback.headline("Time!", middle);
            feedback.hold(Cue::Victory, 1.7);
        }
        FINAL_TICKS => {
            feedback.sounds.push(Sound::FinalStretch);
            feedback.headline("30\nseconds!", middle);
        }
        _ if left <= COUNTED_SECONDS * second && left % second == 0 => {
            feedback.sounds.push(Sound::Countdown)
        }
        _ => {}
    }
}

/// Whether an enemy that can catch her is about to, if both go on as they are going.
fn is_close_call(world: &World) -> bool {
    let (stack, trail) = (world.resource::<Stack>(), world.resource::<Trail>());
    let is_loose = |hunter: &Entity| {
        world.get::<Edible>(*hunter) == Some(&Edible(0))
            && !world.get::<Hunter>(*hunter).is_some_and(Hunter::is_homing)
    };
    let is_fierce = |follower: &Entity| {
        stack.edible == 0
            && world
                .get::<Follower>(*follower)
                .is_some_and(|it| it.is_in_line)
    };
    let hunters = world
        .resource::<Roster>()
        .0
        .iter()
        .copied()
        .filter(is_loose);
    let [duck, duck_before] =
        [0, trail.growth].map(|back| trail.point(trail.length - back).point());
    hunters
        .chain(stack.line.iter().copied().filter(is_fierce))
        .any(|enemy| {
            let (Some(at), Some(before)) =
                (world.get::<Position>(enemy), world.get::<Previous>(enemy))
            else {
                return false;
            };
            let offset = at.point() - duck;
            let closing = offset - (before.0.point() - duck_before);
            (1..=CLOSE_CALL_TICKS)
                .any(|ticks| (offset + closing * ticks).abs().max_element() < HALF_TILE)
        })
}
