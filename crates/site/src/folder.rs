//! Writes a site into a folder, where it may replace an earlier one and nothing else.

use super::{CONFIG, Files, Manifest, WORKER};
use std::{
    fs, io,
    path::{Component, Path},
};

/// Why a site is not written into a folder. It comes inside an [`io::Error`].
#[derive(Debug, thiserror::Error)]
pub enum Occupied {
    /// The folder is not empty, and holds no site.
    #[error("it holds other files; choose a new or empty folder")]
    Folder,
    /// The site needs this path, but a file that Letrado did not write is already there.
    #[error("its {0} is not Letrado's; move that file away")]
    File(String),
}

/// Refuses a folder where the site would mix with other files, or replace one.
pub(super) fn check(folder: &Path, files: &Files) -> Result<(), Occupied> {
    let earlier = earlier_site(folder).unwrap_or_default();
    let visible = |entry: fs::DirEntry| !entry.file_name().to_string_lossy().starts_with('.');
    let is_occupied = fs::read_dir(folder).is_ok_and(|entries| entries.flatten().any(visible));
    if is_occupied && earlier.is_empty() {
        return Err(Occupied::Folder);
    }
    let foreign = |path: &&String| !earlier.contains(path) && folder.join(path).exists();
    files.keys().find(foreign).map_or(Ok(()), |path| Err(Occupied::File(path.clone())))
}

/// Writes the whole site, or else leaves the earlier one as it was.
pub(super) fn replace(folder: &Path, files: &Files) -> io::Result<()> {
    let earlier = earlier_site(folder).unwrap_or_default();
    if let Err(error) = write(folder, files) {
        files.keys().for_each(|path| remove_empty_folders(folder, Path::new(path)));
        return Err(error);
    }
    // Remove the earlier site's leftovers. Above all, an old word list must not stay for pupils to
    // read.
    for path in earlier.iter().filter(|&path| !files.contains_key(path)) {
        if folder.join(path).is_file() {
            fs::remove_file(folder.join(path))?;
        }
        remove_empty_folders(folder, Path::new(path));
    }
    Ok(())
}

fn write(folder: &Path, files: &Files) -> io::Result<()> {
    // The service worker is written first, so that a half-written site is still recognised as
    // Letrado's. The configuration is written last, because a browser caches a release only once
    // the configuration names it.
    let others = files.keys().map(String::as_str).filter(|path| ![WORKER, CONFIG].contains(path));
    let in_order = [WORKER].into_iter().chain(others).chain([CONFIG]);
    let placed = Vec::from_iter(in_order.map(|path| (folder.join(path), &files[path])));
    for (file, _) in &placed {
        fs::create_dir_all(file.parent().unwrap_or(folder))?;
    }
    let contents = placed.iter().map(|(file, content)| (file.as_path(), &content[..]));
    letrado_files::replace(&Vec::from_iter(contents))
}

/// The files of the site that Letrado wrote in `folder`, if it wrote one.
fn earlier_site(folder: &Path) -> Option<Vec<String>> {
    let mut files = Manifest::of_worker(&fs::read_to_string(folder.join(WORKER)).ok()?)?.files;
    files.push(WORKER.to_owned());
    let inside = |path| Path::new(path).components().all(|c| matches!(c, Component::Normal(_)));
    let ours = files.iter().any(|path| path == "engine/engine_bg.wasm");
    (ours && files.iter().all(inside)).then_some(files)
}

/// Removes the folders on the way to `path` that hold nothing.
fn remove_empty_folders(folder: &Path, path: &Path) {
    for parent in path.ancestors().skip(1).filter(|parent| !parent.as_os_str().is_empty()) {
        // This fails for a folder that still holds something.
        _ = fs::remove_dir(folder.join(parent));
    }
}
