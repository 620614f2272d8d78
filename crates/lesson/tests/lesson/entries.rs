//! Pictures, syllables, other spellings and second meanings, from a list to a link and a room.

use super::*;
use letrado_lesson::room::NewRoom;

const OWL: &str = "1F989";
const BAT: &str = "1F987";

fn entries_of(list: &OwnList) -> Vec<Entry> {
    list.assign_all(Choices::default()).unwrap().entries().to_vec()
}

fn english(rows: &[(&str, &str)]) -> OwnList {
    OwnList { lang: EN, ..list(rows) }
}

fn edited(list: OwnList, edits: Vec<Edit>) -> OwnList {
    let mut edited = EditedList::new(list);
    edited.edit(edits, None).unwrap();
    EditedList::from_text(&edited.to_text()).unwrap().list
}

#[test]
fn a_known_word_gets_its_picture_article_and_syllables_and_keeps_its_clue() {
    let entries =
        entries_of(&list(&[("Coruja", "pia de noite"), ("a baleia", ""), ("xilindró", "")]));
    let wanted = Entry {
        article: Some("a".into()),
        picture: Some(OWL.into()),
        syllables: ["Co", "ru", "ja"].map(String::from).into(),
        ..Entry::new("Coruja", "pia de noite")
    };
    assert_eq!(entries[0], wanted);
    assert_eq!(
        (&entries[1].article, entries[1].syllables.join("|")),
        (&None, "a |ba|lei|a".into())
    );
    assert_eq!(entries[2], Entry::new("xilindró", ""));
}

#[test]
fn a_word_with_two_meanings_gets_only_the_picture_that_its_clue_or_list_points_to() {
    let picture = |rows: &[(&str, &str)]| entries_of(&english(rows))[0].picture.clone();
    let animals = [("owl", ""), ("cat", ""), ("dog", "")];
    for clue in ["you hit the ball with it", "taco", "used in cricket and baseball", "made of ash"]
    {
        assert_eq!(picture(&[&[("bat", clue)], &animals[..]].concat()), None, "{clue}");
    }
    for clue in ["morcego", "o morcego", "an animal that flies at night", ""] {
        assert_eq!(picture(&[("bat", clue), animals[0]]).as_deref(), Some(BAT), "{clue}");
    }
    assert_eq!(picture(&[("mouse", ""), animals[0]]).as_deref(), Some("1F401"));
    assert_eq!(
        picture(&[("mouse", ""), ("keyboard", ""), ("printer", "")]).as_deref(),
        Some("1F5B1")
    );
    assert_eq!(picture(&[("train", "treinar")]), None);
    assert!(picture(&[("the fly", "")]).is_some());
    assert_ne!(picture(&[("to fly", "")]), picture(&[("the fly", "")]));
}

#[test]
fn a_picture_can_be_changed_and_removed_and_outlives_an_edit_of_the_word() {
    let edits = vec![
        Edit::Picture(1, String::new()),
        Edit::Picture(2, OWL.into()),
        Edit::Word(2, "mocho".into(), None),
    ];
    let entries = entries_of(&edited(list(&[("coruja", ""), ("moxo", "")]), edits));
    assert_eq!([&entries[0].picture, &entries[1].picture], [&None, &Some(OWL.into())]);
    assert_eq!(entries[0].syllables.len(), 3);
    let retyped = vec![Edit::Picture(1, OWL.into()), Edit::Word(1, "morcego".into(), None)];
    assert_eq!(
        entries_of(&edited(list(&[("bola", "")]), retyped))[0].picture.as_deref(),
        Some(BAT)
    );
}

#[test]
fn the_pictures_on_offer_start_with_those_that_the_row_or_the_search_names() {
    assert_eq!(
        picture_choices(["bat", ""], "", PT)[0],
        PictureChoice { picture: BAT, name: "morcego".into() }
    );
    assert_eq!(picture_choices(["Eule", "a coruja"], "", PT)[0].picture, OWL);
    assert_eq!(picture_choices(["", ""], " BUHO", PT)[0].picture, OWL);
    assert_eq!(picture_choices(["", ""], "zzz", PT), []);
}

#[test]
fn typed_syllables_are_kept() {
    for (word, written, syllables) in [
        ("jabuti", "ja-bu-ti", "ja|bu|ti"),
        ("o jabuti", "o ja-bu-ti (m)", "o |ja|bu|ti"),
        ("guarda-sol", "guar-da-sol", "guar|da-|sol"),
        ("colour", "col-our / color", "col|our"),
        ("guarda-sol", "guarda-sol (m)", ""),
    ] {
        let entry = Entry::new(word, "").written_as(written);
        assert_eq!(
            (entry.syllables.join("|"), entry.others.len()),
            (syllables.into(), written.matches('/').count())
        );
    }
}

#[test]
fn two_meanings_are_two_entries_and_a_repeat_is_named() {
    let rows = [("bat", "morcego"), ("bat", "taco"), ("bat", "Morcego."), ("BAT", "de novo")];
    let check = english(&rows).check(Choices::default());
    assert_eq!(check.problems, [(3, RowProblem::Repeated), (4, RowProblem::Repeated)]);
    let mut run = Run::new(english(&rows).assign_all(Choices::default()).unwrap(), 1);
    assert_eq!(play(&mut run, &[]), ["bat", "bat"]);
}

