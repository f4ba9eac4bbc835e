//! Reading a Duck-Man level: RON, or a `.lay` maze that plays by Classic's rules.

pub(crate) mod editor;
pub(crate) mod generator;
pub(crate) mod starts;
use std::sync::{Arc, LazyLock};

use bevy::prelude::*;
use ron::value::RawValue;
use serde::{Deserialize, Serialize};

use super::{
    ARCADE, CLASSIC, KIND,
    maze::{LAY_TILES, Maze, MazeFile, RON_TILES},
    rounds::{self, Campaign},
    rules::MazeRules,
};
use crate::grid::level::{
    loaded::{LevelData, pluralise},
    map_rows::MapRows,
    medals::MedalTargets,
    ron_text::{RonText, parse_built_in, to_ron},
    source::{LineColumn, Problem, SourceText},
};

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "Level")]
pub(super) struct LevelFile<R: Default = MazeRules> {
    game: String,
    version: u32,
    #[serde(default)]
    pub name: String,
    #[serde(default)]
    pub about: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub medals: Option<MedalTargets>,
    #[serde(default)]
    pub rules: R,
    pub mazes: Vec<MazeFile>,
}

/// The rules that a file can ask for by name.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(rename = "Rules")]
pub(super) enum NamedRules {
    #[default]
    #[serde(alias = "classic")]
    Classic,
    #[serde(alias = "arcade")]
    Arcade,
    /// Arcade's, but the game is won after the level's own mazes.
    ShortArcade,
}

impl NamedRules {
    pub(super) const ALL: [Self; 3] = [Self::Classic, Self::Arcade, Self::ShortArcade];

    pub(super) fn rules(self) -> MazeRules {
        static OF_CLASSIC: LazyLock<MazeRules> =
            LazyLock::new(|| parse_built_in::<LevelFile>(CLASSIC).rules);
        static OF_ARCADE: LazyLock<MazeRules> =
            LazyLock::new(|| parse_built_in::<LevelFile>(ARCADE).rules);
        match self {
            Self::Classic => OF_CLASSIC.clone(),
            Self::Arcade => OF_ARCADE.clone(),
            Self::ShortArcade => MazeRules {
                endless: None,
                ..OF_ARCADE.clone()
            },
        }
    }
}

impl Default for MazeRules {
    fn default() -> Self {
        NamedRules::Classic.rules()
    }
}

impl LevelFile {
    /// Looks first at whether the rules are a name, so that a mistake in either form is reported at its place.
    pub(super) fn parse(ron: &RonText) -> Result<Self, Problem> {
        #[derive(Deserialize)]
        #[serde(rename = "Level")]
        struct Glance {
            rules: Option<Box<RawValue>>,
        }
        if ron
            .parse::<Glance>()?
            .rules
            .is_none_or(|rules| rules.get_ron().contains('('))
        {
            return ron.parse();
        }
        let LevelFile::<NamedRules> {
            game,
            version,
            name,
            about,
            medals,
            rules,
            mazes,
        } = ron.parse()?;
        Ok(Self {
            game,
            version,
            name,
            about,
            medals,
            rules: rules.rules(),
            mazes,
        })
    }

    /// One with nothing but a maze.
    pub(super) fn of(maze: MazeFile) -> Self {
        let (name, about, medals, rules) = default();
        Self {
            game: KIND.id.to_owned(),
            version: 1,
            name,
            about,
            medals,
            rules,
            mazes: vec![maze],
        }
    }

    /// The rows of each maze, of which there must be one.
    pub(super) fn rows(&self, ron: &RonText) -> Result<Vec<MapRows<'_>>, Problem> {
        let mut spot = ron.field(&["mazes"]);
        if self.mazes.is_empty() {
            return Err(spot.problem("list at least one maze"));
        }
        Ok(self
            .mazes
            .iter()
            .map(|maze| MapRows::from_ron(&mut spot, &maze.map))
            .collect())
    }
}

pub(super) fn read(source: &SourceText) -> Result<LevelData, Problem> {
    match RonText::detect(source) {
        Some(ron) => read_ron(ron),
        None => read_lay(&source.text),
    }
}

fn read_ron(ron: RonText) -> Result<LevelData, Problem> {
    let file = LevelFile::parse(&ron)?;
    file.rules.validate(&ron)?;
    MedalTargets::validate(file.medals, KIND.measure, &ron)?;
    blueprint(&file, &file.rows(&ron)?, RON_TILES)
}

fn read_lay(text: &str) -> Result<LevelData, Problem> {
    with_lay_rows(text, |rows| {
        blueprint(
            &LevelFile::of(MazeFile {
                map: rows.to_strings(),
                ..default()
            }),
            &[rows],
            LAY_TILES,
        )
    })
}

