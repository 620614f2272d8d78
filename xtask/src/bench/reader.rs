//! Reading 300,000 rows against 30,000: linear growth is a ratio of 10 or less.

use super::{letrado, megabytes, seconds};
use anyhow::Result;
use std::{fs, process::Command};

pub fn run() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let measure = |rows: usize| -> Result<(f64, f64)> {
        let word =
            |n: usize| (0..5).map(move |i| char::from(b'a' + (n / 26_usize.pow(i) % 26) as u8));
        let row = |n| format!("{n};{}ção;\"clue {n}; in quotes\"\r\n", String::from_iter(word(n)));
        let path = folder.path().join("words.csv");
        fs::write(
            &path,
            "N;Palavra;Dica\r\n".to_owned() + &(0..rows).map(row).collect::<String>(),
        )?;
        let mut check = Command::new(letrado());
        check.args(["words", "check", "--json"]).arg(path);
        Ok((seconds(&mut check, 9)?, megabytes(&check)?))
    };
    let (small, large) = (measure(30_000)?, measure(300_000)?);
    println!(
        "reader: 30,000 rows in {:.0} ms and {:.0} MB; 300,000 in {:.0} ms and {:.0} MB; \
         {:.1} times the time, {:.1} times the memory",
        small.0 * 1e3,
        small.1,
        large.0 * 1e3,
        large.1,
        large.0 / small.0,
        large.1 / small.1
    );
    Ok(())
}
