//! Writing a game, and finding out what the format loses.

use tictactoe_domain::{Player, Rules, Size};

use super::game_file::{GameFile, Reading, one_line};
use super::options::RuleOptions;
use super::{position_string, psq, sgf_write};

/// A kind of game file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Smart Game Format. With private properties, it carries all but the id that a game continues.
    Sgf,
    /// The format of Piskvork and Gomocup: the size, the moves, and renju or caro.
    Psq,
    /// A position string such as `h8i9g7`: only the moves.
    Moves,
}

/// A written game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Export {
    /// The file's content.
    pub text: String,
    /// What the format could not carry, for the user to be told.
    pub loss: Option<String>,
    /// The options that a reader must give to get the game's rules and set-up back.
    pub needs: RuleOptions,
}

impl GameFile {
    /// Writes the game in `format`. What is written for an illegal record is not specified.
    pub fn write(&self, format: Format) -> Export {
        let rules = self.record.rules();
        let club = Some(rules.variant()).filter(|it| !it.is_plain());
        let (text, assumed) = match format {
            Format::Sgf => (sgf_write::write(self), rules),
            Format::Psq if club.is_some() => (psq::write(self), rules),
            Format::Psq => (psq::write(self), psq::usual_rules(rules.size())),
            Format::Moves => (position_string::write(&self.record), Rules::for_size(rules.size())),
        };
        let needs = RuleOptions {
            size: Some(rules.size()).filter(|&size| {
                format == Format::Moves && size != Size::default() && self.record.setup().is_none()
            }),
            in_a_row: Some(rules.in_a_row()).filter(|&length| length != assumed.in_a_row()),
            exact: rules.exact() && !assumed.exact(),
            variant: club.filter(|&club| club != assumed.variant()),
            setup: self.record.setup().copied().filter(|_| format != Format::Sgf),
        };
        Export { loss: self.loss(format, &text, needs), text, needs }
    }

    fn loss(&self, format: Format, text: &str, needs: RuleOptions) -> Option<String> {
        let (record, rules) = (&self.record, self.record.rules());
        let kept_names = match format {
            Format::Sgf => self.names.clone(),
            Format::Psq => psq::read(text, needs, Reading::ByItsRule)
                .map(|file| file.names)
                .unwrap_or_default(),
            Format::Moves => Default::default(),
        };
        let loses_name = |player| {
            kept_names[player].is_none()
                && self.names[player].as_deref().and_then(one_line).is_some()
        };
        let misleads = format == Format::Psq && rules.in_a_row() != 5;
        let losses = [
            (
                RuleOptions { setup: None, ..needs } != RuleOptions::default() || misleads,
                "the rules",
            ),
            (needs.setup.is_some(), "the set-up"),
            (format != Format::Sgf && record.resigned().is_some(), "the resignation"),
            (Player::BOTH.into_iter().any(loses_name), "the names"),
            (format != Format::Sgf && record.seats() != Default::default(), "the computer's level"),
        ];
        let losses = losses.into_iter().filter(|&(is_lost, _)| is_lost).map(|(_, what)| what);
        let losses: Vec<&str> = losses.chain(self.passed_over.iter().map(String::as_str)).collect();
        let is_too_small =
            format == Format::Psq && rules.size().columns().min(rules.size().rows()) < 5;
        let sentences = [
            (!losses.is_empty())
                .then(|| format!("this export does not carry {}", losses.join(", or "))),
            misleads.then(|| "other programs take it for five in a row".into()),
            is_too_small.then(|| "Piskvork cannot open a board with a side under 5".into()),
        ];
        sentences.into_iter().flatten().reduce(|text, more| format!("{text}; {more}"))
    }
}
