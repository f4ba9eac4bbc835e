//! Local multiplayer: who holds each seat of a game, either a person with a controller or a bot.

pub(crate) mod cup;
pub(crate) mod tally;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::grid::sim::{
    bot_strength::Strength,
    game::Game,
    seats::{MAX_SEATS, Seat},
    tick::{Key, TICKS_PER_SECOND},
};

/// How long bots try a level that cannot be lost.
const BOT_PATIENCE_TICKS: usize = 10 * 60 * TICKS_PER_SECOND as usize;

/// Whether a game that only bots play should stop. A level that restarts a caught player is never
/// lost, so bots that cannot win it would go on for ever.
pub(crate) fn have_bots_given_up(game: &Game) -> bool {
    game.tick() >= BOT_PATIENCE_TICKS && game.mark_progress().is_some()
}

/// The device, or the part of the keyboard, that one person steers with.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Controller {
    Arrows,
    Wasd,
    Ijkl,
    NumberPad,
    /// A save cannot store the gamepad's entity, so a continued game has `None` and waits for one.
    Gamepad(#[serde(skip)] Option<Entity>),
    Touch,
}

impl Controller {
    /// The four sets of direction keys that can share one keyboard.
    pub(crate) const KEYBOARD: [Self; MAX_SEATS] =
        [Self::Arrows, Self::Wasd, Self::Ijkl, Self::NumberPad];
}

/// Every gamepad seen since launch. Unplugged ones stay listed, so that each keeps its number.
#[derive(Default)]
pub(crate) struct KnownGamepads(Vec<KnownGamepad>);

struct KnownGamepad {
    entity: Entity,
    is_connected: bool,
}

impl KnownGamepads {
    /// Records whether a gamepad is plugged in. A new gamepad takes the next number.
    pub(crate) fn set_connected(&mut self, entity: Entity, is_connected: bool) {
        match self.index_of(entity) {
            Some(index) => self.0[index].is_connected = is_connected,
            None if is_connected => self.0.push(KnownGamepad {
                entity,
                is_connected,
            }),
            None => {}
        }
    }

    /// Returns the gamepad's place in the order that gamepads were first plugged in.
    pub(crate) fn index_of(&self, entity: Entity) -> Option<usize> {
        self.0.iter().position(|gamepad| gamepad.entity == entity)
    }

    fn is_connected(&self, entity: Entity) -> bool {
        self.index_of(entity)
            .is_some_and(|index| self.0[index].is_connected)
    }
}

/// The person or bot who plays a seat.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum SeatHolder {
    Person(Controller),
    /// A person who is assumed to use this controller, but has not pressed anything yet.
    Expected(Controller),
    Bot(Strength),
    /// A fair bot that plays for an unplugged gamepad until a gamepad claims the seat.
    StandIn,
    /// A person at another machine, with that machine's number in the online room.
    #[serde(skip)]
    Remote(u32),
}

/// What a seat does on one tick.
#[derive(Clone, Copy)]
pub(crate) enum SeatInput {
    Key(Key),
    /// A bot of this strength chooses the key.
    Bot(Strength),
}

impl SeatHolder {
    /// Returns the person's controller, or `None` if nobody at this machine has the seat.
    pub(crate) fn controller(self) -> Option<Controller> {
        match self {
            Self::Person(controller) | Self::Expected(controller) => Some(controller),
            Self::Bot(_) | Self::StandIn | Self::Remote(_) => None,
        }
    }

    /// Returns the bot's strength, or `None` for a person.
    pub(crate) fn bot_strength(self) -> Option<Strength> {
        match self {
            Self::Bot(strength) => Some(strength),
            Self::StandIn => Some(Strength::Fair),
            Self::Person(_) | Self::Expected(_) | Self::Remote(_) => None,
        }
    }
}

/// The holder of each seat, in seat order. The list is empty in a single-player game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Party(pub Vec<SeatHolder>);

