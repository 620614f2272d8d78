//! Lists the files in `data/`, so that a new language's folder is embedded with no change of code.

use std::{env, fs, io, path::Path};

/// All that is embedded without the `lists` feature.
const FOR_THE_READER: [&str; 3] = ["language.json", "everyday.txt", "letters.tsv"];

/// A larger file is deflated, and takes some milliseconds to unpack when it is first used.
const LARGEST_PLAIN: usize = 30_000;
/// `letrado hangman` starts with this list, and would take twice as long to.
const ALWAYS_PLAIN: &str = "en/full.txt";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=data");
    let out = env::var_os("OUT_DIR").ok_or(io::Error::other("no OUT_DIR"))?;
    let mut files = Vec::new();
    for folder in visible(Path::new("data"))? {
        let is_wanted =
            |name: &String| cfg!(feature = "lists") || FOR_THE_READER.contains(&&**name);
        for name in visible(&Path::new("data").join(&folder))?.into_iter().filter(is_wanted) {
            let content = embed(&format!("{folder}/{name}"), Path::new(&out))?;
            files.push(format!("File::new({folder:?}, {name:?}, {content})"));
        }
    }
    let code = format!("static FILES: [File; {}] = [{}];", files.len(), files.join(",\n"));
    fs::write(Path::new(&out).join("files.rs"), code)
}

/// The expression for a file's `Content`.
fn embed(path: &str, out: &Path) -> io::Result<String> {
    let text = fs::read_to_string(Path::new("data").join(path))?;
    if text.len() <= LARGEST_PLAIN || path == ALWAYS_PLAIN {
        let source = format!(r#"concat!(env!("CARGO_MANIFEST_DIR"), "/data/{path}")"#);
        return Ok(format!("Content::Plain(include_str!({source}))"));
    }
    let packed = path.replace('/', "-");
    fs::write(out.join(&packed), miniz_oxide::deflate::compress_to_vec(text.as_bytes(), 6))?;
    Ok(format!(r#"Content::Deflated(include_bytes!(concat!(env!("OUT_DIR"), "/{packed}")))"#))
}

/// The sorted names in a folder, less those that an editor or a file manager hides there.
fn visible(folder: &Path) -> io::Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(folder)? {
        names.push(entry?.file_name().to_string_lossy().into_owned());
    }
    names.retain(|name| !name.starts_with('.'));
    names.sort();
    Ok(names)
}
