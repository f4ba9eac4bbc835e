//! The results screen of a one-player game: the score, how it compares, and what to do next.

use std::cmp::Ordering;

use bevy::prelude::*;

use super::{
    comparison::{ResultComparison, earned_new_medal},
    name_entry::RequestName,
};
use crate::{
    grid::{
        level::{
            game_kind::Pace,
            loaded::Level,
            medals::{Measure, Medal},
            text::{capitalise, printable},
        },
        sim::{
            game::Game,
            tick::{ScoreHistory, Status},
        },
    },
    shell::{
        hud::describe_options,
        menus::{
            common::{
                clears::compare_with_proof,
                daily_sharing::ShareDailyBest,
                marks::level_has_marks,
                packs::PackExits,
                sharing::{
                    SaveToMyLevels, Share, is_puzzle_race, save_level_label, share_or_edit_screen,
                },
            },
            framework::{context::MenuContext, screen::Screen, stack::MenuStack},
            home::{
                high_scores::open_high_scores,
                level_select::open_level_select,
                today::{add_streak_note, open_today},
            },
            party::podium::is_party_game,
        },
        mode::{GoToMainMenu, PlayState},
        play::{
            BestRun, GameEnded, GameSetup, PlaySession, RaceReplayFile, SecondChance, StartGame,
            WatchFinishedGame, describe_result,
        },
        storage::{
            GameId, Store, code::SharePayload, daily_levels::daily_seed, recording::Recording,
            score_store::ScoreStore, scores::Scores,
        },
    },
    view::{
        assets::Sound,
        formatting::{format_number, format_result, format_ticks},
        skins::skin::GameSummary,
        stage::StagedGame,
        ui::{NoteStyle, PageLayout, ScoreChart, icons},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        OnEnter(PlayState::Finished),
        open_results.run_if(not(is_party_game.or_else(level_has_marks))),
    )
    .add_observer(announce_result);
}

/// What the results screen shows about a finished game. It is worked out once, as the screen opens.
struct ResultsScreen {
    setup: GameSetup,
    title: String,
    /// The game's difficulty and seed, where its level uses them.
    caption: String,
    /// The score, length or move count, with its unit.
    result: String,
    /// The time that the game lasted, which labels the end of the chart.
    duration: String,
    /// A sentence on how the game ended.
    ending: String,
    summary: GameSummary,
    comparison: Option<ResultComparison>,
    chart: Option<ScoreChart>,
    recording: Recording,
    /// The id under which the game's score was recorded. The score may be too low for the table.
    result_id: Option<GameId>,
    /// The level that follows, if the player has passed this one and it is in no pack.
    next_level: Option<GameSetup>,
    pack_exits: Option<PackExits>,
    /// How the game compares with the winning run that its level came with.
    versus_proof: Option<String>,
    is_won: bool,
    is_practice: bool,
    /// Whether the game is a daily level with the day's seed, so that it is the same for everyone.
    is_daily: bool,
    /// Whether the level came from a code or a file, and is not in My levels yet.
    is_unsaved_import: bool,
}

/// Plays the sound for the result, and asks for a name if this is the player's first high score.
///
/// This is separate from [`open_results`], which also runs when the player comes back from a
/// replay.
fn announce_result(
    _: On<GameEnded>,
    mut commands: Commands,
    finished: Single<(&PlaySession, &StagedGame)>,
    score_store: Res<ScoreStore>,
    mut sounds: MessageWriter<Sound>,
) {
    let (session, staged) = *finished;
    let game = &staged.game;
    if earned_new_medal(game, session.previous_best) {
        sounds.write(Sound::Medal);
    } else if game.status() != Status::Won {
        sounds.write(Sound::Lose);
    }

    let scores = &score_store.scores;
    if let Some(id) = session.result_id
        && scores.find(id).is_some()
        && scores.last_name.is_empty()
        // A player who cancelled the question after their first score is not asked again.
        && scores.tables.iter().flat_map(|table| &table.entries).count() == 1
    {
        // The name screen covers the results, so it repeats the outcome.
        let outcome = outcome_title(game).trim_end_matches('!');
        let result = format_result(game.level().kind.measure, game.result());
        commands.trigger(RequestName {
            id,
            message: format!("{outcome}, with {result}."),
        });
    }
}

