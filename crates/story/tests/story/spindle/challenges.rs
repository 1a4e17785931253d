use dm_story::scene::{Against, LightColor};
use dm_story::{Dice, Playthrough, StepError, Story};

use super::game;
use crate::harness::play;

fn with_roll(rules: &str, nerve: &str, branch: &str) -> Story {
    let rare = if branch.contains("rare") { "### Rare success: A crowd\n" } else { "" };
    let failure = if branch.contains("challenge") { "### Failure: Blown out\n" } else { "" };
    game(&format!(
        "@ rules\n---\n{rules}\n---\n@ qualities/nerve\n---\n{nerve}\n---\n@ qualities/coins\n\
        @ storylets/lamp\n---\nbranches:\n  Climb: {{{branch}}}\n---\n## Climb\n### Success: Light\n{failure}{rare}"
    ))
}

fn percent(rules: &str, level: i32, challenge: &str) -> u32 {
    let story = with_roll(rules, &format!("initial: {level}"), &format!("challenge: {challenge}"));
    let mut run = Playthrough::new(&story, Dice::seeded(0));
    run.choose(0).and_then(|_| run.choose(0)).unwrap();
    let challenge = run.scene().challenge.unwrap();
    let Against::AtMost { face, .. } = challenge.against else { panic!("{challenge:?}") };
    assert_eq!((challenge.player.sides, challenge.chance), (100, f64::from(face) / 100.0));
    face
}

#[test]
fn a_broad_challenge_is_sixty_percent_at_its_difficulty_and_certain_at_five_thirds_of_it() {
    let chances = [(2, 2), (1, 2), (3, 2), (167, 100), (166, 100), (9, 2), (1, 7), (0, 2), (0, 0)]
        .map(|(level, difficulty)| percent("", level, &format!("broad nerve {difficulty}")));
    assert_eq!(chances, [60, 30, 90, 100, 99, 100, 8, 1, 100]);
}

#[test]
fn a_narrow_challenge_moves_ten_percent_a_level_between_ten_and_a_hundred() {
    let chances = [7, 8, 6, 2, 0, 11, 12].map(|level| percent("", level, "narrow nerve 7"));
    assert_eq!(chances, [60, 70, 50, 10, 10, 100, 100]);
}

#[test]
fn luck_is_flat() {
    assert_eq!([percent("", 0, "luck 60"), percent("", 9, "luck 60"), percent("", 0, "luck 140")], [60, 60, 100]);
}

#[test]
fn the_rules_change_every_number_in_the_formulas() {
    let rules =
        "broad_base_chance: 50\nbroad_min_chance: 5\nnarrow_base_chance: 40\nnarrow_step: 15\nnarrow_min_chance: 20";
    assert_eq!([2, 0].map(|level| percent(rules, level, "broad nerve 2")), [50, 5]);
    assert_eq!([2, 3, 0].map(|level| percent(rules, level, "narrow nerve 2")), [40, 55, 20]);
}

#[test]
fn a_pyramid_skill_is_tested_by_its_level() {
    play(&with_roll("", "progression: pyramid\ninitial: 3", "challenge: broad nerve 3"), |player| {
        assert_eq!(player.choose(0).scene().options[0].detail.as_deref(), Some("Nerve 3 · 60% chance"));
    });
}

#[test]
fn the_die_succeeds_at_or_under_the_chance() {
    let branch = "challenge: luck 60, success: {effects: [coins +2..4]}, failure: {effects: [coins +1]}";
    play(&with_roll("", "", branch), |player| {
        let waiting = player.choose(0).choose(0).scene();
        assert_eq!((waiting.id.as_str(), waiting.options.len(), waiting.light.color), ("lamp", 0, LightColor::Red));
        let throw = player.roll(&[60, 3]);
        assert_eq!((throw.faces, throw.success, player.stat("coins")), (vec![60], true, 4));
        assert!(player.scene().text().starts_with("Success: Light"));
        assert_eq!(player.scene().light.color, LightColor::Green);

        assert!(!player.take("Onwards").choose(0).choose(0).roll(&[61]).success);
        assert!(player.scene().text().starts_with("Failure: Blown out"));
        assert_eq!((player.stat("coins"), player.scene().light.color), (5, LightColor::Orange));
        assert_eq!(player.step(Playthrough::roll), Err(StepError::NothingToRoll));
    });
}

#[test]
fn a_rare_success_takes_a_second_die_and_only_after_a_success() {
    let branch = "challenge: broad nerve 2, rare: 10, rare_success: {effects: [coins +3]}";
    play(&with_roll("", "initial: 2", branch), |player| {
        for (faces, heading) in
            [(&[61][..], "Failure: Blown out"), (&[60, 11], "Success: Light"), (&[60, 10], "A rare success! A crowd")]
        {
            assert_eq!(player.choose(0).choose(0).roll(faces).faces, faces);
            assert_eq!(player.scene().prose[0].text(), heading);
            player.take("Onwards");
        }
        assert_eq!(player.stat("coins"), 3);
        assert!(player.run.history().iter().any(|visit| visit.taken == "Rolled 60 and 10: A rare success!"));
    });
}

#[test]
fn a_branch_without_a_challenge_always_succeeds_and_may_be_rare() {
    play(&with_roll("", "", "rare: 10"), |player| {
        assert_eq!(player.choose(0).load(&[100]).choose(0).scene().text(), "Light");
        assert_eq!(player.take("Onwards").choose(0).load(&[10]).choose(0).scene().text(), "A rare success! A crowd");
    });
}

#[test]
fn chances_and_hidden_qualities_can_be_kept_from_the_player() {
    play(&with_roll("show_chances: false", "initial: 2\nvisible: false", "challenge: broad nerve 2"), |player| {
        assert_eq!(player.choose(0).scene().options[0].detail, None);
        let challenge = player.choose(0).challenge();
        assert_eq!((challenge.name, challenge.against), (None, Against::AtMost { face: 60, is_secret: true }));
    });
}

#[test]
fn undoing_a_throw_does_not_change_it() {
    play(&with_roll("", "", "challenge: luck 50, success: {effects: [coins +1..99]}"), |player| {
        let first = (player.choose(0).choose(0).roll(&[]), player.stat("coins"));
        assert!(player.step(Playthrough::undo));
        assert_eq!((player.roll(&[]), player.stat("coins")), first);
    });
}
