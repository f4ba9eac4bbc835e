//! [`GameSetup`]: the level, the options and the players that a game starts with.

use bevy::prelude::*;

use super::daily::todays_replacement;
use crate::{
    grid::sim::{options::Options, seats::Seat},
    shell::{
        input::InputState,
        party::{Party, cup::Cup},
        storage::{
            clear_proof::ClearProof,
            code::SharePayload,
            library::LevelEntry,
            pack::{data::PackSource, place::PackPlace},
            recording::Recording,
        },
    },
    view::rendering::seat_names::SeatNames,
};

/// The speed of a slowed level, as a percentage of the player's speed setting.
const SLOWED_PERCENT: u16 = 70;

/// The help that a player has had with a level that they keep failing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Assist {
    NotOffered,
    Offered,
    Slowed,
}

impl Assist {
    /// Returns the speed to play at, given the player's speed setting. Both are percentages.
    pub(super) fn speed(self, setting: u8) -> u8 {
        match self {
            Self::NotOffered | Self::Offered => setting,
            Self::Slowed => (u16::from(setting) * SLOWED_PERCENT / 100) as u8,
        }
    }
}

/// What the shell knows about a game in an online room.
#[derive(Clone, Default)]
pub(crate) struct OnlineSeats {
    /// Which of the room's games this is.
    pub match_number: u32,
    /// Whether this machine is the host, which alone can start a game.
    pub is_host: bool,
    /// A word or two for each seat's tag, which says who plays it at the moment.
    pub labels: Vec<String>,
    pub names: SeatNames,
}

/// Everything needed to start a game, or to restart it.
#[derive(Clone)]
pub(crate) struct GameSetup {
    pub level_entry: LevelEntry,
    pub options: Options,
    /// Whether to use the seed in `options`. If not, each game gets a random seed, or the day's
    /// seed in a daily level.
    pub keeps_seed: bool,
    /// Whether a daily level stays that of its own day. If not, each new game is today's.
    pub keeps_day: bool,
    pub party: Party,
    /// The level's place in the pack that is being played.
    pub pack: Option<PackPlace>,
    /// The winning run that the level's own code came with.
    pub code_proof: Option<ClearProof>,
    /// The cup whose next round the game is.
    pub cup: Option<Cup>,
    /// This is `None` unless the game is played in an online room.
    pub online: Option<OnlineSeats>,
    /// The recorded game that the player is racing.
    pub rival: Option<Recording>,
    /// Whether the game is a test of the level in the editor.
    pub is_test: bool,
    pub assist: Assist,
}

impl GameSetup {
    /// Sets up an ordinary single-player game.
    pub(crate) fn new(entry: LevelEntry, options: Options) -> Self {
        Self {
            level_entry: entry,
            options,
            keeps_seed: false,
            keeps_day: false,
            party: default(),
            pack: None,
            code_proof: None,
            cup: None,
            online: None,
            rival: None,
            is_test: false,
            assist: Assist::NotOffered,
        }
    }

    /// Sets up a level of a pack, unless that level is broken.
    pub(crate) fn in_pack(place: PackPlace, options: Options) -> Option<Self> {
        let setup = Self::new(place.level().entry()?, options);
        let pack = Some(place);
        Some(Self { pack, ..setup })
    }

    pub(crate) fn with_proof(self, code_proof: Option<ClearProof>) -> Self {
        Self { code_proof, ..self }
    }

    /// Returns the winning run that the level came with, alone or in a pack.
    pub(crate) fn proof(&self) -> Option<&ClearProof> {
        let in_pack = self.pack.as_ref().and_then(|it| it.level().proof.as_ref());
        let proof = in_pack.or(self.code_proof.as_ref());
        proof.filter(|proof| proof.is_for(&self.level_entry.level))
    }

    pub(crate) fn is_in_received_pack(&self) -> bool {
        let place = self.pack.as_ref();
        place.is_some_and(|place| matches!(place.pack.source, PackSource::Received))
    }

