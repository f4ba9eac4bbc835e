//! The sounds, shakes and particles that follow a tick of Overflow. None of them pauses a run.

use bevy::prelude::*;

use super::{centrepiece::maze_centre, sprites::FOLLOWERS, timing::FINALE_TICKS};
use crate::{
    games::duckman::{
        ai::arcade::ArcadeAi,
        components::Edible,
        maze::Maze,
        mechanics::bonus::BonusEaten,
        messages::{EnemyEaten, FoodEaten, PlayerCaught},
        modes::overflow::{
            components::Follower,
            messages::{BlownAway, EggExtended, HalfCleared, Quacked, SleeperWoken},
            resources::{Quacks, Stack, Streak},
            rules::RunRules,
            trail::Trail,
        },
        resources::{EnemyChain, EnemyOrder},
        rules::{MazeRules, RoundParams},
        scoring::enemy_points,
    },
    grid::{
        sim::{game::Game, tick::TICKS_PER_SECOND},
        space::{
            movement::PreviousPosition,
            position::{HALF_TILE, Position},
        },
    },
    view::{
        assets::{Icon, Sound, SpriteId},
        audio::sound_effects::PitchedSound,
        feedback::{Feedback, PauseKind},
        formatting::format_number,
        rendering::canvas::{position_in_tiles, tile_centre},
        skins::duckman::{
            reactions::{DOT_SOUNDS, crack_egg, scatter_feathers},
            sprites::{EDIBLE_COLOUR, enemy_icon},
        },
        theme::GOLD,
    },
};

/// The semitones of a pentatonic scale, which fits every chord of the tune.
const PENTATONIC_SCALE: [u8; 5] = [0, 2, 4, 7, 9];
/// While the duck eats the stack, the sound goes up one note after this many enemies.
const ENEMIES_PER_NOTE: usize = 3;
const HIGHEST_NOTE: usize = 13;
/// Slow motion starts if an enemy would touch the duck within this many ticks.
const CLOSE_CALL_TICKS: i32 = 4;
/// Each of this many last seconds has a beep.
const COUNTDOWN_SECONDS: usize = 10;

pub(super) fn trigger_feedback(game: &Game, feedback: &mut Feedback) {
    react_to_food(game, feedback);
    react_to_bonuses(game, feedback);
    react_to_sleepers(game, feedback);
    react_to_eaten_enemies(game, feedback);
    react_to_quacks_and_catches(game, feedback);
    react_to_clock(game, feedback);
    if is_close_call(game.world()) {
        feedback.start_slow_motion();
    }
}

fn react_to_food(game: &Game, feedback: &mut Feedback) {
    let world = game.world();
    let streak = world.resource::<Streak>();
    for eaten in game.messages::<FoodEaten>() {
        if eaten.was_egg {
            crack_egg(feedback, eaten);
        } else {
            // Dots sound higher as the duck gets faster.
            let semitones = (streak.speed_percent(world.resource()) / 20) as u8;
            let sound = DOT_SOUNDS[streak.dots as usize % 2];
            feedback.sounds.push(PitchedSound(sound, semitones));
        }
        // The rules apply a new multiplier on the next tick, so until then the two differ.
        let multiplier = streak.multiplier(world.resource());
        if multiplier > world.resource::<RoundParams>().multiplier {
            feedback.sounds.push(Sound::Bonus);
            feedback.show_popup(
                format!("Streak ×{multiplier}"),
                position_in_tiles(eaten.position),
            );
        }
    }
}

fn react_to_bonuses(game: &Game, feedback: &mut Feedback) {
    for cleared in game.messages::<HalfCleared>() {
        let centre = position_in_tiles(cleared.bonus_position);
        feedback.sounds.push(Sound::HalfClear);
        feedback.spawn_particles(SpriteId::SPARKLE, GOLD, centre, 10, 2.4);
    }
    for eaten in game.messages::<BonusEaten>() {
        let centre = position_in_tiles(eaten.position);
        feedback.sounds.push(Sound::Rebuild);
        feedback.show_popup(format_number(eaten.points.into()), centre);
    }
}

fn react_to_sleepers(game: &Game, feedback: &mut Feedback) {
    if game.messages::<SleeperWoken>().next().is_none() {
        return;
    }
    // The sound rises with the stack's length, by up to an octave.
    let world = game.world();
    let length = world.resource::<Stack>().followers.len();
    let semitones = (length / 6).min(12) as u8;
    feedback.sounds.push(PitchedSound(Sound::Wake, semitones));
    if length == usize::from(world.resource::<RunRules>().stack.longest) {
        feedback.sounds.push(Sound::ExtraLife);
        feedback.show_headline("Stack\noverflow!", maze_centre(world.resource()));
    }
}

fn react_to_eaten_enemies(game: &Game, feedback: &mut Feedback) {
    let world = game.world();
    // Several enemies can be eaten on one tick, but they get only one sound.
    if let Some(eaten) = game.messages::<EnemyEaten>().last() {
        let chain = world.resource::<EnemyChain>().0;
        let centre = position_in_tiles(eaten.position);
        let semitones = chain_pitch(chain);
        feedback
            .sounds
            .push(PitchedSound(Sound::StackEat, semitones));
        feedback.spawn_particles(SpriteId::SPARKLE, EDIBLE_COLOUR, centre, 3, 1.6);
        feedback.shake_screen(0.05 + 0.003 * chain.min(50) as f32);
        if world.resource::<Stack>().followers.is_empty() {
            celebrate_chain(world, feedback, chain, centre);
        }
    }
    for extended in game.messages::<EggExtended>() {
        let centre = position_in_tiles(extended.position);
        feedback.sounds.push(Sound::EggLonger);
        feedback.spawn_particles(SpriteId::SPARKLE, Color::WHITE, centre, 6, 2.2);
    }
}

