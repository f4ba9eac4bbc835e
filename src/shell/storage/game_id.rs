//! The id that links a game's save, replay and score.

use std::path::Path;

use chrono::{DateTime, Local, Utc};
use serde::{Deserialize, Serialize};

/// Identifies a game by the time that it began, in microseconds since 1970. It also serves as a
/// timestamp for saves and drafts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct GameId(pub u64);

impl GameId {
    pub(crate) fn now() -> Self {
        Self(Utc::now().timestamp_micros().max(0) as u64)
    }

    /// Reads the id from a file name such as `1700000000000000.replay`.
    pub(super) fn from_file_name(path: &Path) -> Option<Self> {
        let stem = path.file_stem()?.to_str()?;
        stem.parse().ok().map(Self)
    }

    pub(crate) fn local_time(self) -> DateTime<Local> {
        DateTime::from_timestamp_micros(self.0 as i64)
            .unwrap_or_default()
            .into()
    }
}
