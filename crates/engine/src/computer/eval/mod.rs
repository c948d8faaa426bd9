pub(super) mod move_order;
mod weights;
pub(super) mod worth;