fn open_results(
    mut menus: ResMut<MenuStack>,
    finished: Single<(&PlaySession, &mut StagedGame, Option<&BestRun>)>,
    store: Res<Store>,
) {
    let (session, mut staged, best_run) = finished.into_inner();
    let ending = staged.ending_text();
    let summary = (staged.skin.summary)(&mut staged.game.reader());
    let game = &staged.game;
    let setup = &session.setup;
    let measure = game.level().kind.measure;
    let comparison = ResultComparison::new(game, session.previous_best);

    // A pond is played until it is lost, so it counts as passed once it earns a medal.
    let is_won = game.status() == Status::Won;
    let has_medal = comparison
        .as_ref()
        .is_some_and(|comparison| comparison.medal.is_some());
    let is_passed = is_won || (measure == Measure::Length && has_medal);
    let next_level = if is_passed && !session.is_practice() && setup.pack.is_none() {
        setup.for_next_level()
    } else {
        None
    };

    let results = ResultsScreen {
        setup: setup.clone(),
        title: match &setup.rival {
            Some(rival) => race_title(rival, game),
            None => outcome_title(game).to_owned(),
        },
        caption: describe_options(game).join(" · "),
        result: format_result(measure, game.result()),
        duration: format_ticks(game.tick()),
        ending,
        summary,
        comparison,
        chart: score_chart(game, setup, best_run),
        recording: Recording::from_game(game, "", session.speed),
        result_id: session.result_id,
        next_level,
        pack_exits: PackExits::new(setup, game.has_cleared_level()),
        versus_proof: compare_with_proof(setup, game),
        is_won,
        is_practice: session.is_practice(),
        is_daily: daily_seed(game.level()) == Some(game.options().seed) && !session.is_practice(),
        is_unsaved_import: setup.pack.is_none() && store.is_unsaved_import(&setup.level_entry),
    };
    menus.push(move |context: &MenuContext, _| results.screen(context));
}

impl ResultsScreen {
    fn screen(&self, context: &MenuContext) -> Screen {
        let level = &self.setup.level_entry.level;
        let scores = &context.score_store.scores;
        let high_score_id = self.result_id.filter(|&id| scores.find(id).is_some());

        let mut screen = Screen::new(PageLayout::Side, &self.title);
        screen
            .preview_title(&level.title)
            .caption(&self.caption)
            .on_back(GoToMainMenu);
        self.add_result(&mut screen);
        self.add_comparison(&mut screen);
        if self.recording.options.used_hints && level.data.medals.is_some() {
            let advice = "Win it again without hints to earn a medal.";
            screen.note_with_icon(icons::medal(None), NoteStyle::Plain, advice);
        }
        if self.is_daily {
            add_streak_note(&mut screen, scores, level);
        }
        self.add_summary(&mut screen);
        // There is room for the chart or the medal targets, but not both.
        if self.chart.is_none() && self.comparison.is_some() {
            add_medal_targets(&mut screen, level, scores);
        }
        if high_score_id.is_some() && !context.score_store.is_saved() {
            screen.text("This score is not saved yet.");
        }

        self.add_play_buttons(&mut screen);
        if self.is_daily && scores.has_result(level) {
            screen
                .button("Share your best")
                .sends(ShareDailyBest(level.clone()));
        }
        self.add_sharing_buttons(&mut screen, context);
        if high_score_id.is_some() {
            screen
                .button("High scores")
                .runs_with(open_high_scores, high_score_id);
        }
        if let Some(id) = self.result_id {
            screen.button("Change name").sends(RequestName {
                id,
                message: String::new(),
            });
        }
        if self.is_daily {
            screen.button("Today").sends(GoToMainMenu).runs(open_today);
        } else if let Some(exits) = &self.pack_exits {
            exits.add_back_button(&mut screen);
        } else {
            screen
                .button("Levels")
                .sends(GoToMainMenu)
                .runs_with(open_level_select, level.kind);
        }
        screen
    }

