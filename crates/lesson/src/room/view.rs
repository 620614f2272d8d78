//! The room as each viewer may see it. Nothing else about a room leaves the server, but for the
//! host's report.

use super::{
    Attempt, Player, Room, Viewer,
    marks::{MarkRows, NO_MARKS},
};
use crate::{Activity, Aids, Assignment, Choices, ExerciseView, Picture, word::blanks};
use letrado_rules::{Language, Status, View};
use serde::Serialize;
use std::cmp::Reverse;

/// A room, for one viewer.
#[derive(Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct RoomView<'a> {
    /// A number that grows with each change, so that a client can recognise an outdated view.
    seq: i64,
    name: &'a str,
    #[cfg_attr(feature = "openapi", schema(inline))]
    mode: Activity,
    #[cfg_attr(feature = "openapi", schema(value_type = String))]
    lang: Language,
    /// Hangman's picture: `balloons` or `gallows`.
    #[cfg_attr(feature = "openapi", schema(value_type = String))]
    picture: Picture,
    /// Whether the players are learning to read.
    early_readers: bool,
    live: bool,
    locked: bool,
    rounds: usize,
    /// The latest round begun, from 0: the room's if it is live, and else the viewer's own.
    round: Option<usize>,
    phase: Phase,
    /// The server's clock. All times are in milliseconds since 1970.
    now: i64,
    /// When the round's time is up.
    deadline: Option<i64>,
    /// The seconds allowed for each round.
    seconds: Option<usize>,
    /// When the room was created. Null if an earlier release, which did not store this, created it.
    created: Option<i64>,
    /// When homework closes.
    due: Option<i64>,
    expires: i64,
    /// The round's word with `_` for each letter, while the round is on.
    blanks: Option<String>,
    /// The word's clue, while the round is on, if the room shows clues and the word has one.
    clue: Option<&'a str>,
    /// The picture of the latest round's word, and for early readers the word to say aloud.
    aids: Aids,
    /// The round's word, once the round is over. In a live room, it must be over for everyone.
    answer: Option<RevealedWord<'a>>,
    /// The standings, best first. A player gets them between rounds, and at the end.
    players: Vec<Standing<'a>>,
    /// A player's own standing.
    me: Option<Standing<'a>>,
    /// A player's own game, as the page draws it.
    #[cfg_attr(feature = "openapi", schema(value_type = Option<Object>))]
    game: Option<View>,
    /// The round's keys, and a player's own tries. A spelling room sends this instead of `game`.
    #[cfg_attr(feature = "openapi", schema(value_type = Option<Object>))]
    spelling: Option<ExerciseView>,
    /// The same for choosing among four, with the options.
    #[cfg_attr(feature = "openapi", schema(value_type = Option<Object>))]
    choice: Option<ExerciseView>,
    /// The same for a card.
    #[cfg_attr(feature = "openapi", schema(value_type = Option<Object>))]
    card: Option<ExerciseView>,
    /// Whether the clock or the host ended the player's round.
    cut_short: bool,
    /// Whether it was the clock.
    time_up: bool,
    /// A link for practising the words that the player missed, once the room is over for them. It
    /// is relative to the site's root.
    practice: Option<String>,
    /// For the host alone: every round's word.
    words: Option<Vec<RevealedWord<'a>>>,
}

#[derive(Serialize, PartialEq)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
enum Phase {
    /// Before the first round.
    Lobby,
    Playing,
    /// Between rounds.
    Revealed,
    /// After the last round, or once the room has closed.
    Finished,
}

#[derive(Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = Answer))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct RevealedWord<'a> {
    word: String,
    meaning: Option<&'a str>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct Standing<'a> {
    id: usize,
    name: &'a str,
    points: u32,
    /// The player's rank, from 1. Players with equal points share a rank.
    rank: usize,
    /// In a live room, the points won in the latest round, and the rank before it.
    gained: u32,
    earlier_rank: usize,
    /// How many words the player has found.
    found: usize,
    /// The player's latest round, and how it stands: `playing`, `won` or `lost`.
    round: Option<usize>,
    #[cfg_attr(feature = "openapi", schema(value_type = Option<String>))]
    status: Option<Status>,
    /// That round's rows as `G`, `Y` and `-`, never letters.
    #[cfg_attr(feature = "openapi", schema(value_type = Vec<String>))]
    #[cfg_attr(feature = "typescript", ts(as = "Vec<String>"))]
    marks: &'a MarkRows,
    /// Whether the player has handed their device to someone else.
    left: bool,
    /// Whether the next person to join under this name takes over the seat.
    released: bool,
}

impl Room {
    /// All that `viewer` may know of the room at the time `now`.
    pub fn view(&self, viewer: Viewer, now: i64) -> RoomView<'_> {
        let me = match viewer {
            Viewer::Player(index) => self.players.get(index).map(|player| (index, player)),
            _ => None,
        };
        let attempt = me.and_then(|(_, player)| player.attempts.last());
        let (round, open_since) = match self.plan.live {
            true => (self.begun.checked_sub(1), self.open_since),
            false => (attempt.map(|a| a.round), attempt.filter(|a| !a.over).map(|a| a.began)),
        };
        let phase = match round {
            _ if open_since.is_some() => Phase::Playing,
            _ if self.check_open(now).is_err() || round == Some(self.rounds.len() - 1) => {
                Phase::Finished
            }
            Some(_) => Phase::Revealed,
            None if self.plan.live || me.is_some() => Phase::Lobby,
            None => Phase::Playing,
        };
        let (on, revealed) = if open_since.is_some() { (round, None) } else { (None, round) };

