//! Lists the languages in `assets/words`, so that adding one is adding its file.
//! It also lists what each prints with a grid, so that `text` can read that back.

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
    let mut captions = format!("pub static LANGUAGES: [Captions; {}] = [\n", tags.len());
    for tag in &tags {
        writeln!(captions, "    {},", caption_entry(tag)?).map_err(io::Error::other)?;
    }
    let out = env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?;
    fs::write(Path::new(&out).join("captions.rs"), captions + "];\n")?;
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

fn caption_entry(tag: &str) -> io::Result<String> {
    let [own, english] = [tag, "en"].map(|tag| fs::read_to_string(file(tag)));
    let text = format!("\n{}\n{}", own?, english?).to_lowercase();
    // A message goes on over the lines that are indented, or that close a choice.
    let message = |id: &str| {
        let mut lines = text.split_once(&format!("\n{id} =")).unwrap_or_default().1.lines();
        let first = lines.next().unwrap_or_default().to_owned();
        first + &lines.take_while(|line| line.starts_with([' ', '}'])).collect::<String>()
    };
    let discs = message("terminal-disc");
    let letters = ["[red]", "[blue]", "[green]"].map(|colour| {
        discs.split_once(colour).and_then(|(_, rest)| rest.trim().chars().next()).unwrap_or('?')
    });
    let name = pattern(&message("default-name"));
    let mut captions = ["to-move", "placed", "wins", "draw"].map(|id| pattern(&message(id)));
    captions[0] = captions[0].replace("{name}", "{mover}");
    Ok(format!(
        "Captions {{ red_blue_green: {letters:?}, default_name: {name:?}, captions: {captions:?} }}"
    ))
}

/// The message with `{name}` for `{ $name }`, and one such pair of braces for a whole choice.
fn pattern(message: &str) -> String {
    let mut depth = 0;
    let is_kept = |&c: &char| {
        depth += i32::from(c == '{');
        let is_kept = depth == 0 || depth == 1 && (c.is_alphabetic() || "{}".contains(c));
        depth -= i32::from(c == '}');
        is_kept
    };
    message.trim().replace(char::is_whitespace, " ").chars().filter(is_kept).collect()
}
