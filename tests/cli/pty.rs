//! A program on a real pseudo-terminal, with an emulator to read its screen.

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use std::{
    io::{Read, Write},
    num::NonZeroU16,
    process::Command,
    sync::mpsc::{self, Receiver},
    thread,
    time::Duration,
};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(30);

pub struct Pty {
    master: Box<dyn MasterPty + Send>,
    child: Box<dyn Child + Send + Sync>,
    keys: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    /// The line settings before the program started.
    settings: String,
    pub emulator: vt100::Parser,
    pub bytes: Vec<u8>,
}

fn cells(count: u16) -> NonZeroU16 {
    count.try_into().unwrap()
}

fn size(cols: u16, rows: u16) -> PtySize {
    PtySize { rows, cols, ..PtySize::default() }
}

fn squeezed(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn settings(master: &dyn MasterPty) -> String {
    let termios = master.get_termios().unwrap();
    format!("{:?}", (termios.input_flags, termios.output_flags, termios.local_flags))
}

impl Pty {
    /// Starts `command` at 80x24, with only the variables that it sets itself.
    pub fn start(command: &Command) -> Self {
        let mut builder = CommandBuilder::new(command.get_program());
        builder.args(command.get_args());
        builder.cwd(command.get_current_dir().unwrap());
        builder.env_clear();
        for (name, value) in command.get_envs() {
            value.into_iter().for_each(|value| builder.env(name, value));
        }
        let pair = native_pty_system().openpty(size(80, 24)).unwrap();
        let settings = settings(&*pair.master);
        let child = pair.slave.spawn_command(builder).unwrap();
        let (mut reader, (sender, output)) =
            (pair.master.try_clone_reader().unwrap(), mpsc::channel());
        thread::spawn(move || {
            let mut chunk = [0; 4096];
            while let Ok(count @ 1..) = reader.read(&mut chunk) {
                _ = sender.send(chunk[..count].to_vec());
            }
        });
        let (keys, emulator) =
            (pair.master.take_writer().unwrap(), vt100::Parser::new(cells(24), cells(80), 0));
        Self { master: pair.master, child, keys, output, settings, emulator, bytes: Vec::new() }
    }

    pub fn text(&self) -> String {
        self.emulator.screen().contents()
    }

    fn read(&mut self) -> bool {
        let Ok(chunk) = self.output.recv_timeout(PATIENCE) else { return false };
        self.emulator.process(&chunk);
        self.bytes.extend(chunk);
        true
    }

    /// Waits for `part` to show; any run of blanks matches a space.
    #[track_caller]
    pub fn sees(&mut self, part: &str) -> &mut Self {
        while !squeezed(&self.text()).contains(part) {
            assert!(self.read(), "no {part:?} in:\n{}", self.text());
        }
        self
    }

    pub fn types(&mut self, keys: &str) -> &mut Self {
        self.keys.write_all(keys.as_bytes()).unwrap();
        self
    }

    pub fn pastes(&mut self, text: &str) -> &mut Self {
        self.types(&format!("\x1b[200~{text}\x1b[201~"))
    }

    /// The row and column where `part` last shows.
    #[track_caller]
    pub fn find(&mut self, part: &str) -> (u16, u16) {
        self.sees(&squeezed(part));
        let rows: Vec<String> = self.emulator.screen().rows(0, 200).collect();
        let place = |(row, line): (usize, &String)| {
            Some((row as u16, line[..line.rfind(part)?].chars().count() as u16))
        };
        rows.iter().enumerate().rev().find_map(place).unwrap()
    }

    #[track_caller]
    pub fn clicks(&mut self, part: &str) -> &mut Self {
        let (row, column) = self.find(part);
        let place = format!("\x1b[<0;{};{}", column + 1, row + 1);
        self.types(&format!("{place}M{place}m"))
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.emulator.screen_mut().set_size(cells(rows), cells(cols));
        self.master.resize(size(cols, rows)).unwrap();
        self
    }

    pub fn signal(&mut self, name: &str) -> &mut Self {
        let kill = format!("kill -{name} {}", self.child.process_id().unwrap());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        self
    }

    /// Waits for the end, and checks that the terminal is as it was found.
    #[track_caller]
    pub fn ends(&mut self, status: u32) -> &mut Self {
        while self.read() {}
        let screen = self.emulator.screen();
        assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        assert_eq!(settings(&*self.master), self.settings);
        assert_eq!(self.child.wait().unwrap().exit_code(), status);
        self
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            _ = self.child.kill();
        }
    }
}
