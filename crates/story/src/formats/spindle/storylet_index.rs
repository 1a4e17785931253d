//! Indexes storylets by area and kind, so that the cost of a turn does not depend on those in other areas.

use super::game::{Area, AreaId, StoryletId};
use super::storylet::{Kind, Storylet};

pub(super) struct StoryletIndex {
    pub listed: StoryletsByArea,
    pub cards: StoryletsByArea,
    pub autofires: StoryletsByArea,
    /// The areas that can be travelled to, in display order.
    pub on_map: Vec<AreaId>,
}

/// The storylets of one kind.
pub(super) struct StoryletsByArea {
    by_area: Vec<Vec<StoryletId>>,
    anywhere: Vec<StoryletId>,
}

impl StoryletIndex {
    pub fn of(areas: &[Area], storylets: &[Storylet]) -> Self {
        let empty = || StoryletsByArea { by_area: vec![Vec::new(); areas.len()], anywhere: Vec::new() };
        let on_map = (0..areas.len()).filter(|&index| areas[index].on_map).map(AreaId).collect();
        let mut storylet_index = Self { listed: empty(), cards: empty(), autofires: empty(), on_map };
        for (index, storylet) in storylets.iter().enumerate() {
            let shelf = match storylet.kind {
                Kind::Listed => &mut storylet_index.listed,
                Kind::Card { .. } => &mut storylet_index.cards,
                Kind::Autofire => &mut storylet_index.autofires,
            };
            storylet.area.map_or(&mut shelf.anywhere, |area| &mut shelf.by_area[area.0]).push(StoryletId(index));
        }
        storylet_index
    }
}

impl StoryletsByArea {
    /// Returns the area's own storylets and those that are available anywhere, in display order.
    pub fn within(&self, area: AreaId) -> impl Iterator<Item = StoryletId> {
        let mut own = self.by_area[area.0].as_slice();
        let mut anywhere = self.anywhere.as_slice();
        std::iter::from_fn(move || {
            let is_own_next = own.first().is_some_and(|own| anywhere.first().is_none_or(|other| own < other));
            if is_own_next { own.split_off_first() } else { anywhere.split_off_first() }.copied()
        })
    }
}
