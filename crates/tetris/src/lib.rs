//! Falling blocks, with an AI that plays and coaches.
