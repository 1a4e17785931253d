//! GPIO through version 2 of the kernel's character device, which works on any board.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use gpiocdev::Request;
use gpiocdev::line::{Bias, EdgeDetection, EdgeKind, Value};
use gpiocdev::request::Builder;
use rustix::event::{PollFd, PollFlags};

use super::board::{Board, Edge, Inputs, Output, Sensing};
use crate::hal::pi::devices;

/// The chips behind the 40-pin header of a Pi 5, a Pi 4 and the earlier ones. Their numbers vary with the kernel.
const HEADER_LABELS: [&str; 3] = ["pinctrl-rp1", "pinctrl-bcm2711", "pinctrl-bcm2835"];

#[derive(Clone)]
pub struct Chip {
    path: PathBuf,
    label: String,
}

impl Chip {
    /// Finds a chip by its label or path. With neither, it finds the chip behind the Pi's 40-pin header.
    pub fn find(wanted: Option<&str>) -> Result<Self> {
        if let Some(path) = wanted.filter(|wanted| wanted.starts_with('/')) {
            return Self::at(Path::new(path));
        }
        let mut failure = None;
        for path in devices::numbered("/dev", "gpiochip") {
            match Self::at(&path) {
                Ok(chip) if wanted.map_or(HEADER_LABELS.contains(&&*chip.label), |label| label == chip.label) => {
                    return Ok(chip);
                }
                Ok(_) => {}
                Err(error) => failure = failure.or(Some(error)),
            }
        }
        Err(failure.unwrap_or_else(|| anyhow!("no GPIO chip is labelled {}", wanted.unwrap_or("as a Raspberry Pi's"))))
    }

    fn at(path: &Path) -> Result<Self> {
        // Opening the file first keeps the error's kind, which gpiocdev drops. A permission error has its own remedy.
        File::open(path).with_context(|| path.display().to_string())?;
        Ok(Self { path: path.to_owned(), label: gpiocdev::Chip::from_path(path)?.info()?.label })
    }

    /// Requests each line separately, so that one pin that is in use does not make the others fail.
    fn request(&self, pin: u8, configure: impl FnOnce(&mut Builder) -> &mut Builder) -> Result<Request> {
        let mut builder = Request::builder();
        configure(builder.on_chip(&self.path).with_consumer("dm-console").with_line(pin.into())).request().map_err(
            |error| match gpiocdev::Chip::from_path(&self.path).and_then(|chip| chip.line_info(pin.into())) {
                Ok(line) if line.used => anyhow!("it is held by {:?}", line.consumer),
                Ok(_) => error.into(),
                Err(_) => anyhow!("{} has no such pin", self.label),
            },
        )
    }
}

impl Board for Chip {
    fn name(&self) -> String {
        format!("{} ({})", self.path.display(), self.label)
    }

    fn output(&self, pin: u8, is_high: bool) -> Result<Box<dyn Output>> {
        Ok(Box::new(self.request(pin, |line| line.as_output(value(is_high)))?))
    }

    fn inputs(&self) -> Box<dyn Inputs> {
        Box::new(InputLines { chip: self.clone(), lines: Vec::new() })
    }
}

impl Output for Request {
    fn set(&mut self, is_high: bool) -> Result<()> {
        Ok(self.set_lone_value(value(is_high))?)
    }
}

fn value(is_high: bool) -> Value {
    if is_high { Value::Active } else { Value::Inactive }
}

struct InputLines {
    chip: Chip,
    lines: Vec<(u8, Request)>,
}

impl Inputs for InputLines {
    fn add(&mut self, pin: u8, pull_up: bool) -> Result<Sensing> {
        let bias = if pull_up { Bias::PullUp } else { Bias::PullDown };
        let request = |edges| self.chip.request(pin, |line| line.as_input().with_bias(bias).with_edge_detection(edges));
        let (line, sensing) = match request(Some(EdgeDetection::BothEdges)) {
            Ok(line) => (line, Sensing::Edges),
            Err(_) => (request(None)?, Sensing::Polling),
        };
        self.lines.push((pin, line));
        Ok(sensing)
    }

    fn is_high(&self, pin: u8) -> Result<bool> {
        let (_, line) = self.lines.iter().find(|(each, _)| *each == pin).context("the pin is not an input")?;
        Ok(line.lone_value()? == Value::Active)
    }

    fn next_edge(&mut self, timeout: Option<Duration>) -> Result<Option<Edge>> {
        let mut files: Vec<_> = self.lines.iter().map(|(_, line)| PollFd::new(line, PollFlags::IN)).collect();
        devices::sleep_on(&mut files, timeout)?;
        let Some(((pin, line), _)) = self.lines.iter().zip(&files).find(|(_, file)| !file.revents().is_empty()) else {
            return Ok(None);
        };
        let event = line.read_edge_event()?;
        let at = Duration::from_nanos(event.timestamp_ns);
        Ok(Some(Edge { pin: *pin, is_high: event.kind == EdgeKind::Rising, at }))
    }
}
