//! Playing a friend over a network: going online and leaving, and what the buttons do meanwhile.
//!
//! A `session` links two consoles, an `offer` agrees on a game, and a `round` plays it.

mod lobby;
mod offer;
mod round;
mod session;

use super::App;
use super::menus::MenuId;
use crate::display::Invitation;
use crate::effect::Effect;
use crate::frame::{Frame, Mode};
use crate::net::connection::Connection;
use crate::net::link::{Link, Secrets};
use crate::net::relay::Ticket;
use crate::net::{SocketEvent, SocketRequest};
use crate::tape::Tape;
use brick_sdk::Button;
use brick_sdk::host::Input;
use round::Round;
use session::{GUEST, HOST, Notice, Session, Stage};
use std::sync::Arc;

#[derive(Default)]
pub(super) struct Online {
    /// `None` while the host's own server starts.
    session: Option<Session>,
    link: Option<Link>,
    /// The host's link, once its room exists.
    invitation: Option<Arc<Invitation>>,
    /// Why the last guest is no longer there.
    farewell: Option<String>,
    /// The host wants each game's tape.
    is_recording: bool,
}

impl Online {
    fn round(&self) -> Option<&Round> {
        self.session.as_ref()?.round()
    }

    fn is_guest(&self) -> bool {
        self.session.as_ref().is_some_and(|session| session.player == GUEST)
    }

    pub(super) fn is_paused(&self) -> bool {
        self.round().is_some_and(Round::is_paused)
    }

    pub(super) fn show_in(&self, frame: &mut Frame) {
        if let Some(round) = self.round() {
            round.show_in(frame);
        }
    }

    /// The ticks until there is something to do with no event.
    pub(super) fn due(&self) -> Option<u32> {
        let is_running = self.round().is_some_and(|it| !it.is_paused() && !it.is_settled());
        if is_running { Some(1) } else { self.session.as_ref()?.connection.due() }
    }
}

impl App {
    /// Lets the player go online. The key must be from a secure generator.
    pub fn allow_online(&mut self, key: [u8; 16]) {
        self.secrets = Some(Secrets::new(key));
    }

    /// Opens a room and waits for a guest, who is offered the chosen game. Without the address of
    /// a server, the host starts its own.
    pub fn host(&mut self, server: Option<String>) {
        if self.online.is_none() {
            self.go_online();
            match server {
                Some(server) => self.open_room(server),
                None => self.effects.push(Effect::Net(SocketRequest::Listen)),
            }
        }
        self.menus.open(MenuId::Online);
    }

    /// Joins a friend's room, and leaves any other.
    pub fn join(&mut self, link: Link) {
        self.leave_online();
        self.go_online();
        self.connect(link, GUEST);
        self.follow_online();
    }

    fn go_online(&mut self) {
        self.replay = None;
        if self.console.game().is_some() {
            self.tap(Button::Terminate);
        }
        self.skip_spiral();
        self.follow_mode();
        let is_recording = self.console.suspend_recording();
        self.online = Some(Online { is_recording, ..Online::default() });
    }

    fn open_room(&mut self, server: String) {
        let code = self.secrets.as_mut().map(Secrets::name).unwrap_or_default();
        self.connect(Link { server, code }, HOST);
    }

    fn connect(&mut self, link: Link, player: u32) {
        let (Some(online), Some(secrets)) = (&mut self.online, &mut self.secrets) else { return };
        let ticket =
            Ticket { code: link.code.clone(), token: secrets.name(), is_host: player == HOST };
        let url = ticket.url(&link.server).unwrap_or_default();
        online.session = Some(Session::new(
            Connection::open(url, secrets.number() as u32, player == HOST),
            player,
        ));
        online.link = Some(link);
    }

    pub(super) fn leave_online(&mut self) {
        let Some(mut online) = self.online.take() else { return };
        if let Some(mut session) = online.session.take() {
            session.stop(&mut self.console);
            for notice in session.notices {
                if let Notice::Tape(tape) = notice {
                    self.record_online(&tape, online.is_recording);
                }
            }
            self.effects.extend(session.connection.close().into_iter().map(Effect::Net));
        }
        self.effects.push(Effect::Net(SocketRequest::StopListening));
        self.follow_mode();
        self.menus.close_all();
    }

    fn record_online(&mut self, tape: &Tape, is_recording: bool) {
        if is_recording {
            self.effects.push(Effect::Recorded(tape.to_string()));
        }
    }

    fn fail_online(&mut self, why: String) {
        self.leave_online();
        self.tell(why);
    }

    /// Shows a message until the player has answered it.
    fn tell(&mut self, message: String) {
        self.follow_mode();
        self.effects.push(Effect::Warn(message.clone()));
        self.menus.close_all();
        self.menus.open(MenuId::Message(message));
    }

    pub(super) fn follow_socket(&mut self, event: SocketEvent) {
        let Some(online) = &mut self.online else { return };
        match (event, &mut online.session) {
            (event, Some(session)) => session.connection.follow(event, self.now),
            (SocketEvent::Listening { url }, None) => self.open_room(url),
            (SocketEvent::CantListen(why), None) => self.fail_online(why),
            (_, None) => {}
        }
    }

