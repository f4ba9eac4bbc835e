//! The list of tunes, and the value through which a skin asks for one.

/// The name of the asset source that holds the tunes. A tune is loaded when it is first needed.
pub(crate) const MUSIC_SOURCE: &str = "music";

/// One of the pieces in `assets/music`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Tune {
    Title,
    Duckman,
    DuckmanEgg,
    DuckmanLastLife,
    Overflow,
    OverflowFinale,
    PeckingOrder,
    Wanderer,
    Snake,
    Eschaton,
    Fair,
    River,
    Glacier,
    Farm,
    Press,
    Boss,
}

impl Tune {
    /// Returns the name of the file for each of the tune's layers.
    pub(super) fn files(self) -> &'static [&'static str] {
        match self {
            Self::Title => &["title.ogg"],
            Self::Duckman => &["duckman.ogg"],
            Self::DuckmanEgg => &["duckman_egg.ogg"],
            Self::DuckmanLastLife => &["duckman_last_life.ogg"],
            Self::Overflow => &[
                "overflow_1.ogg",
                "overflow_2.ogg",
                "overflow_3.ogg",
                "overflow_4.ogg",
            ],
            Self::OverflowFinale => &["overflow_finale.ogg"],
            Self::PeckingOrder => &["pecking_order.ogg"],
            Self::Wanderer => &["wanderer.ogg"],
            Self::Snake => &["snake.ogg"],
            Self::Eschaton => &["eschaton.ogg"],
            Self::Fair => &["fair.ogg"],
            Self::River => &["river.ogg"],
            Self::Glacier => &["glacier.ogg"],
            Self::Farm => &["farm.ogg"],
            Self::Press => &["press.ogg"],
            Self::Boss => &["boss.ogg"],
        }
    }

    /// Returns whether the previous tune resumes from where it stopped when this tune ends.
    pub(super) fn is_interruption(self) -> bool {
        self == Self::DuckmanEgg
    }
}

/// A tune, and how to play it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Music {
    pub tune: Tune,
    /// The playback speed, where 1 is normal.
    pub tempo: f32,
    /// How many of the tune's layers are audible, counting from the first.
    pub layers: usize,
}

impl From<Tune> for Music {
    fn from(tune: Tune) -> Self {
        Self {
            tune,
            tempo: 1.0,
            layers: 1,
        }
    }
}