#[test]
fn all_of_an_entry_travels_in_a_link_a_room_and_back_into_a_list() {
    let edits = vec![
        Edit::Word(3, "colour".into(), Some("colour/color".into())),
        Edit::Word(4, "wombat".into(), Some("wom-bat".into())),
        Edit::Picture(4, OWL.into()),
        Edit::Picture(5, String::new()),
    ];
    let rows = [("bat", "morcego"), ("bat", "taco"), ("", "cor"), ("", ""), ("cat", "gato")];
    let sent = edited(english(&rows), edits).assign_all(Choices::default()).unwrap();
    let link = sent.link(SITE).unwrap();
    assert_eq!(Assignment::from_token(link.split_once("#l/").unwrap().1), Ok(sent.clone()));

    let request = serde_json::to_string(&NewRoom::of(&sent, 1)).unwrap();
    assert_eq!(serde_json::from_str::<NewRoom>(&request).unwrap().words, sent.entries());

    let rows =
        (1..).zip(sent.entries()).map(|(id, entry)| ListRow::of_entry(id, entry.clone(), EN));
    assert_eq!(entries_of(&OwnList { rows: rows.collect(), ..english(&[]) }), sent.entries());
}

#[test]
fn parts_of_an_entry_that_are_not_sound_are_dropped() {
    let entry = Entry {
        article: Some("<b>".into()),
        picture: Some("../x\"".into()),
        syllables: vec!["ga".into(), "ta".into()],
        ..Entry::new("gato", "")
    };
    let list = Assignment::new("", PT, vec![entry], Choices::default()).unwrap();
    assert_eq!(list.entries(), [Entry::new("gato", "")]);
}

#[test]
fn a_theme_as_a_list_gives_back_its_entries_in_every_pair_of_languages() {
    let languages = Vec::from_iter(letrado_languages::with_words());
    for (&lang, &clue_lang) in languages.iter().flat_map(|a| languages.iter().map(move |b| (a, b)))
    {
        let course = Course { lang, clue_lang, meanings: letrado_languages::meanings(lang) };
        let essentials = |entries: &[Entry]| {
            let essential = |one: &Entry| {
                (one.word.clone(), one.clue.clone(), one.picture.clone(), one.syllables.clone())
            };
            Vec::from_iter(entries.iter().map(essential))
        };
        let practised = course.theme("animals").unwrap();
        assert_eq!(
            essentials(&entries_of(&course.list("a", "animals"))),
            essentials(practised.entries())
        );
        assert!(practised.entries().iter().filter(|entry| entry.clue.is_empty()).count() < 10);
    }
}

fn for_early_readers(activity: Activity) -> FormView {
    let rows = [
        ("rinoceronte", ""),
        ("saudade", "falta"),
        ("borboleta", ""),
        ("bola", ""),
        ("gato", "mia"),
    ];
    let choices = Choices { activity, early_readers: true, shuffled: true, ..Choices::default() };
    list(&rows).assign(Place::Homework, &Form { choices, ..Form::default() })
}

#[test]
fn early_readers_get_the_words_with_pictures_from_the_easiest_and_order_their_syllables() {
    let view = for_early_readers(Activity::Spelling);
    assert_eq!((view.pictured, view.left_out), ((4, 5), vec![(2, RowProblem::NoPicture)]));
    let link = view.assignment.unwrap().link(SITE).unwrap();
    let mut run =
        Run::homework(Assignment::from_token(link.split_once("#l/").unwrap().1).unwrap(), 1);
    let mut asked = Vec::new();
    while let Some(exercise) = run.view().exercise {
        let word = exercise.aids.spoken.unwrap();
        assert!(exercise.aids.picture.is_some() && exercise.tiles.concat() != word);
        run.answer(&word).unwrap();
        run.advance();
        asked.push((word, exercise.tiles.len(), exercise.clue));
    }
    let wanted =
        [("bola", 2, ""), ("gato", 2, "mia"), ("borboleta", 4, ""), ("rinoceronte", 5, "")];
    assert_eq!(asked, wanted.map(|(word, tiles, clue)| (word.into(), tiles, clue.into())));
}

#[test]
fn early_readers_are_not_given_letrados_own_definitions() {
    let course = Course { lang: PT, clue_lang: PT, meanings: letrado_languages::meanings(PT) };
    let list = course.list("a", "animals");
    let first = list.rows[0].id;
    let list = edited(list, vec![Edit::Clue(first, "dela".into())]);
    let early = list.assign_all(Choices { early_readers: true, ..Choices::default() }).unwrap();
    let clues = early.entries().iter().map(|entry| &*entry.clue).filter(|clue| !clue.is_empty());
    assert_eq!(Vec::from_iter(clues), ["dela"]);
}

#[test]
fn only_early_readers_are_told_the_word_and_hidden_clues_hide_the_picture() {
    let aids = |clues| {
        Run::new(
            list(&[("coruja", "")]).assign_all(Choices { clues, ..Choices::default() }).unwrap(),
            1,
        )
        .view()
        .aids
    };
    assert_eq!(aids(true), Aids { picture: Some(OWL.into()), spoken: None });
    assert_eq!(aids(false), Aids::default());
}
