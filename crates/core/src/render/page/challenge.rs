//! The card that says what a roll needs and what is at stake, before the dice are thrown.

use dm_story::scene::{Challenge, Stage};

use super::die::Die;
use super::marker::MarkerBar;
use crate::base::{Locale, Rect, Size};
use crate::render::bar;
use crate::render::builder::DisplayListBuilder;
use crate::render::color::blend;
use crate::render::drawings::DIAMOND;
use crate::render::text::{Align, Text};
use crate::render::theme::Theme;
use crate::wording::rolls;

/// A fight with more stages than this says which one it is in words.
const MOST_MARKS: u32 = 12;

pub struct ChallengeBox {
    pub height: i32,
    pub overflow: Vec<String>,
    text: Text,
    theme: Theme,
    challenge: Challenge,
    /// The width of the die beside the text. A roll that has a bar shows no die.
    die: i32,
    /// The heights of the stages' marks above the text, and of the bar or the gauge of the chance below it.
    marks: i32,
    foot: i32,
}

impl ChallengeBox {
    pub fn set(builder: &mut DisplayListBuilder, challenge: &Challenge, show_chance: bool, room: Size) -> Self {
        let locale = builder.skin.locale;
        let ground = builder.look_setting(|look| look.roll.background).unwrap_or(builder.theme.inset_color());
        let theme = builder.theme.on(ground);
        let ink = theme.legible_color(builder.look_setting(|look| look.roll.text.color)).unwrap_or(theme.text);
        let pen = builder.pen(builder.look_setting(|look| look.roll.text.size).unwrap_or(23.0), ink);
        let padding = builder.px(14.0);
        let bar = MarkerBar::of(challenge);
        let chance = rolls::chance(locale, challenge, show_chance);
        let die = if bar.is_some() { 0 } else { builder.px(84.0).min(room.width / 6) };
        let width = room.width - padding * 2 - if die > 0 { die + padding } else { 0 };
        let marks = marked_stage(challenge).map_or(0, |_| builder.px(22.0));
        let foot = if bar.is_some() { builder.px(38.0) } else { chance.as_ref().map_or(0, |_| builder.px(10.0)) };
        let goal = bar.map_or_else(|| rolls::goal(locale, challenge), |bar| bar.goal(locale).to_owned());
        let goal = [goal].into_iter().chain(rolls::help(locale, challenge)).collect::<Vec<_>>().join(" ");
        let lines = [
            title(locale, challenge),
            goal,
            rolls::risk(locale, challenge).unwrap_or_default(),
            chance.unwrap_or_default(),
        ];
        let mut set = Vec::new();
        for (scale, most) in [(1.0, 4), (0.88, 4), (0.76, 4), (0.64, 4), (0.5, 3), (0.4, 2), (0.2, 1)] {
            let pen = pen.scaled(scale);
            let risk = if challenge.is_fatal { pen.bold() } else { pen }.colored(theme.loss);
            let pens =
                [pen.scaled(1.08).bold().colored(theme.accent), pen, risk, pen.scaled(0.88).colored(theme.muted)];
            set = lines
                .iter()
                .zip(pens)
                .map(|(line, pen)| builder.shaper.layout_max_lines(line, pen, width, most))
                .collect();
            if set.iter().map(Text::height).sum::<i32>() + marks + foot + padding * 2 <= room.height {
                break;
            }
        }
        let cut = lines.into_iter().zip(&set).filter(|(_, text)| text.is_cut).map(|(line, _)| line);
        let prompt = (!bar::holds(builder, &challenge.prompt))
            .then(|| locale.format("action-does", &[("label", &challenge.prompt)]));
        let overflow = cut.chain(prompt).collect();
        let text = set.into_iter().fold(Text::default(), |all, text| all.above(0, text));
        let height = (marks + text.height() + foot).max(die) + padding * 2;
        Self { height, overflow, text, theme, challenge: challenge.clone(), die, marks, foot }
    }

    pub fn draw(&self, builder: &mut DisplayListBuilder, area: Rect) {
        let theme = self.theme;
        let challenge = &self.challenge;
        let padding = builder.px(14.0);
        let edge = builder.look_setting(|look| look.roll.border).unwrap_or(theme.accent);
        builder.plate(
            area,
            builder.radius(),
            Some(theme.panel),
            Some(if challenge.is_fatal { theme.loss } else { edge }),
        );
        let mut words = area.inset(padding, padding);
        if self.die > 0 {
            let die = words.columns(words.x, words.x + self.die).centered(Size::new(self.die, self.die));
            Die::of_player(builder, challenge.player.sides).draw(builder, die, 0.0, "?");
            words = words.columns(die.right() + padding, words.right());
        }
        stage_marks(builder, challenge, false, Align::Left, words.rows(words.y, words.y + self.marks * 5 / 6));
        builder.write_middle(&self.text, words.rows(words.y + self.marks, words.bottom() - self.foot));
        let foot = words.rows(words.bottom() - self.foot + builder.px(6.0), words.bottom());
        match MarkerBar::of(challenge) {
            Some(bar) => bar.draw(builder, foot),
            None => {
                builder.fill(foot, blend(theme.panel, theme.muted, 0.25));
                builder.fill(Rect { width: (f64::from(foot.width) * challenge.chance) as i32, ..foot }, theme.accent);
            }
        }
    }
}

/// Returns the challenge's name, with the stage of a fight that has too many for marks.
pub fn title(locale: Locale, challenge: &Challenge) -> String {
    let stage = challenge.stage.filter(|_| marked_stage(challenge).is_none());
    let stage = stage.map(|stage| rolls::stage(locale, stage).replace(' ', "\u{a0}"));
    challenge.name.clone().into_iter().chain(stage).collect::<Vec<_>>().join("  ·  ")
}

pub fn marked_stage(challenge: &Challenge) -> Option<Stage> {
    challenge.stage.filter(|stage| stage.total <= MOST_MARKS)
}

/// Draws a mark for each stage of a fight: those that are over, this one, and those to come.
pub fn stage_marks(builder: &mut DisplayListBuilder, challenge: &Challenge, is_won: bool, align: Align, area: Rect) {
    let (Some(stage), theme) = (marked_stage(challenge), builder.theme) else { return };
    let color = |number: u32| match number {
        // An earlier stage may have been lost, so it does not get the colour of a win.
        _ if number < stage.number => theme.accent,
        _ if number == stage.number && is_won => theme.gain,
        _ if number == stage.number => theme.text,
        _ => blend(theme.panel, theme.muted, 0.35),
    };
    builder.marks(DIAMOND, &(1..=stage.total).map(color).collect::<Vec<_>>(), align, area);
}
