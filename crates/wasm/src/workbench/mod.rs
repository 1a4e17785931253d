//! The author tools, in the workbench's worker. A check leaves its game here for the requests that follow it.

mod checked;
mod drafts;
mod host;
pub mod protocol;

use std::cell::RefCell;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use dm_author::check;
use dm_core::base::Asset;
use dm_core::cartridge::{Cartridge, Files, HostAssets};
use dm_story::Source;
use dm_story::authoring::{Decision, Draft, Format};
use dm_story::check::{Effort, Report, Study};
use dm_story::search::load_file;

use self::checked::Checked;
use self::host::WorkerHost;
use self::protocol::{Answer, FormatName, Request};
use crate::files::{self, EditedFolder, NamedFile, PageReader};

/// A check runs as the author types, so it has a smaller budget than the command's.
const STATES: usize = 500_000;
const RUNS: usize = 4000;
const MOST_FINDINGS_SHOWN: usize = 1000;

thread_local! {
    static WORKBENCH: RefCell<Workbench> = RefCell::default();
}

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    /// The page only reads the memory that it is given, and checks its bounds.
    safe fn give_file(name: *const u8, name_length: usize, bytes: *const u8, length: usize);
}

/// Adds a file to the answer.
fn give(name: &str, bytes: &[u8]) {
    give_file(name.as_ptr(), name.len(), bytes.as_ptr(), bytes.len());
}

pub fn call(request: &str, _: &[u8], _: Duration) -> String {
    let answer = serde_json::from_str(request).map_err(Into::into);
    let answer = answer.and_then(|request| WORKBENCH.with_borrow_mut(|workbench| workbench.answer(request)));
    serde_json::to_string(&answer.map_err(|error| format!("{error:#}"))).expect("an answer is plain data")
}

#[derive(Default)]
struct Workbench {
    host: WorkerHost,
    host_assets: Arc<HostAssets>,
    folder: EditedFolder,
    checked: Option<Checked>,
}

impl Workbench {
    fn answer(&mut self, request: Request) -> Result<Answer> {
        let checked = self.checked.as_mut().context("the game does not start yet, so mend its errors first");
        match request {
            Request::Start { own_sounds, bundled_titles, luck_on_dice } => {
                // The tools only ever name the console's own sounds.
                let own_sounds =
                    own_sounds.into_iter().map(|stem| (stem.clone(), Asset::embedded(stem, &[]))).collect();
                let mut host_assets = HostAssets { own_sounds, bundled_titles, ..HostAssets::default() };
                host_assets.rules.luck_on_dice = luck_on_dice;
                self.host_assets = host_assets.into();
                Ok(Answer::Start(Format::all().map(|it| FormatName { name: it.name(), title: it.title() }).collect()))
            }
            Request::Prompt { format, idea } => Ok(Answer::Prompt(drafts::format_named(&format)?.prompt(&idea))),
            Request::Sample { format, id } => drafts::sample(&format, &id),
            Request::Open { files } => drafts::open(&files),
            Request::Keep { main_file, files } => drafts::keep(&main_file, &files),
            Request::Review { draft, media, answer, starts_a_new_draft, removes } => {
                let decision = Decision { starts_a_new_draft, removes };
                drafts::review(&draft.into(), media, &answer, decision, &self.host_assets)
            }
            Request::Check { main_file, files } => Ok(self.check(main_file, &files)),
            Request::OpenAPicture => {
                self.host.open_one();
                Ok(Answer::OpenAPicture(self.host.unopened_pictures()))
            }
            Request::NoteASound { file, is_playable } => {
                if let Some(sound) = self.folder.asset(&file) {
                    self.host.note_a_sound(sound.clone(), is_playable);
                }
                Ok(Answer::NoteASound(()))
            }
            Request::Map => Ok(checked?.map()),
            Request::Odds => Ok(checked?.odds()),
            Request::Page { page } => checked?.page(&page),
            Request::Place { draft, page, purpose, name } => checked?.place(&page, purpose, &name, draft.into()),
            Request::Clear { draft, page, purpose } => checked?.clear(&page, purpose, draft.into()),
            Request::SoundsToConvert => checked?.sounds_to_convert(&self.host),
            Request::Pack { converted } => {
                self.host.converted = files::folder(&converted);
                checked?.pack(&self.host)
            }
            Request::Export { converted, player, is_one_file } => {
                self.host.converted = files::folder(&converted);
                checked?.export(&self.host, &self.host_assets, &files::folder(&player), is_one_file)
            }
        }
    }

    fn check(&mut self, main_file: String, files: &[NamedFile]) -> Answer {
        // The last game's states take much memory, so they go first.
        self.checked = None;
        let files = Files::<PageReader>::of(self.folder.update(files));
        self.host.begin_a_check(&files.folder);
        let story = match load_file(&files, &main_file, self.host_assets.rules) {
            Ok(story) => story,
            Err(error) => {
                return self.describe(&Report::of_refusal(&files, &main_file, error), meant_format(&files, &main_file));
            }
        };
        let mut effort = Effort::default();
        effort.states = STATES;
        effort.runs = RUNS;
        let study = Study::new(&story, &files, &main_file, effort);
        let format = Format::of(&story);
        let cartridge = Cartridge::new(story, files.folder, main_file, self.host_assets.clone());
        let report = check::report_of(&cartridge, &study, &self.host);
        self.checked = Some(Checked { cartridge, study, report: report.clone() });
        self.describe(&report, Some(format))
    }

    fn describe(&self, report: &Report, format: Option<Format>) -> Answer {
        Answer::Check(protocol::Checked {
            title: self.checked.as_ref().map(|checked| checked.cartridge.story.title().to_owned()),
            format: self.checked.as_ref().map(|checked| checked.cartridge.story.format_name()),
            tally: check::tally(report),
            findings: report.findings.iter().take(MOST_FINDINGS_SHOWN).cloned().map(Into::into).collect(),
            pages: self.checked.iter().flat_map(|checked| &checked.study.map().pages).map(Into::into).collect(),
            request: check::request(report, format),
            unopened_pictures: self.host.unopened_pictures(),
            unopened_sounds: self.host.unopened_sounds(),
        })
    }
}

fn meant_format(files: &dyn Source, main_file: &str) -> Option<Format> {
    Draft::read(files, main_file).format()
}
