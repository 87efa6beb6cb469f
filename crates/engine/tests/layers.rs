//! The engine's modules form layers: each names only those below it, so there can be no cycle.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

/// From the bottom up. `docs/architecture.md` says what each is for.
const LAYERS: &[&str] =
    &["gfx", "audio", "input", "store", "context", "ui", "play", "screens", "app", "platform", "testing"];

fn source() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

/// A file's code without its comments, whose links may point anywhere.
fn code(file: &Path) -> String {
    let text = fs::read_to_string(file).expect("a source file");
    let lines: Vec<_> = text.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
    lines.join("\n")
}

fn rust_files(folder: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).expect("a source folder").flatten() {
        let path = entry.path();
        if path.is_dir() {
            files.extend(rust_files(&path));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            files.push(path);
        }
    }
    files
}

fn first_word(text: &str) -> &str {
    text.trim_start().split(|letter: char| !letter.is_alphanumeric() && letter != '_').next().unwrap_or("")
}

/// The first word of a path such as `a::B`, or of each path in a group such as `{a::{B, C}, D}`.
fn first_words(path: &str) -> Vec<&str> {
    let (mut words, mut depth) = (vec![first_word(path)], 0);
    for (index, letter) in path.char_indices() {
        match letter {
            '{' => depth += 1,
            '}' => depth -= 1,
            _ => {}
        }
        match (letter, depth) {
            (_, 0) => break,
            ('{' | ',', 1) => words.push(first_word(&path[index + 1..])),
            _ => {}
        }
    }
    words.retain(|word| !word.is_empty());
    words
}

/// The module behind each name at the crate's root.
fn owners() -> BTreeMap<String, String> {
    let mut owners: BTreeMap<_, _> =
        LAYERS.iter().map(|layer| (layer.to_string(), layer.to_string())).collect();
    for export in code(&source().join("lib.rs")).split("pub use ").skip(1) {
        let path = export.split(';').next().unwrap_or_default();
        for name in first_words(path.rsplit("::").next().unwrap_or_default()) {
            owners.insert(name.to_owned(), first_word(path).to_owned());
        }
    }
    owners
}

/// The higher layers that a piece of code in `layer` names.
fn higher_layers(layer: &str, code: &str) -> Vec<String> {
    let (owners, height) = (owners(), |name: &str| LAYERS.iter().position(|layer| *layer == name));
    let mut found = Vec::new();
    for path in code.split("crate::").skip(1) {
        for name in first_words(path) {
            let owner =
                owners.get(name).unwrap_or_else(|| panic!("{layer} names {name}, which is in no layer"));
            if height(owner) > height(layer) {
                found.push(owner.clone());
            }
        }
    }
    found
}

#[test]
fn no_module_names_one_above_it() {
    for file in rust_files(&source()) {
        let path = file.strip_prefix(source()).unwrap();
        let layer = first_word(path.to_str().unwrap());
        if layer == "lib" {
            continue;
        }
        assert!(LAYERS.contains(&layer), "{layer} has no place among the layers");
        // So many `super`s lead to the crate's root, except in a module of tests inside the file.
        let depth = path.components().count() - usize::from(path.ends_with("mod.rs"));
        let code = code(&file);
        let (main, tests) = code.split_once("mod tests {").unwrap_or((&code, ""));
        let code = main.replace(&"super::".repeat(depth), "crate::") + tests;
        assert_eq!(higher_layers(layer, &code), [""; 0], "{}", path.display());
    }
}

#[test]
fn an_upward_path_is_found_however_it_is_written() {
    assert_eq!(higher_layers("ui", "crate::screens::help(context)"), ["screens"]);
    assert_eq!(higher_layers("ui", "use crate::{Context, gfx::{Rect, Point}, Game, Rng};"), ["play"]);
    assert_eq!(higher_layers("ui", "use crate::gfx::{Canvas, Rect};"), [""; 0]);
}
