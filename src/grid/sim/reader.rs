//! Running read-only systems on a game's world between ticks, for reports, checksums and bots.

use std::any::{Any, TypeId};

use bevy::{
    ecs::{
        query::{IterQueryData, QueryFilter, ReadOnlyQueryData},
        system::{ReadOnlySystemParam, SystemParamItem, SystemState},
    },
    prelude::*,
    utils::TypeIdMap,
};

use super::options::Options;

/// Read-only access to a game's world.
///
/// It holds a `&mut World` only because Bevy needs one to prepare a query.
pub(crate) struct WorldReader<'a> {
    pub(super) world: &'a mut World,
    pub(super) cache: &'a mut InspectCache,
}

/// The `SystemState` of each system that has inspected a game, so that each is prepared only once.
#[derive(Default)]
pub(super) struct InspectCache(TypeIdMap<Box<dyn Any + Send + Sync>>);

impl WorldReader<'_> {
    pub(crate) fn world(&self) -> &World {
        self.world
    }

    pub(crate) fn options(&self) -> Options {
        *self.world.resource()
    }

    /// Runs a read-only system on the game's world, and returns the system's output.
    pub(crate) fn inspect<M, S>(
        &mut self,
        mut system: S,
        input: <S::In as SystemInput>::Inner<'_>,
    ) -> S::Out
    where
        S: SystemParamFunction<M, Param: InspectParam>,
    {
        system.run(input, self.cached_params::<S::Param>(TypeId::of::<S>()))
    }

    /// Returns read-only system parameters, for code that cannot be a system.
    pub(crate) fn read<P: InspectParam>(&mut self) -> SystemParamItem<'_, '_, P> {
        self.cached_params::<P>(TypeId::of::<P>())
    }

    fn cached_params<P: InspectParam>(&mut self, user: TypeId) -> SystemParamItem<'_, '_, P> {
        let state: &mut SystemState<P> = self
            .cache
            .0
            .entry(user)
            .or_insert_with(|| Box::new(SystemState::<P>::new(self.world)))
            .downcast_mut()
            .expect("each state is stored under the type that uses it");
        state
            .get(self.world)
            .expect("a game's world has everything that the game's systems ask for")
    }
}

/// A system parameter that cannot change the world, and so is allowed in [`WorldReader::inspect`].
///
/// Bevy's `ReadOnlySystemParam` is not strict enough, because `Commands` implements it.
/// Implement this trait by hand for a derived `SystemParam` whose fields only read.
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

/// Implements [`InspectParam`] for tuples, since Bevy treats a system's parameters as one tuple.
macro_rules! impl_inspect_param_for_tuples {
    () => {};
    ($first:ident $($rest:ident)*) => {
        impl<$first: InspectParam, $($rest: InspectParam),*> InspectParam for ($first, $($rest,)*) {}
        impl_inspect_param_for_tuples!($($rest)*);
    };
}
impl_inspect_param_for_tuples!(A B C D E F G H I J K L M N O P);

#[cfg(test)]
mod tests {
    use std::marker::PhantomData;

    use super::*;
    use crate::grid::{sim::tick::Score, space::position::Position};

    /// Tells at compile time whether `P` is an [`InspectParam`]. The inherent `IS_ALLOWED` hides
    /// the trait's constant, but exists only for types that meet the bound.
    struct ParamProbe<P>(PhantomData<P>);

    trait NotAllowed {
        const IS_ALLOWED: bool = false;
    }

    impl<P> NotAllowed for ParamProbe<P> {}

    impl<P: InspectParam> ParamProbe<P> {
        const IS_ALLOWED: bool = true;
    }

    #[test]
    fn a_system_that_could_write_cannot_inspect_a_game() {
        let allowed = [
            ParamProbe::<(Res<Score>, Query<&Position>)>::IS_ALLOWED,
            ParamProbe::<(Res<Score>, Commands)>::IS_ALLOWED,
            ParamProbe::<ResMut<Score>>::IS_ALLOWED,
            ParamProbe::<Query<&mut Position>>::IS_ALLOWED,
        ];
        assert_eq!(allowed, [true, false, false, false]);
    }
}
