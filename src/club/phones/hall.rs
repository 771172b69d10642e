//! Where a tournament's events are found. It is all that the link for joining holds, and it signs nothing.

use crate::game::Hosting;
use crate::live::invitation::{SECRET_LENGTH, read_hex};
use crate::live::{Channel, KIND};
use crate::matches::LIFETIME;
use crate::record::Fields;
use crate::view::{Connection, OwnEvent};

const KEY: &str = "hall";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hall {
    /// Its host is the organiser.
    pub channel: Channel,
}

impl Hall {
    pub fn of(hosting: &Hosting) -> Hall {
        let Hosting { keys, secret, relays } = hosting.clone();
        Hall { channel: Channel { host: keys.public, relays, kind: KIND, read_key: secret } }
    }

    /// Whether the link is meant to join a tournament. Its first key is enough, since it may be cut short.
    pub fn is_link(fragment: &str) -> bool {
        Fields::read(fragment).has("relays")
    }

    /// `None` if the link is damaged.
    pub fn read(fragment: &str) -> Option<Hall> {
        let fields = Fields::read(fragment);
        Some(Hall { channel: Channel::read(&fields, read_hex(&fields, KEY, SECRET_LENGTH)?)? })
    }

    /// Its key comes last, so that a link that is cut short is refused.
    pub fn fragment(&self) -> String {
        let mut fields = Fields::default();
        self.channel.write(&mut fields);
        fields.put(KEY, &self.channel.read_key);
        fields.to_string()
    }

    /// Publishes this text, and listens to these authors or, with none, to anyone.
    pub fn connection(
        &self,
        authors: Vec<String>,
        signing_key: &str,
        stamp: u32,
        text: String,
    ) -> Connection {
        let expiry = stamp.saturating_add((LIFETIME / 1000) as u32);
        let own = OwnEvent { signing_key: signing_key.to_owned(), stamp, expiry, text };
        Connection { own: Some(own), ..listening(&self.channel, authors) }
    }
}

/// A connection that publishes nothing. Its id is the channel's name.
pub(super) fn listening(channel: &Channel, authors: Vec<String>) -> Connection {
    Connection {
        id: channel.name(),
        name: channel.name(),
        read_key: channel.read_key.clone(),
        kind: channel.kind,
        relays: channel.relays.clone(),
        authors,
        is_timed: false,
        own: None,
    }
}