    fn session(&mut self) -> Option<&mut Session> {
        self.online.as_mut()?.session.as_mut()
    }

    /// Brings the game up to all that has come, and sends what is due.
    pub(super) fn follow_online(&mut self) {
        let Some(session) = self.online.as_mut().and_then(|it| it.session.as_mut()) else { return };
        session.update(&mut self.console, self.now);
        for notice in std::mem::take(&mut session.notices) {
            self.follow_notice(notice);
        }
        let now = self.now;
        let Some(session) = self.session() else { return };
        session.connection.flush(now);
        let requests = session.connection.take_requests();
        self.effects.extend(requests.into_iter().map(Effect::Net));
        self.follow_mode();
        // A guest has nothing to choose on the home screen.
        let is_guest = self.online.as_ref().is_some_and(Online::is_guest);
        if is_guest && self.mode == Mode::Menu && self.menus.top().is_none() {
            self.menus.open(MenuId::Online);
        }
    }

    fn follow_notice(&mut self, notice: Notice) {
        let Some(online) = &mut self.online else { return };
        match notice {
            Notice::Sound(tune) => self.play(tune),
            Notice::Tape(tape) => {
                let is_recording = online.is_recording;
                self.record_online(&tape, is_recording);
            }
            Notice::NoGame(why) => self.tell(why),
            Notice::Failed(why) => self.fail_online(why),
            Notice::Gone(why) if online.is_guest() => self.fail_online(why),
            Notice::Opened | Notice::Joined if online.is_guest() => {}
            Notice::Opened => {
                let link = online.link.as_ref().map(Link::to_string).unwrap_or_default();
                online.invitation = Some(Arc::new(Invitation::new(link.clone())));
                self.effects.push(Effect::Invite(link));
            }
            Notice::Gone(why) => {
                online.farewell = Some(why.clone());
                self.effects.push(Effect::Warn(why));
                self.follow_mode();
                self.menus.close_all();
                self.menus.open(MenuId::Online);
            }
            Notice::Joined if self.menus.top() == Some(&MenuId::Online) => self.offer_game(),
            Notice::Joined => self.notify("Your friend has joined. Choose a game.".into()),
        }
    }

    /// The host wants to play the chosen game.
    fn offer_game(&mut self) {
        self.menus.close_all();
        self.menus.open(MenuId::Online);
        let session = self.online.as_mut().and_then(|online| online.session.as_mut());
        if let Some(session) = session.filter(|session| session.connection.has_peer()) {
            session.offer(&mut self.console);
        }
    }

    /// The host has closed the lobby, and may choose another game. So an offer no longer stands.
    pub(super) fn withdraw_offer(&mut self) {
        let session = self.online.as_mut().and_then(|online| online.session.as_mut());
        if let Some(session) = session.filter(|it| matches!(it.stage, Stage::Offered(_))) {
            session.stop(&mut self.console);
        }
    }

    /// Gives the link to the host once more, which on a page copies it.
    pub(super) fn invite_again(&mut self) {
        let invitation = self.online.as_ref().and_then(|online| online.invitation.as_ref());
        self.effects.extend(invitation.map(|it| Effect::Invite(it.link.clone())));
    }

    /// Gives a game over a network its time. Returns whether the console is to have none.
    pub(super) fn advance_round(&mut self, ticks: u32) -> bool {
        let Some(round) = self.session().and_then(Session::round_mut) else { return false };
        round.advance(ticks);
        !round.has_ended()
    }

    /// Takes an input that is not for the console while it is online. Returns whether it was such.
    pub(super) fn intercept_online(&mut self, input: Input) -> bool {
        let Some(online) = &mut self.online else { return false };
        let is_guest = online.is_guest();
        let Some(round) = online.session.as_mut().and_then(Session::round_mut) else {
            if input == Input::Press(Button::Start) && !is_guest {
                self.offer_game();
            }
            // In the menu, Pause would resume a saved game.
            return matches!(input, Input::Press(Button::Start | Button::Pause));
        };
        let is_running = !round.has_ended() && !round.is_paused();
        match input {
            Input::Press(Button::Start) if round.has_ended() => round.ask_for_rematch(),
            Input::Press(Button::Start) if round.is_paused() => round.toggle_pause(),
            Input::Press(Button::Pause) if !round.has_ended() => round.toggle_pause(),
            // The game can't be saved, and is the friend's too. So one press doesn't end it.
            Input::Press(Button::Terminate) if is_running => round.toggle_pause(),
            Input::Press(Button::Terminate) if is_guest => self.leave_online(),
            Input::Press(Button::Terminate) => {
                if let Some(session) = &mut online.session {
                    session.stop(&mut self.console);
                }
            }
            _ => round.input(input),
        }
        if matches!(input, Input::Release(_)) {
            // It may have gone down on the home screen.
            self.held.by_tape.follow(input);
        }
        true
    }
}
