//! The row above the screen: the cartridge's slot, the two plugs and the power switch.

use dm_story::Color;

use super::{BRASS, EnclosureLayout, EnclosureState, Fitting, RECESS};
use crate::base::Rect;
use crate::render::builder::DisplayListBuilder;
use crate::render::color::{BLACK, WHITE, blend};
use crate::render::text::{Align, Pen};

const LETTERING: Color = Color::hex(0xEBD9B8);
const FAINT: Color = Color::hex(0xA89880);
const CARTRIDGE: Color = Color::hex(0x2C6B72);
const PAPER: Color = Color::hex(0xF6EEDC);
const INK: Color = Color::hex(0x2A1E12);
const LIVE: Color = Color::hex(0x2F9E58);

pub(super) fn draw(builder: &mut DisplayListBuilder, layout: EnclosureLayout, state: &EnclosureState) {
    let pen = Pen::new(layout.share(0.032) as f32, LETTERING);
    for (number, fitting) in (1..).zip(Fitting::ALL) {
        let area = layout.fitting(fitting);
        let key = format!("F{number}");
        let name = match fitting {
            Fitting::Slot => {
                slot(builder, area, pen, state);
                match state.sticks.len() {
                    0 | 1 => format!("Cartridge · {key}"),
                    count => format!("{count} cartridges · {key}"),
                }
            }
            Fitting::SoundPlug => {
                plug(builder, area, pen, &key, state.has_sound);
                "Sound".to_owned()
            }
            Fitting::DisplayPlug => {
                plug(builder, area, pen, &key, state.has_display);
                "Display".to_owned()
            }
            Fitting::PowerSwitch => {
                switch(builder, area, pen, &key, state.is_on);
                "Power".to_owned()
            }
        };
        builder.label(&name, pen, Align::Center, layout.caption(fitting));
    }
}

fn slot(builder: &mut DisplayListBuilder, area: Rect, pen: Pen, state: &EnclosureState) {
    let gap = area.height / 9;
    let rim = if state.awaits_a_drop { WHITE } else { blend(BRASS, BLACK, 0.25) };
    builder.plate(area, gap * 2, Some(RECESS), Some(rim));
    let inside = area.inset(gap, gap);
    let Some(name) = state.sticks.last().filter(|_| !state.awaits_a_drop) else {
        let words = match &state.pulled_stick {
            _ if state.awaits_a_drop => "Let go to plug it in".to_owned(),
            Some(name) => format!("Put back {name}"),
            None => "Drop a game’s folder or zip".to_owned(),
        };
        return builder.label(&words, pen.colored(FAINT), Align::Center, inside.inset(gap, 0));
    };
    builder.plate(inside, gap, Some(CARTRIDGE), Some(blend(CARTRIDGE, WHITE, 0.25)));
    let grip = inside.height * 3 / 4;
    for ridge in 1..=3 {
        for x in [inside.x + grip * ridge / 4, inside.right() - grip * ridge / 4 - gap / 2] {
            let line = Rect::new(x, inside.y + gap * 3 / 2, (gap / 2).max(1), inside.height - gap * 3);
            builder.fill(line, blend(CARTRIDGE, BLACK, 0.4));
        }
    }
    let label = inside.inset(grip + gap / 2, gap);
    builder.plate(label, gap / 2, Some(PAPER), None);
    builder.label(name, pen.colored(INK).bold(), Align::Center, label.inset(gap, 0));
}

fn plug(builder: &mut DisplayListBuilder, area: Rect, pen: Pen, key: &str, is_in: bool) {
    builder.plate(area, area.width, Some(RECESS), Some(blend(BRASS, BLACK, 0.25)));
    knob(builder, area, pen, key, is_in);
}

fn switch(builder: &mut DisplayListBuilder, area: Rect, pen: Pen, key: &str, is_on: bool) {
    builder.plate(area, area.height, Some(if is_on { LIVE } else { RECESS }), Some(blend(BRASS, BLACK, 0.25)));
    let x = if is_on { area.right() - area.height } else { area.x };
    knob(builder, Rect::new(x, area.y, area.height, area.height), pen, key, true);
}

/// A brass knob with its key on it, or just the key where the knob has been pulled out.
fn knob(builder: &mut DisplayListBuilder, area: Rect, pen: Pen, key: &str, is_there: bool) {
    if is_there {
        let gap = area.width / 9;
        builder.plate(area.inset(gap, gap), area.width, Some(BRASS), Some(blend(BRASS, WHITE, 0.45)));
    }
    builder.label(key, pen.scaled(0.9).colored(if is_there { INK } else { FAINT }).bold(), Align::Center, area);
}
