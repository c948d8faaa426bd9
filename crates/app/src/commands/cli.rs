//! The command line. Help, the manual page and completions all come from this definition.

use std::ffi::OsStr;
use std::net::{IpAddr, SocketAddr};
use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand, ValueEnum};
use clap_complete::Shell;
use tictactoe_domain::{Name, Player, PuzzleKind, Seat, Series, Size, Variant};

use super::position::{PositionArgs, RuleArgs, TermsArgs, variant};
use super::when::When;
use crate::log::Seal;
use crate::remote::Invitation;

const EXAMPLES: &str = "\
Examples:
  tictactoe                       # two people, 3x3
  tictactoe --o hard              # you against the computer
  tictactoe --size 15 --x best    # five in a row; the computer starts
  tictactoe --rule renju --o 5    # five in a row by club rules
  tictactoe --best-of 5 --o hard  # a series against the computer
  tictactoe --clock 3+2           # 3 minutes each, and 2 seconds a move
  tictactoe host                  # invite a friend in another terminal
  tictactoe resume                # go on with the last unfinished game
  tictactoe review                # where the last game was lost
  tictactoe puzzle                # puzzles that suit you; --mine for your own mistakes
  tictactoe progress              # your ratings, and what is due
  tictactoe study --size 15       # try moves, with live analysis
  tictactoe log stats             # how your games went
  tictactoe analyze --moves b2b1  # who wins from here?";

/// Tic-tac-toe and five in a row in the terminal
///
/// Without a command it opens on the board. Play with the arrow keys or the mouse, and press ? for
/// help. Every move goes to a log, from which games can be read, audited, replayed and resumed.
#[derive(Parser)]
#[command(name = "tictactoe", version, args_conflicts_with_subcommands = true, after_help = EXAMPLES)]
#[command(max_term_width = 100)]
pub(super) struct Cli {
    #[command(subcommand)]
    pub(super) command: Option<Command>,
    #[command(flatten)]
    pub(super) position: PositionArgs,
    #[command(flatten)]
    pub(super) terms: TermsArgs,
    #[command(flatten)]
    pub(super) play: PlayArgs,
}

#[derive(Subcommand)]
pub(super) enum Command {
    /// Go on with an unfinished game, or an undecided best-of
    Resume {
        #[command(flatten)]
        game: GameArgs,
        #[command(flatten)]
        play: PlayArgs,
    },
    /// Wait for a friend in another terminal, and print their invitation
    Host(HostArgs),
    /// Play with a friend who hosts
    Join {
        /// HOST:PORT/CODE, as the host printed it
        invitation: Invitation,
        #[command(flatten)]
        link: LinkArgs,
    },
    /// Step through a game, and play on from any move
    Replay {
        #[command(flatten)]
        game: GameArgs,
        #[command(flatten)]
        play: PlayArgs,
    },
    /// Try moves in a game or on an empty board, with variations, comments and live analysis
    Study(StudyArgs),
    /// Solve one puzzle after another: built in, from your own games, or from a file
    #[command(args_conflicts_with_subcommands = true)]
    Puzzle {
        #[command(subcommand)]
        command: Option<PuzzleCommand>,
        #[command(flatten)]
        play: Box<PuzzleArgs>,
    },
    /// Show your ratings, your record against each level, and the puzzles that are due
    Progress {
        #[command(flatten)]
        player: PlayerArg,
        #[command(flatten)]
        report: ReportArgs,
    },
    /// Print a game's board, moves and result
    Show {
        #[command(flatten)]
        game: GameArgs,
        #[command(flatten)]
        report: ReportArgs,
    },
    /// Judge a position, and find the moves that threw its game away
    Analyze(AnalyzeArgs),
    /// Judge every move of a game, and say where it was lost
    Review(ReviewArgs),
    /// Write a game to standard output as a game file
    Export(ExportArgs),
    /// Read the move log (lists its games, unless told otherwise)
    #[command(args_conflicts_with_subcommands = true)]
    Log {
        #[command(subcommand)]
        command: Option<LogCommand>,
        #[command(flatten)]
        list: ListArgs,
    },
    /// Speak the Gomocup protocol on standard input and output
    Brain,
    /// Print completions for a shell
    Completions {
        /// The shell
        shell: Shell,
    },
    /// Print the manual page
    Man,
}

