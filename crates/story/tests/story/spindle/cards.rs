use dm_story::{Dice, Playthrough, Story};

use super::{game, lab};
use crate::harness::play;

const DRAW: &str = "Draw a card";

fn cards(ids: &[&str]) -> String {
    ids.iter().map(|id| format!("@ storylets/{id}\n---\nkind: card\n---\n## Play\n")).collect()
}

/// How often each of the five frequencies comes first, in 4,000 seeded draws.
fn first_draws(rules: &str) -> [usize; 5] {
    let frequencies = ["rare", "infrequent", "standard", "frequent", "abundant"];
    let deck = frequencies.map(|word| format!("@ storylets/{word}\n---\nfrequency: {word}\n---\n")).concat();
    let story: Story = game(&format!("@ rules\n---\n{rules}\n---\n{deck}"));
    let mut counts = [0; 5];
    for seed in 0..4000 {
        let mut run = Playthrough::new(&story, Dice::seeded(seed));
        run.choose(0).unwrap();
        let card = run.scene().options.remove(0).text;
        counts[frequencies.iter().position(|word| *word == card).unwrap()] += 1;
    }
    counts
}

#[test]
fn cards_are_drawn_by_weights_of_1_3_6_10_and_20_unless_the_rules_say_otherwise() {
    let reweighted =
        "weight_rare: 20\nweight_infrequent: 10\nweight_standard: 0\nweight_frequent: 9\nweight_abundant: 1";
    for (rules, weights) in [("", [1, 3, 6, 10, 20]), (reweighted, [20, 10, 0, 9, 1])] {
        for (count, weight) in first_draws(rules).into_iter().zip(weights) {
            let expected = f64::from(weight) * 100.0;
            assert!((count as f64 - expected).abs() <= 3.0 * expected.sqrt(), "{count} for weight {weight}");
        }
    }
}

#[test]
fn the_hand_holds_three_different_cards_listed_before_draw_discard_and_travel() {
    play(&game(&format!("@ areas/quay\n@ storylets/zoo\n{}", cards(&["a", "b", "c", "d"]))), |player| {
        assert_eq!(player.labels(), ["zoo", DRAW, "Travel"]);
        assert_eq!(player.take(DRAW).labels()[2..], [DRAW, "Discard", "Travel"]);
        let labels = player.take(DRAW).take(DRAW).labels();
        assert_eq!((labels[0].as_str(), &labels[4..]), ("zoo", &["Discard".to_owned(), "Travel".to_owned()][..]));
        assert_eq!(labels[1..4].iter().collect::<std::collections::HashSet<_>>().len(), 3);
    });
}

#[test]
fn a_hand_size_of_zero_turns_the_deck_off() {
    let story = game(&format!("@ rules\n---\nhand_size: 0\n---\n@ storylets/zoo\n{}", cards(&["a"])));
    play(&story, |player| assert_eq!(player.labels(), ["zoo"]));
}

#[test]
fn a_card_leaves_the_hand_when_played_or_discarded_but_not_on_going_back() {
    play(&game(&cards(&["a"])), |player| {
        assert_eq!(player.take(DRAW).take("a").take("Perhaps not").labels(), ["a", "Discard"]);
        assert_eq!(player.take("a").take("Play").take("Onwards").labels(), [DRAW]);
        assert_eq!(player.take(DRAW).take("Discard").labels(), ["a", "Perhaps not"]);
        assert_eq!(player.take("a").labels(), [DRAW]);
    });
}

#[test]
fn only_cards_for_this_area_whose_requirements_hold_are_drawn_or_played() {
    let card =
        "@ qualities/oil\n@ areas/quay\n@ storylets/gull\n---\ncard: true\narea: quay\nrequires: oil >= 1\n---\n";
    play(&game(&format!("{card}{}", lab(&["oil +1", "oil -1"]))), |player| {
        assert_eq!(player.take("Travel").take("Quay").labels(), ["lab", "Travel"]);
        player.apply("oil +1");
        assert!(player.take(DRAW).is_open(1));
        player.take("Travel").take("Home").apply("oil -1");
        assert_eq!((player.is_open(1), player.needs(1).unwrap().as_str()), (false, "a visit to Quay, Oil 1"));
        player.apply("oil +1");
        assert_eq!(player.take("Discard").take("gull").labels(), ["lab", "Travel"]);
    });
}

#[test]
fn a_draw_takes_no_loaded_face_and_cannot_be_undone_into_another_card() {
    let story = game(&format!("{}@ qualities/q\n{}", cards(&["a", "b", "c", "d", "e", "f"]), lab(&["q +1..50"])));
    let mut run = Playthrough::new(&story, Dice::seeded(1));
    run.dice_mut().load([37]);
    run.choose(1).unwrap();
    let drawn = run.scene();
    for _ in 0..5 {
        assert!(run.undo());
        run.choose(1).unwrap();
        assert_eq!(run.scene(), drawn);
    }
    run.choose(0).and_then(|_| run.choose(0)).unwrap();
    assert_eq!(run.scene().status.stats[0].value, 37);
}
