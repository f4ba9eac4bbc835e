//! What to call each seat of a party.

use crate::grid::sim::seats::{MAX_SEATS, Seat};

const DUCK_NAMES: [&str; MAX_SEATS] = ["Sunny", "Skye", "Rosie", "Minty"];
/// The top bar and the board have room for a name of about this many characters.
pub(crate) const SHORT_NAME_LENGTH: u8 = 9;

pub(crate) fn duck_name(seat: Seat) -> &'static str {
    DUCK_NAMES[seat.0]
}

/// The names of the players in an online game. A seat that has none goes by its duck's name.
#[derive(Clone, Default)]
pub(crate) struct SeatNames(pub [Option<String>; MAX_SEATS]);

impl SeatNames {
    pub(crate) fn get(&self, seat: Seat) -> &str {
        self.0[seat.0].as_deref().unwrap_or(duck_name(seat))
    }
}
