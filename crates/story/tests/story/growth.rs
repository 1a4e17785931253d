//! Holds work to the size of its input, by counting instructions under Valgrind. A clock would make the tests flaky.

use std::env;
use std::process::Command;

/// Gives a test its size, when it is run again to be counted.
const SIZE: &str = "DM_TEST_SIZE";
const TIMES_LARGER: usize = 8;
/// This leaves room for sorting. Work that grew with the square of the size would be 64 times as much.
const MOST_TIMES_THE_WORK: u64 = 12;

/// Defines tests, each of a size, whose work must grow no faster than that size.
macro_rules! linear_tests {
    ($(fn $name:ident($size:ident = $small:expr) $body:block)*) => {$(
        #[test]
        fn $name() {
            let test = concat!(module_path!(), "::", stringify!($name));
            $crate::growth::assert_linear(test, $small, |$size: usize| $body);
        }
    )*};
}

pub(crate) use linear_tests;

pub fn assert_linear(test: &str, small: usize, work: impl Fn(usize)) {
    if let Ok(size) = env::var(SIZE) {
        return work(size.parse().unwrap());
    }
    if !cfg!(target_os = "linux") {
        return work(small);
    }
    let [less, more] = [small, small * TIMES_LARGER].map(|size| instructions(test, size));
    assert!(more < less * MOST_TIMES_THE_WORK, "{TIMES_LARGER} times the size takes {} times the work", more / less);
}

fn instructions(test: &str, size: usize) -> u64 {
    let (_crate_name, test) = test.split_once("::").unwrap();
    let mut valgrind = Command::new("valgrind");
    valgrind.args(["--tool=cachegrind", "--cache-sim=no", "--cachegrind-out-file=/dev/null"]);
    valgrind.arg(env::current_exe().unwrap()).args(["--exact", test]).env(SIZE, size.to_string());
    // Printing a backtrace is more work than a small test, and would hide its growth.
    valgrind.env("RUST_BACKTRACE", "0");
    let output = valgrind.output().expect("Valgrind is installed");
    let verdict = String::from_utf8_lossy(&output.stdout);
    assert!(verdict.contains("1 passed"), "{verdict}");
    let summary = String::from_utf8_lossy(&output.stderr);
    summary.split("refs:").nth(1).unwrap().lines().next().unwrap().trim().replace(',', "").parse().unwrap()
}

#[cfg(target_os = "linux")]
#[test]
#[should_panic = "times the work"]
fn work_that_grows_with_the_square_is_caught() {
    let pairs = |size: usize| {
        let numbers = Vec::from_iter(0..size);
        assert!(numbers.iter().all(|number| numbers.iter().any(|other| std::hint::black_box(other) == number)));
    };
    assert_linear("story::growth::work_that_grows_with_the_square_is_caught", 1000, pairs);
    // The runs that are counted must panic too, or they would fail.
    assert!(env::var(SIZE).is_err(), "times the work");
}
