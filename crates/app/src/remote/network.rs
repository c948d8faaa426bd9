//! Opening either end of a link.

use std::cell::Cell;
use std::error::Error;
use std::io::{self, ErrorKind};
use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener};

use tictactoe_domain::{Link, LinkStatus, Network, Role};

use super::addresses::reachable;
use super::guest::Guest;
use super::host::Host;
use super::invitation::Invitation;
use super::listener::{Listener, loopback_for};
use super::naming::Recall;
use super::referee::{Objection, Referee};
use super::wake::Wake;
use super::way_back::{LastWayBack, WayBack};

pub(crate) struct Tcp {
    /// Where to host first. After that, and by default, it is a free port.
    pub(crate) listen: Cell<Option<SocketAddr>>,
    pub(crate) recall: Recall,
    pub(crate) way_back: LastWayBack,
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
                let listen = self.listen.take();
                let port = bind(listen.unwrap_or((usual, 0).into()))?;
                let (invitation, status) = invite(port.local_addr()?)?;
                let referee = Referee::new(record)?;
                let listener = Listener::start(port, invitation, wake.clone())?;
                self.way_back.replace(Some(WayBack::Host { listen, lan }));
                Ok(Box::new(Host::new(referee, status, listener, self.recall.clone(), wake)))
            }
            Role::Guest { invitation, name, .. } => {
                let (recall, way_back) = (self.recall.clone(), self.way_back.clone());
                Ok(Box::new(Guest::new(invitation.parse()?, name, recall, way_back, wake)?))
            }
            _ => Err(Objection::Unknown.into()),
        }
    }
}

/// A new invitation to the port that is `bound` so, and the status that tells of it.
fn invite(bound: SocketAddr) -> Result<(Invitation, LinkStatus), String> {
    let mut addresses = reachable(bound.ip()).into_iter();
    let named = SocketAddr::new(addresses.next().unwrap_or(loopback_for(bound)), bound.port());
    let invitation = Invitation::new(named).map_err(|cause| cause.to_string())?;
    let mut status = LinkStatus::default();
    (status.invitation, status.is_local_only) =
        (Some(invitation.to_string()), bound.ip().is_loopback());
    status.other_addresses = addresses.collect();
    Ok((invitation, status))
}

fn bind(address: SocketAddr) -> Result<TcpListener, ListenError> {
    TcpListener::bind(address).map_err(|error| match error.kind() {
        ErrorKind::AddrInUse => ListenError::InUse(address),
        ErrorKind::AddrNotAvailable => ListenError::NotOurs(address.ip()),
        _ => ListenError::Other(address, error),
    })
}
