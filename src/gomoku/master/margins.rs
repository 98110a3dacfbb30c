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
    /// At the root, how much less deeply a move is searched for each logit that its prior trails by.
    root_prior_reduction = 4 +- 4,
    /// And by how much it may trail to be searched at all.
    root_unlikely_base = 760 +- 250,
    root_unlikely_per_ply = 110 +- 30,

    /// A table's entry may be this much too shallow, and more for each logit that it has to spare.
    table_slack = 3 +- 5,
    table_slack_excess = 28 +- 24,

    /// Reverse futility: how far above beta a position must stand to return at once.
    reverse_futility_base = -17 +- 20,
    reverse_futility_per_ply = 45 +- 14,
    /// More when the other side threatens to win, and less when the mover's score is rising.
    reverse_futility_threatened = 341 +- 35,
    reverse_futility_improving = 10 +- 25,
    /// The 256ths by which that margin grows for each sixteenth of a logit of fear.
    reverse_futility_fear = 6 +- 3,
    /// The sixteenths of its excess over beta that such a position gives up.
    reverse_futility_softening = 7 +- 4,
    /// Likewise for a cut-off by a search, which gives up less the deeper it is.
    cut_softening = 8 +- 4,
    /// Razoring: how far below alpha a position must stand for only fours to be tried.
    razoring_base = 97 +- 45,
    razoring_per_ply = 93 +- 35,
    razoring_per_ply_squared = 6 +- 6,
    /// The 256ths by which that margin grows for each sixteenth of a logit of hope.
    razoring_hope = 11 +- 3,
    /// For both, higher scores count as this one: among sure wins only a proof is better.
    sure = 1069 +- 150,

    /// The depth that a move costs: a four with its block, a reply to another threat, a three.
    four_cost = 14 +- 4,
    defence_cost = 22 +- 3,
    three_cost = 8 +- 3,
    /// More for each logit of doubt about which move is best, and less for each logit of hope.
    doubt_cost = 10 +- 3,
    hope_relief = 4 +- 2,
    /// An open three at a leaf is still answered if the depth ran out by less than this.
    threat_extension = 38 +- 7,
    /// Otherwise this is taken from the leaf's score.
    threat_penalty = -64 +- 60,

    /// Internal iterative reduction: the depth taken where the table has no move, and from where on.
    iterative_reduction = 14 +- 5,
    iterative_reduction_from = 29 +- 20,
    /// The depth taken for each logit by which a position stands above beta.
    excess_reduction = 7 +- 8,

    /// Late-move reduction, in 256ths, for the product of the logarithms of depth and move number.
    late_reduction = 63 +- 14,
    /// More for each logit by which a move's prior trails the best.
    prior_reduction = 7 +- 2,
    /// More where a cut-off is expected, and where the score is falling.
    cut_reduction = 21 +- 6,
    worsening_reduction = 6 +- 5,
    /// Less on the principal variation, and for a three.
    principal_relief = 4 +- 6,
    three_relief = 35 +- 7,
    /// A reduced move that surprises is searched this much deeper for each quarter of a logit.
    surprise_extension = 15 +- 4,

    /// Late-move pruning: the sixteenths of a move that are tried before the rest are skipped.
    late_moves_base = 52 +- 14,
    late_moves_per_ply = 29 +- 8,
    /// Fewer where there is much hope, since the first moves are then likely to be enough.
    late_moves_hope = 3 +- 16,
    /// More on the principal variation.
    late_moves_principal = 14 +- 24,
    /// A move is skipped if its prior trails the best by this much.
    unlikely_base = 515 +- 70,
    unlikely_per_ply = 151 +- 30,
    /// Futility: that margin shrinks by so many sixteenths of the estimate's distance below alpha.
    futility = 26 +- 5,
    /// While every move so far loses, this many more are tried before the position is given up.
    despair_moves = 0 +- 4,

    /// Singular extension: the table's move is extended if all others fall this far short, a ply.
    singular_per_ply = 10 +- 3,
    singular_from = 176 +- 18,
    singular_extension = 2 +- 5,

    /// The most that a move's record of cut-offs adds to its prior or takes from it.
    history_weight = 258 +- 60,
    /// What is added for having last refuted the same move.
    counter_move_bonus = 299 +- 60,
    /// What is added for a three or a four that also builds another line.
    fork_bonus = 110 +- 80,

    /// Correction history: the most that is added to the network's score for its errors after the
    /// last move, after the mover's own before that, and after the two together.
    correction_last = 47 +- 24,
    correction_own = 80 +- 24,
    correction_pair = 108 +- 32,

    /// The fours that a leaf may try in all.
    leaf_fours = 30 +- 7,
}
