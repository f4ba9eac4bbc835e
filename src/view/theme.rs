//! The colour palette, and the player's accessibility settings and hat.

use bevy::prelude::*;

use super::assets::{Hat, SpriteId};
use crate::grid::sim::seats::{MAX_SEATS, Seat};

/// The window's background.
pub(crate) const NAVY: Color = Color::srgb_u8(11, 16, 32);
/// The background of bars and menus.
pub(crate) const PANEL: Color = Color::srgb_u8(20, 28, 54);
/// The background of a button or a selected row.
pub(crate) const RAISED: Color = Color::srgb_u8(42, 56, 102);
pub(crate) const BORDER: Color = Color::srgb_u8(66, 84, 146);
pub(crate) const TEXT: Color = Color::srgb_u8(236, 240, 250);
/// The colour of secondary text.
pub(crate) const MUTED: Color = Color::srgb_u8(158, 170, 204);
pub(crate) const GOLD: Color = Color::srgb_u8(255, 214, 64);
/// The shadow under gold text and gold buttons, as in the logo.
pub(crate) const AMBER: Color = Color::srgb_u8(200, 92, 16);
pub(crate) const SUCCESS: Color = Color::srgb_u8(120, 232, 160);
pub(crate) const WARNING: Color = Color::srgb_u8(255, 150, 130);

const ACCENTS: [Color; 4] = [
    Color::srgb_u8(255, 84, 84),
    Color::srgb_u8(80, 230, 130),
    Color::srgb_u8(255, 160, 50),
    Color::srgb_u8(255, 130, 225),
];
/// These colours are based on Okabe and Ito's palette.
const COLOUR_BLIND_ACCENTS: [Color; 4] = [
    Color::srgb_u8(213, 94, 0),
    Color::srgb_u8(0, 190, 140),
    Color::srgb_u8(240, 228, 66),
    Color::srgb_u8(220, 140, 185),
];

/// The player's settings that affect how everything is drawn.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(crate) struct Theme {
    /// Whether flashing, pulsing, shaking and particles are turned off.
    pub reduced_motion: bool,
    pub colour_blind: bool,
    /// Whether a game that can be drawn in letters is drawn so, instead of in pictures.
    pub shows_letters: bool,
    /// The hat that the player's duck wears.
    pub hat: Option<Hat>,
    /// The hat of each seat's player, in an online room.
    pub online_hats: Option<[Option<Hat>; MAX_SEATS]>,
}

impl Theme {
    /// Puts the right hat on a sprite of a player's duck. Any other sprite is returned unchanged.
    pub(crate) fn dress(self, sprite: SpriteId) -> SpriteId {
        let hat = match (sprite.party_seat(), self.online_hats) {
            (Some(seat), Some(hats)) => hats[seat.0],
            // At one machine, the other ducks keep the hats that tell them apart.
            (Some(seat), None) if seat != Seat::FIRST => None,
            _ => self.hat,
        };
        sprite.wearing(hat)
    }

    /// Returns one of four colours that are easy to tell apart. The index wraps round.
    pub(crate) fn accent(self, index: usize) -> Color {
        let accents = if self.colour_blind {
            COLOUR_BLIND_ACCENTS
        } else {
            ACCENTS
        };
        accents[index % accents.len()]
    }

    /// Returns the tint for an icon with this accent. White leaves a sprite's own colours alone.
    pub(super) fn icon_tint(self, accent: Option<usize>) -> Color {
        accent.map_or(Color::WHITE, |index| self.accent(index))
    }

    /// Returns a factor for the distance that an effect moves: 0 with reduced motion, or else 1.
    pub(super) fn motion_factor(self) -> f32 {
        if self.reduced_motion { 0.0 } else { 1.0 }
    }
}
