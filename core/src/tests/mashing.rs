//! A small child at the buttons.

use std::collections::BTreeMap;
use std::time::Duration;

use dm_story::{Dice, Playthrough};
use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};

use super::game;
use crate::base::{Button, Rotation, Settings};
use crate::cartridge::{Listing, Listings};
use crate::console::StoreState;
use crate::saves::{Answer, Record, Request, SessionId, Store};
use crate::view::{Body, Measure, Screen, Screenful, Skin};
use crate::{Console, Effect, Event, Host, JobResult, Mounting, Setup, StoreProgress};

const PRESSES: usize = 100_000;
const LONG_RUN: u64 = 50;

/// Painting would take nearly all of the test's time.
struct OneScreen;

impl Measure for OneScreen {
    fn screens(&mut self, _: &Skin, _: &Body) -> Vec<Screenful> {
        vec![Screenful::default()]
    }
}

fn put_long_run(store: &mut Store, listing: &Listing, player: Option<&str>, session: u64) {
    let cartridge = listing.cartridge().unwrap();
    let mut play = Playthrough::new(&cartridge.story, Dice::seeded(0));
    (0..LONG_RUN).for_each(|_| _ = play.choose(0).unwrap());
    let mut record = Record::new(player.map(str::to_owned), cartridge.key.clone());
    record.set_save(Some(play.save()));
    record.session = SessionId(session);
    record.endings.insert("end11".into());
    assert!(store.serve(Request::Put { record: Box::new(record), continues: None }, &|| ()).failure.is_none());
}

fn open(store: &mut Store, listing: &Listing, player: Option<&str>) -> Record {
    let game = listing.game.as_ref().unwrap().key.clone();
    let reply = store.serve(Request::Open { player: player.map(str::to_owned), game, bring_back: None }, &|| ());
    let Answer::Opened(opened) = reply.answer else { panic!("an open is answered with a record") };
    opened.record.expect("the save is there")
}

/// Gives the console an event, and answers all that it asks.
fn handle(console: &mut Console, store: &mut Store, event: Event, now: Duration) {
    let mut events = vec![event];
    while !events.is_empty() {
        events.drain(..).for_each(|event| console.handle(event, now, &mut OneScreen));
        for effect in console.take_effects() {
            match effect {
                Effect::Store(_, Request::Clear(whose)) => panic!("the gate was passed, for {whose:?}"),
                Effect::Store(number, request) => {
                    events.push(Event::Store(number, StoreProgress::Done(Box::new(store.serve(request, &|| ())))))
                }
                Effect::Start(job, _) => events.push(Event::Finished(job, JobResult::Nothing)),
                _ => {}
            }
        }
    }
    console.stop_waiting_for_the_store(StoreState::CaughtUp, &mut OneScreen);
}

#[test]
fn a_hundred_thousand_presses_lose_no_other_games_or_players_save() {
    let ([at_hand, also_at_hand, elsewhere], mut store) = (["Ash", "Birch", "Cedar"].map(game), Store::default());
    let players = [None, Some("Ada"), Some("Bo")];
    let saves =
        || [&at_hand, &also_at_hand, &elsewhere].into_iter().flat_map(|game| players.map(|player| (game, player)));
    saves().zip(0..).for_each(|((game, player), session)| put_long_run(&mut store, game, player, session));
    let untouched = players.map(|player| open(&mut store, &elsewhere, player).run);

    let games = vec![at_hand.clone(), also_at_hand.clone()];
    let host = Host::Appliance(Mounting::Configured(Rotation::None));
    let setup =
        Setup { host, stored: store.load(), bundled: Listings::new(|| games), nonce: 1 << 32, ..Setup::default() };
    let mut console = Console::new(setup, Duration::ZERO, &mut OneScreen);
    let mut random = TestRng::deterministic_rng(RngAlgorithm::ChaCha);
    let mut below = |limit: u64| random.next_u64() % limit;
    let (mut now, mut button, mut presses) = (Duration::ZERO, Button::One, BTreeMap::<Screen, usize>::new());
    for _ in 0..PRESSES {
        // Children hammer one button for a while, and now and then lean on it.
        if below(2) == 0 {
            button = Button::ALL[below(4) as usize];
        }
        *presses.entry(console.screen()).or_default() += 1;
        handle(&mut console, &mut store, Event::Pressed(button), now);
        let released_at = now + Duration::from_millis(if below(20) == 0 { 500 + below(2500) } else { 60 });
        while now < released_at {
            now = released_at.min(now + Duration::from_millis(130));
            handle(&mut console, &mut store, Event::Timeout, now);
        }
        handle(&mut console, &mut store, Event::Released(button), now);
        now += Duration::from_millis(below(400));
    }

    println!("presses on each kind of screen: {presses:?}");
    let screens = [Screen::Gate, Screen::Confirm, Screen::Players, Screen::Library, Screen::EarlierRuns];
    assert!(screens.iter().all(|screen| presses.contains_key(screen)), "{presses:?}");
    assert_eq!(players.map(|player| open(&mut store, &elsewhere, player).run), untouched);
    assert!(saves().all(|(game, player)| open(&mut store, game, player).endings.contains("end11")));
    let Settings { players: names, .. } = store.load().settings;
    assert!(["Ada", "Bo"].iter().all(|name| names.iter().any(|known| known == name)));
}
