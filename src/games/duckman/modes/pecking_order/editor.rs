//! Describes Pecking Order's arenas to the editor.

use std::sync::LazyLock;

use bevy::prelude::*;

use super::{
    KIND,
    arena::ARENA_SYMBOLS,
    level::{LevelFile, default_rules},
    rules::{MAX_ROUND_TICKS, MAX_ROUNDS_TO_WIN, MatchRules},
};
use crate::{
    games::duckman::level::{
        editor::{look, rule_settings::SPEED_HELP},
        tiles::{FLOOR, WALL},
    },
    grid::{
        editor::{
            draft::{Draft, DraftMap, indented_block, map_field_lines},
            palette::PaletteTile,
            properties::{Property, PropertyInput},
            settings::{Setting, SettingInput, SettingList, SettingsPage},
            spec::{EditorSpec, LevelTemplate},
        },
        level::{
            ron_text::RonText,
            source::{Problem, SourceText},
        },
        space::{map::Grid, movement::MAX_SPEED},
    },
};

const START_HELP: &str = "Where one of the ducks starts. The seats take the starts at random.";

pub(crate) static EDITOR_SPEC: LazyLock<EditorSpec> = LazyLock::new(|| EditorSpec {
    has_many_maps: true,
    start_symbols: "1",
    properties: PROPERTIES,
    map_properties: &[
        Property::MAP_NAME,
        look::SCENERY,
        look::WALL_STYLE,
        look::WALL_COLOUR,
        Property::WRAPS,
    ],
    settings_pages: &[SettingsPage {
        title: "Match rules",
        about: "Set the rounds, the speeds and how long an egg lasts.",
        settings,
    }],
    templates: &[LevelTemplate {
        name: "Blank arena",
        create: |_| blank_arena(),
    }],
    ..EditorSpec::new("arena", PALETTE.into(), FLOOR, open, write_arenas)
});

const PALETTE: [PaletteTile; 8] = [
    PaletteTile::new(WALL, "Wall", "Blocks everyone."),
    PaletteTile::new('.', "Dot", "Dots make a small duck faster, and grow back."),
    PaletteTile::new('o', "Egg", "Eggs appear here. An egg makes a duck big."),
    PaletteTile::new(FLOOR, "Floor", "Empty floor, with nothing to eat."),
    PaletteTile::new('1', "Start 1", START_HELP).replacing("1P"),
    PaletteTile::new('2', "Start 2", START_HELP).replacing("2"),
    PaletteTile::new('3', "Start 3", START_HELP).replacing("3"),
    PaletteTile::new('4', "Start 4", START_HELP).replacing("4"),
];

const PROPERTIES: &[Property] = &[
    Property::NAME,
    Property::AUTHOR,
    Property::CAPTION,
    Property {
        path: "teams",
        label: "Teams",
        about: "Whether two play against two. Such a level needs four players or bots.",
        default_ron: "false",
        input: PropertyInput::Choice(&[("No", "false"), ("Yes", "true")]),
    },
    Property::hidden("rules", ""),
];

/// Returns an arena of dots and pillars, with a start near each corner.
fn blank_arena() -> Draft {
    let size = IVec2::new(19, 15);
    let cells = Grid::from_fn(size, |tile| match tile.into() {
        (3, 11) => '1',
        (15, 3) => '2',
        (15, 11) => '3',
        (3, 3) => '4',
        (9, 1 | 7 | 13) | (1 | 17, 7) => 'o',
        _ if tile.min_element() == 0 || tile.cmpeq(size - 1).any() => WALL,
        (x, y) if x % 2 == 0 && y % 2 == 0 => WALL,
        _ => '.',
    });
    let rows = map_field_lines(cells.to_rows(|&symbol| symbol)).join("\n");
    let look = "look: (walls: Neon, colour: (70, 140, 255), place: Pond)";
    let text = format!(r#"(game: "pecking-order", version: 1, arenas: [({look}, {rows})])"#);
    open(&SourceText::new("", text.as_bytes())).expect("the tests open every template")
}

fn open(source: &SourceText) -> Result<Draft, Problem> {
    let ron = RonText::require(source)?;
    let file: LevelFile = ron.parse_with_ranges(MatchRules::RANGES)?;
    let mut maps = Vec::new();
    for (arena, rows) in file.arenas.iter().zip(file.arena_rows(source, &ron)?) {
        let mut map = DraftMap::new(rows.to_maze_grid(ARENA_SYMBOLS, WALL)?);
        arena.look.store_in(&mut map.values);
        map.values
            .set_text(Property::MAP_NAME.path, &arena.name)
            .set(Property::WRAPS.path, arena.wraps);
        maps.push(map);
    }
    let texts = [&file.name, &file.author, &file.about].map(String::as_str);
    let mut draft = Draft::new(&KIND, texts, None, maps);
    draft.values.set("teams", file.teams);
    store_rules(&mut draft, file.rules);
    Ok(draft)
}

fn store_rules(draft: &mut Draft, rules: MatchRules) {
    draft
        .values
        .set_unless_usual("rules", &rules, &default_rules());
}

fn write_arenas(draft: &Draft, map_properties: &[Property]) -> Vec<String> {
    let write_arena = |map: &DraftMap| {
        let mut lines = map.values.to_ron_lines(map_properties);
        lines.extend(map_field_lines(map.cells.to_rows(|&symbol| symbol)));
        indented_block("(", lines, "),")
    };
    let arenas = draft.maps.iter().flat_map(write_arena).collect();
    indented_block("arenas: [", arenas, "],")
}

fn settings(draft: &Draft, _map_index: usize) -> Vec<Setting> {
    let rules = draft.values.get("rules").unwrap_or_else(default_rules);
    let mut list = SettingList::new(rules, store_rules);
    list.add(
        "Rounds to win",
        "The first player to win this many rounds wins the match.",
        SettingInput::Number(1..=MAX_ROUNDS_TO_WIN.into()),
        rules.rounds_to_win,
        |rules, rounds| rules.rounds_to_win = rounds as u8,
    );
    list.add(
        "Round time",
        "The time limit of a round.",
        SettingInput::Time(1..=MAX_ROUND_TICKS),
        rules.round_ticks,
        |rules, ticks| rules.round_ticks = ticks as u16,
    );
    let any_time = || SettingInput::Time(0..=u16::MAX.into());
    let about = "The arena closes in rings, from its edge to its middle.";
    list.add(
        "First ring closes",
        about,
        any_time(),
        rules.closing.0,
        |rules, it| {
            rules.closing = (it as u16, rules.closing.1.max(it as u16));
        },
    );
    list.add(
        "Last ring closes",
        about,
        any_time(),
        rules.closing.1,
        |rules, it| {
            rules.closing = (rules.closing.0.min(it as u16), it as u16);
        },
    );
    let about = "How long an egg makes a duck big.";
    list.add(
        "Egg time",
        about,
        any_time(),
        rules.big_ticks,
        |rules, it| {
            rules.big_ticks = it as u16;
        },
    );

    let about = SPEED_HELP;
    let speed = || SettingInput::Number(1..=MAX_SPEED as u32);
    let speeds = rules.speeds;
    list.add("Duck speed", about, speed(), speeds.small, |rules, it| {
        rules.speeds.small = it as u8;
        rules.speeds.well_fed = rules.speeds.well_fed.max(it as u8);
    });
    list.add("Big duck speed", about, speed(), speeds.big, |rules, it| {
        rules.speeds.big = it as u8;
    });
    list.add("Enemy speed", about, speed(), speeds.enemy, |rules, it| {
        rules.speeds.enemy = it as u8;
    });
    list.settings
}
