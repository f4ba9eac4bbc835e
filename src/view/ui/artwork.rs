//! The large images in menus: game covers, the logo, level thumbnails and QR codes.

use bevy::prelude::*;

use super::qr_code::QrSquares;
use crate::{
    grid::{level::loaded::Level, sim::options::Options},
    view::assets::SheetName,
};

/// An image that is painted at its node's exact size, once Bevy has laid the node out.
#[derive(Component, Clone)]
#[require(ImageNode = ImageNode::default().with_mode(NodeImageMode::Stretch))]
pub(crate) enum Artwork {
    /// A sheet that is a single picture.
    Sheet(SheetName),
    /// A thumbnail of a level as it starts with these options.
    Map(Level, Options),
    QrCode(QrSquares),
}

/// Everything that decides how an [`Artwork`] looks. It is cheaper to compare than a whole level.
#[derive(PartialEq, Eq, Hash)]
pub(super) enum ArtworkKey {
    Sheet(SheetName),
    QrCode(QrSquares),
    Map {
        level_id: String,
        seed: u64,
        round: Option<u32>,
        players: usize,
    },
}

impl Artwork {
    pub(super) fn key(&self) -> ArtworkKey {
        match self {
            Self::Sheet(sheet) => ArtworkKey::Sheet(*sheet),
            Self::QrCode(squares) => ArtworkKey::QrCode(squares.clone()),
            Self::Map(level, options) => ArtworkKey::Map {
                level_id: level.id.clone(),
                seed: options.seed,
                round: options.round.map(u32::from),
                players: options.players(),
            },
        }
    }
}

impl PartialEq for Artwork {
    fn eq(&self, other: &Self) -> bool {
        self.key() == other.key()
    }
}
