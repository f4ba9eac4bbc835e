//! How a run ended, and its story.

use crate::{
    games::eschaton::{
        content::SharedContent,
        player::{grammar::listed, story::story},
        turn::run_state::RunState,
    },
    grid::{level::source::printable, sim::game::Game},
    view::{
        rendering::canvas::{Icon, SpriteId},
        skins::GameSummary,
        theme::format_number,
    },
};

pub(super) fn summary(game: &Game) -> GameSummary {
    let story = story(game.world());
    let kills = format!("Notable kills, of {} in all", story.kills);
    let chapters = [
        ('>', None, "Route", listed(story.route) + "."),
        (':', Some(1), "Mutations", listed(story.mutations) + "."),
        ('/', Some(0), &kills, listed(story.notable_kills) + "."),
        ('@', Some(2), "The last of it", story.last_lines.join(" ")),
    ];
    let told = chapters.into_iter().filter(|(.., text)| text != ".").map(
        |(glyph, accent, heading, text)| {
            (
                Icon {
                    accent,
                    ..Icon::new(SpriteId::glyph(glyph))
                },
                printable(&format!("{heading}: {text}")),
            )
        },
    );
    GameSummary {
        detail_lines: told.collect(),
        ..GameSummary::default()
    }
}

pub(super) fn ending(game: &Game) -> String {
    let (run, zones) = (
        game.world().resource::<RunState>(),
        game.world().resource::<SharedContent>().zones.len(),
    );
    let (cause, turn) = (
        run.cause.as_deref().unwrap_or("Last seen"),
        format_number(run.turns.into()),
    );
    format!(
        "{cause} in zone {} of {zones}, on turn {turn}, with seed {}.",
        run.depth,
        game.options().seed
    )
}
