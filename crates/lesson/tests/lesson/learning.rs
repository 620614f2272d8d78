//! What is due, in which order, and which typed answers count.

use super::{
    practice::{on, sit},
    *,
};

const PAGE: Device = Device { has_voice: true, shows_pictures: true };

fn course() -> Course<'static> {
    Course { lang: EN, clue_lang: PT, meanings: "" }
}

fn clued(lang: &str, rows: &[(&str, &str)]) -> Assignment {
    let entries = rows
        .iter()
        .map(|(word, clue)| Entry::new(word.split('/').next().unwrap(), clue).written_as(word));
    Assignment::new("", lang.parse().unwrap(), entries.collect(), Choices::default()).unwrap()
}

/// A sitting that has come to the spelling of the list's first word.
fn at_spelling(list: Assignment) -> Practice {
    let mut practice = Practice::homework(list, 1);
    while let Some(question) = practice.view(PAGE).question.filter(|one| one.stage != Stage::Spell)
    {
        practice.type_text(&question.word);
        _ = practice.answer(PAGE, on(0));
        practice.advance();
    }
    practice
}

fn verdict(list: Assignment, typed: &str) -> Result<Spelled, Retry> {
    let mut practice = at_spelling(list);
    practice.type_text(typed);
    practice.answer(PAGE, on(0))?;
    Ok(practice.view(PAGE).correction.unwrap().spelled)
}

#[test]
fn a_typed_answer_is_judged_as_a_teacher_would() {
    use Spelled::*;
    for (lang, rows, typed, wanted) in [
        ("en", &[("colour/color", "cor")][..], "color", Ok(Right)),
        ("en", &[("begin", "começar"), ("start", "começar")], "Start", Err(Retry::OtherWord)),
        ("en", &[("flour", ""), ("flower", "")], "flower", Err(Retry::OtherWord)),
        ("en", &[("flour", "farinha"), ("flower", "flor")], "flower", Ok(Near)),
        ("en", &[("to swim", "nadar")], "swim", Ok(Right)),
        ("en", &[("fish", "peixe")], "ﬁsh", Ok(Right)),
        ("fr", &[("cœur", "coração")], "coeur", Ok(Right)),
        ("de", &[("der Arm", "braço")], "Arm", Ok(Wrong)),
        ("he", &[("שָׁלוֹם", "paz")], "שלום", Ok(Right)),
        ("ru", &[("молоко́", "leite")], "молоко", Ok(Right)),
    ] {
        assert_eq!(verdict(clued(lang, rows), typed), wanted, "{typed}");
    }
}

#[test]
fn the_glossarys_article_is_shown_and_never_asked_for() {
    let bee = |typed| {
        verdict(
            OwnList { lang: "fr".parse().unwrap(), ..list(&[("abeille", "")]) }
                .assign_all(Choices::default())
                .unwrap(),
            typed,
        )
    };
    assert_eq!(
        ["abeille", "l’abeille", "une abeille", "l'abeile"].map(bee),
        [Spelled::Right, Spelled::Right, Spelled::Right, Spelled::Near].map(Ok)
    );
}

#[test]
fn words_that_sound_alike_are_never_offered_together() {
    for seed in 0..20 {
        let mut practice = Practice::homework(clued("en", &[("flour", ""), ("flower", "")]), seed);
        sit(&mut practice, &mut Progress::default(), 0, |question| {
            let offered = |word: &str| question.options.contains(&word.into());
            assert!(!(offered("flour") && offered("flower")));
            None
        });
    }
}

#[test]
fn a_new_word_is_shown_before_it_is_asked() {
    let mut practice =
        Practice::new(course().theme("animals").unwrap(), &Progress::default(), on(0), 1);
    let first = practice.view(PAGE).question.unwrap();
    assert_eq!((first.stage, first.cue, &*first.article), (Stage::Meet, Cue::Shown, "the "));
    assert!(first.picture.is_some() && first.clue.starts_with("o "));
    assert_eq!(practice.answer(PAGE, on(0)), Err(Retry::Over));
    let mut met = Vec::new();
    while let Some(Question { stage, word, .. }) = practice.view(PAGE).question {
        assert_eq!(met.contains(&word), stage != Stage::Meet, "{word}");
        practice.type_text(&word);
        _ = practice.answer(PAGE, on(0));
        practice.advance();
        met.push(word);
    }
}

