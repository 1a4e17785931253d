//! The kinds of media, and the extensions that stand in for one another.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum MediaKind {
    Picture,
    Video,
    Sound,
    Font,
}

impl MediaKind {
    const ALL: [Self; 4] = [Self::Picture, Self::Video, Self::Sound, Self::Font];

    /// This kind's extensions. Of two files with one stem, the one whose extension comes first here is taken.
    fn extensions(self) -> &'static [&'static str] {
        match self {
            Self::Picture => &[
                "jpg", "jpeg", "png", "webp", "svg", "jfif", "jpe", "gif", "bmp", "avif", "heic", "heif", "tif", "tiff",
            ],
            Self::Video => &["mp4", "m4v", "mov", "webm", "mkv"],
            Self::Sound => &[
                "mp3", "wav", "ogg", "oga", "flac", "m4a", "aac", "opus", "weba", "webm", "mp4", "aif", "aiff", "wma",
                "amr", "3gp", "mpga", "mpeg",
            ],
            Self::Font => &["ttf", "otf"],
        }
    }

    pub fn noun(self) -> &'static str {
        match self {
            Self::Picture => "picture",
            Self::Video => "video",
            Self::Sound => "sound",
            Self::Font => "font",
        }
    }

    /// The kind that a folded name's extension suggests.
    pub fn of(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.rank(name).is_some())
    }

    /// Returns a folded `name` without its extension, or `None` if the extension is not of this kind. Converters and
    /// systems that hide extensions leave two, as in `cave.jpg.png`, and both are dropped.
    pub fn stem(self, name: &str) -> Option<&str> {
        self.rank(name)?;
        let (stem, _) = name.rsplit_once('.')?;
        Some(stem.rsplit_once('.').filter(|_| Self::of(stem).is_some()).map_or(stem, |(stem, _)| stem))
    }

    /// Orders the files of one stem: the lowest is taken. `None` if the name is not of this kind.
    pub(super) fn rank(self, name: &str) -> Option<(usize, usize)> {
        let (_, extension) = name.rsplit_once('.')?;
        Some((name.matches('.').count(), self.extensions().iter().position(|own| *own == extension)?))
    }
}
