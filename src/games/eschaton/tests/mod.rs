//! Tests of Eschaton's rules. Most play the built-in content in a small hand-drawn zone.
//!
//! A map is one string with its rows separated by spaces. `@` is the duck, and other characters are
//! the glyphs in `levels/eschaton`, or those of the legend in [`content_with_zones`].
//!
//! Keys are spelled as in `player/keys.rs`, and a digit answers the open prompt. So `"A11R"` means
//! use, the first item, on the first target, and then step right.

mod auto_attack;
mod autopilot;
mod bodies;
mod combat;
mod confirmations;
mod content;
mod creatures;
mod forks;
mod harm_origins;
mod interface;
mod items;
mod log;
mod mutations;
mod nouns;
mod properties;
mod rest;
mod saves;
mod set_pieces;
mod suggestions;
mod surroundings;
mod travel;
mod weapons;

use bevy::prelude::*;
use serde_json::{Value, json};

use super::{
    KIND,
    actors::{actor::Actor, ai_state::AiMode, body::ActorBody},
    content::{CellFlags, KindId, SharedContent},
    items::inventory::Inventory,
    player::{item_text::stack_label, message_log::MessageLog, player_view::PlayerView},
    zone::{
        map::{entities_at, objects_at, piles_of},
        object::GameObject,
        piles::Piles,
    },
};
use crate::{
    games::testing::{start, state},
    grid::{
        level::loaded::Level,
        sim::{
            game::Game,
            options::Options,
            tick::{Key, Status},
        },
        space::position::Tile,
    },
};

const BUILT_IN: &str = KIND.levels[0].1;
const STARTING_ITEMS: &str = r#"carries: [("knife", 1), ("candle", 1), ("bread", 1)]"#;
// These are levels of ambient light.
const DAY: u8 = 100;
const NIGHT: u8 = 0;

/// Returns the built-in content with one drawn zone for each map. The duck starts with no items,
/// and uses one food per turn.
fn content_with_zones(ambient: u8, maps: &[&str]) -> String {
    let zone = |map: &&str| {
        let rows = Vec::from_iter(map.split(' '));
        format!(
            "(name: \"Test\", floor: \"paving\", wall: \"rock\", exit: \"stairs\",
            ambient: ({ambient}, {ambient}, {ambient}), layout: Drawn({rows:?}),
            legend: {{'\"': \"dry grass\", 'k': \"knife\", 'b': \"bread\", 'B': \"brazier\", 'L': \"strip light\",
            '|': \"railings\"}}),"
        )
    };
    let (tables, _) = BUILT_IN.split_once("zones: [").unwrap();
    let tables = tables
        .replace(STARTING_ITEMS, "")
        .replace("appetite: 100, healing: 14", "healing: 14");
    let zones = String::from_iter(maps.iter().map(zone));
    format!("{tables}zones: [{zones}])")
}

/// Starts a game in a lit zone. The duck carries only these items, with none of them in use.
fn lit_zone(map: &str, items: &[&str]) -> Game {
    with_items(
        start(&content_with_zones(DAY, &[map]), Options::default()),
        items,
    )
}

/// Starts a game like [`lit_zone`], but with no ambient light.
fn dark_zone(map: &str, items: &[&str]) -> Game {
    with_items(
        start(&content_with_zones(NIGHT, &[map]), Options::default()),
        items,
    )
}

fn built_in_run(seed: u64) -> Game {
    Game::new(
        &Level::built_in("eschaton").unwrap(),
        Options::default().with_seed(seed),
    )
}

fn with_items(mut game: Game, items: &[&str]) -> Game {
    let content = content_of(&game);
    let duck = player(&game).entity;
    for name in items {
        let item = GameObject::new(&content, kind_named(&game, name));
        game.world_mut()
            .get_mut::<Inventory>(duck)
            .unwrap()
            .add(item, &content);
    }
    // The cancel key takes no turn, but brings the field of view up to date.
    game.play("0");
    game
}

/// Equips the first item in the inventory, without taking a turn.
fn with_first_item_equipped(mut game: Game) -> Game {
    let duck = player(&game).entity;
    game.world_mut().get_mut::<Inventory>(duck).unwrap()[0].is_equipped = true;
    game
}

/// Makes the duck hard to kill, for a test that is about something else.
fn with_high_health(mut game: Game) -> Game {
    player_body(&mut game).add_max_health(1000);
    game
}

fn with_mutation(mut game: Game, name: &str) -> Game {
    let content = content_of(&game);
    let index = content
        .mutations
        .iter()
        .position(|mutation| mutation.name == name)
        .unwrap();
    player_body(&mut game).mutations.push(index as u8);
    game
}

/// Puts the player's actor in a cell, without taking a turn.
fn place_player(game: &mut Game, to: IVec2) {
    let Actor {
        entity, at: from, ..
    } = player(game);
    let world = game.world_mut();
    world
        .resource_mut::<Piles<CellFlags>>()
        .move_entity(entity, from, to);
    world.entity_mut(entity).insert(Tile(to));
}

fn content_of(game: &Game) -> SharedContent {
    game.world().resource::<SharedContent>().clone()
}

fn kind_named(game: &Game, name: &str) -> KindId {
    let content = content_of(game);
    content.ids().find(|&id| content[id].name == name).unwrap()
}

fn player(game: &Game) -> Actor<'_> {
    Actor::controlled(game.world())
}

fn player_body(game: &mut Game) -> Mut<'_, ActorBody> {
    let entity = player(game).entity;
    game.world_mut().get_mut(entity).unwrap()
}

