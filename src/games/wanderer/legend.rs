//! The one place that knows every kind of thing. The rules ask only about properties.

use bitflags::bitflags;

use crate::grid::space::position::Direction;

bitflags! {
    #[derive(Clone, Copy, Default, PartialEq)]
    pub(crate) struct ObjectFlags: u32 {
        const HERO = 1;
        /// Never triggered and never entered.
        const INERT = 1 << 1;
        /// Movers slide off it to either side.
        const ROUNDED = 1 << 2;
        /// A `/` to whatever runs into it.
        const RISING = 1 << 3;
        /// A `\`.
        const FALLING = 1 << 4;
        /// Kills the player who steps on it.
        const DEADLY = 1 << 5;
        /// Kills what is mortal in its path and, once moving, the player; sets off explosives.
        const FORCEFUL = 1 << 6;
        /// Kills what is mortal when pushed at it.
        const HEAVY = 1 << 7;
        const MORTAL = 1 << 8;
        /// Pops what is fragile.
        const SHARP = 1 << 9;
        const FRAGILE = 1 << 10;
        const EXPLOSIVE = 1 << 11;
        const BLASTPROOF = 1 << 12;
        /// Across its heading, or any way if it has none.
        const PUSHABLE = 1 << 13;
        /// Passes triggers on, and lets a mover shove it along.
        const LOOSE = 1 << 14;
        /// The player takes it by stepping on it.
        const COLLECTED = 1 << 15;
        /// Counts among the stars to collect.
        const WANTED = 1 << 16;
        /// Open to a crawler.
        const SOFT = 1 << 17;
        /// Catches a crawler.
        const TRAP = 1 << 18;
        const PORTAL = 1 << 19;
        const WAY_OUT = 1 << 20;
        /// Heads for the player.
        const STALKER = 1 << 21;
        /// Follows the wall, on top of whatever is there.
        const CRAWLER = 1 << 22;
        /// Adds to the move counter when it is collected.
        const TIMELY = 1 << 23;
    }
}

#[derive(Clone, Copy)]
pub(crate) struct CaveObject {
    pub symbol: char,
    pub name: &'static str,
    pub is: ObjectFlags,
    /// The way that a mover goes.
    pub heading: Option<Direction>,
    /// For collecting, killing, filling or entering it.
    pub points: u8,
}

pub(crate) const EMPTY: char = '.';
pub(crate) const ARRIVAL: char = 'A';
pub(super) const DEAD: char = '?';
pub(super) const WALL: char = '#';
pub(super) const ROCK: char = '=';
pub(super) const DUCK: CaveObject = thing('@', "the duck", &[ObjectFlags::HERO, ObjectFlags::SOFT]);
pub(crate) const BABY: CaveObject = thing(
    'S',
    "a baby monster",
    &[
        ObjectFlags::CRAWLER,
        ObjectFlags::DEADLY,
        ObjectFlags::SOFT,
        ObjectFlags::BLASTPROOF,
    ],
);
pub(super) const MONSTER: CaveObject = thing(
    'M',
    "the monster",
    &[ObjectFlags::STALKER, ObjectFlags::MORTAL],
)
.worth(100);
/// What a trap turns into.
pub(crate) const STAR: CaveObject = thing(
    '*',
    "a star",
    &[ObjectFlags::COLLECTED, ObjectFlags::WANTED],
)
.worth(10);

pub(crate) const LEGEND: &[CaveObject] = &[
    thing(
        WALL,
        "a wall",
        &[ObjectFlags::INERT, ObjectFlags::BLASTPROOF],
    ),
    thing(ROCK, "rock", &[]),
    thing(':', "earth", &[ObjectFlags::COLLECTED, ObjectFlags::SOFT]).worth(1),
    STAR,
    thing(
        'C',
        "a time capsule",
        &[ObjectFlags::COLLECTED, ObjectFlags::TIMELY],
    )
    .worth(5),
    thing('!', "a landmine", &[ObjectFlags::DEADLY]),
    thing(
        '+',
        "a cage",
        &[ObjectFlags::TRAP, ObjectFlags::SOFT, ObjectFlags::WANTED],
    )
    .worth(20),
    thing('X', "the exit", &[ObjectFlags::WAY_OUT]).worth(250),
    thing('T', "a teleport", &[ObjectFlags::PORTAL]).worth(20),
    thing('/', "a deflector", &[ObjectFlags::RISING]),
    thing('\\', "a deflector", &[ObjectFlags::FALLING]),
    thing(
        'O',
        "a boulder",
        &[
            ObjectFlags::ROUNDED,
            ObjectFlags::PUSHABLE,
            ObjectFlags::FORCEFUL,
            ObjectFlags::HEAVY,
        ],
    )
    .heading(Direction::Down),
    thing(
        '^',
        "a balloon",
        &[ObjectFlags::PUSHABLE, ObjectFlags::FRAGILE],
    )
    .heading(Direction::Up),
    thing(
        '<',
        "an arrow",
        &[
            ObjectFlags::PUSHABLE,
            ObjectFlags::FORCEFUL,
            ObjectFlags::SHARP,
        ],
    )
    .heading(Direction::Left),
    thing(
        '>',
        "an arrow",
        &[
            ObjectFlags::PUSHABLE,
            ObjectFlags::FORCEFUL,
            ObjectFlags::SHARP,
        ],
    )
    .heading(Direction::Right),
    DUCK,
    BABY,
    MONSTER,
    thing('B', "a bomb", &[ObjectFlags::EXPLOSIVE]),
    thing(
        '~',
        "a thingy",
        &[
            ObjectFlags::PUSHABLE,
            ObjectFlags::HEAVY,
            ObjectFlags::LOOSE,
        ],
    ),
];

const fn thing(symbol: char, name: &'static str, mut properties: &[ObjectFlags]) -> CaveObject {
    let mut is = ObjectFlags::empty();
    while let [first, rest @ ..] = properties {
        (is, properties) = (is.union(*first), rest);
    }
    CaveObject {
        symbol,
        name,
        is,
        heading: None,
        points: 0,
    }
}

impl CaveObject {
    const fn worth(self, points: u8) -> Self {
        Self { points, ..self }
    }

    const fn heading(self, heading: Direction) -> Self {
        Self {
            heading: Some(heading),
            ..self
        }
    }

    pub(super) fn of(symbol: char) -> Option<Self> {
        LEGEND.iter().find(|thing| thing.symbol == symbol).copied()
    }
}

/// Every character that a map may hold.
pub(super) fn symbols() -> String {
    [EMPTY, ARRIVAL]
        .into_iter()
        .chain(LEGEND.iter().map(|thing| thing.symbol))
        .collect()
}

/// Whether `symbol` stands for a thing with any of these properties.
pub(super) fn stands_for(symbol: char, any: ObjectFlags) -> bool {
    CaveObject::of(symbol).is_some_and(|thing| thing.is.intersects(any))
}
