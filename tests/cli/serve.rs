use crate::*;
use std::{
    io::{BufRead, BufReader, Read, Write},
    net::{TcpListener, TcpStream},
    process::{Child, Stdio},
};

struct Server {
    process: Child,
    address: String,
}

impl Server {
    fn start(desk: &Desk, arguments: &str) -> Self {
        let mut command = desk.command(arguments);
        let mut process = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let mut line = String::new();
        BufReader::new(process.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
        let address = line.split_once("http://").unwrap().1.trim_end_matches(['/', '\n']).into();
        Self { process, address }
    }

    fn get(&self, path: &str) -> String {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        write!(stream, "GET {path} HTTP/1.0\r\n\r\n").unwrap();
        std::io::read_to_string(stream).unwrap()
    }

    /// Presses Ctrl-C, and gives the exit status and what went to standard error.
    fn interrupt(&mut self) -> (Option<i32>, String) {
        Command::new("kill").args(["-INT", &self.process.id().to_string()]).status().unwrap();
        let mut err = String::new();
        self.process.stderr.take().unwrap().read_to_string(&mut err).unwrap();
        (self.process.wait().unwrap().code(), err)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}

#[test]
#[cfg(unix)]
fn it_serves_the_page_until_ctrl_c_even_with_a_connection_open() {
    let desk = Desk::new();
    let mut server = Server::start(&desk, "serve --port 0");
    let _idle = TcpStream::connect(&server.address).unwrap();
    has(&server.get("/"), "<title>Letrado</title>");
    assert_eq!(server.interrupt().0, Some(0));
}

#[test]
#[cfg(unix)]
fn a_taken_default_port_moves_on_with_a_warning() {
    // If this fails, something else holds the port, which serves as well.
    let _holder = TcpListener::bind("127.0.0.1:5000");
    let desk = Desk::new();
    let mut server = Server::start(&desk, "serve");
    assert_ne!(server.address, "127.0.0.1:5000");
    has(&server.interrupt().1, "keeps its history by address");
}

/// A desk whose usual port is the first free one from `first`, which is given too, held. Each test
/// has ports of its own, below those that the system hands out.
pub fn desk_with_a_port(first: u16) -> (Desk, TcpListener, u16) {
    let holder = (first..).find_map(|port| TcpListener::bind(("127.0.0.1", port)).ok()).unwrap();
    let (desk, port) = (Desk::new(), holder.local_addr().unwrap().port());
    std::fs::create_dir(desk.path("home")).unwrap();
    (desk.with("home/port.json", format!(r#"{{"version":1,"port":{port}}}"#)), holder, port)
}

#[test]
#[cfg(unix)]
fn a_port_that_had_to_be_changed_is_remembered_unless_another_copy_had_it() {
    let (desk, holder, usual) = desk_with_a_port(21_000);
    let mut moved = Server::start(&desk, "serve");
    has(&moved.interrupt().1, &format!("Port {usual} is taken"));
    drop(holder);

    let mut first = Server::start(&desk, "serve");
    assert_eq!(first.address, moved.address);
    let mut second = Server::start(&desk, "serve");
    has(&second.interrupt().1, "Another copy of Letrado is serving");
    assert!(!first.interrupt().1.contains("by address"));
    assert_eq!(Server::start(&desk, "serve").address, moved.address);
}

#[test]
#[cfg(unix)]
fn a_port_file_that_cannot_be_read_is_told_of_and_left_alone() {
    let _holder = TcpListener::bind("127.0.0.1:5000");
    for (content, cause) in
        [(r#"{"version":2}"#, "newer"), (r#"{"version":1,"port":0}"#, "damaged")]
    {
        let desk = desk_with_a_port(21_200).0.with("home/port.json", content);
        has(&Server::start(&desk, "serve").interrupt().1, cause);
        assert_eq!(std::fs::read_to_string(desk.path("home/port.json")).unwrap(), content);
    }
}

#[test]
fn a_taken_port_that_was_asked_for_is_an_error() {
    let holder = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = holder.local_addr().unwrap().port();
    Desk::new().fails(&format!("serve --port {port}"), 1, &format!("127.0.0.1:{port}"));
}
