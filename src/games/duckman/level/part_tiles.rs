//! The tiles of the parts in `mechanics/`. Overflow and Pecking Order give some of these symbols
//! other meanings, so the table is apart from the one that all mazes share.

use crate::{
    games::duckman::{
        components::EnemyKind,
        maze::{DoorColour, MazeTerrain},
    },
    grid::space::direction::Direction,
};

pub(crate) const TURNSTILES: &str = "|=";
pub(crate) const GATES: &str = "ULDR";
pub(crate) const CURRENTS: &str = "^<v>";
pub(crate) const WHIRLPOOL: char = 'w';
pub(crate) const DASH_PAD: char = '+';
pub(crate) const BLOCK: char = 'H';
pub(crate) const DUCKLING: char = 'd';
pub(crate) const NEST: char = 'n';
pub(crate) const SWITCHES: &str = "abc";
pub(crate) const KEY: char = 'k';
pub(crate) const EXIT: char = 'E';
pub(crate) const FEATHER: char = '*';
pub(crate) const BOSS_STOP: char = '&';

/// A symbol that starts an enemy of one kind, where `G` takes the next kind of the cast.
pub(crate) struct EnemyTile {
    pub symbol: char,
    pub kind: EnemyKind,
    /// A word for the editor's button.
    pub label: &'static str,
    /// The sentence that the editor shows for the enemy.
    pub help: &'static str,
}

/// A device or an item that a map can contain.
pub(super) struct PartTile {
    pub symbol: char,
    /// What error messages call the part.
    name: &'static str,
    /// A word or two for the editor's button.
    pub label: &'static str,
    pub terrain: MazeTerrain,
    /// The sentence that the editor shows for the part.
    pub help: &'static str,
}

#[rustfmt::skip]
pub(crate) const ENEMY_TILES: &[EnemyTile] = {
    use EnemyKind::*;
    const fn enemy(symbol: char, kind: EnemyKind, label: &'static str, help: &'static str) -> EnemyTile {
        EnemyTile { symbol, kind, label, help }
    }
    &[
        enemy(';', Chase, "Chaser", "The semicolons chase the duck."),
        enemy('[', Wander, "Roamer", "The square brackets wander."),
        enemy('(', Wall, "Runner", "The parentheses run straight until they hit a wall."),
        enemy('{', Ambush, "Ambush", "The braces aim ahead of the duck. They need Arcade or story rules."),
        enemy('e', Charger, "Charger", "Charges when it sees the duck along a row or a column."),
        enemy('s', Sleeper, "Sleeper", "Sleeps until the duck comes next to it, and then gives chase."),
        enemy('m', Mirror, "Mirror", "Copies the duck's moves, with left and right swapped."),
        enemy('t', Thief, "Thief", "Is harmless, but carries keys and ducklings off to its den."),
    ]
};

/// Every part but the enemies. The editor's palette is built from this table.
#[rustfmt::skip]
pub(super) const PART_TILES: &[PartTile] = {
    use {Direction::*, DoorColour::*, MazeTerrain::*};
    const fn part(symbol: char, name: &'static str, label: &'static str, terrain: MazeTerrain, help: &'static str) -> PartTile {
        PartTile { symbol, name, label, terrain, help }
    }
    const fn door(colour: DoorColour, is_open: bool) -> MazeTerrain {
        ColouredDoor { colour, is_open }
    }
    let turnstile = "Enemies pass only along the bar. The duck always passes, and turns it.";
    let gate = "A one-way gate. Nobody passes against the arrow.";
    let current = "A current carries everyone along. Only the duck can step off it.";
    let switch = "A switch opens the shut doors of its colour, and shuts the open ones.";
    let shut = "This door is shut until a switch of its colour opens it.";
    let open = "This door is open until a switch of its colour shuts it.";
    &[
        part('|', "turnstile", "Turnstile", Turnstile { is_vertical: true }, turnstile),
        part('=', "turnstile", "Turnstile", Turnstile { is_vertical: false }, turnstile),
        part('U', "gate", "Gate", Gate(Up), gate),
        part('L', "gate", "Gate", Gate(Left), gate),
        part('D', "gate", "Gate", Gate(Down), gate),
        part('R', "gate", "Gate", Gate(Right), gate),
        part('^', "current", "Current", Current(Up), current),
        part('<', "current", "Current", Current(Left), current),
        part('v', "current", "Current", Current(Down), current),
        part('>', "current", "Current", Current(Right), current),
        part(WHIRLPOOL, "whirlpool", "Whirl", Whirlpool, "A whirlpool knocks out an enemy that a current carries in."),
        part(DASH_PAD, "dash pad", "Dash", DashPad, "A dash pad sends the duck straight on, knocking enemies out."),
        part(BLOCK, "block", "Block", Block, "The duck can push a block, which slides and knocks enemies out."),
        part('_', "hole", "Hole", Hole, "Nobody crosses a hole until a block has filled it."),
        part(KEY, "key", "Key", Floor, "The exit opens when the duck has every key."),
        part(EXIT, "exit", "Exit", Floor, "The duck wins by reaching an exit, with every key and duckling."),
        part(DUCKLING, "duckling", "Duckling", Floor, "A duckling follows the duck until it gets to a nest."),
        part(NEST, "nest", "Nest", Floor, "Ducklings that reach a nest make the enemies edible."),
        part(FEATHER, "feather", "Feather", Floor, "A golden feather counts for the challenge All feathers."),
        part(BOSS_STOP, "boss stop", "Landing", Floor, "A place where the boss can land."),
        part('a', "red switch", "Switch", Switch(Red), switch),
        part('A', "red door", "Shut door", door(Red, false), shut),
        part('X', "red door", "Open door", door(Red, true), open),
        part('b', "green switch", "Switch", Switch(Green), switch),
        part('B', "green door", "Shut door", door(Green, false), shut),
        part('Y', "green door", "Open door", door(Green, true), open),
        part('c', "blue switch", "Switch", Switch(Blue), switch),
        part('C', "blue door", "Shut door", door(Blue, false), shut),
        part('Z', "blue door", "Open door", door(Blue, true), open),
    ]
};

/// Returns every symbol that this file defines.
pub(super) fn part_symbols() -> impl Iterator<Item = char> {
    let parts = PART_TILES.iter().map(|part| part.symbol);
    parts.chain(ENEMY_TILES.iter().map(|enemy| enemy.symbol))
}

/// Returns the name and the terrain of the part that has this symbol. Enemies are not listed.
pub(crate) fn find_part(symbol: char) -> Option<(&'static str, MazeTerrain)> {
    let part = PART_TILES.iter().find(|part| part.symbol == symbol)?;
    Some((part.name, part.terrain))
}

/// Returns the kind of enemy that this symbol starts, if it names one.
pub(crate) fn enemy_kind_of(symbol: char) -> Option<EnemyKind> {
    let enemy = ENEMY_TILES.iter().find(|enemy| enemy.symbol == symbol)?;
    Some(enemy.kind)
}

pub(super) fn enemy_tile_of(kind: EnemyKind) -> &'static EnemyTile {
    let tile = ENEMY_TILES.iter().find(|enemy| enemy.kind == kind);
    tile.expect("every kind of enemy has a tile")
}
