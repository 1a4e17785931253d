//! Seeded random play of the bundled game, whole and mangled.

use dm_story::check::{Effort, Study};
use dm_story::{Dice, Playthrough};
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use super::bundled::stray_cloud;
use super::load;
use crate::harness::play;

fn step(run: &mut Playthrough, random: &mut Xoshiro256PlusPlus) {
    let scene = run.scene();
    match (0..scene.options.len()).filter(|option| scene.options[*option].enabled).choose(random) {
        Some(option) => drop(run.choose(option).unwrap()),
        None => drop(run.roll().unwrap()),
    }
}

#[test]
fn random_play_of_the_bundled_game_never_meets_a_dead_end() {
    let story = load(&stray_cloud()).unwrap();
    for seed in 0..4 {
        let mut run = Playthrough::new(&story, Dice::seeded(seed));
        let mut random = Xoshiro256PlusPlus::seed_from_u64(!seed);
        for _ in 0..400 {
            assert_eq!(run.scene().dead_end, None, "seed {seed}");
            step(&mut run, &mut random);
        }
    }
}

#[test]
fn a_save_and_a_resume_between_steps_change_nothing() {
    play(&load(&stray_cloud()).unwrap(), |player| {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
        for _ in 0..250 {
            player.step(|run| step(run, &mut random));
        }
    });
}

#[test]
fn a_mangled_game_is_refused_or_plays_with_a_way_on_from_every_scene() {
    let whole = stray_cloud();
    let litter = [
        "*",
        "[if ",
        "[else]",
        "[/if]",
        "{{",
        "\n## ",
        "\n### ",
        "\n```ui\n",
        "---",
        ": ",
        "é",
        "-",
        "99999999999",
        "\0",
    ];
    let mut played = 0;
    for seed in 0..30 {
        let mut files = whole.clone();
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        for bytes in files.values_mut() {
            if random.random_ratio(1, 3) {
                let at = random.random_range(0..bytes.len());
                let end = (at + random.random_range(0..4_usize)).min(bytes.len());
                bytes.splice(at..end, litter[random.random_range(0..litter.len())].bytes());
            }
        }
        let Ok(story) = load(&files) else { continue };
        let mut run = Playthrough::new(&story, Dice::seeded(seed));
        for _ in 0..60 {
            step(&mut run, &mut random);
        }
        let report = Study::new(&story, &files, "config.toml", Effort::default()).report(Vec::new());
        assert!(report.findings.len() >= story.warnings().len());
        played += 1;
    }
    assert!(played >= 15, "{played}");
}
