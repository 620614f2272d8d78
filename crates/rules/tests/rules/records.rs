use crate::*;
use proptest::prelude::*;

/// A record that the first release stored. Every later release must open it.
const VERSION_1: &str = r#"{"version":1,"setup":{"mode":"termo","lang":"pt","list":"answers","hard":true},"secrets":["limão"],"moves":["carta","limão"],"time":1767225600000}"#;

#[test]
fn version_1_opens_whole() {
    let game = Game::from_record(VERSION_1).unwrap();
    assert_eq!((game.status(), game.moves().len(), game.setup().hard), (Status::Won, 2, true));
    assert_eq!(game.to_record(), VERSION_1);
}

#[test]
fn a_newer_record_is_told_from_a_damaged_one() {
    assert_eq!(Game::from_record(r#"{"version":99,"else":[]}"#), Err(RecordError::Newer));
    for newer in [
        &VERSION_1.replace("termo", "octeto"),
        &VERSION_1.replace("answers", "familiar"),
        r#"{"version":1,"setup":{"mode":"crossword"},"cells":[]}"#,
    ] {
        assert_eq!(Game::from_record(newer), Err(RecordError::Newer), "{newer}");
    }
    for damaged in [
        &VERSION_1[..40],
        &VERSION_1.replace(r#""termo""#, "7"),
        &VERSION_1.replace(r#""mode":"termo","#, ""),
        &VERSION_1.replace(r#""pt""#, r#""portuguese""#),
        &VERSION_1.replace("carta", "car"),
        &VERSION_1.replace("carta", "limao"),
        &VERSION_1.replace(r#"["limão"]"#, "[]"),
        &VERSION_1.replace(r#""hard":true"#, r#""lives":0"#),
    ] {
        assert_eq!(Game::from_record(damaged), Err(RecordError::Damaged), "{damaged}");
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_game_replays_to_itself(
        hangman: bool,
        inputs in prop::collection::vec("[a-cãz]|[a-cã]{3}|\\PC{0,4}", 0..12),
    ) {
        let mode = if hangman { Mode::Hangman } else { Mode::Termo };
        let (mut game, shelf) = start(Setup::new(mode, PT), "cãb");
        for (time, input) in inputs.iter().enumerate() {
            _ = game.play(input, &shelf, time as i64);
        }
        prop_assert_eq!(Game::from_record(&game.to_record()), Ok(game));
    }
}
