//! Holds odds and findings against play itself, on seeded random games with loops.
//! Nothing here forgets state or solves equations: it goes through `Playthrough` alone.

use std::collections::{BTreeSet, HashMap};

use dm_story::odds::Method;
use dm_story::scene::{Against, Outcome};
use dm_story::{Save, Scene};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus as Random;

use super::*;

const PAGES: [&str; 6] = ["start", "a", "b", "c", "d", "e"];

fn random_game(seed: u64) -> Value {
    let random = &mut Random::seed_from_u64(seed);
    let link = |random: &mut Random, from: usize| {
        let first = if random.random_bool(0.25) { 0 } else { from + 1 };
        *[&PAGES[first..], &["good", "bad"]].concat().choose(random).unwrap()
    };
    let some = |random: &mut Random, fields: Value| {
        Value::Object(fields.as_object().unwrap().clone().into_iter().filter(|_| random.random_bool(0.14)).collect())
    };
    let items = [
        json!("oar"),
        json!({"name": "oar", "stats": {"luck": 4}}),
        json!({"name": "net", "stats": {"health": 30}}),
        json!({"oar": -1}),
    ];
    let mut pages =
        json!({"good": {}, "bad": {}, "game_over": if seed.is_multiple_of(10) { Value::Null } else { json!({}) }});
    for (index, id) in PAGES.into_iter().enumerate() {
        let effects = json!({"stat_mods": {"health": random.random_range(-4..2) * 15}, "add_item": items.choose(random), "set_flags_on_enter": "met"});
        pages[id] = some(random, effects);
        if random.random_bool(0.4) {
            let damage = random.random_range(0..4) * 25;
            pages[id]["action"] = json!({
                "type": (["dice", "combat"].choose(random)), "target": random.random_range(1..23), "enemy_bonus": 2, "failure_damage": damage,
                "enemy_damage": damage, "success_page": link(random, index), "failure_page": link(random, index),
            });
            continue;
        }
        let choice = |_| {
            let fields = json!({
                "requires_item": "oar", "requires_amount": 2, "requires_flags": "met", "add_item": items.choose(random), "set_variable": {"met": random.random_bool(0.5)},
                "remove_item": (["oar", "net"].choose(random)), "modify_stats": {"health": -35, "strength": 3}, "reset_game": random.random_bool(0.5),
            });
            merged(some(random, fields), &json!({"target": link(random, index)}))
        };
        pages[id]["choices"] = (0..1 + (seed as usize + index) % 3).map(choice).collect();
    }
    json!({"pages": pages})
}

fn open_options(scene: &Scene) -> Vec<usize> {
    (0..scene.options.len()).filter(|&option| scene.options[option].enabled && scene.dead_end.is_none()).collect()
}

#[test]
fn exact_odds_agree_with_a_long_simulation_of_play() {
    const RUNS: usize = 2500;
    let mut compared = 0;
    let mut with_loops = 0;
    for seed in 0..40 {
        let game = random_game(seed);
        let mut random = Random::seed_from_u64(seed);
        let mut study = study(&game, modest());
        let odds = study.odds();
        // A stuck run would be played to the limit; the test below covers those games.
        if !matches!(odds.method, Method::Exact { .. }) || odds.stuck > 0.0 {
            continue;
        }
        let mut play = Playthrough::new(&Story::from_json(&game.to_string()).unwrap(), Dice::seeded(seed));
        let mut counts = HashMap::<_, f64>::new();
        for _ in 0..RUNS {
            play.restart();
            let mut scene = play.scene();
            while scene.outcome.is_none() {
                match open_options(&scene).choose(&mut random) {
                    Some(&option) => drop(play.choose(option).unwrap()),
                    None => drop(play.roll().unwrap()),
                }
                scene = play.scene();
            }
            *counts.entry(scene.id).or_default() += 1.0 / RUNS as f64;
        }
        for (page, &ending) in study.map().pages.iter().zip(&odds.endings) {
            let exact = if page.id == "game_over" { odds.death() } else { ending };
            let seen = counts.get(&page.id).unwrap_or(&0.0);
            let deviation = (exact * (1.0 - exact) / RUNS as f64).abs().sqrt();
            assert!((exact - seen).abs() <= 4.5 * deviation + 1e-3, "{}: {exact} against {seen} in {game}", page.id);
        }
        compared += 1;
        with_loops += usize::from(
            study.report(Vec::new()).findings.iter().any(|finding| finding.rule == "NAVIGATION_CYCLE_PATH"),
        );
    }
    assert!(compared >= 20 && with_loops >= 10, "{compared} {with_loops}");
}

/// A situation that play can reach, and those that follow it, each with its chance under random play.
struct Situation {
    scene: Scene,
    next: Vec<(usize, f64)>,
}

