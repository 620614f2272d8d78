use crate::*;

fn theme(count: usize) -> OwnList {
    let entries = everyday().take(count);
    let rows = (1..).zip(entries).map(|(id, entry)| ListRow::new(id, &entry.word, &entry.clue));
    OwnList { rows: rows.collect(), ..list(&[]) }
}

fn taken(list: &OwnList, place: Place, change: impl FnOnce(&mut Form)) -> Vec<u32> {
    let mut form = list.form(place);
    change(&mut form);
    let view = list.assign(place, &form);
    assert_eq!(view.assignment.map_or(0, |one| one.entries().len()), view.taken.len());
    view.taken
}

#[test]
fn a_place_takes_the_whole_list_up_to_twenty_words() {
    for place in [Place::Projector, Place::Live, Place::Homework, Place::Here] {
        let counts = [12, 189].map(|size| taken(&theme(size), place, |_| {}).len());
        assert_eq!(counts, [12, 20], "{place:?}");
    }
    let long = theme(189);
    assert_eq!(taken(&theme(30), Place::Paper, |_| {}).len(), 30);
    assert_eq!(taken(&long, Place::Paper, |_| {}).len(), 20);
    assert_eq!(taken(&long, Place::Live, |form| form.count = Some(150)).len(), 100);
    assert_eq!(
        taken(&long, Place::Here, |form| form.choices.activity = Activity::Practice).len(),
        189
    );
}

#[test]
fn the_teacher_says_which_words() {
    let mut list = theme(40);
    let first = taken(&list, Place::Live, |form| (form.count, form.pick) = (Some(3), Pick::First));
    assert_eq!(first, [1, 2, 3]);
    let ticked = |form: &mut Form| (form.pick, form.ticked) = (Pick::Ticked, vec![9, 4, 77]);
    assert_eq!(taken(&list, Place::Live, ticked), [4, 9]);
    assert_eq!(taken(&list, Place::Live, |form| form.pick = Pick::Ticked), [0; 0]);

    let drawn = taken(&list, Place::Live, |_| {});
    assert_ne!(drawn, taken(&list, Place::Live, |form| form.seed = 1));
    list.rows[0].word = "corrigida".into();
    assert_eq!(drawn, taken(&list, Place::Live, |_| {}));
}

#[test]
fn a_places_choices_leave_the_other_places_alone() {
    let mut stored = EditedList::new(theme(3));
    let choices = Choices { clues: false, ..Choices::default() };
    stored
        .edit(vec![Edit::Form(Place::Projector, Form { choices, ..Form::default() })], None)
        .unwrap();
    let clues = [Place::Projector, Place::Here].map(|place| stored.list.form(place).choices.clues);
    assert_eq!(clues, [false, true]);
}

#[test]
fn a_room_plays_the_very_assignment_that_the_form_made() {
    use letrado_lesson::room::{Bundled, NewRoom, Plan};
    let list =
        list(&[("avô", "pai do pai"), ("avó", "mãe do pai"), ("gato", ""), ("bom dia", "oi")]);
    for &activity in &list.assign(Place::Live, &Form::default()).activities {
        let choices = Choices { activity, ..Choices::default() };
        let sent =
            list.assign(Place::Live, &Form { choices, ..Form::default() }).assignment.unwrap();
        let request = serde_json::to_string(&NewRoom::of(&sent, 1)).unwrap();
        let bundled = Bundled { shelf: letrado_words::shelf(PT), meaning: letrado_words::meaning };
        let (plan, left_out) =
            Plan::new(&serde_json::from_str(&request).unwrap(), &bundled, 0..9, 2).unwrap();
        let plan: serde_json::Value =
            Plan::from_json(&plan.to_json()).unwrap().to_json().parse().unwrap();
        assert_eq!((&plan["assignment"], left_out), (&serde_json::json!(sent), vec![]));
        assert!(sent.entries().len() >= 3, "{activity:?}");
    }
}
