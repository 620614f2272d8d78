//! Serving the page from the app: to this computer's browser, or to a class on its network.

use super::{Action, App, Overlay, Screen};
use crate::{
    published,
    store::{self, Port},
    wording,
};
use letrado_locales::msg;
use letrado_server::{Background, Config};
use std::io;

/// Who can reach the page.
#[derive(Clone, Copy, PartialEq)]
pub enum Reach {
    ThisComputer,
    Network,
}

pub struct Server {
    reach: Reach,
    /// Whether the app has changed its words since this server started.
    pub is_stale: bool,
    running: Background,
    port: Port,
}

impl Server {
    /// The address for this computer's browser.
    pub fn url(&self) -> String {
        format!("http://127.0.0.1:{}/", self.port.number)
    }

    pub fn network_urls(&self) -> Vec<String> {
        self.running.network_urls()
    }
}

impl App {
    pub(super) fn open_browser(&mut self) {
        if let Some(url) = self.serve(Reach::ThisComputer) {
            _ = open::that_detached(&url);
            self.notice = Some(self.messages.get(msg::AppServing { address: url }));
        }
    }

    pub(super) fn host_class(&mut self) {
        if let Some(url) = self.serve(Reach::Network) {
            _ = open::that_detached(format!("{url}class.html"));
            if !matches!(self.screen, Screen::Host(_)) {
                self.show(Screen::Host(0));
            }
        }
    }

    pub(super) fn ask_to_stop_hosting(&mut self) {
        let question = vec![self.messages.get(msg::HostStopNote)];
        let mut overlay = Overlay::new(self.messages.get(msg::HostStop), question);
        overlay.on_enter = Some((msg::HostStop, Action::StopHosting));
        self.overlay = Some(overlay);
    }

    /// Closes the server to the class. It goes on serving this computer, so that the teacher can
    /// still open the report.
    pub(super) fn stop_hosting(&mut self) {
        self.return_to(Screen::Menu);
        if let Some(url) = self.serve(Reach::ThisComputer) {
            self.notice = Some(self.messages.get(msg::HostStopped { address: url }));
        }
    }

    /// Returns the page's address. It first starts a new server, unless one is already running with
    /// this reach and the current words.
    fn serve(&mut self, reach: Reach) -> Option<String> {
        let will_do = |server: &Server| server.reach == reach && !server.is_stale;
        if !self.server.as_ref().is_some_and(will_do) {
            // Stop the old server first, because the new one needs its port and its rooms database.
            self.server = None;
            match self.start_server(reach) {
                Ok(server) => self.server = Some(server),
                Err(cause) => {
                    self.return_to(Screen::Menu);
                    self.notice =
                        Some(self.messages.get(msg::AppCannotServe { cause: cause.to_string() }));
                }
            }
        }
        // A double Enter would open two tabs, or go on to start a game.
        self.last_press.hold();
        self.server.as_ref().map(Server::url)
    }

    fn start_server(&mut self, reach: Reach) -> io::Result<Server> {
        let host = if reach == Reach::Network { "0.0.0.0" } else { "127.0.0.1" };
        let (listener, port) = self.player.store.take_port(host)?;
        let site = published::site(self.player.words.lang, self.player.words.own.as_ref());
        let running = Background::start(listener, site, Config::new(store::rooms()))?;
        if let Some(change) = wording::changed_port(&port, &self.messages) {
            self.show_overlay(msg::HostOtherAddress, vec![change]);
        }
        Ok(Server { reach, is_stale: false, running, port })
    }
}