/// Practises on `day`, misspelling each of `missed` once. Returns the words in the order asked.
fn day_of_practice(
    list: &Assignment,
    progress: &mut Progress,
    day: i64,
    missed: &[&str],
) -> Vec<String> {
    let mut missed = missed.to_vec();
    let asked =
        sit(&mut Practice::new(list.clone(), progress, on(day), 1), progress, day, |question| {
            let at = missed
                .iter()
                .position(|word| *word == question.word && question.stage == Stage::Spell)?;
            missed.remove(at);
            Some("zzzzzz")
        });
    asked.into_iter().map(|(word, _)| word).collect()
}

#[test]
fn the_words_missed_most_lately_come_first() {
    let words = assignment("um,dois,três,quatro,cinco,seis,sete,oito,nove,dez,onze,doze", |_| {});
    let mut progress = Progress::default();
    day_of_practice(&words, &mut progress, 0, &["seis", "sete"]);
    day_of_practice(&words, &mut progress, 0, &[]);
    day_of_practice(&words, &mut progress, 2, &["sete", "seis"]);
    let friday = day_of_practice(&words, &mut progress, 4, &[]);
    assert_eq!(friday[..2], ["seis", "sete"]);
    assert!(friday.len() >= 12);
}

#[test]
fn a_word_that_is_missed_again_on_the_same_day_is_not_known() {
    let (words, mut progress) = (assignment("gato", |_| {}), Progress::default());
    for day in [0, 3] {
        day_of_practice(&words, &mut progress, day, &[]);
    }
    assert_eq!(progress.counts(&words, on(3)).known, 1);
    let mut again = Practice::new(words.clone(), &progress, on(3), 1);
    for typed in ["gatu", "gato"] {
        again.type_text(typed);
        progress.add(
            again
                .answer(
                    PAGE,
                    letrado_solo::Now::new(
                        on(3).time() + 100 + typed.len() as i64 + i64::from(typed == "gato"),
                        on(3).day(),
                    ),
                )
                .unwrap(),
        );
        again.advance();
    }
    assert_eq!(progress.counts(&words, on(3)).known, 0);
}

#[test]
fn what_is_due_comes_from_themes_and_lists_each_word_once() {
    let mut progress = Progress::default();
    let animals = day_of_practice(&course().theme("animals").unwrap(), &mut progress, 0, &[]);
    let mut own =
        OwnList { lang: EN, ..list(&[(&animals[0], "minha dica"), ("zeugma", "figura")]) };
    day_of_practice(&own.assign_all(Choices::default()).unwrap(), &mut progress, 0, &[]);
    let review = |own: &OwnList| course().review("", std::slice::from_ref(own), &progress).unwrap();
    assert_eq!([0, 9].map(|day| progress.counts(&review(&own), on(day)).due), [0, 8]);
    assert_eq!(review(&own).entries()[0].clue, "minha dica");
    own.deleted = Some(0);
    assert_eq!(review(&own).entries().len(), 7);
    assert_eq!(course().themes(&progress, on(0))[0].counts.learning, 7);
}

#[test]
fn each_meaning_of_a_word_is_learned_apart() {
    let mut progress = Progress::default();
    day_of_practice(&clued("en", &[("bat", "morcego")]), &mut progress, 0, &[]);
    let both = clued("en", &[("bat", "morcego"), ("bat", "o taco")]);
    assert_eq!((progress.counts(&both, on(0)).new, progress.counts(&both, on(0)).learning), (1, 1));
    assert_eq!(course().review("", &[], &progress).unwrap().entries().len(), 1);
}

#[test]
fn a_translation_that_looks_like_its_word_is_shown_whole_in_practice_and_is_no_clue_in_a_game() {
    let list = clued("es", &[("computadora", "o computador")]);
    let question = at_spelling(list.clone()).view(PAGE).question.unwrap();
    assert_eq!((question.cue, &*question.clue), (Cue::Clue, "o computador"));
    assert_eq!(Contest::new(list, ContestChoices::default(), 1).view().clue, "");
}

#[test]
fn the_article_of_the_other_gender_is_a_near_miss() {
    let lion = Entry { article: Some("el".into()), ..Entry::new("león", "leão") };
    let list = Assignment::new("", "es".parse().unwrap(), vec![lion], Choices::default()).unwrap();
    let verdicts = ["el león", "un león", "la león"].map(|typed| verdict(list.clone(), typed));
    assert_eq!(verdicts, [Spelled::Right, Spelled::Right, Spelled::Near].map(Ok));
}
