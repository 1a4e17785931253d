//! What there is to say of a list or a question.

use super::SpeechWriter;
use crate::console::menu::OpenMenu;
use crate::console::output::{Passage, Script};
use crate::console::route::MenuKind;
use crate::view::{Bar, ListShape, Row, SLOTS};

impl SpeechWriter<'_> {
    pub(super) fn menu(&self, menu: &OpenMenu, bar: &Bar) -> Script {
        let list = &menu.list;
        let names_the_game = menu.kind.opens_a_game() || matches!(menu.kind, MenuKind::Main);
        let title = if names_the_game { self.quoted(&list.title) } else { self.own(&list.title) };
        let mut setting = vec![title];
        setting.extend(list.note.as_deref().map(|note| self.own(note)));
        if list.shape.has_cursor() {
            if self.context.is_listener() && matches!(&menu.kind, MenuKind::Gate(gate) if gate.typed.is_empty()) {
                setting.insert(1, self.for_a_child("child-go-back", "child-go-back-by-touch"));
            } else {
                setting.extend(self.buttons(bar));
            }
            let focus = list.rows.get(menu.cursor).map(|row| self.row(menu, row)).unwrap_or_default();
            return Script { setting, focus };
        }
        let mut focus = self.answers(menu);
        if list.shape == ListShape::Covers && list.rows.len() > SLOTS {
            focus.push(self.for_a_child("child-more-stories", "child-more-by-touch"));
        } else if !self.context.is_listener() {
            focus.extend(self.buttons(bar));
        }
        Script { setting, focus }
    }

    /// The rows that the next press can bring the cursor to, the likeliest first.
    pub(super) fn after_the_row(&self, menu: &OpenMenu) -> Vec<Vec<Passage>> {
        let rows = &menu.list.rows;
        if rows.is_empty() || !menu.list.shape.has_cursor() {
            return Vec::new();
        }
        [1, rows.len() - 1, 2].map(|step| self.row(menu, &rows[(menu.cursor + step) % rows.len()])).into()
    }

    /// What each of the three buttons takes.
    fn answers(&self, menu: &OpenMenu) -> Vec<Passage> {
        let mut answers = Vec::new();
        if let Some(speller) = menu.view(self.locale).speller {
            for (button, keys) in (1..).zip(&speller.groups) {
                let spelt = keys.iter().map(|key| &*key.label).collect::<Vec<_>>().join(", ");
                answers.extend(self.on_a_button(button, true, None, vec![self.own(&spelt)]));
            }
            return answers;
        }
        let on_buttons = menu.list.rows.iter().enumerate().skip(menu.cursor / SLOTS * SLOTS).take(SLOTS);
        for (at, row) in on_buttons {
            let mut words = self.row(menu, row);
            if self.context.is_listener() {
                words.truncate(1);
            }
            answers.extend(self.on_a_button(at % SLOTS + 1, true, Some(at), words));
        }
        answers
    }

    fn row(&self, menu: &OpenMenu, row: &Row) -> Vec<Passage> {
        let say = |text: &String| if menu.kind.quotes_the_game() { self.quoted(text) } else { self.own(text) };
        let label =
            row.language.as_ref().map_or_else(|| say(&row.label), |language| Passage::new(&row.label, language));
        [label].into_iter().chain([&row.value, &row.detail].into_iter().flatten().map(say)).collect()
    }
}
