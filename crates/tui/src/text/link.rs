//! Wording about a friend in another terminal.

use tictactoe_domain::{LinkState, LinkStatus, Record};

use super::sentence;

const MOST_ADDRESSES: usize = 4;
pub(crate) const LOCAL_ONLY: &str = "This works only on this machine";
pub(crate) const COPY_ADVICE: &str = "If copying does nothing, select the line with Shift held.";

/// What to do if the address in the invitation does not lead a friend on another machine here.
pub(crate) fn address_advice(status: &LinkStatus) -> Option<String> {
    let invitation = status.invitation.as_ref().filter(|_| !status.is_local_only)?;
    if let Some(own) = ["127.0.0.1", "[::1]"].into_iter().find(|own| invitation.starts_with(own)) {
        return Some(format!(
            "No network was found: put this machine's address in place of {own}."
        ));
    }
    let others: Vec<_> = status
        .other_addresses
        .iter()
        .take(MOST_ADDRESSES)
        .map(|address| if address.is_ipv6() { format!("[{address}]") } else { address.to_string() })
        .collect();
    let advice = format!("If that address fails, try {} in its place.", others.join(" or "));
    (!others.is_empty()).then_some(advice)
}

pub(crate) fn friend(record: Option<&Record>) -> String {
    let name = record.and_then(|record| record.names()[record.remote()?].as_ref());
    name.map_or_else(|| "Your friend".into(), ToString::to_string)
}

/// A shell would take the brackets of an IPv6 address for a pattern. Double quotes work in all.
pub(crate) fn join_command(invitation: &str) -> String {
    let quote = if invitation.contains('[') { "\"" } else { "" };
    format!("tictactoe join {quote}{invitation}{quote}")
}

pub(crate) fn state(status: &LinkStatus, record: Option<&Record>) -> String {
    change(&status.state, status, record)
}

/// `status` may already be ahead of `state`.
pub(crate) fn change(state: &LinkState, status: &LinkStatus, record: Option<&Record>) -> String {
    let (friend, is_host) = (friend(record), status.invitation.is_some());
    match state {
        LinkState::Waiting if is_host => "Waiting for your friend".into(),
        LinkState::Waiting => "Connecting".into(),
        LinkState::Lost if is_host => "The link is lost; the same invitation still works".into(),
        LinkState::Lost => "The link is lost; trying again".into(),
        LinkState::Left if is_host => format!("{friend} has left; the same invitation still works"),
        LinkState::Left => format!("{friend} has left"),
        LinkState::Replaced if is_host => {
            format!("{friend} is replaced by another guest, who keeps the score")
        }
        LinkState::Replaced => "Another connection has replaced this one".into(),
        LinkState::Failed(cause) if record.is_some() => format!("Link ended: {cause}"),
        LinkState::Failed(cause) => sentence(cause),
        _ => format!("{friend} is connected"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_host_on_the_network_is_told_of_its_other_addresses_or_that_it_has_none() {
        let advice = |invitation: &str, others: &[&str], is_local_only| {
            let mut status = LinkStatus::default();
            (status.invitation, status.is_local_only) = (Some(invitation.into()), is_local_only);
            status.other_addresses = others.iter().map(|other| other.parse().unwrap()).collect();
            address_advice(&status).unwrap_or_default()
        };
        assert!(
            advice("10.0.0.1:4/1", &["10.1.0.1", "fd00::1"], false)
                .contains("10.1.0.1 or [fd00::1]")
        );
        assert!(advice("127.0.0.1:4/1", &[], false).contains("in place of 127.0.0.1"));
        assert_eq!(advice("127.0.0.1:4/1", &[], true) + &advice("10.0.0.1:4/1", &[], false), "");
    }

    #[test]
    fn an_invitation_is_quoted_only_where_a_shell_needs_it() {
        assert_eq!(join_command("10.0.0.1:4000/12"), "tictactoe join 10.0.0.1:4000/12");
        assert_eq!(join_command("[::1]:4000/12"), r#"tictactoe join "[::1]:4000/12""#);
    }
}
