//! The large numbers in the centre of the maze: the final countdown, and the count of enemies
//! eaten.

use bevy::prelude::*;

use super::timing::FINALE_TICKS;
use crate::{
    games::duckman::{
        maze::Maze,
        modes::overflow::{resources::Stack, rules::RunRules},
        resources::EnemyChain,
        rules::{MazeRules, RoundParams},
        scoring::enemy_points,
    },
    grid::sim::tick::{TICKS_PER_SECOND, TickCount},
    view::{
        assets::SpriteId,
        formatting::format_number,
        rendering::canvas::{Canvas, Layer},
        theme::{GOLD, NAVY},
    },
};

/// Returns where large text goes. The centre is over the pen, so text there hides no corridor.
pub(super) fn maze_centre(maze: &Maze) -> Vec2 {
    maze.terrain.size().as_vec2() / 2.0
}

/// Draws a dark disc, for a number to stand out against.
fn draw_background(canvas: &mut Canvas, maze: &Maze) {
    canvas
        .draw_sprite(Layer::Effects, SpriteId::DISC, maze_centre(maze))
        .size(4.8)
        .tint(NAVY.with_alpha(0.85));
}

/// Draws the seconds that are left, near the end of a run.
pub(super) fn draw_countdown(
    InMut(canvas): InMut<Canvas>,
    maze: Res<Maze>,
    run: Res<RunRules>,
    stack: Res<Stack>,
    tick: Res<TickCount>,
) {
    let ticks_left = run.ticks_left(tick.0);
    // While the stack can be eaten, the chain's count has this place.
    if !(1..=FINALE_TICKS).contains(&ticks_left) || stack.can_be_eaten() {
        return;
    }
    let seconds = ticks_left.div_ceil(TICKS_PER_SECOND as usize);
    draw_background(canvas, &maze);
    canvas.draw_text(seconds.to_string(), maze_centre(&maze), 2.6, Color::WHITE);
}

/// Draws how many enemies the duck has eaten on this egg, and the points for the latest.
pub(super) fn draw_chain_count(
    InMut(canvas): InMut<Canvas>,
    maze: Res<Maze>,
    rules: Res<MazeRules>,
    params: Res<RoundParams>,
    stack: Res<Stack>,
    chain: Res<EnemyChain>,
) {
    let count = chain.0;
    if !stack.can_be_eaten() || count == 0 {
        return;
    }
    // The number grows in a few steps, because each size of text needs its own font atlas.
    let growth_steps = if canvas.theme.reduced_motion {
        0
    } else {
        (count / 8).min(5)
    };
    let height = 1.6 + 0.35 * growth_steps as f32;
    let points = enemy_points(&rules, count - 1, params.multiplier);
    let points_text = format!("+{}", format_number(points.into()));

    let up = canvas.screen_up();
    let baseline = maze_centre(&maze) - up * 0.7;
    draw_background(canvas, &maze);
    canvas.draw_text(
        count.to_string(),
        baseline + up * height / 2.5,
        height,
        GOLD,
    );
    canvas.draw_text(points_text, baseline - up * 0.6, 0.85, Color::WHITE);
}
