//! Spare slots, which ensure that a stored text that cannot be read is never overwritten.
//!
//! Whatever is stored under `NAME` has a series of slots: `NAME`, `NAME~1`, `NAME~2` and so on. A
//! slot that cannot be used is left as it is, and the next one takes over.

const MOST_SLOTS: usize = 100;
const SPARE_MARK: char = '~';

/// The names of the slots of `name`, in the order in which they are used.
pub fn names(name: &str) -> impl Iterator<Item = String> {
    (0..MOST_SLOTS).map(move |index| match index {
        0 => name.to_owned(),
        _ => format!("{name}{SPARE_MARK}{index}"),
    })
}

/// The name that `slot` belongs to: `NAME` for `NAME~2`.
pub fn owner(slot: &str) -> &str {
    slot.split(SPARE_MARK).next().unwrap_or(slot)
}

/// What the slots of one name hold.
#[derive(Debug)]
pub struct Slots<T, E> {
    /// The name and content of each slot that could be read.
    pub readable: Vec<(String, T)>,
    /// The first slot that does not exist yet, unless they all do.
    pub vacant: Option<String>,
    /// The name and error of the slot just before the vacant one, if that slot could not be read.
    /// An unreadable slot is no longer reported once the next one exists, or the player would be
    /// warned about it at every start.
    pub unreadable: Option<(String, E)>,
}

/// Reads the slots of `name` in turn. `read` gives `None` for a slot that does not exist.
pub fn open<T, E>(name: &str, mut read: impl FnMut(&str) -> Option<Result<T, E>>) -> Slots<T, E> {
    let (mut readable, mut unreadable) = (Vec::new(), None);
    for slot in names(name) {
        match read(&slot) {
            None => return Slots { readable, vacant: Some(slot), unreadable },
            Some(Ok(content)) => {
                readable.push((slot, content));
                unreadable = None;
            }
            Some(Err(fault)) => unreadable = Some((slot, fault)),
        }
    }
    Slots { readable, vacant: None, unreadable: None }
}
