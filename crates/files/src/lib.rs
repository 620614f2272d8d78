#![doc = include_str!("../README.md")]

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};
use tempfile::TempPath;

/// Replaces the content of each file. Every new content is first written to a temporary file in the
/// same folder, so a full disk or a crash at that stage leaves the old files as they were. The
/// temporary files are then moved into place, in order.
///
/// A file keeps its permissions, and a symbolic link is followed.
pub fn replace(files: &[(&Path, &[u8])]) -> io::Result<()> {
    let drafts = files.iter().map(|(path, content)| draft(path, content));
    for (draft, place) in drafts.collect::<io::Result<Vec<_>>>()? {
        draft.persist(place)?;
    }
    Ok(())
}

/// Writes `content` to a hidden temporary file, and returns it with the path that it should be
/// moved to. The temporary file is deleted if it is dropped without being moved.
fn draft(path: &Path, content: &[u8]) -> io::Result<(TempPath, PathBuf)> {
    // A link that leads nowhere, such as to a drive that is unplugged, is an error.
    let is_there = path.symlink_metadata().is_ok();
    let place = if is_there { path.canonicalize() } else { std::path::absolute(path) }?;
    let folder = place.parent().ok_or(io::ErrorKind::IsADirectory)?;
    // `tempfile` would create files that only their owner can read, which a web server could not
    // serve.
    let create = |path: &Path| std::fs::File::create_new(path);
    let mut file = tempfile::Builder::new().prefix(".letrado").make_in(folder, create)?;
    if let Ok(earlier) = place.metadata() {
        // A failure is ignored, because some file systems have no permissions.
        _ = file.as_file().set_permissions(earlier.permissions());
    }
    file.as_file_mut().write_all(content)?;
    file.as_file().sync_data()?;
    Ok((file.into_temp_path(), place))
}

#[cfg(test)]
mod tests {
    use super::replace;
    use std::fs;

    #[test]
    fn when_one_file_cannot_be_written_none_changes() {
        let folder = tempfile::tempdir().unwrap();
        let (first, second) = (folder.path().join("a"), folder.path().join("no/b"));
        fs::write(&first, "old").unwrap();
        assert!(replace(&[(&first, b"new"), (&second, b"new")]).is_err());
        assert_eq!(fs::read(&first).unwrap(), b"old");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }

    #[test]
    #[cfg(unix)]
    fn links_and_permissions_are_as_after_a_plain_write() {
        use std::os::unix::fs::{PermissionsExt, symlink};
        let folder = tempfile::tempdir().unwrap();
        let [real, link, new, plain] =
            ["real", "link", "new", "plain"].map(|name| folder.path().join(name));
        let mode = |path| fs::metadata(path).unwrap().permissions().mode() & 0o777;
        fs::write(&plain, "").unwrap();
        fs::write(&real, "old").unwrap();
        fs::set_permissions(&real, fs::Permissions::from_mode(0o640)).unwrap();
        symlink(&real, &link).unwrap();

        replace(&[(&link, b"new"), (&new, b"")]).unwrap();
        assert!(link.is_symlink());
        assert_eq!(fs::read(&real).unwrap(), b"new");
        assert_eq!((mode(&real), mode(&new)), (0o640, mode(&plain)));

        fs::remove_file(&real).unwrap();
        assert!(replace(&[(&link, b"new")]).is_err() && link.is_symlink());
    }
}
