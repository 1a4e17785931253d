//! The drawings of each preset, and the icons, as SVG path data in a box from -50 to 50.

use dm_story::look::Preset;

/// One path of a drawing, drawn `turns` times round the centre. A stroke of 0 fills it.
pub struct Part {
    pub data: &'static str,
    pub stroke: f32,
    pub turns: u8,
}

pub type Drawing = &'static [Part];

const fn fill(data: &'static str, turns: u8) -> Part {
    Part { data, stroke: 0.0, turns }
}

const fn line(data: &'static str, stroke: f32, turns: u8) -> Part {
    Part { data, stroke, turns }
}

const DISC: &str = "M50 0A50 50 0 1 1-50 0A50 50 0 1 1 50 0Z";
const HEXAGON: &str = "M0-50 43.3-25V25L0 50-43.3 25V-25Z";

pub const LOCK: Drawing = &[fill("M-27-8H27V34H-27ZM-4 4V22H4V4Z", 1), line("M-16-8V-20A16 16 0 0 1 16-20V-8", 8.0, 1)];
pub const WARNING: Drawing = &[fill("M0-44 50 42H-50ZM-5-14-3 16H3L5-14ZM-5 23V33H5V23Z", 1)];
pub const NOTE: Drawing = &[line("M44 0A44 44 0 1 1-44 0A44 44 0 1 1 44 0", 8.0, 1), line("M0-4V24M0-23V-22", 12.0, 1)];
pub const HEART: Drawing = &[fill("M0 46C-14 32-50 8-50-18C-50-48-12-54 0-24C12-54 50-48 50-18C50 8 14 32 0 46Z", 1)];
pub const MENU: Drawing = &[line("M-40-30H40M-40 0H40M-40 30H40", 12.0, 1)];
pub const TICK: Drawing = &[line("M-34 2-10 26 34-26", 16.0, 1)];
pub const CROSS: Drawing = &[line("M-26-26 26 26M26-26-26 26", 16.0, 1)];
pub const MARKER: Drawing = &[fill("M-42-44H42L0 46Z", 1)];
pub const DIAMOND: Drawing = &[fill("M0-50 50 0 0 50-50 0Z", 1)];
pub const STAR: Drawing = &[fill("M0-50 13-16 49-14 21 8 30 43 0 24-30 43-21 8-49-14-13-16Z", 1)];
pub const SPARK: Drawing = &[fill("M0-50Q5-5 50 0Q5 5 0 50Q-5 5-50 0Q-5-5 0-50Z", 1)];
pub const ARROW_UP: Drawing = &[fill("M0-50 40-2H15V50H-15V-2H-40Z", 1)];
pub const POINTER: Drawing = &[fill("M-22-40 34 0-22 40-8 0Z", 1)];

/// The decorations of one preset.
pub struct Motif {
    pub emblem: Drawing,
    /// The frame's top-left ornament, with the frame's corner at (-50, -50).
    pub corner: Drawing,
    /// The shape behind a button's number.
    pub badge: Drawing,
    /// The corner radius of plates (rounded boxes), in design units.
    pub radius: f32,
}

const FANTASY: Motif = Motif {
    emblem: &[
        fill("M0-50 7-9 0 0-7-9Z", 4),
        fill("M24-24 10-4 4-10Z", 4),
        line("M8-33A34 34 0 0 1 33-8", 1.6, 4),
        fill("M29-33 33-33 33-29 29-29Z", 4),
    ],
    corner: &[
        line("M-50 40C-50 0-20 4-22-14C-23-24-38-22-35-12M40-50C0-50 4-20-14-22C-24-23-22-38-12-35", 3.2, 1),
        fill("M-50-50C-34-50-26-42-27-27C-42-26-50-34-50-50Z", 1),
    ],
    badge: &[fill(DISC, 1)],
    radius: 12.0,
};

const SCIFI: Motif = Motif {
    emblem: &[
        line("M-46 0A46 15 0 1 1 46 0A46 15 0 1 1-46 0", 1.8, 3),
        fill("M0-8 7-4V4L0 8-7 4V-4Z", 1),
        fill("M50 0A4 4 0 1 1 42 0A4 4 0 1 1 50 0Z", 3),
    ],
    corner: &[fill("M-54 30V-54H30L22-44H-26L-44-26V22Z", 1), line("M-34 4V-20L-20-34H4", 2.5, 1)],
    badge: &[fill(HEXAGON, 1)],
    radius: 2.0,
};

