//! The screen at the end of a game.

use bevy::prelude::*;

use super::{name, scores, title};
use crate::{
    grid::{
        kind::Pace,
        runner::Game,
        tick::{Status, TICKS_PER_SECOND},
    },
    shell::{
        chrome::facts_of,
        menu::{self, Screen},
        play::{self, Play},
        steering,
        storage::scores::Ledger,
    },
    view::{
        sound::Sound,
        theme::points,
        ui::{Layout, Tone},
    },
};

const SECOND_CHANCE_TICKS: usize = 3 * TICKS_PER_SECOND as usize;

fn heading(game: &Game) -> &'static str {
    if game.status() == Status::Won { "You win!" } else { "Game over" }
}

/// With name entry in front, if the game made a high score.
pub(in crate::shell) fn open(world: &mut World) {
    reopen(world);
    let id = world.resource::<Play>().id;
    let place = world.resource::<Ledger>().scores.find(id).map(|(_, place)| place + 1);
    let scene = play::scene(world);
    let (ending, heading, score) = ((scene.skin.ending)(&mut scene.game), heading(&scene.game), scene.game.score());
    if scene.game.status() != Status::Won {
        world.write_message(Sound("lose"));
    }
    if let Some(place) = place {
        name::open(world, id, heading, format!("{ending} With {}, you are number {place}.", points(score)));
    }
}

pub(in crate::shell) fn reopen(world: &mut World) {
    let play = world.resource::<Play>();
    let (setup, id, is_practice) = (play.setup.clone(), play.id, play.is_practice());
    let scene = play::scene(world);
    let (ending, heading) = ((scene.skin.ending)(&mut scene.game), heading(&scene.game));
    let (is_won, score, facts) = (scene.game.status() == Status::Won, scene.game.score(), facts_of(&scene.game));
    let (kind, next) = (setup.listing.level.kind, (is_won && !is_practice).then(|| setup.next()).flatten());
    menu::open(world, move |world, _| {
        let mut screen = Screen::new(Layout::Overlay, heading);
        screen.note(Tone::Large, points(score)).note(Tone::Plain, &ending);
        screen.caption(facts.join(" · ")).on_back(title::open);
        if is_practice && !is_won {
            screen.row("Rewind three seconds").on_select(|world| {
                menu::close_all(world);
                steering::rewind(play::scene(world), SECOND_CHANCE_TICKS);
            });
        }
        let add_next = |screen: &mut Screen| {
            if let Some(next) = next.clone() {
                screen.row("Next level").on_select(|world| play::choose(world, next));
            }
        };
        // A solved puzzle leads on to the next; any other game asks to be played again.
        if kind.pace == Pace::Puzzle {
            add_next(&mut screen);
        }
        let again = setup.clone();
        screen.row("Play again").on_select(|world| play::start(world, again));
        if kind.pace != Pace::Puzzle {
            add_next(&mut screen);
        }
        if kind.has_replays() {
            screen.row("Watch the replay").on_select(play::watch_again);
        }
        if let Some((_, place)) = world.resource::<Ledger>().scores.find(id) {
            screen.row("High scores").value(format!("you are number {}", place + 1));
            screen.on_select(move |world| scores::open(world, Some(id)));
        }
        screen.row("Back to the title").on_select(title::open);
        screen
    });
}