#[derive(Subcommand)]
pub(super) enum LogCommand {
    /// List the games, oldest first
    List(ListArgs),
    /// Sum up results, each player's record, and openings
    Stats(ListArgs),
    /// Replay every game, and report each fault
    Verify(VerifyArgs),
    /// Print one word that stands for all the events so far, to keep somewhere else
    Seal(LogArg),
    /// Print events as they are logged
    Follow(ReportArgs),
    /// Print where the log is
    Path(LogArg),
}

#[derive(Subcommand)]
pub(super) enum PuzzleCommand {
    /// List the built-in puzzles, the easiest first, or your own
    List(PuzzleListArgs),
}

#[derive(Args)]
pub(super) struct GameArgs {
    /// A game file (SGF, PSQ, a list of moves or a diagram; - for standard input), or the start of an id
    /// from the log [default: the last game; for resume, the last unfinished one]
    pub(super) game: Option<PathBuf>,
    #[command(flatten)]
    pub(super) nth: NthArg,
    #[command(flatten)]
    pub(super) rules: RuleArgs,
}

#[derive(Args, Clone, Copy)]
pub(super) struct NthArg {
    /// Of a file that holds several games, the Nth, from 1
    #[arg(long, value_name = "N", requires = "game", allow_negative_numbers = true, value_parser = count)]
    pub(super) nth: Option<NonZeroUsize>,
}

#[derive(Args)]
#[command(next_help_heading = "Players")]
pub(super) struct PlayArgs {
    /// Who plays X, which usually moves first: a person, or the computer at a level from 1 (easy) to 10
    /// (best) [default: the game's own, else human]
    #[arg(long, value_name = "WHO", value_parser = SeatParser)]
    pub(super) x: Option<Seat>,
    /// Who plays O
    #[arg(long, value_name = "WHO", value_parser = SeatParser)]
    pub(super) o: Option<Seat>,
    /// The name of whoever plays X, up to 32 characters [default against the computer: $TICTACTOE_NAME]
    #[arg(long, value_name = "NAME")]
    pub(super) x_name: Option<Name>,
    /// The name of whoever plays O
    #[arg(long, value_name = "NAME")]
    pub(super) o_name: Option<Name>,
    /// Play a series of at most N games, from 1 to 99, and swap marks after each
    #[arg(long, value_name = "N", conflicts_with = "games", allow_negative_numbers = true, value_parser = series_length)]
    pub(super) best_of: Option<u32>,
    #[command(flatten)]
    pub(super) thinking: ThinkingArgs,
    /// Play N games in line mode, in the same seats, and print the score
    #[arg(long, value_name = "N", value_parser = count)]
    pub(super) games: Option<NonZeroUsize>,
    #[command(flatten)]
    pub(super) front: FrontArgs,
}

#[derive(Args)]
pub(super) struct FrontArgs {
    #[command(flatten)]
    pub(super) look: LookArgs,
    /// Plain lines in place of the full screen, as in a pipe
    #[arg(long)]
    pub(super) plain: bool,
    /// Do not ring the bell or set the window's title for a friend in another terminal
    #[arg(long)]
    pub(super) no_bell: bool,
    #[command(flatten)]
    pub(super) log: LogArg,
    /// Write nothing to the log
    #[arg(long)]
    pub(super) no_log: bool,
}

