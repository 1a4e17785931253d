//! `completions` and `man`.

use crate::harness::TestDir;

#[test]
fn completions_and_the_man_page_know_every_command_and_its_flags() {
    for line in ["completions bash", "completions zsh", "completions fish", "man"] {
        let outcome = TestDir::new().run_line(line);
        assert_eq!(outcome.status, 0, "{}", outcome.stderr);
        assert!(["replay", "rolls", "odds", "strict"].iter().all(|word| outcome.stdout.contains(word)), "{line}");
    }
}

#[cfg(unix)]
#[test]
fn bash_completes_a_commands_flag() {
    let script = TestDir::new().run_line("completions bash").stdout;
    let typing = r#"COMP_WORDS=(dm-console replay --r) COMP_CWORD=2; [[ $(complete -p dm-console) =~ -F\ ([^ ]+) ]]
        "${BASH_REMATCH[1]}" dm-console --r replay; echo "${COMPREPLY[@]}""#;
    let output = std::process::Command::new("bash").args(["-c", &format!("{script}\n{typing}")]).output().unwrap();
    assert_eq!(String::from_utf8_lossy(&output.stdout), "--rolls\n");
}
