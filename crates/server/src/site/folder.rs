//! Writes a site into a folder, where it may replace an earlier one and nothing else.

use super::{CONFIG, Files, Manifest, WORKER};
use std::{
    fs, io,
    path::{Component, Path},
};

pub(super) fn replace(folder: &Path, files: &Files) -> io::Result<()> {
    let earlier = earlier_site(folder).unwrap_or_default();
    let visible = |entry: fs::DirEntry| !entry.file_name().to_string_lossy().starts_with('.');
    let occupied = fs::read_dir(folder).is_ok_and(|entries| entries.flatten().any(visible));
    if occupied && earlier.is_empty() {
        return Err(io::Error::other("it holds other files; choose a new or empty folder"));
    }
    let foreign = |path: &&String| !earlier.contains(path) && folder.join(path).exists();
    if let Some(path) = files.keys().find(foreign) {
        return Err(io::Error::other(format!("its {path} is not Letrado's; move that file away")));
    }
    // Above all, an earlier list must not stay behind for pupils to read.
    for path in earlier.iter().filter(|&path| !files.contains_key(path)) {
        remove(folder, Path::new(path))?;
    }
    // The worker is first, so that a site that was cut short is still known for Letrado's. The
    // configuration is last, because a browser caches a release only once that names it.
    let others = files.keys().map(String::as_str).filter(|path| ![WORKER, CONFIG].contains(path));
    for path in [WORKER].into_iter().chain(others).chain([CONFIG]) {
        let file = folder.join(path);
        fs::create_dir_all(file.parent().unwrap_or(folder))?;
        fs::write(file, &files[path])?;
    }
    Ok(())
}

/// The files of the site that Letrado wrote in `folder`, if it wrote one.
fn earlier_site(folder: &Path) -> Option<Vec<String>> {
    let mut files = Manifest::of_worker(&fs::read_to_string(folder.join(WORKER)).ok()?)?.files;
    files.push(WORKER.to_owned());
    let inside = |path| Path::new(path).components().all(|c| matches!(c, Component::Normal(_)));
    let ours = files.iter().any(|path| path == "engine/engine_bg.wasm");
    (ours && files.iter().all(inside)).then_some(files)
}

/// Removes a file, and the folders that this leaves empty.
fn remove(folder: &Path, path: &Path) -> io::Result<()> {
    if folder.join(path).is_file() {
        fs::remove_file(folder.join(path))?;
    }
    for parent in path.ancestors().skip(1).filter(|parent| !parent.as_os_str().is_empty()) {
        // This fails for a folder that still holds something.
        _ = fs::remove_dir(folder.join(parent));
    }
    Ok(())
}
