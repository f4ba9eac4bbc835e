//! The story's skin. It draws rooms as Duck-Man draws mazes, but with no countdown and no lives.

mod briefing;
mod caught;
mod flourish;
mod hud;
mod music;
mod reactions;
#[cfg(test)]
mod tests;
mod tips;

use bevy::prelude::*;

use super::{actors, coop, enemy_paths, maze, parts, story_map::STORY_MAP};
use crate::{
    games::duckman::{
        modes::story::{KIND, rooms::RoomState},
        objective::ObjectiveProgress,
    },
    grid::sim::game_reader::GameReader,
    view::{
        assets::SheetName,
        rendering::canvas::{CameraFraming, Canvas, FrameTime},
        skins::skin::Skin,
    },
};

pub(crate) static SKIN: Skin = Skin {
    kind: &KIND,
    description: "Five worlds, five bosses, one stolen quack.",
    cover: SheetName::CoverStory,
    demo_level: "story-1-2",
    tips: tips::TIPS,
    swipe_tip: "Swipe anywhere to steer",
    touch_tips: &[],
    multiplayer_help: Some(
        "A caught duck becomes an egg: touch it to hatch it sooner. The room restarts only when \
        everyone is caught.",
    ),
    camera_framing: frame_room,
    draw: draw_room,
    draw_ghost: Some(|game, canvas| game.inspect(actors::draw_duck, canvas)),
    editor: Some(super::editor::EDITOR_SKIN),
    trigger_feedback: reactions::trigger_feedback,
    music: |game| game.inspect(music::choose_music, ()),
    hud_stats: |game| hud::hud_stats(game),
    text_panels: |_, _| default(),
    action_button: None,
    tutorial_tips: None,
    world_map: Some(&STORY_MAP),
    puzzle_aids: None,
    turn_actions: None,
    ending_text: |game| hud::ending_text(game),
    summary: |game| hud::summarise_level(game),
};

/// Frames a room as Duck-Man frames a maze, but leaves space around it for the briefing.
fn frame_room(game: &mut GameReader, time: FrameTime) -> CameraFraming {
    let mut framing = game.inspect(maze::frame_camera, time);
    // A room that is wider than it is tall would fill a wide window in both directions.
    let size = framing.bounds.size();
    let square_or_taller = size.with_y(size.max_element());
    framing.bounds = Rect::from_center_size(framing.bounds.center(), square_or_taller);
    framing.draws_outside_bounds = true;
    framing
}

fn draw_room(game: &mut GameReader, canvas: &mut Canvas) {
    let state = *game.world().resource::<RoomState>();
    let is_cleared = game.world().resource::<ObjectiveProgress>().remaining == 0;

    game.inspect(maze::draw_maze, &mut *canvas);
    parts::draw_devices(game, canvas);
    if game.options().is_party() {
        game.inspect(coop::draw_ducks, &mut *canvas);
    } else if state == RoomState::Caught {
        game.inspect(caught::draw_caught_duck, &mut *canvas);
    } else {
        game.inspect(actors::draw_duck, &mut *canvas);
    }
    if !is_cleared {
        game.inspect(actors::draw_enemies, &mut *canvas);
        parts::draw_enemies(game, canvas);
    }
    parts::boss::draw_boss(game, canvas);
    if canvas.shows_enemy_paths {
        game.inspect(enemy_paths::draw_enemy_paths, &mut *canvas);
    }

    match state {
        _ if is_cleared => flourish::draw_flourish(game, canvas),
        RoomState::Waiting => briefing::draw_briefing(game, canvas),
        RoomState::Caught => caught::point_at_culprit(game, canvas),
        RoomState::Playing => {}
    }
}