    /// Adds the result in large type, the rival's result and the chart.
    fn add_result(&self, screen: &mut Screen) {
        // A length is worded as "length 8", which needs a capital here.
        let result = capitalise(&self.result);
        let medal = self
            .comparison
            .as_ref()
            .and_then(|comparison| comparison.medal);
        if medal.is_some() {
            screen.note_with_icon(icons::medal(medal), NoteStyle::Large, result);
        } else {
            screen.note(NoteStyle::Large, result);
        }
        if let Some(rival) = &self.setup.rival {
            let text = format!("The result to beat was {}.", describe_result(rival));
            screen.note_with_icon(icons::STOPWATCH, NoteStyle::Plain, text);
        }
        if let Some(text) = &self.versus_proof {
            screen.note_with_icon(icons::STOPWATCH, NoteStyle::Plain, text);
        }
        // The chart comes near the top, where a phone shows it without scrolling.
        if let Some(chart) = &self.chart {
            screen.note(NoteStyle::Chart, &self.duration);
            screen.page.chart = chart.clone();
        }
    }

    fn add_comparison(&self, screen: &mut Screen) {
        let Some(comparison) = &self.comparison else {
            return;
        };
        screen.title_detail(&comparison.headline);
        if let Some(text) = &comparison.versus_best {
            screen.note_with_icon(icons::TROPHY, NoteStyle::Plain, text);
        }
        if let Some((medal, advice)) = &comparison.next_medal {
            screen.note_with_icon(icons::medal(Some(*medal)), NoteStyle::Plain, advice);
        }
    }

    /// Adds the skin's statistics, and its account of how the game ended.
    fn add_summary(&self, screen: &mut Screen) {
        for (label, value) in &self.summary.stats {
            screen.note(NoteStyle::Stat(label), value);
        }
        let ending = match &self.summary.extra_sentence {
            Some(sentence) => format!("{} {sentence}", self.ending),
            None => self.ending.clone(),
        };
        screen.note_with_icon(icons::FOOTPRINTS, NoteStyle::Plain, ending);
        for (icon, text) in &self.summary.detail_lines {
            screen.note_with_icon(*icon, NoteStyle::Plain, text);
        }
    }

    /// Adds the buttons that play on. The cursor starts on the first, which is the likeliest
    /// choice.
    fn add_play_buttons(&self, screen: &mut Screen) {
        if self.is_practice && !self.is_won {
            screen.button("Rewind 3 seconds").sends(SecondChance);
        }
        if let Some(exits) = &self.pack_exits {
            exits.add_forward_button(screen);
        }
        let mut buttons = vec![("Play again", &self.setup)];
        if let Some(next_level) = &self.next_level {
            buttons.push(("Next level", next_level));
        }
        // A solved puzzle is seldom played again.
        if self.setup.level_entry.level.kind.pace == Pace::Puzzle {
            buttons.reverse();
        }
        for (label, setup) in buttons {
            screen.button(label).sends(StartGame(setup.clone()));
        }
    }

