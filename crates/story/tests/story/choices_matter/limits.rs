//! Stories that are huge in one direction.

use dm_story::{Dice, Playthrough};

use super::*;

fn names(count: usize) -> Vec<String> {
    (0..count).map(|n| format!("f{n:06}")).collect()
}

fn all_true(names: &[String]) -> Value {
    names.iter().map(|name| (name.clone(), true)).collect()
}

fn count_of(rule: &str, story: Value) -> usize {
    let report = study(&folder(&[("tale.json", story)]), "tale.json").1.report(Vec::new());
    report.findings.iter().filter(|finding| finding.rule == rule).count()
}

crate::growth::linear_tests! {
    fn very_many_flags_may_be_set_in_any_order_and_exported(size = 1000) {
        let names = names(size);
        let (earlier, later) = names.split_at(names.len() / 2);
        let setting = |names| json!({"label": "Go", "next": "start", "sets": all_true(names)});
        let nodes = json!({
            "start": {"choices": [setting(earlier), setting(later), to("the_end")]},
            "the_end": {"next_story": "two", "exports": names},
        });
        let second = file(json!({"id": "two", "saga_id": "saga"}), json!({"start": {}}));
        let story = among(&[("one.json", file(json!({"saga_id": "saga"}), nodes)), ("two.json", second)]);
        let mut play = Playthrough::new(&story, Dice::seeded(0));
        for option in [1, 0, 2, 0] {
            play.choose(option).unwrap();
        }
        assert_eq!(play.scene().status.flags.keys().filter(|name| name.starts_with('f')).count(), names.len());
    }

    fn a_huge_id_costs_nothing_for_each_node(size = 500) {
        let nodes = names(size).into_iter().chain(["start".to_owned()]).map(|name| (name, json!({}))).collect();
        assert_eq!(game(file(json!({"id": "a".repeat(400 * size)}), nodes)).page_ids().len(), size + 1);
    }

    fn a_check_takes_very_many_unmet_conditions_on_one_choice(size = 500) {
        let choice = json!({"label": "Go", "next": "start", "requires": all_true(&names(size))});
        assert_eq!(count_of("FLAG_NEVER_SET", file(json!({}), json!({"start": {"choices": [choice]}}))), size);
    }

    fn a_check_takes_very_many_choices_that_set_and_test_one_flag(size = 500) {
        let choice = json!({"label": "Go", "next": "start", "sets": {"mood": "calm"}, "requires": {"mood": "wild"}});
        let story = file(json!({}), json!({"start": {"choices": vec![choice; size]}}));
        assert_eq!(count_of("FLAG_NEVER_SET", story), size);
    }
}
