//! The sounds, shakes and particles that answer a tick of Overflow. None of them holds the run up.

use bevy::prelude::*;

use super::{AWAKE, FINAL_TICKS, billboard};
use crate::{
    games::duckman::{
        ai::arcade::ArcadeAi,
        components::Edible,
        maze::Maze,
        mechanics::bonus::BonusEaten,
        messages::{EnemyEaten, FoodEaten, PlayerCaught},
        modes::overflow::{
            clock::ticks_left,
            halves::HalfCleared,
            quack::{BlownAway, Quacked, Quacks},
            rules::RunRules,
            sleepers::SleeperWoken,
            stack::{EggExtended, Follower, Stack},
            streak::Streak,
            trail::Trail,
        },
        resources::{EnemyChain, EnemyOrder},
        rules::{MazeRules, RoundParams},
    },
    grid::{
        sim::{game::Game, tick::TICKS_PER_SECOND},
        space::{
            movement::PreviousPosition,
            position::{HALF_TILE, Position},
        },
    },
    view::{
        assets::Sound,
        audio::sound_effects::PitchedSound,
        feedback::{Feedback, PauseKind},
        rendering::canvas::{Icon, SpriteId, position_in_tiles, tile_centre},
        skins::duckman::{
            actors::JELLY,
            enemy_icon,
            reactions::{crack_egg, scatter_feathers},
        },
        theme::{GOLD, format_number},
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
        feedback.start_slow_motion();
    }
}

fn to_food(game: &Game, feedback: &mut Feedback) {
    let world = game.world();
    let streak = world.resource::<Streak>();
    for eaten in game.messages::<FoodEaten>() {
        if eaten.was_egg {
            crack_egg(feedback, eaten);
        } else {
            let semitones = streak.speed_percent(world.resource()) / 20;
            feedback.pitched.push(PitchedSound(
                [Sound::DotA, Sound::DotB][streak.dots as usize % 2],
                semitones as u8,
            ));
        }
        // The rules take a new multiplier up on the next tick.
        let multiplier = streak.multiplier(world.resource());
        if multiplier > world.resource::<RoundParams>().multiplier {
            feedback.sounds.push(Sound::Bonus);
            feedback.show_popup(
                format!("Streak ×{multiplier}"),
                position_in_tiles(eaten.position),
            );
        }
    }
    for cleared in game.messages::<HalfCleared>() {
        feedback.sounds.push(Sound::HalfClear);
        feedback.spawn_particles(
            SpriteId::SPARKLE,
            GOLD,
            position_in_tiles(cleared.bonus),
            10,
            2.4,
        );
    }
    for eaten in game.messages::<BonusEaten>() {
        feedback.sounds.push(Sound::Rebuild);
        feedback.show_popup(
            format_number(eaten.points.into()),
            position_in_tiles(eaten.position),
        );
    }
    if game.messages::<SleeperWoken>().next().is_some() {
        let length = world.resource::<Stack>().followers.len();
        feedback
            .pitched
            .push(PitchedSound(Sound::Wake, (length / 6).min(12) as u8));
        if length == usize::from(world.resource::<RunRules>().stack.longest) {
            feedback.sounds.push(Sound::ExtraLife);
            feedback.show_headline("Stack\noverflow!", billboard(world.resource()));
        }
    }
}

