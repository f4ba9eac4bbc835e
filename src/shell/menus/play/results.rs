//! The screen at the end of a game: what happened, how it compares with the player's best, and the next medal.

use std::cmp::Ordering;

use bevy::prelude::*;

use super::{comparison::ResultComparison, name_entry::RequestName};
use crate::{
    grid::{
        level::{
            game_kind::Pace,
            loaded::Level,
            medals::{Measure, Medal},
            source::printable,
        },
        sim::{
            game::Game,
            tick::{ScoreHistory, Status},
        },
    },
    shell::{
        hud::describe_options,
        menus::{
            common::sharing::{self, SaveToMyLevels, Share},
            framework::{
                screen::{MenuContext, Screen},
                stack::MenuStack,
            },
            home::{high_scores, level_select},
            party::podium,
        },
        mode::{GoToTitle, PlayState},
        play::{
            BestRun, GameEnded, GameSetup, PlaySession, RaceReplayFile, SecondChance, StartGame,
            WatchFinishedGame, describe_result,
        },
        storage::{Store, code::SharePayload, recording::Recording, scores::ScoreStore},
    },
    view::{
        assets::Sound,
        skins::GameSummary,
        stage::StagedGame,
        theme::{format_number, format_result, format_ticks},
        ui::{NoteStyle, PageLayout, PageNote, ScoreChart, icons},
    },
};

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(
        OnEnter(PlayState::Finished),
        open.run_if(not(podium::is_party)),
    )
    .add_observer(break_the_news);
}

fn heading(game: &Game) -> &'static str {
    match game.status() {
        Status::Won if game.level().data.duration_ticks.is_some() => "Time's up!",
        Status::Won => "You win!",
        _ => "Game over",
    }
}

/// Sounds the end, and asks for a name if the game has a score and none was ever given.
fn break_the_news(
    _: On<GameEnded>,
    mut commands: Commands,
    ended: Single<(&PlaySession, &StagedGame)>,
    ledger: Res<ScoreStore>,
    mut sounds: MessageWriter<Sound>,
) {
    let (play, StagedGame { game, .. }) = *ended;
    if ResultComparison::on(game, play.previous_best).is_some_and(|verdict| verdict.is_new_medal) {
        sounds.write(Sound::Medal);
    } else if game.status() != Status::Won {
        sounds.write(Sound::Lose);
    }
    if let Some(id) = play
        .result_id
        .filter(|&id| ledger.scores.find(id).is_some() && ledger.scores.last_name.is_empty())
    {
        let result = format_result(game.level().kind.measure, game.result());
        commands.trigger(RequestName {
            id,
            news: format!("{}, with {result}.", heading(game).trim_end_matches('!')),
        });
    }
}

fn open(
    mut menus: ResMut<MenuStack>,
    ended: Single<(&PlaySession, &mut StagedGame, Option<&BestRun>)>,
    store: Res<Store>,
) {
    let (play, mut staged, best_run) = ended.into_inner();
    let (setup, id, is_practice) = (play.setup.clone(), play.result_id, play.is_practice());
    let (ending, summary) = (
        staged.ending_text(),
        (staged.skin.summary)(&mut staged.game.reader()),
    );
    let (game, kind) = (&staged.game, staged.game.level().kind);
    let (is_won, verdict) = (
        game.status() == Status::Won,
        ResultComparison::on(game, play.previous_best),
    );
    let (heading, result, facts) = (
        heading(game),
        format_result(kind.measure, game.result()),
        describe_options(game).join(" · "),
    );
    let race = setup.rival.as_ref().map(|rival| race_news(rival, game));
    let (recording, can_be_kept) = (
        Recording::from_game(game, "", play.speed),
        store.is_unsaved_import(&setup.listing),
    );
    let rivals_history = setup.rival.as_ref().and_then(|rival| {
        Game::from(&rival.end)
            .world()
            .get_resource::<ScoreHistory>()
            .cloned()
    });
    let chart =
        chart_of(game, best_run, rivals_history).map(|chart| (chart, format_ticks(game.tick())));
    // A pond goes on until it is lost, and is passed at the length that earns its first medal.
    let is_passed = is_won
        || (kind.measure == Measure::Length
            && verdict.as_ref().is_some_and(|it| it.medal.is_some()));
    let next = (is_passed && !is_practice)
        .then(|| setup.for_next_level())
        .flatten();
    menus.push(move |known: &MenuContext, _| {
        let mut screen = Screen::new(
            PageLayout::Side,
            race.as_ref().map_or(heading, |(heading, _)| heading),
        );
        screen.page.preview_title = printable(&setup.listing.level.title);
        screen.caption(&facts).on_back(GoToTitle);
        add_news(&mut screen, &result, verdict.as_ref(), (&ending, &summary));
        if let Some((chart, end)) = &chart {
            // Straight under the score, where a phone shows it without scrolling.
            screen.page.notes.insert(
                1,
                PageNote {
                    icon: None,
                    text: end.clone(),
                    style: NoteStyle::Chart,
                },
            );
            screen.page.chart = chart.clone();
        } else if verdict.is_some() {
            add_shelf(&mut screen, &setup.listing.level, &known.scoreboard);
        }
        if let Some((_, words)) = &race {
            screen.page.notes.insert(
                1,
                PageNote {
                    icon: Some(icons::STOPWATCH),
                    text: words.clone(),
                    style: NoteStyle::Plain,
                },
            );
        }
        let entry = id.filter(|&id| known.scoreboard.scores.find(id).is_some());
        if entry.is_some() && !known.scoreboard.is_saved() {
            screen.note(NoteStyle::Plain, "This score is not stored yet.");
        }
        if is_practice && !is_won {
            screen.button("Rewind 3 seconds").sends(SecondChance);
        }
        add_ways_on(&mut screen, &setup, next.clone());
        if kind.has_replays() {
            screen.button("Watch replay").sends(WatchFinishedGame::Own);
        }
        if kind.has_replays() && recording.can_be_raced() {
            let signed = recording
                .clone()
                .with_player_name(known.scoreboard.scores.player_name());
            let is_answer = setup
                .rival
                .as_ref()
                .is_some_and(|rival| !rival.player_name.is_empty());
            screen
                .button(if is_answer {
                    "Send your answer"
                } else {
                    "Challenge a friend"
                })
                .sends(Share(SharePayload::Challenge(signed)));
        }
        if can_be_kept {
            screen
                .button(known.last_saved_level.label(&setup.listing.level))
                .sends(SaveToMyLevels(setup.listing.level.clone()));
        }

        if setup.rival.is_some() {
            screen
                .button("Watch the rival")
                .sends(WatchFinishedGame::Rival);
        } else if let Some(best) = known
            .scoreboard
            .scores
            .best_replay(&setup.listing.level)
            .filter(|_| !is_practice)
        {
            screen
                .button("Race your best")
                .sends(RaceReplayFile(known.store.replay_path(best)));
        }
        screen
            .button("Share or edit")
            .opens(sharing::level_page(setup.listing.clone()));
        if let Some(id) = entry {
            screen
                .button("High scores")
                .runs(high_scores::open, Some(id));
        }
        if let Some(id) = id {
            screen.button("Change name").sends(RequestName {
                id,
                news: String::new(),
            });
        }
        screen
            .button("Levels")
            .sends(GoToTitle)
            .runs(level_select::open, kind);
        screen
    });
}

