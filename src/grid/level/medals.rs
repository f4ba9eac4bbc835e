//! Bronze, silver and gold: what a level asks for each, and what a result earns.

use serde::{Deserialize, Serialize};

use super::{ron_text::RonText, source::Problem};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Medal {
    Bronze,
    Silver,
    Gold,
}

impl Medal {
    pub(crate) const ALL: [Self; 3] = [Self::Bronze, Self::Silver, Self::Gold];

    pub(crate) fn name(self) -> &'static str {
        ["Bronze", "Silver", "Gold"][self as usize]
    }

    /// Where a level file says what it asks for.
    pub(crate) const fn field_path(self) -> &'static str {
        ["medals.bronze", "medals.silver", "medals.gold"][self as usize]
    }
}

/// What a game's medals are given for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Measure {
    Score,
    /// One, and one more for each meal. A meal scores as much as the difficulty.
    Length,
    /// The moves that a win took, where fewer is better.
    Moves,
}

impl Measure {
    /// The result of a game with this score, unless a score does not tell it.
    pub(crate) fn result_from_score(self, score: u64, difficulty: Option<u8>) -> Option<u64> {
        match self {
            Self::Score => Some(score),
            Self::Length => Some(1 + score / u64::from(difficulty.unwrap_or(1).max(1))),
            Self::Moves => None,
        }
    }

    /// Whether `result` is as good as `mark`, or better.
    pub(crate) fn reaches(self, result: u64, mark: u64) -> bool {
        if self == Self::Moves {
            result <= mark
        } else {
            result >= mark
        }
    }
}

/// A level's `medals` field.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[serde(rename = "Medals")]
pub(crate) struct MedalTargets {
    pub bronze: u32,
    pub silver: u32,
    pub gold: u32,
}

impl MedalTargets {
    /// What that medal asks for.
    pub(crate) fn target(self, medal: Medal) -> u64 {
        [self.bronze, self.silver, self.gold][medal as usize].into()
    }

    /// The best medal that a result earns.
    pub(crate) fn earned(self, measure: Measure, result: u64) -> Option<Medal> {
        Medal::ALL
            .into_iter()
            .rfind(|&medal| measure.reaches(result, self.target(medal)))
    }

    /// Refuses a medal that is given for nothing, or is easier than the one before it.
    pub(crate) fn validate(
        medals: Option<Self>,
        measure: Measure,
        ron: &RonText,
    ) -> Result<(), Problem> {
        let Some(Self {
            bronze,
            silver,
            gold,
        }) = medals
        else {
            return Ok(());
        };
        let for_nothing = measure.result_from_score(0, None).unwrap_or(0);
        if u64::from(bronze.min(gold)) <= for_nothing {
            return Err(ron
                .field(&["medals"])
                .problem(format!("each medal must ask for more than {for_nothing}")));
        }
        if measure.reaches(silver.into(), bronze.into())
            && measure.reaches(gold.into(), silver.into())
        {
            return Ok(());
        }
        let way = if measure == Measure::Moves {
            "fall, since they count moves"
        } else {
            "rise"
        };
        Err(ron.field(&["medals"]).problem(format!(
            "from bronze to silver to gold, the values must {way}"
        )))
    }
}
