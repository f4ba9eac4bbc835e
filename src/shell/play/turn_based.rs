//! Plays a turn-based game: a turn for each press, undo and redo, travel, examining and aiming.

use std::mem;

use bevy::{
    ecs::{query::QueryData, system::SystemParam},
    prelude::*,
};

use super::{
    events::PlayAction,
    session::{PlaySession, is_over},
};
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
        skins::turn_actions::{
            ActionBehaviour, ChoicePrompt, OfferedAction, TargetPrompt, TurnActions,
        },
        stage::StagedGame,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(handle_action)
        .add_observer(answer_question)
        .add_observer(undo_to_tick)
        .add_observer(travel_to_tile)
        .add_observer(point_at_tile)
        .add_systems(
            FixedUpdate,
            step_auto_move.run_if(in_state(PlayState::Running)),
        );
}

/// The input state of a turn-based game.
#[derive(Component, Default)]
pub(crate) struct TurnInput {
    /// Whether the direction keys move a cursor to examine tiles, instead of playing turns.
    pub is_examining: bool,
    /// The game's open request for a target. The direction keys move the cursor meanwhile.
    pub targeting: Option<TargetPrompt>,
    auto_move: Option<AutoMove>,
    /// Whether the last turn showed something new, so that a held key must be pressed again.
    is_interrupted: bool,
    /// The actions that the player has used in this sitting, which need no introduction.
    pub used_actions: Vec<InputAction>,
}

impl TurnInput {
    pub(crate) fn is_auto_moving(&self) -> bool {
        self.auto_move.is_some()
    }
}

/// A series of turns that plays by itself, until something interrupts it.
#[derive(Clone, Copy)]
enum AutoMove {
    /// Plays the key this many times a tick.
    Repeat(Key, usize),
    Travel(IVec2),
}

/// Answers the game's open question with this key.
#[derive(Event)]
pub(crate) struct AnswerQuestion(pub Key);

/// Undoes every move since this tick.
#[derive(Event)]
pub(super) struct UndoTo(pub usize);

/// Reports that a move has been made, or that moves have been undone.
#[derive(Event)]
pub(super) struct TurnChanged {
    pub is_undo: bool,
}

/// Walks to a tile. For an adjacent tile that is a single move, which may be an attack.
#[derive(Event)]
pub(crate) struct TravelTo(pub IVec2);

/// Moves the cursor to a tile or off the map, in a game that can describe its tiles.
#[derive(Event)]
pub(crate) struct PointAt(pub Option<IVec2>);

/// Reports that the game has entered [`PlayState::Dialog`], and which page the menus should show.
#[derive(Event)]
pub(crate) enum OpenGamePage {
    /// The list of the game's own actions, which starts with those that are useful now.
    Actions(Vec<OfferedAction>),
    Question(ChoicePrompt),
    /// The text that an action shows, such as the message log.
    Lines(InputAction, Vec<String>),
    /// The instructions, which this action has opened.
    Help(InputAction),
}

fn handle_action(request: On<PlayAction>, mut controller: TurnController) {
    let action = request.action;
    if request.is_repeat && !controller.can_repeat(action) {
        return;
    }
    if controller.handle_targeting_action(action) {
        return;
    }
    // Back pauses the game only when there is nothing left to cancel.
    if action == InputAction::BACK && controller.cancel_activity() {
        return;
    }
    match action {
        InputAction::BACK | InputAction::PAUSE => {
            // Otherwise the first press after the pause could confirm a forgotten preview.
            controller.current.staged.move_preview = None;
            controller.commands.trigger(Pause);
        }
        _ => controller.perform(action),
    }
}

fn answer_question(answer: On<AnswerQuestion>, mut controller: TurnController) {
    controller.commands.enter(PlayState::Running);
    controller.play_turn(answer.0);
}

fn undo_to_tick(request: On<UndoTo>, mut controller: TurnController) {
    controller.undo_to(request.0);
}

fn travel_to_tile(request: On<TravelTo>, mut controller: TurnController) {
    controller.select_tile(request.0);
}

fn point_at_tile(request: On<PointAt>, mut controller: TurnController) {
    controller.move_cursor(request.0);
}

/// After a pause, stops any auto-move and asks the game's open question again.
pub(super) fn resume_turn_based_game(controller: Option<TurnController>) {
    if let Some(mut controller) = controller {
        controller.current.input.auto_move = None;
        controller.show_pending_prompt();
    }
}

