//! The text on the results screen: how the run ended, and its highlights.

use super::pictures::icon;
use crate::{
    games::eschaton::{
        content::SharedContent,
        player::{grammar::join_with_and, story::RunStory},
        turn::run_state::RunState,
    },
    grid::{level::text::printable, sim::game::Game},
    view::{formatting::format_number, skins::skin::GameSummary},
};

pub(super) fn summarise_run(game: &Game) -> GameSummary {
    let story = RunStory::of(game.world());
    let mut detail_lines = Vec::new();
    let mut add_line = |icon, heading: &str, text: String| {
        detail_lines.push((icon, printable(&format!("{heading}: {text}"))));
    };
    let kills_heading = format!("Notable kills ({} in total)", story.kills);
    for (icon, heading, names) in [
        (icon("stairs"), "Route", story.route),
        (icon("unlabelled vial"), "Mutations", story.mutations),
        (icon("knife"), &kills_heading, story.notable_kills),
    ] {
        if !names.is_empty() {
            add_line(icon, heading, join_with_and(names) + ".");
        }
    }
    add_line(
        icon("tourist map"),
        "Last messages",
        story.last_lines.join(" "),
    );
    GameSummary {
        detail_lines,
        ..GameSummary::default()
    }
}

pub(super) fn ending_text(game: &Game) -> String {
    let run = game.world().resource::<RunState>();
    // A run that was abandoned has no cause.
    let cause = run.end_cause.as_deref().unwrap_or("Last seen");
    let depth = run.depth;
    let zones = game.world().resource::<SharedContent>().zones.len();
    let turn = format_number(run.turns.into());
    let seed = game.options().seed;
    format!("{cause} in zone {depth} of {zones}, on turn {turn}, with seed {seed}.")
}
