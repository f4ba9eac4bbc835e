//! The `marks` field of a story level: its time, and a challenge of its own.

use serde::{Deserialize, Serialize};

use crate::grid::{
    level::{marks::MarkTargets, text::pluralise},
    sim::tick::TICKS_PER_SECOND,
};

/// What a story level asks for its second and third marks.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "Marks")]
pub(crate) struct MarkRules {
    pub seconds: u16,
    pub challenge: LevelChallenge,
}

impl Default for MarkRules {
    fn default() -> Self {
        Self {
            seconds: 120,
            challenge: LevelChallenge::NeverCaught,
        }
    }
}

impl MarkRules {
    /// Returns the marks as the menus show them.
    pub(super) fn to_targets(self) -> MarkTargets {
        MarkTargets {
            time_ticks: usize::from(self.seconds) * TICKS_PER_SECOND as usize,
            challenge: self.challenge.describe(),
        }
    }
}

/// A level's own challenge. Only `NeverCaught` counts the attempts that failed.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename = "Challenge")]
pub(crate) enum LevelChallenge {
    NeverCaught,
    /// Collect every golden feather.
    Feathers,
    /// Eat every dot and egg.
    AllDots,
    WakeNoSleeper,
    /// Let no enemy or strike scare a duckling.
    NoScares,
    /// Let no thief get anything to its den.
    NothingStolen,
    /// Knock out at least this many enemies.
    KnockOut(u8),
    /// Knock out this many enemies within a second.
    Combo(u8),
    /// Bring this many ducklings home at once.
    Line(u8),
    /// Turn at most this many turnstiles.
    MaxTurns(u8),
    /// Push at most this many blocks.
    MaxPushes(u8),
    /// Step on at most this many switches.
    MaxSwitches(u8),
}

impl LevelChallenge {
    /// Returns the challenge as an instruction.
    fn describe(self) -> String {
        let count = |number: u8, one: &str, many: &str| pluralise(number.into(), one, many);
        match self {
            Self::NeverCaught => "Never get caught".to_owned(),
            Self::Feathers => "Collect every golden feather".to_owned(),
            Self::AllDots => "Eat every dot".to_owned(),
            Self::WakeNoSleeper => "Wake no sleeper".to_owned(),
            Self::NoScares => "Let no duckling be scared".to_owned(),
            Self::NothingStolen => "Let no loot reach a den".to_owned(),
            Self::KnockOut(n) => format!("Knock out {}", count(n, "enemy", "enemies")),
            Self::Combo(n) => format!("Knock out {} in a second", count(n, "enemy", "enemies")),
            Self::Line(n) => format!("Bring {} home at once", count(n, "duckling", "ducklings")),
            Self::MaxTurns(n) => format!("Turn at most {}", count(n, "turnstile", "turnstiles")),
            Self::MaxPushes(n) => format!("Push at most {}", count(n, "block", "blocks")),
            Self::MaxSwitches(n) => format!("Press at most {}", count(n, "switch", "switches")),
        }
    }
}
