//! Eschaton's rules, each shown in a small drawn zone with the built-in content.

mod autopilot;
mod bodies;
mod combat;
mod content;
mod creatures;
mod forks;
mod interface;
mod items;
mod log;
mod mutations;
mod properties;
mod saves;
mod set_pieces;
mod surroundings;
mod travel;
mod weapons;

use bevy::prelude::*;
use serde_json::{Value, json};

use super::{
    KIND,
    actors::{actor::Actor, ai_state::AiMode, body::ActorBody},
    content::{Is, KindId, SharedContent},
    items::inventory::Inventory,
    player::{item_text::stack_label, message_log::MessageLog, player_view::PlayerView},
    zone::{
        map::{entities_at, objects_at, piles},
        object::GameObject,
    },
};
use crate::{
    games::testing::{start, state},
    grid::{
        level::loaded::{Level, Options},
        sim::{
            game::Game,
            tick::{Key, Status},
        },
    },
};

const BUILT_IN: &str = KIND.levels[0].1;
const STARTING_PACK: &str = r#"carries: [("knife", 1), ("candle", 1), ("bread", 1)]"#;
const DAY: u8 = 100;
const NIGHT: u8 = 0;

/// The built-in content with one drawn zone for each picture, whose rows are separated by spaces.
/// The duck starts with nothing, and uses one food a turn.
fn text_of(ambient: u8, pictures: &[&str]) -> String {
    let zone = |picture: &&str| {
        let rows = Vec::from_iter(picture.split(' '));
        format!(
            "(name: \"Test\", floor: \"paving\", wall: \"rock\", exit: \"stairs\",
            ambient: ({ambient}, {ambient}, {ambient}), layout: Drawn({rows:?}),
            legend: {{'\"': \"dry grass\", 'k': \"knife\", 'b': \"bread\", 'B': \"brazier\", 'L': \"strip light\",
            '|': \"railings\"}}),"
        )
    };
    let (rest, _) = BUILT_IN.split_once("zones: [").unwrap();
    let rest = rest.replace(STARTING_PACK, "");
    format!(
        "{}zones: [{}])",
        rest.replace("appetite: 100, healing: 14", "healing: 14"),
        String::from_iter(pictures.iter().map(zone))
    )
}

/// A game in which the duck carries just these things, with none of them in use.
fn scene_in(ambient: u8, picture: &str, pack: &[&str]) -> Game {
    give(
        start(&text_of(ambient, &[picture]), Options::default()),
        pack,
    )
}

fn give(mut game: Game, pack: &[&str]) -> Game {
    let (content, duck) = (rulebook(&game), me(&game).entity);
    let things: Vec<GameObject> = pack
        .iter()
        .map(|name| GameObject::new(&content, kind(&game, name)))
        .collect();
    let mut pack = game.world_mut().get_mut::<Inventory>(duck).unwrap();
    things
        .into_iter()
        .for_each(|thing| pack.add(thing, &content));
    game.play("0");
    game
}

fn by_day(picture: &str, pack: &[&str]) -> Game {
    scene_in(DAY, picture, pack)
}

fn by_night(picture: &str, pack: &[&str]) -> Game {
    scene_in(NIGHT, picture, pack)
}

fn real_run(seed: u64) -> Game {
    Game::new(
        &Level::built_in("eschaton").unwrap(),
        Options::default().with_seed(seed),
    )
}

fn rulebook(game: &Game) -> SharedContent {
    game.world().resource::<SharedContent>().clone()
}

fn kind(game: &Game, name: &str) -> KindId {
    let content = rulebook(game);
    content.ids().find(|&id| content[id].name == name).unwrap()
}

fn me(game: &Game) -> Actor<'_> {
    Actor::controlled(game.world())
}

fn body(game: &mut Game) -> Mut<'_, ActorBody> {
    let entity = me(game).entity;
    game.world_mut().get_mut(entity).unwrap()
}

fn body_of<'a>(game: &'a mut Game, name: &str) -> Mut<'a, ActorBody> {
    let entity = the(game, name).entity;
    game.world_mut().get_mut(entity).unwrap()
}

/// The health that a creature has lost.
fn wounds(actor: Actor) -> i32 {
    actor.stats.health - i32::from(actor.body.hp)
}

/// Puts the first thing in the pack to use, in no time.
fn armed(mut game: Game) -> Game {
    let duck = me(&game).entity;
    game.world_mut().get_mut::<Inventory>(duck).unwrap()[0].is_equipped = true;
    game
}

/// Makes the duck hard to kill, for a test that is about something else.
fn hardy(mut game: Game) -> Game {
    body(&mut game).add_max_health(1000);
    game
}

fn mutated(mut game: Game, name: &str) -> Game {
    let index = me(&game)
        .content
        .mutations
        .iter()
        .position(|mutation| mutation.name == name)
        .unwrap();
    body(&mut game).mutations.push(index as u8);
    game
}

/// Every creature of that name, seen or not, in reading order.
fn all<'a>(game: &'a Game, name: &str) -> Vec<Actor<'a>> {
    let piles = piles(game.world());
    let actors = piles
        .flags()
        .tiles()
        .flat_map(|tile| entities_at(piles, tile, Is::ACTOR));
    actors
        .filter_map(|entity| Actor::find(game.world(), entity))
        .filter(|actor| actor.kind.name == name)
        .collect()
}

fn the<'a>(game: &'a Game, name: &str) -> Actor<'a> {
    all(game, name)[0]
}

/// From the top down.
fn pile(game: &Game, x: i32, y: i32) -> Vec<String> {
    objects_at(game.world(), IVec2::new(x, y), Is::empty())
        .map(|thing| thing.name(me(game).content))
        .collect()
}

fn carried(actor: Actor) -> Vec<String> {
    actor
        .inventory
        .iter()
        .map(|held| stack_label(held, actor.content))
        .collect()
}

impl Game {
    /// Presses the keys, and returns all that was said.
    fn play(&mut self, keys: &str) -> String {
        let mut said = Vec::new();
        for key in keys.bytes() {
            self.step(Key(key));
            said.extend(self.world().resource::<MessageLog>().messages.clone());
        }
        said.join(" ")
    }

    fn wait(&mut self, turns: usize) -> String {
        self.play(&".".repeat(turns))
    }

    /// Presses the keys again and again until that is said.
    #[track_caller]
    fn play_until(&mut self, keys: &str, words: &str) {
        assert!(
            (0..200).any(|_| self.play(keys).contains(words)),
            "{words:?} was never said"
        );
    }

    fn field(&mut self, name: &str) -> Value {
        state(self)[name].take()
    }

    /// The open question's text and its choices.
    fn question(&mut self) -> (Value, Value) {
        let mut question = self.field("question");
        (question["text"].take(), question["choices"].take())
    }

    /// The map as the player knows it, with its rows separated by bars.
    fn picture(&mut self) -> String {
        serde_json::from_value::<Vec<String>>(self.field("grid"))
            .unwrap()
            .join("|")
    }
}
