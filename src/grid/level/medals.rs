//! Bronze, silver and gold medals: a level's targets, and the medal that a result earns.

use serde::{Deserialize, Serialize};

use super::{number_ranges::FieldRange, ron_text::RonText, source::Problem};

/// A medal. Better medals compare as greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Medal {
    Bronze,
    Silver,
    Gold,
}

impl Medal {
    pub(crate) const ALL: [Self; 3] = [Self::Bronze, Self::Silver, Self::Gold];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Bronze => "Bronze",
            Self::Silver => "Silver",
            Self::Gold => "Gold",
        }
    }

    /// Returns the path of the field that holds this medal's target in a level file.
    pub(crate) const fn field_path(self) -> &'static str {
        match self {
            Self::Bronze => "medals.bronze",
            Self::Silver => "medals.silver",
            Self::Gold => "medals.gold",
        }
    }
}

/// The quantity that a game's medals and best results measure.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Measure {
    Score,
    /// The player's length, which starts at one and grows by one with each meal.
    /// Each meal scores as many points as the difficulty.
    Length,
    /// The number of moves that a win took. Fewer is better.
    Moves,
}

impl Measure {
    /// Converts a score to this measure, or returns `None` if the score does not determine it.
    pub(crate) fn result_from_score(self, score: u64, difficulty: Option<u8>) -> Option<u64> {
        match self {
            Self::Score => Some(score),
            Self::Length => {
                let points_per_meal = u64::from(difficulty.unwrap_or(1).max(1));
                Some(1 + score / points_per_meal)
            }
            Self::Moves => None,
        }
    }

    /// Returns whether `result` is as good as `target`, or better.
    pub(crate) fn reaches(self, result: u64, target: u64) -> bool {
        match self {
            Self::Score | Self::Length => result >= target,
            Self::Moves => result <= target,
        }
    }
}

/// The result that each medal needs. This is the `medals` field of a level file.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "Medals")]
pub(crate) struct MedalTargets {
    pub bronze: u32,
    pub silver: u32,
    pub gold: u32,
}

impl MedalTargets {
    /// The range of each target, in a game whose results start at 0.
    pub(crate) const RANGE: FieldRange = FieldRange::at_least("medals", 1);

    pub(crate) fn target(self, medal: Medal) -> u64 {
        match medal {
            Medal::Bronze => self.bronze.into(),
            Medal::Silver => self.silver.into(),
            Medal::Gold => self.gold.into(),
        }
    }

    /// Returns the best medal that a result earns.
    pub(crate) fn earned(self, measure: Measure, result: u64) -> Option<Medal> {
        Medal::ALL
            .into_iter()
            .rfind(|&medal| measure.reaches(result, self.target(medal)))
    }

    /// Checks that no medal is earned by doing nothing, and that each medal is at least as hard as
    /// the one before.
    pub(crate) fn validate(
        medals: Option<Self>,
        measure: Measure,
        ron: &RonText,
    ) -> Result<(), Problem> {
        let Some(medals) = medals else {
            return Ok(());
        };
        let [bronze, silver, gold] = Medal::ALL.map(|medal| medals.target(medal));
        let error = |message: String| Err(ron.field(&["medals"]).problem(message));

        let starting_result = measure.result_from_score(0, None).unwrap_or(0);
        if bronze.min(gold) <= starting_result {
            return error(format!(
                "each medal must ask for more than {starting_result}"
            ));
        }
        if !measure.reaches(silver, bronze) || !measure.reaches(gold, silver) {
            let order = match measure {
                Measure::Score | Measure::Length => "rise",
                Measure::Moves => "fall, since they count moves",
            };
            return error(format!(
                "from bronze to silver to gold, the values must {order}"
            ));
        }
        Ok(())
    }
}
