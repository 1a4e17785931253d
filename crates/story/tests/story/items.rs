use serde_json::json;

use crate::harness::*;

#[test]
fn every_shape_grants_under_every_key_on_pages_and_choices_alone_or_in_a_list() {
    let shapes = [
        (json!("tin_cup"), ("Tin Cup", 1, 0)),
        (json!({"name": "tin_cup"}), ("Tin Cup", 1, 0)),
        (json!({"name": "tin_cup", "display_name": "Mug", "quantity": 2, "stats": {"luck": 3}}), ("Mug", 2, 3)),
        (json!({"name": "tin_cup", "stat_mods": {"luck": 3}}), ("Tin Cup", 1, 3)),
        (json!({"name": "tin_cup", "item_mods": {"luck": 3}}), ("Tin Cup", 1, 3)),
        (json!({"tin_cup": 4}), ("Tin Cup", 4, 0)),
        (json!({"tin_cup": {"name": "Mug", "stats": {"luck": 3}}}), ("Mug", 1, 3)),
    ];
    for (shape, expected) in shapes {
        let check = |p: &mut Player| {
            let item = p.item("tin_cup").unwrap();
            assert_eq!((item.label.as_str(), item.quantity, p.stat("luck")), expected, "{shape}");
            assert_eq!(p.scene().status.items.len(), 1, "{shape}");
        };
        for key in ["add_item", "add_items", "item_mods"] {
            for value in [shape.clone(), json!([shape])] {
                play(&page(json!({key: value})), check);
                play(&hub(json!([{key: value}])), |p| check(p.choose(0)));
            }
        }
    }
}

#[test]
fn a_list_may_mix_shapes_and_a_map_may_hold_several_items() {
    play(&page(json!({"add_items": ["oar", {"name": "net"}, {"hook": 3, "cork": 2}]})), |p| {
        assert_eq!(["oar", "net", "hook", "cork"].map(|id| p.quantity(id)), [1, 1, 3, 2]);
    });
}

#[test]
fn an_item_with_its_name_left_blank_grants_nothing() {
    let story = page(json!({"add_item": {"name": "", "quantity": 1, "stats": {"luck": 1}}}));
    assert_eq!(opening(&story).status.items, []);
    assert_warns(&story, "name");
}

#[test]
fn quantities_add_up_but_the_bonus_counts_once() {
    play(&hub(json!([{"add_item": {"name": "acorn", "quantity": 2, "stats": {"luck": 3}}}])), |p| {
        p.choose(0).choose(0);
        assert_eq!((p.quantity("acorn"), p.stat("luck")), (4, 3));
    });
}

#[test]
fn a_negative_quantity_takes_away_and_at_zero_the_item_is_gone() {
    play(&hub(json!([{"add_item": {"coin": 2}}, {"add_item": {"coin": -1}}])), |p| {
        assert_eq!(p.choose(0).choose(1).quantity("coin"), 1);
        assert_eq!(p.choose(1).item("coin"), None);
        assert_eq!(p.choose(1).choose(0).quantity("coin"), 2, "there is no debt");
    });
}

#[test]
fn a_name_granted_under_two_keys_counts_once() {
    let story = page(json!({"add_item": "oar", "add_items": ["oar"], "item_mods": {"oar": 1}}));
    play(&story, |p| assert_eq!(p.quantity("oar"), 1));
}

#[test]
fn a_name_granted_under_two_keys_keeps_what_each_says_of_it() {
    let story = page(json!({
        "add_item": {"name": "oar", "display_name": "Ash Oar", "hidden": true},
        "item_mods": {"oar": {"stats": {"strength": 2}}},
    }));
    play(&story, |p| {
        let oar = p.item("oar").unwrap();
        assert_eq!((oar.label.as_str(), oar.hidden, p.stat("strength")), ("Ash Oar", true, 2));
    });
}

#[test]
fn a_second_grant_by_name_alone_keeps_the_label_and_the_bonus() {
    let oar = json!({"name": "oar", "display_name": "Ash Oar", "stats": {"strength": 2}});
    play(&hub(json!([{"add_item": oar}, {"add_item": "oar"}])), |p| {
        assert_eq!(p.choose(0).choose(1).item("oar").unwrap().label, "Ash Oar");
        assert_eq!(p.stat("strength"), 2);
    });
}

#[test]
fn remove_item_drops_the_whole_entry_and_its_bonus() {
    let acorns = json!({"name": "acorn", "quantity": 5, "stats": {"luck": 3}});
    play(&hub(json!([{"add_item": acorns}, {"remove_item": "acorn"}])), |p| {
        p.choose(0).choose(1);
        assert_eq!((p.item("acorn"), p.stat("luck")), (None, 0));
    });
}

#[test]
fn item_names_are_case_sensitive() {
    play(&hub(json!([{"add_item": "Oar"}, {"requires_item": "oar"}])), |p| assert!(!p.choose(0).is_open(1)));
}

#[test]
fn hidden_and_flag_items_work_but_are_not_listed() {
    let grants = json!(["flag_met", "oar", {"name": "omen", "hidden": true, "stats": {"luck": 2}}]);
    play(&hub(json!([{"add_items": grants}, {"requires_items": ["flag_met", "omen"]}])), |p| {
        assert!(p.choose(0).is_open(1));
        assert_eq!(p.stat("luck"), 2);
        assert_eq!(p.scene().status.visible_items().map(|item| &item.id).collect::<Vec<_>>(), ["oar"]);
    });
}

#[test]
fn items_raise_and_lower_total_health() {
    let story = page(json!({"add_items": {"coat": {"stats": {"health": 20}}, "leech": {"stats": {"health": -5}}}}));
    play(&story, |p| assert_eq!(p.stat("health"), 115));
}

#[test]
fn gaining_an_item_never_kills_because_the_base_rises() {
    let leech = json!({"name": "leech", "stats": {"health": -150}});
    play(&hub(json!([{"add_item": leech}, {"remove_item": "leech"}])), |p| {
        assert_eq!((p.choose(0).at().as_str(), p.stat("health")), ("start", 1));
        assert_eq!(p.choose(1).stat("health"), 151);
    });
}

#[test]
fn losing_an_item_never_kills() {
    let coat = json!({"add_item": {"name": "coat", "stats": {"health": 50}}, "modify_stats": {"health": -120}});
    for loss in [json!({"remove_item": "coat"}), json!({"add_item": {"coat": -1}})] {
        play(&hub(json!([coat, loss])), |p| {
            assert_eq!(p.choose(0).stat("health"), 30);
            assert_eq!((p.choose(1).at().as_str(), p.stat("health")), ("start", 1));
        });
    }
}
