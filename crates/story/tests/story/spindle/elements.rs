//! The runtime's side of interactive elements, with a counter in place of a JavaScript engine.

use std::sync::{Arc, Mutex};

use dm_story::elements::{Component, Control, Element, Engine, Face, Words};
use dm_story::{Dice, Playthrough, Resumed, Rules, Source, StepError, Story, Turn};

use super::{Files, files, game};
use crate::harness::through_json;

const STOVE: &str = "@ qualities/coins\n---\ninitial: 1\n---\n@ qualities/gloom\n@ content/components/counter.js\nexport default 0\n\
    @ storylets/stove\n---\nbranches:\n  Rest: {success: {effects: gloom +1}}\n  Risk: {challenge: luck 50}\n---\n\
    Before.\n```ui\ncomponent: counter\npoints: 3\noptions: [{label: '7', per: -1, on: true}]\n```\nAfter.\n";
const BRANCHES: &str = "## Rest\n## Risk\n### Failure";

/// The components that are running, and how many ever have.
#[derive(Clone, Default)]
struct Counters(Arc<Mutex<(Vec<Component>, usize)>>);

/// Ready after one press of Add, which asks for two coins a press.
struct Counter(Counters, u32);

impl Engine for Counters {
    fn start(&self, component: &Component) -> Result<(Box<dyn Element>, Face), String> {
        let (running, started) = &mut *self.0.lock().unwrap();
        running.push(component.clone());
        *started += 1;
        let counter = Counter(self.clone(), 0);
        let face = counter.face();
        Ok((Box::new(counter), face))
    }
}

impl Counter {
    fn face(&self) -> Face {
        let control = |label: &str, enabled| {
            let mut control = Control::default();
            (control.label, control.enabled) = (label.to_owned(), enabled);
            control
        };
        let (mut face, mut words) = (Face::default(), Words::default());
        words.text = format!("Count\u{1b} {}", self.1);
        face.lines = vec![vec![words]];
        face.controls = vec![control("Add", self.1 < 2), control("Break", true), control("Vanish", true)];
        face.effects = vec![format!("coins +{}", 2 * self.1), "ghost +1".to_owned(), "nonsense".to_owned()];
        face.not_ready = (self.1 == 0).then(|| "Add one first.".to_owned());
        face
    }
}

impl Element for Counter {
    fn press(&mut self, control: usize) -> Result<Face, String> {
        self.1 += 1;
        match control {
            0 => Ok(self.face()),
            1 => Err("it broke".to_owned()),
            _ => {
                let mut face = Face::default();
                face.not_ready = Some(String::new());
                Ok(face)
            }
        }
    }
}

impl Drop for Counter {
    fn drop(&mut self) {
        self.0.0.lock().unwrap().0.pop();
    }
}

struct Host(Files, Counters);

impl Source for Host {
    fn list(&self) -> Vec<String> {
        self.0.list()
    }

    fn read(&self, path: &str, limit: usize) -> std::io::Result<Vec<u8>> {
        self.0.read(path, limit)
    }

    fn element_engine(&self) -> Option<Arc<dyn Engine>> {
        Some(Arc::new(self.1.clone()))
    }
}

fn at_stove(more: &str) -> (Playthrough, Counters) {
    let host = Host(files(&format!("{STOVE}{more}{BRANCHES}")), Counters::default());
    let story = Story::load(&host, "config.toml", Rules::default()).unwrap();
    let mut run = Playthrough::new(&story, Dice::seeded(0));
    run.choose(0).unwrap();
    (run, host.1)
}

fn take(run: &mut Playthrough, label: &str) -> Result<Turn, StepError> {
    run.choose(run.scene().options.iter().rposition(|option| option.text == label).unwrap())
}

fn levels(run: &Playthrough) -> Vec<i32> {
    run.scene().status.stats.iter().map(|stat| stat.value).collect()
}

#[test]
fn an_element_gets_its_parameters_shows_in_place_and_lists_its_controls_first() {
    let (run, counters) = at_stove("");
    let scene = run.scene();
    assert_eq!(scene.text(), "stove\n\nBefore.\n\nCount 0\n\nAfter.");
    let labels: Vec<_> = scene.options.iter().map(|option| option.text.as_str()).collect();
    assert_eq!(labels, ["Add", "Break", "Vanish", "Rest", "Risk", "Perhaps not"]);
    let component = counters.0.lock().unwrap().0[0].clone();
    let params = serde_json::json!({"points": 3.0, "options": [{"label": "7", "per": -1.0, "on": true}]});
    assert_eq!(serde_json::from_str::<serde_json::Value>(&component.params).unwrap(), params);
    assert_eq!((component.code.trim(), component.qualities["coins"]), ("export default 0", 1));
}

