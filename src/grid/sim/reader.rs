//! The view of a game that skins, reports and autopilots get. Nothing can be changed through it.

use std::{
    any::{Any, TypeId},
    ops::Deref,
};

use bevy::{
    ecs::{
        query::{IterQueryData, QueryFilter, ReadOnlyQueryData},
        system::{ReadOnlySystemParam, SystemState},
    },
    prelude::*,
    utils::TypeIdMap,
};

use super::game::Game;

/// Lends out a `&Game`, and runs systems that only read. The game is mutable in here, and only
/// in here, because Bevy needs that to prepare a query.
pub(crate) struct GameReader<'a>(pub(crate) &'a mut Game);

/// The parameters of each system that has inspected a game, kept so that they are prepared once.
#[derive(Default)]
pub(crate) struct InspectCache(TypeIdMap<Box<dyn Any + Send + Sync>>);

impl Deref for GameReader<'_> {
    type Target = Game;

    fn deref(&self) -> &Game {
        self.0
    }
}

/// Read-only access to a game's world, for its reports, checksums and bots.
pub(crate) struct WorldReader<'a>(GameReader<'a>);

impl<'a> Deref for WorldReader<'a> {
    type Target = GameReader<'a>;

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl std::ops::DerefMut for WorldReader<'_> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.0
    }
}

impl<'a> GameReader<'a> {
    pub(crate) fn world_reader(self) -> WorldReader<'a> {
        WorldReader(self)
    }

    /// Runs a system on the game's world, between two ticks.
    pub(crate) fn inspect<M, S>(
        &mut self,
        mut system: S,
        input: <S::In as SystemInput>::Inner<'_>,
    ) -> S::Out
    where
        S: SystemParamFunction<M, Param: InspectParam>,
    {
        let Game {
            world, inspections, ..
        } = self.0;
        let state = inspections.0.entry(TypeId::of::<S>());
        let state = state.or_insert_with(|| Box::new(SystemState::<S::Param>::new(world)));
        let state: &mut SystemState<S::Param> = state
            .downcast_mut()
            .expect("it is filed under its system's type");
        system.run(
            input,
            state
                .get(world)
                .expect("a game has all that its own systems ask for"),
        )
    }
}

/// A system parameter that cannot change a world. Bevy's `ReadOnlySystemParam` is not enough, since `Commands` has it.
pub(crate) trait InspectParam: ReadOnlySystemParam + 'static {}

impl<R: Resource> InspectParam for Res<'static, R> {}
impl<T: FromWorld + Send> InspectParam for Local<'static, T> {}
impl<D: ReadOnlyQueryData + 'static, F: QueryFilter + 'static> InspectParam
    for Query<'static, 'static, D, F>
{
}
impl<D: ReadOnlyQueryData + IterQueryData + 'static, F: QueryFilter + 'static> InspectParam
    for Single<'static, 'static, D, F>
{
}
impl<P: InspectParam> InspectParam for Option<P> {}

macro_rules! only_reads_tuples {
    () => {};
    ($first:ident $($rest:ident)*) => {
        impl<$first: InspectParam, $($rest: InspectParam),*> InspectParam for ($first, $($rest,)*) {}
        only_reads_tuples!($($rest)*);
    };
}
only_reads_tuples!(A B C D E F G H I J K L M N O P);

#[cfg(test)]
mod tests {
    use std::marker::PhantomData;

    use super::*;

    /// The constant of the `impl` hides that of the trait, but only for a type that meets its bound.
    struct Parameter<P>(PhantomData<P>);

    trait Refused {
        const IS_ALLOWED: bool = false;
    }

    impl<P> Refused for Parameter<P> {}

    impl<P: InspectParam> Parameter<P> {
        const IS_ALLOWED: bool = true;
    }

    #[test]
    fn a_system_that_could_write_cannot_inspect_a_game() {
        use crate::grid::{sim::tick::Score, space::position::Position};
        let allowed = [
            Parameter::<(Res<Score>, Query<&Position>)>::IS_ALLOWED,
            Parameter::<(Res<Score>, Commands)>::IS_ALLOWED,
            Parameter::<ResMut<Score>>::IS_ALLOWED,
            Parameter::<Query<&mut Position>>::IS_ALLOWED,
        ];
        assert_eq!(allowed, [true, false, false, false]);
    }
}
