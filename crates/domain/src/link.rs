use std::error::Error;
use std::fmt;
use std::net::IpAddr;
use std::time::Duration;

use crate::{Cell, Choice, Name, Outcome, PerPlayer, Player, Record, Terms};

/// The way to a player in another terminal.
pub trait Network {
    /// Begins to host or to join, without waiting for the other side. `wake` is called from any
    /// thread whenever the link may have an event.
    ///
    /// # Errors
    /// It cannot begin. The error's text is shown to the player.
    fn open(
        &self,
        role: Role,
        wake: Box<dyn Fn() + Send + Sync>,
    ) -> Result<Box<dyn Link>, Box<dyn Error + Send + Sync>>;
}

/// What `Debug` shows of an invitation, which holds a secret.
const HIDDEN: &str = "(hidden)";

/// Which end of a [`Link`] this is. `Debug` hides the invitation.
#[derive(Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Role {
    /// Waits for a friend.
    #[non_exhaustive]
    Host {
        /// The first game. The friend takes its [`remote`](Record::remote) side.
        record: Record,
        /// Whether to let in a friend on another machine, where the network would not by itself.
        lan: bool,
    },
    /// Joins a friend who waits.
    #[non_exhaustive]
    Guest {
        /// What the host showed.
        invitation: String,
        /// The guest's name.
        name: Option<Name>,
    },
}

impl Role {
    /// A [`Host`](Self::Host) with these fields.
    pub const fn host(record: Record, lan: bool) -> Self {
        Self::Host { record, lan }
    }

    /// A [`Guest`](Self::Guest) with these fields.
    pub const fn guest(invitation: String, name: Option<Name>) -> Self {
        Self::Guest { invitation, name }
    }
}

impl fmt::Debug for Role {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Host { record, lan } => {
                f.debug_struct("Host").field("record", record).field("lan", lan).finish()
            }
            Self::Guest { invitation: _, name } => {
                f.debug_struct("Guest").field("invitation", &HIDDEN).field("name", name).finish()
            }
        }
    }
}

/// A link to the other player. It puts both players' acts in one order, and checks them. No method
/// waits on the network, and dropping it tells the other side.
///
/// A front end changes a linked game only as the events say, even for its own player's acts.
///
/// ```
/// use std::error::Error;
/// use tictactoe_domain::{Act, Engine, Game, Link, LinkEvent, Turn};
///
/// /// Plays the first legal cell on each of our turns. Call it after each wake.
/// fn play<E: Engine>(
///     link: &mut dyn Link,
///     engine: &E,
///     game: &mut Option<E::Game>,
/// ) -> Result<(), Box<dyn Error + Send + Sync>> {
///     loop {
///         match (link.next_event(), game.as_mut()) {
///             (Some(LinkEvent::Started(record)), _) => *game = Some(engine.start(&record)?),
///             // Our own moves come back here too, and only then are they played.
///             (Some(LinkEvent::Played(cell)), Some(game)) => {
///                 game.turn().ok_or("the game is over")?.play(cell)?;
///             }
///             (Some(LinkEvent::Resigned(player)), Some(game)) => game.resign(player)?,
///             (Some(LinkEvent::Asked(asker, _)), Some(game)) => {
///                 if game.record().remote() == Some(asker) {
///                     link.propose(Act::Answer(false))?;
///                 }
///             }
///             // It never asks or agrees, so nothing is taken back. It draws nothing either.
///             (Some(_), _) => {}
///             (None, Some(game)) if !link.status().is_pending => {
///                 let is_ours = game.view().status().to_move() != game.record().remote();
///                 match game.view().legal_cells().iter().next() {
///                     Some(cell) if is_ours => link.propose(Act::Move(cell))?,
///                     _ => return Ok(()),
///                 }
///             }
///             (None, _) => return Ok(()),
///         }
///     }
/// }
/// ```
pub trait Link {
    /// The next thing that has happened. Call it until it gives `None`, after each wake, after each
    /// [`propose`](Self::propose), and when a running clock reaches zero.
    ///
    /// Carry out each event before you call it again. A host tells its guest of an act only in a
    /// later call, so that the act can be logged before the guest sees it.
    fn next_event(&mut self) -> Option<LinkEvent>;

    /// Offers an act of the player here. One that crosses with the other player's may
    /// [lapse](LinkEvent::Lapsed).
    ///
    /// # Errors
    /// The act is not allowed now. The error's text is shown to the player.
    fn propose(&mut self, act: Act) -> Result<(), Box<dyn Error + Send + Sync>>;

    /// How the link stands. Until [`next_event`](Self::next_event) has given `None`, this may be
    /// ahead of the events that have been taken.
    fn status(&self) -> LinkStatus;

