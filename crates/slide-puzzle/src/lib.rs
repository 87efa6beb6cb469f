//! A sliding puzzle that knows the shortest solution.
