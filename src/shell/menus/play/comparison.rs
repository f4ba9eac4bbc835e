//! How a finished game stands against the medals and the player's best, in words.

use crate::{
    grid::{
        level::medals::{Measure, Medal},
        sim::{game::Game, tick::Status},
    },
    view::theme::{format_number, format_result},
};

pub(crate) struct ResultComparison {
    pub medal: Option<Medal>,
    /// Whether that is better than any that the player had.
    pub is_new_medal: bool,
    /// Empty unless there is something to cheer.
    pub headline: String,
    /// None if the game scored nothing and the player has no best.
    pub comparison: Option<String>,
    /// The first medal that the player still lacks, and what it takes.
    pub next: Option<(Medal, String)>,
}

impl ResultComparison {
    /// None for a game that cannot earn a medal.
    pub(crate) fn on(game: &Game, best_before: Option<u64>) -> Option<Self> {
        let (level, result, measure) = (game.level(), game.result(), game.level().kind.measure);
        if !game.counts_for_medals() || (measure == Measure::Moves && game.status() != Status::Won)
        {
            return None;
        }
        let medal = level.medal_for(result);
        let is_new_medal = medal > best_before.and_then(|best| level.medal_for(best));
        let standing = best_before.filter(|&best| measure.reaches(best, result));
        let headline = match medal {
            Some(medal) if is_new_medal => format!("{}!", medal.name()),
            _ if best_before.is_some() && standing.is_none() => "New best!".to_owned(),
            _ => String::new(),
        };
        let gap = |mark: u64| format_number(mark.abs_diff(result));
        let comparison = match best_before {
            None => "Your first result here.".to_owned(),
            Some(best) if best == result => "That equals your best.".to_owned(),
            Some(best) if standing.is_some() => {
                format!(
                    "{} off your best, {}.",
                    gap(best),
                    format_result(measure, best)
                )
            }
            Some(best) => format!(
                "{} better than your old best, {}.",
                gap(best),
                format_result(measure, best)
            ),
        };
        let comparison = (best_before.is_some() || game.score() > 0).then_some(comparison);
        let next = level
            .next_medal(standing.or(Some(result)))
            .map(|(medal, mark)| {
                let way = if measure == Measure::Moves {
                    "fewer"
                } else {
                    "more"
                };
                (
                    medal,
                    format!(
                        "{} takes {}: {} {way}.",
                        medal.name(),
                        format_result(measure, mark),
                        gap(mark)
                    ),
                )
            });
        Some(Self {
            medal,
            is_new_medal,
            headline,
            comparison,
            next,
        })
    }
}
