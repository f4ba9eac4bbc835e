//! How each game looks and sounds, and the descriptor through which it plugs into the view.

mod duckman;
mod eschaton;
pub(crate) mod puzzle_aids;
mod snake;
pub(crate) mod turn_actions;
mod wanderer;

use bevy::prelude::*;

use self::{puzzle_aids::PuzzleAids, turn_actions::TurnActions};
use super::{
    assets::SheetName,
    audio::music::Music,
    feedback::Feedback,
    rendering::{
        canvas::{CameraFraming, Canvas, FrameTime, Icon},
        editor_view::EditorSkin,
    },
    ui::{HudStat, TextPanels},
};
use crate::grid::{
    level::game_kind::GameKind,
    sim::{game::Game, reader::GameReader, tick::Key},
};

/// One skin for each game.
pub(crate) static SKINS: &[&Skin] = &[
    &duckman::SKIN,
    &duckman::pecking_order::SKIN,
    &duckman::overflow::SKIN,
    &wanderer::SKIN,
    &snake::SKIN,
    &eschaton::SKIN,
];

pub(crate) fn skin_of(kind: &GameKind) -> &'static Skin {
    SKINS
        .iter()
        .find(|skin| skin.kind.id == kind.id)
        .expect("every game has a skin")
}

/// A line on how to play, with its picture.
pub(crate) type Tip = (Icon, &'static str);

/// A lesson that applies to the game as it stands.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct TutorialTip {
    pub tip: Tip,
    /// Whether it interrupts any other, and goes as soon as it no longer applies.
    pub is_urgent: bool,
}

/// None of its functions can change the game.
pub(crate) struct Skin {
    pub kind: &'static GameKind,
    pub description: &'static str,
    /// The picture on its card.
    pub cover: SheetName,
    /// The built-in level that is played beside that card.
    pub demo_level: &'static str,
    /// How to play, a line at a time. `{undo}` stands for the key that the action of that name is bound to.
    pub tips: &'static [Tip],
    /// What a player on a touch screen is told until they have swiped.
    pub swipe_tip: &'static str,
    /// The same as `lessons`, for those of them that read differently on a touch screen, by their number from 0.
    pub touch_tips: &'static [(usize, &'static str)],
    /// How several play it, for a game that seats them.
    pub multiplayer_help: Option<&'static str>,
    pub camera_framing: fn(&mut GameReader, FrameTime) -> CameraFraming,
    pub draw: fn(&mut GameReader, &mut Canvas),
    /// Draws only the player's own figure, for a game in which a rival can be watched without giving anything away.
    pub draw_ghost: Option<fn(&mut GameReader, &mut Canvas)>,
    /// For a game that has a toolkit.
    pub editor: Option<EditorSkin>,
    /// Turns what the last tick announced into sounds and effects.
    pub trigger_feedback: fn(&Game, &mut Feedback),
    pub music: fn(&mut GameReader) -> Music,
    /// What the bar above the board shows beside the score, or in a party instead of it.
    pub hud_stats: fn(&mut GameReader) -> Vec<HudStat>,
    /// The text beside and under the board, given the cell that the player is pointing at.
    pub text_panels: fn(&Game, Option<IVec2>) -> TextPanels,
    /// What Confirm presses in a real-time game, and what that is called. In a lesson, `{button}` stands for its key.
    pub action_button: Option<(Key, &'static str)>,
    /// For a player's first game: the lessons that apply right now, the most urgent first. Each is told once.
    pub tutorial_tips: Option<fn(&mut GameReader) -> Vec<TutorialTip>>,
    /// For a turn-based game with more to do than move.
    pub turn_actions: Option<TurnActions>,
    pub puzzle_aids: Option<PuzzleAids>,
    /// A sentence on how the game ended.
    pub ending_text: fn(&mut GameReader) -> String,
    pub summary: fn(&mut GameReader) -> GameSummary,
}

/// What happened in a game, for its results.
#[derive(Default)]
pub(crate) struct GameSummary {
    /// Up to four, each with its label.
    pub stats: Vec<(&'static str, String)>,
    /// A further sentence, if there is more to tell.
    pub extra_sentence: Option<String>,
    /// Further lines, each with its picture.
    pub detail_lines: Vec<(Icon, String)>,
    /// In a party, one for each seat.
    pub seats: Vec<SeatSummary>,
}

pub(crate) struct SeatSummary {
    /// A higher one stands higher on the podium.
    pub ranking_score: u64,
    /// Up to four, each with its unit.
    pub stats: Vec<String>,
}
