//! A layout that panics costs the look of a screen, and nothing else.

use std::sync::Arc;
use std::time::Duration;

use super::game;
use crate::base::{Asset, Canvas, Size};
use crate::cartridge::Listings;
use crate::media::PictureRequest;
use crate::render::{PictureSource, Renderer};
use crate::view::{Body, List, ListShape, ListView, Row, View};
use crate::{Core, Setup};

/// Stands in for any fault in the middle of a layout.
struct Panicking;

impl PictureSource for Panicking {
    fn still(&self, _: &PictureRequest) -> Option<Arc<Canvas>> {
        panic!("this is meant to happen")
    }

    fn video_frame(&self, _: &PictureRequest) -> Option<Arc<Canvas>> {
        None
    }
}

fn paint(renderer: &mut Renderer, view: &View) -> Canvas {
    let list = renderer.lay_out(view, &Panicking);
    assert!(!list.is_clipped);
    renderer.paint(Some(list.items), None);
    renderer.frame().clone()
}

#[test]
fn a_view_that_cannot_be_laid_out_is_drawn_in_plain_letters_and_the_next_one_as_usual() {
    let setup = Setup { bundled: Listings::new(|| vec![game("Ash")]), ..Setup::default() };
    let library = Core::new(setup, Size::STOCK, Duration::ZERO).view();
    let with_a_picture = |cursor| {
        let picture = Some(Asset::embedded("cover.jpg".into(), &[]));
        let rows =
            ["One", "Two"].map(|label| Row { label: label.into(), picture: picture.clone(), ..Row::default() }).into();
        let shape = ListShape::Showcase;
        let list = Arc::new(List { title: "Choose “a story”".into(), rows, shape, note: None });
        View {
            body: Body::List(ListView {
                list,
                cursor,
                scroll: None,
                speller: None,
                idle_picture: None,
                spoken_option: None,
            }),
            ..library.clone()
        }
    };
    let mut renderer = Renderer::new(Size::STOCK);
    let [usual, first, second, again] = [library.clone(), with_a_picture(0), with_a_picture(1), library.clone()]
        .map(|view| paint(&mut renderer, &view));
    let whites = first.pixels().iter().filter(|&&pixel| pixel == u32::MAX).count();
    assert!(whites > 2000 && first.pixels().iter().all(|&pixel| matches!(pixel & 0xFF_FFFF, 0 | 0xFF_FFFF)));
    assert!(first != second, "the row at the cursor is named");
    assert!(again == usual);
}
