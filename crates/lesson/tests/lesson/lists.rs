use crate::*;
use proptest::prelude::*;

fn words(list: &OwnList) -> String {
    Vec::from_iter(list.rows.iter().map(|row| &*row.word)).join(" ")
}

/// Makes one step, and then reloads.
fn edit(stored: &mut EditedList, edit: Edit) {
    stored.edit(vec![edit], None).unwrap();
    *stored = EditedList::from_text(&stored.to_text()).unwrap();
}

#[test]
fn each_row_that_cannot_be_played_has_its_reason() {
    let rows = [("gato", "mia"), ("", ""), ("GATO", ""), ("mp@", ""), ("", "só a dica")];
    let more = [("bem-te-vi", "ave"), ("fôrma", ""), ("forma", "Forma!")];
    let list = list(&[&rows[..], &more].concat());
    let always = [
        (3, RowProblem::Repeated),
        (4, RowProblem::NotALetter { character: '@' }),
        (5, RowProblem::NoWord),
    ];
    for (activity, more) in [
        (Activity::Hangman, vec![]),
        (Activity::Termo, vec![(6, RowProblem::NotForGrid)]),
        (Activity::Spelling, vec![(7, RowProblem::NoClue), (8, RowProblem::ClueTells)]),
    ] {
        assert_eq!(
            list.check(Choices { activity, ..Choices::default() }).problems,
            [&always[..], &more].concat(),
            "{activity:?}"
        );
    }
}

#[test]
fn an_edit_from_an_older_tab_loses_nothing() {
    let mut stored = EditedList::new(list(&[("gato", "cat"), ("sapo", "toad"), ("boi", "ox")]));
    let one_tab = [Edit::Move(3, -2), Edit::Remove(vec![2]), Edit::Delete(1)];
    let the_other = [Edit::Clue(1, "a pet".into()), Edit::Word(2, "sapão".into(), None)];
    one_tab.into_iter().chain(the_other).for_each(|one| edit(&mut stored, one));
    let list = stored.list;
    assert_eq!(
        (&*words(&list), &*list.rows[1].clue, list.deleted),
        ("boi gato sapão", "a pet", None)
    );
}

#[test]
fn a_spell_of_typing_is_one_step_and_a_form_is_none() {
    let mut stored = EditedList::new(list(&[("gato", "")]));
    for (typing, text) in [(1, "m"), (1, "mia"), (2, "mia alto")] {
        stored.edit(vec![Edit::Clue(1, text.into())], Some(typing)).unwrap();
    }
    let form = Form { own_pace: true, ..Form::default() };
    edit(&mut stored, Edit::Form(Place::Live, form.clone()));
    let clues = [(); 2].map(|()| {
        stored.undo();
        stored.list.rows[0].clue.clone()
    });
    assert_eq!(clues, ["mia", ""]);
    assert_eq!(stored.list.form(Place::Live), form);
    assert!(!stored.view().can_undo);
}

#[test]
fn a_refused_step_changes_nothing_and_the_history_is_bounded() {
    let rows = Vec::from_iter((0..5_000).map(|id| ListRow::new(id, "gato", "mia")));
    let mut stored = EditedList::new(OwnList { rows, ..list(&[]) });
    let before = stored.clone();
    let one_more = vec![Edit::Title("Mais".into()), Edit::Word(5_000, "boi".into(), None)];
    assert_eq!((stored.edit(one_more, None), &stored), (Err(ListError::TooMany), &before));
    for _ in 0..9 {
        stored.edit(vec![Edit::Swap], None).unwrap();
    }
    assert!(stored.to_text().len() < 4 * before.to_text().len());
    stored.undo();
    assert_eq!(stored.list, before.list);
}

fn any_edit() -> impl Strategy<Value = Edit> {
    let (id, text) = (|| 0..8u32, || "[ab ()/]{0,4}");
    let row = (id(), text(), proptest::option::of(text()), proptest::option::of(Just("title")));
    let row = row.prop_map(|(id, word, written, aside)| ListRow {
        written,
        aside: aside.map(String::from),
        ..ListRow::new(id, &word, "dica")
    });
    prop_oneof![
        text().prop_map(Edit::Title),
        prop_oneof![Just(PT), Just(Language::ENGLISH)].prop_map(Edit::Lang),
        (0..3i64).prop_map(Edit::Delete),
        Just(Edit::Restore),
        Just(Edit::Swap),
        (id(), text(), proptest::option::of(text())).prop_map(|(id, a, b)| Edit::Word(id, a, b)),
        (id(), text()).prop_map(|(id, clue)| Edit::Clue(id, clue)),
        (proptest::option::of(id()), proptest::collection::vec(row, 0..3))
            .prop_map(|(before, rows)| Edit::Insert(before, rows)),
        proptest::collection::vec(id(), 0..3).prop_map(Edit::Remove),
        (id(), -3..3isize).prop_map(|(id, by)| Edit::Move(id, by)),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_edits_undone_give_back_the_list_exactly(
        steps in proptest::collection::vec(
            (proptest::collection::vec(any_edit(), 1..3), proptest::option::of(0..2u32), 0..8),
            1..20,
        ),
    ) {
        let first = list(&[("whisk", "bater"), ("gato", ""), ("gato", "")]);
        let mut stored = EditedList::new(first.clone());
        for (edits, typing, dice) in steps {
            stored.edit(edits, typing).unwrap();
            if dice == 0 {
                stored.undo();
            }
            stored = EditedList::from_text(&stored.to_text()).unwrap();
        }
        let (last, mut undone) = (stored.list.clone(), 0);
        while stored.clone().view().can_undo {
            stored.undo();
            undone += 1;
        }
        prop_assert_eq!(&stored.list, &first);
        (0..undone).for_each(|_| stored.redo());
        prop_assert_eq!(stored.list, last);
    }
}