#[derive(Args)]
pub(super) struct HostArgs {
    /// Go on with this game: a game file, or the start of an id from the log
    #[arg(conflicts_with_all = ["moves", "swap2", "clock"])]
    pub(super) game: Option<PathBuf>,
    #[command(flatten)]
    pub(super) nth: NthArg,
    /// Your mark [default: the one that you had in GAME, else x]
    #[arg(long = "as", value_name = "x|o")]
    pub(super) mark: Option<Player>,
    /// Where to listen [default: 127.0.0.1, on a free port]
    #[arg(long, value_name = "ADDRESS[:PORT]", value_parser = address)]
    pub(super) listen: Option<SocketAddr>,
    /// Listen on every interface, for a friend on another machine
    #[arg(long, conflicts_with = "listen")]
    pub(super) lan: bool,
    /// Play a series of at most N games, from 1 to 99, and swap marks after each
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = series_length)]
    pub(super) best_of: Option<u32>,
    #[command(flatten)]
    pub(super) link: LinkArgs,
    #[command(flatten)]
    pub(super) position: PositionArgs,
    #[command(flatten)]
    pub(super) terms: TermsArgs,
}

#[derive(Args)]
pub(super) struct LinkArgs {
    /// Your name, up to 32 characters [default: $TICTACTOE_NAME]
    #[arg(long, value_name = "NAME")]
    pub(super) name: Option<Name>,
    #[command(flatten)]
    pub(super) thinking: ThinkingArgs,
    #[command(flatten)]
    pub(super) front: FrontArgs,
}

#[derive(Args)]
pub(super) struct ThinkingArgs {
    /// The most milliseconds that the computer may take for a move or an analysis
    #[arg(long, value_name = "N", default_value_t = 1000)]
    pub(super) think_ms: u64,
    /// Make the computer's choices repeatable, where time does not cut a search short
    #[arg(long, value_name = "N")]
    pub(super) seed: Option<u64>,
    /// How many threads think for `best` and an analysis [default: the cores, up to 4; 1 with --seed]
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = count)]
    pub(super) threads: Option<NonZeroUsize>,
}

#[derive(Args)]
#[command(next_help_heading = "Look")]
pub(super) struct LookArgs {
    /// The colors [default: color, or mono under NO_COLOR or CLICOLOR=0]
    #[arg(long, ignore_case = true)]
    pub(super) theme: Option<ThemeName>,
    /// Write only ASCII [default where the locale is not UTF-8, and on the Linux console]
    #[arg(long, overrides_with = "unicode")]
    pub(super) ascii: bool,
    /// Draw with line and block characters, whatever the locale and TERM say
    #[arg(long, overrides_with = "ascii")]
    pub(super) unicode: bool,
}

#[derive(Args)]
#[command(next_help_heading = "Log")]
pub(super) struct LogArg {
    /// The move log; - is standard input, for commands that only read [default: $TICTACTOE_LOG,
    /// else tictactoe/moves.jsonl in the state folder]
    #[arg(long, value_name = "FILE")]
    pub(super) log: Option<PathBuf>,
}

#[derive(Args)]
#[command(next_help_heading = "Output")]
pub(super) struct ReportArgs {
    /// Print JSON, for programs
    #[arg(long)]
    pub(super) json: bool,
    #[command(flatten)]
    pub(super) look: LookArgs,
    #[command(flatten)]
    pub(super) log: LogArg,
}

#[derive(Args)]
pub(super) struct VerifyArgs {
    /// Also fail unless the log still begins with the events that `log seal` gave this word for
    #[arg(long, value_name = "WORD")]
    pub(super) seal: Option<Seal>,
    /// Print JSON, for programs
    #[arg(long)]
    pub(super) json: bool,
    #[command(flatten)]
    pub(super) log: LogArg,
}

#[derive(Args)]
pub(super) struct ListArgs {
    /// Include unfinished games that have no move or set-up, or that another game continues; a list then
    /// has the attempts at puzzles too
    #[arg(long)]
    pub(super) all: bool,
    #[command(flatten)]
    pub(super) filter: FilterArgs,
    #[command(flatten)]
    pub(super) report: ReportArgs,
}

