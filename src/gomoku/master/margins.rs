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
    aspiration = 40 +- 12,
    /// At the root, how much less deeply a move is searched for each logit that its prior trails by.
    root_prior_reduction = 3 +- 4,
    /// And by how much it may trail to be searched at all.
    root_unlikely_base = 642 +- 250,
    root_unlikely_per_ply = 160 +- 30,

    /// A table's entry may be this much too shallow, and more for each logit that it has to spare.
    table_slack = 8 +- 5,
    table_slack_excess = 36 +- 24,

    /// Reverse futility: how far above beta a position must stand to return at once.
    reverse_futility_base = -25 +- 20,
    reverse_futility_per_ply = 45 +- 14,
    /// What is added when the other side threatens to win, and taken when the mover's score rises.
    reverse_futility_threatened = 327 +- 35,
    reverse_futility_improving = -18 +- 25,
    /// The 256ths by which that margin grows for each sixteenth of a logit of fear.
    reverse_futility_fear = 9 +- 3,
    /// The sixteenths of its excess over beta that such a position gives up.
    reverse_futility_softening = 5 +- 4,
    /// Likewise for a cut-off by a search, which gives up less the deeper it is.
    cut_softening = 12 +- 4,
    /// Razoring: how far below alpha a position must stand for only fours to be tried.
    razoring_base = 48 +- 45,
    razoring_per_ply = 83 +- 35,
    razoring_per_ply_squared = 4 +- 6,
    /// The 256ths by which that margin grows for each sixteenth of a logit of hope.
    razoring_hope = 12 +- 3,
    /// For both, higher scores count as this one: among sure wins only a proof is better.
    sure = 1043 +- 150,

    /// The depth that a move costs: a four with its block, a reply to another threat, a three.
    four_cost = 15 +- 4,
    defence_cost = 21 +- 3,
    three_cost = 7 +- 3,
    /// A quiet move on a point where the other side could make a three or a four.
    prevention_cost = 20 +- 4,
    /// More for each logit of doubt about which move is best, and less for each logit of hope.
    doubt_cost = 6 +- 3,
    hope_relief = 4 +- 2,

    /// Internal iterative reduction: the depth taken where the table has no move, and from where on.
    iterative_reduction = 15 +- 5,
    iterative_reduction_from = 26 +- 20,
    /// The depth taken for each logit by which a position stands above beta.
    excess_reduction = 2 +- 8,

    /// Late-move reduction, in 256ths, for the product of the logarithms of depth and move number.
    late_reduction = 57 +- 14,
    /// More for each logit by which a move's prior trails the best.
    prior_reduction = 9 +- 2,
    /// More for a reply to a threat.
    defence_reduction = 6 +- 8,
    /// More where a cut-off is expected, and where the score is falling.
    cut_reduction = 15 +- 6,
    worsening_reduction = 4 +- 5,
    /// Less on the principal variation, and for a three.
    principal_relief = 5 +- 6,
    three_relief = 31 +- 7,
    /// A reduced move that surprises is searched this much deeper for each quarter of a logit.
    surprise_extension = 15 +- 4,

    /// Late-move pruning: the sixteenths of a move that are tried before the rest are skipped.
    late_moves_base = 48 +- 14,
    late_moves_per_ply = 27 +- 8,
    /// What is taken from those as hope grows. A negative number adds moves instead.
    late_moves_hope = -10 +- 16,
    /// More on the principal variation.
    late_moves_principal = 17 +- 24,
    /// A move is skipped if its prior trails the best by this much.
    unlikely_base = 427 +- 70,
    unlikely_per_ply = 136 +- 30,
    /// By more if it is a reply to a threat.
    unlikely_defence = 208 +- 150,
    /// Futility: that margin shrinks by so many sixteenths of the estimate's distance below alpha.
    futility = 28 +- 5,
    /// While every move so far loses, this many more are tried before the position is given up.
    despair_moves = 0 +- 4,

    /// Singular extension: the table's move is extended if all others fall this far short, a ply.
    singular_per_ply = 13 +- 3,
    singular_from = 189 +- 18,
    singular_extension = 5 +- 5,

    /// The most that a move's record of cut-offs adds to its prior or takes from it.
    history_weight = 260 +- 60,
    /// What is added for having last refuted the same move.
    counter_move_bonus = 290 +- 60,
    /// And for being the point on which the other side refuted the move tried before it.
    refutation_bonus = 221 +- 150,
    /// What is added for a three or a four that also builds another line.
    fork_bonus = 83 +- 80,

    /// Correction history: the most that is added to the network's score for its errors after the
    /// last move, after the mover's own before that, and after the two together.
    correction_last = 74 +- 24,
    correction_own = 95 +- 24,
    correction_pair = 138 +- 32,

    /// The fours that a leaf may try in all.
    leaf_fours = 29 +- 7,
}
