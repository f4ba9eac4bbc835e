//! The contents of the HUD: the level's name, statistics such as the score, and the next medal.

use bevy::prelude::*;

use crate::{
    grid::{
        level::medals::Medal,
        sim::{seats::Seat, teams::Team},
    },
    view::{
        assets::SpriteId,
        rendering::{
            party::{self, DuckPose},
            teams,
        },
        theme::TEXT,
    },
};

/// A larger count is shown as one icon and a number.
const MAX_REPEATED_ICONS: u32 = 4;

/// What the HUD shows. The resource is empty outside a game.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct Hud {
    pub title: String,
    pub subtitle: String,
    /// The most important statistic comes first, since a small window leaves the last ones out.
    pub stats: Vec<HudStat>,
    pub goal: Option<MedalGoal>,
}

impl Hud {
    pub(super) fn is_shown(&self) -> bool {
        !self.stats.is_empty()
    }
}

/// One labelled value on the HUD, such as the score or the lives left.
#[derive(PartialEq)]
pub(crate) struct HudStat {
    pub label: String,
    pub text: String,
    /// The icons are drawn before the text.
    pub(super) icons: Vec<SpriteId>,
    /// Small icons that go with a seat's name, such as a star for each round that it has won.
    pub(super) badges: Vec<SpriteId>,
    pub(super) colour: Color,
    /// Whether the value belongs to a seat, whose portrait can replace the label in a small window.
    pub(super) is_seat: bool,
    /// The one seat that the value belongs to. This is `None` for a team's value too.
    pub seat: Option<Seat>,
    /// The label for a bar that puts labels beside their values, if the usual one is too long.
    pub(super) short_label: Option<&'static str>,
    /// The widest label and text that are expected. The statistic always keeps room for them.
    pub(super) widest: Option<(String, String)>,
    /// How much of a progress bar under the value is filled, from 0 to 1.
    pub progress: Option<f32>,
}

impl HudStat {
    pub(crate) fn text(label: &str, text: impl Into<String>) -> Self {
        Self {
            label: label.to_owned(),
            text: text.into(),
            icons: Vec::new(),
            badges: Vec::new(),
            colour: TEXT,
            is_seat: false,
            seat: None,
            short_label: None,
            widest: None,
            progress: None,
        }
    }

    /// Shows a count as a row of icons, or as one icon and a number if the count is 0 or large.
    pub(crate) fn icons(label: &str, sprite: SpriteId, count: u32) -> Self {
        match count {
            1..=MAX_REPEATED_ICONS => Self::text(label, "").with_icons((0..count).map(|_| sprite)),
            _ => Self::text(label, format!("×{count}")).with_icons([sprite]),
        }
    }

    /// Shows a seat's value in a party, with the name, the portrait and the colour of its duck.
    pub(crate) fn for_seat(seat: Seat, pose: DuckPose, text: impl Into<String>) -> Self {
        Self {
            icons: vec![party::duck_sprite(seat, pose)],
            colour: party::duck_colour(seat),
            is_seat: true,
            seat: Some(seat),
            ..Self::text(party::duck_name(seat), text)
        }
    }

    /// Shows a team's value in a party, with the team's name, marker and colour.
    pub(crate) fn for_team(team: Team, text: impl Into<String>) -> Self {
        Self {
            badges: vec![teams::team_marker(team)],
            colour: teams::team_colour(team),
            is_seat: true,
            ..Self::text(teams::team_name(team), text)
        }
    }

    /// Adds badges after any that the statistic has already.
    pub(crate) fn with_badges(mut self, badges: impl IntoIterator<Item = SpriteId>) -> Self {
        self.badges.extend(badges);
        self
    }

    /// Adds icons after any that the statistic has already.
    pub(crate) fn with_icons(mut self, icons: impl IntoIterator<Item = SpriteId>) -> Self {
        self.icons.extend(icons);
        self
    }

    pub(crate) fn with_short_label(mut self, label: &'static str) -> Self {
        self.short_label = Some(label);
        self
    }

    /// Keeps room for this label and text, so that nothing on the HUD moves as the value changes.
    pub(crate) fn with_room_for(mut self, label: &str, text: &str) -> Self {
        // The font's digits differ in width, and zero is the widest.
        let widen = |text: &str| text.replace(|c: char| c.is_ascii_digit(), "0");
        self.widest = Some((widen(label), widen(text)));
        self
    }

    pub(crate) fn with_progress(mut self, fraction: f32) -> Self {
        self.progress = Some(fraction);
        self
    }

    /// Returns the label that goes beside the value, when both must share a line.
    pub(crate) fn one_line_label(&self) -> &str {
        self.short_label.unwrap_or(&self.label)
    }

    pub(crate) fn with_colour(self, colour: Color) -> Self {
        Self { colour, ..self }
    }
}

/// The next medal that the player can win.
#[derive(Debug, PartialEq)]
pub(crate) struct MedalGoal {
    pub medal: Medal,
    /// The result that the medal needs.
    pub text: String,
    /// How much of the progress bar is filled, from 0 to 1.
    pub progress: f32,
}
