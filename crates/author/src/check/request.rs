//! The findings as a request that an author can paste to a chat model.

use dm_story::authoring::Format;
use dm_story::check::{Finding, Report, Severity};

/// The most findings in one request. A chat model skips some of a longer list, and the next check brings up the rest.
const MOST_REQUESTED: usize = 30;

/// Writes the request, or returns `None` if a chat model has nothing to mend. The model is sent no notes, since it
/// would act on every one, and nothing about pictures and sounds, which it cannot see.
pub fn request(report: &Report, format: Option<Format>) -> Option<String> {
    let is_for_the_model = |finding: &&Finding| {
        finding.severity != Severity::Info
            && !["MEDIA_", "SOUND_", "FOLDER_", "GLYPHS_", "NARRATION_"].iter().any(|it| finding.rule.starts_with(it))
    };
    let item = |(number, finding): (usize, &Finding)| {
        let line = finding.site.place.map(|place| format!(", line {}", place.line)).unwrap_or_default();
        let page = finding.page.as_ref().map(|page| format!(", page \"{page}\"")).unwrap_or_default();
        let fix = finding.fix.as_ref().map(|fix| format!(" {fix}")).unwrap_or_default();
        // The model is asked to write what was cut off, so it must not be told to drop that.
        let mend = finding.mend.as_ref().filter(|mend| !mend.drops_text);
        let mended = mend.map(|mend| format!("\n   Mended, the line is: {}", mend.line));
        format!(
            "{number}. In {}{line}{page}: {}{fix}{}",
            finding.site.file,
            finding.message,
            mended.unwrap_or_default()
        )
    };
    let items: Vec<_> =
        (1..).zip(report.findings.iter().filter(is_for_the_model).take(MOST_REQUESTED)).map(item).collect();
    let how = format.map_or("Answer with the whole game.", Format::how_to_answer);
    (!items.is_empty()).then(|| {
        format!(
            "A check of the game found these faults. Please mend them, and change nothing else.\n\n{}\n\n{how}\n",
            items.join("\n")
        )
    })
}
