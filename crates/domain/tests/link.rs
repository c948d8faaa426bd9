//! What a link's values show of themselves.

use tictactoe_domain::{LinkStatus, Role};

#[test]
fn debug_hides_an_invitation() {
    let (invitation, mut status) = (String::from("10.0.0.1:4000/1234-5678"), LinkStatus::default());
    status.invitation = Some(invitation.clone());
    let shown = format!("{status:?} {:#?}", Role::guest(invitation, "Bo".parse().ok()));
    assert!(
        !shown.contains("1234") && shown.contains("Waiting") && shown.contains("Bo"),
        "{shown}"
    );
}
