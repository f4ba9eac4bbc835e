//! Codes: a level or a challenge as one line of text. `docs/sharing.md` gives the format.

mod dictionary;
mod packing;
#[cfg(test)]
mod tests;

use std::path::Path;

use serde::{Deserialize, Serialize};

pub(crate) use self::packing::CodeError;
use self::packing::{PayloadKind, is_code, pack, unpack};
use super::{library, recording::Recording, scores::clean_name};
use crate::{
    grid::{
        level::{
            loaded::{Level, Options},
            ron_text::{from_ron, to_ron_line},
            source::{MAX_LEVEL_BYTES, SourceText, printable},
        },
        sim::{
            game::Game,
            replay::FULL_SPEED,
            tick::{Key, MAX_TICKS, Status},
        },
    },
    shell::platform,
};

const LONGEST_TITLE: usize = 200;

/// What a code holds.
#[derive(Clone)]
pub(crate) enum SharePayload {
    Level(Level),
    Challenge(Recording),
}

/// The first line of a code's text. The level follows, with every rule value spelled out.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct ShareHeader {
    title: String,
    /// The built-in level that it was, if any.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    id: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    run: Option<ChallengeRun>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct ChallengeRun {
    name: String,
    options: Options,
    speed: u8,
    /// Only to tell that it has played back as it should.
    score: u64,
    /// For each seat. A key that is repeated is followed by its count.
    keys: Vec<String>,
}

impl SharePayload {
    pub(crate) fn level(&self) -> &Level {
        match self {
            Self::Level(level) | Self::Challenge(Recording { level, .. }) => level,
        }
    }

    pub(crate) fn to_code(&self) -> Result<String, CodeError> {
        let (cargo, run) = match self {
            Self::Level(_) => (PayloadKind::Level, None),
            Self::Challenge(recording) => {
                (PayloadKind::Challenge, Some(ChallengeRun::of(recording)))
            }
        };
        let level = self.level();
        within_limit(&level.data.text)?;
        let id = library::is_built_in(level).then(|| level.id.clone());
        let slip = ShareHeader {
            title: level.title.chars().take(LONGEST_TITLE).collect(),
            id,
            run,
        };
        pack(
            cargo,
            &format!("{}\n{}", to_ron_line(&slip), level.data.text),
        )
    }

    /// Reads the first code in a message. A challenge is played through, so its result is one that was reached.
    pub(crate) fn from_code(message: &str) -> Result<Self, CodeError> {
        let (cargo, text) = unpack(message)?;
        let (slip, text) = text.split_once('\n').ok_or(CodeError::Altered)?;
        let ShareHeader { title, id, run } = from_ron(slip).ok_or(CodeError::Altered)?;
        within_limit(text)?;
        let level = Level::from_source(&SourceText::new("its level", text.as_bytes()));
        let level = level.map_err(|error| CodeError::InvalidContents(error.to_string()))?;
        // Only the very same level shares a built-in one's scores.
        let built_in = id
            .and_then(|id| library::built_in_with_id(&id))
            .filter(|known| known.data.text == level.data.text);
        let level = built_in.unwrap_or_else(|| Level {
            title: title.chars().take(LONGEST_TITLE).collect(),
            ..level
        });
        match (cargo, run) {
            (PayloadKind::Level, None) => Ok(Self::Level(level)),
            (PayloadKind::Challenge, Some(run)) => run.play_through(&level).map(Self::Challenge),
            _ => Err(CodeError::Altered),
        }
    }

    /// What an argument holds, if it is a code or a link. A file of that name wins, as does one that looks like a file's.
    pub(crate) fn from_argument(argument: &Path) -> Option<Result<Self, String>> {
        let text = argument.to_str().filter(|_| is_code_argument(argument))?;
        Self::from_source(&SourceText::new("this code", text.as_bytes()))
    }

