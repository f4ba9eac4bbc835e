//! Who holds each seat of a game: a person at some controller, or a bot.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::grid::sim::{
    bots::Strength,
    seats::{MAX_SEATS, Seat},
};

/// What one person steers with.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Controller {
    Arrows,
    Wasd,
    Ijkl,
    NumberPad,
    /// A save cannot say which, so a game that is continued waits for one.
    Gamepad(#[serde(skip)] Option<Entity>),
    Touch,
}

impl Controller {
    pub(crate) const KEYBOARD: [Self; MAX_SEATS] =
        [Self::Arrows, Self::Wasd, Self::Ijkl, Self::NumberPad];
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum SeatHolder {
    Person(Controller),
    /// A person who is only taken to be at this controller, until they press it or another.
    Expected(Controller),
    Bot(Strength),
    /// A fair bot that keeps a missing gamepad's seat, until a gamepad asks for it.
    StandIn,
}

impl SeatHolder {
    pub(crate) fn controller(self) -> Option<Controller> {
        match self {
            Self::Person(controller) | Self::Expected(controller) => Some(controller),
            Self::Bot(_) | Self::StandIn => None,
        }
    }

    pub(crate) fn bot_strength(self) -> Option<Strength> {
        match self {
            Self::Bot(strength) => Some(strength),
            Self::StandIn => Some(Strength::Fair),
            Self::Person(_) | Self::Expected(_) => None,
        }
    }
}

/// The holders in seat order. A game for one player has none.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Party(pub Vec<SeatHolder>);

impl Party {
    /// So many seats, the last of them the autopilot's.
    pub(crate) fn at_keyboard(players: usize, bots: usize) -> Self {
        let people = Controller::KEYBOARD
            .into_iter()
            .take(players - bots)
            .map(SeatHolder::Expected);
        Self(
            people
                .chain(std::iter::repeat_n(SeatHolder::Bot(Strength::Hard), bots))
                .collect(),
        )
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The same people in a game of so many seats, with bots in any that are left over.
    pub(crate) fn resized(&self, players: usize) -> Self {
        let mut holders = self.0.clone();
        holders.resize(
            if players > 1 { players } else { 0 },
            SeatHolder::Bot(Strength::Fair),
        );
        Self(holders)
    }

    /// The same, with every person sure of their controller.
    pub(crate) fn confirmed(&self) -> Self {
        Self(
            self.0
                .iter()
                .map(|&holder| holder.controller().map_or(holder, SeatHolder::Person))
                .collect(),
        )
    }

    /// Each seat that no bot holds, with its controller.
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

    /// The seat of the only person, whom every controller then serves.
    pub(crate) fn only_person(&self) -> Option<Seat> {
        let mut seats = self.people().map(|(seat, _)| seat);
        seats.next().filter(|_| seats.next().is_none())
    }

    /// The first seat whose gamepad is not among those that are plugged in.
    pub(crate) fn first_unplugged_seat(&self, gamepads: &[Entity]) -> Option<Seat> {
        let is_gone = |controller| matches!(controller, Controller::Gamepad(pad) if pad.is_none_or(|pad| !gamepads.contains(&pad)));
        self.people()
            .find(|&(_, controller)| is_gone(controller))
            .map(|(seat, _)| seat)
    }

    pub(crate) fn remove_unplugged(&mut self, gamepads: &[Entity]) {
        while let Some(seat) = self.first_unplugged_seat(gamepads) {
            self.0.remove(seat.0);
        }
    }

    /// Gives a controller its own seat, or else the next empty one, or else that of the last bot.
    pub(crate) fn join(&mut self, controller: Controller) {
        let last_bot = self
            .0
            .iter()
            .rposition(|holder| holder.controller().is_none());
        match (self.seat_of(controller), last_bot) {
            (None, _) if self.0.len() < MAX_SEATS => self.0.push(SeatHolder::Person(controller)),
            (Some(Seat(index)), _) | (None, Some(index)) => {
                self.0[index] = SeatHolder::Person(controller)
            }
            (None, None) => {}
        }
    }

    /// The seat that a press of this controller steers. A gamepad or a finger with no seat takes the last unused one.
    pub(crate) fn claim_seat(&mut self, controller: Controller) -> Option<Seat> {
        let is_unused = |holder: &SeatHolder| match holder {
            SeatHolder::Expected(_) => !Controller::KEYBOARD.contains(&controller),
            SeatHolder::StandIn => matches!(controller, Controller::Gamepad(_)),
            SeatHolder::Person(_) | SeatHolder::Bot(_) => false,
        };
        let unused = self.0.iter().rposition(is_unused).map(Seat);
        let Some(seat) = self.seat_of(controller).or(unused) else {
            return self.only_person();
        };
        self.0[seat.0] = SeatHolder::Person(controller);
        Some(seat)
    }
}
