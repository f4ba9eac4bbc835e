//! The faint duck of a game that is being raced.

use bevy::prelude::*;

use super::canvas::{Canvas, FrameTime, Layer};
use crate::{
    grid::sim::game::Game,
    view::{feedback::PauseKind, stage::StagedGame, theme::TEXT, ui::truncate_with_ellipsis},
};

const TINT: Color = Color::srgba(1.0, 1.0, 1.0, 0.45);

/// In letters, and in tiles.
const LONGEST_TAG: u8 = 10;
const HALF_A_LETTER: f32 = 0.35;

/// On the staged game: the rival's game, which the shell keeps at the same tick.
#[derive(Component)]
pub(crate) struct RaceGhost {
    pub game: Game,
    pub name: String,
}

impl RaceGhost {
    /// It is seen only while it is in the same maze, and still playing.
    pub(crate) fn draw(&mut self, staged: &StagedGame, canvas: &mut Canvas) {
        let is_level =
            (self.game.tick(), self.game.round()) == (staged.game.tick(), staged.game.round());
        let is_maze_shown = canvas.time.pause.is_none_or(|beat| {
            !matches!(beat.kind, PauseKind::RoundSummary | PauseKind::Interlude)
        });
        let Some(draw) = staged.skin.draw_ghost.filter(|_| is_level && is_maze_shown) else {
            return;
        };
        // Whatever is holding the player's game up has not happened to the rival.
        let now = FrameTime {
            pause: None,
            ..canvas.time
        };
        let mut own = Canvas {
            is_transposed: canvas.is_transposed,
            ..Canvas::new(now, canvas.theme, canvas.visible_area)
        };
        draw(&mut self.game.reader(), &mut own);
        own.sprites
            .retain(|stamp| matches!(stamp.layer, Layer::Player | Layer::Enemies));
        let at = (staged.skin.camera_framing)(&mut self.game.reader(), now).focus;
        // At the start the two are in one place, under the count.
        if !own.sprites.is_empty() && self.game.tick() > 0 && canvas.visible_area.contains(at) {
            let name = truncate_with_ellipsis(&self.name, LONGEST_TAG);
            let half = canvas.screen_up() / 2.0
                + canvas.screen_up().yx() * HALF_A_LETTER * name.chars().count() as f32;
            let inside = (at + canvas.screen_up())
                .max(canvas.visible_area.min + half)
                .min(canvas.visible_area.max - half);
            canvas.draw_text(name, inside, 0.45, TEXT.with_alpha(0.7));
        }
        for mut stamp in own.sprites {
            (stamp.layer, stamp.tint) = (Layer::Objects, TINT);
            canvas.sprites.push(stamp);
        }
    }
}
