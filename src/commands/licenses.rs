//! `letrado licenses`

use crate::commands::console::say;
use anyhow::Result;

pub fn run() -> Result<()> {
    say("Letrado is offered under the MIT licence or the Apache License 2.0, as you prefer.\n")?;
    say(format_args!("===== MIT =====\n\n{}", include_str!("../../LICENSE-MIT")))?;
    say(format_args!("===== Apache-2.0 =====\n{}", include_str!("../../LICENSE-APACHE")))?;
    Ok(say(letrado_site::notices().trim_end())?)
}
