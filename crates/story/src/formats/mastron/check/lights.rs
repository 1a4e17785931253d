//! The lights. Red means that the Action button is wanted.

use super::checker::{Checker, Written};
use crate::check::Severity::{Info, Warning};
use crate::check::quoted;
use crate::formats::mastron::game::Role;
use crate::scene::{LightColor, LightPattern};

const CHOICES: [(&str, [&str; 4]); 2] =
    [("type", ["solid", "pulse", "blink", "off"]), ("color", ["red", "orange", "blue", "green"])];

pub(super) fn check(checker: &Checker, page: Written) {
    let place = page.quoted();
    let Some(effect) = page.node.get("led_effect") else {
        let message = format!("{place} has no \"led_effect\", so it gets the usual light.");
        return checker.report(
            page.node,
            Info,
            "LED_MISSING",
            message,
            r#"Add one, such as {"type": "pulse", "color": "blue"}."#,
        );
    };
    let mut is_sound = true;
    for (key, known) in CHOICES {
        let Some(node) = effect.get(key) else { continue };
        if let Some(name) = node.keyword().filter(|name| !known.contains(&name.as_str())) {
            let message = format!("The lights have no {key} {}, so {place} is lit blue.", quoted(&name));
            let fix = checker.guess(&name, known) + &format!("Use one of {}.", known.join(", "));
            checker.report(node, Warning, "LED_UNSUPPORTED", message, fix);
            is_sound = false;
        }
    }
    let light = page.page.light;
    let node = effect.get("color").unwrap_or(effect);
    let color = (light.pattern != LightPattern::Off).then_some(light.color);
    let (severity, rule, fault, fix) = match (page.page.roll(), color) {
        _ if !is_sound => return,
        (Some(_), Some(LightColor::Red)) => return,
        (Some(_), _) => (
            Warning,
            "LED_ACTION_NOT_RED",
            "asks for a roll, but does not light the Action button",
            "Make its light red.",
        ),
        (None, Some(LightColor::Red)) if page.node.get("action").is_none() || !page.page.choices().is_empty() => (
            Warning,
            "LED_RED_WITHOUT_ACTION",
            "lights the Action button red, but has no roll",
            "Make its light orange for danger, or blue.",
        ),
        (None, Some(LightColor::Blue | LightColor::Green)) if page.page.role == Role::Death => {
            (Info, "LED_GAME_OVER_NOT_ORANGE", "is the death page, but is not lit orange", "Make its light orange.")
        }
        (None, _) => return,
    };
    checker.report(node, severity, rule, format!("{place} {fault}."), fix);
}
