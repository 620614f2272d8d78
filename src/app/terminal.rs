//! The real terminal: taking it over, waiting for events, and giving it back whatever happens.

use super::{App, Event, keyboard::Keyboard, painter::Painter};
use crate::commands::console::say;
use anyhow::Result;
use crossterm::{
    clipboard::CopyToClipboard,
    cursor,
    event::{
        self, DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
    },
    execute,
    terminal::{self, EnterAlternateScreen, LeaveAlternateScreen},
};
use std::{
    io, panic, process,
    sync::mpsc::{Receiver, Sender},
    thread,
    time::Duration,
};

/// The time between two frames while tiles turn over. Otherwise the app sleeps until an event.
const FRAME: Duration = Duration::from_millis(30);

pub fn run(mut app: App, sender: Sender<Event>, events: &Receiver<Event>) -> Result<()> {
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        restore();
        report(info);
        // The panic may be on another thread, and the app cannot go on without its screen.
        process::exit(101);
    }));
    forward_signals(sender.clone())?;
    let outcome = take_over().and_then(|()| {
        thread::spawn(move || {
            let mut keyboard = Keyboard::default();
            while let Ok(inputs) = keyboard.read() {
                inputs.into_iter().for_each(|input| _ = sender.send(Event::Input(input)));
            }
            _ = sender.send(Event::Quit);
        });
        show(&mut app, events)
    });
    restore();
    outcome?;
    Ok(app.share.iter().try_for_each(say)?)
}

fn show(app: &mut App, events: &Receiver<Event>) -> io::Result<()> {
    let mut painter = Painter::default();
    while !app.quitting {
        let animating = app.is_animating();
        painter.paint(|buffer| app.draw(buffer))?;
        let next = if animating { events.recv_timeout(FRAME).ok() } else { events.recv().ok() };
        for event in next.into_iter().chain(events.try_iter()) {
            if let Event::Input(event::Event::Resize(..)) = event {
                // Repaint everything: even if the window is back at its old size, the terminal may
                // have moved the text.
                painter = Painter::default();
            }
            app.handle(event);
        }
        if let Some(text) = app.to_copy.take() {
            execute!(io::stdout(), CopyToClipboard::to_clipboard_from(text))?;
        }
        if std::mem::take(&mut app.suspending) {
            suspend()?;
            painter = Painter::default();
        }
    }
    Ok(())
}

fn take_over() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    execute!(io::stdout(), EnterAlternateScreen, EnableMouseCapture, cursor::Hide)?;
    // The old Windows console has no bracketed paste, and sends a paste as separate keys.
    _ = execute!(io::stdout(), EnableBracketedPaste);
    Ok(())
}

fn restore() {
    _ = execute!(io::stdout(), DisableBracketedPaste);
    _ = execute!(io::stdout(), DisableMouseCapture, LeaveAlternateScreen, cursor::Show);
    _ = terminal::disable_raw_mode();
}

/// Does what Ctrl-Z does outside raw mode, and returns once the shell resumes the program.
#[cfg(unix)]
fn suspend() -> io::Result<()> {
    restore();
    rustix::process::kill_current_process_group(rustix::process::Signal::TSTP)?;
    take_over()
}

/// Windows has no job control.
#[cfg(not(unix))]
fn suspend() -> io::Result<()> {
    Ok(())
}

#[cfg(unix)]
fn forward_signals(sender: Sender<Event>) -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    thread::spawn(move || signals.forever().for_each(|_| _ = sender.send(Event::Quit)));
    Ok(())
}

/// In raw mode Ctrl-C arrives as a key, and Windows has no other signal to wait for.
#[cfg(not(unix))]
fn forward_signals(_: Sender<Event>) -> io::Result<()> {
    Ok(())
}
