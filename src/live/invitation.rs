//! The links that lead to a live game, and the keys that follow from them.

use super::Terms;
use crate::record::{Fields, LONGEST_NAME};
use crate::rules::Side;
use sha2::{Digest, Sha256};

/// The Nostr kind of a new match's events. It is addressable, and no NIP assigns it.
pub const KIND: u16 = 36_432;
/// The kind of a match whose links name none.
const UNNAMED_KIND: u16 = 30_078;
const ADDRESSABLE_KINDS: std::ops::Range<u16> = 30_000..40_000;
const MOST_RELAYS: usize = 8;
const LONGEST_RELAY: usize = 200;
/// The hexadecimal digits in a secret or a hash.
pub(crate) const SECRET_LENGTH: usize = 32;
/// The hexadecimal digits in a signing key or a public key.
pub(super) const KEY_LENGTH: usize = 64;

/// The first half of the SHA-256 of the parts, with a space after each, in hexadecimal.
pub(crate) fn hash(parts: &[&str]) -> String {
    let mut hasher = Sha256::new();
    for part in parts {
        hasher.update(part);
        hasher.update(" ");
    }

    let mut digits = format!("{:x}", hasher.finalize());
    digits.truncate(SECRET_LENGTH);
    digits
}

/// `None` unless the value is exactly this many hexadecimal digits.
pub(crate) fn read_hex(fields: &Fields, key: &str, length: usize) -> Option<String> {
    let text = fields.get(key)?;
    let is_valid = text.len() == length && text.bytes().all(|byte| byte.is_ascii_hexdigit());
    is_valid.then(|| text.to_owned())
}

/// The key of the field that holds this player's name.
pub(super) fn name_key(side: Side) -> &'static str {
    match side {
        Side::South => "south",
        Side::North => "north",
    }
}

pub(super) fn read_name(fields: &Fields, side: Side) -> String {
    fields.get(name_key(side)).unwrap_or("").chars().take(LONGEST_NAME).collect()
}

/// Only a relay on the player's own machine may be without encryption.
fn is_relay_address(address: &str) -> bool {
    let is_local = address.starts_with("ws://127.0.0.1:") || address.starts_with("ws://localhost:");
    let is_plain = address.bytes().all(|byte| byte.is_ascii_alphanumeric() || b":/.-_".contains(&byte));
    (is_local || address.starts_with("wss://")) && is_plain && address.len() <= LONGEST_RELAY
}

/// A link leaves out the `wss://` of a relay's address.
fn with_scheme(address: &str) -> String {
    if address.starts_with("ws:") { address.to_owned() } else { format!("wss://{address}") }
}

fn without_scheme(address: &str) -> &str {
    address.strip_prefix("wss://").unwrap_or(address)
}

/// Where a match's events are found, and what reads them. It is all that a watcher has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Channel {
    /// The public key of the player who invites, and plays South.
    pub host: String,
    pub relays: Vec<String>,
    pub kind: u16,
    pub read_key: String,
}

impl Channel {
    /// Leaves out whatever is not a relay's address.
    pub fn usable_relays<'a>(addresses: impl Iterator<Item = &'a str>) -> Vec<String> {
        addresses.filter(|address| is_relay_address(address)).take(MOST_RELAYS).map(str::to_owned).collect()
    }

    pub(crate) fn read(fields: &Fields, read_key: String) -> Option<Channel> {
        let listed: Vec<String> = fields.get("relays")?.split('~').map(with_scheme).collect();
        let relays = Channel::usable_relays(listed.iter().map(String::as_str));
        let kind = match fields.get("kind") {
            Some(text) => text.parse().ok()?,
            None => UNNAMED_KIND,
        };
        if relays.is_empty() || !ADDRESSABLE_KINDS.contains(&kind) {
            return None;
        }
        Some(Channel { host: read_hex(fields, "host", KEY_LENGTH)?, relays, kind, read_key })
    }

    /// Writes all but the read key.
    pub(crate) fn write(&self, fields: &mut Fields) {
        let relays: Vec<&str> = self.relays.iter().map(|address| without_scheme(address)).collect();
        fields.put("relays", &relays.join("~"));
        if self.kind != UNNAMED_KIND {
            fields.put_number("kind", self.kind.into());
        }
        fields.put("host", &self.host);
    }

    /// What relays know the match by.
    pub fn name(&self) -> String {
        hash(&["name", &self.read_key])
    }
}

/// A link to play or to watch. Its key comes last, so that a link that is cut short is refused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    pub channel: Channel,
    /// The terms of the first game.
    pub terms: Terms,
    pub host_name: String,
    /// The secret lets a guest take the free seat. A link for watching has none.
    pub secret: Option<String>,
}

impl Invitation {
    pub(super) fn read_key(secret: &str) -> String {
        hash(&["read", secret])
    }

    /// `None` if the link is damaged.
    pub fn read(fragment: &str) -> Option<Invitation> {
        Invitation::from_fields(&Fields::read(fragment))
    }

    pub(super) fn from_fields(fields: &Fields) -> Option<Invitation> {
        let secret = read_hex(fields, "live", SECRET_LENGTH);
        let read_key = match &secret {
            Some(secret) => Invitation::read_key(secret),
            None => read_hex(fields, "watch", SECRET_LENGTH)?,
        };
        Some(Invitation {
            channel: Channel::read(fields, read_key)?,
            terms: Terms::read(fields)?,
            host_name: read_name(fields, Side::South),
            secret,
        })
    }

    /// Shows that the holder of this public key has the invitation itself, and not only the link for watching.
    pub(super) fn proof(&self, key: &str) -> Option<String> {
        self.secret.as_ref().map(|secret| hash(&["join", secret, key]))
    }

    /// The fragment of the link for watching.
    pub fn watching_fragment(&self) -> String {
        Invitation { secret: None, ..self.clone() }.fragment()
    }

    /// The fragment of a link to play or, without the secret, to watch.
    pub fn fragment(&self) -> String {
        let mut fields = Fields::default();
        fields.put(name_key(Side::South), &self.host_name);
        self.terms.write(&mut fields);
        self.write_keys(&mut fields);
        fields.to_string()
    }

    pub(super) fn write_keys(&self, fields: &mut Fields) {
        self.channel.write(fields);
        match &self.secret {
            Some(secret) => fields.put("live", secret),
            None => fields.put("watch", &self.channel.read_key),
        }
    }
}
