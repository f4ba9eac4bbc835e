//! What is shown over the maze while play is stopped: cards, interludes and where lives were lost.

mod banner;
mod interludes;
mod lives_lost;
mod maze_cleared;
pub(super) mod overlay_canvas;
mod text;
mod theatre;

use crate::{
    games::duckman::{messages::MazeCleared, resources::RoundStartTick},
    grid::sim::{game::Game, tick::Status},
    view::{
        assets::Sound,
        feedback::{Feedback, PauseKind},
        rendering::canvas::Canvas,
    },
};

/// A card and its sound start this long after its pause does, so that one which is skipped at once
/// is neither seen nor heard.
const START_DELAY_SECONDS: f32 = 0.12;

/// Queues the pauses between a cleared maze and the next: its statistics, and perhaps an interlude.
pub(super) fn queue_between_mazes(game: &Game, feedback: &mut Feedback) {
    // After the last maze, the results screen comes instead.
    if game.status() != Status::Playing {
        return;
    }
    let mut queue = |kind, seconds, sound: Sound| {
        let delay = feedback.pause_seconds_left() + START_DELAY_SECONDS;
        feedback.delay_effects(delay, |feedback| feedback.sounds.push(sound));
        feedback.pause_for(kind, seconds);
    };
    queue(PauseKind::RoundSummary, maze_cleared::SECONDS, Sound::Tally);
    if interludes::interlude_after(game.round()).is_some() {
        queue(PauseKind::Interlude, interludes::SECONDS, Sound::Interlude);
    }
}

/// Returns whether an overlay fills the whole view, so that the maze must not be drawn.
pub(super) fn hides_maze(canvas: &Canvas) -> bool {
    let pause = canvas.time.pause;
    pause.is_some_and(|pause| pause.kind == PauseKind::Interlude)
}

/// Draws whichever overlay belongs to the current pause, or to the end of the game.
pub(super) fn draw_overlays(game: &Game, canvas: &mut Canvas) {
    let Some(pause) = canvas.time.pause else {
        if game.status() != Status::Playing {
            lives_lost::draw_lives_lost(game, canvas);
        } else if game.messages::<MazeCleared>().next().is_some() {
            // The next maze comes a tick after the pauses end, and the old one must not flash up.
            maze_cleared::dim_maze(canvas, 1.0);
        }
        return;
    };
    let elapsed = pause.elapsed - START_DELAY_SECONDS;
    let is_start_of_maze = game.world().resource::<RoundStartTick>().0 == game.tick();
    match pause.kind {
        // The maze is hidden from the first frame of an interlude, so that cannot be delayed.
        PauseKind::Interlude => interludes::draw_interlude(game, canvas, pause.elapsed),
        _ if elapsed < 0.0 => {}
        PauseKind::RoundSummary => maze_cleared::draw_card(game, canvas, elapsed),
        PauseKind::Countdown if is_start_of_maze => {
            banner::draw_banner(game, canvas, elapsed, pause.progress());
        }
        _ => {}
    }
}

#[cfg(test)]
mod tests {
    use super::{PauseKind::*, *};
    use crate::{
        games::testing,
        grid::sim::{options::Options, tick::Key},
    };

    /// Clears mazes up to `round` in a level of three, and returns the pauses that follow.
    fn pauses_after_clearing(round: u32, options: Options) -> Vec<PauseKind> {
        let maze = r#"(map: ["%P.%"])"#;
        let text = format!(r#"(game: "duckman", version: 1, mazes: [{maze}, {maze}, {maze}])"#);
        let mut game = testing::start(&text, options);
        while game.round() < round || game.messages::<MazeCleared>().next().is_none() {
            assert!(game.tick() < 500);
            game.step(Key(b'R'));
        }
        let mut feedback = Feedback::default();
        queue_between_mazes(&game, &mut feedback);
        let mut kinds = Vec::new();
        while let Some(pause) = feedback.current_pause() {
            kinds.push(pause.kind);
            feedback.advance(60.0);
        }
        kinds
    }

    #[test]
    fn the_card_and_the_interlude_are_shown_only_when_another_maze_follows() {
        let options = Options::default();
        assert_eq!(pauses_after_clearing(1, options), [RoundSummary]);
        assert_eq!(pauses_after_clearing(2, options), [RoundSummary, Interlude]);
        assert_eq!(pauses_after_clearing(3, options), []);
        assert_eq!(pauses_after_clearing(2, options.with_only_round(2)), []);
    }
}
