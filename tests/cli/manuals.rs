//! `completions` and `man`.

use crate::harness::Desk;

#[test]
fn completions_and_the_man_page_know_every_command_and_its_flags() {
    for line in ["completions bash", "completions zsh", "completions fish", "man"] {
        let outcome = Desk::new().run_line(line);
        assert_eq!(outcome.status, 0, "{}", outcome.stderr);
        assert!(["replay", "rolls", "odds", "strict"].iter().all(|word| outcome.stdout.contains(word)), "{line}");
    }
}
