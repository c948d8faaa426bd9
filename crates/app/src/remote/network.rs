//! Opening either end of a link.

use std::cell::Cell;
use std::error::Error;
use std::io::{self, ErrorKind};
use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener};

use tictactoe_domain::{Link, Network, Role};

use super::guest::Guest;
use super::host::Host;
use super::invitation::Invitation;
use super::listener::{Listener, loopback_for};
use super::naming::Recall;
use super::referee::{Objection, Referee};
use super::wake::Wake;

pub(crate) struct Tcp {
    /// Where to host first. After that, and by default, it is a free port.
    pub(crate) listen: Cell<Option<SocketAddr>>,
    pub(crate) recall: Recall,
}

#[derive(Debug, thiserror::Error)]
enum ListenError {
    #[error("the port of {0} is already in use; choose another, or leave it out to get a free one")]
    InUse(SocketAddr),
    #[error("{0} is no address of this machine")]
    NotOurs(IpAddr),
    #[error("cannot listen on {0}: {1}")]
    Other(SocketAddr, io::Error),
}

impl Network for Tcp {
    fn open(
        &self,
        role: Role,
        wake: Box<dyn Fn() + Send + Sync>,
    ) -> Result<Box<dyn Link>, Box<dyn Error + Send + Sync>> {
        let wake = Wake::new(wake);
        match role {
            Role::Host { record, lan, .. } => {
                let usual = if lan { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST };
                let port = bind(self.listen.take().unwrap_or((usual, 0).into()))?;
                let invitation = Invitation::new(reachable(port.local_addr()?))
                    .map_err(|cause| cause.to_string())?;
                let referee = Referee::new(record)?;
                let listener = Listener::start(port, invitation.clone(), wake.clone())?;
                Ok(Box::new(Host::new(referee, invitation, listener, self.recall.clone(), wake)))
            }
            Role::Guest { invitation, name, .. } => {
                Ok(Box::new(Guest::new(invitation.parse()?, name, self.recall.clone(), wake)?))
            }
            _ => Err(Objection::Unknown.into()),
        }
    }
}

fn bind(address: SocketAddr) -> Result<TcpListener, ListenError> {
    TcpListener::bind(address).map_err(|error| match error.kind() {
        ErrorKind::AddrInUse => ListenError::InUse(address),
        ErrorKind::AddrNotAvailable => ListenError::NotOurs(address.ip()),
        _ => ListenError::Other(address, error),
    })
}

/// The address to give a friend. For every interface, that is the one likeliest to be the LAN's.
fn reachable(bound: SocketAddr) -> SocketAddr {
    if !bound.ip().is_unspecified() {
        return bound;
    }
    let mut interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    interfaces.retain(|one| {
        !one.is_loopback() && !one.is_link_local() && one.ip().is_ipv4() == bound.is_ipv4()
    });
    // Tunnels and idle bridges come last.
    let best = interfaces.iter().min_by_key(|one| (!one.is_oper_up(), one.is_p2p(), one.index));
    SocketAddr::new(best.map_or(loopback_for(bound), if_addrs::Interface::ip), bound.port())
}
