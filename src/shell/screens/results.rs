//! The screen at the end of a game.

use std::sync::Arc;

use bevy::prelude::*;

use super::{name, scores, title};
use crate::{
    grid::{
        kind::Pace,
        replay::Replay,
        tick::{Status, TICKS_PER_SECOND},
    },
    shell::{
        chrome::facts_of,
        menu::{self, Screen},
        play::{self, Play},
        steering,
        storage::scores::Ledger,
        viewer,
    },
    view::{
        sound::Sound,
        theme::grouped,
        ui::{Layout, Tone},
    },
};

const SECOND_CHANCE_TICKS: usize = 3 * TICKS_PER_SECOND as usize;

pub(in crate::shell) fn open(world: &mut World) {
    let play = world.resource::<Play>();
    let (setup, id, speed, is_practice) = (play.setup.clone(), play.id, play.speed, play.is_practice());
    let scene = play::scene(world);
    let ending = (scene.skin.ending)(&mut scene.game);
    let (is_won, score) = (scene.game.status() == Status::Won, scene.game.score());
    let (facts, replay) = (
        facts_of(&scene.game).join(" · "),
        setup.listing.level.kind.has_replays().then(|| Arc::new(Replay::of(&scene.game, speed))),
    );
    let heading = if is_won { "You win!" } else { "Game over" };
    if !is_won {
        world.write_message(Sound("lose"));
    }
    let (summary, next) = (ending.clone(), is_won.then(|| setup.next()).flatten());
    // A solved puzzle leads on to the next; any other game asks to be played again.
    let leads_on = setup.listing.level.kind.pace == Pace::Puzzle;
    menu::open(world, move |world, _| {
        let mut screen = Screen::new(Layout::Overlay, heading);
        screen.note(Tone::Large, format!("{} points", grouped(score))).note(Tone::Plain, &ending);
        screen.caption(&facts).on_back(title::open);
        if is_practice && !is_won {
            screen.row("Rewind three seconds").on_select(|world| {
                menu::close_all(world);
                steering::rewind(play::scene(world), SECOND_CHANCE_TICKS);
            });
        }
        let mut games = [("Play again", Some(setup.clone())), ("Next level", next.clone())];
        games.rotate_left(leads_on.into());
        for (label, setup) in games {
            if let Some(setup) = setup {
                screen.row(label).on_select(|world| play::start(world, setup));
            }
        }
        if let Some(replay) = replay.clone() {
            let level = setup.listing.level.clone();
            screen.row("Watch the replay").on_select(move |world| viewer::start(world, &replay, &level));
        }
        if let Some((_, place)) = world.resource::<Ledger>().scores.find(id) {
            screen.row("High scores").value(format!("you are number {}", place + 1));
            screen.on_select(move |world| scores::open(world, Some(id)));
        }
        screen.row("Back to the title").on_select(title::open);
        screen
    });
    if let Some((_, place)) = world.resource::<Ledger>().scores.find(id) {
        name::open(
            world,
            id,
            heading,
            format!("{summary} {} points take place {} in the high scores.", grouped(score), place + 1),
        );
    }
}
