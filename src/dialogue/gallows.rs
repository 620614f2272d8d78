//! Hangman in the gallows style: a drawing that grows with each miss.

use super::{ask_letter, debrief, gallows_of, offer_clue, pattern};
use crate::{
    console::{ask, say},
    drawing,
    messages::{Messages, text},
    table::Table,
};
use anyhow::Result;
use letrado_rules::{Game, Refusal, Status};

pub fn run(mut table: Table, messages: &Messages) -> Result<()> {
    loop {
        let game = table.deal(None)?;
        play(&mut table, game, messages)?;
        if !plays_again(messages)? {
            return Ok(say(messages.get("gallows.goodbye"))?);
        }
        say(format_args!("\n{}\n", messages.get("gallows.new-game")))?;
    }
}

fn play(table: &mut Table, mut game: Game, messages: &Messages) -> Result<()> {
    let view = gallows_of(table, &game)?;
    say(messages.get("gallows.welcome"))?;
    say(drawing::gallows(view.stage).join("\n"))?;
    say(messages.get("gallows.secret"))?;
    say(pattern(&view, "_", " "))?;
    offer_clue(table, &game, messages)?;

    while game.status() == Status::Playing {
        let input = ask_letter(table, &game, messages, messages.get("gallows.prompt"))?;
        if let Err(refusal) = table.lexicon.play(&mut game, &input) {
            say(messages.get(match refusal {
                Refusal::SeveralLetters => "gallows.several-letters",
                Refusal::RepeatedHit => "gallows.repeated-hit",
                Refusal::RepeatedMiss => "gallows.repeated-miss",
                _ => "gallows.not-letters",
            }))?;
            continue;
        }
        let view = gallows_of(table, &game)?;
        if let Some((_, true)) = view.tried.last() {
            say(pattern(&view, "_", " "))?;
            continue;
        }
        say(drawing::gallows(view.stage).join("\n"))?;
        if game.status() == Status::Playing {
            say(messages.get("gallows.miss"))?;
        }
    }

    let (ending, invitation) = match game.status() {
        Status::Won => ("gallows.won", "gallows.after-win"),
        _ => ("gallows.lost", "gallows.after-loss"),
    };
    say(text!(messages, ending, word = game.secrets()[0].capitals()))?;
    debrief(table, &game, messages)?;
    Ok(say(messages.get(invitation))?)
}

fn plays_again(messages: &Messages) -> Result<bool> {
    loop {
        match &*ask(messages.get("gallows.again"))? {
            "1" => return Ok(true),
            "2" => return Ok(false),
            _ => {}
        }
    }
}