fn to_meals(game: &Game, feedback: &mut Feedback) {
    let world = game.world();
    let (count, is_all_eaten) = (
        world.resource::<EnemyChain>().0,
        world.resource::<Stack>().followers.is_empty(),
    );
    if let Some(eaten) = game.messages::<EnemyEaten>().last() {
        let step = ((count - 1) / MEALS_A_STEP).min(HIGHEST_STEP);
        feedback.pitched.push(PitchedSound(
            Sound::StackEat,
            12 * (step / SCALE.len()) as u8 + SCALE[step % SCALE.len()],
        ));
        feedback.spawn_particles(
            SpriteId::SPARKLE,
            JELLY,
            position_in_tiles(eaten.position),
            3,
            1.6,
        );
        feedback.shake_screen(0.05 + 0.003 * count.min(50) as f32);
        if is_all_eaten {
            let (points, multiplier) = (
                &world.resource::<MazeRules>().points,
                world.resource::<RoundParams>().multiplier,
            );
            let total = (0..count)
                .map(|before| u64::from(points.for_enemy(before) * multiplier))
                .sum();
            feedback.sounds.push(Sound::EatEnemy);
            match count {
                1 => feedback.show_popup(format_number(total), position_in_tiles(eaten.position)),
                _ => feedback.show_headline(
                    format!("{count} eaten\n{}", format_number(total)),
                    billboard(world.resource()),
                ),
            }
            feedback.spawn_particles(
                SpriteId::SPARKLE,
                GOLD,
                position_in_tiles(eaten.position),
                20,
                3.5,
            );
        }
    }
    for extended in game.messages::<EggExtended>() {
        feedback.sounds.push(Sound::EggLonger);
        feedback.spawn_particles(
            SpriteId::SPARKLE,
            Color::WHITE,
            position_in_tiles(extended.at),
            6,
            2.2,
        );
    }
}

fn to_trouble(game: &Game, feedback: &mut Feedback) {
    let maze = game.world().resource::<Maze>();
    let pen = tile_centre(
        maze.enemies
            .first()
            .map_or(maze.duck_starts[0], |&(_, home)| home),
    );
    for blown in game.messages::<BlownAway>() {
        match *blown {
            BlownAway::Hunter(kind, at) => {
                feedback.throw_icon(enemy_icon(kind), position_in_tiles(at), pen)
            }
            BlownAway::Follower(mark, at) => feedback.throw_icon(
                Icon::new(AWAKE[0].offset(mark.0)),
                position_in_tiles(at),
                pen,
            ),
        }
    }
    if game.messages::<Quacked>().next().is_some() {
        feedback.sounds.push(Sound::Quack);
        feedback.shake_screen(0.2);
        let lost = game
            .messages::<BlownAway>()
            .filter(|blown| matches!(blown, BlownAway::Follower(..)))
            .count();
        if let Some((_, at)) = game.world().resource::<Quacks>().last.filter(|_| lost > 0) {
            feedback.show_popup(format!("Stack -{lost}"), position_in_tiles(at));
        }
    }
    if let Some(caught) = game.messages::<PlayerCaught>().next() {
        scatter_feathers(feedback, caught);
        feedback.shake_screen(0.3);
        feedback.show_popup("Streak lost", position_in_tiles(caught.position));
    }
}

fn to_the_clock(game: &Game, feedback: &mut Feedback) {
    let middle = billboard(game.world().resource());
    let (left, second) = (
        ticks_left(game.world().resource(), game.tick()),
        TICKS_PER_SECOND as usize,
    );
    match left {
        _ if game.tick() == 0 => feedback.start_round_countdown(),
        0 => {
            feedback.sounds.push(Sound::Win);
            feedback.show_headline("Time!", middle);
            feedback.pause_for(PauseKind::Victory, 1.7);
        }
        FINAL_TICKS => {
            feedback.sounds.push(Sound::FinalStretch);
            feedback.show_headline("30\nseconds!", middle);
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
            && !world
                .get::<ArcadeAi>(*hunter)
                .is_some_and(ArcadeAi::is_returning_home)
    };
    let is_fierce = |follower: &Entity| {
        stack.edible_ticks == 0
            && world
                .get::<Follower>(*follower)
                .is_some_and(|it| it.is_in_line)
    };
    let hunters = world
        .resource::<EnemyOrder>()
        .0
        .iter()
        .copied()
        .filter(is_loose);
    let [duck, duck_before] =
        [0, trail.growth].map(|back| trail.point(trail.length - back).point());
    hunters
        .chain(stack.followers.iter().copied().filter(is_fierce))
        .any(|enemy| {
            let (Some(at), Some(before)) = (
                world.get::<Position>(enemy),
                world.get::<PreviousPosition>(enemy),
            ) else {
                return false;
            };
            let offset = at.point() - duck;
            let closing = offset - (before.0.point() - duck_before);
            (1..=CLOSE_CALL_TICKS)
                .any(|ticks| (offset + closing * ticks).abs().max_element() < HALF_TILE)
        })
}
