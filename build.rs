//! Lists the languages in `assets/words`, so that adding one is adding its file.

use std::{env, fmt::Write, fs, io, path::Path};

const WORDS: &str = "assets/words";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed={WORDS}");
    let mut tags: Vec<String> = Vec::new();
    for folder in fs::read_dir(WORDS)? {
        tags.extend(folder?.file_name().into_string());
    }
    tags.retain(|tag| Path::new(&file(tag)).is_file());
    tags.sort_by_key(|tag| (tag != "en", tag.clone()));

    let mut table = format!("static FILES: [File; {}] = [\n", tags.len());
    for tag in &tags {
        writeln!(table, "    {},", entry(tag)?).map_err(io::Error::other)?;
    }
    let out = env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?;
    fs::write(Path::new(&out).join("languages.rs"), table + "];\n")
}

fn file(tag: &str) -> String {
    format!("{WORDS}/{tag}/connect4.ftl")
}

fn entry(tag: &str) -> io::Result<String> {
    let path = file(tag);
    let text = fs::read_to_string(&path)?;
    let header = |id: &str| {
        let value = text.lines().find_map(|line| line.strip_prefix(id)?.trim().strip_prefix('='));
        value.map(str::trim).ok_or_else(|| io::Error::other(format!("{path} has no {id}")))
    };
    let (name, fonts) = (header("language-name")?, header("language-fonts")?);
    let direction =
        if header("language-direction")? == "rtl" { "RightToLeft" } else { "LeftToRight" };
    // A page fetches a translation when it needs one.
    let is_fetched = tag != "en" && env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|f| f == "wasm");
    let source = if is_fetched {
        "None".to_owned()
    } else {
        format!("Some(include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/{path}\")))")
    };
    Ok(format!("File::new({tag:?}, {name:?}, Direction::{direction}, {fonts:?}, {source})"))
}
