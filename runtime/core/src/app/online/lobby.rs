//! What the player is told of the link and of the friend.

use super::Online;
use super::session::{HOST, Stage};
use crate::app::menus::Lobby;
use brick_sdk::parts::opponent;

impl Online {
    pub(in crate::app) fn lobby(&self) -> Lobby {
        let session = self.session.as_ref();
        let has_friend = session.is_some_and(|session| session.connection.has_peer());
        let is_host = !self.is_guest();
        let text = match session.map(|session| &session.stage) {
            _ if self.is_reconnecting() => "Reconnecting…".into(),
            Some(Stage::Receiving { offer, module }) => {
                format!("Getting {}: {}%", offer.name, module.len() * 100 / offer.size as usize)
            }
            Some(Stage::Offered(_)) => "Your friend is getting ready…".into(),
            _ if has_friend && is_host => "Your friend is here.".into(),
            _ if has_friend => "Your friend is choosing a game…".into(),
            _ if self.invitation.is_some() => match &self.farewell {
                Some(farewell) if session.is_some_and(|it| it.connection.is_seat_kept) => {
                    format!("{farewell} The link will work again soon.")
                }
                Some(farewell) => format!("{farewell} The link still works."),
                None => "Send this link to a friend.".into(),
            },
            _ => "Connecting…".into(),
        };
        let round = self.round();
        let player = session.map_or(HOST, |session| session.player);
        Lobby {
            text,
            is_host,
            has_friend,
            invitation: self.invitation.clone().filter(|_| !has_friend),
            wants_again: round.is_some_and(|round| round.wants_again[player]),
            friend_wants_again: round.is_some_and(|round| round.wants_again[opponent(player)]),
        }
    }

    fn is_reconnecting(&self) -> bool {
        self.session.as_ref().is_some_and(|session| session.connection.is_down())
    }

    /// Why the game stands still, if it does.
    pub(in crate::app) fn hold_up(&self) -> Option<String> {
        let why =
            if self.is_reconnecting() { "Reconnecting…" } else { "Waiting for your friend…" };
        self.round()?.is_waiting().then(|| why.into())
    }
}
