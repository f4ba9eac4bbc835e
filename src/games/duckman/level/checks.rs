//! Level checks: errors in a level's rules, and warnings about mazes that can still be played.

use bevy::prelude::*;

use super::{dead_ends, generator, tiles};
use crate::{
    games::duckman::{
        components::EnemyKind,
        maze::{Maze, MoverKind},
        objective::Objective,
        rules::MazeRules,
    },
    grid::{
        level::{map_rows::MapRows, number_ranges::FieldRange, ron_text::RonText, source::Problem},
        sim::options::DIFFICULTIES,
        space::{
            movement::{MAX_SPEED, TurnRule},
            paths::UNREACHABLE,
            position::HALF_TILE,
        },
    },
};

/// Returns the warnings for a maze whose map has these `rows`.
///
/// `maze` is built for one player, and `party_mazes` are the same maze for each larger number.
pub(super) fn find_warnings(
    maze: &Maze,
    mut party_mazes: impl Iterator<Item = Maze>,
    rows: &MapRows,
    rules: &MazeRules,
) -> Vec<Problem> {
    let mut warnings = Vec::new();
    if let Some(mut warning) = unwinnable_warning(maze, rows) {
        // Another duck's start may be in the part that the first duck cannot reach.
        if let Some(winnable) = party_mazes.find(|maze| unwinnable_warning(maze, rows).is_none()) {
            let players = winnable.duck_starts.len();
            warning.message += &format!(" by fewer than {players} players");
            warning.players_to_avoid = Some(players);
        }
        warnings.push(warning);
    }
    warnings.extend(unused_bonus_warning(maze, rows, rules));
    warnings
}

fn unwinnable_warning(maze: &Maze, rows: &MapRows) -> Option<Problem> {
    match Objective::for_maze(maze) {
        Objective::EatAllFood => unreachable_food_warning(maze, rows),
        Objective::EatAllEnemies => unreachable_enemy_warning(maze, rows),
        _ => None,
    }
    .or_else(|| {
        maze.has_parts
            .then(|| dead_ends::dead_end_warning(maze, rows))?
    })
}

fn unreachable_food_warning(maze: &Maze, rows: &MapRows) -> Option<Problem> {
    let unreachable: Vec<IVec2> = tiles::food_tiles(maze)
        .filter(|&tile| !maze.is_reachable(tile))
        .collect();
    let others = match unreachable.len() {
        0 => return None,
        1 => String::new(),
        count => format!(" or {} more", count - 1),
    };
    let message = format!("the duck cannot reach this dot{others}, so the maze cannot be won");
    Some(rows.problem_on(unreachable, message))
}

fn unreachable_enemy_warning(maze: &Maze, rows: &MapRows) -> Option<Problem> {
    // An enemy in a wall has already been checked for an opening above it.
    let is_shut_in = |home: IVec2| {
        maze.can_stand_on(home, MoverKind::Enemy) && maze.steps_to_reachable[home] == UNREACHABLE
    };
    let &(_, home) = maze.enemies.iter().find(|&&(_, home)| is_shut_in(home))?;
    let message = "the duck cannot reach this enemy, so the hunt cannot be won";
    Some(rows.problem_on([home], message))
}

fn unused_bonus_warning(maze: &Maze, rows: &MapRows, rules: &MazeRules) -> Option<Problem> {
    let (tiles_used, reason) = match rules.bonus {
        Some(_) => (1, "the bonus appears only at the first"),
        None => (0, "the rules have no `bonus`"),
    };
    let unused = maze.tiles_with(tiles::BONUS).nth(tiles_used)?;
    let bonus = tiles::describe(tiles::BONUS);
    Some(rows.problem_on(
        [unused],
        format!("this {bonus} does nothing, since {reason}"),
    ))
}

impl MazeRules {
    /// The ranges that [`Self::validate`] enforces.
    pub(crate) const RANGES: &[FieldRange] = &[
        FieldRange::at_least("lives", 1),
        FieldRange::new("speed", 1, MAX_SPEED),
        FieldRange::new("top_speed", 1, MAX_SPEED),
        FieldRange::new("within", 0, MAX_SPEED - 1),
        FieldRange::new("late", 0, HALF_TILE - 1),
        FieldRange::new("last_dots_percent", 0, 50),
        FieldRange::at_least("endless", *generator::SIDE_RANGE.start() as i32),
    ];

    /// Returns the first value that cannot be played, with its location in `ron`.
    pub(crate) fn validate(&self, ron: &RonText) -> Result<(), Problem> {
        let refuse = |path: &[&str], message: &str| {
            let full_path = [&["rules"], path].concat();
            Err(ron.field(&full_path).problem(message))
        };

        for (name, movement) in [("duck", self.duck), ("enemy", self.enemy)] {
            let speed = movement.speed;
            if let Some(message) = movement.turning.speed_error(speed) {
                return refuse(&[name, "speed"], &message);
            }
            if !(speed..=MAX_SPEED).contains(&movement.max_speed()) {
                let message =
                    format!("`top_speed` must be from the speed, {speed}, to {MAX_SPEED}");
                return refuse(&[name, "top_speed"], &message);
            }
            // `Centred` works only at certain speeds, and misses junctions at the others.
            let works_at_any_speed = matches!(movement.turning, TurnRule::Crossing { .. });
            if !self.difficulties.is_empty() && !works_at_any_speed {
                let message = "`difficulties` change the speeds, so `turning` must be `Crossing`";
                return refuse(&[name, "turning"], message);
            }
        }

        if self.lives == 0 {
            return refuse(&["lives"], "there must be at least one life");
        }
        if self.last_dots_percent > 50 {
            return refuse(
                &["last_dots_percent"],
                "`last_dots_percent` must be from 0 to 50",
            );
        }
        if self.points.enemies.is_empty() {
            return refuse(&["points", "enemies"], "list at least one score");
        }
        if self.cast.is_empty() {
            return refuse(&["cast"], "list at least one kind of enemy");
        }
        if ![0, DIFFICULTIES.len()].contains(&self.difficulties.len()) {
            return refuse(&["difficulties"], "list five difficulties or none");
        }
        // Arcade's AI chooses each turn a tile ahead, which any other rule would take too early.
        if self.hunting.is_some() && self.enemy.turning != (TurnRule::Crossing { late: 0 }) {
            let message = "with `hunting`, enemies must turn by `Crossing(late: 0)`";
            return refuse(&["enemy", "turning"], message);
        }
        let has_ambusher = self.cast.iter().any(|&(kind, _)| kind == EnemyKind::Ambush);
        if has_ambusher && self.hunting.is_none() {
            return refuse(&["cast"], "an `ambush` enemy needs `hunting` rules");
        }
        if let Some(bonus) = &self.bonus
            && bonus.points.is_empty()
        {
            return refuse(&["bonus", "points"], "list at least one score");
        }
        if self.endless.is_some() && self.cast.iter().any(|(kind, _)| kind.is_part()) {
            let message = "generated mazes cannot have a charger, a sleeper, a mirror or a thief";
            return refuse(&["cast"], message);
        }
        if let Some((width, height)) = self.endless
            && !generator::SIDE_RANGE.contains(&width.min(height))
        {
            let message = "a generated maze must be 15 to 255 tiles on each side";
            return refuse(&["endless"], message);
        }
        Ok(())
    }
}