    /// Says that this process has just been suspended for so long. A host could hear no move meanwhile,
    /// so it does not charge that time to its guest. By default nothing happens.
    fn note_suspension(&mut self, time: Duration) {
        let _ = time;
    }
}

/// What a player can do in a linked game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Act {
    /// Marks a cell. Like resigning, it ends any open request.
    Move(Cell),
    /// Gives the game up.
    Resign,
    /// Asks for the other player's consent. Asking for a rematch that they have asked for gives it.
    Ask(Request),
    /// Answers the other player's request: true for yes.
    Answer(bool),
    /// Makes swap2's choice. It ends any open request.
    Choose(Choice),
    /// Asks for [`Request::OtherTerms`], which are these.
    Propose(Terms),
}

/// What needs the consent of both players.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Request {
    /// To take back a declared ending, or else the asker's last move and any reply to it.
    TakeBack,
    /// To play the [next game](Record::rematch), once this one is over.
    Rematch,
    /// To end the game as a draw.
    Draw,
    /// To play the next game under other [`terms`](LinkStatus::terms). It is asked for only by [`Act::Propose`].
    OtherTerms,
}

/// Something that both ends of a [`Link`] agree has happened, or news of the link itself.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LinkEvent {
    /// This game begins, in place of any other. It may be the one in play again, under the name of
    /// another guest.
    Started(Record),
    /// The player to move marked this cell.
    Played(Cell),
    /// This player resigned.
    Resigned(Player),
    /// The game went back to the position after so many moves.
    TakenBack(usize),
    /// This player made a request.
    Asked(Player, Request),
    /// The other player said no to this player's request.
    Declined(Player, Request),
    /// The link came to be in this state.
    Changed(LinkState),
    /// One position of a game that had ended before this end joined, and whose result is not to be
    /// recorded here. Show it with [`Engine::review`](crate::Engine::review), and start no game.
    /// These are a link's first events, and each after the first has one more move, or the ending.
    ///
    /// A rematch then comes as [`Started`](Self::Started). A take-back comes only as
    /// [`TakenBack`](Self::TakenBack): start the last record without its ending, and go back from
    /// there.
    Shown(Record),
    /// A guest's act came to nothing: the link ended, or the host's act came first and changed what it
    /// would mean. One that still means the same is proposed again instead.
    Lapsed(Act),
    /// The player to act made swap2's choice.
    Chose(Choice),
    /// The game ended on time or by agreement.
    Ended(Outcome),
    /// The host's clocks show these times now. It comes before each move, choice or ending that they
    /// count for, and at any other time.
    Clocks(PerPlayer<Duration>),
}

/// Whether the other player is there.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum LinkState {
    /// They have not been there yet.
    #[default]
    Waiting,
    /// They are.
    Connected,
    /// The connection dropped. A host waits, and a guest tries again.
    Lost,
    /// They quit.
    Left,
    /// Another guest has taken this one's place. For a host, that one is connected next.
    Replaced,
    /// The connection could not be made, or was ended, for this cause. It may hold their text.
    Failed(String),
}

/// How a [`Link`] stands. `Debug` hides the invitation.
#[derive(Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct LinkStatus {
    /// Whether the other player is there.
    pub state: LinkState,
    /// For a host: what a guest needs. It lets them in again, whatever the state.
    pub invitation: Option<String>,
    /// The host's other addresses, to try in place of the invitation's, the likeliest first. Only a
    /// host that listens on every interface has any.
    pub other_addresses: Vec<IpAddr>,
    /// Whether the host lets in only a guest on this machine.
    pub is_local_only: bool,
    /// The open request, and who made it.
    pub request: Option<(Player, Request)>,
    /// For a guest: whether it has proposed an act that the host has yet to confirm.
    pub is_pending: bool,
    /// Those of an open [`Request::OtherTerms`].
    pub terms: Option<Terms>,
    /// Whether both ends know [`Request::Draw`] and [`Request::OtherTerms`].
    pub can_negotiate: bool,
}

impl LinkStatus {
    /// Whether nothing more can happen.
    pub fn is_closed(&self) -> bool {
        self.invitation.is_none()
            && matches!(self.state, LinkState::Left | LinkState::Replaced | LinkState::Failed(_))
    }
}

impl fmt::Debug for LinkStatus {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            state,
            invitation,
            other_addresses,
            is_local_only,
            request,
            is_pending,
            terms,
            can_negotiate,
        } = self;
        f.debug_struct("LinkStatus")
            .field("state", state)
            .field("invitation", &invitation.as_ref().map(|_| HIDDEN))
            .field("other_addresses", other_addresses)
            .field("is_local_only", is_local_only)
            .field("request", request)
            .field("is_pending", is_pending)
            .field("terms", terms)
            .field("can_negotiate", can_negotiate)
            .finish()
    }
}
