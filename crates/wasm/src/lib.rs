//! The programs that the pages run: the console, the engine of one element, and the workbench's tools.
//!
//! Each has one function, which takes a text and some bytes and gives a text. The page asks for room with `input`,
//! writes there, and calls `call`; `web/src/wasm.ts` is the other half.

// Exporting a function under its own name counts as unsafe.
#![allow(unsafe_code)]
// Anywhere else nothing is exported, so that a test links without the functions that only the page has.
#![cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]

#[cfg(feature = "console")]
mod console;
#[cfg(feature = "element")]
mod element;
#[cfg(any(feature = "console", feature = "workbench"))]
mod files;
#[cfg(any(feature = "console", feature = "workbench"))]
mod route;
#[cfg(all(test, feature = "typescript"))]
mod typescript;
#[cfg(feature = "workbench")]
mod workbench;

use std::cell::RefCell;
use std::time::Duration;

thread_local! {
    static INPUT: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
    static OUTPUT: RefCell<String> = const { RefCell::new(String::new()) };
}

/// Takes a text, some bytes and the time.
type Program = fn(&str, &[u8], Duration) -> String;

/// The function of the program that is being built. A build with all of them is only ever linted.
const PROGRAMS: &[Program] = &[
    #[cfg(feature = "console")]
    console::call,
    #[cfg(feature = "element")]
    element::call,
    #[cfg(feature = "workbench")]
    workbench::call,
];

#[cfg_attr(target_arch = "wasm32", unsafe(no_mangle))]
extern "C" fn input(length: usize) -> *mut u8 {
    INPUT.with_borrow_mut(|input| {
        *input = vec![0; length];
        input.as_mut_ptr()
    })
}

/// The text is at the start of the input, and the bytes follow it. Returns the length of the answer.
#[cfg_attr(target_arch = "wasm32", unsafe(no_mangle))]
extern "C" fn call(text_length: usize, now_ms: f64) -> usize {
    let input = INPUT.take();
    let (text, bytes) = input.split_at(text_length);
    let now = Duration::from_secs_f64(now_ms / 1000.0);
    OUTPUT.set(PROGRAMS.first().map(|program| program(&String::from_utf8_lossy(text), bytes, now)).unwrap_or_default());
    OUTPUT.with_borrow(String::len)
}

#[cfg_attr(target_arch = "wasm32", unsafe(no_mangle))]
extern "C" fn output() -> *const u8 {
    OUTPUT.with_borrow(|output| output.as_ptr())
}
