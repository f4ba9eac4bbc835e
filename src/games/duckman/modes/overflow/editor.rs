//! Describes Overflow's courses to the editor.
//!
//! Each map of a draft is one half with the middle on its right, so that the author sees their
//! openings line up. [`share_middle`] keeps the middle the same in all the maps.

use std::sync::{Arc, LazyLock};

use bevy::prelude::*;

use super::{
    KIND,
    course_checks::COURSE_SYMBOLS,
    level::{LevelFile, default_maze_rules, default_run_rules},
};
use crate::{
    games::duckman::level::{
        editor::{MEDAL_HELP, look, rule_settings::add_speeds_and_egg_time},
        tiles::{FLOOR, WALL},
    },
    grid::{
        editor::{
            draft::{Draft, DraftMap, indented_block, quoted_rows},
            palette::PaletteTile,
            properties::Property,
            settings::{Setting, SettingInput, SettingList, SettingsPage},
            spec::{EditorSpec, LevelTemplate},
        },
        level::{
            map_rows::{MAX_MAP_SIDE, MapRows},
            medals::Medal,
            ron_text::RonText,
            source::{Problem, SourceText},
        },
        space::map::Grid,
    },
};

/// The draft's value that says how many columns of each map are its half. No file has this field.
const HALF_WIDTH: &str = "half_width";

const TEMPLATE: &str = r#"(
    game: "overflow",
    version: 1,
    middle: [
        "%%%%%%%", "       ", " %%%%% ", " %%%%% ", "       ", " %%-%% ", " %G G% ", " %%%%% ",
        "   P   ", " %%%%% ", " %%%%% ", "       ", "%%%%%%%",
    ],
    halves: [[
        "%%%%%%%%%%", "%.........", "%.%%z%%z%%", "%.%%z%%Z%%", "%.        ", "%.%% %%%%%", "%.%%o%%%%%",
        "%.%% %%%%%", "%........$", "% %%z%% %%", "% %%z%% %%", "%         ", "%%%%%%%%%%",
    ]],
)"#;

pub(crate) static EDITOR_SPEC: LazyLock<EditorSpec> = LazyLock::new(|| EditorSpec {
    level_noun: "course",
    has_many_maps: true,
    has_equal_maps: true,
    start_symbols: "P",
    properties: PROPERTIES,
    settings_pages: &[SettingsPage {
        title: "Speeds and times",
        about: "Set the length of a run, the speeds and the width of the halves.",
        settings,
    }],
    templates: &[LevelTemplate {
        name: "Small course",
        create: |_| open(&SourceText::new("", TEMPLATE.as_bytes())).expect("the tests open it"),
    }],
    tidy: share_middle,
    ..EditorSpec::new("half", PALETTE.into(), FLOOR, open, write_maps)
});

const PALETTE: [PaletteTile; 11] = [
    PaletteTile::new(WALL, "Wall", "Blocks the duck and the enemies."),
    PaletteTile::new('.', "Dot", "Eating all of a half's dots clears it."),
    PaletteTile::new('o', "Egg", "Makes the stack edible. It goes in a half."),
    PaletteTile::new(FLOOR, "Floor", "Empty floor, with nothing to eat."),
    PaletteTile::new('O', "Late egg", "An egg that appears only near the end."),
    PaletteTile::new('z', "Sleeper", "Wakes as the duck passes, and follows it."),
    PaletteTile::new('Z', "Carrier", "A sleeper that carries more egg time."),
    PaletteTile::new('$', "Bonus", "Appears here when the other half is cleared.").replacing("$"),
    PaletteTile::new('P', "Duck", "Where the duck starts, in the middle.").replacing("P"),
    PaletteTile::new('G', "Hunter", "Starts in the middle, behind a door."),
    PaletteTile::new('-', "Door", "Only hunters pass. It goes in the middle."),
];

const PROPERTIES: &[Property] = &[
    Property::NAME,
    Property::AUTHOR,
    Property::CAPTION,
    look::WALL_STYLE,
    look::WALL_COLOUR,
    Property::medal(Medal::Bronze, 5000, MEDAL_HELP),
    Property::medal(Medal::Silver, 5000, MEDAL_HELP),
    Property::medal(Medal::Gold, 5000, MEDAL_HELP),
    Property::hidden("rules", ""),
    Property::hidden("run", ""),
];

/// Returns the number of columns that each of a course's halves has.
pub(crate) fn half_width(draft: &Draft) -> i32 {
    draft.values.get(HALF_WIDTH).unwrap_or(1)
}