/// `None` if there are too many. With `goes_on`, play takes the choices of endings and of the death page too.
fn situations(story: &Story, goes_on: bool) -> Option<Vec<Situation>> {
    let mut saves = vec![Playthrough::new(story, Dice::seeded(0)).save()];
    let mut known = HashMap::new();
    let mut found = Vec::new();
    while let Some(save) = saves.get(found.len()).cloned() {
        let resume = |save: &Save| Playthrough::resume(story, save).0;
        let scene = resume(&save).scene();
        let mut after = Vec::new();
        if let Some(challenge) = &scene.challenge {
            let dice = if matches!(challenge.against, Against::Opponent(_)) { 2 } else { 1 };
            for (faces, chance) in [([20, 1], challenge.chance), ([1, 20], 1.0 - challenge.chance)] {
                let mut play = resume(&save);
                play.dice_mut().load(faces.into_iter().take(dice));
                play.roll().unwrap();
                after.extend((chance > 0.0).then_some((play, chance)));
            }
        }
        let open = if goes_on || scene.outcome.is_none() { open_options(&scene) } else { Vec::new() };
        for &option in &open {
            let mut play = resume(&save);
            play.choose(option).unwrap();
            after.push((play, 1.0 / open.len() as f64));
        }
        let number = |(play, chance): (Playthrough, f64)| {
            let key = format!("{} {:?}", play.scene().id, play.scene().status);
            (*known.entry(key).or_insert_with(|| (saves.push(play.save()), saves.len() - 1).1), chance)
        };
        found.push(Situation { scene, next: after.into_iter().map(number).collect() });
        if saves.len() > 300 {
            return None;
        }
    }
    Some(found)
}

/// The chance of coming to a scene that is `wanted`, by sweeps until nothing changes.
fn chance(situations: &[Situation], plays_best: bool, wanted: impl Fn(&Scene) -> bool) -> f64 {
    let mut values: Vec<_> = situations.iter().map(|situation| f64::from(wanted(&situation.scene))).collect();
    loop {
        let before = values.clone();
        for (index, Situation { scene, next }) in
            situations.iter().enumerate().rev().filter(|(_, at)| !at.next.is_empty())
        {
            values[index] = match plays_best && scene.challenge.is_none() {
                true => next.iter().map(|&(to, _)| values[to]).fold(0.0, f64::max),
                false => next.iter().map(|&(to, chance)| chance * values[to]).sum(),
            };
        }
        if values.iter().zip(before).all(|(now, before)| now - before < 1e-14) {
            return values[0];
        }
    }
}

#[test]
fn odds_findings_and_routes_agree_with_playing_every_way() {
    let mut compared = 0;
    let mut stranded_pages = 0;
    for seed in 0..400 {
        let game = random_game(seed);
        let Some(situations) = situations(&Story::from_json(&game.to_string()).unwrap(), false) else { continue };
        let mut study = study(&game, modest());
        let odds = study.odds();
        let findings = study.report(Vec::new()).findings;
        let ending = chance(&situations, false, Scene::is_ending);
        let death = chance(&situations, false, |scene| scene.outcome == Some(Outcome::Death));
        let wanted = [ending, death, 1.0 - ending - death, chance(&situations, true, Scene::is_ending)];
        let found = [odds.endings.iter().sum(), odds.death(), odds.stuck, odds.best.survival];
        assert!(
            wanted.iter().zip(found).all(|(wanted, found)| (wanted - found).abs() < 1e-8),
            "{wanted:?} {found:?} {game}"
        );

        let stranded: BTreeSet<_> =
            situations.iter().filter(|at| at.scene.dead_end.is_some()).map(|at| &at.scene.id).collect();
        let told = || findings.iter().filter(|finding| finding.rule == "PLAYER_STRANDED");
        assert_eq!(stranded, told().filter_map(|finding| finding.page.as_ref()).collect(), "{game}");
        assert!(told().all(|finding| follow(&game, finding.route.as_ref().unwrap()).scene().dead_end.is_some()));
        let is_trap = |finding: &Finding| ["PLAYER_STRANDED", "LOOP_WITHOUT_EXIT"].contains(&finding.rule);
        assert_eq!(odds.stuck > 0.0, findings.iter().any(is_trap), "{game}");
        for route in findings.iter().filter_map(|finding| finding.route.as_ref()) {
            drop(follow(&game, route));
        }
        for (index, page) in study.map().pages.iter().enumerate() {
            let reached = study.route_to(index).map(|route| follow(&game, &route).scene().id);
            assert_eq!(reached.as_ref(), situations.iter().map(|at| &at.scene.id).find(|&id| *id == page.id), "{game}");
        }
        compared += 1;
        stranded_pages += stranded.len();
    }
    assert!(compared >= 250 && stranded_pages >= 30, "{compared} {stranded_pages}");
}

