//! Lists the files in `site/` for the crate to embed, deflated to a third of their size.

use std::{env, fs, io, path::Path};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=site");
    let out = env::var_os("OUT_DIR").ok_or(io::Error::other("no OUT_DIR"))?;
    let mut files = Vec::new();
    for (number, path) in files_in("")?.into_iter().enumerate() {
        let content = fs::read(Path::new("site").join(&path))?;
        let packed = miniz_oxide::deflate::compress_to_vec(&content, 6);
        fs::write(Path::new(&out).join(number.to_string()), packed)?;
        files.push(format!(r#"({path:?}, include_bytes!(concat!(env!("OUT_DIR"), "/{number}")))"#));
    }
    let code = format!("static FILES: &[(&str, &[u8])] = &[{}];", files.join(",\n"));
    fs::write(Path::new(&out).join("files.rs"), code)
}

/// The sorted paths of all that is under a folder of the site, written with `/` on every system.
fn files_in(folder: &str) -> io::Result<Vec<String>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(Path::new("site").join(folder))? {
        let entry = entry?;
        let path = format!("{folder}{}", entry.file_name().display());
        if entry.file_type()?.is_dir() {
            paths.extend(files_in(&format!("{path}/"))?);
        } else {
            paths.push(path);
        }
    }
    paths.sort();
    Ok(paths)
}
