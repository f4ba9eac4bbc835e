//! How Wanderer looks and sounds.

mod cave;
mod hints;
mod preview;
mod reactions;
mod sketch;
mod timeline;

use bevy::prelude::*;

use super::{Skin, Summary, puzzle_aids::PuzzleAids};
use crate::{
    games::wanderer::{KIND, cave::Quest, solver},
    grid::{
        jobs::Physics, level::count_of, medals::Measure, runner::Game, source::printable,
        tick::Status,
    },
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
const CROSS: Picture = Picture::glyph('✖');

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
        lesson(
            '*',
            "Collect every star, then reach the exit. Any move can be undone, even a fatal one.",
        ),
        lesson(
            '@',
            "If you are stuck, ask for a hint. To see what a move would set off, pause and turn previews on.",
        ),
        lesson(
            'O',
            "Boulders fall and arrows fly once something moves next to them. Only a moving one kills.",
        ),
        lesson(
            '^',
            "Balloons rise, and arrows pop them. Push boulders and balloons sideways, and arrows up or down.",
        ),
        lesson('/', "Deflectors turn them aside, and so do boulders."),
        lesson(
            'M',
            "The monster heads for you. Drop a boulder on it, or shoot it.",
        ),
        lesson(
            'S',
            "Babies follow the wall on their left. Lead one into a cage, and the cage becomes a star.",
        ),
        lesson(
            '!',
            "Landmines kill if you step on them. Bombs go off when something hits them.",
        ),
        lesson(
            'T',
            "A teleport works once, and lands you on its faint twin. A time capsule gives 250 more moves.",
        ),
        lesson(
            '~',
            "A thingy never falls. Push it any way, even onto the monster. A boulder, arrow or balloon can shove it.",
        ),
        lesson(
            '>',
            "Things move one at a time, each to the end of its run. Where a cave says so, they move all together.",
        ),
        lesson(
            'X',
            "Par is the fewest moves known, and earns gold. A wait or a bump counts, but undo gives it back.",
        ),
    ],
    touch_tip: "Swipe, or tap beside the duck, to move",
    touch_lessons: &[(
        0,
        "Swipe to move. Collect every star, then reach the exit. Any move can be undone, even a fatal one.",
    )],
    together: None,
    frame: |game, now| cave::frame(game, now),
    draw: |game, canvas| game.inspect(cave::draw, canvas),
    draw_ghost: None,
    sketching: Some(sketch::SKETCHING),
    react: reactions::react,
    music: |_| Tune::Wanderer.into(),
    gauges: |game| gauges(game),
    margins,
    button: None,
    coach: None,
    turn_actions: None,
    puzzle_aids: Some(PuzzleAids {
        look_ahead: |game, known| Box::pin(solver::prospect(Game::from(&game.checkpoint()), known)),
        point_out: hints::point_out,
        lead: hints::lead,
        preview: preview::of_move,
    }),
    ending: |game| ending(game),
    summary: |game| summary(game),
};

fn duck_of(game: &Game) -> IVec2 {
    game.world().resource::<Quest>().duck(game.world())
}

fn gauges(game: &Game) -> Vec<Gauge> {
    let quest = game.world().resource::<Quest>();
    let stars = match quest.loss {
        Some(_) => Gauge::text("Cave", "Spoilt").coloured(ALARM),
        None => Gauge::icons("Stars", STAR, quest.stars as u32),
    };
    [stars]
        .into_iter()
        .chain(
            quest
                .moves_left
                .map(|left| Gauge::text("Moves left", left.to_string())),
        )
        .collect()
}

fn summary(game: &Game) -> Summary {
    let moves_left = game
        .world()
        .resource::<Quest>()
        .moves_left
        .map(|left| ("Moves to spare", grouped(left)));
    let par = game.level().par().filter(|_| game.is_for_medals());
    let story = par.filter(|&par| game.result() <= par).map(|par| {
        if game.result() == par {
            "That is par!"
        } else {
            "That beats par, the best way that we knew!"
        }
    });
    let figures = par
        .map(|par| ("Par", measured(Measure::Moves, par)))
        .into_iter();
    let figures = figures
        .chain([("Points", grouped(game.score()))])
        .chain(moves_left)
        .collect();
    Summary {
        figures,
        story: story.map(str::to_owned),
        ..default()
    }
}

fn margins(game: &Game, _pointed: Option<IVec2>) -> Margins {
    let alarm = |text| Line {
        is_large: true,
        ..Line::new(text, ALARM)
    };
    let foot = match (game.status(), game.world().resource::<Quest>().loss) {
        (Status::Lost, _) => vec![alarm(ending(game)), Line::new("Undo, or restart.", MUTED)],
        (_, Some(loss)) => {
            let name = loss.name[..1].to_uppercase() + &loss.name[1..];
            vec![
                alarm(format!("{name} was destroyed.")),
                Line::new("You cannot win without it. Undo, or restart.", MUTED),
            ]
        }
        _ => vec![Line::new(caption(game), MUTED)],
    };
    Margins { foot, ..default() }
}

/// The cave's own sentence, unless that was written for the other physics.
fn caption(game: &Game) -> String {
    let level = game.level();
    let options = game.options();
    let physics = level
        .variant(&options)
        .map(|value| value.id.0)
        .unwrap_or_default();
    let explanation = match physics {
        Physics::Depth => "Things move one at a time: each ends its run before the next begins.",
        Physics::Breadth => {
            "Things move all together: each takes a step in turn, so they can meet in mid-air."
        }
    };
    if !level.uses_own_variant(&options) {
        format!("{explanation} This cave was not made for that, and may have no win.")
    } else if !level.blueprint.about.is_empty() {
        printable(&level.blueprint.about)
    } else if physics == Physics::Breadth {
        explanation.to_owned()
    } else {
        "Collect every star, then reach the exit.".to_owned()
    }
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
        assert_eq!(
            [':', '*', 'X', '@'].map(picture_of),
            [EARTH, STAR, EXIT, DUCK]
        );
        assert!(
            LEGEND
                .iter()
                .all(|thing| picture_of(thing.symbol) != BACKGROUND)
        );
    }
}
