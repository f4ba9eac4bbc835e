//! Playing and checking the solution that a level file comes with.

use super::{game::Game, options::Options, tick::Status};
use crate::grid::level::{loaded::Level, source::Problem, text::pluralise};

impl Level {
    /// Returns a game in which all the keys of the level's own solution have been played.
    pub(crate) fn play_solution(&self) -> Game {
        let mut game = Game::new(self, Options::default());
        for &key in &self.data.solution {
            game.step(key);
        }
        game
    }

    /// Returns a problem if the level has a solution that does not win.
    pub(crate) fn check_solution(&self) -> Option<Problem> {
        if self.data.solution.is_empty() {
            return None;
        }
        let game = self.play_solution();
        let reason = match game.status() {
            Status::Won => return None,
            Status::Lost => format!("it loses on move {}", game.tick()),
            Status::Playing => format!(
                "the game goes on after its {}",
                pluralise(game.tick(), "move", "moves")
            ),
        };
        let message = format!("the solution does not win: {reason}");
        Some(self.data.solution_location.problem(message))
    }

    /// Returns every warning that `duckman check` prints for this level.
    pub(crate) fn all_warnings(&self) -> Vec<Problem> {
        let solution_problem = self.check_solution();
        let mut warnings = self.data.warnings.clone();
        // The author's warnings doubt that the level can be won, which a working solution settles.
        if self.data.solution.is_empty() || solution_problem.is_some() {
            warnings.extend(self.data.author_warnings.iter().cloned());
        }
        warnings.extend(solution_problem);
        warnings
    }
}
