//! What is shown over the maze while nobody moves.

mod banner;
mod interludes;
mod lives_lost;
mod maze_cleared;
pub(super) mod overlay_canvas;
mod theatre;

use bevy::prelude::*;

use crate::{
    games::duckman::{maze::Maze, messages::MazeCleared, resources::RoundStartTick},
    grid::{
        level::source::printable,
        sim::{game::Game, reader::GameReader, tick::Status},
    },
    view::{
        assets::Sound,
        feedback::{Feedback, PauseKind},
        rendering::canvas::Canvas,
        ui::truncate_with_ellipsis,
    },
};

/// As many characters as fit a card on a phone.
const LONGEST_NAME: u8 = 24;
const SKIP_HINT: &str = "Press or tap to skip";
/// The demo skips each show a moment after it begins, and nothing of it should be seen or heard before that.
const GRACE_SECONDS: f32 = 0.12;

/// Holds play back for what comes between a cleared maze and the next.
pub(super) fn queue(game: &Game, feedback: &mut Feedback) {
    let mut show = |cue, seconds, sound| {
        feedback.delay_effects(feedback.pause_seconds_left() + GRACE_SECONDS, |feedback| {
            feedback.sounds.push(sound)
        });
        feedback.pause_for(cue, seconds);
    };
    if game.status() == Status::Playing {
        show(PauseKind::RoundSummary, maze_cleared::SECONDS, Sound::Tally);
        if interludes::after(game.round()).is_some() {
            show(PauseKind::Interlude, interludes::SECONDS, Sound::Interlude);
        }
    }
}

pub(super) fn hides_maze(canvas: &Canvas) -> bool {
    canvas
        .time
        .pause
        .is_some_and(|beat| beat.kind == PauseKind::Interlude)
}

pub(super) fn draw(game: &mut GameReader, canvas: &mut Canvas) {
    match canvas.time.pause {
        Some(beat) => match beat.kind {
            PauseKind::Interlude => interludes::draw(game, canvas, beat.elapsed),
            _ if beat.elapsed < GRACE_SECONDS => {}
            PauseKind::RoundSummary => {
                maze_cleared::draw(game, canvas, beat.elapsed - GRACE_SECONDS)
            }
            PauseKind::Countdown if game.world().resource::<RoundStartTick>().0 == game.tick() => {
                banner::draw(game, canvas, beat)
            }
            _ => {}
        },
        None if game.status() != Status::Playing => lives_lost::draw(game, canvas),
        // The next maze comes a tick after the shows end, and the old one must not flash up in between.
        None if game.messages::<MazeCleared>().next().is_some() => {
            maze_cleared::dim_maze(canvas, 1.0)
        }
        None => {}
    }
}

/// A maze with no name of its own goes by its number.
fn maze_name(game: &Game) -> String {
    match &*game.world().resource::<Maze>().name {
        "" => format!("Maze {}", game.round()),
        name => printable(&truncate_with_ellipsis(name, LONGEST_NAME)),
    }
}

/// How far `now` is from one time to another, from 0 to 1.
pub(super) fn part(now: f32, from: f32, to: f32) -> f32 {
    f32::inverse_lerp(from, to, now).clamp(0.0, 1.0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        games::testing,
        grid::{level::loaded::Options, sim::tick::Key},
    };

    fn cues_after_clearing(round: u32, options: Options) -> Vec<PauseKind> {
        let text = r#"(game: "duckman", version: 1, mazes: [(map: ["%P.%"]), (map: ["%P.%"]), (map: ["%P.%"])])"#;
        let mut game = testing::start(text, options);
        while game.round() < round || game.messages::<MazeCleared>().next().is_none() {
            assert!(game.tick() < 500);
            game.step(Key(b'R'));
        }
        let (mut feedback, mut cues) = (Feedback::default(), Vec::new());
        queue(&game, &mut feedback);
        while let Some(beat) = feedback.current_pause() {
            cues.push(beat.kind);
            feedback.advance(60.0);
        }
        cues
    }

    #[test]
    fn shows_come_only_when_another_maze_follows() {
        assert_eq!(cues_after_clearing(1, default()), [PauseKind::RoundSummary]);
        assert_eq!(
            cues_after_clearing(2, default()),
            [PauseKind::RoundSummary, PauseKind::Interlude]
        );
        assert_eq!(cues_after_clearing(3, default()), []);
        assert_eq!(
            cues_after_clearing(2, Options::default().with_only_round(2)),
            []
        );
    }
}
