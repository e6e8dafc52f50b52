//! Two consoles that are linked, through any number of games. The host chooses each.

use super::offer::{self, Offered};
use super::round::Round;
use crate::console::Console;
use crate::net::connection::{Connection, NONSENSE, News};
use crate::net::message::{Body, CHUNK, Message, Offer};
use crate::sound::Tune;
use crate::tape::Tape;
use brick_sdk::SECOND;
use brick_sdk::host::Setup;

/// The most cartridges that a guest takes from one host, as each is kept.
const MAX_RECEIVED: u32 = 32;
/// Each offer has the guest load a cartridge, so it takes only so many in a span of ticks.
const MAX_OFFERS: u32 = 20;
const OFFER_SPAN: u64 = 5 * SECOND as u64;

pub(super) const HOST: u32 = 1;
pub(super) const GUEST: u32 = 2;

pub(super) enum Stage {
    /// The host is choosing, or has no guest.
    Idle,
    Offered(Box<Offered>),
    /// The guest is being sent the cartridge.
    Receiving {
        offer: Offer,
        module: Vec<u8>,
    },
    Playing(Box<Round>),
}

/// What the app has to act on.
pub(super) enum Notice {
    /// The room exists.
    Opened,
    Joined,
    /// There is no game now, and why. The two are still linked.
    NoGame(String),
    /// The other player is no longer there, and why.
    Gone(String),
    /// The session is over, and why.
    Failed(String),
    Sound(Tune),
    /// Of a game that has ended, or been left.
    Tape(Tape),
}

pub(super) struct Session {
    /// [`HOST`] or [`GUEST`].
    pub(super) player: u32,
    pub(super) connection: Connection,
    pub(super) stage: Stage,
    /// The number of the last offer.
    number: u32,
    received: u32,
    /// How many offers have come in the span that began at a tick.
    recent_offers: u32,
    span_began: u64,
    pub(super) notices: Vec<Notice>,
}

impl Session {
    pub(super) fn new(connection: Connection, player: u32) -> Self {
        Self {
            player,
            connection,
            stage: Stage::Idle,
            number: 0,
            received: 0,
            recent_offers: 0,
            span_began: 0,
            notices: Vec::new(),
        }
    }

    pub(super) fn round(&self) -> Option<&Round> {
        if let Stage::Playing(round) = &self.stage { Some(round) } else { None }
    }

    pub(super) fn round_mut(&mut self) -> Option<&mut Round> {
        if let Stage::Playing(round) = &mut self.stage { Some(round) } else { None }
    }

    fn send(&mut self, body: Body) {
        self.connection.send(self.number, body);
    }

    /// The host offers its chosen game.
    pub(super) fn offer(&mut self, console: &mut Console) {
        self.put_game_down(None, console);
        match offer::make(console) {
            Ok(offered) => {
                self.number = self.number.wrapping_add(1);
                self.send(Body::Offer(offered.offer.clone()));
                self.stage = Stage::Offered(Box::new(offered));
            }
            Err(why) => self.notices.push(Notice::NoGame(why)),
        }
    }

    /// Leaves the game, or takes an offer back, and tells the other.
    pub(super) fn stop(&mut self, console: &mut Console) {
        self.send_for_round();
        let ticks =
            self.round().filter(|round| !round.has_ended()).map_or(u32::MAX, Round::confirmed);
        if !matches!(self.stage, Stage::Idle) {
            self.send(Body::Stop { ticks });
        }
        self.put_game_down(None, console);
    }

    /// With `ticks`, the other has left the game there. Our tape then ends where theirs does.
    fn put_game_down(&mut self, ticks: Option<u32>, console: &mut Console) {
        if let Stage::Playing(mut round) = std::mem::replace(&mut self.stage, Stage::Idle) {
            if ticks.is_some() {
                // What came just before the goodbye counts. A mismatch in it no longer matters.
                let _ = round.update(console);
            }
            self.notices.extend(round.take_tape(console, ticks).map(Notice::Tape));
            console.leave();
        }
    }

