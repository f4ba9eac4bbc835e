//! The registry in which a game lists every type in its world, so that checkpoints can copy them.

use std::any::TypeId;

use bevy::{
    ecs::component::{ComponentId, Mutable},
    prelude::*,
};
use serde::Serialize;

use super::{
    options::Options,
    seats::{EnemyKeys, GuestKeys, Standings},
    tick::{Key, Round, Score, Status, TickCount},
    type_copiers::{ComponentCopier, ResourceCopier, TypeCopier},
    world_copy::WorldCopier,
};

/// The list of every component, resource and message type of one game.
///
/// Bevy cannot clone a `World`, so a checkpoint clones the types that are listed here.
/// A test fails if a game's world holds a type that is not listed.
#[derive(Default)]
pub(crate) struct StateRegistry {
    copier_constructors: Vec<fn(&mut World) -> Box<dyn TypeCopier>>,
    pub(super) messages: Vec<RegisteredMessage>,
    /// The types that the rules may change. Only tests read this list and the next.
    mutable_types: Vec<TypeId>,
    constant_types: Vec<TypeId>,
}

/// The functions that manage the buffer of one message type.
#[derive(Clone, Copy)]
pub(super) struct RegisteredMessage {
    /// Adds the buffer to a world, and returns the id of that resource.
    pub init: fn(&mut World) -> ComponentId,
    pub clear: fn(&mut World),
}

impl StateRegistry {
    /// Registers the resources that every game has, and then calls the game's own function.
    pub(super) fn new(register_game_state: fn(&mut Self)) -> Self {
        let mut registry = Self::default();
        registry
            .resource::<TickCount>()
            .resource::<Key>()
            .resource::<Score>()
            .resource::<Status>()
            .resource::<Round>()
            .resource::<GuestKeys>()
            .resource::<Standings>()
            .cache::<EnemyKeys>()
            .constant::<Options>();
        register_game_state(&mut registry);
        registry
    }

    /// Registers a component. If it holds an `Entity`, it must implement `MapEntities`, because
    /// restoring a checkpoint can change entity ids. Its serialised form goes into the state hash.
    pub(crate) fn component<C>(&mut self) -> &mut Self
    where
        C: Component<Mutability = Mutable> + Clone + Serialize,
    {
        self.copier_constructors
            .push(|world| Box::new(ComponentCopier::<C>::new(world)));
        self.add_mutable_type::<C>()
    }

    /// Registers a resource that the rules change. Like a component, it must map any `Entity`.
    pub(crate) fn resource<R>(&mut self) -> &mut Self
    where
        R: Resource<Mutability = Mutable> + Clone + Serialize,
    {
        self.copier_constructors
            .push(|_| Box::new(ResourceCopier::<R>::default()));
        self.add_mutable_type::<R>()
    }

    /// Registers a message. Each message lasts from when it is written until the next tick begins.
    pub(crate) fn message<M: Message>(&mut self) -> &mut Self {
        self.messages.push(RegisteredMessage {
            init: World::init_resource::<Messages<M>>,
            clear: |world| world.resource_mut::<Messages<M>>().clear(),
        });
        self.add_mutable_type::<Messages<M>>()
    }

    /// Registers a resource that only saves work, or that is refilled before each use. Checkpoints
    /// do not copy it, so its contents must never affect a later tick's result.
    pub(crate) fn cache<R: Resource>(&mut self) -> &mut Self {
        self.add_mutable_type::<R>()
    }

    /// Registers a resource that never changes after the start, and so needs no copy.
    pub(crate) fn constant<R: Resource>(&mut self) -> &mut Self {
        self.constant_types.push(TypeId::of::<R>());
        self
    }

    /// Creates the copier that takes and restores checkpoints of `world`.
    pub(super) fn copier_for(&self, world: &mut World) -> WorldCopier {
        let type_copiers = self
            .copier_constructors
            .iter()
            .map(|create| create(world))
            .collect();
        let message_clearers = self.messages.iter().map(|message| message.clear).collect();
        WorldCopier::new(world, type_copiers, message_clearers)
    }

    fn add_mutable_type<T: 'static>(&mut self) -> &mut Self {
        self.mutable_types.push(TypeId::of::<T>());
        self
    }
}

#[cfg(test)]
mod test_support {
    use bevy::ecs::{change_detection::Tick, component::ComponentInfo};

    use super::*;
    use crate::grid::level::game_kind::GameKind;

    impl StateRegistry {
        /// Describes each type in `world` that a checkpoint would miss: one that is not registered,
        /// or a constant that has changed since `start`.
        pub(crate) fn find_unregistered(
            kind: &GameKind,
            world: &World,
            start: Tick,
        ) -> Vec<String> {
            let registry = Self::new(kind.register_state);

            // Running an empty schedule shows which types Bevy adds to a world by itself.
            let mut empty_world = World::new();
            Schedule::default().add_systems(|| {}).run(&mut empty_world);
            let is_bevy_type = |id: TypeId| {
                let mut bevy_types = empty_world.components().iter_registered();
                bevy_types.any(|info| info.type_id() == Some(id))
            };
            let has_changed = |info: &ComponentInfo| {
                let ticks = world.get_resource_change_ticks_by_id(info.id());
                ticks.is_some_and(|ticks| ticks.is_changed(start, world.read_change_tick()))
            };

            let mut problems = Vec::new();
            // Bevy knows a type as soon as a system names it, even if no entity has it yet.
            for info in world.components().iter_registered() {
                let Some(id) = info.type_id() else { continue };
                if registry.mutable_types.contains(&id) || is_bevy_type(id) {
                    continue;
                }
                let problem = if !registry.constant_types.contains(&id) {
                    "is not listed"
                } else if has_changed(info) {
                    "is listed as constant but changed"
                } else {
                    continue;
                };
                let size = info.layout().size();
                problems.push(format!("{} ({size} bytes) {problem}", info.name()));
            }
            problems
        }
    }
}