#[derive(Args)]
#[command(next_help_heading = "Filters (a game must meet them all)")]
pub(super) struct FilterArgs {
    /// Started at or after: a date, a date and time, today, yesterday, or a span such as 2h or 3d
    #[arg(long, value_name = "WHEN", value_parser = When::parse)]
    pub(super) since: Option<When>,
    /// Started at or before; a date means all of that day
    #[arg(long, value_name = "WHEN", value_parser = When::parse)]
    pub(super) until: Option<When>,
    /// On this board, as N or COLUMNSxROWS
    #[arg(long, allow_negative_numbers = true)]
    pub(super) size: Option<Size>,
    /// Under this rule; a game of any length that is not exact counts as freestyle
    #[arg(long, ignore_case = true, value_parser = variant())]
    pub(super) rule: Option<Variant>,
    /// With this result
    #[arg(long, ignore_case = true)]
    pub(super) result: Option<ResultName>,
    /// Played by this name or seat; give it twice for one against another
    #[arg(long, value_name = "WHO")]
    pub(super) player: Vec<Name>,
    /// Won by this name or seat
    #[arg(long, value_name = "WHO")]
    pub(super) winner: Option<Name>,
    /// Lost by this name or seat
    #[arg(long, value_name = "WHO")]
    pub(super) loser: Option<Name>,
    /// Only the newest N of those that match
    #[arg(short = 'n', long, value_name = "N", allow_negative_numbers = true, value_parser = whole_number)]
    pub(super) last: Option<usize>,
}

#[derive(Clone, Copy, ValueEnum)]
pub(super) enum ResultName {
    X,
    O,
    Draw,
    Unfinished,
}

#[derive(Args)]
pub(super) struct AnalyzeArgs {
    /// A game file, or the start of an id from the log [default: the position that the rule options
    /// and --moves give]
    #[arg(conflicts_with = "moves")]
    pub(super) game: Option<PathBuf>,
    #[command(flatten)]
    pub(super) nth: NthArg,
    /// Also judge every legal move
    #[arg(long)]
    pub(super) each: bool,
    #[command(flatten)]
    pub(super) thinking: ThinkingArgs,
    #[command(flatten)]
    pub(super) position: PositionArgs,
    #[command(flatten)]
    pub(super) report: ReportArgs,
}

#[derive(Args)]
pub(super) struct ExportArgs {
    #[command(flatten)]
    pub(super) game: GameArgs,
    /// The kind of file
    #[arg(long)]
    pub(super) format: FormatName,
    /// For SGF: add a review's marks and reasons as comments, and its better lines as variations
    #[arg(long)]
    pub(super) review: bool,
    /// The milliseconds for that review
    #[arg(long, value_name = "N", default_value_t = 3000, requires = "review")]
    pub(super) think_ms: u64,
    #[command(flatten)]
    pub(super) log: LogArg,
}

#[derive(Args)]
pub(super) struct StudyArgs {
    /// A game file, or the start of an id from the log [default: the position that the rule options
    /// and --moves give]
    #[arg(conflicts_with = "moves")]
    pub(super) game: Option<PathBuf>,
    #[command(flatten)]
    pub(super) nth: NthArg,
    #[command(flatten)]
    pub(super) thinking: ThinkingArgs,
    #[command(flatten)]
    pub(super) position: PositionArgs,
    #[command(flatten)]
    pub(super) front: FrontArgs,
}

#[derive(Args)]
pub(super) struct ReviewArgs {
    /// A game file, or the start of an id from the log [default: the last game, unless --moves
    /// or --board is given]
    #[arg(conflicts_with = "moves")]
    pub(super) game: Option<PathBuf>,
    #[command(flatten)]
    pub(super) nth: NthArg,
    /// The milliseconds for the whole game
    #[arg(id = "review_ms", long = "think-ms", value_name = "N", default_value_t = 3000)]
    pub(super) think_ms: u64,
    /// Has no effect: a review is the same with any number
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = count)]
    threads: Option<NonZeroUsize>,
    #[command(flatten)]
    pub(super) position: PositionArgs,
    #[command(flatten)]
    pub(super) report: ReportArgs,
}

#[derive(Args)]
pub(super) struct PlayerArg {
    /// Whose puzzles or progress these are [default: $TICTACTOE_NAME, else the unnamed person's]
    #[arg(long, value_name = "NAME")]
    pub(super) name: Option<Name>,
}