const PROOFS: [&str; 4] = ["ENDING_UNREACHABLE", "PAGE_NEVER_SEEN", "GATE_NEVER_OPENS", "NO_ENDING_REACHABLE"];

/// Holds each proof against all the scenes that play has shown. Gives how many there were.
fn assert_proofs_hold(findings: &[Finding], scenes: &[Scene], game: &Value) -> usize {
    let proofs: Vec<_> = findings.iter().filter(|finding| PROOFS.contains(&finding.rule)).collect();
    for proof in &proofs {
        let refutes = |scene: &Scene| match proof.rule {
            "NO_ENDING_REACHABLE" => scene.is_ending(),
            _ if proof.page.as_ref() != Some(&scene.id) => false,
            "GATE_NEVER_OPENS" => scene
                .options
                .iter()
                .any(|option| option.enabled && proof.message.contains(&format!("\"{}\"", option.text))),
            _ => true,
        };
        assert!(!scenes.iter().any(refutes), "{} in {game}", proof.message);
    }
    proofs.len()
}

#[test]
fn no_proof_is_refuted_by_going_on_from_an_ending_or_a_death() {
    let mut proofs = 0;
    let mut reached_later = 0;
    for seed in 0..500 {
        let mut game = random_game(seed);
        let random = &mut Random::seed_from_u64(seed);
        for id in ["good", "bad", "game_over"] {
            if random.random_bool(0.6) {
                let choice = json!({"target": PAGES.choose(random), "add_item": "oar", "set_flags": "met", "reset_game": random.random_bool(0.3)});
                game["pages"][id] =
                    json!({"page_type": if id == "game_over" { id } else { "ending" }, "choices": [choice]});
            }
        }
        for page in game["pages"].as_object_mut().unwrap().values_mut() {
            let choices = page.get_mut("choices").and_then(Value::as_array_mut).into_iter().flatten();
            for (index, choice) in choices.enumerate() {
                choice["text"] = format!("Way {index}").into();
            }
        }
        let story = Story::from_json(&game.to_string()).unwrap();
        let Some((all, first_run)) = situations(&story, true).zip(situations(&story, false)) else { continue };
        let pages = |found: &[Situation]| found.iter().map(|at| at.scene.id.clone()).collect::<BTreeSet<_>>();
        reached_later += usize::from(pages(&all) != pages(&first_run));
        proofs += assert_proofs_hold(&check(&game), &Vec::from_iter(all.into_iter().map(|at| at.scene)), &game);
    }
    assert!(proofs >= 50 && reached_later >= 30, "{proofs} {reached_later}");
}

#[test]
fn no_proof_is_refuted_by_typing_a_name() {
    const NAMES: [&str; 3] = ["Pip", "Rumpel", "Bo"];
    let mut proofs = 0;
    for seed in 0..150 {
        let random = &mut Random::seed_from_u64(seed);
        let ending = json!({"text": "End.", "choices": [], "is_ending": true});
        let mut nodes = json!({"good": ending, "bad": ending});
        for (index, id) in PAGES.into_iter().enumerate() {
            let choice = |way: usize| {
                let gates = [json!({"player_name": NAMES.choose(random)}), json!({"met": true}), json!({})];
                let gate = &gates[if way == 0 { 2 } else { random.random_range(0..3) }];
                let next = [&PAGES[index + 1..], &["good", "bad"]].concat();
                json!({"label": format!("Way {way}"), "next": next.choose(random), "requires": gate, "sets": {"met": random.random_bool(0.3)}})
            };
            nodes[id] = json!({"text": "On.", "choices": Vec::from_iter((0..3).map(choice))});
        }
        let meta = json!({"id": "a", "title": "A", "version": "1", "author": "Us", "start_node": "start", "name_prompt": "Who?"});
        let game = json!({"meta": meta, "nodes": nodes});
        let story = Story::from_json(&game.to_string()).unwrap();
        let named = |name| {
            let mut play = Playthrough::new(&story, Dice::seeded(0));
            play.set_player_name(name);
            play.save()
        };
        let mut pending = Vec::from(NAMES.map(named));
        let mut scenes = Vec::new();
        while let Some(save) = pending.pop() {
            let scene = Playthrough::resume(&story, &save).0.scene();
            for option in open_options(&scene).into_iter().filter(|_| scene.outcome.is_none()) {
                let mut play = Playthrough::resume(&story, &save).0;
                play.choose(option).unwrap();
                pending.push(play.save());
            }
            scenes.push(scene);
        }
        proofs += assert_proofs_hold(&check(&game), &scenes, &game);
    }
    assert!(proofs >= 30, "{proofs}");
}
