//! Seeded stories made of whatever the format allows, and much that it does not.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use super::*;

const NODES: [&str; 4] = ["start", "a", "b", "c"];

struct Author(Xoshiro256PlusPlus);

impl Author {
    fn one_of(&mut self, values: Value) -> Value {
        values.as_array().unwrap().choose(&mut self.0).unwrap().clone()
    }

    fn several(&mut self, most: usize, mut make: impl FnMut(&mut Self) -> Value) -> Vec<Value> {
        (0..self.0.random_range(0..=most)).map(|_| make(self)).collect()
    }

    fn text(&mut self) -> String {
        let pieces = json!([
            "Wörds. ",
            "🕯",
            "\n",
            "{",
            "}",
            "|",
            "{x?",
            "{y?",
            "{x}",
            "{player_name}",
            "{pause}",
            "{corrupt}",
            "{corrupt:",
            "{corrupt:1:random:decay}",
            "{corrupt:.5:cascade}",
            "{corrupt:decay:1}",
            "{/corrupt}",
            "{/corrupt}",
        ]);
        self.several(12, |author| author.one_of(pieces.clone())).iter().filter_map(Value::as_str).collect()
    }

    fn flags(&mut self) -> Value {
        let value = self.one_of(json!([true, false, 0, 1, -1, 0.5, "+1", "-2", "+", "", "{y}", ["", "{y}"], null]));
        self.one_of(json!([{}, {}, {"x": value}, {"y": value}, {"visited_a": value}]))
    }

    fn node(&mut self) -> Value {
        let note = |author: &mut Self| json!({"text": author.text(), "requires": author.flags()});
        let choice = |author: &mut Self| {
            let next = author.one_of(json!(["start", "a", "b", "c", "nowhere"]));
            json!({"label": "Go", "next": next, "requires": author.flags(), "sets": author.flags()})
        };
        json!({
            "text": self.text(), "scene": self.one_of(json!([null, "Here", "There"])),
            "insets": self.several(2, note), "overlays": self.several(2, note), "choices": self.several(4, choice),
            "next_story": self.one_of(json!([null, "one", "two", "three"])), "exports": ["x"],
            "chapter_transition": self.0.random_bool(0.3), "saga_end": self.0.random_bool(0.2),
        })
    }

    fn chapter(&mut self, id: &str) -> Value {
        file(json!({"id": id, "saga_id": "saga"}), NODES.map(|name| (name, self.node())).into_iter().collect())
    }
}

#[test]
fn every_scene_has_a_way_on_survives_a_save_and_types_to_its_full_length() {
    for seed in 0..150 {
        let mut author = Author(Xoshiro256PlusPlus::seed_from_u64(seed));
        let story = among(&[("one.json", author.chapter("one")), ("two.json", author.chapter("two"))]);
        play(&story, |p| {
            let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
            for showing in 0..12 {
                let scene = p.scene();
                let typing = Typing::new(&scene.prose, story.look().pace.as_ref(), showing);
                let lengths =
                    [0, 1, 2, 3, 4].map(|quarter| drawn(&scene, &typing, typing.end() * quarter / 4).chars().count());
                assert!(lengths.is_sorted() && lengths[4] == scene.text().chars().count(), "seed {seed}");
                assert_eq!(drawn(&scene, &typing, typing.end()), still(&scene, showing), "seed {seed}");
                let open: Vec<_> = (0..scene.options.len()).filter(|&option| p.is_open(option)).collect();
                p.choose(*open.choose(&mut random).unwrap());
            }
        });
    }
}

#[test]
fn the_odds_agree_with_random_play_and_a_check_names_only_real_pages() {
    for seed in 0..40 {
        let mut author = Author(Xoshiro256PlusPlus::seed_from_u64(seed));
        let (story, mut study) = study(&folder(&[("one.json", author.chapter("one"))]), "one.json");
        let findings = study.report(Vec::new()).findings;
        assert!(findings.iter().flat_map(|finding| &finding.page).all(|page| story.page_ids().contains(page)));
        let mut ended = BTreeMap::<String, f64>::new();
        for _ in 0..200 {
            let mut run = dm_story::Playthrough::new(&story, dm_story::Dice::seeded(0));
            for _ in 0..60 {
                let scene = run.scene();
                if scene.is_ending() || scene.dead_end.is_some() {
                    *ended.entry(scene.id.clone()).or_default() += f64::from(scene.is_ending()) / 200.0;
                    break;
                }
                let open: Vec<_> = (0..scene.options.len()).filter(|&option| scene.options[option].enabled).collect();
                run.choose(*open.choose(&mut author.0).unwrap()).unwrap();
            }
        }
        for (page, chance) in story.page_ids().iter().zip(study.odds().endings) {
            assert!((ended.get(page).unwrap_or(&0.0) - chance).abs() < 0.13, "seed {seed}, {page}: {chance}");
        }
    }
}
