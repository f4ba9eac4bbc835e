//! The list in which a game names everything that its world holds, so that a checkpoint can copy it.

use std::any::TypeId;

use bevy::{
    ecs::component::{ComponentId, Mutable},
    prelude::*,
};

use super::{
    seats::{GuestKeys, Standings},
    tick::{Key, Round, Score, Status, TickCount},
    world_copy::{ComponentPart, Part, ResourcePart},
};
use crate::grid::level::{game_kind::GameKind, loaded::Options};

type MakePart = fn(&mut World) -> Box<dyn Part>;

/// Every component, resource and message of one game. A test fails if its world holds any other.
#[derive(Default)]
pub(crate) struct StateRegistry {
    pub(crate) parts: Vec<MakePart>,
    pub(crate) messages: Vec<Announcement>,
    changing: Vec<TypeId>,
    constants: Vec<TypeId>,
}

/// How to set up one kind of message, and how to forget what has been written of it.
#[derive(Clone, Copy)]
pub(crate) struct Announcement {
    pub register: fn(&mut World) -> ComponentId,
    pub forget: fn(&mut World),
}

impl StateRegistry {
    /// What every game has, and then what this one adds.
    pub(crate) fn of(kind: &GameKind) -> Self {
        let mut list = Self::default();
        list.resource::<TickCount>()
            .resource::<Key>()
            .resource::<Score>()
            .resource::<Status>()
            .resource::<Round>();
        list.resource::<GuestKeys>().resource::<Standings>();
        (kind.register_state)(list.constant::<Options>());
        list
    }

    /// Lists a component. One that holds an `Entity` must map it, since a restore may change ids.
    pub(crate) fn component<C: Component<Mutability = Mutable> + Clone>(&mut self) -> &mut Self {
        self.parts
            .push(|world| Box::new(ComponentPart::<C>::new(world)));
        self.changing::<C>()
    }

    /// Lists a resource that the rules change. It too must map any `Entity`.
    pub(crate) fn resource<R: Resource<Mutability = Mutable> + Clone>(&mut self) -> &mut Self {
        self.parts.push(|_| Box::new(ResourcePart::<R>::default()));
        self.changing::<R>()
    }

    /// Lists a message, which lasts from when a system writes it until the next tick begins.
    pub(crate) fn message<M: Message>(&mut self) -> &mut Self {
        self.messages.push(Announcement {
            register: World::init_resource::<Messages<M>>,
            forget: |world| world.resource_mut::<Messages<M>>().clear(),
        });
        self.changing::<Messages<M>>()
    }

    /// Lists a resource that only saves work. It is not copied, so what it holds must change no result.
    pub(crate) fn cache<R: Resource>(&mut self) -> &mut Self {
        self.changing::<R>()
    }

    /// Lists a resource that never changes after the start, and so needs no copy.
    pub(crate) fn constant<R: Resource>(&mut self) -> &mut Self {
        self.constants.push(TypeId::of::<R>());
        self
    }

    fn changing<T: 'static>(&mut self) -> &mut Self {
        self.changing.push(TypeId::of::<T>());
        self
    }
}

#[cfg(test)]
impl StateRegistry {
    /// What `world` holds, or has changed since `start`, that a checkpoint of this game would miss.
    pub(crate) fn find_unregistered(
        kind: &GameKind,
        world: &World,
        start: bevy::ecs::change_detection::Tick,
    ) -> Vec<String> {
        let (list, mut bare) = (Self::of(kind), World::new());
        Schedule::default().add_systems(|| {}).run(&mut bare);
        let is_bevys = |id: TypeId| {
            bare.components()
                .iter_registered()
                .any(|info| info.type_id() == Some(id))
        };
        let has_changed = |info: &bevy::ecs::component::ComponentInfo| {
            let ticks = world.get_resource_change_ticks_by_id(info.id());
            ticks.is_some_and(|ticks| ticks.is_changed(start, world.read_change_tick()))
        };
        // A type is registered as soon as a system names it, even if no entity has it yet.
        let gaps = world.components().iter_registered().filter_map(|info| {
            let fault = match info.type_id()? {
                id if list.changing.contains(&id) || is_bevys(id) => return None,
                id if list.constants.contains(&id) => {
                    has_changed(info).then_some("is listed as constant but changed")?
                }
                _ => "is not listed",
            };
            Some(format!(
                "{} ({} bytes) {fault}",
                info.name(),
                info.layout().size()
            ))
        });
        gaps.collect()
    }
}
