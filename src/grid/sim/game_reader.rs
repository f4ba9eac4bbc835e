//! `GameReader`, the read-only view of a game that skins get.

use std::ops::Deref;

use bevy::prelude::*;

use super::{game::Game, reader::InspectParam};

/// Read-only access to a [`Game`]. It dereferences to `&Game`, and can run systems that only read.
///
/// It holds a `&mut Game` only because Bevy needs a mutable world to prepare a query.
pub(crate) struct GameReader<'a>(&'a mut Game);

impl Game {
    pub(crate) fn reader(&mut self) -> GameReader<'_> {
        GameReader(self)
    }
}

impl Deref for GameReader<'_> {
    type Target = Game;

    fn deref(&self) -> &Game {
        self.0
    }
}

impl GameReader<'_> {
    /// Runs a read-only system on the game's world, and returns the system's output.
    pub(crate) fn inspect<M, S>(
        &mut self,
        system: S,
        input: <S::In as SystemInput>::Inner<'_>,
    ) -> S::Out
    where
        S: SystemParamFunction<M, Param: InspectParam>,
    {
        self.0.world_reader().inspect(system, input)
    }
}