pub(super) fn with_lay_rows<T>(text: &str, read: impl FnOnce(MapRows) -> T) -> T {
    // Word processors and web pages turn spaces into no-break ones, and many mazes have '#' for a wall.
    let text = text.replace('\u{a0}', " ").replace('#', "%");
    let lines = text
        .lines()
        .zip(1..)
        .map(|(line, number)| (LineColumn::line(number), line.trim_end()));
    let rows: Vec<_> = lines.filter(|(_, line)| !line.is_empty()).collect();
    read(unindented(&rows).unwrap_or(rows).into_iter().collect())
}

/// The rows without the space before their first wall, if that makes them a rectangle with walls all round.
fn unindented<'a>(rows: &[(LineColumn, &'a str)]) -> Option<Vec<(LineColumn, &'a str)>> {
    let trim = |&(place, row): &(LineColumn, &'a str)| {
        (
            place.after(&row[..row.len() - row.trim_start().len()]),
            row.trim_start(),
        )
    };
    let rows: Vec<_> = rows.iter().map(trim).collect();
    let (top, bottom) = (rows.first()?.1, rows.last()?.1);
    let has_sides =
        |row: &str| row.len() == top.len() && row.starts_with('%') && row.ends_with('%');
    let is_closed = top.trim_matches('%').is_empty()
        && bottom == top
        && rows.iter().all(|(_, row)| has_sides(row));
    is_closed.then_some(rows)
}

fn blueprint(file: &LevelFile, rows: &[MapRows], tiles: &str) -> Result<LevelData, Problem> {
    let on = |map: usize| {
        move |problem: Problem| Problem {
            map_index: map,
            ..problem
        }
    };
    let mazes = rows.iter().enumerate().map(|(map, rows)| {
        Maze::new(&file.mazes[map], rows, tiles, &file.rules, 1).map_err(on(map))
    });
    let mazes: Arc<[Maze]> = mazes.collect::<Result<_, _>>()?;
    let has_hunt = mazes.iter().any(|maze| maze.is_hunt);
    let (campaign, rules) = (
        Campaign::new(file.clone(), mazes.clone()),
        file.rules.clone(),
    );
    Ok(LevelData {
        title: file.name.clone(),
        about: file.about.clone(),
        medals: file.medals,
        contents_summary: describe(&mazes, &file.rules),
        warnings: rows
            .iter()
            .enumerate()
            .flat_map(|(map, rows)| mazes[map].warnings(rows, &file.rules).map(on(map)))
            .collect(),
        has_difficulty: !file.rules.difficulties.is_empty(),
        seats: 1..=file
            .mazes
            .iter()
            .map(|maze| Maze::most_seats(maze, &file.rules))
            .min()
            .unwrap_or(1),
        round_names: mazes.iter().map(|maze| maze.name.to_string()).collect(),
        is_campaign: mazes.len() > 1 || file.rules.endless.is_some(),
        ..LevelData::new(mazes[0].terrain.size(), to_ron(file), move |app| {
            super::plugin(app, &rules, has_hunt);
            rounds::begin(app.world_mut(), campaign.clone());
        })
    })
}

fn describe(mazes: &[Maze], rules: &MazeRules) -> String {
    let first = &mazes[0];
    let mut parts = vec![
        pluralise(first.symbols.find(".").count(), "dot", "dots"),
        pluralise(first.symbols.find("o").count(), "egg", "eggs"),
        pluralise(first.enemies.len(), "enemy", "enemies"),
    ];
    if first.is_hunt {
        parts.push("a hunt".to_owned());
    }
    if mazes.len() > 1 {
        parts.push(format!(
            "then {}",
            pluralise(mazes.len() - 1, "more maze", "more mazes")
        ));
    }
    if rules.endless.is_some() {
        parts.push("then generated ones".to_owned());
    }
    parts.join(", ")
}

/// The daily maze has no file of its own to hold these.
const DAILY_MEDALS: MedalTargets = MedalTargets {
    bronze: 2000,
    silver: 7000,
    gold: 12_000,
};

/// One generated maze, played by Arcade's rules.
pub(super) fn daily(day: u64) -> String {
    let mut file: LevelFile = parse_built_in(ARCADE);
    let size = file.rules.endless.take().unwrap_or(generator::DEFAULT_SIZE);
    file.name = "Daily maze".to_owned();
    file.about = "One new maze each day (UTC), the same for everyone.".to_owned();
    file.medals = Some(DAILY_MEDALS);
    file.mazes = vec![generator::arcade_maze(day, size)];
    to_ron(&file)
}

pub(super) fn as_played(world: &World) -> Option<String> {
    world
        .resource::<Campaign>()
        .with_generated_mazes()
        .map(|file| to_ron(&file))
}
