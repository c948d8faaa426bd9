//! `HOST:PORT/CODE`: where a host listens, and the secret that lets a guest in.

use std::fmt;
use std::net::{Ipv6Addr, SocketAddr};
use std::str::FromStr;

use sha2::{Digest, Sha256};

/// Digits can be read aloud in any language. Five groups of four are 66 bits.
const GROUPS: usize = 5;
const LONGEST_PART: usize = 255;

#[derive(Clone)]
pub(crate) struct Invitation {
    /// A name or an address, without brackets.
    pub(super) host: String,
    pub(super) port: u16,
    pub(super) code: String,
}

impl Invitation {
    pub(super) fn new(address: SocketAddr) -> Result<Self, getrandom::Error> {
        let group = |_| Ok(format!("{:04}", getrandom::u64()? % 10_000));
        let groups: Vec<String> = (0..GROUPS).map(group).collect::<Result<_, _>>()?;
        Ok(Self { host: address.ip().to_string(), port: address.port(), code: groups.join("-") })
    }

    /// Hashes are compared, so that the time taken says nothing of the code.
    pub(super) fn admits(&self, code: &str) -> bool {
        let hash = |code: &str| Sha256::digest(code.replace(['-', ' '], ""));
        hash(code) == hash(&self.code)
    }

    /// `HOST:PORT`, which is safe to show anywhere.
    pub(super) fn address(&self) -> String {
        let Self { host, port, .. } = self;
        if host.contains(':') { format!("[{host}]:{port}") } else { format!("{host}:{port}") }
    }
}

impl fmt::Display for Invitation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.address(), self.code)
    }
}

#[derive(Debug, PartialEq, thiserror::Error)]
#[error("that is no invitation: {0}; one looks like 192.168.1.7:40123/1234-5678-9012-3456-7890")]
pub(crate) struct Mangled(&'static str);

/// The host's whole line will do as well. Only the host can say whether a code is right.
impl FromStr for Invitation {
    type Err = Mangled;

    fn from_str(text: &str) -> Result<Self, Mangled> {
        let word =
            text.rsplit("join ").next().unwrap_or_default().trim().trim_matches(['\'', '"', '.']);
        let is_made_of = |part: &str, others: &str| {
            (1..=LONGEST_PART).contains(&part.len())
                && part.chars().all(|c| c.is_ascii_alphanumeric() || others.contains(c))
        };
        if word.contains("://") {
            return Err(Mangled("it starts as a web address does"));
        }
        let (address, code) = word.split_once('/').ok_or(Mangled("it has no slash and code"))?;
        let (host, port) = match address.strip_prefix('[') {
            Some(rest) => {
                let (host, rest) =
                    rest.split_once(']').ok_or(Mangled("its bracket is not closed"))?;
                if host.contains('%') {
                    return Err(Mangled("an IPv6 zone, as in %eth0, cannot be used"));
                }
                host.parse::<Ipv6Addr>()
                    .map_err(|_| Mangled("its brackets hold no IPv6 address"))?;
                rest.strip_prefix(':').map(|port| (host, port))
            }
            None if address.matches(':').count() > 1 => {
                return Err(Mangled("it has several colons, and IPv6 needs brackets"));
            }
            None => address.split_once(':'),
        }
        .ok_or(Mangled("it has no port"))?;
        let port = port.parse().ok().filter(|&port| port > 0);
        let port = port.ok_or(Mangled("its port is not from 1 to 65535"))?;
        if !is_made_of(host, ".-_:") {
            return Err(Mangled("its host is no name or address"));
        }
        if !is_made_of(code, "- ") {
            return Err(Mangled("its code is missing, or has stray characters"));
        }
        Ok(Self { host: host.into(), port, code: code.into() })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_invitation_reads_back_however_it_is_pasted() {
        for address in ["127.0.0.1:4000", "[::1]:4000"] {
            let made = Invitation::new(address.parse().unwrap()).unwrap();
            assert_eq!(made.code.matches(|c: char| c.is_ascii_digit()).count(), 20);
            assert!(!made.admits(&Invitation::new(address.parse().unwrap()).unwrap().code));
            let text = made.to_string();
            for pasted in [
                format!("Type: tictactoe join {text}\n"),
                format!("'{text}'"),
                text.replace('-', " "),
            ] {
                let read: Invitation = pasted.parse().unwrap();
                assert!(read.address() == address && made.admits(&read.code), "{pasted}");
            }
        }
    }

    #[test]
    fn each_missing_part_is_named() {
        for (text, cause) in [
            ("hello", "slash"),
            ("host/1234", "no port"),
            ("host:70000/1234", "its port"),
            ("::1:4000/1234", "needs brackets"),
            ("[::1%1]:4000/1234", "zone"),
            ("[::1]/1234", "no port"),
            ("[::1:4000/1234", "not closed"),
            ("[host]:4000/1234", "no IPv6 address"),
            ("http://host:4000/1234", "web address"),
            (":4000/1234", "its host"),
            ("host:4000/", "its code"),
        ] {
            assert!(text.parse::<Invitation>().err().unwrap().0.contains(cause), "{text}");
        }
    }
}
