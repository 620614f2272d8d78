//! Tokens, which give rights, and room codes, which give none.

use sha2::{Digest, Sha256};

/// The characters of room codes. No two look alike, and there are no vowels, to avoid spelling
/// words.
const CODE_LETTERS: &[u8] = b"CDFHJKMNPRTWX3479";
const CODE_LENGTH: usize = 6;
/// Letters that a class would still read as an obscenity in a code, even with an X or a digit
/// between them.
const RUDE: [&str; 8] = ["FCK", "FK", "CNT", "DCK", "KKK", "WTF", "FDP", "PRR"];

pub fn random() -> u64 {
    getrandom::u64().expect("the system has randomness")
}

/// A new token of 192 random bits, in hexadecimal.
pub fn new_token() -> String {
    format!("{:016x}{:016x}{:016x}", random(), random(), random())
}

pub fn is_token(text: &str) -> bool {
    text.len() == 48 && text.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'a'..=b'f'))
}

/// The hash that is stored in place of a token. A token is random and long, so a fast hash is
/// enough. Only hashes are compared, so the time that a comparison takes reveals nothing about a
/// token.
pub fn hash(token: &str) -> String {
    hex::encode(Sha256::digest(token))
}

pub fn new_code() -> String {
    let letter = |_| char::from(CODE_LETTERS[(random() % CODE_LETTERS.len() as u64) as usize]);
    let mut codes = std::iter::repeat_with(|| (0..CODE_LENGTH).map(letter).collect::<String>());
    codes.find(|code| !is_rude(code)).unwrap_or_default()
}

fn is_rude(code: &str) -> bool {
    let letters = code.replace(|c: char| c == 'X' || c.is_ascii_digit(), "");
    RUDE.iter().any(|rude| letters.contains(rude))
}

/// Normalises a room code that someone typed, or returns `None` if the text cannot be a code.
pub fn read_code(typed: &str) -> Option<String> {
    let code = typed.replace([' ', '-'], "").to_ascii_uppercase();
    (code.len() == CODE_LENGTH && code.bytes().all(|byte| CODE_LETTERS.contains(&byte)))
        .then_some(code)
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_code_that_reads_as_an_obscenity_is_passed_over() {
        assert!(super::is_rude("FXCK7K") && !super::is_rude("HJM347"));
    }
}