/// The heading of a race's results, and a sentence on the rival's game.
fn race_news(rival: &Recording, game: &Game) -> (String, String) {
    let who = printable(rival.player_label());
    let heading = match rival.compare_result(game) {
        Ordering::Greater => format!("You beat {who}!"),
        Ordering::Equal => "A dead heat!".to_owned(),
        Ordering::Less if rival.player_name.is_empty() => "Your best stands".to_owned(),
        Ordering::Less => format!("{who} wins"),
    };
    (
        heading,
        format!("The result to beat was {}.", describe_result(rival)),
    )
}

fn chart_of(
    game: &Game,
    best_run: Option<&BestRun>,
    of_rival: Option<ScoreHistory>,
) -> Option<ScoreChart> {
    let ScoreHistory(scores) = game.world().get_resource::<ScoreHistory>()?.clone();
    let rival = best_run.map(|best| {
        let name = match (best.scores.last() < scores.last(), best.is_estimated) {
            (false, false) => "Your best",
            (true, false) => "Your old best",
            (_, true) => "Best, evened out",
        };
        (name, best.scores.clone())
    });
    Some(ScoreChart {
        scores,
        rival: of_rival.map(|history| ("Your rival", history.0)).or(rival),
    })
}

fn add_news(
    screen: &mut Screen,
    result: &str,
    verdict: Option<&ResultComparison>,
    (ending, summary): (&str, &GameSummary),
) {
    let result = result[..1].to_uppercase() + &result[1..];
    match verdict.and_then(|verdict| verdict.medal) {
        Some(medal) => screen.note_with_icon(icons::medal(Some(medal)), NoteStyle::Large, result),
        None => screen.note(NoteStyle::Large, result),
    };
    if let Some(verdict) = verdict {
        screen.aside(&verdict.headline);
        if let Some(comparison) = &verdict.comparison {
            screen.note_with_icon(icons::TROPHY, NoteStyle::Plain, comparison);
        }
        if let Some((medal, words)) = &verdict.next {
            screen.note_with_icon(icons::medal(Some(*medal)), NoteStyle::Plain, words);
        }
    }
    for (label, figure) in &summary.stats {
        screen.note(NoteStyle::Stat(label), figure);
    }
    let story = summary
        .extra_sentence
        .as_ref()
        .map(|story| format!(" {story}"))
        .unwrap_or_default();
    screen.note_with_icon(
        icons::FOOTPRINTS,
        NoteStyle::Plain,
        format!("{ending}{story}"),
    );
    for (icon, text) in &summary.detail_lines {
        screen.note_with_icon(*icon, NoteStyle::Plain, text);
    }
}

/// Shows what each medal asks for, and which of them the player has.
fn add_shelf(screen: &mut Screen, level: &Level, ledger: &ScoreStore) {
    let Some(medals) = level.data.medals else {
        return;
    };
    for medal in Medal::ALL {
        let icon =
            icons::medal(Some(medal).filter(|&medal| Some(medal) <= ledger.scores.medal(level)));
        screen.note_with_icon(
            icon,
            NoteStyle::Award(medal.name()),
            format_number(medals.target(medal)),
        );
    }
}

/// A solved puzzle leads on to the next; any other game asks to be played again.
fn add_ways_on(screen: &mut Screen, setup: &GameSetup, next: Option<GameSetup>) {
    let mut ways = [("Play again", Some(setup.clone())), ("Next level", next)];
    if setup.listing.level.kind.pace == Pace::Puzzle {
        ways.reverse();
    }
    for (label, setup) in ways
        .into_iter()
        .filter_map(|(label, setup)| Some((label, setup?)))
    {
        screen.button(label).sends(StartGame(setup));
    }
}