impl Party {
    /// Creates `players` seats. Hard bots take the last `bots`, and the rest share the keyboard.
    pub(crate) fn at_keyboard(players: usize, bots: usize) -> Self {
        let people = Controller::KEYBOARD
            .into_iter()
            .take(players - bots)
            .map(SeatHolder::Expected);
        let bots = std::iter::repeat_n(SeatHolder::Bot(Strength::Hard), bots);
        Self(people.chain(bots).collect())
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn is_all_bots(&self) -> bool {
        !self.is_empty() && self.0.iter().all(|holder| holder.bot_strength().is_some())
    }

    /// Returns this party with exactly `players` seats, adding fair bots if it has too few.
    pub(crate) fn resized(&self, players: usize) -> Self {
        // A single-player game has no party at all.
        let seat_count = if players > 1 { players } else { 0 };
        let mut holders = self.0.clone();
        holders.resize(seat_count, SeatHolder::Bot(Strength::Fair));
        Self(holders)
    }

    /// Returns this party with every [`SeatHolder::Expected`] made a [`SeatHolder::Person`].
    pub(crate) fn confirmed(&self) -> Self {
        let confirm = |&holder: &SeatHolder| holder.controller().map_or(holder, SeatHolder::Person);
        Self(self.0.iter().map(confirm).collect())
    }

    /// Iterates over the seats that people hold, with their controllers.
    pub(crate) fn people(&self) -> impl Iterator<Item = (Seat, Controller)> {
        self.0
            .iter()
            .enumerate()
            .filter_map(|(index, holder)| Some((Seat(index), holder.controller()?)))
    }

    pub(crate) fn seat_of(&self, controller: Controller) -> Option<Seat> {
        self.people()
            .find(|&(_, held_by)| held_by == controller)
            .map(|(seat, _)| seat)
    }

    /// Returns the person's seat if there is exactly one person. Any controller steers that seat.
    pub(crate) fn only_person(&self) -> Option<Seat> {
        let mut people = self.people();
        let (seat, _) = people.next()?;
        people.next().is_none().then_some(seat)
    }

    /// Returns the first seat whose gamepad is not plugged in.
    pub(crate) fn first_unplugged_seat(&self, gamepads: &KnownGamepads) -> Option<Seat> {
        let is_unplugged = |controller| match controller {
            Controller::Gamepad(Some(entity)) => !gamepads.is_connected(entity),
            Controller::Gamepad(None) => true,
            _ => false,
        };
        self.people()
            .find(|&(_, controller)| is_unplugged(controller))
            .map(|(seat, _)| seat)
    }

    /// Removes every seat whose gamepad is not plugged in. Later seats move up.
    pub(crate) fn remove_unplugged(&mut self, gamepads: &KnownGamepads) {
        while let Some(seat) = self.first_unplugged_seat(gamepads) {
            self.0.remove(seat.0);
        }
    }

    /// Seats a controller in the lobby: in its own seat, else a new seat, else the last bot's.
    pub(crate) fn join(&mut self, controller: Controller) {
        let person = SeatHolder::Person(controller);
        let is_bot = |holder: &SeatHolder| holder.controller().is_none();
        if let Some(seat) = self.seat_of(controller) {
            self.0[seat.0] = person;
        } else if self.0.len() < MAX_SEATS {
            self.0.push(person);
        } else if let Some(last_bot) = self.0.iter().rposition(is_bot) {
            self.0[last_bot] = person;
        }
    }

    /// Returns the seat that a controller steers during a game. A gamepad or touch screen that has
    /// no seat takes the last one that nobody has used.
    pub(crate) fn claim_seat(&mut self, controller: Controller) -> Option<Seat> {
        let is_claimable = |holder: &SeatHolder| match holder {
            SeatHolder::Expected(_) => !Controller::KEYBOARD.contains(&controller),
            SeatHolder::StandIn => matches!(controller, Controller::Gamepad(_)),
            SeatHolder::Person(_) | SeatHolder::Bot(_) | SeatHolder::Remote(_) => false,
        };
        let claimable = self.0.iter().rposition(is_claimable).map(Seat);
        let Some(seat) = self.seat_of(controller).or(claimable) else {
            return self.only_person();
        };
        self.0[seat.0] = SeatHolder::Person(controller);
        Some(seat)
    }
}
