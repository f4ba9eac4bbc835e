//! Coloured lights, which fall off with distance, add together, and are stopped by what blocks sight.

use bevy::prelude::*;

use super::{
    actors::{Body, Pack},
    content::{Is, Light, Rulebook},
    journal::{Journal, Tone},
    run::{Control, Run},
    things::Thing,
};
use crate::grid::{
    piles::{Piles, Tile},
    sight::{disc, is_clear},
    space::Grid,
};

/// The level at which a cell can be seen from afar. A light at full strength is 255.
pub(super) const LIT: i32 = 36;
/// The level that things which shun light will not enter.
pub(super) const BRIGHT: i32 = 150;
/// A lamp warns its bearer when it has this many turns left.
const GUTTERING: u16 = 25;

/// Red, green and blue light. The part from flames is kept apart, so that it can be shown flickering.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Glow {
    pub steady: IVec3,
    pub flickering: IVec3,
}

impl Glow {
    pub(crate) fn level(self) -> i32 {
        (self.steady + self.flickering).max_element()
    }
}

#[derive(Resource, Clone)]
pub(super) struct Lighting(pub Grid<Glow>);

impl Lighting {
    pub(super) fn new(size: IVec2) -> Self {
        Self(Grid::from_fn(size, |_| Glow::default()))
    }

    pub(super) fn level(&self, tile: IVec2) -> i32 {
        self.0.get(tile).map_or(0, |glow| glow.level())
    }

    fn add(&mut self, light: Light, source: IVec2, flags: &Grid<Is>) {
        let (colour, edge) = (IVec3::from(light.colour.map(i32::from)), (i32::from(light.radius) + 1).pow(2));
        disc(source, light.radius.into(), flags.size()).for_each(|tile| {
            if is_clear(source, tile, |tile| flags[tile].contains(Is::OPAQUE)) {
                let (glow, nearness) = (&mut self.0[tile], edge - source.distance_squared(tile));
                let part = if light.flickers { &mut glow.flickering } else { &mut glow.steady };
                *part += colour * (nearness * nearness) / (edge * edge);
            }
        });
    }
}

pub(super) fn shine(
    things: Query<(&Tile, &Thing)>,
    actors: Query<(&Tile, &Body, &Pack)>,
    (content, run, piles): (Res<Rulebook>, Res<Run>, Res<Piles<Is>>),
    mut lighting: ResMut<Lighting>,
) {
    let ambient = IVec3::from(run.zone(&content).ambient.map(i32::from));
    lighting.0.fill(Glow { steady: ambient, ..default() });
    for (tile, thing) in &things {
        if let Some(light) = thing.light(&content) {
            lighting.add(light, tile.0, piles.flags());
        }
    }
    for (tile, body, pack) in &actors {
        body.lights(pack, &content).for_each(|light| lighting.add(light, tile.0, piles.flags()));
    }
}

/// Uses up the lamps that are lit and lying about or carried by the player. Creatures trim their own.
pub(super) fn burn_down(
    lying: Query<(Entity, &Tile, &mut Thing)>,
    mut packs: Query<&mut Pack>,
    (content, control): (Res<Rulebook>, Res<Control>),
    (mut piles, mut journal): (ResMut<Piles<Is>>, ResMut<Journal>),
    mut commands: Commands,
) {
    for (entity, tile, mut lamp) in lying {
        if lamp.is_lit {
            lamp.charge = lamp.charge.saturating_sub(1);
            if lamp.charge == 0 {
                piles.take(tile.0, entity);
                commands.entity(entity).despawn();
            }
        }
    }
    let Ok(mut pack) = packs.get_mut(control.actor) else { return };
    pack.retain_mut(|held| {
        let lamp = &mut held.thing;
        if lamp.is_lit {
            lamp.charge = lamp.charge.saturating_sub(1);
            match lamp.charge {
                GUTTERING => journal.warn(Tone::Notable, &format!("Your {} gutters.", content[lamp.kind].name)),
                0 => journal.warn(Tone::Bad, &format!("Your {} burns out.", content[lamp.kind].name)),
                _ => {}
            }
        }
        !lamp.is_lit || lamp.charge > 0
    });
}
