mod file;
pub(super) mod move_log;
