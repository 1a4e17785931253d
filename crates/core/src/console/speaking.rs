//! Keeps the voice in step with the screen, and a page in step with the voice.

use super::context::Context;
use super::navigator::Navigator;
use super::output::{Output, Passage, Script};
use super::route::MenuKind;
use super::viewer::Viewer;

/// All that there is to say just now.
#[derive(Default)]
pub(super) struct Scripts {
    /// `None` leaves the page's reading as it is.
    page: Option<Script>,
    own: Script,
    notice: Option<Passage>,
    is_a_button_down: bool,
}

impl Scripts {
    pub fn of(viewer: Viewer) -> Self {
        let Viewer { navigator, context, output, .. } = viewer;
        if viewer.is_starting() || !(context.reads_aloud() || asks_a_listener(navigator, context)) {
            return Self { page: Some(Script::default()), is_a_button_down: true, ..Self::default() };
        }
        let writer = viewer.speech_writer();
        let session = navigator.visible_session();
        // A child's story is not interrupted for the volume, or for the state of the disk.
        let notice = output.notices.current().filter(|_| session.is_none() || !context.is_by_ear());
        Self {
            page: session.filter(|session| !session.elements.are_awaited()).map(|session| writer.page(session)),
            own: if session.is_some() { Script::default() } else { viewer.script_of_its_own_screen() },
            notice: notice.map(|notice| writer.own(notice)),
            is_a_button_down: viewer.is_a_button_down(),
        }
    }

    pub fn speak(self, navigator: &mut Navigator, context: &Context, output: &mut Output) {
        let Output { voice, outbox, .. } = output;
        if let Some(page) = self.page {
            voice.read_page(page, outbox);
        }
        voice.read_own(self.notice, self.own, self.is_a_button_down, outbox);
        voice.advance(navigator.visible_session().is_none(), reminds(navigator, context), context.now, outbox);
        if let Some(session) = navigator.activity.session_mut() {
            let is_read_aloud = context.reads_aloud() || (context.capabilities.sound && session.narration().is_some());
            session.page.playback = is_read_aloud.then(|| voice.playback());
            session.page.follow_the_voice(voice.progress());
            session.can_take_back &= voice.spoken_option().is_none();
        }
    }
}

/// Whether the options are said once more after a silence. A list with a cursor is for grown-ups.
pub(super) fn reminds(navigator: &Navigator, context: &Context) -> bool {
    let is_for_a_child =
        navigator.panels.is_empty() || navigator.panels.top_menu().is_some_and(|menu| !menu.list.shape.has_cursor());
    context.is_listener() && context.bedtime.is_none() && is_for_a_child
}

/// Whether the console asks who is playing, and that may be a child who cannot read the names.
fn asks_a_listener(navigator: &Navigator, context: &Context) -> bool {
    let is_a_listener = |player: &Option<String>| context.settings().of(player.as_deref()).listener;
    navigator.panels.top_menu().is_some_and(|menu| menu.kind == MenuKind::WhoIsPlaying)
        && context.capabilities.sound
        && context.profiles.everyone().iter().any(is_a_listener)
}
