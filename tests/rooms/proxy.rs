//! The manual's recipe for nginx, as it is written.
#![cfg(target_os = "linux")]

use crate::*;
use std::{
    fs,
    net::{TcpListener, TcpStream},
    process::Command,
};

/// Stops nginx, whose workers would outlive a kill.
struct Nginx(std::process::Child);

impl Drop for Nginx {
    fn drop(&mut self) {
        _ = Command::new("kill").arg(self.0.id().to_string()).status();
        _ = self.0.wait();
    }
}

#[test]
fn the_nginx_recipe_carries_more_pupils_than_its_defaults_would() {
    let store = Store::sqlite();
    let server = store.serve("--behind-proxy");
    let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().to_string();
    let (_, recipe) = include_str!("../../docs/hosting.md").split_once("```nginx\n").unwrap();
    let scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
        .map(|name| format!("{name}_temp_path scratch;"));
    // Only its ports and the places of its files are changed.
    let recipe = (recipe.split("```").next().unwrap())
        .replace("127.0.0.1:5000", &server.address)
        .replace("listen 80;", &format!("listen {address};"))
        .replace("http {", &format!("http {{ {}", scratch.concat()));
    fs::write(store.path("nginx.conf"), recipe).unwrap();
    let mut nginx = Command::new(std::env::var("NGINX").unwrap_or("/usr/sbin/nginx".into()));
    nginx.args(["-e", "stderr", "-c", "nginx.conf", "-g", "daemon off; pid nginx.pid;", "-p"]);
    let _nginx = Nginx(nginx.arg(store.path("")).spawn().expect("nginx is installed"));
    eventually(|| TcpStream::connect(&address).is_ok());

    let host = Client::new(&address).create(&plan("termo", true, &["limão"]));
    let pupils = Vec::from_iter((0..100).map(|pupil| host.join(&format!("Aluno {pupil}"))));
    let mut phones =
        Vec::from_iter(pupils.iter().flat_map(|pupil| [(); 8].map(|()| pupil.watch(false))));
    host.begin(0).ok();
    for phone in &mut phones {
        phone.until(|view| view["phase"] == "playing");
    }
    assert_eq!(pupils[0].play(0, 0, "limao").ok()["me"]["points"], 6);
}
