//! The whole world as one line of JSON, and back. Fields that a snapshot lacks take their defaults,
//! so that old saves outlive new rules. Light and sight follow from the rest, and are worked out again.

use bevy::{
    ecs::{entity::EntityHashMap, system::RunSystemOnce},
    prelude::*,
};
use serde::{Deserialize, Serialize};

use super::{
    actors::{
        action::ActorAction,
        actor::{Actor, PlayerControl},
        ai_state::AiState,
        body::ActorBody,
    },
    content::{Content, INVENTORY_SLOTS, Is, KindId, SharedContent},
    items::inventory::Inventory,
    player::{
        knowledge::{PlayerKnowledge, RememberedCell},
        message_log::MessageLog,
        prompt_state::{PromptKind, PromptState},
    },
    plugin::perceive,
    turn::{
        queue::TurnQueue,
        run_state::{RunState, TurnTaker},
    },
    zone::{
        light::LightMap,
        map::{ZoneMap, objects_at, terrain_at},
        object::GameObject,
        plan::Landmarks,
    },
};
use crate::grid::{sim::tick::Status, space::position::Grid};

const VERSION: u32 = 2;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Saved {
    version: u32,
    run: RunState,
    is_won: bool,
    size: IVec2,
    /// For each cell in reading order, its terrain and the terrain that is remembered there.
    ground: Vec<KindId>,
    remembered: Vec<Option<KindId>>,
    remembered_items: Vec<(IVec2, KindId)>,
    visited: Vec<IVec2>,
    /// Items and fires, each pile from the bottom up.
    lying: Vec<(IVec2, GameObject)>,
    landmarks: Landmarks,
    /// Delays and who is due after them, in order; nobody stands for the clock.
    queue: Vec<(u16, Option<SavedActor>)>,
    /// Places in the queue.
    hero: usize,
    controlled: usize,
    asking: PromptState,
    journal: MessageLog,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct SavedActor {
    at: IVec2,
    kind: KindId,
    body: ActorBody,
    pack: Inventory,
    mind: AiState,
    /// A place in the queue.
    grudge: Option<usize>,
}

pub(super) fn take(world: &World) -> String {
    let (memory, control) = (
        &world.resource::<PlayerKnowledge>().memory,
        world.resource::<PlayerControl>(),
    );
    let is_present = |(due, _): &(TurnTaker, u16)| !matches!(*due, TurnTaker::Actor(actor) if Actor::find(world, actor).is_none());
    let waiting: Vec<(TurnTaker, u16)> = world
        .resource::<TurnQueue<TurnTaker>>()
        .waiting()
        .filter(is_present)
        .collect();
    let actor_of = |due| {
        if let TurnTaker::Actor(actor) = due {
            Some(actor)
        } else {
            None
        }
    };
    let places: EntityHashMap<usize> = waiting
        .iter()
        .zip(0..)
        .filter_map(|(&(due, _), at)| Some((actor_of(due)?, at)))
        .collect();
    let save = |actor| {
        let Actor {
            at,
            kind_id: kind,
            body,
            inventory: pack,
            ai: mind,
            ..
        } = Actor::find(world, actor).expect("the dead have been left out");
        let grudge = mind.grudge.and_then(|foe| places.get(&foe).copied());
        SavedActor {
            at,
            kind,
            body: body.clone(),
            pack: pack.clone(),
            mind: *mind,
            grudge,
        }
    };
    let lying = memory.tiles().flat_map(|tile| {
        let pile: Vec<_> = objects_at(world, tile, Is::FIRE)
            .chain(objects_at(world, tile, Is::ITEM))
            .collect();
        pile.into_iter().rev().map(move |thing| (tile, thing))
    });
    let with_items = || {
        memory
            .iter()
            .filter_map(|(tile, cell)| Some((tile, (*cell)?.item?, (*cell)?.is_visited)))
    };
    let saved = Saved {
        version: VERSION,
        run: world.resource::<RunState>().clone(),
        is_won: *world.resource::<Status>() == Status::Won,
        size: memory.size(),
        ground: memory.tiles().map(|tile| terrain_at(world, tile)).collect(),
        remembered: memory
            .iter()
            .map(|(_, cell)| cell.map(|cell| cell.ground))
            .collect(),
        remembered_items: with_items().map(|(tile, item, _)| (tile, item)).collect(),
        visited: with_items()
            .filter(|&(.., is_visited)| is_visited)
            .map(|(tile, ..)| tile)
            .collect(),
        lying: lying.collect(),
        landmarks: *world.resource(),
        queue: waiting
            .iter()
            .map(|&(due, delay)| (delay - waiting[0].1, actor_of(due).map(save)))
            .collect(),
        hero: places[&control.hero],
        controlled: places[&control.actor],
        asking: *world.resource(),
        journal: world.resource::<MessageLog>().clone(),
    };
    serde_json::to_string(&saved).expect("plain data always serialises")
}

pub(super) fn restore(world: &mut World, text: &str) -> Result<(), String> {
    #[derive(Deserialize)]
    struct Header {
        version: u32,
    }
    let damaged = |error: serde_json::Error| format!("the snapshot is damaged: {error}");
    let Header { version } = serde_json::from_str(text).map_err(damaged)?;
    if !(1..=VERSION).contains(&version) {
        return Err(format!(
            "this Duck-Man reads Eschaton snapshots up to version {VERSION}, not {version}"
        ));
    }
    let mut saved: Saved = serde_json::from_str(text).map_err(damaged)?;
    saved
        .check(world.resource::<SharedContent>())
        .map_err(|fault| format!("the snapshot is damaged: {fault}"))?;
    let journal = std::mem::take(&mut saved.journal);
    world
        .run_system_once_with(rebuild, saved)
        .expect("a new game has a map");
    perceive(world);
    world.insert_resource(journal);
    Ok(())
}

impl Saved {
    /// Refuses whatever the rules take for granted and a snapshot could get wrong.
    fn check(&self, content: &Content) -> Result<(), &'static str> {
        let require = |is_sound: bool, fault| if is_sound { Ok(()) } else { Err(fault) };
        let is = |id: KindId, is: Is| {
            content
                .kinds
                .get(usize::from(id.0))
                .is_some_and(|kind| kind.all_flags().contains(is))
        };
        let is_terrain = |&id: &KindId| is(id, Is::empty()) && content[id].is_terrain();
        let is_item = |thing: &GameObject| {
            is(thing.kind, Is::ITEM) && thing.of.is_none_or(|of| is(of, Is::ACTOR))
        };
        let is_inside = |tile: IVec2| tile.cmpge(IVec2::ZERO).all() && tile.cmplt(self.size).all();
        let is_near = |tile: IVec2| {
            tile.to_array()
                .iter()
                .all(|axis| (-300..300).contains(axis))
        };
        let actors = || self.queue.iter().filter_map(|(_, actor)| actor.as_ref());
        let is_actor = |place: usize| {
            self.queue
                .get(place)
                .is_some_and(|(_, actor)| actor.is_some())
        };

        require(
            (1..=content.zones.len()).contains(&self.run.depth.into()),
            "there is no such zone",
        )?;
        require(
            self.size.min_element() > 0 && self.size.cmple(content.size()).all(),
            "the map's size is wrong",
        )?;
        let cells = self.size.element_product() as usize;
        require(
            self.ground.len() == cells && self.remembered.len() == cells,
            "the map is not of its own size",
        )?;
        require(
            self.ground
                .iter()
                .chain(self.remembered.iter().flatten())
                .all(is_terrain),
            "unknown terrain",
        )?;
        let recalls_soundly = self
            .remembered_items
            .iter()
            .all(|&(tile, item)| is_inside(tile) && is(item, Is::ITEM));
        require(
            recalls_soundly && self.visited.iter().copied().all(is_inside),
            "an impossible memory",
        )?;
        let can_lie =
            |thing: &GameObject| is_item(thing) || (is(thing.kind, Is::FIRE) && thing.of.is_none());
        require(
            self.lying
                .iter()
                .all(|(tile, thing)| is_inside(*tile) && can_lie(thing)),
            "an impossible item",
        )?;
        require(
            self.run.kills.keys().all(|&kind| is(kind, Is::ACTOR)),
            "an unknown creature",
        )?;
        let is_sound = self.landmarks.room.is_none_or(|room| {
            let IRect { min, max } = room.area;
            usize::from(room.piece) < content.set_pieces.len()
                && is_inside(min)
                && is_inside(max)
                && min.cmple(max).all()
        });
        require(is_sound, "an impossible set piece")?;
        if let Some(PromptKind::Cursor(_, tile) | PromptKind::Sure(ActorAction::Apply(_, tile))) =
            self.asking.topic
        {
            require(is_near(tile), "an impossible aim")?;
        }
        let mut taken = Grid::from_fn(self.size, |_| false);
        for SavedActor {
            at,
            kind,
            body,
            pack,
            mind,
            grudge,
        } in actors()
        {
            require(
                is_inside(*at) && !std::mem::replace(&mut taken[*at], true),
                "an actor is out of place",
            )?;
            require(is(*kind, Is::ACTOR), "an unknown creature")?;
            require(body.hp > 0 || self.run.cause.is_some(), "an actor is dead")?;
            let is_known = |&index: &u8| usize::from(index) < content.mutations.len();
            require(
                body.mutations.len() <= content.mutations.len()
                    && body.mutations.iter().all(is_known),
                "an unknown mutation",
            )?;
            let is_packed = pack.len() <= INVENTORY_SLOTS
                && pack
                    .iter()
                    .all(|held| held.count > 0 && is_item(&held.thing));
            require(is_packed, "an impossible inventory")?;

            require(
                mind.goal.is_none_or(is_near) && grudge.is_none_or(is_actor),
                "an impossible state of mind",
            )?;
        }
        require(
            self.queue.len() == actors().count() + 1,
            "the queue needs exactly one clock",
        )?;
        require(
            is_actor(self.hero) && is_actor(self.controlled),
            "the player is missing",
        )?;
        let is_due = self.controlled == 0 || self.run.cause.is_some();
        require(
            is_due && self.queue.is_sorted_by_key(|&(delay, _)| delay),
            "the queue is out of order",
        )
    }
}