fn body_of<'a>(game: &'a mut Game, name: &str) -> Mut<'a, ActorBody> {
    let entity = actor_named(game, name).entity;
    game.world_mut().get_mut(entity).unwrap()
}

fn damage_taken(actor: Actor) -> i32 {
    actor.stats.health - i32::from(actor.body.hp)
}

/// Returns every actor with this name, in view or not, in reading order.
fn actors_named<'a>(game: &'a Game, name: &str) -> Vec<Actor<'a>> {
    let piles = piles_of(game.world());
    piles
        .flags()
        .tiles()
        .flat_map(|tile| entities_at(piles, tile, CellFlags::ACTOR))
        .filter_map(|entity| Actor::find(game.world(), entity))
        .filter(|actor| actor.kind.name == name)
        .collect()
}

fn actor_named<'a>(game: &'a Game, name: &str) -> Actor<'a> {
    actors_named(game, name)[0]
}

/// Returns the names of the objects in a cell, from the top down.
fn names_at(game: &Game, x: i32, y: i32) -> Vec<String> {
    objects_at(game.world(), IVec2::new(x, y), CellFlags::empty())
        .map(|object| object.name(player(game).content))
        .collect()
}

fn inventory_labels(actor: Actor) -> Vec<String> {
    actor
        .inventory
        .iter()
        .map(|stack| stack_label(stack, actor.content))
        .collect()
}

impl Game {
    /// Presses the keys, and returns the lines that they logged, joined by spaces.
    fn play(&mut self, keys: &str) -> String {
        let mut lines = Vec::new();
        for key in keys.bytes() {
            self.step(Key(key));
            lines.extend(self.world().resource::<MessageLog>().latest.clone());
        }
        lines.join(" ")
    }

    fn wait(&mut self, turns: usize) -> String {
        self.play(&".".repeat(turns))
    }

    /// Repeats a key until something interrupts, as the shell does, and returns the logged lines.
    #[track_caller]
    fn repeat_key(&mut self, key: &str) -> String {
        let mut logged = Vec::new();
        for _ in 0..1000 {
            logged.push(self.play(key));
            if self.world().resource::<MessageLog>().interrupts_travel {
                logged.retain(|words| !words.is_empty());
                return logged.join(" ");
            }
        }
        panic!("nothing interrupted {key}");
    }

    /// Presses the keys again and again until `text` is logged, and fails if it never is.
    #[track_caller]
    fn play_until(&mut self, keys: &str, text: &str) {
        assert!(
            (0..200).any(|_| self.play(keys).contains(text)),
            "{text:?} was never logged"
        );
    }

    /// Returns one field of the state that `sim` prints.
    fn field(&mut self, name: &str) -> Value {
        state(self)[name].take()
    }

    /// Returns the open prompt's text and its choices.
    fn prompt(&mut self) -> (Value, Value) {
        let mut prompt = self.field("question");
        (prompt["text"].take(), prompt["choices"].take())
    }

    /// Returns the map as the player knows it, with its rows separated by bars.
    fn known_map(&mut self) -> String {
        serde_json::from_value::<Vec<String>>(self.field("grid"))
            .unwrap()
            .join("|")
    }
}
