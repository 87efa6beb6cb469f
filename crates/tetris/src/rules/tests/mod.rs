//! The rules, a test for each.
