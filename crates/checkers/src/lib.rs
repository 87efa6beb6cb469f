//! American checkers, with an opponent, a coach and PDN files.