const HORROR: Motif = Motif {
    emblem: &[
        line("M-46 0Q0-42 46 0Q0 42-46 0Z", 2.4, 1),
        fill("M17 0A17 17 0 1 1-17 0A17 17 0 1 1 17 0ZM0-14Q-8 0 0 14Q8 0 0-14Z", 1),
        fill("M-2-27 0-48 2-27ZM-19-23-29-39-16-25ZM19-23 29-39 16-25ZM-33-15-46-26-31-17ZM33-15 46-26 31-17Z", 2),
    ],
    corner: &[line(
        "M-50-50 34-16M-50-50 14 14M-50-50-16 34M30-50Q14-38 20-22Q2-16 2 2Q-16 2-22 20Q-38 14-50 30\
         M2-50Q-8-42-4-31Q-16-28-16-16Q-28-16-31-4Q-42-8-50 2M-24-50Q-30-45-27-41Q-33-39-33-33Q-39-33-41-27Q-45-30-50-24",
        1.8,
        1,
    )],
    badge: &[fill(DISC, 1)],
    radius: 4.0,
};

const DUNGEON: Motif = Motif {
    emblem: &[
        line("M-34 44V-8A34 34 0 0 1 34-8V44M-46 44H46", 5.0, 1),
        line("M-17-30V26M0-36V26M17-30V26M-27-14H27M-27 2H27M-27 18H27", 2.2, 1),
        fill("M-21 26H-13L-17 36ZM-4 26H4L0 36ZM13 26H21L17 36Z", 1),
    ],
    corner: &[fill(
        "M-54-54H-22V-22H-54ZM-18-54H14V-38H-18ZM-54-18H-38V14H-54ZM18-54H36V-44H18ZM-54 18H-44V36H-54Z",
        1,
    )],
    badge: &[fill("M-30-46H30L46-30V30L30 46H-30L-46 30V-30Z", 1)],
    radius: 4.0,
};

const NOIR: Motif = Motif {
    emblem: &[
        line("M0-48 48 0 0 48-48 0Z", 2.4, 1),
        line("M0-39 39 0 0 39-39 0Z", 1.0, 1),
        fill("M-4-1A9 9 0 1 1 4-1L8 19H-8Z", 1),
    ],
    corner: &[line("M-38 44V-14H-14V-38H44M-26 14V-26H14M-50-38H-38V-50", 2.6, 1)],
    badge: &[fill("M-44-44H44V44H-44Z", 1)],
    radius: 0.0,
};

const WASTELAND: Motif = Motif {
    emblem: &[
        fill("M-24 12A24 24 0 0 1 24 12Z", 1),
        line("M0-19V-40M-15-15-24-31M15-15 24-31M-27-4-43-13M27-4 43-13M-50 18H50M-34 28H-6M4 28H36M-16 38H18", 3.0, 1),
    ],
    corner: &[
        fill("M-54-54H10L-54 10ZM-32-38A5 5 0 1 0-32-37Z", 1),
        line("M22-50-50 22M38-50 22-34M-50 38-34 22", 3.5, 1),
    ],
    badge: &[fill("M-46-40 40-47 47 41-41 46Z", 1)],
    radius: 3.0,
};

const STEAMPUNK: Motif = Motif {
    emblem: &[
        fill("M-7-36-4.5-49H4.5L7-36Z", 12),
        line("M34 0A34 34 0 1 1-34 0A34 34 0 1 1 34 0", 8.0, 1),
        line("M0-11V-31", 4.0, 6),
        line("M9 0A9 9 0 1 1-9 0A9 9 0 1 1 9 0", 5.0, 1),
    ],
    corner: &[
        line("M-50 0A50 50 0 0 0 0-50M-50 12A62 62 0 0 0 12-50", 2.6, 1),
        fill("M-22-30A9 9 0 1 0-22-29ZM-36 26A4 4 0 1 0-36 27ZM30-40A4 4 0 1 0 30-39Z", 1),
    ],
    badge: &[fill("M42 0A42 42 0 1 1-42 0A42 42 0 1 1 42 0Z", 1), fill("M-9-39-6-53H6L9-39Z", 10)],
    radius: 18.0,
};

pub fn motif(preset: Preset) -> &'static Motif {
    match preset {
        Preset::Scifi => &SCIFI,
        Preset::Horror => &HORROR,
        Preset::Dungeon => &DUNGEON,
        Preset::Noir => &NOIR,
        Preset::Wasteland => &WASTELAND,
        Preset::Steampunk => &STEAMPUNK,
        _ => &FANTASY,
    }
}
