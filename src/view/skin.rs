//! The descriptor through which a game plugs into the view.

use bevy::prelude::*;

use super::{
    canvas::{Canvas, Framing, Moment, Picture},
    show::Show,
    ui::{Gauge, Margins},
    verbs::Verbs,
};
use crate::grid::{kind::GameKind, runner::Game};

pub(crate) struct Skin {
    pub kind: &'static GameKind,
    pub blurb: &'static str,
    /// How to play, a line at a time. `{undo}` stands for the key that the action of that name is bound to.
    pub lessons: &'static [(Icon, &'static str)],
    pub frame: fn(&mut Game, Moment) -> Framing,
    pub draw: fn(&mut Game, &mut Canvas),
    /// Turns what the last tick announced into sounds and effects.
    pub react: fn(&mut Game, &mut Show),
    /// What the bar above the board shows beside the score.
    pub gauges: fn(&mut Game) -> Vec<Gauge>,
    /// The text beside and under the board, given the cell that the player is pointing at.
    pub margins: fn(&mut Game, Option<IVec2>) -> Margins,
    /// For a turn-based game with more to do than move.
    pub verbs: Option<Verbs>,
    /// A sentence on how the game ended.
    pub ending: fn(&mut Game) -> String,
}

/// A small picture beside some text.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Icon {
    pub picture: Picture,
    /// Which of the theme's accents tints it.
    pub accent: Option<usize>,
    /// Drawn on top, untinted.
    pub face: Option<Picture>,
}

impl Icon {
    pub(crate) const fn of(picture: Picture) -> Self {
        Self { picture, accent: None, face: None }
    }
}
