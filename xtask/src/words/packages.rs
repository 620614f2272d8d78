//! Obtains the source packages with each registry's own client, so that its settings apply.

use anyhow::{Context, Result, bail, ensure};
use flate2::read::GzDecoder;
use sha2::{Digest, Sha256};
use std::{
    io::Cursor,
    path::{Path, PathBuf},
};
use xshell::{Shell, cmd};

const CACHE: &str = "target/word-sources";

pub const SCOWL: Package = Package {
    client: Client::Apt,
    pin: "scowl=2020.12.07-2",
    sha256: "de692546df9b169f2cbdf4d8d88111a374733a9c382b820a6f943914ca705718",
};
pub const WORDNET: Package = Package {
    client: Client::Apt,
    pin: "wordnet-base=1:3.0-37",
    sha256: "61060d960f9ada8fa120872312eccd3ecebfbab8c4579e4f5a74e1cf67620752",
};
pub const CLDR: Package = Package::npm(
    "cldr-misc-full@48.2.0",
    "c6ba8384d7ea8701cf86935db0461379231ddd970cc41c249f4a33b9857ded3c",
);
pub const WORDFREQ: Package = Package {
    client: Client::Pip,
    pin: "wordfreq==3.1.1",
    sha256: "4b1c6ecffc6198be3396d5cf871c4423ca71c907c231348d352dd54d62b97473",
};

enum Client {
    Apt,
    Npm,
    Pip,
}

pub struct Package<'a> {
    client: Client,
    /// Name and version, as the client writes them.
    pin: &'a str,
    sha256: &'a str,
}

impl<'a> Package<'a> {
    pub const fn npm(pin: &'a str, sha256: &'a str) -> Self {
        Self { client: Client::Npm, pin, sha256 }
    }

    /// Returns the folder of the package's files, after downloading it if it is not in the cache.
    pub fn obtain(&self, shell: &Shell) -> Result<PathBuf> {
        let folder = self.cached(shell).with_context(|| format!("cannot obtain {}", self.pin))?;
        Ok(if matches!(self.client, Client::Npm) { folder.join("package") } else { folder })
    }

    fn cached(&self, shell: &Shell) -> Result<PathBuf> {
        let cache = shell.create_dir(CACHE)?;
        let folder = cache.join(self.pin.replace(['=', '@', ':'], "_"));
        if !folder.is_dir() {
            // The folder is renamed into place last, so an interrupted run leaves no partial
            // package.
            let scratch = tempfile::tempdir_in(&cache)?;
            let archive = self.download(shell, scratch.path())?;
            let unpacked = scratch.path().join("unpacked");
            self.unpack(shell, &archive, &unpacked)?;
            std::fs::rename(unpacked, &folder)?;
        }
        Ok(folder)
    }

    fn download(&self, shell: &Shell, empty_folder: &Path) -> Result<PathBuf> {
        let _inside = shell.push_dir(empty_folder);
        let pin = self.pin;
        let command = match self.client {
            Client::Apt => cmd!(shell, "apt-get download {pin}"),
            Client::Npm => cmd!(shell, "npm pack --loglevel=error {pin}"),
            Client::Pip => cmd!(shell, "pip download --no-deps --only-binary=:all: {pin}"),
        };
        command.ignore_stdout().run()?;
        match shell.read_dir(empty_folder)?.as_slice() {
            [archive] => Ok(archive.clone()),
            files => bail!("expected one archive, found {}", files.len()),
        }
    }

    fn unpack(&self, shell: &Shell, archive: &Path, folder: &Path) -> Result<()> {
        let bytes = shell.read_binary_file(archive)?;
        let sha256 = hex::encode(Sha256::digest(&bytes));
        ensure!(sha256 == self.sha256, "its SHA-256 is {sha256}, not the pinned {}", self.sha256);
        match self.client {
            Client::Apt => cmd!(shell, "dpkg-deb -x {archive} {folder}").quiet().run()?,
            Client::Npm => tar::Archive::new(GzDecoder::new(bytes.as_slice())).unpack(folder)?,
            Client::Pip => zip::ZipArchive::new(Cursor::new(bytes))?.extract(folder)?,
        }
        Ok(())
    }
}
