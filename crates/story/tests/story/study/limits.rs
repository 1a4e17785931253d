//! Checks of games that are huge in one direction.

use super::*;

crate::growth::linear_tests! {
    fn very_many_endings_may_lie_behind_one_shut_gate(size = 400) {
        let ids = || (0..size).map(|n| format!("end{n}"));
        let mut pages: Value = ids().map(|id| (id, json!({}))).collect();
        pages["start"] = json!({"choices": [{"text": "Enter", "target": "hall", "locked": true}]});
        pages["hall"] = json!({"choices": ids().map(|id| json!({"target": id})).collect::<Value>()});
        let findings = check(&json!({"pages": pages}));
        let lost = findings.iter().filter(|finding| finding.rule == "ENDING_UNREACHABLE");
        assert_eq!(lost.filter(|finding| finding.message.ends_with(r#""Enter" on "start" never opens."#)).count(), size);
    }

    fn very_many_choices_on_one_page_may_name_an_item(size = 500) {
        let start = json!({"choices": vec![json!({"text": "Use the lamp", "target": "end"}); size]});
        let findings = check(&json!({"pages": {"start": start, "end": {}, "shed": {"add_item": "lamp"}}}));
        assert_eq!(findings.iter().filter(|finding| finding.rule == "ITEM_NAMED_IN_UNGATED_CHOICE").count(), size);
    }
}
