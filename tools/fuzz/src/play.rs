use std::time::Duration;

use dm_story::scene::{Pace, Typing};
use dm_story::{Playthrough, Resumed, Save, Scene};

const STEPS: usize = 6;

/// Every scene must have a way on and be safe to print, and a save must come back as it went.
pub fn play(mut play: Playthrough) {
    play.set_player_name("Ada {name} [b]");
    for step in 0..STEPS {
        let scene = play.scene();
        inspect(&scene, play.story().look().pace.as_ref());
        if scene.challenge.is_some() {
            play.roll().expect("a challenge can be rolled");
        } else {
            let open: Vec<_> = (0..scene.options.len()).filter(|&at| scene.options[at].enabled).collect();
            assert!(!open.is_empty(), "{:?} is a trap", scene.id);
            play.choose(open[(step * 7 + scene.id.len()) % open.len()]).expect("an open option can be taken");
        }
    }
    let save: Save = serde_json::from_str(&serde_json::to_string(&play.save()).unwrap()).expect("a save can be read");
    let (resumed, how) = Playthrough::resume(play.story(), &save);
    assert_eq!((how, resumed.scene()), (Resumed::Exactly, play.scene()));
    play.history();
    play.undo();
}

fn inspect(scene: &Scene, pace: Option<&Pace>) {
    let options =
        scene.options.iter().flat_map(|option| [Some(&option.text), option.needs.as_ref(), option.detail.as_ref()]);
    let stats = scene.status.stats.iter().map(|stat| &stat.label);
    let items = scene.status.items.iter().map(|item| &item.label);
    for text in options.flatten().chain(stats).chain(items).chain([&scene.text()]) {
        assert!(!text.contains(|c: char| c.is_control() && c != '\n'), "{text:?} could steer a terminal");
    }
    let typing = Typing::new(&scene.prose, pace, 1);
    for time in [typing.end() / 3, typing.end() / 2, Duration::MAX] {
        typing.at(time).apply(&scene.prose);
    }
    assert_eq!(typing.at(Duration::MAX).typed, scene.text().chars().count());
}
