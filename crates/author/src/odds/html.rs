//! The odds as a part of a web page, for `preview` and the workbench.

use std::collections::HashMap;
use std::fmt::{Display, Formatter, Result};

use super::{OddsReport, Tone};
use crate::html::Text;

/// Displays the odds as HTML. A page's name links to `#page` followed by the page's index.
pub struct OddsTable<'a>(pub &'a OddsReport<'a>);

impl Display for OddsTable<'_> {
    fn fmt(&self, f: &mut Formatter) -> Result {
        let report = self.0;
        let indices: HashMap<_, usize> = report.map.pages.iter().map(|page| page.id.as_str()).zip(0..).collect();
        if let Some(caveat) = report.caveat() {
            write!(f, r#"<div class="remark error"><p>{}</p><ul>"#, Text(&caveat))?;
            report.errors_shown().try_for_each(|error| write!(f, "<li>{}", Text(&error.message)))?;
            writeln!(f, "</ul></div>")?;
        }
        writeln!(f, r#"<p class="faint">{}</p><table>"#, Text(&report.method()))?;
        for section in report.sections() {
            writeln!(f, r#"<tr><th colspan="3">{}"#, section.heading)?;
            for row in section.rows {
                let class = match row.tone {
                    Tone::Good => "good",
                    Tone::Bad => "bad",
                    Tone::Neutral => "note",
                };
                let figure = report.figure(row.chance);
                let width = row.chance * 100.0;
                write!(
                    f,
                    r#"<tr><td>{}<td class="bar"><i class="{class}" style="width:{width:.1}%"></i><td>"#,
                    Text(&figure)
                )?;
                match row.page.and_then(|id| indices.get(id)) {
                    Some(page) => writeln!(f, r##"<a href="#page{page}">{}</a>"##, Text(&row.name))?,
                    None => writeln!(f, "{}", Text(&row.name))?,
                }
            }
        }
        writeln!(f, "</table>")
    }
}
