//! Short descriptions of a game's options, score and length, for the HUD and the menus.

use crate::{
    grid::{
        level::{game_kind::GameKind, text::pluralise},
        sim::game::Game,
    },
    view::formatting::{format_points, format_ticks},
};

/// Lists the options that are needed to reproduce a game, such as "difficulty 3" and "seed 7".
pub(crate) fn describe_options(game: &Game) -> Vec<String> {
    let options = game.options();
    let mut descriptions = describe_rules(game);
    // A game with rule variants has no randomness, so its seed means nothing.
    if game.level().variant(&options).is_none() {
        descriptions.push(format!("seed {}", options.seed));
    }
    descriptions
}

/// Lists the options that change a game's rules: its difficulty, and an unusual rule variant.
pub(super) fn describe_rules(game: &Game) -> Vec<String> {
    let level = game.level();
    let options = game.options();
    let mut descriptions = Vec::new();
    if let Some(difficulty) = level.difficulty(&options) {
        descriptions.push(format!("difficulty {difficulty}"));
    }
    if let Some(variant) = level.variant(&options)
        && !level.uses_standard_variant(&options)
    {
        descriptions.push(variant.label.to_owned());
    }
    descriptions
}

/// Returns "1,230 points", or "party of 3" for a party, in which the score does not matter.
pub(crate) fn describe_score(score: u64, players: usize) -> String {
    if players > 1 {
        format!("party of {players}")
    } else {
        format_points(score)
    }
}

/// Returns a time such as "3:07", or "52 moves" for a turn-based game.
pub(crate) fn describe_length(kind: Option<&GameKind>, ticks: usize) -> String {
    if kind.is_some_and(|kind| kind.pace.is_turn_based()) {
        pluralise(ticks, "move", "moves")
    } else {
        format_ticks(ticks)
    }
}
