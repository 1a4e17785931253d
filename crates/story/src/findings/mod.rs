//! What can be said about a story's source. The parsers note these as they read, and `check` reports them.

mod finding;
pub(crate) mod mend;
mod named_file;
mod site;
pub(crate) mod spelling;
mod wording;

pub(crate) use finding::OnLink;
pub use finding::{Finding, Severity};
pub(crate) use mend::Fix;
pub use mend::Mend;
pub use named_file::{FileKind, NamedFile};
pub use site::Site;
pub(crate) use wording::{listed, quoted, sentence};
