//! The table of every kind of object in a cave. The rules test an object's flags, not its kind.

use bevy::prelude::*;
use bitflags::bitflags;
use serde::Serialize;

use crate::grid::space::direction::Direction;

bitflags! {
    /// The properties of an object. A "mover" is an object with a heading, which it moves along by
    /// itself once triggered: a boulder, an arrow or a balloon.
    #[derive(Clone, Copy, Default, PartialEq, Serialize)]
    pub(crate) struct ObjectFlags: u32 {
        const DUCK = 1;
        /// Nothing enters or triggers the object's cell.
        const INERT = 1 << 1;
        /// Movers slide off the object to either side.
        const ROUNDED = 1 << 2;
        /// The object deflects movers like a `/`.
        const SLASH = 1 << 3;
        /// The object deflects movers like a `\`.
        const BACKSLASH = 1 << 4;
        /// The duck dies by stepping on the object.
        const DEADLY = 1 << 5;
        /// The mover kills anything `KILLABLE` in its path. Once it is moving, it also kills the
        /// duck and sets off anything `EXPLOSIVE`.
        const FORCEFUL = 1 << 6;
        /// The object can be pushed onto anything `KILLABLE`, and kills it.
        const HEAVY = 1 << 7;
        const KILLABLE = 1 << 8;
        /// The mover pops anything `FRAGILE`.
        const SHARP = 1 << 9;
        const FRAGILE = 1 << 10;
        const EXPLOSIVE = 1 << 11;
        const BLASTPROOF = 1 << 12;
        /// The duck can push the object across its heading, or any way if it has no heading.
        const PUSHABLE = 1 << 13;
        /// The object passes triggers on to its neighbours, and a mover can shove it along.
        const LOOSE = 1 << 14;
        /// The duck collects the object by stepping on it.
        const COLLECTABLE = 1 << 15;
        /// The object counts among the stars that a win needs.
        const REQUIRED = 1 << 16;
        /// A baby can crawl into the object's cell.
        const SOFT = 1 << 17;
        /// The object catches a baby.
        const CAGE = 1 << 18;
        const TELEPORT = 1 << 19;
        const EXIT = 1 << 20;
        /// The creature chases the duck.
        const MONSTER = 1 << 21;
        /// The creature follows the wall, on top of whatever is in its cell.
        const BABY = 1 << 22;
        /// Collecting the object adds moves to the move limit.
        const EXTRA_MOVES = 1 << 23;
    }
}

/// One kind of object that a cell can hold.
#[derive(Clone, Copy, Serialize)]
pub(crate) struct CaveObject {
    /// The object's character in a level file.
    pub symbol: char,
    /// The object's name in a sentence, with its article.
    pub name: &'static str,
    pub flags: ObjectFlags,
    /// The direction that a mover moves in. Other objects have none.
    pub heading: Option<Direction>,
    /// The points for collecting, killing, filling or entering the object.
    pub points: u8,
}

/// An object and the tile that it is on.
#[derive(Clone, Copy, Deref, Serialize)]
pub(crate) struct LocatedObject {
    pub tile: IVec2,
    #[deref]
    pub object: &'static CaveObject,
}

/// The symbol of an empty cell.
pub(crate) const EMPTY: char = '.';
/// The symbol of the cell that teleports lead to. The cell itself is empty.
pub(crate) const ARRIVAL: char = 'A';
pub(super) const WALL: char = '#';
pub(crate) const ROCK: char = '=';
pub(super) const EARTH: char = ':';

pub(super) const DUCK: CaveObject =
    object('@', "the duck", &[ObjectFlags::DUCK, ObjectFlags::SOFT]);
pub(crate) const BABY: CaveObject = object(
    'S',
    "a baby monster",
    &[
        ObjectFlags::BABY,
        ObjectFlags::DEADLY,
        ObjectFlags::SOFT,
        ObjectFlags::BLASTPROOF,
    ],
);
pub(super) const MONSTER: CaveObject = object(
    'M',
    "the monster",
    &[ObjectFlags::MONSTER, ObjectFlags::KILLABLE],
)
.with_points(100);
pub(crate) const STAR: CaveObject = object(
    '*',
    "a star",
    &[ObjectFlags::COLLECTABLE, ObjectFlags::REQUIRED],
)
.with_points(10);

