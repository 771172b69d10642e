//! The links that lead to a live game, and the keys that follow from them.

use super::Terms;
use crate::record::{Fields, LONGEST_NAME};
use crate::rules::Side;
use sha2::{Digest, Sha256};

const MOST_RELAYS: usize = 8;
const LONGEST_RELAY: usize = 200;
/// In hexadecimal digits: a secret or a hash, and one of the keys that sign.
pub(super) const SECRET_LENGTH: usize = 32;
pub(super) const KEY_LENGTH: usize = 64;

/// Half of the SHA-256 of the parts, with a space after each.
pub(super) fn hash(parts: &[&str]) -> String {
    let digest =
        parts.iter().fold(Sha256::new(), |hash, part| hash.chain_update(part).chain_update(" ")).finalize();
    let digits = digest[..SECRET_LENGTH / 2].iter().flat_map(|byte| [byte >> 4, byte & 15]);
    digits.map(|digit| char::from(b"0123456789abcdef"[usize::from(digit)])).collect()
}

pub(super) fn read_hex(fields: &Fields, key: &str, length: usize) -> Option<String> {
    fields
        .get(key)
        .filter(|it| it.len() == length && it.bytes().all(|it| it.is_ascii_hexdigit()))
        .map(str::to_owned)
}

pub(super) fn read_name(fields: &Fields, side: Side) -> String {
    fields.get(["south", "north"][side as usize]).unwrap_or("").chars().take(LONGEST_NAME).collect()
}

/// Where a match's events are found, and what reads them. It is all that a watcher has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Channel {
    /// The public key of the player who invites, and plays South.
    pub host: String,
    pub relays: Vec<String>,
    pub read_key: String,
}

impl Channel {
    /// Leaves out what is no relay's address. Only one on this machine may be without encryption.
    pub fn usable_relays<'a>(addresses: impl Iterator<Item = &'a str>) -> Vec<String> {
        let is_usable = |address: &&str| {
            let is_local = ["ws://127.0.0.1:", "ws://localhost:"].iter().any(|it| address.starts_with(it));
            let is_plain = address.bytes().all(|it| it.is_ascii_alphanumeric() || b":/.-_".contains(&it));
            (is_local || address.starts_with("wss://")) && is_plain && address.len() <= LONGEST_RELAY
        };
        addresses.filter(is_usable).take(MOST_RELAYS).map(str::to_owned).collect()
    }

    pub(super) fn read(fields: &Fields, read_key: String) -> Option<Channel> {
        let whole = |it: &str| if it.starts_with("ws:") { it.to_owned() } else { ["wss://", it].concat() };
        let listed: Vec<String> = fields.get("relays")?.split('~').map(whole).collect();
        let relays =
            Some(Channel::usable_relays(listed.iter().map(String::as_str))).filter(|it| !it.is_empty())?;
        Some(Channel { host: read_hex(fields, "host", KEY_LENGTH)?, relays, read_key })
    }

    /// Without its key.
    pub(super) fn write(&self, fields: &mut Fields) {
        let relays: Vec<&str> =
            self.relays.iter().map(|it| it.strip_prefix("wss://").unwrap_or(it)).collect();
        fields.put("relays", &relays.join("~"));
        fields.put("host", &self.host);
    }

    /// What relays know the match by.
    pub fn name(&self) -> String {
        hash(&["name", &self.read_key])
    }
}

/// A link to play or to watch. Its key comes last, so that one that is cut short is refused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    pub channel: Channel,
    /// Those of the first game.
    pub terms: Terms,
    pub host_name: String,
    /// What takes the free seat. A link for watching has none.
    pub secret: Option<String>,
}

impl Invitation {
    pub(super) fn read_key(secret: &str) -> String {
        hash(&["read", secret])
    }

    /// `None` if it is damaged.
    pub fn read(fragment: &str) -> Option<Invitation> {
        Invitation::from_fields(&Fields::read(fragment))
    }

    pub(super) fn from_fields(fields: &Fields) -> Option<Invitation> {
        let secret = read_hex(fields, "live", SECRET_LENGTH);
        let read_key =
            secret.as_deref().map(Invitation::read_key).or(read_hex(fields, "watch", SECRET_LENGTH))?;
        let (channel, terms) = (Channel::read(fields, read_key)?, Terms::read(fields)?);
        Some(Invitation { channel, terms, host_name: read_name(fields, Side::South), secret })
    }

    /// The fragment of a link to play or, without the secret, to watch.
    pub fn fragment(&self) -> String {
        let mut fields = Fields::default();
        fields.put("south", &self.host_name);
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
