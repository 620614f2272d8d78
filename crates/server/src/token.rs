//! Tokens, which give rights, and room codes, which give none.

use sha2::{Digest, Sha256};

/// No two of these look alike, and with no vowel a code spells nothing.
const CODE_LETTERS: &[u8] = b"CDFHJKMNPRTWX3479";
const CODE_LENGTH: usize = 6;

pub fn random() -> u64 {
    getrandom::u64().expect("the system has randomness")
}

/// 192 random bits.
pub fn new_token() -> String {
    format!("{:016x}{:016x}{:016x}", random(), random(), random())
}

/// What is stored of a token. It is random and long, so a fast hash is enough; and since only
/// hashes are compared, the time that a comparison takes tells nothing about a token.
pub fn hash(token: &str) -> String {
    format!("{:x}", Sha256::digest(token))
}

pub fn new_code() -> String {
    let letter = |_| char::from(CODE_LETTERS[(random() % CODE_LETTERS.len() as u64) as usize]);
    (0..CODE_LENGTH).map(letter).collect()
}

/// A code as someone typed it, if it could be one.
pub fn read_code(typed: &str) -> Option<String> {
    let code = typed.replace([' ', '-'], "").to_ascii_uppercase();
    (code.len() == CODE_LENGTH && code.bytes().all(|byte| CODE_LETTERS.contains(&byte)))
        .then_some(code)
}