    /// Adds the buttons for replays, races, and saving or sharing the level.
    fn add_sharing_buttons(&self, screen: &mut Screen, context: &MenuContext) {
        let level = &self.setup.level_entry.level;
        let scores = &context.score_store.scores;
        if level.kind.has_replays() {
            screen.button("Watch replay").sends(WatchFinishedGame::Own);
        }
        // A daily result is a challenge already, so only an answer needs a button of its own.
        let is_shared_as_daily = self.is_daily && self.setup.rival.is_none();
        if level.kind.has_replays() && self.recording.can_be_raced() && !is_shared_as_daily {
            add_challenge_button(screen, context, &self.setup, &self.recording);
        }
        if self.is_unsaved_import {
            screen
                .button(save_level_label(context, level))
                .sends(SaveToMyLevels(level.clone()));
        }
        if self.setup.rival.is_some() {
            screen
                .button("Watch the rival")
                .sends(WatchFinishedGame::Rival);
        } else if !self.is_practice
            && let Some(best) = scores.best_replay(level)
        {
            screen
                .button("Race your best")
                .sends(RaceReplayFile(context.store.replay_path(best)));
        }
        // Beside "Share your best", this button would be mistaken for sharing the result.
        if !is_puzzle_race(&self.setup) && !self.is_daily {
            screen
                .button("Share or edit")
                .opens(share_or_edit_screen(self.setup.level_entry.clone()));
        }
    }
}

/// Adds the button that shares a finished game as a challenge, or as the answer to one.
pub(super) fn add_challenge_button(
    screen: &mut Screen,
    context: &MenuContext,
    setup: &GameSetup,
    recording: &Recording,
) {
    // The player's own best run is the only rival that has no name.
    let rival = setup.rival.as_ref();
    let challenger = rival.filter(|rival| !rival.player_name.is_empty());
    let label = match challenger {
        Some(_) => "Challenge back",
        None => "Challenge a friend",
    };
    // The name is read here, because the player can change it while this screen is open.
    let challenge = Recording {
        player_name: context.score_store.scores.player_name().to_owned(),
        answers: challenger.map(Recording::race_result),
        ..recording.clone()
    };
    screen
        .button(label)
        .sends(Share(SharePayload::Challenge(challenge)));
}

fn outcome_title(game: &Game) -> &'static str {
    match game.status() {
        Status::Won if game.level().data.duration_ticks.is_some() => "Time's up!",
        Status::Won if game.options().used_hints => "Won with hints",
        Status::Won => "You win!",
        _ => "Game over",
    }
}

pub(super) fn race_title(rival: &Recording, game: &Game) -> String {
    let rival_name = printable(rival.player_label());
    match rival.compare_result(game) {
        Ordering::Greater => format!("You beat {rival_name}!"),
        Ordering::Equal => "It's a tie!".to_owned(),
        Ordering::Less if rival.player_name.is_empty() => "Your best run wins".to_owned(),
        Ordering::Less => format!("{rival_name} wins"),
    }
}

/// Plots the score over time against the rival's, or else against the player's best run. Returns
/// `None` for a game that keeps no score history.
fn score_chart(game: &Game, setup: &GameSetup, best_run: Option<&BestRun>) -> Option<ScoreChart> {
    let scores = score_history(game)?;
    let rival_scores = setup
        .rival
        .as_ref()
        .and_then(|rival| score_history(&Game::from(&rival.end)));
    let rival = match (rival_scores, best_run) {
        (Some(rival_scores), _) => Some(("Your rival", rival_scores)),
        (None, Some(best)) => {
            let label = if best.scores.last() < scores.last() {
                "Your old best"
            } else {
                "Your best"
            };
            Some((label, best.scores.clone()))
        }
        (None, None) => None,
    };
    Some(ScoreChart { scores, rival })
}

fn score_history(game: &Game) -> Option<Vec<u64>> {
    let history = game.world().get_resource::<ScoreHistory>()?;
    Some(history.0.clone())
}

/// Shows the target for each medal, with an empty icon for those that the player lacks.
fn add_medal_targets(screen: &mut Screen, level: &Level, scores: &Scores) {
    let Some(targets) = level.data.medals else {
        return;
    };
    let best_medal = scores.medal(level);
    for medal in Medal::ALL {
        let is_earned = Some(medal) <= best_medal;
        screen.note_with_icon(
            icons::medal(is_earned.then_some(medal)),
            NoteStyle::Award(medal.name()),
            format_number(targets.target(medal)),
        );
    }
}
