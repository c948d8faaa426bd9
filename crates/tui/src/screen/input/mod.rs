pub(super) mod command;
pub(super) mod escape;
pub(super) mod keys;
pub(super) mod message;
