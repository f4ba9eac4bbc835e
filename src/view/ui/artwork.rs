//! Pictures that are painted to the size that layout gives them: covers, the logo and thumbnails.

use bevy::{platform::collections::HashMap, prelude::*, ui::UiSystems};

use crate::{
    grid::level::loaded::{Level, Options},
    view::{
        RedrawNeeded,
        assets::{AssetLoading, SheetName, resample::SpriteImages},
        rendering::thumbnail,
        theme::Theme,
    },
};

/// So that a page of them holds up no press.
const PAINTED_A_FRAME: usize = 2;
/// Dragging a window's edge passes through many sizes; beyond this many pictures, start afresh.
const MOST_KEPT: usize = 200;

/// The small pictures of the `medals` sheet.
pub(crate) mod icons {
    use crate::{
        grid::level::medals::Medal,
        view::{
            assets::SheetName,
            rendering::canvas::{Icon, SpriteId},
        },
    };

    const fn cell(index: u16) -> Icon {
        Icon::new(SpriteId::new(SheetName::Medals, index))
    }

    pub(crate) const TROPHY: Icon = cell(4);
    pub(crate) const SWIPE: Icon = cell(5);
    pub(crate) const STOPWATCH: Icon = cell(6);
    pub(crate) const FOOTPRINTS: Icon = cell(7);

    /// A medal, or the empty place for one.
    pub(crate) fn medal(medal: Option<Medal>) -> Icon {
        cell(medal.map_or(3, |medal| medal as u16))
    }
}

#[derive(Component, Clone)]
#[require(ImageNode = ImageNode::default().with_mode(NodeImageMode::Stretch))]
pub(crate) enum Artwork {
    /// A sheet that is one picture.
    Sheet(SheetName),
    Map(Level, Options),
}

impl PartialEq for Artwork {
    fn eq(&self, other: &Self) -> bool {
        self.name() == other.name()
    }
}

impl Artwork {
    /// All that decides what it looks like.
    fn name(&self) -> ArtName {
        match self {
            Self::Sheet(sheet) => ArtName::Sheet(*sheet),
            Self::Map(level, options) => ArtName::Map(
                level.id.clone(),
                options.seed,
                options.round.map(u32::from),
                options.players(),
            ),
        }
    }
}

#[derive(PartialEq, Eq, Hash)]
enum ArtName {
    Sheet(SheetName),
    Map(String, u64, Option<u32>, usize),
}

#[derive(Component)]
struct Painted;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PostUpdate,
        paint
            .after(UiSystems::Layout)
            .run_if(in_state(AssetLoading::Done)),
    );
}

fn paint(
    mut commands: Commands,
    mut unpainted: Query<(Entity, &Artwork, &ComputedNode, &mut ImageNode), Without<Painted>>,
    (mut pictures, theme): (SpriteImages, Res<Theme>),
    mut kept: Local<HashMap<(ArtName, UVec2), Handle<Image>>>,
    mut changed: MessageWriter<RedrawNeeded>,
) {
    if theme.is_changed() || kept.len() > MOST_KEPT {
        kept.clear();
    }
    let most = kept.len() + PAINTED_A_FRAME;
    for (entity, art, node, mut image) in &mut unpainted {
        changed.write(RedrawNeeded);
        let size = node.size().as_uvec2().max(UVec2::ONE);
        let key = (art.name(), size);
        if kept.len() < most || kept.contains_key(&key) {
            let painted = kept.entry(key).or_insert_with(|| match art {
                Artwork::Sheet(sheet) => pictures.cropped(*sheet, size),
                Artwork::Map(level, options) => pictures.add(
                    thumbnail::paint(level, *options, size, *theme, &pictures),
                    size,
                ),
            });
            image.image = painted.clone();
            commands.entity(entity).insert(Painted);
        }
    }
}
