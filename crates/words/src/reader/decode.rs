//! From bytes to text with LF line ends.

use super::{Options, ReadError};
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{
    Encoding, MACINTOSH, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1250, WINDOWS_1252, WINDOWS_1253,
    WINDOWS_1254,
};

/// How much of a file the guesses look at.
const SAMPLE: usize = 1 << 16;

const SIGNATURES: [(&[u8], &str); 9] = [
    (b"\x89PNG", "a picture"),
    (b"\xff\xd8\xff", "a picture"),
    (b"GIF87a", "a picture"),
    (b"GIF89a", "a picture"),
    (b"%PDF-", "a PDF document"),
    (b"{\\rtf", "a rich-text document"),
    (b"\xd0\xcf\x11\xe0", "an old or password-protected Office file"),
    (b"\x1f\x8b", "a compressed archive"),
    (b"SQLite format", "a database"),
];

/// The text, and the name of its encoding.
pub fn decode(bytes: &[u8], options: &Options) -> Result<(String, &'static str), ReadError> {
    if let Some((_, what)) = SIGNATURES.iter().find(|(start, _)| bytes.starts_with(start)) {
        return Err(ReadError::Unsupported { what });
    }
    let encoding = match &options.encoding {
        Some(label) => Encoding::for_label(label.as_bytes()).ok_or_else(|| ReadError::NoSuch {
            flag: "--encoding",
            wanted: label.clone(),
            choices: ["utf-8", "utf-16", "windows-1252", "and the other labels that browsers know"]
                .map(String::from)
                .into(),
        })?,
        None => detect(bytes, options),
    };
    // A byte-order mark overrules both.
    let (text, encoding, _) = encoding.decode(bytes);
    // Old editors end a file with Ctrl-Z, and some programs pad it with NULs.
    let text = text.trim_end_matches(['\u{1a}', '\0']);

    let sample = || text.chars().take(SAMPLE);
    let controls = sample().filter(|c| c.is_control() && !c.is_whitespace()).count();
    let all_padding = text.is_empty() && bytes.len() > 16;
    if all_padding || (controls > 16 && controls * 12 > sample().count()) {
        return Err(ReadError::Unsupported { what: "binary data" });
    }
    let text = text.replace("\r\n", "\n").replace(['\r', '\u{85}', '\u{2028}', '\u{2029}'], "\n");
    Ok((text, encoding.name()))
}

fn detect(bytes: &[u8], options: &Options) -> &'static Encoding {
    if let Some(encoding) = utf16(&bytes[..bytes.len().min(SAMPLE)]) {
        return encoding;
    }
    // One stray byte spoils one row, and does not make the rest Windows-1252.
    let (mut accented, mut broken) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        accented += chunk.valid().bytes().filter(|&byte| byte >= 0xc0).count();
        broken += usize::from(!chunk.invalid().is_empty());
    }
    if broken <= accented {
        return UTF_8;
    }
    let start = bytes.iter().position(|byte| !byte.is_ascii()).unwrap_or(0).saturating_sub(16);
    legacy(&bytes[start..bytes.len().min(start + SAMPLE)], options)
}

/// UTF-16 without a mark: the high bytes of Latin, Greek and Cyrillic text are all 4 or less.
fn utf16(sample: &[u8]) -> Option<&'static Encoding> {
    let small = |first| sample.iter().skip(first).step_by(2).filter(|&&byte| byte <= 4).count();
    let (even, odd, pairs) = (small(0), small(1), sample.len() / 2);
    match () {
        () if odd * 3 > pairs * 2 && even * 3 < pairs => Some(UTF_16LE),
        () if even * 3 > pairs * 2 && odd * 3 < pairs => Some(UTF_16BE),
        () => None,
    }
}

/// A detector cannot tell the Latin code pages apart on a few words, so it is asked only about
/// other scripts, which show as runs of high bytes.
fn legacy(sample: &[u8], options: &Options) -> &'static Encoding {
    let high = sample.iter().filter(|byte| !byte.is_ascii()).count();
    let in_runs = sample.windows(3).filter(|run| run.iter().all(|byte| !byte.is_ascii())).count();
    let mac_letters = sample.iter().any(|byte| matches!(byte, 0x87..=0x89 | 0x8b | 0x8d..=0x90));
    match options.lang.as_ref().map(|lang| lang.code()) {
        Some("pl" | "cs" | "sk" | "hu" | "ro" | "hr" | "sl") => WINDOWS_1250,
        Some("tr") => WINDOWS_1254,
        Some("el") => WINDOWS_1253,
        _ if in_runs * 5 > high => {
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(sample, true);
            detector.guess(None, Utf8Detection::Deny)
        }
        _ if mac_letters && sample.iter().all(|&byte| byte < 0xe0 || byte == 0xe7) => MACINTOSH,
        _ => WINDOWS_1252,
    }
}
