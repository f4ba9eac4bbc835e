//! The properties of a `look` field, which mazes, courses and arenas all have.

use crate::{
    games::duckman::level::look::MazeLook,
    grid::editor::properties::{Property, PropertyInput, PropertyValues},
};

pub(crate) const SCENERY: Property = Property {
    path: "look.place",
    label: "Scenery",
    about: "The setting. With none, its walls are drawn as outlines.",
    default_ron: "None",
    input: PropertyInput::Choice(&[
        ("None", "None"),
        ("Pond", "Pond"),
        ("Hedges", "Hedges"),
        ("Canals", "Canals"),
        ("Lane", "Lane"),
        ("Well", "Well"),
        ("Gardens", "Gardens"),
        ("Staircase", "Staircase"),
        ("Keep", "Keep"),
        ("Fair", "Fair"),
        ("River", "River"),
        ("Glacier", "Glacier"),
        ("Farm", "Farm"),
        ("Press", "Press"),
    ]),
};

pub(crate) const WALL_STYLE: Property = Property {
    path: "look.walls",
    label: "Wall style",
    about: "The style of the walls, where there is no scenery.",
    default_ron: "Neon",
    input: PropertyInput::Choice(&[
        ("Neon", "Neon"),
        ("Double", "Double"),
        ("Hedge", "Hedge"),
        ("Brick", "Brick"),
    ]),
};

pub(crate) const WALL_COLOUR: Property = Property {
    path: "look.colour",
    label: "Wall colour",
    about: "The colour of the walls, where there is no scenery.",
    default_ron: "(70, 140, 255)",
    input: PropertyInput::Choice(&[
        ("Blue", "(70, 140, 255)"),
        ("Teal", "(60, 230, 200)"),
        ("Green", "(110, 210, 90)"),
        ("Amber", "(255, 180, 70)"),
        ("Red", "(240, 100, 90)"),
        ("Pink", "(255, 115, 200)"),
        ("Violet", "(175, 135, 255)"),
    ]),
};

impl MazeLook {
    pub(crate) fn from_values(values: &PropertyValues) -> Self {
        let default = Self::default();
        Self {
            walls: values.get(WALL_STYLE.path).unwrap_or(default.walls),
            colour: values.get(WALL_COLOUR.path).unwrap_or(default.colour),
            place: values.get(SCENERY.path).flatten(),
        }
    }

    pub(crate) fn store_in(self, values: &mut PropertyValues) {
        values
            .set(SCENERY.path, self.place)
            .set(WALL_STYLE.path, self.walls)
            .set(WALL_COLOUR.path, self.colour);
    }
}
