//! The card that says what a roll needs, before the dice are thrown.

use dm_story::scene::Challenge;

use super::die::Die;
use crate::base::{Rect, Size};
use crate::render::bar;
use crate::render::builder::DisplayListBuilder;
use crate::render::color::{LEGIBLE, blend};
use crate::render::text::Text;
use crate::render::theme::Theme;
use crate::wording;

pub struct ChallengeBox {
    pub height: i32,
    pub overflow: Vec<String>,
    text: Text,
    theme: Theme,
    sides: u32,
    die: i32,
    chance: Option<f64>,
}

impl ChallengeBox {
    pub fn set(builder: &mut DisplayListBuilder, challenge: &Challenge, show_chance: bool, room: Size) -> Self {
        let ground = builder.look_setting(|look| look.roll.background).unwrap_or(builder.theme.inset_color());
        let theme = builder.theme.on(ground, LEGIBLE);
        let ink = theme.legible_color(builder.look_setting(|look| look.roll.text.color)).unwrap_or(theme.text);
        let pen = builder.pen(builder.look_setting(|look| look.roll.text.size).unwrap_or(23.0), ink);
        let (padding, die) = (builder.px(14.0), builder.px(84.0).min(room.width / 6));
        let width = room.width - die - padding * 3;

        let chance = (show_chance && !challenge.is_secret()).then_some(challenge.chance);
        let damage = (challenge.damage > 0).then(|| format!("{} if you fail", wording::damage(challenge.damage)));
        let stakes = chance.map(wording::chance).into_iter().chain(damage).collect::<Vec<_>>().join("  ·  ");
        let lines = [title(challenge), wording::terms(challenge), stakes];
        let mut set = Vec::new();
        for (scale, most) in [(1.0, 3), (0.88, 3), (0.76, 3), (0.64, 3), (0.5, 3), (0.4, 2), (0.2, 1)] {
            let pen = pen.scaled(scale);
            let pens = [pen.scaled(1.08).bold().colored(theme.accent), pen, pen.scaled(0.88).colored(theme.muted)];
            set = lines
                .iter()
                .zip(pens)
                .map(|(line, pen)| builder.shaper.layout_max_lines(line, pen, width, most))
                .collect();
            if set.iter().map(Text::height).sum::<i32>() + padding * 5 / 2 <= room.height {
                break;
            }
        }
        let cut = lines.into_iter().zip(&set).filter(|(_, text)| text.is_cut).map(|(line, _)| line);
        let prompt = (!bar::holds(builder, &challenge.prompt)).then(|| format!("Action: {}", challenge.prompt));
        let overflow = cut.chain(prompt).collect();
        let text = set.into_iter().fold(Text::default(), |all, text| all.above(0, text));
        let height = text.height().max(die) + padding * 5 / 2;
        Self { height, overflow, text, theme, sides: challenge.player.sides, die, chance }
    }

    pub fn draw(&self, builder: &mut DisplayListBuilder, area: Rect) {
        let (theme, padding) = (self.theme, builder.px(14.0));
        let edge = builder.look_setting(|look| look.roll.border).unwrap_or(theme.accent);
        builder.plate(area, builder.radius(), Some(theme.panel), Some(edge));
        let inner = area.inset(padding, padding);
        let die = inner.columns(inner.x, inner.x + self.die).centered(Size::new(self.die, self.die));
        Die::of_player(builder, self.sides).draw(builder, die, 0.0, "?");
        let words = inner.columns(die.right() + padding, inner.right());
        builder.write_middle(&self.text, words.rows(inner.y - padding / 4, inner.bottom() - padding / 4));
        if let Some(chance) = self.chance {
            let gauge = words.rows(inner.bottom(), inner.bottom() + builder.px(4.0));
            builder.fill(gauge, blend(theme.panel, theme.muted, 0.25));
            builder.fill(Rect { width: (f64::from(gauge.width) * chance) as i32, ..gauge }, theme.accent);
        }
    }
}

/// Returns the challenge's name and the stage of the fight, as one line.
pub fn title(challenge: &Challenge) -> String {
    let stage = challenge.stage.map(|stage| wording::stage(stage).replace(' ', "\u{a0}"));
    challenge.name.clone().into_iter().chain(stage).collect::<Vec<_>>().join("  ·  ")
}
