//! What is shown over the maze while nobody moves.

use crate::{grid::reader::GameReader, view::canvas::Canvas};

pub(super) fn draw(_game: &mut GameReader, _canvas: &mut Canvas) {}