fn open(source: &SourceText) -> Result<Draft, Problem> {
    let ron = RonText::require(source)?;
    let file = LevelFile::parse(&ron)?;
    file.require_maps(&ron)?;
    let middle = MapRows::from_ron(&mut ron.field(&["middle"]), &file.middle);
    let middle = middle.to_maze_grid(COURSE_SYMBOLS, WALL)?;
    let halves = MapRows::list_from_ron(source, ron.field(&["halves"]), &file.halves)?
        .iter()
        .map(|rows| rows.to_maze_grid(COURSE_SYMBOLS, WALL))
        .collect::<Result<Vec<_>, _>>()?;

    // A hand-written course may have maps of different sizes. Wall fills out the smaller ones.
    let half_size = halves.iter().map(Grid::size).fold(IVec2::ONE, IVec2::max);
    let size = IVec2::new(
        half_size.x + middle.size().x,
        half_size.y.max(middle.size().y),
    );
    if size.x as usize > MAX_MAP_SIDE {
        let message = format!("the course is wider than the limit of {MAX_MAP_SIDE} columns");
        return Err(ron.field(&["halves"]).problem(message));
    }
    let join = |half: &Grid<char>| {
        DraftMap::new(Grid::from_fn(size, |tile| {
            let symbol = match tile.x < half_size.x {
                true => half.get(tile),
                false => middle.get(tile - IVec2::X * half_size.x),
            };
            symbol.copied().unwrap_or(WALL)
        }))
    };
    let texts = [&file.name, &file.author, &file.about].map(String::as_str);
    let mut draft = Draft::new(&KIND, texts, file.medals, halves.iter().map(join).collect());
    file.look.store_in(&mut draft.values);
    draft.values.set(HALF_WIDTH, half_size.x);
    draft
        .values
        .set_unless_usual("rules", &file.rules, &default_maze_rules());
    draft
        .values
        .set_unless_usual("run", &file.run, &default_run_rules());
    Ok(draft)
}

fn write_maps(draft: &Draft, _map_properties: &[Property]) -> Vec<String> {
    // Every symbol is one byte, so a column is also an offset in a row.
    let split = half_width(draft) as usize;
    let rows = |map: &DraftMap, part: fn(&str, usize) -> &str| {
        let rows = map.cells.to_rows(|&symbol| symbol);
        quoted_rows(rows.iter().map(|row| part(row, split).to_owned()).collect())
    };
    let half = |map| indented_block("[", rows(map, |row, split| &row[..split]), "],");
    let middle = rows(&draft.maps[0], |row, split| &row[split..]);
    let mut lines = indented_block("middle: [", middle, "],");
    let halves = draft.maps.iter().flat_map(half).collect();
    lines.extend(indented_block("halves: [", halves, "],"));
    lines
}

/// Copies the middle of the map that has been edited to the others.
fn share_middle(draft: &mut Draft, map_index: usize) {
    let edited = draft.maps[map_index].cells.clone();
    // A resize may have cut off the whole middle.
    let width = half_width(draft).min(edited.size().x - 1);
    draft.values.set(HALF_WIDTH, width);
    for map in &mut draft.maps {
        for (tile, &symbol) in edited.iter().filter(|(tile, _)| tile.x >= width) {
            if map.cells[tile] != symbol {
                Arc::make_mut(&mut map.cells)[tile] = symbol;
            }
        }
    }
}

/// Widens or narrows every half, just inside its outer wall.
fn set_half_width(draft: &mut Draft, width: i32) {
    let added = width - half_width(draft);
    for map in &mut draft.maps {
        let old = map.cells.clone();
        let size = old.size() + IVec2::X * added;
        map.cells = Arc::new(Grid::from_fn(size, |tile| match tile.x {
            x if x <= added.max(0) => old[tile.with_x(0)],
            x => old[tile.with_x(x - added)],
        }));
    }
    draft.values.set(HALF_WIDTH, width);
}

fn settings(draft: &Draft, _map_index: usize) -> Vec<Setting> {
    let run = draft.values.get("run").unwrap_or_else(default_run_rules);
    let mut run_list = SettingList::new(run.clone(), |draft, run| {
        draft
            .values
            .set_unless_usual("run", &run, &default_run_rules());
    });
    run_list.add(
        "Length",
        "How long a run lasts.",
        SettingInput::Time(1..=u16::MAX.into()),
        run.ticks,
        |run, ticks| run.ticks = ticks as u16,
    );
    run_list.add(
        "Quacks",
        "The most quacks that the duck can hold.",
        SettingInput::Number(0..=u8::MAX.into()),
        run.quack.count,
        |run, count| run.quack.count = count as u8,
    );

    let rules = draft.values.get("rules").unwrap_or_else(default_maze_rules);
    let mut rules_list = SettingList::new(rules.clone(), |draft, rules| {
        draft
            .values
            .set_unless_usual("rules", &rules, &default_maze_rules());
    });
    add_speeds_and_egg_time(&mut rules_list, &rules);

    let width = half_width(draft);
    let room = MAX_MAP_SIDE as i32 - draft.maps[0].size().x;
    let mut size_list = SettingList::new(width, set_half_width);
    size_list.add(
        "Half width",
        "Columns come and go at the left of every half. The map's own width changes the middle.",
        SettingInput::Number(2..=(width + room).max(2) as u32),
        width,
        |width, new_width| *width = new_width as i32,
    );
    let lists = [run_list.settings, rules_list.settings, size_list.settings];
    lists.into_iter().flatten().collect()
}
