//! The names, colours and markers of two teams. Each marker has its own shape, so the teams can be
//! told apart without their colours.

use bevy::prelude::*;

use super::party::{CIRCLE_MARKER, DIAMOND_MARKER};
use super::seat_names::SeatNames;
use crate::{
    grid::sim::{
        seats::Seat,
        teams::{Sides, Team},
    },
    view::assets::SpriteId,
};

pub(crate) fn team_name(team: Team) -> &'static str {
    ["Circles", "Diamonds"][team.0]
}

pub(crate) fn team_colour(team: Team) -> Color {
    [Color::srgb_u8(255, 140, 50), Color::WHITE][team.0]
}

pub(crate) const fn team_marker(team: Team) -> SpriteId {
    [CIRCLE_MARKER, DIAMOND_MARKER][team.0]
}

/// Returns "Sunny wins" or "Circles win", for the side that `winner` is on.
pub(crate) fn announce_winner(winner: Seat, sides: Sides, names: &SeatNames) -> String {
    match sides.team_of(winner) {
        Some(team) => format!("{} win", team_name(team)),
        None => format!("{} wins", names.get(winner)),
    }
}
