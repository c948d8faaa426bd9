pub(super) mod geometry;
