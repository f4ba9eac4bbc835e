//! One player's result in a daily level, as a board shows it and the scores file stores it.

use serde::{Deserialize, Serialize};

/// A result on a day's board.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct DailyResult {
    pub name: String,
    /// The result in the game's own measure, such as points or length.
    pub result: u64,
    pub difficulty: Option<u8>,
    /// The slowest speed setting that was used, as a percentage.
    pub speed: u8,
    /// A checksum of a friend's keys, which tells two games with the same result apart.
    pub checksum: u64,
}