    /// Makes `pack` the level's own place, however the level was chosen.
    pub(super) fn with_own_pack(mut self) -> Self {
        let entry = &self.level_entry;
        let place = self.pack.take().filter(|place| place.holds(entry));
        let is_standalone = self.is_test || self.cup.is_some();
        self.pack = place.or_else(|| (!is_standalone).then(|| PackPlace::find(entry))?);
        self
    }

    /// Sets up a race against a recording, with the same level, seed and options.
    pub(crate) fn for_race(rival: Recording) -> Self {
        let setup = Self::new(rival.level.clone().into(), rival.options);
        Self {
            keeps_seed: true,
            keeps_day: true,
            rival: Some(rival),
            ..setup
        }
    }

    /// Sets up a cup's next round for the same players, at the same difficulty.
    pub(crate) fn for_cup(&self, cup: Cup) -> Self {
        let options = Options::default()
            .with_seed(cup.next_seed())
            .with_difficulty(self.options.difficulty())
            .with_players(self.party.0.len());
        let setup = Self::new(cup.next_level().into(), options);
        Self {
            keeps_seed: true,
            party: self.party.clone(),
            online: self.online.clone(),
            cup: Some(cup),
            ..setup
        }
    }

    /// Sets up the following level for the same players, if there is a following level.
    pub(crate) fn for_next_level(&self) -> Option<Self> {
        let (level_entry, pack) = match &self.pack {
            Some(place) => place
                .next()
                .and_then(|next| Some((next.level().entry()?, Some(next))))?,
            None => (self.level_entry.next_level()?, None),
        };
        // In a pack, a party that has gathered for one game does not go on to another.
        let is_same_game = level_entry.level.kind.id == self.level_entry.level.kind.id;
        if !is_same_game && self.online.is_some() {
            return None;
        }
        let party = if is_same_game {
            self.party.clone()
        } else {
            default()
        };
        Some(Self {
            level_entry,
            pack,
            // Each level is designed for its own rule variant.
            options: self.options.with_variant(None).with_players(party.0.len()),
            party,
            // In a race, the seed was the rival's and not the player's choice.
            keeps_seed: self.keeps_seed && self.rival.is_none(),
            keeps_day: false,
            rival: None,
            assist: Assist::NotOffered,
            ..self.clone()
        })
    }

    /// Marks the level as one that the player asked for exactly, as with a code. If it is the daily
    /// level of another day, today's does not replace it.
    pub(crate) fn keeping_its_day(self) -> Self {
        Self {
            keeps_day: self.for_today().is_some(),
            ..self
        }
    }

    /// Sets up today's daily level instead, if this setup has that of another day.
    pub(super) fn for_today(&self) -> Option<Self> {
        if self.keeps_day {
            return None;
        }
        Some(Self {
            level_entry: todays_replacement(&self.level_entry)?,
            ..self.clone()
        })
    }

    /// Returns a word or two that says who plays a seat.
    pub(crate) fn seat_label(&self, seat: Seat, input: &InputState) -> String {
        let online_label = self
            .online
            .as_ref()
            .and_then(|seats| seats.labels.get(seat.0));
        online_label.map_or_else(|| input.holder_label(self.party.0[seat.0]), String::clone)
    }

    pub(crate) fn seat_names(&self) -> SeatNames {
        let names = self.online.as_ref().map(|seats| seats.names.clone());
        names.unwrap_or_default()
    }

    /// Returns the rival's challenge code, which is how a save stores the rival.
    pub(super) fn rival_code(&self) -> Option<String> {
        SharePayload::Challenge(self.rival.clone()?).to_code().ok()
    }

    pub(super) fn is_practice(&self) -> bool {
        self.options.round.is_some()
    }

    /// Returns whether the game leaves no save, score or replay.
    pub(super) fn is_unrecorded(&self) -> bool {
        self.is_practice() || self.is_test
    }
}