fn step_auto_move(mut controller: TurnController) {
    let turns = match controller.current.input.auto_move {
        Some(AutoMove::Repeat(_, turns_per_tick)) => turns_per_tick,
        _ => 1,
    };
    for _ in 0..turns {
        play_auto_move_turn(&mut controller);
    }
}

/// Plays the next turn of the auto-move, or ends the auto-move if it has no next turn.
fn play_auto_move_turn(controller: &mut TurnController) {
    let Some(auto_move) = controller.current.input.auto_move else {
        return;
    };
    let game = &controller.current.staged.game;
    let next_key = match (auto_move, controller.turn_actions()) {
        _ if is_over(game) => Ok(None),
        (AutoMove::Repeat(key, _), _) => Ok(Some(key)),
        (AutoMove::Travel(tile), Some(actions)) => (actions.next_travel_key)(game, tile),
        (AutoMove::Travel(_), None) => Ok(None),
    };
    if let Ok(Some(key)) = next_key {
        controller.play_turn(key);
    } else {
        controller.current.input.auto_move = None;
        controller.current.staged.stop_reason = next_key.err();
    }
}

/// Returns what a direction, or one of a game's own actions, does.
fn behaviour_of(action: InputAction) -> Option<ActionBehaviour> {
    match action.direction() {
        Some(direction) => Some(ActionBehaviour::Move(direction.into(), direction.step())),
        None => Some(action.info().game_action?.behaviour),
    }
}

/// The components of the staged entity while a turn-based game is being played.
#[derive(QueryData)]
#[query_data(mutable)]
struct TurnBasedGame {
    staged: &'static mut StagedGame,
    session: &'static mut PlaySession,
    input: &'static mut TurnInput,
}

/// Everything needed to play a turn. A system with this parameter is skipped unless a turn-based
/// game is being played.
#[derive(SystemParam)]
pub(super) struct TurnController<'w, 's> {
    current: Single<'w, 's, TurnBasedGame>,
    board: Res<'w, BoardViewport>,
    settings: Res<'w, Settings>,
    commands: Commands<'w, 's>,
}

