//! The Choices Matter format.

mod bundled;
mod check;
mod corpus;
mod corruption;
mod display;
mod flags;
mod limits;
mod loading;
mod markup;
mod names;
mod odds;
mod random_stories;
mod sagas;
mod settings;
mod typing;

use std::collections::BTreeMap;
use std::time::Duration;

use dm_story::check::{Effort, Study};
use dm_story::scene::Typing;
use dm_story::{Rules, Scene, Story};
use serde_json::{Value, json};

use crate::harness::*;

/// A sound file. A node that has no text or choices is given some.
fn file(extra_meta: Value, mut nodes: Value) -> Value {
    let mut meta = json!({"id": "tale", "title": "Tale", "version": "1", "author": "Us", "start_node": "start"});
    meta.as_object_mut().unwrap().extend(extra_meta.as_object().unwrap().clone());
    for node in nodes.as_object_mut().unwrap().values_mut().map(|node| node.as_object_mut().unwrap()) {
        node.entry("text").or_insert(json!("Words."));
        node.entry("choices").or_insert(json!([]));
    }
    json!({"meta": meta, "nodes": nodes})
}

fn nodes(nodes: Value) -> Story {
    game(file(json!({}), nodes))
}

fn folder(files: &[(&str, Value)]) -> BTreeMap<String, Vec<u8>> {
    files.iter().map(|(path, json)| (path.to_string(), json.to_string().into())).collect()
}

/// The first of these files, with the rest beside it.
fn among(files: &[(&str, Value)]) -> Story {
    Story::load(&folder(files), files[0].0, Rules::default()).unwrap()
}

fn study(source: &BTreeMap<String, Vec<u8>>, path: &str) -> (Story, Study<'static>) {
    let story = Story::load(source, path, Rules::default()).unwrap();
    (story.clone(), Study::new(&story, source, path, Effort::default()))
}

fn to(next: &str) -> Value {
    json!({"label": next, "next": next})
}

/// A file whose first choice sets `flags` and leads to `node`, which is called `here`.
fn leading_to(flags: Value, node: Value) -> Value {
    file(json!({}), json!({"start": {"choices": [{"label": "Go", "next": "here", "sets": flags}]}, "here": node}))
}

fn second_scene(story: &Story) -> Scene {
    let scene = std::cell::RefCell::new(Scene::default());
    play(story, |p| *scene.borrow_mut() = p.choose(0).scene());
    scene.take()
}

fn scene_with(flags: Value, node: Value) -> Scene {
    second_scene(&game(leading_to(flags, node)))
}

/// A story of one node, under these settings.
fn set_up(settings: Value, node: Value) -> Story {
    among(&[("tale.json", file(json!({}), json!({"start": node}))), ("settings.json", settings)])
}

/// The text as a host draws it at this instant.
fn drawn(scene: &Scene, typing: &Typing, elapsed: Duration) -> String {
    let moment = typing.at(elapsed);
    let passages: Vec<_> = moment.apply(&scene.prose).iter().map(|block| block.text()).collect();
    passages.join("\n\n").chars().take(moment.typed).collect()
}

/// The text as it stays when nothing is typed.
fn still(scene: &Scene, showing: u32) -> String {
    drawn(scene, &Typing::new(&scene.prose, None, showing), Duration::ZERO)
}

/// The first scene's typing, and its text after any number of milliseconds.
fn typed(story: &Story) -> (Typing, impl Fn(u64) -> String + use<>) {
    let scene = opening(story);
    let typing = Typing::new(&scene.prose, story.look().pace.as_ref(), 0);
    (typing.clone(), move |ms| drawn(&scene, &typing, Duration::from_millis(ms)))
}