        let is_finished = phase == Phase::Finished;
        let exercise = |activity| {
            let round = round.filter(|_| self.plan.activity() == activity)?;
            let own = attempt.filter(|attempt| attempt.round == round);
            let play = own.map_or(&self.rounds[round], |attempt| &attempt.play);
            Some(play.exercise()?.view(revealed.is_some(), &self.keys))
        };

        let scores = Vec::from_iter(self.present().map(|(_, player)| self.score(player)));
        let standing = |(id, player)| standing(id, player, self.score(player), &scores);
        let shown = self.present().filter(|_| me.is_none() || revealed.is_some() || is_finished);
        let mut players = Vec::from_iter(shown.map(standing));
        players.sort_by_key(|standing| Reverse(standing.points));
        RoomView {
            seq: self.seq,
            name: &self.plan.assignment.title,
            mode: self.plan.activity(),
            lang: self.plan.language(),
            picture: self.plan.assignment.choices.picture,
            early_readers: self.plan.assignment.choices.early_readers,
            live: self.plan.live,
            locked: self.locked,
            rounds: self.rounds.len(),
            round,
            now,
            deadline: open_since.and_then(|began| self.deadline(began)),
            seconds: self.plan.seconds,
            created: self.plan.created,
            due: self.due,
            expires: self.expires,
            blanks: on.map(|round| blanks(self.rounds[round].secret())),
            clue: on.and_then(|round| self.clues[round].as_deref()),
            aids: round.map(|round| self.plan.assignment.aids(round)).unwrap_or_default(),
            answer: revealed.map(|round| self.answer(round)),
            players,
            me: me.map(standing),
            game: attempt.and_then(|attempt| self.game(attempt, revealed.is_some())),
            spelling: exercise(Activity::Spelling),
            choice: exercise(Activity::Choice),
            card: exercise(Activity::Cards),
            cut_short: attempt.is_some_and(Attempt::was_cut_short),
            time_up: attempt.is_some_and(|attempt| attempt.is_time_up),
            practice: me.filter(|_| is_finished).and_then(|(_, player)| self.practice(player)),
            phase,
            words: (viewer == Viewer::Host)
                .then(|| (0..self.rounds.len()).map(|round| self.answer(round)).collect()),
        }
    }

    fn answer(&self, round: usize) -> RevealedWord<'_> {
        let clue = &self.plan.assignment.entries[round].clue;
        RevealedWord {
            word: self.rounds[round].secret().with_article().capitals(),
            meaning: (!clue.is_empty()).then_some(clue),
        }
    }

    fn practice(&self, player: &Player) -> Option<String> {
        let Assignment { title, lang, entries, choices, .. } = &self.plan.assignment;
        let missed = player.attempts.iter().filter(|attempt| attempt.status() == Status::Lost);
        let missed = missed.map(|attempt| entries[attempt.round].clone()).collect();
        let (activity, early_readers) = (Activity::Practice, choices.early_readers);
        let choices = Choices { activity, early_readers, ..Choices::default() };
        Assignment::new(title, *lang, missed, choices).and_then(|list| list.link("./")).ok()
    }

    fn game(&self, attempt: &Attempt, is_revealed: bool) -> Option<View> {
        let game = attempt.play.game()?;
        let mut view = game.view(&self.shelf);
        view.status = attempt.status();
        // The word stays hidden until the round is over for all, because a player who finishes
        // early could pass it on.
        view.secrets = if is_revealed { game.revealed_secrets() } else { Vec::new() };
        Some(view)
    }

    fn score(&self, player: &Player) -> Score {
        let points = player.points();
        let latest = player.attempts.last().filter(|attempt| attempt.round + 1 == self.begun);
        Score { points, earlier: points - latest.map_or(0, |attempt| attempt.points) }
    }
}

/// A player's points now, and before the latest live round.
#[derive(Clone, Copy)]
struct Score {
    points: u32,
    earlier: u32,
}

fn standing<'a>(id: usize, player: &'a Player, score: Score, everyones: &[Score]) -> Standing<'a> {
    let attempt = player.attempts.last();
    Standing {
        id,
        name: &player.name,
        points: score.points,
        rank: 1 + everyones.iter().filter(|other| other.points > score.points).count(),
        gained: score.points - score.earlier,
        earlier_rank: 1 + everyones.iter().filter(|other| other.earlier > score.earlier).count(),
        found: player.attempts.iter().filter(|attempt| attempt.points > 0).count(),
        round: attempt.map(|attempt| attempt.round),
        status: attempt.map(Attempt::status),
        marks: attempt.map_or(&NO_MARKS, |attempt| &attempt.marks),
        left: player.has_left,
        released: player.is_released,
    }
}
