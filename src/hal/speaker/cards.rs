//! A console's sound cards, in the order in which they are tried. ALSA's own default is whichever the kernel found
//! first, which on a Raspberry Pi may be a socket with nothing in it.

use std::fs;

use alsa::ctl::DeviceIter;
use alsa::{Ctl, Direction};
use rustix::fs::Access;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Card {
    pub index: i32,
    pub id: String,
    pub name: String,
    pub socket: Socket,
    /// The first of its devices that plays.
    device: i32,
}

/// In the order of preference.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Socket {
    Usb,
    /// Such as an amplifier on the header, which nobody fits by accident.
    Other,
    ConnectedHdmi,
    HeadphoneJack,
    EmptyHdmi,
}

impl Card {
    /// The name under which ALSA converts any format for this card.
    pub fn pcm(&self) -> String {
        match self.socket {
            // The Pi's HDMI takes only IEC958 frames, which `plughw` does not make.
            Socket::ConnectedHdmi | Socket::EmptyHdmi => format!("sysdefault:CARD={}", self.id),
            _ => format!("plughw:CARD={},DEV={}", self.index, self.device),
        }
    }

    pub fn is_called(&self, part: &str) -> bool {
        [&self.id, &self.name].iter().any(|name| name.to_lowercase().contains(&part.to_lowercase()))
    }
}

/// The cards that can play now, the best first.
pub fn list(named: Option<&str>) -> Vec<Card> {
    ordered(alsa::card::Iter::new().flatten().filter_map(describe).collect(), named)
}

fn ordered(mut cards: Vec<Card>, named: Option<&str>) -> Vec<Card> {
    cards.sort_by_key(|card| (!named.is_some_and(|part| card.is_called(part)), card.socket, card.id.clone()));
    cards
}

fn describe(card: alsa::Card) -> Option<Card> {
    let index = card.get_index();
    let control = Ctl::from_card(&card, false).ok()?;
    let plays = |&device: &i32| control.pcm_info(device as u32, 0, Direction::Playback).is_ok();
    let device = DeviceIter::new(&control).find(plays)?;
    let about = control.card_info().ok()?;
    // A card that has just been plugged in is not ours until udev has set its group.
    rustix::fs::access(format!("/dev/snd/pcmC{index}D{device}p"), Access::WRITE_OK).ok()?;
    let id = about.get_id().ok()?.to_owned();
    let name = about.get_name().ok()?.to_owned();
    Some(Card { index, socket: socket(about.get_driver().ok()?, &id, is_hdmi_connected), id, name, device })
}

fn socket(driver: &str, id: &str, is_hdmi_connected: impl Fn(u8) -> bool) -> Socket {
    match id.strip_prefix("vc4hdmi") {
        // DRM counts the ports from 1. A board with one port gives its card no number.
        Some(port) if is_hdmi_connected(if port == "1" { 2 } else { 1 }) => Socket::ConnectedHdmi,
        Some(_) => Socket::EmptyHdmi,
        None if driver == "USB-Audio" => Socket::Usb,
        None if driver.starts_with("bcm2835") => Socket::HeadphoneJack,
        None => Socket::Other,
    }
}

fn is_hdmi_connected(port: u8) -> bool {
    let connectors = fs::read_dir("/sys/class/drm").into_iter().flatten().flatten();
    connectors
        .filter(|connector| connector.file_name().to_string_lossy().ends_with(&format!("-HDMI-A-{port}")))
        .any(|connector| fs::read(connector.path().join("status")).is_ok_and(|status| status == b"connected\n"))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A Pi 4 with its display on the second HDMI port, and a USB adapter.
    fn pi_4(named: Option<&str>) -> Vec<String> {
        let cards = [
            ("vc4-hdmi", "vc4hdmi0", "vc4-hdmi-0"),
            ("bcm2835_headpho", "Headphones", "bcm2835 Headphones"),
            ("vc4-hdmi", "vc4hdmi1", "vc4-hdmi-1"),
            ("USB-Audio", "Device", "Sound Blaster Play! 3"),
        ];
        let card = |(index, (driver, id, name)): (i32, (&str, &str, &str))| Card {
            index,
            id: id.into(),
            name: name.into(),
            socket: socket(driver, id, |port| port == 2),
            device: 0,
        };
        ordered((0..).zip(cards).map(card).collect(), named).iter().map(Card::pcm).collect()
    }

    #[test]
    fn usb_comes_first_and_the_connected_hdmi_port_before_the_other() {
        let pcms =
            ["plughw:CARD=3,DEV=0", "sysdefault:CARD=vc4hdmi1", "plughw:CARD=1,DEV=0", "sysdefault:CARD=vc4hdmi0"];
        assert_eq!(pi_4(None), pcms);
        assert_eq!(pi_4(Some("a card that is not there")), pcms);
    }

    #[test]
    fn part_of_a_name_or_an_id_in_any_case_puts_that_card_first() {
        assert_eq!(pi_4(Some("headphones"))[..2], ["plughw:CARD=1,DEV=0", "plughw:CARD=3,DEV=0"]);
        assert_eq!(pi_4(Some("HDMI-0"))[0], "sysdefault:CARD=vc4hdmi0");
    }
}
