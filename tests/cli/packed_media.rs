//! Published pictures, sounds and videos look and sound as their originals do, without their metadata.

use std::process::Command;

use image::codecs::jpeg::JpegEncoder;
use image::{ImageEncoder, Rgb, RgbImage};
use serde_json::json;

use crate::harness::TestDir;

fn game() -> TestDir {
    TestDir::with_game(&json!({"pages": {"start": {"text": "Hush.", "page_type": "ending"}}}))
}

/// Gives what it says on its standard error.
fn pack_without_ffmpeg(dir: &TestDir) -> String {
    let output = dir.command().env("PATH", "").args(["pack", "game", "--out", "packed"]).output().unwrap();
    assert!(output.status.success());
    String::from_utf8(output.stderr).unwrap()
}

/// What ffmpeg decodes from one stream of a file, which must have no fault.
fn decoded(dir: &TestDir, file: &str, stream: &str) -> Vec<u8> {
    let mut ffmpeg = Command::new("ffmpeg");
    let output = ffmpeg
        .args(["-v", "error", "-i"])
        .arg(dir.path(file))
        .args(["-map", stream, "-f", "md5", "-"])
        .output()
        .unwrap();
    assert_eq!((output.status.success(), String::from_utf8_lossy(&output.stderr).as_ref()), (true, ""), "{file}");
    output.stdout
}

#[test]
fn a_photographs_rotation_and_colour_profile_are_applied_before_they_are_dropped() {
    let dir = game();
    let sideways = RgbImage::from_fn(64, 32, |x, _| if x < 32 { Rgb([202, 59, 51]) } else { Rgb([0; 3]) });
    let mut jpeg = Vec::new();
    let mut encoder = JpegEncoder::new_with_quality(&mut jpeg, 100);
    encoder.set_icc_profile(moxcms::ColorProfile::new_display_p3().encode().unwrap()).unwrap();
    // One entry, which says to turn it a quarter clockwise.
    encoder.set_exif_metadata(b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0".to_vec()).unwrap();
    encoder.encode_image(&sideways).unwrap();
    dir.write("game/images/start.jpg", jpeg);
    pack_without_ffmpeg(&dir);
    let upright = image::open(dir.path("packed/images/start.jpg")).unwrap().into_rgb8();
    assert_eq!(upright.dimensions(), (32, 64));
    let top = upright[(16, 8)].0;
    assert!(top.iter().zip([220, 40, 40]).all(|(own, meant)| own.abs_diff(meant) <= 4), "{top:?}");
}

#[test]
fn an_mp3_and_an_h264_video_need_no_ffmpeg_and_lose_nothing_but_their_tags() {
    let tag = "-metadata title=private";
    for options in
        ["-f lavfi -i sine=duration=1", "-movflags faststart", "-movflags frag_keyframe+empty_moov -g 5", "-f mov"]
    {
        let dir = game();
        dir.encode("game/audio/start.mp3", "sine=duration=0.4:sample_rate=22050", &format!("{tag} -q:a 4"));
        dir.encode(
            "game/images/animations/start.mp4",
            "testsrc=size=64x48:duration=1",
            &format!("{options} {tag} -pix_fmt yuv420p"),
        );
        assert_eq!(pack_without_ffmpeg(&dir), "");
        for (file, stream) in [("audio/start.mp3", "0:a"), ("images/animations/start.mp4", "0:v")] {
            assert_eq!(
                decoded(&dir, &format!("packed/{file}"), "0"),
                decoded(&dir, &format!("game/{file}"), stream),
                "{options}"
            );
            assert!(!String::from_utf8_lossy(&dir.read(&format!("packed/{file}"))).contains("private"));
        }
    }
}

#[test]
fn with_no_ffmpeg_a_wav_keeps_its_samples_and_other_formats_are_left_out_and_named() {
    let dir = game();
    dir.encode("game/audio/start.wav", "sine=duration=0.2", "-metadata title=private");
    dir.encode("game/audio/start_sfx.ogg", "sine=duration=0.2", "");
    dir.encode("game/images/animations/start.mp4", "testsrc=size=64x48:duration=0.2", "-c:v mpeg4");
    let said = pack_without_ffmpeg(&dir);
    assert!(
        ["start_sfx.ogg is left out", "start.mp4 is left out", "ffmpeg"].iter().all(|words| said.contains(words)),
        "{said}"
    );
    assert_eq!(dir.files("packed").into_keys().collect::<Vec<_>>(), ["audio/start.wav", "game.json"]);
    assert_eq!(decoded(&dir, "packed/audio/start.wav", "0"), decoded(&dir, "game/audio/start.wav", "0"));
    assert!(!String::from_utf8_lossy(&dir.read("packed/audio/start.wav")).contains("private"));
}
