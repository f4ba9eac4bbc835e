//! The results screen of a level that has marks, for one player or a party.

use bevy::prelude::*;

use super::results::{add_challenge_button, race_title};
use crate::{
    grid::{
        level::{
            marks::Mark,
            text::{pluralise, printable},
        },
        sim::{replay::FULL_SPEED, tick::Status},
    },
    shell::{
        hud::describe_options,
        menus::{
            common::{
                clears::compare_with_proof,
                marks::{add_mark_notes, level_has_marks},
                packs::PackExits,
                sharing::{SaveToMyLevels, save_level_label, share_or_edit_screen},
            },
            framework::{context::MenuContext, screen::Screen, stack::MenuStack},
            home::world_map::world_ended_by,
            party::online_buttons::add_online_buttons,
            settings::hats::hats_screen,
        },
        mode::{GoToMainMenu, PlayState},
        play::{
            Assist, GameEnded, GameSetup, PlaySession, StartGame, WatchFinishedGame,
            describe_result,
        },
        storage::{
            Store, library, mark_record::MarkRecord, recording::Recording, score_store::ScoreStore,
        },
    },
    view::{
        assets::{Hat, Icon, Sound, SpriteId},
        formatting::{format_clock, format_ticks},
        stage::StagedGame,
        ui::{NoteStyle, PageLayout, icons},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        OnEnter(PlayState::Finished),
        open_mark_results.run_if(level_has_marks),
    )
    .add_observer(celebrate_new_marks);
}

/// What the screen shows about a finished game. It is worked out once, as the screen opens.
struct MarkResults {
    /// The setup for another try, which is at full speed again.
    setup: GameSetup,
    title: String,
    /// The game's seed.
    caption: String,
    /// The level's clock, or `None` if the game ended without a win.
    clock_ticks: Option<usize>,
    previous: MarkRecord,
    earned: MarkRecord,
    /// The hat that this game's marks have unlocked.
    new_hat: Option<Hat>,
    recording: Recording,
    next_level: Option<GameSetup>,
    pack_exits: Option<PackExits>,
    /// How the game compares with the winning run that its level came with.
    versus_proof: Option<String>,
    is_unsaved_import: bool,
}

fn celebrate_new_marks(
    _: On<GameEnded>,
    finished: Single<(&PlaySession, &StagedGame)>,
    mut sounds: MessageWriter<Sound>,
) {
    let (session, staged) = *finished;
    let previous = session.previous_marks;
    if previous.merged(session.earned_marks(&staged.game)).count() > previous.count() {
        sounds.write(Sound::MarkEarned);
    }
}

fn open_mark_results(
    mut menus: ResMut<MenuStack>,
    finished: Single<(&PlaySession, &StagedGame)>,
    store: Res<Store>,
    score_store: Res<ScoreStore>,
) {
    let (session, staged) = *finished;
    let game = &staged.game;
    let level = game.level();
    let is_won = game.status() == Status::Won;
    let earned = session.earned_marks(game);
    let next_level = session.setup.for_next_level();
    let total = score_store.scores.total_marks();
    let previous = session.previous_marks;
    let old_total = total.saturating_sub(previous.merged(earned).count() - previous.count());
    let results = MarkResults {
        setup: GameSetup {
            assist: Assist::NotOffered,
            ..session.setup.clone()
        },
        title: match &session.setup.rival {
            Some(rival) => race_title(rival, game),
            None if is_won => "Level clear!".to_owned(),
            None => "Not finished".to_owned(),
        },
        caption: describe_options(game).join(" · "),
        clock_ticks: game
            .mark_progress()
            .filter(|_| is_won)
            .map(|progress| progress.clock_ticks),
        previous,
        earned,
        new_hat: Hat::unlocked_by(total)
            .last()
            .filter(|hat| hat.marks_needed() > old_total && library::is_built_in(level)),
        recording: Recording::from_game(game, "", session.speed),
        pack_exits: PackExits::new(&session.setup, earned.is_passed()),
        versus_proof: compare_with_proof(&session.setup, game),
        next_level: next_level.filter(|_| is_won && !session.is_practice()),
        is_unsaved_import: session.setup.pack.is_none()
            && store.is_unsaved_import(&session.setup.level_entry),
    };
    menus.push(move |context: &MenuContext, _| results.screen(context));
}

impl MarkResults {
    fn screen(&self, context: &MenuContext) -> Screen {
        let level = &self.setup.level_entry.level;
        let mut screen = Screen::new(PageLayout::Side, &self.title);
        screen
            .preview_title(&level.title)
            .caption(&self.caption)
            .on_back(GoToMainMenu);
        self.add_marks(&mut screen);
        self.add_rewards(&mut screen);
        add_mark_notes(&mut screen, level, self.record());
        self.add_remarks(&mut screen, context);
        if self.setup.online.is_some() {
            let next_level = self.next_level.clone().map(|setup| ("Next level", setup));
            let games = next_level
                .into_iter()
                .chain([("Retry", self.setup.clone())]);
            add_online_buttons(&mut screen, context, &self.setup, games);
        } else {
            self.add_buttons(&mut screen, context);
        }
        screen
    }

