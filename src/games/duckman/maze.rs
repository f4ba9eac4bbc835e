//! One maze: how it is written in a file, and the checked form that a round is played on.

use std::sync::Arc;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{enemies::EnemyKind, level::starts, rules::MazeRules};
use crate::grid::{
    level::{
        loaded::MAX_ENEMIES,
        map_rows::MapRows,
        source::{LineColumn, Problem},
    },
    sim::seats::MAX_SEATS,
    space::{
        paths::{UNREACHABLE, distance_map},
        position::{Direction, Grid, Position},
    },
};

pub(super) const LAY_TILES: &str = "%#.o PG123456789";
pub(super) const RON_TILES: &str = "%.o PG123456789-~$";
const ENEMY_TILES: &str = "G123456789";

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "Maze")]
pub(crate) struct MazeFile {
    #[serde(default)]
    pub name: String,
    #[serde(default)]
    pub look: MazeLook,
    #[serde(default)]
    pub wraps: bool,
    pub map: Vec<String>,
    /// For a spawn that the map cannot show, such as one on a dot.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub player: Option<(u8, u8)>,
    /// Likewise, such as in a wall. These follow the map's own enemies.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub enemies: Vec<(EnemyKind, (u8, u8))>,
}

/// Nothing to the rules; the level carries it for the view.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[serde(rename = "Look")]
pub(crate) struct MazeLook {
    pub walls: WallStyle,
    pub colour: (u8, u8, u8),
    /// Drawn instead of the outlines that the other two describe.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub place: Option<MazeSetting>,
}

impl Default for MazeLook {
    fn default() -> Self {
        Self {
            walls: WallStyle::Neon,
            colour: (70, 140, 255),
            place: None,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) enum WallStyle {
    Neon,
    Double,
    Hedge,
    Brick,
}

/// Where a maze is set. The sprite sheets have a row for each, in this order.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum MazeSetting {
    Pond,
    Hedges,
    Canals,
    Lane,
    Well,
    Gardens,
    Staircase,
    Keep,
}

impl MazeSetting {
    pub(super) const ALL: [Self; 8] = [
        Self::Pond,
        Self::Hedges,
        Self::Canals,
        Self::Lane,
        Self::Well,
        Self::Gardens,
        Self::Staircase,
        Self::Keep,
    ];
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum MazeTerrain {
    Wall,
    Floor,
    /// Slows hunters.
    Tunnel,
    /// A wall to the duck alone.
    Door,
}

impl MazeTerrain {
    pub(super) fn of(symbol: &char) -> Self {
        match symbol {
            '%' => Self::Wall,
            '~' => Self::Tunnel,
            '-' => Self::Door,
            _ => Self::Floor,
        }
    }

    pub(crate) fn admits_duck(&self) -> bool {
        matches!(self, Self::Floor | Self::Tunnel)
    }

    pub(crate) fn admits_enemy(&self) -> bool {
        *self != Self::Wall
    }
}

/// The Duck-Man maze that is being played.
// What is large is shared, so that a checkpoint copies only pointers.
#[derive(Resource, Clone)]
pub struct Maze {
    pub(crate) name: Arc<str>,
    pub(crate) look: MazeLook,
    pub(crate) symbols: Arc<Grid<char>>,
    pub(crate) terrain: Arc<Grid<MazeTerrain>>,
    /// One for each seat.
    pub(crate) duck_starts: Arc<[IVec2]>,
    pub(crate) enemies: Arc<[(EnemyKind, IVec2)]>,
    pub(crate) bonus_tile: IVec2,
    /// It has no food. The enemies are always edible, an eaten one is gone, and eating them all clears it.
    pub(crate) is_hunt: bool,
    /// Every tile that a duck can get to, in reading order.
    pub(crate) reachable_tiles: Arc<[IVec2]>,
    /// An enemy's steps from each tile to the nearest of those.
    pub(crate) steps_to_reachable: Arc<Grid<u32>>,
}

impl Maze {
    /// The centre of every wall tile.
    pub fn walls(&self) -> impl Iterator<Item = Position> {
        self.terrain
            .iter()
            .filter(|(_, ground)| **ground == MazeTerrain::Wall)
            .map(|(tile, _)| Position::centre_of(tile))
    }

