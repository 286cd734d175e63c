//! Joins the parts of the Fluent file.

use std::{fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=assets/words/parts");
    let mut parts: Vec<_> = fs::read_dir("assets/words/parts")?.collect::<Result<_, _>>()?;
    parts.sort_by_key(fs::DirEntry::path);
    let texts: io::Result<Vec<String>> =
        parts.iter().map(|part| fs::read_to_string(part.path())).collect();
    fs::create_dir_all("assets/words/en")?;
    fs::write("assets/words/en/connect4.ftl", texts?.join("\n"))
}
