//! Short descriptions of a game's options, score and length, for the HUD and the menus.

use crate::{
    games::{
        editions::{EARLIER_EDITION, is_earlier_edition},
        find_game,
    },
    grid::{
        level::{
            game_kind::GameKind,
            medals::Measure,
            text::{pluralise, printable},
        },
        sim::{game::Game, replay::Replay},
    },
    shell::storage::saves::{SavedGame, SavedState},
    view::{
        formatting::{format_points, format_ticks},
        skins::skin_of,
    },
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

/// Lists what sets a game apart from others of its level: its difficulty, an unusual rule variant,
/// and the use of hints.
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
    if options.used_hints {
        descriptions.push("with hints".to_owned());
    }
    descriptions
}

/// Returns "1,230 points", or "party of 3" for a party, in which the score does not matter.
fn describe_score(score: u64, players: usize) -> String {
    if players > 1 {
        format!("party of {players}")
    } else {
        format_points(score)
    }
}

/// Returns how far a saved game has got: "1,230 points", "party of 3" or a puzzle's "52 moves".
pub(crate) fn describe_save(save: &SavedGame) -> String {
    if let Some(cup) = &save.cup {
        return format!("cup {}", cup.next_round_name());
    }
    match &save.state {
        SavedState::Replay(replay) if is_measured_in_moves(replay) => describe_replay(replay),
        SavedState::Replay(replay) if has_marks(replay) && save.party.is_empty() => {
            format!("{} of play", format_ticks(replay.ticks()))
        }
        _ => describe_score(save.score, save.party.0.len()),
    }
}

/// Returns a replay's score and length, as in "1,230 points · 3:07". A puzzle has only its moves.
pub(crate) fn describe_replay(replay: &Replay) -> String {
    let length = describe_length(find_game(&replay.game), replay.ticks());
    if replay.options.used_hints {
        return format!("{length} with hints");
    }
    if is_measured_in_moves(replay) {
        return length;
    }
    let score = describe_score(replay.score, replay.options.players());
    format!("{score} · {length}")
}

/// Returns a save's or a replay's title, and says so if a new edition has replaced its level.
pub(crate) fn stored_title(title: &str, level_id: &str) -> String {
    let title = printable(title);
    if is_earlier_edition(level_id) {
        format!("{title} ({EARLIER_EDITION})")
    } else {
        title
    }
}

fn has_marks(replay: &Replay) -> bool {
    find_game(&replay.game).is_some_and(|kind| skin_of(kind).world_map.is_some())
}

fn is_measured_in_moves(replay: &Replay) -> bool {
    find_game(&replay.game).is_some_and(|kind| kind.measure == Measure::Moves)
}

/// Returns a time such as "3:07", or "52 moves" for a turn-based game.
fn describe_length(kind: Option<&GameKind>, ticks: usize) -> String {
    if kind.is_some_and(|kind| kind.pace.is_turn_based()) {
        pluralise(ticks, "move", "moves")
    } else {
        format_ticks(ticks)
    }
}
