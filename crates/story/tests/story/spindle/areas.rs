use dm_story::scene::LightColor;
use dm_story::{Dice, Playthrough};

use super::{game, lab};
use crate::harness::{opening, play};

#[test]
fn play_starts_in_the_start_area_else_in_the_first() {
    let areas = "@ storylets/s\n@ areas/quay\n---\nsort_order: -1\n---\nGulls.\n@ areas/tower\n";
    let scene = opening(&game(areas));
    assert_eq!(
        (scene.id.as_str(), scene.text().as_str(), scene.light.color),
        ("quay", "Quay\n\nGulls.", LightColor::Blue)
    );
    assert_eq!(opening(&game(&format!("{areas}@ rules\n---\nstart_area: tower\n---"))).id, "tower");
}

#[test]
fn an_area_lists_its_own_storylets_and_those_for_anywhere_by_sort_order_then_title() {
    let story = game(
        "@ areas/quay\n---\non_map: false\n---\n@ qualities/oil\n\
        @ storylets/a\n---\ntitle: Zebra\narea: home\nteaser: Stripes.\n---\n\
        @ storylets/deep/down/b\n---\ntitle: apple\n---\n\
        @ storylets/c\n---\ntitle: Yak\nsort_order: -1\n---\n\
        @ storylets/elsewhere\n---\narea: quay\n---\n\
        @ storylets/unmet\n---\nrequires: [oil >= 1]\n---\n\
        @ storylets/locked\n---\nrequires: [oil >= 1]\nshow_locked: true\n---\n",
    );
    play(&story, |player| {
        assert_eq!(player.labels(), ["Yak", "apple", "locked", "Zebra"]);
        assert_eq!((player.is_open(2), player.needs(2).unwrap().as_str()), (false, "Oil 1"));
        assert_eq!(player.try_choose(2), Err(dm_story::StepError::Locked));
        assert_eq!(player.scene().options[3].detail.as_deref(), Some("Stripes."));
    });
}

#[test]
fn travel_is_to_areas_on_the_map_whose_requirements_hold() {
    let areas = "@ qualities/lamps_lit\n@ areas/cellar\n---\non_map: false\n---\n\
        @ areas/town\n---\nname: The Old Town\nrequires: [lamps_lit >= 2]\n---\n@ rules\n---\nstart_area: home\n---\n";
    play(&game(&format!("{areas}{}", lab(&["lamps_lit +1"]))), |player| {
        player.apply("lamps_lit +1");
        assert_eq!(player.labels(), ["lab"]);
        player.apply("lamps_lit +1");
        assert_eq!(player.take("lab").labels(), ["lamps_lit +1", "Perhaps not"], "no travel from within a storylet");
        assert_eq!(player.take("Perhaps not").take("Travel").labels(), ["The Old Town", "Perhaps not"]);
        assert_eq!(player.take("Perhaps not").at(), "home");
        assert_eq!(player.take("Travel").take("The Old Town").at(), "town");
        assert_eq!(player.take("Travel").labels(), ["Home", "Perhaps not"]);
    });
}

#[test]
fn an_outcome_can_move_the_player_off_the_map_and_an_empty_area_is_no_trap() {
    let story = game(
        "@ areas/pit\n---\non_map: false\n---\n@ areas/home\n---\non_map: false\n---\n\
        @ storylets/hole\n---\narea: home\nbranches: {Jump: {success: {move_to: pit}}}\n---\n## Jump",
    );
    play(&story, |player| {
        assert_eq!(player.take("hole").take("Jump").take("Onwards").at(), "pit");
        assert!(player.scene().dead_end.is_some());
        assert_eq!(player.labels(), ["Go back", "Start over"]);
    });
}

#[test]
fn a_picture_falls_back_from_the_outcome_to_the_storylet_to_the_area() {
    let story = game(
        "@ static/a.svg\n@ static/images/s.svg\n@ static/o.png\n@ areas/home\n---\nimage: a.svg\n---\n\
        @ storylets/s\n---\nimage: images/s.svg\nbranches: {One: {success: {image: o.png}}}\n---\n## One\n## Two",
    );
    play(&story, |player| {
        assert_eq!(player.scene().upcoming[0].picture[0].path, "static/images/s.svg");
        let pictures =
            ["s", "One", "Onwards", "s", "Two"].map(|label| player.take(label).scene().media.picture.remove(0).path);
        assert_eq!(
            pictures.map(|path| path.replace("static/", "")),
            ["images/s.svg", "o.png", "a.svg", "images/s.svg", "images/s.svg"]
        );
    });
}

#[test]
fn every_area_and_storylet_is_a_page_even_when_two_share_an_id() {
    let story = game("@ storylets/home\n@ storylets/tea");
    assert_eq!(story.page_ids(), ["home", "home.storylet", "tea"]);
    for page in story.page_ids() {
        assert_eq!(&Playthrough::on_page(&story, page, Dice::seeded(0)).unwrap().scene().id, page);
    }
}
