//! Compares a finished game with the level's medals and the player's best result, in words.

use crate::{
    grid::{
        level::medals::{Measure, Medal},
        sim::{game::Game, tick::Status},
    },
    view::formatting::{format_number, format_result},
};

/// How a finished game compares with the medals and with the player's previous best.
pub(super) struct ResultComparison {
    /// The medal that this game earned.
    pub medal: Option<Medal>,
    /// A cheer such as "New best!", or an empty string if there is nothing to celebrate.
    pub headline: String,
    /// A sentence about the previous best. A first game that scored nothing has none.
    pub versus_best: Option<String>,
    /// The lowest medal that the player still lacks, and a sentence on how to earn it.
    pub next_medal: Option<(Medal, String)>,
}

impl ResultComparison {
    /// Returns `None` for a game that cannot earn a medal, such as practice or an unsolved puzzle.
    pub(super) fn new(game: &Game, previous_best: Option<u64>) -> Option<Self> {
        if !can_earn_medal(game) {
            return None;
        }

        let level = game.level();
        let measure = level.kind.measure;
        let result = game.result();
        let medal = level.medal_for(result);
        let unbeaten_best = previous_best.filter(|&best| measure.reaches(best, result));
        let is_new_best = previous_best.is_some() && unbeaten_best.is_none();
        let headline = match medal {
            Some(medal) if earned_new_medal(game, previous_best) => format!("{}!", medal.name()),
            _ if is_new_best => "New best!".to_owned(),
            _ => String::new(),
        };
        let versus_best = match previous_best {
            Some(best) => Some(describe_gap_to_best(measure, result, best)),
            None if game.score() > 0 => Some("Your first result here.".to_owned()),
            None => None,
        };
        // The next medal is the first that no game has earned, but the gap is from this game.
        let next_medal =
            level
                .next_medal(Some(unbeaten_best.unwrap_or(result)))
                .map(|(medal, target)| {
                    let advice = describe_gap_to_medal(measure, target.abs_diff(result), medal);
                    (medal, advice)
                });
        Some(Self {
            medal,
            headline,
            versus_best,
            next_medal,
        })
    }
}

/// Returns whether a finished game earned a better medal than the player had on its level.
pub(super) fn earned_new_medal(game: &Game, previous_best: Option<u64>) -> bool {
    let level = game.level();
    let previous_medal = previous_best.and_then(|best| level.medal_for(best));
    can_earn_medal(game) && level.medal_for(game.result()) > previous_medal
}

fn can_earn_medal(game: &Game) -> bool {
    let is_unsolved_puzzle =
        game.level().kind.measure == Measure::Moves && game.status() != Status::Won;
    game.counts_for_medals() && !is_unsolved_puzzle
}

fn describe_gap_to_best(measure: Measure, result: u64, best: u64) -> String {
    let gap = format_number(best.abs_diff(result));
    let best_text = format_result(measure, best);
    if result == best {
        "You matched your best.".to_owned()
    } else if measure.reaches(best, result) {
        format!("{gap} away from your best ({best_text}).")
    } else {
        format!("You beat your best ({best_text}) by {gap}.")
    }
}

fn describe_gap_to_medal(measure: Measure, gap: u64, medal: Medal) -> String {
    let medal = medal.name().to_lowercase();
    let amount = format_number(gap);
    match measure {
        Measure::Score => format!("Score {amount} more for {medal}."),
        Measure::Length => format!("Grow {amount} more for {medal}."),
        Measure::Moves if gap == 1 => format!("Use 1 move fewer for {medal}."),
        Measure::Moves => format!("Use {amount} fewer moves for {medal}."),
    }
}
