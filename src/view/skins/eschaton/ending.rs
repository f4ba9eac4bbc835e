//! How a run ended, and its story.

use crate::{
    games::eschaton::{
        content::Rulebook,
        player::{story::story, words::listed},
        turn::run::Run,
    },
    grid::{runner::Game, source::printable},
    view::{
        canvas::{Icon, Picture},
        skins::Summary,
        theme::grouped,
    },
};

pub(super) fn summary(game: &Game) -> Summary {
    let (run, content, story) =
        (game.world().resource::<Run>(), game.world().resource::<Rulebook>(), story(game.world()));
    let figures = vec![
        ("Zone", format!("{} of {}", run.depth, content.zones.len())),
        ("Turns", grouped(run.turns.into())),
        ("Kills", grouped(story.kills.into())),
    ];
    let chapters = [
        ('>', None, "Route", listed(story.route) + "."),
        (':', Some(1), "Mutations", listed(story.mutations) + "."),
        ('/', Some(0), "Notable kills", listed(story.notable_kills) + "."),
        ('@', Some(2), "The last of it", story.last_lines.join(" ")),
    ];
    let told = chapters.into_iter().filter(|(.., text)| text != ".").map(|(glyph, accent, heading, text)| {
        (Icon { accent, ..Icon::of(Picture::glyph(glyph)) }, printable(&format!("{heading}: {text}")))
    });
    Summary { figures, chapters: told.collect(), ..Summary::default() }
}

pub(super) fn ending(game: &Game) -> String {
    let (run, content) = (game.world().resource::<Run>(), game.world().resource::<Rulebook>());
    let (cause, zone) = (run.cause.as_deref().unwrap_or("Last seen"), &run.zone(content).name);
    format!("{cause} in zone {}, {zone}, with seed {}.", run.depth, game.options().seed)
}
