use super::{Root, placement, template};
use crate::Color;
use crate::formats::mastron::media::in_folders;
use crate::json::Node;
use crate::look::{DESIGN_WIDTH, Look, PopupLook, Preset, RollLook, TextLook};
use crate::scene::MediaPath;

pub(crate) fn parse(root: Root) -> Look {
    let look = as_written(root);
    Look { unframed: template::stripped(root, &look).map(Box::new), ..look }
}

fn as_written(root: Root) -> Look {
    let preset = theme_name(root).and_then(Node::keyword).and_then(|name| preset(&name)).unwrap_or_default();
    let custom = root.get("theme").and_then(|theme| theme.get("custom"));
    let colors = root.get("font_colors");
    let sizes = console_or_web_setting(root, "font_sizes");
    let text = |key| TextLook { color: color(colors, key), size: number(sizes, key, 10.0, 72.0) };
    let side_margin = root.get("main_text_padding").and_then(Node::number);
    Look {
        preset,
        accent: color(custom, "accent_color"),
        secondary: color(custom, "secondary_color"),
        background: color(custom, "background_color"),
        primary: color(custom, "primary_color"),
        text: text("main"),
        options: text("choices"),
        stats: text("stats"),
        items: text("items"),
        rule: color(colors, "separator"),
        roll: roll(root),
        popup: popup(console_or_web_setting(root, "stat_popup")),
        placement: placement::parse(root, text("main").size),
        pace: None,
        words: Default::default(),
        side_margin: side_margin.map(|percent| percent.clamp(0.0, 25.0) / 100.0 * DESIGN_WIDTH),
        font: font(root, preset),
        logo: logo(root),
        bezel: bezel(root.get("bezels").and_then(|bezels| bezels.get("bottom")), &["bezels"], preset, "bezel"),
        roll_bezel: bezel(
            root.get("action_bezel"),
            &["action_bezel", "action_bezels", "bezels"],
            preset,
            "action_bezel",
        ),
        unframed: None,
    }
}

/// Where the theme is named: as `theme` itself, or as its `preset`.
pub(crate) fn theme_name(root: Root<'_>) -> Option<Node<'_>> {
    root.get("theme").and_then(|theme| if theme.is_object() { theme.get("preset") } else { Some(theme) })
}

/// Finds a preset by name. Hyphens, underscores and spaces are ignored, so `sci-fi` is `scifi`.
pub(crate) fn preset(name: &str) -> Option<Preset> {
    let name = name.replace(['-', '_', ' '], "");
    Preset::ALL.iter().copied().find(|preset| preset.name() == name)
}

/// Returns the typeface's name from the first of the three places that can give it.
pub(crate) fn font_name(root: Root<'_>) -> Option<Node<'_>> {
    let in_theme = || root.get("theme")?.get("custom")?.get("font");
    root.get("font_file").or_else(|| root.get("fonts")?.get("ttf")).or_else(in_theme)
}

/// Returns the console's setting `key`, or else the web player's `{key}_web`.
fn console_or_web_setting<'a>(root: Root<'a>, key: &str) -> Option<Node<'a>> {
    root.get(key).or_else(|| root.get(&format!("{key}_web")))
}

fn color(group: Option<Node>, key: &str) -> Option<Color> {
    group?.get(key)?.color()
}

fn number(group: Option<Node>, key: &str, least: f32, most: f32) -> Option<f32> {
    Some(group?.get(key)?.number()?.clamp(least, most))
}

fn roll(root: Root) -> RollLook {
    let colors = root.get("action_colors");
    RollLook {
        text: TextLook {
            color: root.get("action_text_color").and_then(Node::color),
            size: root.get("action_text_size").and_then(Node::number).map(|size| size.clamp(10.0, 72.0)),
        },
        die: color(colors, "dice"),
        die_text: color(colors, "dice_text"),
        die_size: number(console_or_web_setting(root, "action_styles"), "dice_size", 90.0, 160.0),
        border: color(colors, "border"),
        background: color(colors, "background"),
        success: color(colors, "victory"),
        failure: color(colors, "failure"),
    }
}

fn popup(style: Option<Node>) -> PopupLook {
    PopupLook {
        size: number(style, "font_size", 10.0, 72.0),
        gain: color(style, "positive_color"),
        loss: color(style, "negative_color"),
        duration_ms: number(style, "duration_ms", 200.0, 10_000.0).map(|ms| ms as u32),
        travel: number(style, "move_px", 0.0, 120.0),
    }
}

fn font(root: Root, preset: Preset) -> Vec<MediaPath> {
    let stock = match preset {
        Preset::Scifi => "Orbitron-SemiBold.ttf",
        Preset::Horror => "SpecialElite-Regular.ttf",
        Preset::Steampunk => "PlayfairDisplay-SemiBold.ttf",
        _ => "Spectral-SemiBold.ttf",
    };
    let files = font_name(root).and_then(Node::name).into_iter().chain([stock.to_owned()]);
    files.flat_map(|file| with_console(in_folders(&["fonts"], &file), "fonts", &file)).collect()
}

fn logo(root: Root) -> Vec<MediaPath> {
    let files = root.get("logo").and_then(Node::name).into_iter().chain(["logo.png".to_owned()]);
    files.flat_map(|file| in_folders(&[".", "web_assets", "images", "web_assets/images"], &file)).collect()
}

fn bezel(named: Option<Node>, folders: &[&str], preset: Preset, suffix: &str) -> Vec<MediaPath> {
    let files = named.and_then(Node::name).into_iter().chain([format!("{}_{suffix}.png", preset.name())]);
    let everywhere = |file: String| {
        let mut paths = in_folders(folders, &file);
        let for_the_web = paths.iter().map(|found| MediaPath::in_game(format!("web_assets/{}", found.path)));
        paths.extend(for_the_web.collect::<Vec<_>>());
        with_console(paths, "bezels", &file)
    };
    files.flat_map(everywhere).collect()
}

fn with_console(mut paths: Vec<MediaPath>, folder: &str, file: &str) -> Vec<MediaPath> {
    paths.push(MediaPath::on_console(format!("{folder}/{file}")));
    paths
}