    /// The same for the contents of a file.
    pub(crate) fn from_source(source: &SourceText) -> Option<Result<Self, String>> {
        is_code(&source.text).then(|| {
            Self::from_code(&source.text).map_err(|error| {
                let cause = source.with_encoding_note(&error.to_string());
                format!("Cannot open {}: {cause}", printable(&source.name))
            })
        })
    }
}

pub(crate) fn is_code_argument(argument: &Path) -> bool {
    let is_extension =
        |ending: &str| (1..=6).contains(&ending.len()) && ending.chars().all(char::is_alphanumeric);
    let has_extension = argument
        .extension()
        .and_then(|ending| ending.to_str())
        .is_some_and(is_extension);
    argument.to_str().is_some_and(is_code) && !has_extension && !platform::exists(argument)
}

fn within_limit(level: &str) -> Result<(), CodeError> {
    if level.len() > MAX_LEVEL_BYTES {
        Err(CodeError::TooLarge("1 MiB for a level"))
    } else {
        Ok(())
    }
}

impl ChallengeRun {
    fn of(recording: &Recording) -> Self {
        let Recording {
            end,
            options,
            player_name: name,
            speed,
            ..
        } = recording;
        let of_seat = |seat: usize| {
            let keys = Vec::from_iter(end.keys().iter_from(0).map(|keys| char::from(keys[seat].0)));
            let held = |same: &[char]| {
                if same.len() > 1 {
                    format!("{}{}", same[0], same.len())
                } else {
                    same[0].into()
                }
            };
            keys.chunk_by(char::eq).map(held).collect()
        };
        let keys = (0..options.players()).map(of_seat).collect();
        Self {
            name: name.clone(),
            options: *options,
            speed: *speed,
            score: Game::from(end).score(),
            keys,
        }
    }

    fn play_through(&self, level: &Level) -> Result<Recording, CodeError> {
        let unusable = |cause: &str| {
            CodeError::InvalidContents(format!("its game does not play back: {cause}"))
        };
        if !level.kind.has_replays() || level.player_count_error(self.options.players()).is_some() {
            return Err(unusable(&format!(
                "{} cannot be played so",
                printable(&level.title)
            )));
        }
        let seats = self
            .keys
            .iter()
            .take(self.options.players())
            .map(|keys| spelled_out(keys, level));
        let seats: Vec<Vec<Key>> = seats.collect::<Result<_, _>>()?;
        if self.keys.len() != self.options.players()
            || seats.iter().any(|keys| keys.len() != seats[0].len())
        {
            return Err(unusable("a seat lacks some keys"));
        }
        let mut game = Game::recorded(level, self.options);
        for tick in 0..seats[0].len() {
            if game.status() != Status::Playing {
                return Err(unusable(&format!(
                    "its keys go on after it has ended, at tick {tick}"
                )));
            }
            game.step_all(&Vec::from_iter(seats.iter().map(|keys| keys[tick])));
        }
        if game.score() != self.score {
            return Err(unusable(&format!(
                "it claims {} points, but its keys score {}",
                self.score,
                game.score()
            )));
        }
        Ok(Recording::from_game(
            &game,
            clean_name(&self.name).trim(),
            self.speed.min(FULL_SPEED),
        ))
    }
}

/// A key for each tick.
fn spelled_out(mut counted: &str, level: &Level) -> Result<Vec<Key>, CodeError> {
    let mut keys = Vec::new();
    while let Some(symbol) = counted.chars().next() {
        let (key, after) = (
            level.key(symbol).ok_or(CodeError::Altered)?,
            &counted[symbol.len_utf8()..],
        );
        counted = after.trim_start_matches(|digit: char| digit.is_ascii_digit());
        let count = match &after[..after.len() - counted.len()] {
            "" => 1,
            digits => digits.parse().unwrap_or(usize::MAX),
        };
        if count > MAX_TICKS - keys.len() {
            return Err(CodeError::TooLarge("24 hours of play"));
        }
        keys.resize(keys.len() + count, key);
    }
    Ok(keys)
}