    pub(super) fn new(
        file: &MazeFile,
        rows: &MapRows,
        tiles: &str,
        rules: &MazeRules,
        players: usize,
    ) -> Result<Self, Problem> {
        let symbols = rows.to_grid(tiles, '%')?.with_wrapping(file.wraps);
        let ground = symbols.map(MazeTerrain::of);
        let mut given = find_starts(file, rows, &symbols, &ground)?;
        given.truncate(players);
        let enemies = find_enemies(file, rows, (&symbols, &ground), rules, &given)?;
        let starts = starts::add_missing_starts(
            players,
            given,
            &ground,
            &Vec::from_iter(enemies.iter().map(|&(_, home)| home)),
        );
        if starts.len() < players {
            return Err(rows
                .start()
                .problem(format!("the map has no room for {players} ducks")));
        }
        let is_hunt = symbols.find(".o").next().is_none();
        if is_hunt && enemies.is_empty() {
            return Err(rows.start().problem(
                "the map has no dots ('.') or eggs ('o') to eat, and no enemies ('G') to hunt",
            ));
        }
        Ok(Self {
            name: file.name.as_str().into(),
            is_hunt,
            ..Self::drawn(symbols, file.look, starts.into(), enemies.into())
        })
    }

    /// From a map that is known to be sound.
    pub(super) fn drawn(
        symbols: Grid<char>,
        look: MazeLook,
        starts: Arc<[IVec2]>,
        enemies: Arc<[(EnemyKind, IVec2)]>,
    ) -> Self {
        let ground = symbols.map(MazeTerrain::of);
        let reach = distance_map(&ground, starts.iter().copied(), MazeTerrain::admits_duck);
        let roamable: Vec<IVec2> = reach
            .tiles()
            .filter(|&tile| reach[tile] != UNREACHABLE)
            .collect();
        let bonus = symbols.find("$").next().unwrap_or(starts[0]);
        Self {
            name: default(),
            look,
            steps_to_reachable: distance_map(
                &ground,
                roamable.iter().copied(),
                MazeTerrain::admits_enemy,
            )
            .into(),
            symbols: symbols.into(),
            terrain: ground.into(),
            duck_starts: starts,
            enemies,
            bonus_tile: bonus,
            is_hunt: false,
            reachable_tiles: roamable.into(),
        }
    }

    /// For a maze that the generator has made, or that is known to seat so many.
    pub(super) fn from_sound_file(file: &MazeFile, rules: &MazeRules, players: usize) -> Self {
        Self::with_no_place(file, rules, players)
            .expect("it was generated, or checked when its level was read")
    }

    /// The most players that a sound maze has room for. A hunt must keep an enemy.
    pub(super) fn most_seats(file: &MazeFile, rules: &MazeRules) -> usize {
        (2..=MAX_SEATS)
            .rfind(|&players| Self::with_no_place(file, rules, players).is_ok())
            .unwrap_or(1)
    }

    fn with_no_place(file: &MazeFile, rules: &MazeRules, players: usize) -> Result<Self, Problem> {
        let rows = file
            .map
            .iter()
            .map(|row| (LineColumn::START, row.as_str()))
            .collect();
        Self::new(file, &rows, RON_TILES, rules, players)
    }

    pub(crate) fn is_reachable(&self, tile: IVec2) -> bool {
        self.steps_to_reachable.get(tile) == Some(&0)
    }

    pub(super) fn warnings(
        &self,
        rows: &MapRows,
        rules: &MazeRules,
    ) -> impl Iterator<Item = Problem> + use<> {
        let (used, why) = match rules.bonus {
            Some(_) => (1, "the bonus appears only at the first"),
            None => (0, "the rules have no `bonus`"),
        };
        let idle = self.symbols.find("$").nth(used);
        let idle =
            idle.map(|tile| rows.problem_on([tile], format!("this '$' does nothing, since {why}")));
        self.unreachable_food(rows)
            .into_iter()
            .chain(self.unreachable_quarry(rows))
            .chain(idle)
    }

