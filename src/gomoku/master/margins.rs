//! Every tunable number of the search, under the name that the field knows its technique by.

use serde::{Deserialize, Serialize};

/// Depths count in sixteenths of a ply.
pub const PLY: i32 = 16;

macro_rules! margins {
    ($($(#[$doc:meta])* $name:ident = $value:literal +- $step:literal,)*) => {
        /// Scores and move priors count 256 to a logit, and depths 16 to a ply.
        #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(default, deny_unknown_fields)]
        pub struct Margins {
            $($(#[$doc])* pub $name: i32,)*
        }

        impl Default for Margins {
            fn default() -> Self {
                Self { $($name: $value,)* }
            }
        }

        #[cfg(feature = "unstable")]
        impl Margins {
            /// Each margin, with a step that changes the play a little, for the tuner.
            pub fn with_steps(&mut self) -> Vec<(&mut i32, i32)> {
                vec![$((&mut self.$name, $step),)*]
            }
        }
    };
}

margins! {
    /// Half the width of the first window around the last depth's score.
    aspiration = 35 +- 12,

    /// Reverse futility: how far above beta a position must stand to return at once.
    reverse_futility_base = -19 +- 20,
    reverse_futility_per_ply = 49 +- 14,
    /// More when the other side threatens to win, and less when the mover's score is rising.
    reverse_futility_threatened = 349 +- 35,
    reverse_futility_improving = 24 +- 25,
    /// The 256ths by which that margin grows for each sixteenth of a logit of fear.
    reverse_futility_fear = 7 +- 3,
    /// The sixteenths of its excess over beta that such a position gives up.
    reverse_futility_softening = 4 +- 4,
    /// Likewise for a cut-off by a search, which gives up less the deeper it is.
    cut_softening = 7 +- 4,
    /// Razoring: how far below alpha a position must stand for only fours to be tried.
    razoring_base = 112 +- 45,
    razoring_per_ply = 91 +- 35,
    razoring_per_ply_squared = 7 +- 6,
    /// The 256ths by which that margin grows for each sixteenth of a logit of hope.
    razoring_hope = 11 +- 3,
    /// For both, higher scores count as this one: among sure wins only a proof is better.
    sure = 1006 +- 150,

    /// The depth that a move costs: a four with its block, a reply to another threat, a three.
    four_cost = 12 +- 4,
    defence_cost = 21 +- 3,
    three_cost = 7 +- 3,
    /// More for each logit of doubt about which move is best, and less for each logit of hope.
    doubt_cost = 10 +- 3,
    hope_relief = 3 +- 2,
    /// An open three at a leaf is still answered if the depth ran out by less than this.
    threat_extension = 35 +- 7,
    /// Otherwise this is taken from the leaf's score.
    threat_penalty = -75 +- 60,

    /// Internal iterative reduction: the depth taken where the table has no move, and from where on.
    iterative_reduction = 17 +- 5,
    iterative_reduction_from = 30 +- 20,

    /// Late-move reduction, in 256ths, for the product of the logarithms of depth and move number.
    late_reduction = 70 +- 14,
    /// More for each logit by which a move's prior trails the best.
    prior_reduction = 6 +- 2,
    /// More where a cut-off is expected, and where the score is falling.
    cut_reduction = 20 +- 6,
    worsening_reduction = 6 +- 5,
    /// Less on the principal variation, and for a three.
    principal_relief = 5 +- 6,
    three_relief = 29 +- 7,
    /// A reduced move that surprises is searched this much deeper for each quarter of a logit.
    surprise_extension = 13 +- 4,

    /// Late-move pruning: the sixteenths of a move that are tried before the rest are skipped.
    late_moves_base = 56 +- 14,
    late_moves_per_ply = 30 +- 8,
    /// Fewer where there is much hope, since the first moves are then likely to be enough.
    late_moves_hope = 4 +- 16,
    /// A move is skipped if its prior trails the best by this much.
    unlikely_base = 509 +- 70,
    unlikely_per_ply = 157 +- 30,
    /// Futility: that margin shrinks by so many sixteenths of the estimate's distance below alpha.
    futility = 23 +- 5,
    /// While every move so far loses, this many more are tried before the position is given up.
    despair_moves = 1 +- 4,

    /// Singular extension: the table's move is extended if all others fall this far short, a ply.
    singular_per_ply = 11 +- 3,
    singular_from = 154 +- 18,
    singular_extension = 3 +- 5,

    /// The most that a move's record of cut-offs adds to its prior or takes from it.
    history_weight = 243 +- 60,
    /// What is added for having last refuted the same move.
    counter_move_bonus = 286 +- 60,
    /// What is added for a three or a four that also builds another line.
    fork_bonus = 127 +- 80,

    /// Correction history: the most that is added to the network's score for its errors after the
    /// last move, after the mover's own before that, and after the two together.
    correction_last = 51 +- 24,
    correction_own = 85 +- 24,
    correction_pair = 102 +- 32,

    /// The fours that a leaf may try in all.
    leaf_fours = 29 +- 7,
}
