//! Everything around the games of one player: from preferences to a setup, the daily policy, which
//! game is in hand, the row being typed, the hints taken, the clue, and what may be done next.
//!
//! Nothing here touches a file or a clock. A front hands [`Solo::handle`] an [`Event`], carries out
//! the [`Effect`]s that come back, and draws the [`View`].
//!
//! ```
//! use letrado_rules::{Language, List, Status};
//! use letrado_solo::{Effect, Event, Key, Now, Place, Preferences, Solo, WordFile};
//! use std::collections::BTreeMap;
//!
//! let mut solo = Solo::new(Preferences::new(Language::PORTUGUESE), 1);
//! let mut storage = BTreeMap::new();
//! let now = Now::new(0, 0);
//!
//! // The stack gives the answers to an event's effects before the next event.
//! let mut events = vec![
//!     Event::Press(Key::Enter),
//!     Event::Press(Key::Text("limao".into())),
//!     Event::Open { place: Place::from_address("termo"), showing: None },
//! ];
//! while let Some(event) = events.pop() {
//!     for effect in solo.handle(event, now, &mut storage) {
//!         match effect {
//!             Effect::Load { lang, file } => {
//!                 let text = (file == WordFile::List(List::Answers)).then(|| "limão".into());
//!                 events.push(Event::Loaded { lang, file, text });
//!             }
//!             Effect::Save { name, text: Some(text) } => _ = storage.insert(name, text),
//!             _ => {}
//!         }
//!     }
//! }
//! assert_eq!(solo.view(now).game.unwrap().board.status, Status::Won);
//! ```

mod changes;
mod daily;
mod event;
mod finished;
mod hint;
mod in_hand;
mod lexicon;
mod opening;
mod place;
mod playing;
mod preferences;
mod renaming;
mod row;
mod saves;
mod solo;
mod view;

pub use daily::make_daily;
pub use event::{Effect, Event, Notice, Now};
pub use finished::{Change, Import};
#[cfg(feature = "coach")]
pub use hint::hints;
pub use hint::{Hint, HintKind};
pub use lexicon::WordFile;
pub use place::Place;
pub use preferences::Preferences;
pub use row::{Key, Pressed, Row};
pub use saves::{Storage, Stored};
pub use solo::Solo;
pub use view::{Ending, Failure, GameView, Meaning, Step, Title, View};
