//! From bytes to text with LF line ends.

use crate::reader::{FileKind, Options, ReadError};
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;
use infer::MatcherType;
use letrado_languages::Folder;

/// The hint for the encoding detector when the language gives none: the top-level domain of a
/// country that wrote in Windows-1252.
const WESTERN: &str = "br";

/// The text, and the encoding that it was read in.
pub fn decode(bytes: &[u8], options: &Options) -> Result<(String, &'static Encoding), ReadError> {
    let encoding = match &options.encoding {
        Some(label) => named(label)?,
        None => {
            refuse_binary(bytes)?;
            let hint = options.lang.and_then(Folder::of).and_then(|folder| folder.tld.as_deref());
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(bytes, true);
            detector.guess(Some(hint.unwrap_or(WESTERN).as_bytes()), Utf8Detection::Allow)
        }
    };
    // A byte-order mark overrules both the user's option and the detector's guess.
    let (text, encoding, _) = encoding.decode(bytes);
    // Old editors end a file with Ctrl-Z.
    let text = text.trim_end_matches('\u{1a}').replace("\r\n", "\n");
    Ok((text.replace(['\r', '\u{85}', '\u{2028}', '\u{2029}'], "\n"), encoding))
}

fn named(label: &str) -> Result<&'static Encoding, ReadError> {
    Encoding::for_label(label.as_bytes()).ok_or_else(|| ReadError::NoSuch {
        flag: "--encoding",
        wanted: label.into(),
        choices: ["utf-8", "utf-16le", "windows-1252"].map(String::from).into(),
    })
}

/// Refuses a file that is not text, and names its kind. A file signature alone is not enough, since
/// a list may start with GIFT or BMW, which look like the signatures of images.
fn refuse_binary(bytes: &[u8]) -> Result<(), ReadError> {
    let what = match infer::get(bytes).map(|kind| (kind.matcher_type(), kind.extension())) {
        _ if content_inspector::inspect(bytes).is_text() => return Ok(()),
        Some((_, "sqlite")) => FileKind::Database,
        Some((MatcherType::Image, _)) => FileKind::Picture,
        Some((MatcherType::Audio | MatcherType::Video, _)) => FileKind::Recording,
        Some((MatcherType::Archive, _)) => FileKind::Archive,
        _ => FileKind::Binary,
    };
    Err(ReadError::Unsupported { what })
}
