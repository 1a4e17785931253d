//! The published games, which are not ours to ship. These tests run when `DM_CORPUS` names the folder that holds them.

use std::collections::BTreeSet;

use dm_story::scene::{Against, Outcome};
use dm_story::{Scene, Story};
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use crate::harness::*;

fn published(name: &str) -> Story {
    load(std::fs::read(corpus().join(name).join("game.json")).unwrap()).unwrap()
}

/// Wins every roll that can be won, takes seeded random options, and stops once every ending has been seen.
fn explore(p: &mut Player) -> Vec<Scene> {
    let mut unseen: BTreeSet<_> = p.run.story().endings().iter().map(|ending| ending.id.clone()).collect();
    let mut random = Xoshiro256PlusPlus::seed_from_u64(0);
    let mut scenes = Vec::new();
    while !unseen.is_empty() {
        assert!(scenes.len() < 5000, "never reached {unseen:?}");
        let scene = p.scene();
        assert_eq!(scene.dead_end, None, "{}", scene.id);
        match &scene.challenge {
            Some(challenge) if matches!(challenge.against, Against::Opponent(_)) => drop(p.roll(&[20, 1])),
            Some(challenge) => drop(p.roll(&[challenge.player.sides])),
            None => {
                let open: Vec<_> = (0..scene.options.len()).filter(|&option| scene.options[option].enabled).collect();
                p.choose(open[random.random_range(0..open.len())]);
            }
        }
        if scene.is_ending() {
            unseen.remove(&scene.id);
        }
        scenes.push(scene);
    }
    scenes
}

#[test]
#[ignore = "needs the published games: see DM_CORPUS in docs/contributing.md"]
fn both_games_load_with_a_sound_layout_and_reach_all_their_endings() {
    for (name, pages, endings) in [("red-planet", 14, 2), ("what-gets-through", 136, 3)] {
        let story = published(name);
        assert_eq!((story.page_ids().len(), story.endings().len()), (pages, endings));
        assert_eq!(story.look().placement.unwrap().options_top.round(), 730.0);
        play(&story, |p| assert!(explore(p).last().unwrap().is_ending()));
    }
}

#[test]
#[ignore = "needs the published games: see DM_CORPUS in docs/contributing.md"]
fn the_bosses_of_what_gets_through_have_three_and_five_stages_and_its_last_page_is_an_epilogue() {
    let story = published("what-gets-through");
    play(&story, |p| {
        let scenes = explore(p);
        let stages = scenes.iter().filter_map(|scene| Some((&scene.id, scene.challenge.as_ref()?.stage?)));
        let by_page: BTreeSet<_> = stages.map(|(id, stage)| (id, stage.number, stage.total)).collect();
        let counts: Vec<_> = by_page.into_iter().map(|(_, number, total)| (number, total)).collect();
        assert_eq!(counts, [(1, 3), (2, 3), (3, 3), (1, 5), (2, 5), (3, 5), (4, 5), (5, 5)]);
        assert_eq!((p.at().as_str(), p.scene().outcome), ("the_end", Some(Outcome::Epilogue)));
    });
}
