//! The room as each viewer may see it. Nothing else about a room leaves the server, but for the
//! host's report.

use super::{
    Attempt, Player, Room, Viewer,
    marks::{MarkRows, NO_MARKS},
    request::RoomMode,
};
use crate::{Activity, Assignment, Choices, Correction, Entry, Picture, Spelled};
use letrado_rules::{Language, Status, View, is_separator};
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
    mode: RoomMode,
    #[cfg_attr(feature = "openapi", schema(value_type = String))]
    lang: Language,
    /// Hangman's picture: `balloons` or `gallows`.
    #[cfg_attr(feature = "openapi", schema(value_type = String))]
    picture: Picture,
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
    /// The round's word, once the round is over. In a live room, it must be over for everyone.
    answer: Option<RevealedWord<'a>>,
    /// The standings, best first. A player gets them between rounds.
    players: Vec<Standing<'a>>,
    /// A player's own standing.
    me: Option<Standing<'a>>,
    /// A player's own game, as the page draws it.
    #[cfg_attr(feature = "openapi", schema(value_type = Option<Object>))]
    game: Option<View>,
    /// A player's own keys, tries and correction. A spelling room sends this instead of `game`.
    #[cfg_attr(feature = "openapi", schema(value_type = Option<Object>))]
    spelling: Option<Spelling<'a>>,
    /// Whether the clock or the host ended the player's round.
    cut_short: bool,
    /// A link for practising the words that the player missed, once their homework is over. It is
    /// relative to the site's root.
    practice: Option<String>,
    /// For the host alone: every round's word.
    words: Option<Vec<RevealedWord<'a>>>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct Spelling<'a> {
    keys: &'a [Vec<String>],
    tries: &'a [(String, Spelled)],
    /// The correction of the last try, once the word has been revealed.
    correction: Option<Correction>,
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
struct Standing<'a> {
    id: usize,
    name: &'a str,
    points: u32,
    /// The player's rank, from 1. Players with equal points share a rank.
    rank: usize,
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
            _ if self.check_open(now).is_err() || round == Some(self.games.len() - 1) => {
                Phase::Finished
            }
            Some(_) => Phase::Revealed,
            None if self.plan.live || me.is_some() => Phase::Lobby,
            None => Phase::Playing,
        };
        let (on, revealed) = if open_since.is_some() { (round, None) } else { (None, round) };

        let (played, spelled) = if self.plan.spelling { (None, attempt) } else { (attempt, None) };
        let is_homework_over = !self.plan.live && phase == Phase::Finished;

        let points: Vec<u32> = self.present().map(|(_, player)| player.points()).collect();
        let shown = self.present().filter(|_| me.is_none() || revealed.is_some());
        let mut players: Vec<_> = shown.map(|(id, player)| standing(id, player, &points)).collect();
        players.sort_by_key(|standing| Reverse(standing.points));
        RoomView {
            seq: self.seq,
            name: &self.plan.name,
            mode: self.plan.mode(),
            lang: self.plan.setup.lang,
            picture: self.plan.picture,
            live: self.plan.live,
            locked: self.locked,
            rounds: self.games.len(),
            round,
            now,
            deadline: open_since.and_then(|began| self.deadline(began)),
            seconds: self.plan.seconds,
            created: self.plan.created,
            due: self.due,
            expires: self.expires,
            blanks: on.map(|round| self.blanks(round)),
            clue: on.and_then(|round| self.clues[round].as_deref()),
            answer: revealed.map(|round| self.answer(round)),
            players,
            me: me.map(|(id, player)| standing(id, player, &points)),
            game: played.map(|attempt| self.game(attempt, revealed.is_some())),
            spelling: spelled.map(|attempt| self.spelling(attempt, revealed.is_some())),
            cut_short: attempt.is_some_and(Attempt::was_cut_short),
            practice: me.filter(|_| is_homework_over).and_then(|(_, player)| self.practice(player)),
            phase,
            words: (viewer == Viewer::Host)
                .then(|| (0..self.games.len()).map(|round| self.answer(round)).collect()),
        }
    }

    fn answer(&self, round: usize) -> RevealedWord<'_> {
        RevealedWord {
            word: self.games[round].secrets()[0].with_article().capitals(),
            meaning: self.plan.rounds[round].clue.as_deref(),
        }
    }

    fn blanks(&self, round: usize) -> String {
        let key = self.games[round].secrets()[0].key();
        key.iter().map(|&c| if is_separator(c) { c } else { '_' }).collect()
    }

    fn spelling<'a>(&'a self, attempt: &'a Attempt, is_revealed: bool) -> Spelling<'a> {
        let last = attempt.spellings.last().map_or("", |(text, _)| text);
        let correction = is_revealed.then(|| attempt.correction(last));
        Spelling { keys: &self.keys, tries: &attempt.spellings, correction }
    }

    fn practice(&self, player: &Player) -> Option<String> {
        let missed = player.attempts.iter().filter(|attempt| attempt.status() == Status::Lost);
        let missed = missed.map(|attempt| &self.plan.rounds[attempt.round]);
        let entries =
            missed.map(|round| Entry::new(&round.word, round.clue.as_deref().unwrap_or("")));
        let choices = Choices { activity: Activity::Practice, ..Choices::default() };
        let list =
            Assignment::new(&self.plan.name, self.plan.setup.lang, entries.collect(), choices);
        list.and_then(|list| list.link("./")).ok()
    }

    fn game(&self, attempt: &Attempt, is_revealed: bool) -> View {
        let mut view = attempt.game.view(&self.shelf);
        view.status = attempt.status();
        // The word stays hidden until the round is over for all, because a player who finishes
        // early could pass it on.
        view.secrets = if is_revealed { attempt.game.revealed_secrets() } else { Vec::new() };
        view
    }
}

fn standing<'a>(id: usize, player: &'a Player, everyones: &[u32]) -> Standing<'a> {
    let (points, attempt) = (player.points(), player.attempts.last());
    Standing {
        id,
        name: &player.name,
        points,
        rank: 1 + everyones.iter().filter(|&&other| other > points).count(),
        round: attempt.map(|attempt| attempt.round),
        status: attempt.map(Attempt::status),
        marks: attempt.map_or(&NO_MARKS, |attempt| &attempt.marks),
        left: player.has_left,
        released: player.is_released,
    }
}
