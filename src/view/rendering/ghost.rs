//! Draws the translucent duck of the rival in a race.

use bevy::prelude::*;

use super::canvas::{Canvas, FrameTime, Layer};
use crate::{
    grid::sim::game::Game,
    view::{stage::StagedGame, theme::TEXT, ui::truncate_with_ellipsis},
};

const GHOST_TINT: Color = Color::srgba(1.0, 1.0, 1.0, 0.45);
const MAX_NAME_CHARACTERS: u8 = 10;
/// An estimate of half the width of one character of the name, in tiles.
const HALF_CHARACTER_WIDTH: f32 = 0.35;

/// The rival's game in a race. This component is on the same entity as the [`StagedGame`], and the
/// shell keeps both games at the same tick, or at the same time on the level's clock if it has one.
#[derive(Component)]
pub(crate) struct RaceGhost {
    pub game: Game,
    pub name: String,
}

impl RaceGhost {
    /// Draws the rival, but only while the rival is still playing and in the player's maze.
    pub(super) fn draw(&mut self, staged: &StagedGame, canvas: &mut Canvas) {
        let Some(draw_ghost) = staged.skin.draw_ghost else {
            return;
        };
        let time_of = |game: &Game| {
            game.mark_progress()
                .map_or(game.tick(), |progress| progress.clock_ticks)
        };
        let is_in_sync = time_of(&self.game) == time_of(&staged.game)
            && self.game.round() == staged.game.round();
        let is_in_cutscene = canvas
            .time
            .pause
            .is_some_and(|pause| pause.kind.is_cutscene());
        if !is_in_sync || is_in_cutscene {
            return;
        }

        // A pause in the player's game, such as a death, did not happen to the rival.
        let time = FrameTime {
            pause: None,
            ..canvas.time
        };
        let mut ghost_canvas = Canvas::new(time, canvas.theme, canvas.visible_area);
        ghost_canvas.is_transposed = canvas.is_transposed;
        // The hat is the player's own, and helps to tell the two ducks apart.
        ghost_canvas.theme.hat = None;
        draw_ghost(&mut self.game.reader(), &mut ghost_canvas);
        let mut sprites = ghost_canvas.sprites;
        sprites.retain(|sprite| matches!(sprite.layer, Layer::Player | Layer::Enemies));

        let position = (staged.skin.camera_framing)(&mut self.game.reader(), time).focus;
        // At tick 0 both ducks are in the same place, and the countdown would cover the name.
        if !sprites.is_empty() && self.game.tick() > 0 && canvas.visible_area.contains(position) {
            self.draw_name(canvas, position);
        }
        for mut sprite in sprites {
            // A lower layer keeps the ghost from hiding the player or an enemy.
            sprite.layer = Layer::Objects;
            sprite.tint = GHOST_TINT;
            canvas.sprites.push(sprite);
        }
    }

    /// Draws the rival's name above the ghost, moved if necessary so that it stays on screen.
    fn draw_name(&self, canvas: &mut Canvas, ghost_position: Vec2) {
        let name = truncate_with_ellipsis(&self.name, MAX_NAME_CHARACTERS);
        let up = canvas.screen_up();
        let right = up.yx();
        let half_size = up / 2.0 + right * HALF_CHARACTER_WIDTH * name.chars().count() as f32;
        let position = (ghost_position + up)
            .max(canvas.visible_area.min + half_size)
            .min(canvas.visible_area.max - half_size);
        canvas.draw_text(name, position, 0.45, TEXT.with_alpha(0.7));
    }
}