/// Puts the saved zone in place of the one that a new game begins with.
fn rebuild(In(saved): In<Saved>, mut map: ZoneMap) {
    let (content, mut knowledge, mut queue) = (
        map.content.clone(),
        PlayerKnowledge::new(saved.size),
        TurnQueue::default(),
    );
    map.clear(saved.size, None);
    for (tile, (&kind, remembered)) in knowledge
        .memory
        .tiles()
        .zip(saved.ground.iter().zip(saved.remembered))
    {
        map.spawn(GameObject::new(&content, kind), tile);
        knowledge.memory[tile] = remembered.map(|ground| RememberedCell {
            ground,
            item: None,
            is_visited: false,
        });
    }
    let memory = &mut knowledge.memory;
    for (tile, item) in saved.remembered_items {
        memory[tile] = memory[tile].map(|cell| RememberedCell {
            item: Some(item),
            ..cell
        });
    }
    for tile in saved.visited {
        memory[tile] = memory[tile].map(|cell| RememberedCell {
            is_visited: true,
            ..cell
        });
    }
    for (tile, thing) in saved.lying {
        map.spawn(thing, tile);
    }
    let mut spawn = |actor: &SavedActor| {
        map.spawn(GameObject::new(&content, actor.kind), actor.at)
            .id()
    };
    let entities: Vec<Option<Entity>> = saved
        .queue
        .iter()
        .map(|(_, actor)| actor.as_ref().map(&mut spawn))
        .collect();
    for ((delay, actor), &entity) in saved.queue.into_iter().zip(&entities) {
        if let Some((
            SavedActor {
                body,
                pack,
                mind,
                grudge,
                ..
            },
            entity,
        )) = actor.zip(entity)
        {
            let grudge = grudge.and_then(|foe| entities[foe]);
            map.commands
                .entity(entity)
                .insert((body, pack, AiState { grudge, ..mind }));
        }
        queue.schedule(entity.map_or(TurnTaker::Clock, TurnTaker::Actor), delay);
    }
    let [hero, actor] =
        [saved.hero, saved.controlled].map(|place| entities[place].expect("it has been checked"));
    let (commands, ending) = (
        &mut map.commands,
        if saved.is_won {
            Status::Won
        } else {
            Status::Lost
        },
    );
    commands.insert_resource(if saved.run.cause.is_some() {
        ending
    } else {
        Status::Playing
    });
    commands.insert_resource(PlayerControl { hero, actor });
    commands.insert_resource(LightMap::new(saved.size));
    commands.insert_resource(knowledge);
    commands.insert_resource(queue);
    commands.insert_resource(saved.landmarks);
    commands.insert_resource(saved.run);
    commands.insert_resource(saved.asking);
}
