//! How Overflow looks and sounds. The duck, the hunters and the walls are Duck-Man's.

mod course;
mod duck;
mod hud;
mod reactions;
mod stack;
mod tips;

use bevy::prelude::*;

use super::{BONUSES, DOT, EGG, actors, enemy_icon, maze};
use crate::{
    games::duckman::{
        components::EnemyKind,
        maze::Maze,
        modes::overflow::{
            KIND, clock::ticks_left, quack, rules::RunRules, sleepers::Punctuation, stack::Stack,
            streak::Streak,
        },
        rules::MazeRules,
    },
    grid::sim::tick::{TICKS_PER_SECOND, TickCount},
    view::{
        assets::SheetName,
        audio::music::{Music, Tune},
        rendering::canvas::{CameraFraming, Canvas, Icon, Layer, SpriteId},
        skins::Skin,
        theme::NAVY,
    },
};

const fn cell(row: u16, column: u16) -> SpriteId {
    SpriteId::new(SheetName::Overflow, row * 8 + column)
}

const ASLEEP: SpriteId = cell(0, 0);
/// Two rows, for the two frames of a walk.
const AWAKE: [SpriteId; 2] = [cell(1, 0), cell(2, 0)];
const EDIBLE: SpriteId = cell(3, 0);
const SNORE: SpriteId = cell(4, 0);
const QUACK: SpriteId = cell(4, 1);
const GLOW: SpriteId = cell(4, 2);
const BEAM: SpriteId = cell(4, 3);
const SHOCK: SpriteId = cell(4, 4);
const DIZZY: SpriteId = cell(4, 6);
const BOLT: SpriteId = cell(4, 7);

const FINAL_TICKS: usize = 30 * TICKS_PER_SECOND as usize;

pub(in crate::view::skins) static SKIN: Skin = Skin {
    kind: &KIND,
    description: "Five minutes. Grow a stack of enemies on your tail, then turn and eat it.",
    cover: SheetName::CoverOverflow,
    demo_level: "overflow",
    tips: &[
        (
            Icon::new(DOT),
            "Score all you can in five minutes. Follow the dots, and press each turn early.",
        ),
        (
            Icon::new(BONUSES),
            "Clear a half, and a bonus appears in the other one. Eating it rebuilds the cleared half, egg and all.",
        ),
        (
            Icon::new(ASLEEP.offset(1)),
            "Sleepers wake as you pass and join the stack, which follows your exact path.",
        ),
        (
            Icon::new(AWAKE[0]),
            "The stack catches you only if you turn back or cross it.",
        ),
        (
            HUNTER,
            "The ringed hunters go where they like. Look ahead, and dodge them.",
        ),
        (
            Icon::new(EGG),
            "After an egg, turn round and eat the stack. Each is worth more than the last, so let it grow.",
        ),
        (
            Icon::new(EDIBLE.offset(Punctuation::CARRIER.0)),
            "Eating one that carries an egg makes your egg last longer.",
        ),
        (
            Icon::new(BOLT),
            "A streak of dots makes you faster and multiplies all points. Being caught ends it.",
        ),
        (
            Icon::new(QUACK),
            "Press {button} to blow all who are near back to the pen, your own stack too. Each quack slows you.",
        ),
    ],
    swipe_tip: "Swipe anywhere to steer",
    touch_tips: &[(
        0,
        "Score all you can in five minutes. Follow the dots. Swipe anywhere to steer, and swipe early.",
    )],
    multiplayer_help: None,
    camera_framing: |game, now| CameraFraming {
        may_transpose: true,
        ..game.inspect(maze::frame, now)
    },
    draw: |game, canvas| {
        game.inspect(course::draw_walls, &mut *canvas);
        game.inspect(course::draw_food, &mut *canvas);
        game.inspect(stack::draw_sleepers, &mut *canvas);
        game.inspect(stack::draw_followers, &mut *canvas);
        game.inspect(stack::mark_hunters, &mut *canvas);
        game.inspect(actors::draw_enemies, &mut *canvas);
        duck::draw(game, canvas);
    },
    draw_ghost: Some(|game, canvas| game.inspect(actors::draw_duck, canvas)),
    editor: None,
    trigger_feedback: reactions::react,
    music: |game| game.inspect(music, ()),
    hud_stats: |game| game.inspect(hud::gauges, ()),
    text_panels: |_, _| default(),
    action_button: Some((quack::KEY, "Quack")),
    tutorial_tips: Some(|game| game.inspect(tips::lessons, ())),
    puzzle_aids: None,
    turn_actions: None,
    ending_text: |game| game.inspect(hud::ending, ()),
    summary: |game| game.inspect(hud::summarise, ()),
};

const HUNTER: Icon = enemy_icon(EnemyKind::Chase);

/// Where large words go: in the very middle, over the pen, which keeps them off the routes.
fn billboard(maze: &Maze) -> Vec2 {
    maze.terrain.size().as_vec2() / 2.0
}

/// Lays a dark disc there, for a figure to stand out on.
fn dim_billboard(canvas: &mut Canvas, maze: &Maze) {
    canvas
        .draw_sprite(Layer::Effects, SpriteId::DISC, billboard(maze))
        .size(4.8)
        .tint(NAVY.with_alpha(0.85));
}

/// The ticks since an earlier one, as far as the picture has got.
fn ticks_since(canvas: &Canvas, now: TickCount, then: usize) -> f32 {
    (now.0 - then) as f32 + canvas.time.interpolation
}

fn music(
    (rules, run, tick): (Res<MazeRules>, Res<RunRules>, Res<TickCount>),
    (stack, streak): (Res<Stack>, Res<Streak>),
) -> Music {
    if ticks_left(&run, tick.0) <= FINAL_TICKS {
        Tune::OverflowFinale.into()
    } else if stack.edible_ticks > 0 {
        Tune::DuckmanEgg.into()
    } else {
        Music {
            layers: 1 + (streak.speed_percent(&rules) as usize).div_ceil(40),
            ..Tune::Overflow.into()
        }
    }
}