    fn record(&self) -> MarkRecord {
        self.previous.merged(self.earned)
    }

    fn new_mark_count(&self) -> usize {
        self.record().count() - self.previous.count()
    }

    /// Adds the marks as large pictures, and the time against its target.
    fn add_marks(&self, screen: &mut Screen) {
        let level = &self.setup.level_entry.level;
        let record = self.record();
        for mark in Mark::ALL {
            let is_new = record.has(mark) && !self.previous.has(mark);
            let label = match mark {
                Mark::Finish => "Finish",
                Mark::Time => "Time",
                Mark::Challenge => "Challenge",
            };
            let icon = icons::mark(mark, record.has(mark));
            screen.note_with_icon(icon, NoteStyle::Prize { is_new }, label);
        }
        if let (Some(ticks), Some(targets)) = (self.clock_ticks, &level.data.marks) {
            screen
                .note(NoteStyle::Stat("Your time"), format_clock(ticks))
                .note(NoteStyle::Stat("Target"), format_ticks(targets.time_ticks));
        }

        let is_new_best = self.previous.best_clock_ticks.is_some()
            && record.best_clock_ticks < self.previous.best_clock_ticks;
        match self.new_mark_count() {
            0 if is_new_best => screen.title_detail("New best!"),
            0 => screen,
            count => screen.title_detail(format!("+{}", pluralise(count, "mark", "marks"))),
        };
    }

    /// Announces a boss's prize the first time that it is won, and a hat that has been unlocked.
    fn add_rewards(&self, screen: &mut Screen) {
        if self.earned.has(Mark::Finish)
            && !self.previous.has(Mark::Finish)
            && let Some(world) = world_ended_by(&self.setup.level_entry.level)
        {
            let text = format!("You won back the letter {}!", world.prize);
            screen.note_with_icon(Icon::new(world.beaten_boss), NoteStyle::Cheer, text);
        }
        if let Some(hat) = self.new_hat {
            let text = format!("New hat: {}!", hat.name());
            screen.note_with_icon(Icon::new(SpriteId::of_hat(hat)), NoteStyle::Cheer, text);
        }
    }

    fn add_remarks(&self, screen: &mut Screen, context: &MenuContext) {
        if let Some(rival) = &self.setup.rival {
            let text = format!("The result to beat was {}.", describe_result(rival));
            screen.note_with_icon(icons::STOPWATCH, NoteStyle::Plain, text);
        }
        if let Some(text) = &self.versus_proof {
            screen.note_with_icon(icons::STOPWATCH, NoteStyle::Plain, text);
        }
        let speed = self.recording.speed;
        if self.setup.online.is_some() && self.setup.party.people().next().is_none() {
            screen.text("Spectators earn no marks.");
        } else if self.setup.party.is_all_bots() {
            screen.text("Bots earn no marks by themselves.");
        } else if speed < FULL_SPEED {
            screen.text(format!("Times at {speed}% speed do not count."));
        }
        if self.earned.is_passed() && !context.score_store.is_saved() {
            screen.text("These marks are not saved yet.");
        }
        // A player who goes straight on never sees the map, which has the captions.
        if let Some(next_level) = &self.next_level {
            let level = &next_level.level_entry.level;
            let text = format!("Next: {}. {}", level.title, level.data.about);
            screen.note_with_icon(icons::FOOTPRINTS, NoteStyle::Plain, printable(&text));
        }
    }

    /// The cursor starts on the first button, which is the likeliest choice.
    fn add_buttons(&self, screen: &mut Screen, context: &MenuContext) {
        if let Some(next_level) = &self.next_level {
            screen
                .button("Next level")
                .sends(StartGame(next_level.clone()));
        } else if let Some(exits) = &self.pack_exits {
            exits.add_forward_button(screen);
        }
        screen.button("Retry").sends(StartGame(self.setup.clone()));
        match &self.pack_exits {
            Some(exits) => exits.add_back_button(screen),
            None => _ = screen.button("Main menu").sends(GoToMainMenu),
        }
        if self.new_hat.is_some() {
            screen.button("Hats").opens(hats_screen);
        }
        screen.button("Watch replay").sends(WatchFinishedGame::Own);
        if self.recording.can_be_raced() {
            add_challenge_button(screen, context, &self.setup, &self.recording);
        }
        if self.setup.rival.is_some() {
            screen
                .button("Watch the rival")
                .sends(WatchFinishedGame::Rival);
        }
        let entry = &self.setup.level_entry;
        if self.is_unsaved_import {
            screen
                .button(save_level_label(context, &entry.level))
                .sends(SaveToMyLevels(entry.level.clone()));
        }
        screen
            .button("Share")
            .opens(share_or_edit_screen(entry.clone()));
    }
}
