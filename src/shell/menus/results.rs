//! The screen at the end of a game.

use bevy::prelude::*;

use super::{
    name::AskName,
    scores,
    screen::{Known, Screen},
    stack::Menus,
};
use crate::{
    grid::{kind::Pace, runner::Game, tick::Status},
    shell::{
        hud::facts_of,
        mode::{GoToTitle, Playing},
        play::{GameEnded, Play, SecondChance, StartGame, WatchAgain},
        storage::{GameId, scores::Ledger},
    },
    view::{
        assets::Sound,
        stage::StagedGame,
        theme::points,
        ui::{Layout, Tone},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Playing::Finished), open).add_observer(break_the_news);
}

fn heading(game: &Game) -> &'static str {
    if game.status() == Status::Won { "You win!" } else { "Game over" }
}

/// How a game stands in its table, in words, if it is there.
fn rank_of(id: GameId, ledger: &Ledger) -> Option<String> {
    let (_, place) = ledger.scores.find(id)?;
    Some(if ledger.is_stored() {
        format!("you are number {}", place + 1)
    } else {
        "yours is not stored yet".to_owned()
    })
}

/// Puts name entry in front, if the game made a high score.
fn break_the_news(
    _: On<GameEnded>,
    mut commands: Commands,
    ended: Single<(&Play, &mut StagedGame)>,
    ledger: Res<Ledger>,
    mut sounds: MessageWriter<Sound>,
) {
    let (play, mut staged) = ended.into_inner();
    if staged.game.status() != Status::Won {
        sounds.write(Sound::Lose);
    }
    if let Some((id, rank)) = play.result.and_then(|id| Some((id, rank_of(id, &ledger)?))) {
        let news = format!("{} With {}, {rank}.", staged.ending(), points(staged.game.score()));
        commands.trigger(AskName { id, heading: heading(&staged.game), news });
    }
}

fn open(mut menus: ResMut<Menus>, ended: Single<(&Play, &mut StagedGame)>) {
    let (play, mut staged) = ended.into_inner();
    let (setup, id, is_practice) = (play.setup.clone(), play.result, play.is_practice());
    let (ending, game) = (staged.ending(), &staged.game);
    let (heading, is_won, score, facts) = (heading(game), game.status() == Status::Won, game.score(), facts_of(game));
    let (kind, next) = (setup.listing.level.kind, (is_won && !is_practice).then(|| setup.next()).flatten());
    menus.push(move |known: &Known, _| {
        let mut screen = Screen::new(Layout::Overlay, heading);
        screen.note(Tone::Large, points(score)).note(Tone::Plain, &ending);
        screen.caption(facts.join(" · ")).on_back(GoToTitle);
        if is_practice && !is_won {
            screen.row("Rewind three seconds").sends(SecondChance);
        }
        let add_next = |screen: &mut Screen| {
            if let Some(next) = next.clone() {
                screen.row("Next level").sends(StartGame(next));
            }
        };
        // A solved puzzle leads on to the next; any other game asks to be played again.
        if kind.pace == Pace::Puzzle {
            add_next(&mut screen);
        }
        screen.row("Play again").sends(StartGame(setup.clone()));
        if kind.pace != Pace::Puzzle {
            add_next(&mut screen);
        }
        if kind.has_replays() {
            screen.row("Watch the replay").sends(WatchAgain);
        }
        if let Some(rank) = id.and_then(|id| rank_of(id, &known.ledger)) {
            screen.row("High scores").value(rank).runs(scores::open, id);
        }
        screen.row("Back to the title").sends(GoToTitle);
        screen
    });
}
