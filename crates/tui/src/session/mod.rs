pub(crate) mod action;
pub(crate) mod current;
pub(crate) mod score;
pub(crate) mod search;