#[test]
fn not_ready_locks_the_branches_with_its_reason_but_not_the_way_back() {
    let (mut run, _) = at_stove("");
    assert_eq!(run.scene().options[3].detail.as_deref(), Some("Add one first."));
    assert_eq!(take(&mut run, "Rest"), Err(StepError::Locked));
    assert_eq!(take(&mut run, "Perhaps not"), Ok(Turn::Onward));
    assert_eq!(levels(&run), [1, 0]);
}

#[test]
fn effects_ride_with_the_chosen_branch_and_are_told_with_its_own() {
    let (mut run, _) = at_stove("");
    assert_eq!(
        [(); 3].map(|()| take(&mut run, "Add")),
        [Ok(Turn::Adjusted), Ok(Turn::Adjusted), Err(StepError::Locked)]
    );
    take(&mut run, "Rest").unwrap();
    assert_eq!(run.scene().text(), "Rest\n\nGloom rose to 1.\nCoins rose to 5.");
}

#[test]
fn effects_ride_through_a_save_and_a_failed_challenge() {
    let (mut run, _) = at_stove("");
    take(&mut run, "Add").and_then(|_| take(&mut run, "Risk")).unwrap();
    let (mut run, _) = Playthrough::resume(run.story(), &through_json(&run.save()));
    run.dice_mut().load([100]);
    assert!(!run.roll().unwrap().success);
    assert_eq!(levels(&run), [3, 0]);
}

#[test]
fn each_block_is_its_own_element_and_a_condition_can_leave_one_out() {
    let block = "```ui\ncomponent: counter\n```\n";
    let (mut run, _) = at_stove(&format!("[if gloom >= 1]\n{block}[/if]\n{block}"));
    take(&mut run, "Add").unwrap();
    assert_eq!(run.scene().text(), "stove\n\nBefore.\n\nCount 0\n\nAfter.\n\nCount 1");
    assert_eq!(take(&mut run, "Rest"), Err(StepError::Locked));
    run.choose(0).and_then(|_| take(&mut run, "Rest")).unwrap();
    assert_eq!(levels(&run), [5, 1]);
}

#[test]
fn one_that_fails_or_cannot_be_worked_says_so_and_the_storylet_can_be_finished_without_it() {
    for (control, error) in [("Break", "it broke"), ("Vanish", "these buttons cannot do")] {
        let (mut run, _) = at_stove("");
        take(&mut run, "Add").and_then(|_| take(&mut run, control)).unwrap();
        assert!(run.scene().prose[2].text().ends_with(error));
        take(&mut run, "Rest").unwrap();
        assert_eq!(levels(&run), [1, 1]);
    }
    let scene = Playthrough::on_page(&game(&format!("{STOVE}{BRANCHES}")), "stove", Dice::seeded(0)).unwrap().scene();
    assert!(scene.text().contains("does not run elements") && scene.options[0].enabled);
}

#[test]
fn an_element_stops_with_its_page_starts_again_on_a_resume_and_never_runs_for_the_history() {
    let (mut run, counters) = at_stove("");
    take(&mut run, "Add").unwrap();
    let save = run.save();
    take(&mut run, "Rest").unwrap();
    assert_eq!(run.history().into_iter().map(|visit| visit.taken).collect::<Vec<_>>(), ["stove", "Rest"]);
    assert_eq!(*counters.0.lock().unwrap(), (Vec::new(), 1));
    let (run, resumed) = Playthrough::resume(run.story(), &save);
    assert_eq!((resumed, run.scene().prose[2].text().as_str()), (Resumed::Exactly, "Count 0"));
}

#[test]
fn looking_ahead_starts_no_element() {
    let (mut run, counters) = at_stove("");
    assert_eq!((run.bare_scene().id.as_str(), run.scene_after(0)), ("stove", None));
    assert!(run.undo());
    assert_eq!(run.scene_after(0).unwrap().id, "stove");
    assert_eq!(counters.0.lock().unwrap().1, 0);
}

#[test]
fn a_host_that_runs_the_elements_itself_is_never_waited_for() {
    let mut run = Playthrough::new(&game(&format!("{STOVE}{BRANCHES}")), Dice::seeded(0));
    run.choose(0).unwrap();
    let open =
        |run: &Playthrough| Vec::from_iter(run.scene().options.into_iter().filter(|it| it.enabled).map(|it| it.text));
    let components = run.start_elements();
    assert_eq!((components.len(), components[0].0, components[0].1.name.as_str()), (1, 0, "counter"));
    assert!(run.scene().text().contains("One moment") && open(&run) == ["Perhaps not"]);

    let mut counter = Counter(Counters::default(), 0);
    run.show_element(0, Ok(counter.face()));
    assert_eq!((run.press_element(3), run.press_element(0)), (None, Some((0, 0))));
    assert!(open(&run) == ["Perhaps not"] && run.press_element(0).is_none(), "it is locked until it answers");
    run.show_element(0, counter.press(0));
    run.choose(3).unwrap();
    assert_eq!(run.scene().status.stats[0].value, 3);
}
