pub(crate) mod audit;
pub(crate) mod entries;
pub(crate) mod follow;
pub(crate) mod games;
pub(crate) mod listing;
pub(crate) mod recent;
