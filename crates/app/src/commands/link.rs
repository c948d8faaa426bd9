//! `host` and `join`.

use std::net::SocketAddr;

use anyhow::Result;
use tictactoe_domain::{Player, Role, Seat};
use tictactoe_tui::Opening;

use super::cli::{HostArgs, LinkArgs};
use super::front::{Launch, own_name};
use super::lookup::Wanted;
use super::play::{to_go_on_with, with_best_of};
use crate::remote::Invitation;

pub(super) fn host(args: &HostArgs) -> Result<()> {
    let record = match args.game.as_deref() {
        None => args.terms.applied_to(args.position.open_record()?)?,
        name => {
            let wanted = Wanted::new(name, args.nth, &args.position.rules)?;
            to_go_on_with(wanted, &args.link.front.log_to_write()?)?.0
        }
    };
    let mark = args.mark.or(record.remote().map(Player::opponent)).unwrap_or(Player::X);
    let record = Player::BOTH
        .into_iter()
        .fold(record, |record, player| record.reseated(player, Seat::Human));
    let mut names = record.names().clone();
    names[mark] = match args.link.name.clone().or(names[mark].take()) {
        None => own_name(true)?,
        name => name,
    };
    let record = record.with_names(names).with_seed(None).with_remote(Some(mark.opponent()));
    args.link.run(Role::host(with_best_of(record, args.best_of)?, args.lan), args.listen)
}

pub(super) fn join(invitation: &Invitation, args: &LinkArgs) -> Result<()> {
    let name = if args.name.is_some() { args.name.clone() } else { own_name(true)? };
    args.run(Role::guest(invitation.to_string(), name), None)
}

impl LinkArgs {
    fn run(&self, role: Role, listen: Option<SocketAddr>) -> Result<()> {
        let launch =
            Launch { listen, ..Launch::new(self.front.log_to_write()?, self.front.wants_lines()) };
        self.front.run(Opening::Link(role), &self.thinking, launch)
    }
}