    fn unreachable_quarry(&self, rows: &MapRows) -> Option<Problem> {
        let is_shut_in = |home: IVec2| {
            self.terrain[home].admits_enemy() && self.steps_to_reachable[home] == UNREACHABLE
        };
        let &(_, home) = self
            .enemies
            .iter()
            .find(|&&(_, home)| self.is_hunt && is_shut_in(home))?;
        Some(rows.problem_on(
            [home],
            "the duck cannot reach this enemy, so the hunt cannot be won",
        ))
    }

    fn unreachable_food(&self, rows: &MapRows) -> Option<Problem> {
        let stranded = Vec::from_iter(
            self.symbols
                .find(".o")
                .filter(|&tile| !self.is_reachable(tile)),
        );
        let others = match stranded.len().checked_sub(1)? {
            0 => String::new(),
            count => format!(" or {count} more"),
        };
        let cause = format!("the duck cannot reach this dot{others}, so the maze cannot be won");
        Some(rows.problem_on(stranded, cause))
    }
}

fn on_map(
    rows: &MapRows,
    ground: &Grid<MazeTerrain>,
    what: &str,
    (x, y): (u8, u8),
) -> Result<IVec2, Problem> {
    let (tile, size) = (IVec2::new(x.into(), y.into()), ground.size());
    let outside = || {
        rows.start().problem(format!(
            "{what} at ({x}, {y}) is outside this {} x {} map",
            size.x, size.y
        ))
    };
    ground.contains(tile).then_some(tile).ok_or_else(outside)
}

fn find_starts(
    file: &MazeFile,
    rows: &MapRows,
    symbols: &Grid<char>,
    ground: &Grid<MazeTerrain>,
) -> Result<Vec<IVec2>, Problem> {
    let listed = file
        .player
        .map(|at| on_map(rows, ground, "the `player`", at))
        .transpose()?;
    let starts = starts::marked_starts(symbols, listed);
    match starts.first() {
        None => Err(rows.start().problem("the map has no player ('P')")),
        Some(&first) if !ground[first].admits_duck() => {
            Err(rows.problem_on([first], "the `player` starts here, in a wall"))
        }
        Some(_) => Ok(starts),
    }
}

fn find_enemies(
    file: &MazeFile,
    rows: &MapRows,
    (symbols, ground): (&Grid<char>, &Grid<MazeTerrain>),
    rules: &MazeRules,
    starts: &[IVec2],
) -> Result<Vec<(EnemyKind, IVec2)>, Problem> {
    // A `player` that is listed on top of an enemy leaves it there.
    let is_start = |tile: IVec2| file.player.is_none() && starts.contains(&tile);
    let kinds = rules.cast.iter().map(|&(kind, _)| kind).cycle();
    let mut enemies: Vec<_> = kinds
        .zip(symbols.find(ENEMY_TILES).filter(|&tile| !is_start(tile)))
        .collect();
    for &(kind, at) in &file.enemies {
        let tile = on_map(rows, ground, "one of the `enemies`", at)?;
        let open_above = ground
            .get(ground.neighbour(tile, Direction::Up))
            .is_some_and(MazeTerrain::admits_enemy);
        let fault = match (ground[tile], rules.hunting) {
            (_, None) if kind == EnemyKind::Ambush => {
                Some("it ambushes, which needs `hunting` rules")
            }
            (MazeTerrain::Wall, Some(_)) => Some("with `hunting` rules it cannot start in a wall"),
            (MazeTerrain::Wall, None) if !open_above => {
                Some("it is in a wall with no opening above")
            }
            _ => None,
        };
        if let Some(fault) = fault {
            return Err(rows.problem_on([tile], format!("an enemy starts here, but {fault}")));
        }
        enemies.push((kind, tile));
    }
    match enemies.get(MAX_ENEMIES) {
        Some(&(_, tile)) => Err(rows.problem_on(
            [tile],
            format!("more than the limit of {MAX_ENEMIES} enemies"),
        )),
        None => Ok(enemies),
    }
}
