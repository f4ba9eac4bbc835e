//! How Wanderer looks and sounds.

mod cave;
mod hints;
mod preview;
mod reactions;
mod sketch;
mod timeline;

use bevy::prelude::*;

use super::{GameSummary, Skin, puzzle_aids::PuzzleAids};
use crate::{
    games::wanderer::{KIND, cave::CaveProgress, solver},
    grid::{
        level::{loaded::pluralise, medals::Measure, source::printable},
        sim::{game::Game, physics::Physics, tick::Status},
    },
    view::{
        assets::SheetName,
        audio::music::Tune,
        rendering::canvas::{Icon, SpriteId},
        theme::{MUTED, WARNING, format_number, format_result},
        ui::{HudStat, TextLine, TextPanels},
    },
};

const fn cell(index: u16) -> SpriteId {
    SpriteId::new(SheetName::Wanderer, index)
}

const BACKGROUND: SpriteId = cell(0);
const EARTH: SpriteId = cell(3);
const STAR: SpriteId = cell(8);
const EXIT: SpriteId = cell(12);
const TELEPORT: SpriteId = cell(14);
const EXPLOSION: SpriteId = cell(23);
const DUCK: SpriteId = cell(24);
const DEAD_DUCK: SpriteId = cell(28);
const HAPPY_DUCK: SpriteId = cell(29);
const DUST: SpriteId = cell(30);
const CROSS: SpriteId = SpriteId::glyph('✖');

/// The symbol that each cell of the sheet shows. A space is the background, or a variant of the cell before.
const SHEET: &[u8] = br" #=:  /\*C!+X TBO^<>MS~ @";

const fn picture_of(symbol: char) -> SpriteId {
    let mut index = 0;
    while SHEET[index] != symbol as u8 {
        index += 1;
    }
    cell(index as u16)
}

const fn lesson(symbol: char, text: &'static str) -> (Icon, &'static str) {
    (Icon::new(picture_of(symbol)), text)
}

pub(super) static SKIN: Skin = Skin {
    kind: &KIND,
    description: "Dig for stars among boulders and arrows that hang still until you disturb them.",
    cover: SheetName::CoverWanderer,
    demo_level: "cave-03",
    tips: &[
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
    swipe_tip: "Swipe, or tap beside the duck, to move",
    touch_tips: &[(
        0,
        "Swipe to move. Collect every star, then reach the exit. Any move can be undone, even a fatal one.",
    )],
    multiplayer_help: None,
    camera_framing: |game, now| cave::frame(game, now),
    draw: |game, canvas| game.inspect(cave::draw, canvas),
    draw_ghost: None,
    editor: Some(sketch::SKETCHING),
    trigger_feedback: reactions::react,
    music: |_| Tune::Wanderer.into(),
    hud_stats: |game| gauges(game),
    text_panels: margins,
    action_button: None,
    tutorial_tips: None,
    turn_actions: None,
    puzzle_aids: Some(PuzzleAids {
        find_hint: |game, known| Box::pin(solver::prospect(Game::from(&game.checkpoint()), known)),
        show_target: hints::point_out,
        show_moves: hints::lead,
        preview_move: preview::of_move,
    }),
    ending_text: |game| ending(game),
    summary: |game| summary(game),
};

fn duck_of(game: &Game) -> IVec2 {
    game.world().resource::<CaveProgress>().duck(game.world())
}

fn gauges(game: &Game) -> Vec<HudStat> {
    let quest = game.world().resource::<CaveProgress>();
    let stars = match quest.loss {
        Some(_) => HudStat::text("Cave", "Spoilt").with_colour(WARNING),
        None => HudStat::icons("Stars", STAR, quest.stars_left as u32),
    };
    [stars]
        .into_iter()
        .chain(
            quest
                .moves_left
                .map(|left| HudStat::text("Moves left", left.to_string())),
        )
        .collect()
}

fn summary(game: &Game) -> GameSummary {
    let moves_left = game
        .world()
        .resource::<CaveProgress>()
        .moves_left
        .map(|left| ("Moves to spare", format_number(left)));
    let par = game.level().par().filter(|_| game.counts_for_medals());
    let story = par.filter(|&par| game.result() <= par).map(|par| {
        if game.result() == par {
            "That is par!"
        } else {
            "That beats par, the best way that we knew!"
        }
    });
    let figures = par
        .map(|par| ("Par", format_result(Measure::Moves, par)))
        .into_iter();
    let figures = figures
        .chain([("Points", format_number(game.score()))])
        .chain(moves_left)
        .collect();
    GameSummary {
        stats: figures,
        extra_sentence: story.map(str::to_owned),
        ..default()
    }
}

fn margins(game: &Game, _pointed: Option<IVec2>) -> TextPanels {
    let alarm = |text| TextLine {
        is_large: true,
        ..TextLine::new(text, WARNING)
    };
    let foot = match (game.status(), game.world().resource::<CaveProgress>().loss) {
        (Status::Lost, _) => vec![
            alarm(ending(game)),
            TextLine::new("Undo, or restart.", MUTED),
        ],
        (_, Some(loss)) => {
            let name = loss.name[..1].to_uppercase() + &loss.name[1..];
            vec![
                alarm(format!("{name} was destroyed.")),
                TextLine::new("You cannot win without it. Undo, or restart.", MUTED),
            ]
        }
        _ => vec![TextLine::new(caption(game), MUTED)],
    };
    TextPanels {
        footer: foot,
        ..default()
    }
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
    } else if !level.data.about.is_empty() {
        printable(&level.data.about)
    } else if physics == Physics::Breadth {
        explanation.to_owned()
    } else {
        "Collect every star, then reach the exit.".to_owned()
    }
}

fn ending(game: &Game) -> String {
    match (
        game.status(),
        game.world().resource::<CaveProgress>().killer,
    ) {
        (Status::Won, _) => format!("Solved in {}.", pluralise(game.tick(), "move", "moves")),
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