/// Every kind of object. A cell stores a position in this list in five bits, so 31 is the limit.
pub(crate) const OBJECTS: &[CaveObject] = {
    use ObjectFlags as F;
    const ARROW: &[F] = &[F::PUSHABLE, F::FORCEFUL, F::SHARP];
    const BOULDER: &[F] = &[F::ROUNDED, F::PUSHABLE, F::FORCEFUL, F::HEAVY];
    &[
        object(WALL, "a wall", &[F::INERT, F::BLASTPROOF]),
        object(ROCK, "rock", &[]),
        object(EARTH, "earth", &[F::COLLECTABLE, F::SOFT]).with_points(1),
        STAR,
        object('C', "a time capsule", &[F::COLLECTABLE, F::EXTRA_MOVES]).with_points(5),
        object('!', "a landmine", &[F::DEADLY]),
        object('+', "a cage", &[F::CAGE, F::SOFT, F::REQUIRED]).with_points(20),
        object('X', "the exit", &[F::EXIT]).with_points(250),
        object('T', "a teleport", &[F::TELEPORT]).with_points(20),
        object('/', "a deflector", &[F::SLASH]),
        object('\\', "a deflector", &[F::BACKSLASH]),
        object('O', "a boulder", BOULDER).with_heading(Direction::Down),
        object('^', "a balloon", &[F::PUSHABLE, F::FRAGILE]).with_heading(Direction::Up),
        object('<', "an arrow", ARROW).with_heading(Direction::Left),
        object('>', "an arrow", ARROW).with_heading(Direction::Right),
        DUCK,
        BABY,
        MONSTER,
        object('B', "a bomb", &[F::EXPLOSIVE]),
        object('~', "a thingy", &[F::PUSHABLE, F::HEAVY, F::LOOSE]),
    ]
};

/// Creates an object with no heading and no points. The flags are a list because `|` is not
/// `const`.
const fn object(symbol: char, name: &'static str, flag_list: &[ObjectFlags]) -> CaveObject {
    let mut flags = ObjectFlags::empty();
    let mut index = 0;
    while index < flag_list.len() {
        flags = flags.union(flag_list[index]);
        index += 1;
    }
    CaveObject {
        symbol,
        name,
        flags,
        heading: None,
        points: 0,
    }
}

impl CaveObject {
    const fn with_points(self, points: u8) -> Self {
        Self { points, ..self }
    }

    const fn with_heading(self, heading: Direction) -> Self {
        Self {
            heading: Some(heading),
            ..self
        }
    }

    pub(super) fn from_symbol(symbol: char) -> Option<&'static Self> {
        OBJECTS.iter().find(|object| object.symbol == symbol)
    }

    /// Returns whether the object has any of `flags`.
    pub(crate) fn has(&self, flags: ObjectFlags) -> bool {
        self.flags.intersects(flags)
    }

    /// Returns whether the duck can push the object in a direction, if there is room beyond it.
    pub(super) fn can_be_pushed(&self, direction: Direction) -> bool {
        self.has(ObjectFlags::PUSHABLE)
            && self
                .heading
                .is_none_or(|heading| heading.is_perpendicular_to(direction))
    }

    /// Returns whether this object can be pushed onto `other`, which that kills.
    pub(super) fn crushes(&self, other: &Self) -> bool {
        self.has(ObjectFlags::HEAVY) && other.has(ObjectFlags::KILLABLE)
    }

    /// Returns the offsets to the sides that a mover with `heading` tries, in order, when this
    /// object is in its way.
    pub(super) fn slide_offsets(&self, heading: Direction) -> impl Iterator<Item = IVec2> + use<> {
        let offsets = if self.has(ObjectFlags::ROUNDED) {
            let sides = if heading.is_vertical() {
                [Direction::Left, Direction::Right]
            } else {
                [Direction::Up, Direction::Down]
            };
            sides.map(|side| Some(side.step()))
        } else if self.has(ObjectFlags::SLASH) {
            // Swapping x and y reflects a direction in the line of a `/`.
            [Some(heading.step().yx()), None]
        } else if self.has(ObjectFlags::BACKSLASH) {
            [Some(-heading.step().yx()), None]
        } else {
            [None, None]
        };
        offsets.into_iter().flatten()
    }
}

/// Returns every character that a map may hold.
pub(super) fn all_symbols() -> String {
    [EMPTY, ARRIVAL]
        .into_iter()
        .chain(OBJECTS.iter().map(|object| object.symbol))
        .collect()
}

/// Returns whether `symbol` stands for an object with any of `flags`.
pub(super) fn symbol_has(symbol: char, flags: ObjectFlags) -> bool {
    CaveObject::from_symbol(symbol).is_some_and(|object| object.has(flags))
}
