use dm_story::odds::Method;

use super::*;

#[test]
fn the_bundled_saga_has_no_findings_and_every_last_ending_can_be_reached() {
    let files =
        std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../games/the-moth-who-ate-tuesday")).unwrap();
    let read = |file: std::fs::DirEntry| (file.file_name().into_string().unwrap(), std::fs::read(file.path()).unwrap());
    let (story, mut study) =
        study(&files.flatten().filter(|file| file.path().is_file()).map(read).collect(), "game.json");
    assert_eq!(study.report(Vec::new()).findings, []);
    let odds = study.odds();
    assert!(matches!(odds.method, Method::Exact { .. }));
    // The other one leads on to the second chapter.
    assert_eq!(odds.endings.iter().filter(|&&chance| chance > 0.0).count(), story.endings().len() - 1);
}
