//! Proofs of a forced win, or of its absence.
//!
//! The *attacker* is the side whose win is sought. The *length* of a win counts the attacker's
//! moves, the five included, but not those that only block a four.

mod budget;
mod defence;
mod failures;
mod fours;
mod line;
mod moves;
mod proof;
mod quiet;
mod resistance;
mod solver;
mod table;
#[cfg(test)]
mod tests;
mod weights;
mod zone;

pub use defence::{Defences, defend};
pub use resistance::{Resistance, resist};
pub use solver::{Means, SolveGoal, Verdict, solve};

/// A limit on the length of a win.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Depth(u8);

impl Depth {
    /// No board has room for a win this long.
    const ANY: Self = Self(u8::MAX);

    /// What is left after some of the attacker's moves.
    fn less(self, moves: u8) -> Self {
        if self == Self::ANY { self } else { Self(self.0.saturating_sub(moves)) }
    }
}

/// Which of the attacker's moves a search tries. A win that either finds is a win.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Breadth {
    /// Those that nearly all wins are made of. Finding nothing proves nothing.
    #[default]
    Likely,
    /// Those, and near the start every threat, since a hard win often begins with an odd one.
    Wider,
    /// All of them.
    Full,
}
