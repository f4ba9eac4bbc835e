//! How Wanderer looks and sounds.

mod cave;
mod reactions;
mod timeline;

use bevy::prelude::*;

use super::{Skin, Summary};
use crate::{
    games::wanderer::{KIND, cave::Quest},
    grid::{level::count_of, medals::Measure, runner::Game, source::printable, tick::Status},
    view::{
        assets::SheetName,
        canvas::{Icon, Picture},
        music::Tune,
        theme::{ALARM, MUTED, grouped, measured},
        ui::{Gauge, Line, Margins},
    },
};

const fn cell(index: u16) -> Picture {
    Picture::new(SheetName::Wanderer, index)
}

const BACKGROUND: Picture = cell(0);
const EARTH: Picture = cell(3);
const STAR: Picture = cell(8);
const EXIT: Picture = cell(12);
const TELEPORT: Picture = cell(14);
const EXPLOSION: Picture = cell(23);
const DUCK: Picture = cell(24);
const DEAD_DUCK: Picture = cell(28);
const HAPPY_DUCK: Picture = cell(29);
const DUST: Picture = cell(30);

/// The symbol that each cell of the sheet shows. A space is the background, or a variant of the cell before.
const SHEET: &[u8] = br" #=:  /\*C!+X TBO^<>MS~ @";

const fn picture_of(symbol: char) -> Picture {
    let mut index = 0;
    while SHEET[index] != symbol as u8 {
        index += 1;
    }
    cell(index as u16)
}

const fn lesson(symbol: char, text: &'static str) -> (Icon, &'static str) {
    (Icon::of(picture_of(symbol)), text)
}

pub(super) static SKIN: Skin = Skin {
    kind: &KIND,
    blurb: "Dig for stars among boulders and arrows that hang still until you disturb them.",
    cover: SheetName::CoverWanderer,
    showpiece: "cave-03",
    lessons: &[
        lesson('*', "Collect every star, then reach the exit. Any move can be undone, even a fatal one."),
        lesson('O', "Boulders fall and arrows fly once something moves next to them. Only a moving one kills."),
        lesson('^', "Balloons rise, and arrows pop them. Push any of the three across its own way of going."),
        lesson('/', "Deflectors turn them aside, and so do boulders."),
        lesson('M', "The monster heads for you. Drop a boulder on it, or shoot it."),
        lesson('S', "Babies follow the wall on their left. Lead one into a cage, and the cage becomes a star."),
        lesson('!', "Landmines kill if you step on them. Bombs go off when something hits them."),
        lesson('T', "A teleport works once, and lands you on its faint twin. A time capsule gives 250 more moves."),
    ],
    touch_tip: "Swipe, or tap beside the duck, to move",
    touch_lessons: &[(
        0,
        "Swipe to move. Collect every star, then reach the exit. Any move can be undone, even a fatal one.",
    )],
    together: None,
    frame: |game, now| cave::frame(game, now),
    draw: |game, canvas| game.inspect(cave::draw, canvas),
    react: reactions::react,
    music: |_| Tune::Wanderer.into(),
    gauges: |game| gauges(game),
    margins,
    button: None,
    coach: None,
    turn_actions: None,
    ending: |game| ending(game),
    summary: |game| summary(game),
};

fn gauges(game: &Game) -> Vec<Gauge> {
    let quest = game.world().resource::<Quest>();
    let moves_left = quest.moves_left.map(|left| Gauge::text("Moves left", left.to_string()));
    [Gauge::icons("Stars", STAR, quest.stars as u32)].into_iter().chain(moves_left).collect()
}

fn summary(game: &Game) -> Summary {
    let moves_left = game.world().resource::<Quest>().moves_left.map(|left| ("Moves to spare", grouped(left)));
    let known = Some(game.level().blueprint.solution.len()).filter(|&moves| moves > 0);
    let known = known.map(|moves| ("Our solution", measured(Measure::Moves, moves as u64)));
    let figures = [("Points", grouped(game.score()))].into_iter().chain(known);
    Summary { figures: figures.chain(moves_left).collect(), story: None, ..default() }
}

fn margins(game: &Game, _pointed: Option<IVec2>) -> Margins {
    let about = Some(game.level().blueprint.about.as_str()).filter(|about| !about.is_empty());
    let mut foot = vec![Line::new(printable(about.unwrap_or("Collect every star, then reach the exit.")), MUTED)];
    if game.status() == Status::Lost {
        foot = vec![Line { is_large: true, ..Line::new(ending(game), ALARM) }, Line::new("Undo, or restart.", MUTED)];
    }
    Margins { foot, ..default() }
}

fn ending(game: &Game) -> String {
    match (game.status(), game.world().resource::<Quest>().killer) {
        (Status::Won, _) => format!("Solved in {}.", count_of(game.tick(), "move", "moves")),
        (_, Some(killer)) => format!("Killed by {killer}."),
        (_, None) => "Out of moves.".to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::wanderer::legend::LEGEND;

    #[test]
    fn every_thing_has_its_own_picture() {
        assert_eq!([':', '*', 'X', '@'].map(picture_of), [EARTH, STAR, EXIT, DUCK]);
        assert!(LEGEND.iter().all(|thing| picture_of(thing.symbol) != BACKGROUND));
    }
}
