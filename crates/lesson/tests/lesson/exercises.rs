//! Cards, choices and spellings, as a run asks them.

use crate::*;

/// A run through the first of `rows`, each of which is a word as a textbook writes it, and a clue.
fn run(activity: Activity, lang: &str, rows: &[(&str, &str)], count: usize) -> Run {
    let mut list = OwnList { lang: lang.parse().unwrap(), ..list(rows) };
    for row in &mut list.rows {
        row.written = Some(row.word.clone());
        row.word = letrado_words::first_form(&row.word, PT);
    }
    let choices = Choices { activity, ..Choices::default() };
    let form = Form { choices, count: Some(count), pick: Pick::First, ..Form::default() };
    let link = list.assign(Place::Here, &form).assignment.unwrap().link(SITE).unwrap();
    Run::homework(Assignment::from_token(link.split_once("#l/").unwrap().1).unwrap(), 1)
}

fn exercise(run: &Run) -> ExerciseView {
    Run::from_text(&run.to_text()).unwrap().view().exercise.unwrap()
}

#[test]
fn a_typed_answer_is_right_in_any_of_its_right_forms() {
    for (lang, written, typed, is_right) in [
        ("en", "colour/color", "color", true),
        ("en", "sofa / couch", "Couch", true),
        ("en", "sofa / couch (US)", "sofa", true),
        ("en", "ﬁsh", "fish", true),
        ("en", "fish", "ﬁsh", true),
        ("he", "שָׁלוֹם", "שלום", true),
        ("ar", "كِتَابٌ", "كتاب", true),
        ("ru", "молоко́", "молоко", true),
        ("ru", "ёлка", "елка", true),
        ("ru", "мой", "мои", false),
        ("pt", "avó", "avo", false),
        ("pt", "amigo/a", "a", false),
        ("en", "dress /dres/", "dres", false),
    ] {
        let mut run = run(Activity::Spelling, lang, &[(written, "uma dica")], 1);
        run.answer(typed).unwrap();
        assert_eq!(exercise(&run).tries[0].1 == Spelled::Right, is_right, "{typed} for {written}");
    }
}

#[test]
fn another_word_with_the_same_clue_is_no_miss_even_if_it_is_not_asked() {
    for count in [1, 3] {
        let rows = [("begin", "começar"), ("start", "Começar"), ("stop", "parar")];
        let mut run = run(Activity::Spelling, "en", &rows, count);
        assert_eq!(run.answer("start"), Err(Retry::OtherWord));
        assert_eq!(exercise(&run).tries, []);
        run.answer("stop").unwrap();
    }
}

#[test]
fn spelling_has_two_tries_and_the_same_text_is_one() {
    let mut run = run(Activity::Spelling, "pt", &[("maçã", "é vermelha"), ("uva", "é roxa")], 2);
    assert_eq!(run.answer(" "), Err(Retry::NoAnswer));
    run.answer("maca").unwrap();
    assert_eq!(run.answer("Maca "), Err(Retry::Repeated));
    run.advance();
    assert_eq!((exercise(&run).correction, run.view().number), (None, 1));
    run.answer("maçã").unwrap();
    assert_eq!(run.answer("uva"), Err(Retry::Over));
    run.advance();
    run.give_up();
    assert_eq!(exercise(&run).correction.unwrap().word, "uva");
    run.advance();
    assert_eq!(Vec::from_iter(run.view().missed.into_iter().map(|one| one.word)), ["uva"]);
}

#[test]
fn a_choice_has_four_options_of_which_one_is_right() {
    let rows = [("begin", "começar"), ("start", "começar"), ("stop", "parar")];
    let mut run = run(Activity::Choice, "en", &rows, 3);
    let options = exercise(&run).options;
    let offers = ["begin", "start", "stop"].map(|word| options.contains(&word.into()));
    assert_eq!((options.len(), offers), (4, [true, false, true]));
    let short = exercise(&self::run(Activity::Choice, "en", &rows, 1));
    assert!(short.options.contains(&"stop".into()));
    assert_eq!(run.answer("end"), Err(Retry::NoAnswer));
    run.answer("stop").unwrap();
    assert_eq!(run.answer("begin"), Err(Retry::Over));
    assert_eq!(exercise(&run).correction.unwrap().word, "begin");
}

#[test]
fn cards_show_each_word_and_miss_none() {
    let mut run = run(Activity::Cards, "pt", &[("gato", "o gato mia"), ("boi", "")], 2);
    let card = exercise(&run);
    assert_eq!((&*card.correction.unwrap().word, &*card.clue), ("gato", "o gato mia"));
    (0..3).for_each(|_| run.advance());
    assert_eq!((run.view().is_over, run.view().missed), (true, vec![]));
}
