//! The release's routes, and the JSON that they take and give.

#[path = "../../rooms/client.rs"]
#[expect(dead_code, reason = "the rooms' own tests use the rest")]
mod client;

use super::{assert_keeps_fields, includes, json, json_lines};
use crate::{Desk, has};
use client::Client;
use serde_json::Value;
use std::{
    collections::HashMap,
    io::{BufRead, BufReader},
    process::{Child, Stdio},
};

/// What a later release removed on purpose. The changelog gives the upgrade step.
const REMOVED: [&str; 2] = ["/api/preview", "Preview"];

fn is_removed(name: &str) -> bool {
    REMOVED.iter().any(|removed| name.contains(removed))
}

struct Server {
    process: Child,
    client: Client,
}

impl Server {
    fn start(desk: &Desk) -> Self {
        let mut command = desk.command("serve --port 0");
        let mut process = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let mut line = String::new();
        BufReader::new(process.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
        let address = line.split_once("http://").unwrap().1.trim_end_matches(['/', '\n']);
        Self { process, client: Client::new(address) }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}

/// Sends a recorded request again, checks the reply against the recorded one, and gives its JSON.
fn repeat(released: &Value, client: &Client) -> Value {
    let request = released["request"].as_str().unwrap().replace("{code}", &client.code);
    let (method, path) = request.split_once(' ').unwrap();
    // The release refused `7up`, which is now a word, so another has to be refused in its place.
    let body: Value = released["body"].to_string().replace("7up", "up@").parse().unwrap();
    let reply = match &body {
        // The client reads only text.
        Value::Null if released["type"] == "image/png" => client.send("HEAD", path, ""),
        Value::Null => client.send(method, path, ""),
        Value::String(text) => client.send(method, path, text),
        body => client.send(method, path, body),
    };
    assert_eq!(released["status"], reply.status, "{request}: {}", reply.body);
    if let Some(kind) = released["type"].as_str() {
        has(&reply.head, &format!("content-type: {kind}"));
    }
    let now: Value = reply.body.parse().unwrap_or_default();
    assert_keeps_fields(&released["reply"], &now, &request);
    assert_eq!(now["kind"], released["reply"]["kind"], "{request}");
    now
}

#[test]
fn the_same_requests_get_replies_with_the_same_fields() {
    let desk = Desk::new();
    let server = Server::start(&desk);
    // Who sends each request, by name. A stranger has the empty name, and knows only the code.
    let mut people = HashMap::from([(String::new(), server.client.clone())]);
    let mut requests = json_lines("requests.jsonl");
    requests.retain(|released| !is_removed(released["request"].as_str().unwrap()));
    for released in requests {
        let client = &people[released["by"].as_str().unwrap_or_default()];
        let reply = repeat(&released, client);
        if released["request"] == "GET /api/rooms/{code}" && released["status"] == 200 {
            let view = client.try_watch(false).unwrap().until(|_| true);
            assert_keeps_fields(&released["reply"], &view, "the live connection");
        }
        if let Some(name) = released["admits"].as_str() {
            let [code, token] = ["code", "token"].map(|field| reply[field].as_str().unwrap());
            people.insert(name.to_owned(), server.client.holding(code, token));
            people.insert(String::new(), server.client.holding(code, ""));
        }
    }
}

/// Takes out what may change freely: the prose, and which fields are required, which the recorded
/// requests and replies put to the test.
fn keep_only_the_interface(description: &mut Value) {
    match description {
        Value::Object(fields) => {
            let is_free = ["description", "summary", "operationId", "tags", "required"];
            fields.retain(|name, _| !is_free.contains(&name.as_str()));
            fields.values_mut().for_each(keep_only_the_interface);
        }
        Value::Array(items) => items.iter_mut().for_each(keep_only_the_interface),
        _ => {}
    }
}

#[test]
fn every_path_method_and_schema_is_still_described() {
    let desk = Desk::new();
    let now = Server::start(&desk).client.get("/api/openapi.json").ok();
    let mut released = json("openapi.json");
    keep_only_the_interface(&mut released);
    for section in ["/paths", "/components/schemas"] {
        let parts = released.pointer(section).unwrap().as_object().unwrap();
        for (name, part) in parts.iter().filter(|(name, _)| !is_removed(name)) {
            let now = &now.pointer(section).unwrap()[name];
            assert!(includes(now, part), "{name} was\n{part}\nand is\n{now}");
        }
    }
}
