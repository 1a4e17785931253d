use super::*;

fn times(node: Value) -> Vec<u128> {
    let story = set_up(json!({"corruption": {"animate": false}}), node);
    let (typing, _) = typed(&story);
    (0..=opening(&story).text().chars().count()).map(|position| typing.time_of(position).as_millis()).collect()
}

#[test]
fn punctuation_and_pauses_add_to_the_wait() {
    assert_eq!(times(json!({"text": "a.b{pause}c—{pause}"})), [0, 35, 620, 1155, 1190, 2325]);
}

#[test]
fn punctuation_in_a_span_does_not() {
    assert_eq!(times(json!({"text": "{corrupt:1}a.b{/corrupt}"})), [0, 35, 70, 105]);
}

#[test]
fn only_prose_is_typed_and_what_follows_it_comes_in_after_a_breath() {
    let node = json!({
        "text": "ab", "choices": [to("start")],
        "insets": [{"text": "Si{pause}gn."}], "overlays": [{"text": "One"}, {"text": "Two"}],
    });
    let (typing, at) = typed(&nodes(json!({"start": node})));
    assert_eq!([0, 319, 320].map(&at), ["Sign.\n\na", "Sign.\n\nab", "Sign.\n\nab\n\nOne"]);
    assert_eq!((typing.end().as_millis(), at(380).ends_with("Two")), (380, true));
}
