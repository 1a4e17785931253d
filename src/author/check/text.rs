//! The report as text, for people to read or to paste to a chat model.

use std::fmt::{Result, Write};

use dm_author::check::{groups, noun, passes, shared_fix, tally};
use dm_story::check::{Finding, Report, Severity};

use super::excerpt::Excerpts;
use crate::author::terminal::{Tone, WIDTH, wrapped};
use crate::author::{Colors, Subject};
use crate::printable::inert;

/// How many of one rule's warnings get an excerpt and a command.
const WARNINGS_IN_FULL: usize = 3;

#[derive(Clone, Copy)]
pub struct Style {
    pub colors: Colors,
    pub is_strict: bool,
    /// Whether to show every finding in full, however often its rule is broken.
    pub shows_all: bool,
}

struct Page<'a> {
    out: String,
    subject: &'a Subject,
    style: Style,
    excerpts: Excerpts<'a>,
    /// Commands that are too long to print beside their findings.
    footnotes: Vec<String>,
}

pub fn of(subject: &Subject, report: &Report, style: Style) -> String {
    let excerpts = Excerpts::of(&subject.files, style.colors.is_colored);
    let mut page = Page { out: String::new(), subject, style, excerpts, footnotes: Vec::new() };
    // Writing to a string cannot fail.
    let _ = page.report(report);
    page.out
}

impl Page<'_> {
    fn report(&mut self, report: &Report) -> Result {
        let colors = self.style.colors;
        let game = self.subject.game.to_string_lossy();
        let title = self.subject.cartridge.as_ref().map_or(game.as_ref(), |cartridge| cartridge.story.title());
        let verdict = match (report.count(Severity::Error), passes(report, self.style.is_strict)) {
            (0, true) => colors.paint(Tone::Green, "can be played"),
            (0, false) => colors.paint(Tone::Yellow, "can be played, but does not pass --strict"),
            _ => colors.paint(Tone::Red, "is broken"),
        };
        let groups = groups(report);
        let (faults, notes) = groups
            .split_at(groups.partition_point(|group| self.style.shows_all || group[0].severity != Severity::Info));
        faults.iter().try_for_each(|group| self.group(group))?;
        if !notes.is_empty() {
            self.notes(notes)?;
        }
        if !self.footnotes.is_empty() {
            writeln!(
                self.out,
                "{}",
                colors.paint(Tone::Strong, "To see them in play (add --frames DIR for pictures):")
            )?;
            for (number, command) in (1..).zip(&self.footnotes) {
                writeln!(self.out, "  [{number}] {}", colors.paint(Tone::Faint, command))?;
            }
            writeln!(self.out)?;
        }
        writeln!(self.out, "{} {verdict}: {}.", colors.paint(Tone::Strong, title), tally(report))
    }

    fn group(&mut self, group: &[&Finding]) -> Result {
        let colors = self.style.colors;
        let first = group[0];
        let fix = shared_fix(group).filter(|_| group.len() > 1);
        let (tone, in_full) = match first.severity {
            Severity::Error => (Tone::Red, usize::MAX),
            Severity::Warning => (Tone::Yellow, if self.style.shows_all { usize::MAX } else { WARNINGS_IN_FULL }),
            Severity::Info => (Tone::Blue, usize::MAX),
        };
        let times = if group.len() > 1 { format!(" ({} times)", group.len()) } else { String::new() };
        writeln!(
            self.out,
            "{} {}{times}",
            colors.paint(tone, noun(first.severity)),
            colors.paint(Tone::Strong, first.rule)
        )?;
        for (index, finding) in group.iter().enumerate() {
            if index < in_full {
                self.in_full(finding)?;
            } else {
                writeln!(self.out, "  - {}", wrapped(&self.in_brief(finding), 4))?;
            }
            if let Some(own) = finding.fix.as_ref().filter(|_| fix.is_none()) {
                self.fix("    ", "Fix:", own)?;
            }
            if let Some(mend) = finding.mend.as_ref().filter(|_| index < in_full) {
                writeln!(self.out, "    {} {}", colors.paint(Tone::Green, "Mended:"), inert(&mend.line))?;
            }
            if let Some(route) = finding.route.as_ref().filter(|_| index < in_full) {
                self.command(self.subject.replay(route))?;
            }
        }
        fix.into_iter().try_for_each(|fix| self.fix("  ", "Fix each:", fix))?;
        writeln!(self.out)
    }

    /// Prints only the first note of each rule, and no fixes, because a chat model would act on every fix it is given.
    fn notes(&mut self, groups: &[Vec<&Finding>]) -> Result {
        let colors = self.style.colors;
        writeln!(self.out, "{}, which need no change (--all shows each in full)", colors.paint(Tone::Blue, "notes"))?;
        for group in groups {
            let more = if group.len() > 1 { format!(" (and {} more like it)", group.len() - 1) } else { String::new() };
            writeln!(self.out, "  - {}", wrapped(&(self.in_brief(group[0]) + &more), 4))?;
        }
        writeln!(self.out)
    }

    fn in_brief(&self, finding: &Finding) -> String {
        let file = Some(&finding.site.file).filter(|&file| Some(file) != self.subject.story_file.as_ref());
        let place = finding.site.place.map(|place| match file {
            Some(file) => format!("{file}, line {}: ", place.line),
            None => format!("line {}: ", place.line),
        });
        place.unwrap_or_default() + &finding.message
    }

    fn in_full(&mut self, finding: &Finding) -> Result {
        let colors = self.style.colors;
        let site = &finding.site;
        writeln!(self.out, "  - {}", wrapped(&finding.message, 4))?;
        let place = site.place.map(|place| format!(":{}:{}", place.line, place.column)).unwrap_or_default();
        let path = site.path.as_ref().map(|path| format!("  {path}")).unwrap_or_default();
        writeln!(self.out, "    {}", colors.paint(Tone::Faint, &(self.subject.path_of(&site.file) + &place + &path)))?;
        let excerpt = self.excerpts.at(site, finding.severity).unwrap_or_default();
        // The excerpt's first line is an empty margin, so it is skipped.
        excerpt.lines().skip(1).try_for_each(|line| writeln!(self.out, "  {line}"))
    }

    fn fix(&mut self, indent: &str, label: &str, fix: &str) -> Result {
        let fix = wrapped(fix, indent.len() + label.len() + 1);
        writeln!(self.out, "{indent}{} {fix}", self.style.colors.paint(Tone::Green, label))
    }

    fn command(&mut self, command: String) -> Result {
        let shown = if command.len() <= WIDTH || self.style.shows_all {
            command
        } else {
            self.footnotes.push(command);
            format!("command [{}] below", self.footnotes.len())
        };
        writeln!(self.out, "    {}", self.style.colors.paint(Tone::Faint, &format!("See it: {shown}")))
    }
}
