//! The runtime's side of interactive elements, with a counter in place of a JavaScript engine.

use std::collections::BTreeMap;

use dm_story::elements::{Component, Control, Element, Face, Words};
use dm_story::{Dice, Playthrough, StepError};

use super::game;
use crate::harness::through_json;

const STOVE: &str = "@ qualities/coins\n---\ninitial: 1\n---\n@ qualities/gloom\n@ content/components/counter.js\nexport default 0\n\
    @ storylets/stove\n---\nbranches:\n  Rest: {success: {effects: gloom +1}}\n  Risk: {challenge: luck 50}\n---\n\
    Before.\n```ui\ncomponent: counter\npoints: 3\noptions: [{label: '7', per: -1, on: true}]\n```\nAfter.\n";
const BRANCHES: &str = "## Rest\n## Risk\n### Failure";

/// Ready after one press of Add, which asks for two coins a press.
struct Counter(u32);

impl Counter {
    fn face(&self) -> Face {
        let control = |label: &str, enabled| {
            let mut control = Control::default();
            control.label = label.to_owned();
            control.enabled = enabled;
            control
        };
        let mut face = Face::default();
        let mut words = Words::default();
        words.text = format!("Count\u{1b} {}", self.0);
        face.lines = vec![vec![words]];
        face.controls = vec![control("Add", self.0 < 2), control("Break", true), control("Vanish", true)];
        face.effects = vec![format!("coins +{}", 2 * self.0), "ghost +1".to_owned(), "nonsense".to_owned()];
        face.not_ready = (self.0 == 0).then(|| "Add one first.".to_owned());
        face
    }
}

