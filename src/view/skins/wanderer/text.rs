//! Wanderer's text: the HUD, the lines under the board, and the results.

use bevy::prelude::*;

use super::sprites::STAR;
use crate::{
    games::wanderer::{jobs::JobQueue, progress::CaveProgress},
    grid::{
        level::{
            medals::Measure,
            text::{capitalise, pluralise, printable},
        },
        sim::{game::Game, physics::Physics, tick::Status},
    },
    view::{
        formatting::{format_number, format_result},
        skins::skin::GameSummary,
        theme::{MUTED, WARNING},
        ui::{HudStat, TextLine, TextPanels},
    },
};

pub(super) fn hud_stats(game: &Game) -> Vec<HudStat> {
    let progress = game.world().resource::<CaveProgress>();
    let mut stats = vec![match progress.destroyed_goal {
        Some(_) => HudStat::text("Cave", "Ruined").with_colour(WARNING),
        None => HudStat::icons("Stars", STAR, progress.stars_left as u32),
    }];
    if let Some(moves_left) = progress.moves_left {
        stats.push(HudStat::text("Moves left", moves_left.to_string()));
    }
    stats
}

pub(super) fn summary(game: &Game) -> GameSummary {
    let mut summary = GameSummary::default();
    // Par means nothing in a game with another physics than the cave's own.
    if let Some(par) = game.level().par()
        && game.uses_own_rules()
    {
        summary
            .stats
            .push(("Par", format_result(Measure::Moves, par)));
        if game.result() == par {
            summary.extra_sentence = Some("That is par!".to_owned());
        } else if game.result() < par {
            summary.extra_sentence = Some("That beats par, the best known solution!".to_owned());
        }
    }
    summary.stats.push(("Points", format_number(game.score())));
    if let Some(moves_left) = game.world().resource::<CaveProgress>().moves_left {
        summary
            .stats
            .push(("Moves to spare", format_number(moves_left)));
    }
    summary
}

/// Returns the lines under the board: why the cave is lost if it is, and otherwise its caption.
pub(super) fn text_panels(game: &Game) -> TextPanels {
    let warning = |headline: String, advice: &str| {
        let headline = TextLine {
            is_large: true,
            ..TextLine::new(headline, WARNING)
        };
        vec![headline, TextLine::new(advice, MUTED)]
    };
    let footer = if game.status() == Status::Lost {
        warning(ending_text(game), "Undo, or restart.")
    } else if let Some(goal) = game.world().resource::<CaveProgress>().destroyed_goal {
        warning(
            format!("{} was destroyed.", capitalise(goal.name)),
            "You cannot win without it. Undo, or restart.",
        )
    } else {
        vec![TextLine::new(caption(game), MUTED)]
    };
    TextPanels {
        footer,
        ..default()
    }
}

/// Returns the cave's own caption, unless it has none or the player has changed its physics.
fn caption(game: &Game) -> String {
    let level = game.level();
    let physics = game.world().resource::<JobQueue>().physics;
    let explanation = match physics {
        Physics::Depth => "Things move one at a time: each stops before the next starts.",
        Physics::Breadth => {
            "Things move all together: each takes a step in turn, so they can meet in mid-air."
        }
    };
    if !level.uses_own_variant(&game.options()) {
        format!("{explanation} This cave was not made for that, and may be impossible.")
    } else if !level.data.about.is_empty() {
        printable(&level.data.about)
    } else if physics == Physics::Breadth {
        explanation.to_owned()
    } else {
        "Collect every star, then reach the exit.".to_owned()
    }
}

pub(super) fn ending_text(game: &Game) -> String {
    if game.status() == Status::Won {
        return format!("Solved in {}.", pluralise(game.tick(), "move", "moves"));
    }
    match game.world().resource::<CaveProgress>().killer {
        Some(killer) => format!("Killed by {killer}."),
        None => "Out of moves.".to_owned(),
    }
}
