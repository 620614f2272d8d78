use crate::*;
use letrado_rules::Refusal;

fn refusal(refusal: Refusal, board: Option<usize>) -> Option<Notice> {
    Some(Notice::Refused { refusal, board })
}

#[test]
fn a_row_is_filled_in_any_order_with_letters_as_they_come() {
    let mut tab = Device::new().open("termo");
    assert_eq!(tab.send(Event::Press(Key::Tile(3))).types("a\u{303}o").row(), "...AO");
    assert_eq!(tab.types("1 lím!x").row(), "LIMAO");
    assert_eq!(tab.send(Event::Press(Key::Backspace)).row(), "LIMA.");
    assert_eq!(tab.send(Event::Press(Key::Left)).send(Event::Press(Key::Backspace)).row(), "LIM..");
    assert_eq!(tab.types("ж").last_notice(), refusal(Refusal::NotLetters, None));
}

#[test]
fn a_word_pasted_into_hangman_costs_nothing() {
    let mut tab = Device::new().open("hangman");
    assert_eq!(tab.types("xyz").last_notice(), refusal(Refusal::SeveralLetters, None));
    assert_eq!(tab.moves(), "");
}

#[test]
fn a_repeated_guess_is_played_only_when_sent_twice() {
    let mut tab = Device::new().open("termo");
    assert_eq!(tab.guess("casas casas").last_notice(), Some(Notice::Repeated));
    assert_eq!(tab.moves(), "casas");
    assert_eq!(tab.send(Event::Press(Key::Enter)).moves(), "casas casas");
}

#[test]
fn hard_mode_names_the_board_that_it_means() {
    // Puzzle 1 is LIMÃO and PEIXE.
    let mut tab = Device::new().open("dueto/1");
    tab.prefer(|p| p.hard = true).guess("limao casas");
    let unused = Refusal::LetterUnused { letter: 'I', n: 1 };
    assert_eq!(tab.last_notice(), refusal(unused, Some(2)));
}
