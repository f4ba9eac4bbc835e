//! The [`Skin`] type, through which a game plugs into the view.

use bevy::prelude::*;

use super::{map_skin::MapSkin, puzzle_aids::PuzzleAids, turn_actions::TurnActions};
use crate::{
    grid::{
        editor::draft::{Draft, DraftMap},
        level::game_kind::GameKind,
        sim::{game::Game, game_reader::GameReader, tick::Key},
    },
    view::{
        assets::{Icon, SheetName},
        audio::music::Music,
        feedback::Feedback,
        rendering::canvas::{CameraFraming, Canvas, FrameTime},
        ui::{HudStat, TextPanels},
    },
};

/// How one game looks and sounds, and the text that describes the game. None of a skin's functions
/// can change the game.
pub(crate) struct Skin {
    pub kind: &'static GameKind,
    /// A short description of the game, for the menus.
    pub description: &'static str,
    /// The image on the game's card on the main menu.
    pub cover: SheetName,
    /// The name of the built-in level that the demo plays beside the game's card.
    pub demo_level: &'static str,
    /// The lines of "How to play". An action's name in braces, such as `{undo}`, is replaced by
    /// the keyboard key or button that is bound to the action.
    pub tips: &'static [Tip],
    /// The tip that a player on a touch screen sees until their first swipe.
    pub swipe_tip: &'static str,
    /// Replacement texts for a touch screen, each with the index in `tips` that it replaces.
    pub touch_tips: &'static [(usize, &'static str)],
    /// How to play with several players, if the game has more than one seat.
    pub multiplayer_help: Option<&'static str>,
    /// Says which part of the map the board should show.
    pub camera_framing: fn(&mut GameReader, FrameTime) -> CameraFraming,
    /// Draws the map and everything on it. The board calls this on every frame.
    pub draw: fn(&mut GameReader, &mut Canvas),
    /// Draws only the player, as a rival's ghost in a race. This is `None` for a game in which
    /// watching a rival would give the solution away.
    pub draw_ghost: Option<fn(&mut GameReader, &mut Canvas)>,
    /// How the game's maps look in the editor, if the game has an editor.
    pub editor: Option<EditorSkin>,
    /// Turns the messages of the latest tick into sounds and visual effects.
    pub trigger_feedback: fn(&Game, &mut Feedback),
    /// Returns the music that suits the game's current state.
    pub music: fn(&mut GameReader) -> Music,
    /// Returns what the HUD shows beside the score. In a party, the HUD shows no score of its own.
    pub hud_stats: fn(&mut GameReader) -> Vec<HudStat>,
    /// Returns the text beside and under the board, given the tile under the player's cursor.
    pub text_panels: fn(&Game, Option<IVec2>) -> TextPanels,
    /// The button of a real-time game in which the player can do more than steer. In a tip,
    /// `{button}` is replaced by the control that is bound to it.
    pub action_button: Option<ActionButton>,
    /// Returns every tip of the game's tutorial, with the most important first. The shell shows a
    /// tip when it applies, in any game, until the player has learnt it.
    pub tutorial_tips: Option<fn(&mut GameReader) -> Vec<TutorialTip>>,
    /// The actions of a turn-based game in which the player can do more than move.
    pub turn_actions: Option<TurnActions>,
    /// The hints and move previews of a puzzle game.
    pub puzzle_aids: Option<PuzzleAids>,
    /// The map on which the levels are chosen, in a game whose levels have marks.
    pub world_map: Option<&'static MapSkin>,
    /// Returns a sentence that says how the game ended.
    pub ending_text: fn(&mut GameReader) -> String,
    /// Returns the statistics for the results screen.
    pub summary: fn(&mut GameReader) -> GameSummary,
}

/// How a game's maps look in the editor.
pub(crate) struct EditorSkin {
    /// Draws one of a draft's maps with the game's own sprites.
    pub draw: fn(&Draft, &DraftMap, &mut Canvas),
    /// Returns the icon for a tile of the palette, given the tile's character in a level file.
    pub palette_icon: fn(char) -> Icon,
}

/// One line on how to play, with its icon.
pub(crate) type Tip = (Icon, &'static str);

/// The one action, besides steering, of a real-time game. Its default bindings are Confirm's.
#[derive(Clone, Copy)]
pub(crate) struct ActionButton {
    /// The name that the settings file stores the bindings under.
    pub id: &'static str,
    pub label: &'static str,
    /// The key that the button sends to the rules.
    pub key: Key,
}

/// One lesson of a game's tutorial.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct TutorialTip {
    /// The name, unique within the game, under which the settings file records the tip as learnt.
    pub id: &'static str,
    pub tip: Tip,
    pub status: TipStatus,
}

impl TutorialTip {
    /// Creates a tip that the player learns by reading it.
    pub(crate) fn new(id: &'static str, icon: Icon, text: &'static str, applies: bool) -> Self {
        let status = if applies {
            TipStatus::Applies
        } else {
            TipStatus::Waiting
        };
        Self {
            id,
            tip: (icon, text),
            status,
        }
    }
}

/// How a tip relates to the game's current state.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum TipStatus {
    /// The tip's subject is not in play.
    Waiting,
    /// The tip is shown in its turn, and is learnt once the player has had time to read it.
    Applies,
    /// The tip replaces any other for as long as it is urgent. It comes back until it is followed.
    Urgent,
    /// The player has done what the tip says, and so has learnt it.
    Followed,
}

/// What happened in a finished game, for the results screen.
#[derive(Default)]
pub(crate) struct GameSummary {
    /// Up to four statistics, each as a label and a value.
    pub stats: Vec<(&'static str, String)>,
    /// A sentence that follows the ending text.
    pub extra_sentence: Option<String>,
    /// More lines of text, each with its icon.
    pub detail_lines: Vec<(Icon, String)>,
    /// In a party, the result of each seat.
    pub seats: Vec<SeatSummary>,
}

/// One seat's result in a party.
pub(crate) struct SeatSummary {
    /// The seat with the highest value takes first place on the podium.
    pub ranking_score: u64,
    /// Up to four statistics, each written with its unit.
    pub stats: Vec<String>,
}
