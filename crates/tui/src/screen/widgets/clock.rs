//! A player's clock.

use tictactoe_domain::{Engine, Player};

use super::palette::{CHOSEN, PLAIN, STRONG};
use super::row::{Label, label};
use super::scene::Scene;
use crate::text::clock::{is_short, reading};

/// With a space on each side. The one that runs stands out.
pub(super) fn clock<E: Engine>(scene: &Scene<'_, E>, player: Player) -> Option<Label> {
    let game = scene.model.live()?;
    let left = game.time_left()?[player];
    let style = match (game.running_clock() == Some(player), is_short(left)) {
        (true, true) => scene.palette.warning,
        (true, false) => CHOSEN.patch(STRONG),
        (false, true) => STRONG,
        (false, false) => PLAIN,
    };
    Some(label(format!(" {} ", reading(left)), style))
}