    /// Acts on all that has come, and on what the player has done.
    pub(super) fn update(&mut self, console: &mut Console, now: u64) {
        if now - self.span_began >= OFFER_SPAN {
            self.span_began = now;
            self.recent_offers = 0;
        }
        self.connection.keep_watch(now);
        while let Some(news) = self.connection.next_news() {
            match news {
                News::Opened => self.notices.push(Notice::Opened),
                News::Joined => self.notices.push(Notice::Joined),
                News::Message(message) => {
                    if let Err(why) = self.receive(message, console) {
                        return self.notices.push(Notice::Failed(why.into()));
                    }
                }
                News::Gone(why) => {
                    self.put_game_down(None, console);
                    self.notices.push(Notice::Gone(why));
                }
                News::Failed(why) => return self.notices.push(Notice::Failed(why)),
            }
        }
        let Stage::Playing(round) = &mut self.stage else { return };
        let outcome = round.update(console);
        self.notices.extend(round.sounds.drain(..).map(Notice::Sound));
        if round.is_settled() {
            self.notices.extend(round.take_tape(console, None).map(Notice::Tape));
        }
        let is_rematch = round.is_settled() && round.wants_again.iter().all(|(_, &wants)| wants);
        self.send_for_round();
        if let Err(why) = outcome {
            // The other finds the same from our check, which is on its way.
            self.put_game_down(None, console);
            self.notices.push(Notice::NoGame(why.into()));
        } else if is_rematch && self.player == HOST {
            self.offer(console);
        }
    }

    fn send_for_round(&mut self) {
        let messages = self.round_mut().map(|round| std::mem::take(&mut round.messages));
        for body in messages.unwrap_or_default() {
            self.send(body);
        }
    }

    /// An error says that the other console is not to be trusted.
    fn receive(&mut self, message: Message, console: &mut Console) -> Result<(), &'static str> {
        match (message.body, &mut self.stage) {
            (Body::Offer(offer), _) if self.player == GUEST => {
                self.recent_offers += 1;
                if self.recent_offers > MAX_OFFERS {
                    return Err(NONSENSE);
                }
                self.number = message.round;
                self.put_game_down(Some(u32::MAX), console);
                return self.take_offer(offer, console);
            }
            // It is about a game that we have left.
            _ if message.round != self.number => {}
            (_, Stage::Idle) => {}
            (Body::Stop { ticks }, _) => self.put_game_down(Some(ticks), console),
            (body, Stage::Playing(round)) => round.receive(body)?,
            (Body::Ready, Stage::Offered(offered)) => {
                let setup = offered.setup.clone();
                self.begin(setup, console);
            }
            (Body::Want, Stage::Offered(offered)) => {
                for chunk in std::mem::take(&mut offered.module).chunks(CHUNK) {
                    self.send(Body::Chunk(chunk.into()));
                }
            }
            (Body::Decline, Stage::Offered(offered)) => {
                let name = &offered.offer.name;
                let why = match offered.offer.size {
                    0 => "or has another version, and you have no .wasm file of it to send",
                    _ => "and couldn't load the copy that was sent",
                };
                self.notices.push(Notice::NoGame(format!("Your friend lacks {name}, {why}.")));
                self.stage = Stage::Idle;
            }
            (Body::Chunk(bytes), Stage::Receiving { offer, module }) => {
                module.extend(bytes);
                if module.len() >= offer.size as usize {
                    let chosen = offer::choose_received(offer, module, console);
                    let offer = offer.clone();
                    return self.answer(chosen, &offer, console);
                }
            }
            _ => return Err(NONSENSE),
        }
        Ok(())
    }

    fn take_offer(&mut self, offer: Offer, console: &mut Console) -> Result<(), &'static str> {
        if offer::choose_from_shelf(&offer, console) {
            return self.answer(Ok(()), &offer, console);
        }
        if offer.size == 0 {
            return self.answer(Err(offer::why_missing(&offer, console)), &offer, console);
        }
        if self.received == MAX_RECEIVED {
            return Err("Your friend has sent too many games. Join again to take more.");
        }
        self.received += 1;
        self.send(Body::Want);
        self.stage = Stage::Receiving { offer, module: Vec::new() };
        Ok(())
    }

    /// Begins the offered game if its cartridge has been `chosen`, and else declines it.
    fn answer(
        &mut self,
        chosen: Result<(), String>,
        offer: &Offer,
        console: &mut Console,
    ) -> Result<(), &'static str> {
        if let Err(why) = chosen {
            self.send(Body::Decline);
            self.stage = Stage::Idle;
            self.notices.push(Notice::NoGame(why));
            return Ok(());
        }
        let setup = offer::setup(offer, console).ok_or(NONSENSE)?;
        self.send(Body::Ready);
        self.begin(setup, console);
        Ok(())
    }

    fn begin(&mut self, setup: Setup, console: &mut Console) {
        self.stage = Stage::Playing(Box::new(Round::begin(console, setup, self.player)));
    }
}
