//! Writes the TypeScript side of the protocols, `web/src/protocol.ts`, from the Rust types.

use std::collections::BTreeMap;

use dm_author::export::WorkbenchManifest;
use dm_core::base::MIXING;
use ts_rs::{Config, TS, TypeVisitor};

use crate::{console, workbench};

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../web/src/protocol.ts");
const HEADING: &str =
    "// Generated from the Rust types by `crates/wasm/src/typescript.rs`. Change those, and run the Rust tests.";
/// ts-rs sees through an alias, so this one is declared here.
const FILE_ID: &str = r#"export type FileId = NamedFile["file"];"#;

/// The declaration of each named type that has been visited, and of every type in it.
#[derive(Default)]
struct Declarations(BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        let config = Config::new().with_large_int("number");
        let is_named = T::output_path().is_some();
        if is_named && !self.0.contains_key(&T::ident(&config)) {
            self.0.insert(T::ident(&config), format!("{}export {}", T::docs().unwrap_or_default(), T::decl(&config)));
            T::visit_dependencies(self);
        }
    }
}

#[test]
fn the_pages_protocol_is_that_of_the_rust_types() {
    let mut declarations = Declarations::default();
    declarations.visit::<console::protocol::Message>();
    declarations.visit::<console::protocol::Answer>();
    declarations.visit::<workbench::protocol::Request>();
    declarations.visit::<workbench::protocol::Answer>();
    declarations.visit::<WorkbenchManifest>();
    let mut parts = vec![HEADING.to_owned(), FILE_ID.to_owned()];
    parts.extend(declarations.0.into_values());
    parts.push(format!("export const MIXING = {} as const;", serde_json::to_string(&MIXING).unwrap()));
    let expected: String = parts.join("\n\n").lines().flat_map(|line| [line.trim_end(), "\n"]).collect();

    if std::fs::read_to_string(FILE).unwrap_or_default() != expected {
        std::fs::write(FILE, expected).unwrap();
        panic!("web/src/protocol.ts was out of date, and has been written again: commit it");
    }
}
