//! The compression dictionaries for codes, which make a level's usual fields and rules almost free.
//!
//! These texts are part of the code format. Changing one character would break every code that has
//! been shared.

/// The text that version 2 puts before [`DICTIONARY`]: Overflow's rules, the three courses that were
/// built in when that version was made, and the halves of three daily courses.
pub(super) const COURSES: &str = include_str!("course_dictionary.txt");

/// The whole dictionary of version 1.
pub(super) const DICTIONARY: &str = r#"(title: "", id: "", run: (name: "", options: (seed: 0, difficulty: 3), speed: 100, score: 0, keys: [""]))
(
    game: "snake",
    speeds: (
        base: 12,
        per_difficulty: 4,
        per_meal: 1,
        top: 95,
    ),
    wraps: true,
    start: (4, 4),
    heading: right,
    game: "wanderer",
    limit: 0,
    physics: depth,
    map: [
        "................",
    ],
    solution: "",
    game: "duckman",
    version: 1,
    name: "",
    about: "",
    medals: (
        bronze: 1000,
        silver: 2000,
        gold: 3000,
    ),
    rules: (
        lives: 3,
        duck: (
            speed: 15,
            turning: Crossing(
                late: 30,
            ),
            top_speed: 26,
        ),
        enemy: (
            speed: 15,
            turning: Crossing(
                late: 0,
            ),
            top_speed: 36,
        ),
        points: (
            dot: 10,
            egg: 50,
            enemies: [
                200,
                400,
                800,
                1600,
            ],
        ),
        edible_ticks: 210,
        egg_scares_waiting: true,
        cast: [
            (chase, 0),
            (ambush, 60),
            (wander, 150),
            (wall, 240),
        ],
        death_resets_enemies: true,
        extra_lives_at: [
            10000,
            30000,
            60000,
        ],
        hunting: (
            scatter_ticks: 180,
            hunt_ticks: 540,
            ambush_tiles: 5,
            edible_speed: 60,
            tunnel_speed: 50,
            homing_speed: 220,
            rest_ticks: 60,
        ),
        bonus: (
            at_percent: [
                30,
                70,
            ],
            ticks: 300,
            points: [
                100,
                300,
                500,
                1000,
                2000,
                3000,
            ],
        ),
        difficulties: [
            (
                duck_speed: (80, 2),
                enemy_speed: (62, 3),
                edible_time: (140, -5),
                multiplier: 1,
            ),
            (
                duck_speed: (87, 3),
                enemy_speed: (73, 4),
                edible_time: (120, -6),
                multiplier: 2,
            ),
            (
                duck_speed: (100, 4),
                enemy_speed: (87, 6),
                edible_time: (100, -7),
                multiplier: 3,
            ),
            (
                duck_speed: (113, 5),
                enemy_speed: (107, 8),
                edible_time: (80, -8),
                multiplier: 4,
            ),
            (
                duck_speed: (127, 6),
                enemy_speed: (127, 10),
                edible_time: (60, -9),
                multiplier: 5,
            ),
        ],
        endless: (21, 21),
    ),
    rules: (
        lives: 3,
        duck: (
            speed: 7,
            turning: Centred(
                within: 3,
            ),
            top_speed: None,
        ),
        enemy: (
            speed: 6,
            turning: Centred(
                within: 2,
            ),
            top_speed: None,
        ),
        points: (
            dot: 10,
            egg: 50,
            enemies: [
                200,
            ],
        ),
        edible_ticks: 300,
        cast: [
            (chase, 0),
            (wander, 180),
            (wall, 360),
        ],
        death_resets_enemies: false,
        extra_lives_at: [],
        hunting: None,
        bonus: None,
        difficulties: [],
        endless: None,
    ),
    mazes: [
        (
            name: "",
            look: (
                walls: Neon,
                colour: (70, 140, 255),
            ),
            wraps: false,
            map: [
                "%%%%%%%%%%%%%%%%%%%",
                "%.................%",
            ],
        ),
    ],
)
"#;
