use super::{Parser, light};
use crate::formats::mastron::game::{Choice, Exit, Page, PageFiles, Role};
use crate::formats::mastron::names::PageId;
use crate::json::Node;
use crate::look::Insets;
use crate::scene::{FullScreen, Light, LightColor, LightPattern};
use crate::text::{Html, Styled};

/// Marks a packed page whose only choice was not the author's, so that it is still shown in the console's language.
pub(crate) const BUILT_IN_CHOICE: &str = "choice_is_built_in";
const PLAY_AGAIN: &str = "Play again";

impl Parser {
    pub(super) fn page(&mut self, id: PageId, node: Node) -> Page {
        let is_death = self.death == Some(id);
        let mut exit = match node.get("action").filter(|_| !is_death).and_then(|action| self.action(action)) {
            Some(exit) => exit,
            None => Exit::Choices(self.choices(node, is_death)),
        };
        let only_resets = matches!(&exit, Exit::Choices(choices) if choices.iter().all(|choice| choice.resets));
        let role = match page_type(node).as_deref() {
            _ if is_death => Role::Death,
            _ if only_resets => Role::Ending,
            Some("ending") => Role::Ending,
            Some("sanctuary") => Role::Sanctuary,
            _ => Role::Story,
        };
        if let Exit::Choices(choices) = &mut exit {
            let is_implied = choices.is_empty() || node.is_set(BUILT_IN_CHOICE);
            if choices.is_empty() {
                let text = PLAY_AGAIN.to_owned();
                choices.push(Choice { text, target: Some(self.start), resets: true, ..Choice::default() });
            }
            choices[0].is_implied = is_implied && choices[0].text == PLAY_AGAIN;
        }
        let unlit = match exit {
            Exit::Roll(_) => Light::new(LightPattern::Pulse, LightColor::Red),
            _ if is_death => Light::solid(LightColor::Orange),
            _ => Light::solid(LightColor::Blue),
        };
        if let (Some(changes), None) = (node.get("modify_stats"), node.get("stat_mods")) {
            changes.warn("\"modify_stats\" does nothing on a page; write \"stat_mods\" there".into());
        }
        let name = |key| node.get(key).and_then(Node::name);
        let Styled { text, emphasis, .. } = Styled::read(&prose(node), &[], Html::Meant);
        Page {
            text,
            emphasis,
            text_color: node.get("text_color").and_then(Node::color),
            display_name: node.get("display_name").and_then(Node::label),
            role,
            stat_changes: self.stat_changes(node.get("stat_mods")),
            grants: self.grants(node),
            flag_changes: self.flag_changes(node.get("set_flags_on_enter")),
            exit,
            light: node.get("led_effect").and_then(light::parse).unwrap_or(unlit),
            special: node.is_set("special_page").then(|| special(node)),
            files: PageFiles {
                image: name("image"),
                special_background: name("special_bg"),
                speech: name("speech_file"),
                sound: name("sound_file"),
            },
        }
    }
}

/// A page's text, with its marks. It may be written as a list of paragraphs.
pub(crate) fn prose(page: Node) -> String {
    let paragraphs: Vec<_> = page.get("text").into_iter().flat_map(Node::list).filter_map(Node::text).collect();
    page.prose(paragraphs.join("\n\n"))
}

pub(crate) fn page_type(page: Node) -> Option<String> {
    page.get_any(&["page_type", "type"])?.keyword()
}

fn special(page: Node) -> FullScreen {
    let padding = page.get("special_padding").map(|padding| {
        let side = |key, default: f32| padding.get(key).and_then(Node::number).unwrap_or(default).max(0.0);
        Insets {
            top: side("top", 100.0),
            bottom: side("bottom", 150.0),
            left: side("left", 150.0),
            right: side("right", 150.0),
        }
    });
    FullScreen {
        padding,
        prompt: page.get("continue_text").and_then(Node::label),
        prompt_y: page.get("continue_y").and_then(Node::number),
        prompt_color: page.get("continue_text_color").and_then(Node::color),
        prompt_size: page.get("continue_text_size").and_then(Node::number).map(|size| size.clamp(8.0, 80.0)),
    }
}