/// Returns the semitones by which to raise the sound for the last enemy of a chain of this length.
fn chain_pitch(chain: usize) -> u8 {
    let note = ((chain - 1) / ENEMIES_PER_NOTE).min(HIGHEST_NOTE);
    let octave = (note / PENTATONIC_SCALE.len()) as u8;
    12 * octave + PENTATONIC_SCALE[note % PENTATONIC_SCALE.len()]
}

/// Shows the total points for a chain, once the whole stack has been eaten.
fn celebrate_chain(world: &World, feedback: &mut Feedback, chain: usize, centre: Vec2) {
    let rules = world.resource::<MazeRules>();
    let multiplier = world.resource::<RoundParams>().multiplier;
    let total = (0..chain)
        .map(|eaten_before| u64::from(enemy_points(rules, eaten_before, multiplier)))
        .sum();
    let total = format_number(total);
    feedback.sounds.push(Sound::EatEnemy);
    if chain == 1 {
        feedback.show_popup(total, centre);
    } else {
        feedback.show_headline(
            format!("{chain} eaten\n{total}"),
            maze_centre(world.resource()),
        );
    }
    feedback.spawn_particles(SpriteId::SPARKLE, GOLD, centre, 20, 3.5);
}

fn react_to_quacks_and_catches(game: &Game, feedback: &mut Feedback) {
    // A course with no hunters has no pen, so its followers fly to the duck's start instead.
    let maze = game.world().resource::<Maze>();
    let first_home = maze.enemies.first().map(|&(_, home)| home);
    let pen = tile_centre(first_home.unwrap_or(maze.duck_starts[0]));
    let mut followers_lost = 0;
    for blown_away in game.messages::<BlownAway>() {
        let (icon, position) = match *blown_away {
            BlownAway::Hunter(kind, position) => (enemy_icon(kind), position),
            BlownAway::Follower(punctuation, position) => {
                followers_lost += 1;
                (Icon::new(FOLLOWERS[0].offset(punctuation.0)), position)
            }
        };
        feedback.throw_icon(icon, position_in_tiles(position), pen);
    }

    if game.messages::<Quacked>().next().is_some() {
        feedback.sounds.push(Sound::Quack);
        feedback.shake_screen(0.2);
        if followers_lost > 0
            && let Some((_, position)) = game.world().resource::<Quacks>().last
        {
            feedback.show_popup(
                format!("Stack -{followers_lost}"),
                position_in_tiles(position),
            );
        }
    }
    if let Some(caught) = game.messages::<PlayerCaught>().next() {
        scatter_feathers(feedback, caught);
        feedback.shake_screen(0.3);
        feedback.show_popup("Streak lost", position_in_tiles(caught.position));
    }
}

fn react_to_clock(game: &Game, feedback: &mut Feedback) {
    const SECOND: usize = TICKS_PER_SECOND as usize;
    let centre = maze_centre(game.world().resource());
    let ticks_left = game.world().resource::<RunRules>().ticks_left(game.tick());
    if game.tick() == 0 {
        feedback.start_round_countdown();
    } else if ticks_left == 0 {
        feedback.sounds.push(Sound::Win);
        feedback.show_headline("Time!", centre);
        feedback.pause_for(PauseKind::Victory, 1.7);
    } else if ticks_left == FINALE_TICKS {
        feedback.sounds.push(Sound::FinalStretch);
        feedback.show_headline("30\nseconds!", centre);
    } else if ticks_left <= COUNTDOWN_SECONDS * SECOND && ticks_left.is_multiple_of(SECOND) {
        feedback.sounds.push(Sound::Countdown);
    }
}

/// Returns whether a dangerous enemy is about to catch the duck, if both keep their velocities.
fn is_close_call(world: &World) -> bool {
    let stack = world.resource::<Stack>();
    let is_dangerous_hunter = |&&hunter: &&Entity| {
        let ai = world.get::<ArcadeAi>(hunter);
        world.get::<Edible>(hunter) == Some(&Edible(0))
            && !ai.is_some_and(ArcadeAi::is_returning_home)
    };
    let is_dangerous_follower = |&&follower: &&Entity| {
        let follower = world.get::<Follower>(follower);
        stack.edible_ticks == 0 && follower.is_some_and(|follower| follower.is_in_line)
    };
    let hunters = world
        .resource::<EnemyOrder>()
        .0
        .iter()
        .filter(is_dangerous_hunter);
    let followers = stack.followers.iter().filter(is_dangerous_follower);

    let trail = world.resource::<Trail>();
    let duck_now = trail.position_at(trail.length).point();
    let duck_before = trail.position_at(trail.length - trail.growth).point();
    hunters.chain(followers).any(|&enemy| {
        let Some(position) = world.get::<Position>(enemy) else {
            return false;
        };
        let Some(previous) = world.get::<PreviousPosition>(enemy) else {
            return false;
        };
        let offset = position.point() - duck_now;
        let relative_velocity = offset - (previous.0.point() - duck_before);
        (1..=CLOSE_CALL_TICKS)
            .any(|ticks| (offset + relative_velocity * ticks).abs().max_element() < HALF_TILE)
    })
}