#[derive(Args)]
pub(super) struct ChoiceArgs {
    /// Only puzzles of this kind
    #[arg(long, ignore_case = true, value_parser = puzzle_kind())]
    pub(super) kind: Option<PuzzleKind>,
    /// Only those from your recent games: wins that you missed, or could have stopped
    #[arg(long)]
    pub(super) mine: bool,
    #[command(flatten)]
    pub(super) player: PlayerArg,
}

#[derive(Args)]
#[command(
    after_help = "Without a file, --size and --rule choose among the puzzles, and --board or --moves give one."
)]
pub(super) struct PuzzleArgs {
    /// The id of the first puzzle, or a game file whose positions are the puzzles [default: one that is
    /// due, else one that suits you]
    #[arg(value_name = "ID|FILE", conflicts_with_all = ["moves", "daily"])]
    pub(super) game: Option<PathBuf>,
    #[command(flatten)]
    pub(super) nth: NthArg,
    /// Begin with today's puzzle, which is the same for everybody
    #[arg(long, conflicts_with_all = ["mine", "moves", "board"])]
    pub(super) daily: bool,
    #[command(flatten)]
    pub(super) choice: ChoiceArgs,
    #[command(flatten)]
    pub(super) thinking: ThinkingArgs,
    #[command(flatten)]
    pub(super) position: PositionArgs,
    #[command(flatten)]
    pub(super) front: FrontArgs,
}

#[derive(Args)]
pub(super) struct PuzzleListArgs {
    #[command(flatten)]
    pub(super) choice: ChoiceArgs,
    /// Only those on this board, as N or COLUMNSxROWS
    #[arg(long, allow_negative_numbers = true)]
    pub(super) size: Option<Size>,
    /// Only those under this rule
    #[arg(long, ignore_case = true, value_parser = variant())]
    pub(super) rule: Option<Variant>,
    #[command(flatten)]
    pub(super) report: ReportArgs,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(super) enum ThemeName {
    Color,
    Mono,
    Contrast,
}

#[derive(Clone, Copy, ValueEnum)]
pub(super) enum FormatName {
    Sgf,
    Psq,
    Moves,
}

/// Reads a seat in any of its spellings, and offers the usual one in help and completions.
#[derive(Clone)]
struct SeatParser;

impl TypedValueParser for SeatParser {
    type Value = Seat;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<Seat, clap::Error> {
        str::parse::<Seat>.parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(Seat::ALL.iter().map(|seat| seat.name().into())))
    }
}

fn puzzle_kind() -> impl TypedValueParser<Value = PuzzleKind> {
    let value = |kind: &PuzzleKind| {
        PossibleValue::new(kind.name()).help(match kind {
            PuzzleKind::Win => "win at once",
            PuzzleKind::Block => "stop a win",
            PuzzleKind::Fork => "make two threats at once",
            PuzzleKind::Fours => "win by fours",
            PuzzleKind::Threats => "win by threes and fours",
            _ => "stop a forced win",
        })
    };
    PossibleValuesParser::new(PuzzleKind::ALL.iter().map(value))
        .try_map(|name| name.parse::<PuzzleKind>())
}

fn count(text: &str) -> Result<NonZeroUsize, &'static str> {
    text.parse().map_err(|_| "choose a whole number from 1")
}

fn address(text: &str) -> Result<SocketAddr, &'static str> {
    let text = text.to_ascii_lowercase().replace("localhost", "127.0.0.1");
    let alone =
        || text.trim_matches(['[', ']']).parse::<IpAddr>().map(|address| (address, 0).into());
    text.parse()
        .or_else(|_| alone())
        .map_err(|_| "write an address such as 0.0.0.0, 127.0.0.1:4000 or [::1]:4000")
}

fn whole_number(text: &str) -> Result<usize, &'static str> {
    text.parse().map_err(|_| "choose a whole number")
}

fn series_length(text: &str) -> Result<u32, &'static str> {
    text.parse()
        .ok()
        .filter(|games| (1..=Series::LONGEST).contains(games))
        .ok_or("choose from 1 to 99 games")
}