impl TurnController<'_, '_> {
    fn turn_actions(&self) -> Option<&'static TurnActions> {
        self.current.session.turn_actions()
    }

    /// Returns whether a held key may act again. It must not cut a turn's animation short, or walk
    /// on after something new has appeared.
    fn can_repeat(&self, action: InputAction) -> bool {
        let input = &self.current.input;
        // While aiming, a held key moves only the cursor, which is always safe.
        let is_safe = !input.is_interrupted || input.targeting.is_some();
        let is_idle =
            !input.is_auto_moving() && self.current.staged.feedback.current_pause().is_none();
        let is_move = matches!(behaviour_of(action), Some(ActionBehaviour::Move(..)));
        is_idle && (matches!(action, InputAction::UNDO | InputAction::REDO) || (is_move && is_safe))
    }

    /// Stops any auto-move or examining. Returns whether there was one.
    fn cancel_activity(&mut self) -> bool {
        let TurnBasedGameItem { staged, input, .. } = &mut *self.current;
        staged.cursor_tile = None;
        staged.examined_tile = None;
        let was_auto_moving = input.auto_move.take().is_some();
        let was_examining = mem::take(&mut input.is_examining);
        was_auto_moving || was_examining
    }

    fn perform(&mut self, action: InputAction) {
        // A press during an auto-move only stops it.
        let was_auto_moving = self.current.input.auto_move.take().is_some();
        if was_auto_moving || is_over(&self.current.staged.game) {
            return;
        }
        match action {
            InputAction::UNDO => self.undo(),
            InputAction::REDO => self.redo(),
            InputAction::RESTART => self.undo_to(0),
            InputAction::CONFIRM => self.confirm(),
            _ => self.perform_game_action(action),
        }
    }

    fn confirm(&mut self) {
        if self.current.input.is_examining {
            if let Some(tile) = self.current.staged.cursor_tile {
                self.select_tile(tile);
            }
        } else if let Some(actions) = self.turn_actions() {
            let offers = (actions.offered_actions)(&self.current.staged.game);
            self.open_page(OpenGamePage::Actions(offers));
        } else {
            // In a game with no actions of its own, Confirm waits for a turn.
            self.preview_or_play(Key::NONE);
        }
    }

    fn perform_game_action(&mut self, action: InputAction) {
        let Some(behaviour) = behaviour_of(action) else {
            return;
        };
        if !self.current.input.used_actions.contains(&action) {
            self.current.input.used_actions.push(action);
        }
        let is_examining = self.current.input.is_examining;
        match behaviour {
            ActionBehaviour::Move(_, step) if is_examining => {
                let cursor = self.current.staged.cursor_tile.unwrap_or_default();
                self.examine(cursor + step);
            }
            ActionBehaviour::Move(key, _) | ActionBehaviour::Press(key) => {
                self.preview_or_play(key);
            }
            ActionBehaviour::Repeat(key, turns) => {
                self.start_auto_move(AutoMove::Repeat(key, turns))
            }
            ActionBehaviour::ToggleZoom => self.current.staged.is_zoomed_out ^= true,
            ActionBehaviour::Examine if is_examining => {
                self.cancel_activity();
            }
            ActionBehaviour::Examine => {
                self.current.input.is_examining = true;
                self.examine(self.board.focus.as_ivec2());
            }
            ActionBehaviour::ShowText(build_lines) => {
                let lines = build_lines(&self.current.staged.game);
                self.open_page(OpenGamePage::Lines(action, lines));
            }
            ActionBehaviour::Help => self.open_page(OpenGamePage::Help(action)),
        }
    }

    /// Plays a move. With previews turned on, a move that would set something off is only shown,
    /// until the player presses it a second time.
    fn preview_or_play(&mut self, key: Key) {
        let TurnBasedGameItem { staged, input, .. } = &mut *self.current;
        let previous_preview = staged.move_preview.take();
        let is_confirmed = previous_preview.is_some_and(|(previewed, _)| previewed == key);
        if self.settings.previews_moves
            && !is_confirmed
            && let Some(aids) = &staged.skin.puzzle_aids
            && let Some(preview) = (aids.preview_move)(&staged.game, key)
        {
            staged.feedback.skip_all_pauses();
            staged.feedback.sounds.push(Sound::MenuMove);
            staged.move_preview = Some((key, preview));
            // Otherwise a held key would confirm its own preview.
            input.is_interrupted = true;
        } else {
            self.play_turn(key);
        }
    }

    /// Plays a turn at once, cutting the previous turn's animation short.
    fn play_turn(&mut self, key: Key) {
        let TurnBasedGameItem {
            staged,
            session,
            input,
        } = &mut *self.current;
        if staged.game.status() != Status::Playing {
            return;
        }
        staged.feedback.skip_all_pauses();
        staged.step(key);
        staged.cursor_tile = None;
        staged.examined_tile = None;
        staged.move_preview = None;
        staged.stop_reason = None;

        let needs_attention = session
            .turn_actions()
            .is_some_and(|actions| (actions.should_interrupt)(&staged.game));
        let is_interrupted = needs_attention || is_over(&staged.game);
        **input = TurnInput {
            auto_move: input.auto_move.filter(|_| !is_interrupted),
            is_interrupted,
            used_actions: mem::take(&mut input.used_actions),
            ..default()
        };
        session.redo_stack.clear();
        self.commands.trigger(TurnChanged { is_undo: false });
        self.show_pending_prompt();
    }

    /// Opens the question or starts the aiming that the game is waiting for, if any.
    fn show_pending_prompt(&mut self) {
        let Some(actions) = self.turn_actions() else {
            return;
        };
        let game = &self.current.staged.game;
        if let Some(question) = (actions.pending_prompt)(game) {
            self.current.input.auto_move = None;
            self.open_page(OpenGamePage::Question(question));
        } else if let Some(targeting) = (actions.pending_targeting)(game) {
            let player_tile = self.board.focus.as_ivec2();
            let first_target = targeting.targets.first().copied();
            self.current.staged.cursor_tile = Some(first_target.unwrap_or(player_tile));
            self.current.input.targeting = Some(targeting);
        }
    }

    /// Handles an action while the player is aiming. Returns whether the action was consumed.
    fn handle_targeting_action(&mut self, action: InputAction) -> bool {
        let Some(targeting) = &self.current.input.targeting else {
            return false;
        };
        let Some(cursor) = self.current.staged.cursor_tile else {
            return false;
        };
        match (action, behaviour_of(action)) {
            (InputAction::BACK, _) => self.play_turn(targeting.cancel),
            (InputAction::CONFIRM, _) => self.confirm_target(cursor),
            (_, Some(ActionBehaviour::Move(_, step))) => self.move_cursor(Some(cursor + step)),
            _ if action.info().cycles_target() => {
                let targets = &targeting.targets;
                let following = targets.iter().skip_while(|&&tile| tile != cursor).nth(1);
                self.move_cursor(following.or(targets.first()).copied());
            }
            // Examining would take over the cursor, and an auto-move would walk away.
            (_, Some(ActionBehaviour::Examine | ActionBehaviour::Repeat(..))) => {}
            _ => return false,
        }
        true
    }

    /// Plays the keys that make the game aim at `tile` and fire.
    fn confirm_target(&mut self, tile: IVec2) {
        let Some(actions) = self.turn_actions() else {
            return;
        };
        for key in (actions.keys_to_target)(&self.current.staged.game, tile) {
            self.play_turn(key);
        }
    }

    fn open_page(&mut self, page: OpenGamePage) {
        self.commands.enter(PlayState::Dialog);
        self.commands.trigger(page);
    }

    /// Dismisses the move preview if there is one, and otherwise undoes the last move.
    fn undo(&mut self) {
        if self.current.staged.move_preview.take().is_none() {
            self.undo_to(self.current.staged.game.tick().saturating_sub(1));
        }
    }

    fn undo_to(&mut self, tick: usize) {
        let TurnBasedGameItem {
            staged, session, ..
        } = &mut *self.current;
        if tick >= staged.game.tick() {
            return;
        }
        // A turn-based game has only one seat.
        let undone_moves = staged.game.keys().iter_from(tick).map(|keys| keys[0]);
        session.redo_stack.extend(undone_moves.rev());
        session.autosave.invalidate();
        staged.game.rewind_to(tick);
        staged.clear_feedback();
        staged.feedback.sounds.push(Sound::CaveUndo);
        staged.move_preview = None;
        self.commands.trigger(TurnChanged { is_undo: true });
    }

    fn redo(&mut self) {
        // `play_turn` clears the redo stack, so the stack is set aside while the turn plays.
        let mut redo_stack = mem::take(&mut self.current.session.redo_stack);
        if let Some(key) = redo_stack.pop() {
            self.play_turn(key);
        }
        self.current.session.redo_stack = redo_stack;
    }

    /// Moves the cursor as near to `tile` as it may go. `None` means that the mouse left the map.
    fn move_cursor(&mut self, tile: Option<IVec2>) {
        if self.turn_actions().is_none() {
            return;
        }
        let TurnBasedGameItem { staged, input, .. } = &mut *self.current;
        let needs_cursor = input.is_examining || input.targeting.is_some();
        if tile.is_none() && needs_cursor {
            return;
        }
        let bounds = match &input.targeting {
            Some(targeting) => targeting.bounds,
            None => IRect::from_corners(IVec2::ZERO, staged.game.level().data.size - 1),
        };
        staged.cursor_tile = tile.map(|tile| tile.clamp(bounds.min, bounds.max));
    }

    /// Moves the cursor to a tile, and has the camera follow it.
    fn examine(&mut self, tile: IVec2) {
        self.move_cursor(Some(tile));
        self.current.staged.examined_tile = self.current.staged.cursor_tile;
    }

    /// Handles a click on a tile: aims at it while aiming, and otherwise acts on it or walks there.
    fn select_tile(&mut self, tile: IVec2) {
        if self.current.input.targeting.is_some() {
            // A finger cannot hover, so its first tap moves the cursor and its second fires.
            let previous_cursor = self.current.staged.cursor_tile;
            self.move_cursor(Some(tile));
            if let Some(cursor) = previous_cursor
                && self.current.staged.cursor_tile == previous_cursor
            {
                self.confirm_target(cursor);
            }
            return;
        }
        // As in aiming, a finger's first tap only moves the cursor.
        if self.current.input.is_examining && self.current.staged.cursor_tile != Some(tile) {
            self.examine(tile);
            return;
        }
        self.cancel_activity();
        let immediate_key = self
            .turn_actions()
            .and_then(|actions| (actions.key_for_click)(&self.current.staged.game, tile));
        match immediate_key {
            Some(key) => self.play_turn(key),
            None => self.start_auto_move(AutoMove::Travel(tile)),
        }
    }

    fn start_auto_move(&mut self, auto_move: AutoMove) {
        self.cancel_activity();
        self.current.input.auto_move = Some(auto_move);
    }
}
