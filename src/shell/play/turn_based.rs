//! Playing a turn-based game: a turn for each press, undo and redo, errands, examining and aiming.

use bevy::{
    ecs::{query::QueryData, system::SystemParam},
    prelude::*,
};

use super::{PlayAction, PlaySession, is_over};
use crate::{
    grid::sim::tick::{Key, Status},
    shell::{
        input::InputAction,
        mode::{EnterState, Pause, PlayState},
        storage::settings::Settings,
    },
    view::{
        assets::Sound,
        rendering::board::BoardViewport,
        skins::turn_actions::{ActionBehaviour, ChoicePrompt, TargetPrompt, TurnActions},
        stage::StagedGame,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(perform)
        .add_observer(answer)
        .add_observer(|request: On<UndoTo>, mut player: TurnController| player.undo_to(request.0))
        .add_observer(|request: On<TravelTo>, mut player: TurnController| player.travel(request.0))
        .add_observer(|request: On<PointAt>, mut player: TurnController| player.point(request.0))
        .add_systems(FixedUpdate, run_errand.run_if(in_state(PlayState::Running)));
}

/// The player's hold on a turn-based game.
#[derive(Component, Default)]
pub(crate) struct TurnInput {
    errand: Option<AutoMove>,
    /// Whether the moves point at cells instead of playing.
    pub is_examining: bool,
    /// The same, for the cell that the game has asked for.
    pub aim: Option<TargetPrompt>,
    /// Whether a held key must be pressed afresh before it goes on.
    is_alarmed: bool,
}

/// Turns that go on by themselves, one a tick.
#[derive(Clone, Copy)]
enum AutoMove {
    Repeat(Key),
    Travel(IVec2),
}

impl TurnInput {
    pub(super) fn is_busy(&self) -> bool {
        self.errand.is_some()
    }
}

/// Answers the game's open question with this key.
#[derive(Event)]
pub(crate) struct AnswerQuestion(pub Key);

/// Asks to take back every move since this tick.
#[derive(Event)]
pub(super) struct UndoTo(pub usize);

/// Announces that a move has been made, or that some have been taken back.
#[derive(Event)]
pub(super) struct TurnChanged {
    pub is_undo: bool,
}

/// Asks to walk to a cell. For a neighbour that is one move, which may be a blow.
#[derive(Event)]
pub(crate) struct TravelTo(pub IVec2);

/// Asks to examine a cell, or none, in a game that has anything to say about one.
#[derive(Event)]
pub(crate) struct PointAt(pub Option<IVec2>);

/// Announces that the game is [`Playing::Consulting`], and what it has to show.
#[derive(Event)]
pub(crate) enum OpenGamePage {
    /// The list of its own actions.
    Actions,
    Question(ChoicePrompt),
    /// What this action reads out.
    Lines(InputAction, Vec<String>),
    Help,
}

fn perform(request: On<PlayAction>, mut player: TurnController) {
    match request.action {
        action if request.is_repeat && !player.may_repeat(action) => {}
        action if player.aim_with(action) => {}
        InputAction::BACK if player.back_out() => {}
        InputAction::BACK | InputAction::PAUSE => player.commands.trigger(Pause),
        action => player.perform(action),
    }
}

fn answer(answer: On<AnswerQuestion>, mut player: TurnController) {
    player.commands.enter(PlayState::Running);
    player.press(answer.0);
}

/// After a pause, an errand is dropped and an open question is asked again.
pub(super) fn carry_on(player: Option<TurnController>) {
    if let Some(mut player) = player {
        player.present.turns.errand = None;
        player.ask();
    }
}

fn run_errand(mut player: TurnController) {
    let game = &player.present.staged.game;
    let key = match (player.present.turns.errand, player.own()) {
        (None, _) => return,
        _ if is_over(game) => Ok(None),
        (Some(AutoMove::Repeat(key)), _) => Ok(Some(key)),
        (Some(AutoMove::Travel(cell)), own) => {
            own.map_or(Ok(None), |own| (own.next_travel_key)(game, cell))
        }
    };
    match key {
        Ok(Some(key)) => player.press(key),
        stop => {
            (
                player.present.turns.errand,
                player.present.staged.stop_reason,
            ) = (None, stop.err())
        }
    }
}

fn meaning(action: InputAction) -> Option<ActionBehaviour> {
    let moving = action
        .direction()
        .map(|way| ActionBehaviour::Move(way.into(), way.step()));
    moving.or(action.info().game_action.map(|own| own.behaviour))
}

#[derive(QueryData)]
#[query_data(mutable)]
struct TurnBasedGame {
    staged: &'static mut StagedGame,
    play: &'static mut PlaySession,
    turns: &'static mut TurnInput,
}

/// All that it takes to play a turn. A system that has it is skipped unless a turn-based game is in play.
#[derive(SystemParam)]
pub(super) struct TurnController<'w, 's> {
    present: Single<'w, 's, TurnBasedGame>,
    board: Res<'w, BoardViewport>,
    settings: Res<'w, Settings>,
    commands: Commands<'w, 's>,
}

impl TurnController<'_, '_> {
    fn own(&self) -> Option<&'static TurnActions> {
        self.present.play.turn_actions()
    }
    /// A held key never cuts a turn's animation short, nor walks on into something new.
    fn may_repeat(&self, action: InputAction) -> bool {
        let turns = &self.present.turns;
        let is_ready = (!turns.is_alarmed || turns.aim.is_some())
            && !turns.is_busy()
            && self.present.staged.feedback.current_pause().is_none();
        is_ready
            && (matches!(action, InputAction::UNDO | InputAction::REDO)
                || matches!(meaning(action), Some(ActionBehaviour::Move(..))))
    }

    /// Stops an errand, an examination or a preview, and says whether there was one.
    fn back_out(&mut self) -> bool {
        self.present.staged.cursor_tile = None;
        self.present.turns.errand.take().is_some()
            | std::mem::take(&mut self.present.turns.is_examining)
            | self.present.staged.move_preview.take().is_some()
    }

    fn perform(&mut self, action: InputAction) {
        if self.present.turns.errand.take().is_some() || is_over(&self.present.staged.game) {
            return;
        }
        let (is_examining, pointed) = (
            self.present.turns.is_examining,
            self.present.staged.cursor_tile,
        );
        match (action, meaning(action)) {
            (InputAction::UNDO, _) if self.present.staged.move_preview.take().is_some() => {}
            (InputAction::UNDO, _) => {
                self.undo_to(self.present.staged.game.tick().saturating_sub(1))
            }
            (InputAction::RESTART, _) => self.undo_to(0),
            (InputAction::REDO, _) => self.redo(),
            (InputAction::CONFIRM, _) if is_examining => {
                pointed.into_iter().for_each(|cell| self.travel(cell))
            }
            (InputAction::CONFIRM, _) if self.own().is_some() => {
                self.consult(OpenGamePage::Actions)
            }
            (InputAction::CONFIRM, _) => self.preview_or_press(Key::NONE),
            (_, Some(ActionBehaviour::Move(_, step))) if is_examining => {
                self.point(Some(pointed.unwrap_or_default() + step))
            }
            (_, Some(ActionBehaviour::Move(key, _) | ActionBehaviour::Press(key))) => {
                self.preview_or_press(key)
            }
            (_, Some(ActionBehaviour::Repeat(key))) => self.send(AutoMove::Repeat(key)),
            (_, Some(ActionBehaviour::Examine)) if is_examining => _ = self.back_out(),
            (_, Some(ActionBehaviour::Examine)) => {
                self.present.turns.is_examining = true;
                self.point(Some(self.board.focus.as_ivec2()));
            }
            (_, Some(ActionBehaviour::ShowText(lines))) => {
                self.consult(OpenGamePage::Lines(
                    action,
                    lines(&self.present.staged.game),
                ));
            }
            (_, Some(ActionBehaviour::Help)) => self.consult(OpenGamePage::Help),
            (_, None) => {}
        }
    }

    /// With the aid on, a move that would set something off is only shown, until it is asked for a second time.
    fn preview_or_press(&mut self, key: Key) {
        let TurnBasedGameItem { staged, turns, .. } = &mut *self.present;
        let is_confirmed = staged
            .move_preview
            .take()
            .is_some_and(|(shown, _)| shown == key);
        let aids = staged
            .skin
            .puzzle_aids
            .as_ref()
            .filter(|_| self.settings.previews_moves && !is_confirmed);
        let Some(preview) = aids.and_then(|aids| (aids.preview_move)(&staged.game, key)) else {
            return self.press(key);
        };
        staged.feedback.skip_all_pauses();
        staged.feedback.sounds.push(Sound::MenuMove);
        (staged.move_preview, turns.is_alarmed) = (Some((key, preview)), true);
    }

    /// Plays a turn at once, cutting the last one's animation short.
    fn press(&mut self, key: Key) {
        let TurnBasedGameItem {
            staged,
            play,
            turns,
        } = &mut *self.present;
        if staged.game.status() != Status::Playing {
            return;
        }
        staged.feedback.skip_all_pauses();
        staged.step(key);
        (staged.cursor_tile, staged.move_preview, staged.stop_reason) = (None, None, None);
        let is_alarmed = play
            .turn_actions()
            .is_some_and(|own| (own.should_interrupt)(&staged.game))
            || is_over(&staged.game);
        **turns = TurnInput {
            errand: turns.errand.filter(|_| !is_alarmed),
            is_alarmed,
            ..default()
        };
        play.undone.clear();
        self.commands.trigger(TurnChanged { is_undo: false });
        self.ask();
    }

    fn ask(&mut self) {
        let (Some(own), game) = (self.own(), &self.present.staged.game) else {
            return;
        };
        if let Some(question) = (own.pending_prompt)(game) {
            self.present.turns.errand = None;
            self.consult(OpenGamePage::Question(question));
        } else if let Some(aim) = (own.pending_targeting)(game) {
            self.present.staged.cursor_tile = Some(
                aim.targets
                    .first()
                    .copied()
                    .unwrap_or(self.board.focus.as_ivec2()),
            );
            self.present.turns.aim = Some(aim);
        }
    }

    /// Does what an action means while aiming, and says whether it meant anything.
    fn aim_with(&mut self, action: InputAction) -> bool {
        let Some((aim, cell)) = self
            .present
            .turns
            .aim
            .as_ref()
            .zip(self.present.staged.cursor_tile)
        else {
            return false;
        };
        match (action, meaning(action)) {
            (InputAction::BACK, _) => self.press(aim.cancel),
            (InputAction::CONFIRM, _) => self.let_fly(cell),
            (_, Some(ActionBehaviour::Move(_, step))) => self.point(Some(cell + step)),
            _ if action
                .info()
                .game_action
                .is_some_and(|own| own.cycles_target) =>
            {
                let mut later = aim
                    .targets
                    .iter()
                    .skip_while(|&&target| target != cell)
                    .skip(1);
                self.point(later.next().or(aim.targets.first()).copied());
            }
            // Examining would take the cursor away, and an errand would walk off.
            (_, Some(ActionBehaviour::Examine | ActionBehaviour::Repeat(_))) => {}
            _ => return false,
        }
        true
    }

    fn let_fly(&mut self, cell: IVec2) {
        let keys = self.own().map_or(Vec::new(), |own| {
            (own.keys_to_target)(&self.present.staged.game, cell)
        });
        keys.into_iter().for_each(|key| self.press(key));
    }

    fn consult(&mut self, page: OpenGamePage) {
        self.commands.enter(PlayState::Dialog);
        self.commands.trigger(page);
    }

    fn undo_to(&mut self, tick: usize) {
        let TurnBasedGameItem { staged, play, .. } = &mut *self.present;
        if tick < staged.game.tick() {
            play.undone
                .extend(staged.game.keys().iter_from(tick).rev().map(|keys| keys[0]));
            play.autosave.invalidate();
            staged.game.rewind_to(tick);
            staged.clear_feedback();
            staged.feedback.sounds.push(Sound::CaveUndo);
            staged.move_preview = None;
            self.commands.trigger(TurnChanged { is_undo: true });
        }
    }

    fn redo(&mut self) {
        let mut undone = std::mem::take(&mut self.present.play.undone);
        if let Some(key) = undone.pop() {
            self.press(key);
        }
        self.present.play.undone = undone;
    }

    fn point(&mut self, cell: Option<IVec2>) {
        let TurnBasedGameItem {
            staged,
            play,
            turns,
        } = &mut *self.present;
        let map = IRect::from_corners(IVec2::ZERO, staged.game.level().data.size - 1);
        let IRect { min, max } = turns.aim.as_ref().map_or(map, |aim| aim.bounds);
        let keeps_cursor = turns.is_examining || turns.aim.is_some();
        if play.turn_actions().is_some() && (cell.is_some() || !keeps_cursor) {
            staged.cursor_tile = cell.map(|cell| cell.clamp(min, max));
        }
    }

    /// While aiming, a click on the cursor lets fly. A finger, which cannot hover, moves the cursor first.
    fn travel(&mut self, cell: IVec2) {
        if self.present.turns.aim.is_some() {
            let before = self.present.staged.cursor_tile;
            self.point(Some(cell));
            return before
                .filter(|_| before == self.present.staged.cursor_tile)
                .into_iter()
                .for_each(|cell| self.let_fly(cell));
        }
        self.back_out();
        match self
            .own()
            .and_then(|own| (own.key_for_click)(&self.present.staged.game, cell))
        {
            Some(key) => self.press(key),
            None => self.send(AutoMove::Travel(cell)),
        }
    }

    fn send(&mut self, errand: AutoMove) {
        self.back_out();
        self.present.turns.errand = Some(errand);
    }
}
