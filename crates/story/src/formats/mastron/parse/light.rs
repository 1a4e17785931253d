use crate::json::Node;
use crate::scene::{Light, LightColor, LightPattern};

pub(super) fn parse(effect: Node) -> Option<Light> {
    if !effect.is_object() {
        return effect.unreadable("an object with a type and a color");
    }
    let keyword = |key| effect.get(key).and_then(Node::keyword);
    let color = match keyword("color").as_deref() {
        Some("red") => LightColor::Red,
        Some("orange") => LightColor::Orange,
        Some("green") => LightColor::Green,
        _ => LightColor::Blue,
    };
    let (pattern, color) = match keyword("type").as_deref() {
        None | Some("solid") => (LightPattern::Solid, color),
        Some("pulse") => (LightPattern::Pulse, color),
        Some("blink") => (LightPattern::Blink, color),
        Some("off") => (LightPattern::Off, color),
        Some(_) => (LightPattern::Solid, LightColor::Blue),
    };
    let number = |key| effect.get(key).and_then(Node::number).unwrap_or(1.0);
    Some(Light {
        pattern,
        color,
        speed: number("speed").clamp(0.1, 10.0),
        brightness: number("brightness").clamp(0.0, 1.0),
    })
}
