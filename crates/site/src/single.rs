//! The whole site as one HTML file, which plays with no server.

use super::{Files, HOME, SINGLE_SCRIPT, SINGLE_STYLES};
use base64::{Engine, prelude::BASE64_STANDARD};
use flate2::{Compression, write::GzEncoder};
use std::io::{self, Write};

/// The starts of the paths of files that the single HTML file does not need.
const UNUSED: [&str; 5] = ["icon-", "manifest.", "offline.js", "preview.png", "engine/coach-plain"];

pub(super) fn page(mut files: Files) -> io::Result<String> {
    let mut take =
        |path: &str| String::from_utf8_lossy(&files.remove(path).unwrap_or_default()).into_owned();
    let home = take(HOME);
    let icon = BASE64_STANDARD.encode(take("icon.svg"));
    let head = format!(r#"<link rel="icon" href="data:image/svg+xml;base64,{icon}" />"#)
        + &format!("<style>{}</style></head>", take(SINGLE_STYLES));
    // The scripts are safe to inline, because esbuild never writes `</script` in them.
    let scripts = format!(
        "<script>{}</script><script>{}</script></body>",
        take("bundle/too-old.js"),
        take(SINGLE_SCRIPT)
    );

    let is_inlined =
        |path: &str| path.starts_with("bundle/") && !path.starts_with("bundle/workers-");
    files
        .retain(|path, _| !is_inlined(path) && !UNUSED.iter().any(|start| path.starts_with(start)));
    let mut body = String::new();
    for (path, content) in &files {
        let mut packed = GzEncoder::new(Vec::new(), Compression::best());
        packed.write_all(content)?;
        let content = BASE64_STANDARD.encode(packed.finish()?);
        body +=
            &format!("<script type=\"application/gzip\" id=\"file:{path}\">{content}</script>\n");
    }

    let names_a_file =
        |line: &str| ["<link ", "<script ", "og:image"].iter().any(|tag| line.contains(tag));
    let line = |line: &str| match line.trim() {
        "</head>" => head.clone(),
        "</body>" => body.clone() + &scripts,
        line => format!("{line}\n"),
    };
    Ok(home.lines().filter(|line| !names_a_file(line)).map(line).collect())
}
