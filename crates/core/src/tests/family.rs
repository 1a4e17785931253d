//! A family does everything that replaces a run, in a random order and from two programs. No furthest run is lost.

use std::collections::BTreeMap;

use super::edition;
use super::program::{Machine, Program, Random, SharedStorage};
use crate::Event;
use crate::cartridge::Listing;
use crate::view::Screen;

const GAMES: [&str; 2] = ["Ash", "Birch"];
const EARLIER: &str = "Bring back an earlier game";
/// No run gets this far, so a page's number says how many steps have led to it.
const SHORTEST: usize = 40;
const LONGEST_RUN: usize = 30;

struct Family {
    storage: SharedStorage,
    random: Random,
    /// Each game as its author has it now.
    games: Vec<Listing>,
    /// Each program, with the titles that the games had when it started.
    programs: Vec<(Program, Vec<String>)>,
    /// Each player's name now. The first is the guest.
    names: Vec<String>,
    /// The most steps that each player has had in each game.
    furthest: BTreeMap<(usize, usize), usize>,
    backups: Vec<Vec<u8>>,
}

fn page_number(program: &Program) -> Option<usize> {
    program.console.viewer().scene()?.id.strip_prefix('p')?.parse().ok()
}

impl Family {
    fn new(seed: u8) -> Self {
        let mut family = Self {
            storage: SharedStorage::default(),
            random: Random::new(seed),
            games: GAMES.map(|game| edition(game, game, SHORTEST)).into(),
            programs: Vec::new(),
            names: ["Guest", "Ada", "Bo"].map(str::to_owned).into(),
            furthest: BTreeMap::new(),
            backups: Vec::new(),
        };
        let (mut first, _) = family.start();
        for name in &family.names[1..] {
            first.menu(&["Players", "New player"]);
            first.send(Event::Typed(name.clone()));
        }
        family.programs = vec![family.start(), family.start()];
        family
    }

    fn start(&self) -> (Program, Vec<String>) {
        let mut program = Program::start(&self.storage, Machine::Browser, &self.games);
        if program.console.viewer().screen() == Screen::Players {
            let first = program.labels().remove(0);
            program.pick(&[&first]);
        }
        (program, self.games.iter().map(|game| game.title().to_owned()).collect())
    }

    /// Leaves a program on a page of this game, as this player, who is alive there.
    fn sit_down(&mut self, index: usize, player: usize, game: usize) {
        let (program, titles) = &mut self.programs[index];
        program.send(Event::StoreChanged);
        program.menu(&[]);
        // A program that stays on its page shares that run with the other.
        let is_there = program.console.viewer().view().player.as_ref() == Some(&self.names[player])
            && program.console.viewer().story().is_some_and(|story| story.title() == titles[game]);
        if is_there && page_number(program).is_some() {
            return program.pick(&["Resume"]);
        }
        program.pick(&["Players", &self.names[player]]);
        program.open(&titles[game]);
        for answer in ["Continue", "Start from the beginning"] {
            if program.offers(answer) {
                program.pick(&[answer]);
            }
        }
    }

    fn do_something(&mut self) {
        let [index, player, game, deed] = [2, self.names.len(), GAMES.len(), 20].map(|limit| self.random.below(limit));
        self.sit_down(index, player, game);
        let program = &mut self.programs[index].0;
        let mut steps = page_number(program).unwrap();
        match deed {
            0..6 => {
                while steps < LONGEST_RUN && self.random.below(4) > 0 {
                    program.pick(&["On"]);
                    steps += 1;
                }
            }
            6 | 7 => {
                program.pick(&["Jump"]);
                steps += 1;
                if deed == 7 {
                    program.pick(&["Play again"]);
                }
            }
            8 | 9 => program.menu(&["Start over", "Start over"]),
            10 => {
                program.menu(&[]);
                if program.offers(EARLIER) {
                    program.pick(&[EARLIER]);
                    let runs = program.labels();
                    program.pick(&[&runs[self.random.below(runs.len())]]);
                }
            }
            11 => self.backups.push(program.download_backup()),
            12 if !self.backups.is_empty() => {
                let backup = &self.backups[self.random.below(self.backups.len())];
                assert!(program.load_backup(backup).contains("is loaded"));
            }
            13 => {
                program.menu(&["Settings", "Clear all saves", "Clear all"]);
                program.pass_the_gate();
            }
            14 if player > 0 => {
                program.menu(&["Players", &format!("Rename {}", self.names[player])]);
                program.pass_the_gate();
                self.names[player].push('x');
                program.send(Event::Typed(self.names[player].clone()));
            }
            15 if player > 0 => {
                program.menu(&["Players", &format!("Remove {}", self.names[player]), "Remove"]);
                program.pass_the_gate();
                program.menu(&["Players", &format!("Bring back {}", self.names[player])]);
            }
            16 | 17 => {
                let title = format!("{}{}", GAMES[game], ["", " II"][self.random.below(2)]);
                self.games[game] = edition(&title, GAMES[game], SHORTEST + [0, 4, 30][self.random.below(3)]);
                self.programs[index] = self.start();
            }
            _ => self.programs[index] = self.start(),
        }
        let furthest = self.furthest.entry((player, game)).or_default();
        *furthest = steps.max(*furthest);
    }

    /// The steps of the furthest run that the menu can reach.
    fn reachable(&mut self, player: usize, game: usize) -> usize {
        self.sit_down(0, player, game);
        let program = &mut self.programs[0].0;
        program.menu(&["Start over", "Start over"]);
        program.menu(&[]);
        if !program.offers(EARLIER) {
            return 0;
        }
        program.pick(&[EARLIER]);
        let steps = |label: &String| label.split(' ').nth(1).unwrap().parse::<usize>().unwrap();
        let label = program.labels().into_iter().max_by_key(steps).unwrap();
        program.pick(&[&label]);
        let has_died = program.console.viewer().scene().unwrap().id == "game_over";
        assert!(has_died || page_number(program) == Some(steps(&label)), "{label}");
        steps(&label)
    }
}

#[test]
fn the_furthest_run_of_every_player_and_game_can_still_be_reached_from_the_menu() {
    for seed in 0..8 {
        let mut family = Family::new(seed);
        for _ in 0..150 {
            family.do_something();
        }
        family.programs = vec![family.start()];
        let program = &mut family.programs[0].0;
        program.menu(&["Settings"]);
        if program.offers("Bring back cleared saves") {
            program.pick(&["Bring back cleared saves"]);
        }
        assert!(family.furthest.values().any(|steps| *steps > 5), "seed {seed}: {:?}", family.furthest);
        for ((player, game), steps) in family.furthest.clone() {
            let reachable = family.reachable(player, game);
            assert!(
                reachable >= steps,
                "seed {seed}: {} had {steps} steps of game {game}, and has {reachable}",
                family.names[player]
            );
        }
    }
}
