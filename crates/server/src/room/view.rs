//! The room as each viewer may see it. Nothing else about a room leaves the server, but for the
//! host's report.

use super::{Attempt, Player, Room, Viewer};
use letrado_rules::{Language, Mode, Status, View};
use serde::Serialize;
use std::cmp::Reverse;
use utoipa::ToSchema;

/// A room, for one viewer.
#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RoomView<'a> {
    /// Grows with each change, so that a late reply can be told from a new one.
    seq: i64,
    #[schema(value_type = String)]
    mode: Mode,
    #[schema(value_type = String)]
    lang: Language,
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
    expires: i64,
    /// While the round is on, if the room shows clues and this word has one.
    clue: Option<&'a str>,
    /// Once the round is over: in a live room, for everyone.
    answer: Option<Answer<'a>>,
    /// The standings, best first. A player gets them between rounds.
    players: Vec<Standing<'a>>,
    /// A player's own standing.
    me: Option<Standing<'a>>,
    /// A player's own game, as the page draws it.
    #[schema(value_type = Option<Object>)]
    game: Option<View>,
    /// For the host alone: every round's word.
    words: Option<Vec<Answer<'a>>>,
}

#[derive(Serialize, ToSchema, PartialEq)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
enum Phase {
    /// Before the first round.
    Lobby,
    Playing,
    /// Between rounds.
    Revealed,
    /// After the last.
    Finished,
}

#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Answer<'a> {
    word: String,
    meaning: Option<&'a str>,
}

#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Standing<'a> {
    id: usize,
    name: &'a str,
    points: u32,
    /// From 1. Equal points share a rank.
    rank: usize,
    /// The player's latest round, and how it stands: `playing`, `won` or `lost`.
    round: Option<usize>,
    #[schema(value_type = Option<String>)]
    status: Option<Status>,
    /// That round's rows as `G`, `Y` and `-`, never letters.
    marks: &'a [String],
}

impl Room {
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
            _ if self.finished || round == Some(self.games.len() - 1) => Phase::Finished,
            Some(_) => Phase::Revealed,
            None if self.plan.live || me.is_some() => Phase::Lobby,
            None => Phase::Playing,
        };
        let (on, told) = if open_since.is_some() { (round, None) } else { (None, round) };

        let points: Vec<u32> = self.present().map(|(_, player)| player.points()).collect();
        let shown = self.present().filter(|_| me.is_none() || told.is_some());
        let mut players: Vec<_> = shown.map(|(id, player)| standing(id, player, &points)).collect();
        players.sort_by_key(|standing| Reverse(standing.points));
        RoomView {
            seq: self.seq,
            mode: self.plan.setup.mode,
            lang: self.plan.setup.lang,
            live: self.plan.live,
            locked: self.locked,
            rounds: self.games.len(),
            round,
            phase,
            now,
            deadline: open_since.and_then(|began| self.deadline(began)),
            expires: self.expires,
            clue: on.and_then(|round| self.clues[round].as_deref()),
            answer: told.map(|round| self.answer(round)),
            players,
            me: me.map(|(id, player)| standing(id, player, &points)),
            game: attempt.map(|attempt| self.game(attempt, told.is_some())),
            words: (viewer == Viewer::Host)
                .then(|| (0..self.games.len()).map(|round| self.answer(round)).collect()),
        }
    }

    fn answer(&self, round: usize) -> Answer<'_> {
        Answer {
            word: self.games[round].secrets()[0].capitals(),
            meaning: self.plan.rounds[round].clue.as_deref(),
        }
    }

    fn game(&self, attempt: &Attempt, told: bool) -> View {
        let mut view = attempt.game.view(&self.shelf);
        view.status = attempt.status();
        // One who is done early could tell the others.
        view.secrets = if told { attempt.game.told() } else { Vec::new() };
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
        marks: attempt.map_or(&[], |attempt| &attempt.marks),
    }
}
