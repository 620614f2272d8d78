//! Hangman in the gallows style: a drawing that grows with each miss.

use super::{Rounds, ask_letter, debrief, gallows_of, offer_clue, pattern, secret_of, status_of};
use crate::{
    commands::console::{ask, say},
    wording::drawing,
    wording::{Messages, text},
};
use anyhow::Result;
use letrado_rules::{Refusal, Status};
use letrado_solo::Notice;

pub fn run(mut rounds: Rounds, messages: &Messages) -> Result<()> {
    loop {
        rounds.begin(None)?;
        play(&mut rounds, messages)?;
        if !plays_again(messages)? {
            return Ok(say(messages.get("gallows.goodbye"))?);
        }
        say(format_args!("\n{}\n", messages.get("gallows.new-game")))?;
    }
}

fn play(rounds: &mut Rounds, messages: &Messages) -> Result<()> {
    let view = gallows_of(rounds)?;
    say(messages.get("gallows.welcome"))?;
    say(drawing::gallows(view.stage).join("\n"))?;
    say(messages.get("gallows.secret"))?;
    say(pattern(&view, "_", " "))?;
    offer_clue(rounds, messages)?;

    while status_of(rounds)? == Status::Playing {
        let input = ask_letter(rounds, messages, messages.get("gallows.prompt"))?;
        if let Some(Notice::Refused { refusal, .. }) = rounds.play(input) {
            say(messages.get(match refusal {
                Refusal::SeveralLetters => "gallows.several-letters",
                Refusal::RepeatedHit => "gallows.repeated-hit",
                Refusal::RepeatedMiss => "gallows.repeated-miss",
                _ => "gallows.not-letters",
            }))?;
            continue;
        }
        let view = gallows_of(rounds)?;
        if let Some((_, true)) = view.tried.last() {
            say(pattern(&view, "_", " "))?;
            continue;
        }
        say(drawing::gallows(view.stage).join("\n"))?;
        if status_of(rounds)? == Status::Playing {
            say(messages.get("gallows.miss"))?;
        }
    }

    let (ending, invitation) = match status_of(rounds)? {
        Status::Won => ("gallows.won", "gallows.after-win"),
        _ => ("gallows.lost", "gallows.after-loss"),
    };
    say(text!(messages, ending, word = secret_of(rounds)?))?;
    debrief(rounds, messages)?;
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