impl Element for Counter {
    fn press(&mut self, control: usize) -> Result<Face, String> {
        self.0 += 1;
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

/// A playthrough on the stove's page, and a counter for each of its elements.
struct Host {
    run: Playthrough,
    components: BTreeMap<usize, Component>,
    counters: BTreeMap<usize, Counter>,
}

impl Host {
    fn at_stove(more: &str) -> Self {
        let mut run = Playthrough::new(&game(&format!("{STOVE}{more}{BRANCHES}")), Dice::seeded(0));
        run.choose(0).unwrap();
        let components = BTreeMap::from_iter(run.start_elements());
        let counters = BTreeMap::from_iter(components.keys().map(|element| (*element, Counter(0))));
        for (element, counter) in &counters {
            run.show_element(*element, Ok(counter.face()));
        }
        Self { run, components, counters }
    }

    fn take(&mut self, label: &str) -> Result<(), StepError> {
        self.pick(self.run.scene().options.iter().rposition(|option| option.text == label).unwrap())
    }

    fn pick(&mut self, option: usize) -> Result<(), StepError> {
        let Some((element, control)) = self.run.press_element(option) else { return self.run.choose(option).map(drop) };
        self.run.show_element(element, self.counters.get_mut(&element).unwrap().press(control));
        Ok(())
    }
}

fn levels(run: &Playthrough) -> Vec<i32> {
    run.scene().status.stats.iter().map(|stat| stat.value).collect()
}

#[test]
fn an_element_gets_its_parameters_shows_in_place_and_lists_its_controls_first() {
    let host = Host::at_stove("");
    let scene = host.run.scene();
    assert_eq!(scene.text(), "stove\n\nBefore.\n\nCount 0\n\nAfter.");
    let labels: Vec<_> = scene.options.iter().map(|option| option.text.as_str()).collect();
    assert_eq!(labels, ["Add", "Break", "Vanish", "Rest", "Risk", "Perhaps not"]);
    let component = &host.components[&0];
    let params = serde_json::json!({"points": 3.0, "options": [{"label": "7", "per": -1.0, "on": true}]});
    assert_eq!(serde_json::from_str::<serde_json::Value>(&component.params).unwrap(), params);
    assert_eq!((component.code.trim(), component.qualities["coins"]), ("export default 0", 1));
}

#[test]
fn not_ready_locks_the_branches_with_its_reason_but_not_the_way_back() {
    let mut host = Host::at_stove("");
    assert_eq!(host.run.scene().options[3].detail.as_deref(), Some("Add one first."));
    assert_eq!(host.take("Rest"), Err(StepError::Locked));
    assert_eq!(host.take("Perhaps not"), Ok(()));
    assert_eq!(levels(&host.run), [1, 0]);
}

#[test]
fn effects_ride_with_the_chosen_branch_and_are_told_with_its_own() {
    let mut host = Host::at_stove("");
    assert_eq!([(); 3].map(|()| host.take("Add")), [Ok(()), Ok(()), Err(StepError::Locked)]);
    host.take("Rest").unwrap();
    assert_eq!(host.run.scene().text(), "Rest\n\nGloom rose to 1.\nCoins rose to 5.");
}

#[test]
fn effects_ride_through_a_save_and_a_failed_challenge() {
    let mut host = Host::at_stove("");
    host.take("Add").and_then(|_| host.take("Risk")).unwrap();
    let (mut run, _) = Playthrough::resume(host.run.story(), &through_json(&host.run.save()));
    run.dice_mut().load([100]);
    assert!(!run.roll().unwrap().success);
    assert_eq!(levels(&run), [3, 0]);
}

#[test]
fn each_block_is_its_own_element_and_a_condition_can_leave_one_out() {
    let block = "```ui\ncomponent: counter\n```\n";
    let mut host = Host::at_stove(&format!("[if gloom >= 1]\n{block}[/if]\n{block}"));
    host.take("Add").unwrap();
    assert_eq!(host.run.scene().text(), "stove\n\nBefore.\n\nCount 0\n\nAfter.\n\nCount 1");
    assert_eq!(host.take("Rest"), Err(StepError::Locked));
    host.pick(0).and_then(|_| host.take("Rest")).unwrap();
    assert_eq!(levels(&host.run), [5, 1]);
}

#[test]
fn one_that_fails_or_cannot_be_worked_says_so_and_the_storylet_can_be_finished_without_it() {
    for (control, error) in [("Break", "it broke"), ("Vanish", "these buttons cannot do")] {
        let mut host = Host::at_stove("");
        host.take("Add").and_then(|_| host.take(control)).unwrap();
        assert!(host.run.scene().prose[2].text().ends_with(error));
        host.take("Rest").unwrap();
        assert_eq!(levels(&host.run), [1, 1]);
    }
    let scene = Playthrough::on_page(&game(&format!("{STOVE}{BRANCHES}")), "stove", Dice::seeded(0)).unwrap().scene();
    assert!(scene.text().contains("does not run elements") && scene.options[0].enabled);
}

#[test]
fn the_history_and_a_look_ahead_have_no_elements() {
    let mut host = Host::at_stove("");
    assert_eq!((host.run.bare_scene().id.as_str(), host.run.scene_after(0)), ("stove", None));
    host.take("Add").and_then(|_| host.take("Rest")).unwrap();
    let history = host.run.history();
    assert_eq!(Vec::from_iter(history.iter().map(|visit| &visit.taken)), ["stove", "Rest"]);
    assert!(!history[1].scene.text().contains("Count"));
}

#[test]
fn a_host_is_never_waited_for() {
    let mut run = Playthrough::new(&game(&format!("{STOVE}{BRANCHES}")), Dice::seeded(0));
    run.choose(0).unwrap();
    let open =
        |run: &Playthrough| Vec::from_iter(run.scene().options.into_iter().filter(|it| it.enabled).map(|it| it.text));
    let components = run.start_elements();
    assert_eq!((components.len(), components[0].0, components[0].1.name.as_str()), (1, 0, "counter"));
    assert!(run.scene().text().contains("One moment") && open(&run) == ["Perhaps not"]);

    let mut counter = Counter(0);
    run.show_element(0, Ok(counter.face()));
    assert_eq!((run.press_element(3), run.press_element(0)), (None, Some((0, 0))));
    assert!(open(&run) == ["Perhaps not"] && run.press_element(0).is_none(), "it is locked until it answers");
    run.show_element(0, counter.press(0));
    run.choose(3).unwrap();
    assert_eq!(run.scene().status.stats[0].value, 3);
}
