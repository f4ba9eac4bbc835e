//! Wanderer's skin: how the game looks and sounds.

mod cave;
mod editor;
mod hints;
mod lookahead;
mod preview;
mod reactions;
mod sprites;
mod text;
mod timeline;

use super::{
    puzzle_aids::PuzzleAids,
    skin::{Skin, Tip},
};
use crate::{
    games::wanderer::{KIND, solver},
    grid::sim::game::Game,
    view::{
        assets::{Icon, SheetName},
        audio::music::Tune,
    },
};

/// Makes a tip whose icon is the object with this symbol.
const fn tip(symbol: char, text: &'static str) -> Tip {
    (Icon::new(sprites::sprite_for(symbol)), text)
}

pub(super) static SKIN: Skin = Skin {
    kind: &KIND,
    description: "Dig for stars among boulders and arrows that stay still until you disturb them.",
    cover: SheetName::CoverWanderer,
    demo_level: "cave-03",
    tips: &[
        tip(
            '*',
            "Collect every star, then reach the exit. Any move can be undone, even a fatal one.",
        ),
        tip(
            '@',
            "If you are stuck, ask for a hint. To see what a move would set off, pause and turn previews on.",
        ),
        tip(
            'O',
            "Boulders fall and arrows fly once something moves next to them. Only a moving one kills.",
        ),
        tip(
            '^',
            "Balloons rise, and arrows pop them. Push boulders and balloons sideways, and arrows up or down.",
        ),
        tip(
            '/',
            "Slopes and boulders deflect anything that falls or flies into them.",
        ),
        tip(
            'M',
            "The monster chases you. Drop a boulder on it, or hit it with an arrow.",
        ),
        tip(
            'S',
            "Babies follow the wall on their left. Lead one into a cage, and the cage becomes a star.",
        ),
        tip(
            '!',
            "Landmines kill if you step on them. Bombs go off when something hits them.",
        ),
        tip(
            'T',
            "A teleport works once, and sends you to its faded copy. A time capsule gives 250 more moves.",
        ),
        tip(
            '~',
            "A thingy never falls. Push it any way, even onto the monster. A boulder, arrow or balloon can shove it.",
        ),
        tip(
            '>',
            "Things move one at a time, each until it stops. In caves that say so, they move all together.",
        ),
        tip(
            'X',
            "Par is the fewest moves known, and earns gold. Waits and bumps count as moves; undone moves do not.",
        ),
    ],
    swipe_tip: "Swipe, or tap beside the duck, to move",
    touch_tips: &[(
        0,
        "Swipe to move. Collect every star, then reach the exit. Any move can be undone, even a fatal one.",
    )],
    multiplayer_help: None,
    camera_framing: |game, time| cave::camera_framing(game, time),
    draw: |game, canvas| game.inspect(cave::draw_cave, canvas),
    draw_ghost: None,
    editor: Some(editor::EDITOR_SKIN),
    trigger_feedback: reactions::trigger_feedback,
    music: |_| Tune::Wanderer.into(),
    hud_stats: |game| text::hud_stats(game),
    text_panels: |game, _cursor| text::text_panels(game),
    action_button: None,
    tutorial_tips: None,
    turn_actions: None,
    world_map: None,
    puzzle_aids: Some(PuzzleAids {
        find_hint: |game, known_wins| {
            // The search rewinds through the player's moves, so it needs a copy with the history.
            let copy = Game::from(&game.checkpoint());
            Box::pin(solver::hints::find_hint(copy, known_wins))
        },
        show_target: hints::show_target,
        show_moves: hints::show_moves,
        preview_move: preview::preview_move,
    }),
    ending_text: |game| text::ending_text(game),
    summary: |game| text::summary(game),
};
