//! The thumbnails and the previews that the lists of levels share.

use crate::{
    grid::{
        level::{game_kind::Pace, loaded::Level, medals::Measure, text::printable},
        sim::options::Options,
    },
    shell::{
        menus::framework::{context::MenuContext, screen::Screen},
        play::{Backdrop, GameSetup, StartGame},
        storage::library,
    },
    view::{
        formatting::format_result,
        skins::skin_of,
        ui::{Artwork, RowShape, icons},
    },
};

/// Adds the thumbnail that starts a level, with its medal and its best result.
pub(super) fn add_level_row(
    screen: &mut Screen,
    context: &MenuContext,
    setup: GameSetup,
    number: usize,
) {
    let level = &setup.level_entry.level.clone();
    let scores = &context.score_store.scores;
    // A roguelike's maps are generated and start mostly dark, so its cover makes a better picture.
    let is_roguelike = level.kind.pace == Pace::TurnBased && library::is_built_in(level);
    // One picture serves every difficulty.
    let artwork = if is_roguelike {
        Artwork::Sheet(skin_of(level.kind).cover)
    } else {
        Artwork::Map(
            level.clone(),
            setup
                .options
                .with_difficulty(Options::default().difficulty()),
        )
    };
    screen
        .row(printable(&level.title))
        .artwork(RowShape::Thumbnail(Some(number)), artwork)
        .sends(StartGame(setup));
    if let Some(best) = scores.best(level) {
        screen.value(format_result(level.kind.measure, best));
    } else if scores.best_with_hints(level).is_some() {
        screen.value("Won with hints");
    }
    if level.data.medals.is_some() {
        screen.badge(Some(icons::medal(scores.medal(level))));
    }
}

/// Shows a level beside the list, captioned with its description and the result to aim for.
pub(super) fn preview_level(
    screen: &mut Screen,
    context: &MenuContext,
    level: &Level,
    options: Options,
) {
    let data = &level.data;
    let description = if data.about.is_empty() {
        format!(
            "{} × {}: {}.",
            data.size.x, data.size.y, data.contents_summary
        )
    } else {
        printable(&data.about)
    };
    let best = context.score_store.scores.best(level);
    let par = level.par();
    // A medal whose target is par needs no mention of its own.
    let next_medal = level
        .next_medal(best)
        .filter(|&(_, target)| Some(target) != par);
    let with_unit = |result| format_result(level.kind.measure, result);
    let goal = match (next_medal, par) {
        (Some((medal, target)), Some(par)) => {
            format!(" {}: {}, par {par}.", medal.name(), with_unit(target))
        }
        (Some((medal, target)), None) => format!(" {}: {}.", medal.name(), with_unit(target)),
        (None, Some(par)) => format!(" Par: {}.", format_result(Measure::Moves, par)),
        (None, None) => String::new(),
    };
    let by = match data.author.as_str() {
        "" => String::new(),
        author => format!(" By {}.", printable(author)),
    };
    screen
        .caption(description + &by + &goal)
        .backdrop(Backdrop::Picture(level.clone(), options));
}
