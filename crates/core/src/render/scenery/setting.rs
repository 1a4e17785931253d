//! What a landscape is made of: its theme gives the land, and the kind of page gives the sky and the weather.

use dm_story::look::Preset;
use dm_story::scene::{Mood, Outcome, Verdict};
use dm_story::{Color, Scene};

use super::lots::Lots;
use super::terrain::Terrain::{
    self, Battlements, Chimneys, City, Crags, Domes, Graves, Hills, Mesas, Mountains, Pines,
};
use crate::render::color::{BLACK, blend};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Journey,
    Hazard,
    Fight,
    Boss,
    Sanctuary,
    Ending,
    Death,
}

impl Kind {
    pub fn of(scene: &Scene) -> Self {
        match (&scene.outcome, &scene.challenge, scene.media.mood) {
            (Some(Outcome::Death), ..) => Self::Death,
            (Some(_), ..) if scene.verdict == Some(Verdict::Bad) => Self::Death,
            (Some(_), ..) => Self::Ending,
            (_, Some(challenge), _) if challenge.stage.is_some() => Self::Boss,
            (_, Some(_), Some(Mood::Fight)) => Self::Fight,
            (_, Some(_), _) => Self::Hazard,
            (.., Some(Mood::Sanctuary)) => Self::Sanctuary,
            _ => Self::Journey,
        }
    }
}

pub struct Setting {
    pub kind: Kind,
    pub preset: Preset,
    pub zenith: Color,
    pub horizon: Color,
    /// The colour of the sun or the moon.
    pub light: Color,
    /// The colour of the nearest ground.
    pub ground: Color,
    /// From the farthest to the nearest.
    pub ridges: [Terrain; 3],
}

/// The skies of a theme's ordinary pages, each as its zenith and its horizon, and what each of its ridges may be.
struct Land {
    skies: [[u32; 2]; 4],
    ridges: [&'static [Terrain]; 3],
}

fn land(preset: Preset) -> Land {
    match preset {
        Preset::Scifi => Land {
            skies: [[0x03081C, 0x1794B0], [0x0A0526, 0x7A4BC8], [0x021418, 0x2BB58E], [0x0A0A24, 0xC2628C]],
            ridges: [&[Mountains, Crags, Mesas], &[Domes, Domes, City], &[Hills, Mesas]],
        },
        Preset::Horror => Land {
            skies: [[0x0D0616, 0x6B4488], [0x070F10, 0x4E7560], [0x140610, 0x874060], [0x080A18, 0x51608A]],
            ridges: [&[Crags, Mountains], &[Pines, Crags], &[Graves, Graves, Pines]],
        },
        Preset::Dungeon => Land {
            skies: [[0x14100E, 0xB56A28], [0x0B1214, 0x3A8A8C], [0x120E18, 0x7458A8], [0x0E120C, 0x6E8A3C]],
            ridges: [&[Crags], &[Battlements, Crags], &[Mesas, Crags, Hills]],
        },
        Preset::Noir => Land {
            skies: [[0x050505, 0x8C8C8C], [0x0A0C10, 0x76808C], [0x0C0A08, 0x948C80], [0x000000, 0x666666]],
            ridges: [&[City], &[City], &[Chimneys, City]],
        },
        Preset::Wasteland => Land {
            skies: [[0x3A1C14, 0xE89A4C], [0x2A2418, 0xC4B060], [0x24141C, 0xD06A48], [0x1C2428, 0xC89868]],
            ridges: [&[Mesas, Mountains], &[Mesas, City, Mesas], &[Hills]],
        },
        Preset::Steampunk => Land {
            skies: [[0x2A160E, 0xD89C44], [0x12262A, 0x9CB484], [0x2A1218, 0xC87450], [0x1A1C2C, 0xB89468]],
            ridges: [&[City, Mountains], &[Chimneys, Domes], &[Chimneys, Hills]],
        },
        _ => Land {
            skies: [[0x0B1440, 0x5A86C8], [0x1A1448, 0xB078B4], [0x08203C, 0x4FA8A8], [0x141A4C, 0x8A8AD8]],
            ridges: [&[Mountains, Mountains, Hills], &[Pines, Hills, Mountains], &[Pines, Hills]],
        },
    }
}

impl Setting {
    /// The nearest ground is a shade of `panel`, so that the picture belongs with the text below it.
    pub fn new(kind: Kind, preset: Preset, panel: Color, lots: &mut Lots) -> Self {
        let land = land(preset);
        let [zenith, horizon] = lots.among(&land.skies).map(Color::hex);
        let mut ridges = land.ridges.map(|terrains| *lots.among(terrains));
        let (sky, light) = match kind {
            Kind::Journey => (None, 0xFFF6DE),
            Kind::Hazard => (Some([0x10181E, 0x5C7C84]), 0xEAF6FF),
            Kind::Fight => (Some([0x3A1030, 0xF0782C]), 0xFFDC9A),
            Kind::Boss => (Some([0x14020A, 0xC41E28]), 0xFF9A5C),
            Kind::Sanctuary => (Some([0x243468, 0xF2A878]), 0xFFF0C8),
            Kind::Ending => (Some([0x3468C8, 0xFFBC58]), 0xFFFBE6),
            Kind::Death => (Some([0x0C0E14, 0x565C6C]), 0xC8CCD8),
        };
        if kind == Kind::Boss {
            ridges[..2].fill(Crags);
        }
        // A noir story has no colour but red.
        let share = if preset == Preset::Noir && !matches!(kind, Kind::Boss | Kind::Fight) { 0.3 } else { 0.82 };
        let tinted = |own: Color, at: usize| sky.map_or(own, |sky: [u32; 2]| blend(own, Color::hex(sky[at]), share));
        Self {
            kind,
            preset,
            zenith: tinted(zenith, 0),
            horizon: tinted(horizon, 1),
            light: Color::hex(light),
            ground: blend(panel, BLACK, 0.45),
            ridges,
        }
    }

    pub fn is_underground(&self) -> bool {
        self.preset == Preset::Dungeon && self.kind != Kind::Ending
    }
}
