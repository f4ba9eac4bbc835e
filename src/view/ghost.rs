//! The faint duck of a game that is being raced.

use bevy::prelude::*;

use super::{
    canvas::{Canvas, Layer, Moment},
    feedback::Cue,
    stage::StagedGame,
    theme::TEXT,
    ui::shortened,
};
use crate::grid::runner::Game;

const TINT: Color = Color::srgba(1.0, 1.0, 1.0, 0.45);

/// In letters, and in tiles.
const LONGEST_TAG: u8 = 10;
const HALF_A_LETTER: f32 = 0.35;

/// On the staged game: the rival's game, which the shell keeps at the same tick.
#[derive(Component)]
pub(crate) struct Ghost {
    pub game: Game,
    pub name: String,
}

impl Ghost {
    /// It is seen only while it is in the same maze, and still playing.
    pub(super) fn draw(&mut self, staged: &StagedGame, canvas: &mut Canvas) {
        let is_level =
            (self.game.tick(), self.game.round()) == (staged.game.tick(), staged.game.round());
        let is_maze_shown = canvas
            .now
            .beat
            .is_none_or(|beat| !matches!(beat.cue, Cue::Tally | Cue::Interlude));
        let Some(draw) = staged.skin.draw_ghost.filter(|_| is_level && is_maze_shown) else {
            return;
        };
        // Whatever is holding the player's game up has not happened to the rival.
        let now = Moment {
            beat: None,
            ..canvas.now
        };
        let mut own = Canvas {
            is_flipped: canvas.is_flipped,
            ..Canvas::new(now, canvas.theme, canvas.visible)
        };
        draw(&mut self.game.reader(), &mut own);
        own.stamps
            .retain(|stamp| matches!(stamp.layer, Layer::Hero | Layer::Foes));
        let at = (staged.skin.frame)(&mut self.game.reader(), now).focus;
        // At the start the two are in one place, under the count.
        if !own.stamps.is_empty() && self.game.tick() > 0 && canvas.visible.contains(at) {
            let name = shortened(&self.name, LONGEST_TAG);
            let half =
                canvas.up() / 2.0 + canvas.up().yx() * HALF_A_LETTER * name.chars().count() as f32;
            let inside = (at + canvas.up())
                .max(canvas.visible.min + half)
                .min(canvas.visible.max - half);
            canvas.label(name, inside, 0.45, TEXT.with_alpha(0.7));
        }
        for mut stamp in own.stamps {
            (stamp.layer, stamp.tint) = (Layer::Things, TINT);
            canvas.stamps.push(stamp);
        }
    }
}
