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

/// The symbols that each start an enemy of one kind, where `G` takes the next kind of the cast.
pub(crate) const ENEMY_TILES: [(char, EnemyKind); 8] = [
    (';', EnemyKind::Chase),
    ('[', EnemyKind::Wander),
    ('(', EnemyKind::Wall),
    ('{', EnemyKind::Ambush),
    ('e', EnemyKind::Charger),
    ('s', EnemyKind::Sleeper),
    ('m', EnemyKind::Mirror),
    ('t', EnemyKind::Thief),
];

/// The symbol, the name and the terrain of every part but the enemies.
const PART_TILES: &[(char, &str, MazeTerrain)] = {
    use {Direction::*, DoorColour::*, MazeTerrain::*};
    const fn door(colour: DoorColour, is_open: bool) -> MazeTerrain {
        ColouredDoor { colour, is_open }
    }
    &[
        ('|', "turnstile", Turnstile { is_vertical: true }),
        ('=', "turnstile", Turnstile { is_vertical: false }),
        ('U', "gate", Gate(Up)),
        ('L', "gate", Gate(Left)),
        ('D', "gate", Gate(Down)),
        ('R', "gate", Gate(Right)),
        ('^', "current", Current(Up)),
        ('<', "current", Current(Left)),
        ('v', "current", Current(Down)),
        ('>', "current", Current(Right)),
        (WHIRLPOOL, "whirlpool", Whirlpool),
        (DASH_PAD, "dash pad", DashPad),
        (BLOCK, "block", Block),
        ('_', "hole", Hole),
        (DUCKLING, "duckling", Floor),
        (NEST, "nest", Floor),
        ('a', "red switch", Switch(Red)),
        ('b', "green switch", Switch(Green)),
        ('c', "blue switch", Switch(Blue)),
        ('A', "red door", door(Red, false)),
        ('B', "green door", door(Green, false)),
        ('C', "blue door", door(Blue, false)),
        ('X', "red door", door(Red, true)),
        ('Y', "green door", door(Green, true)),
        ('Z', "blue door", door(Blue, true)),
        (KEY, "key", Floor),
        (EXIT, "exit", Floor),
        (FEATHER, "feather", Floor),
        (BOSS_STOP, "boss stop", Floor),
    ]
};

/// Returns every symbol that this file defines.
pub(super) fn part_symbols() -> impl Iterator<Item = char> {
    let parts = PART_TILES.iter().map(|&(symbol, ..)| symbol);
    parts.chain(ENEMY_TILES.map(|(symbol, _)| symbol))
}

/// Returns the name and the terrain of the part that has this symbol. Enemies are not listed.
pub(crate) fn find_part(symbol: char) -> Option<(&'static str, MazeTerrain)> {
    let &(_, name, terrain) = PART_TILES.iter().find(|(other, ..)| *other == symbol)?;
    Some((name, terrain))
}

/// Returns the kind of enemy that this symbol starts, if it names one.
pub(crate) fn enemy_kind_of(symbol: char) -> Option<EnemyKind> {
    let &(_, kind) = ENEMY_TILES.iter().find(|(other, _)| *other == symbol)?;
    Some(kind)
}
