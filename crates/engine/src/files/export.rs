//! Writing a game, and finding out what the format loses.

use tictactoe_domain::{NodeId, Player, Rules, Size, Tree};

use super::game_file::{GameFile, Reading, names_of, one_line};
use super::options::RuleOptions;
use super::{position_string, psq, sgf_syntax, sgf_write};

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
            Format::Sgf => {
                let plain = Tree::new(self.record.clone());
                (sgf_write::write(self.current_tree().unwrap_or(&plain), &self.names), rules)
            }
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

    /// `tree` as SGF, with all that it holds. Control characters become spaces, but for tabs and line ends.
    pub fn write_tree(tree: &Tree) -> String {
        sgf_write::write(tree, &names_of(&tree.game))
    }

    fn current_tree(&self) -> Option<&Tree> {
        self.tree.as_deref().filter(|tree| tree.game == self.named_record())
    }

    /// What is lost where the tree is not written.
    fn beside_the_game(&self) -> Vec<&str> {
        let any = |is_it: fn(&Tree, NodeId) -> bool| {
            self.tree.as_ref().is_some_and(|tree| tree.nodes().any(|id| is_it(tree, id)))
        };
        let has_comments = any(|tree, id| {
            let is_on_game = sgf_syntax::properties(&tree[id].properties).any(|it| it.name == "GC");
            is_on_game || !tree[id].comment.is_empty()
        });
        let has_variations = any(|tree, id| tree.children(id).len() > 1);
        let parts =
            [has_comments.then_some("the comments"), has_variations.then_some("the variations")];
        self.only_in_sgf.iter().map(String::as_str).chain(parts.into_iter().flatten()).collect()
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
            (
                format != Format::Sgf && record.ending().is_some() && record.resigned().is_none(),
                "the result",
            ),
            (format != Format::Sgf && record.swap2().is_some(), "the swap2 opening"),
            (format != Format::Sgf && record.time_control().is_some(), "the clock"),
            (Player::BOTH.into_iter().any(loses_name), "the names"),
            (format != Format::Sgf && record.seats() != Default::default(), "the computer's level"),
        ];
        let losses = losses.into_iter().filter(|&(is_lost, _)| is_lost).map(|(_, what)| what);
        let mut losses: Vec<&str> =
            losses.chain(self.passed_over.iter().map(String::as_str)).collect();
        if format != Format::Sgf || self.current_tree().is_none() {
            losses.extend(self.beside_the_game());
        }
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
