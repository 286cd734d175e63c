//! Imports point one way. docs/design.md has the map that this holds the code to.

use std::{
    fs,
    path::{Path, PathBuf},
};

/// Each may import those before it, except that the two front ends never import each other.
const LAYERS: [&str; 10] =
    ["rules", "text", "engine", "coach", "session", "words", "store", "network", "cli", "gui"];

fn sources(folder: &Path) -> Vec<(PathBuf, String)> {
    let read = |path: PathBuf| match fs::read_to_string(&path) {
        Ok(text) => vec![(path, text)],
        Err(_) => sources(&path),
    };
    fs::read_dir(folder).unwrap().flat_map(|entry| read(entry.unwrap().path())).collect()
}

fn without_comments(text: &str) -> String {
    text.lines().filter(|line| !line.trim_start().starts_with("//")).collect::<Vec<_>>().join("\n")
}

/// The first name of every path that starts with `root`, through braces too.
fn named_under(root: &str, code: &str) -> Vec<String> {
    let name = |text: &str| -> String {
        text.trim_start().chars().take_while(|&c| c.is_alphanumeric() || c == '_').collect()
    };
    let mut names = Vec::new();
    for rest in code.split(root).skip(1) {
        names.push(name(rest));
        let mut depth = 0;
        for (at, character) in rest.char_indices() {
            depth += i32::from(character == '{') - i32::from(character == '}');
            match (depth, character) {
                (0, _) => break,
                (1, '{' | ',') => names.push(name(&rest[at + 1..])),
                _ => {}
            }
        }
    }
    names
}

/// The layers that the file at `depth` modules below the root reaches.
fn layers_imported(code: &str, depth: usize) -> Vec<&'static str> {
    let names =
        [named_under("crate::", code), named_under(&"super::".repeat(depth), code)].concat();
    LAYERS.into_iter().filter(|layer| names.iter().any(|name| name == layer)).collect()
}

#[test]
fn the_check_sees_every_way_of_importing() {
    let code = "use crate::{rules::{Game, gui}, store::X};\nfn f() { crate::cli::g(); super::super::words::h() }";
    assert_eq!(layers_imported(code, 2), ["rules", "words", "store", "cli"]);
}

#[test]
fn no_layer_imports_one_above_it() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    for (height, layer) in LAYERS.into_iter().enumerate() {
        for (path, text) in sources(&root.join(layer)) {
            let mut code = without_comments(&text);
            if path.ends_with("rules/mod.rs") {
                // It passes some of `text` on to the library's users, and uses none of it.
                code = code.replace("use crate::text::", "");
            }
            let depth = path.strip_prefix(&root).unwrap().iter().count()
                - usize::from(path.ends_with("mod.rs"));
            for imported in layers_imported(&code, depth) {
                let is_allowed =
                    LAYERS[..=height].contains(&imported) && (layer, imported) != ("gui", "cli");
                assert!(is_allowed, "{} imports {imported}", path.display());
            }
            assert!(layer == "gui" || !code.contains("bevy"), "{} knows Bevy", path.display());
        }
    }
}

#[test]
fn the_core_has_no_files_no_clock_and_no_randomness_of_its_own() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    for (path, text) in LAYERS[..6].iter().flat_map(|layer| sources(&root.join(layer))) {
        let code = without_comments(&text);
        for ambient in ["fs::", "::now(", "rand::random", "rand::rng(", "env::", "println!"] {
            let is_used = code.match_indices(ambient).any(|(at, _)| {
                ambient.starts_with(':') || !code[..at].ends_with(char::is_alphanumeric)
            });
            assert!(!is_used, "{} uses {ambient}", path.display());
        }
    }
}
