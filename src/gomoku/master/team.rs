//! Several searches of one position that share what they find (lazy SMP). The first one's answer
//! counts, and the others only fill its table.

use super::network::Network;
use super::request::{Analysis, Request};
use super::search::{Master, Search};
use super::table::Note;
use crate::gomoku::field::Field;
use crate::gomoku::limits::Limits;

/// A member hears from the others after this many nodes of its own.
const MEETING_INTERVAL: u64 = 256;

/// The other members, to one of them.
pub trait Team: Send + Sync {
    /// This member's place, from 0.
    fn member(&self) -> usize;

    /// Whether the members have tables of their own, and so must pass notes.
    fn passes_notes(&self) -> bool;

    /// Hands on `notes` and the count of nodes since the last meeting. Replaces the notes with the
    /// others', and returns their nodes since then.
    fn meet(&mut self, notes: &mut Vec<Note>, nodes: u64) -> u64;
}

impl Master {
    /// Searches an unfinished game until a limit or a proof, and leaves the field as it was.
    /// `progress` hears each finished depth, and the nodes so far.
    pub fn analyse(
        &mut self,
        field: &mut Field,
        network: &Network,
        request: &Request,
        limits: &mut Limits<'_>,
        progress: &mut dyn FnMut(&Analysis, u64),
    ) -> Analysis {
        self.table.start_search();
        #[cfg(not(target_arch = "wasm32"))]
        if self.threads > 1 {
            return threads::analyse(self, field, network, request, limits, progress);
        }
        self.analyse_alone(field, network, request, limits, progress)
    }
}

impl Search<'_, '_> {
    #[inline]
    pub(super) fn meet_when_due(&mut self) {
        if self.team.is_some() && self.limits.nodes() >= self.last_meeting + MEETING_INTERVAL {
            self.meet();
        }
    }

    #[cold]
    fn meet(&mut self) {
        let Some(team) = &mut self.team else { return };
        let others = team.meet(&mut self.notes, self.limits.nodes() - self.last_meeting);
        self.notes.drain(..).for_each(|note| self.table.enter(note));
        self.limits.count(others);
        self.last_meeting = self.limits.nodes();
    }
}

#[cfg(not(target_arch = "wasm32"))]
mod threads {
    use std::sync::Arc;
    use std::sync::atomic::Ordering::Relaxed;
    use std::sync::atomic::{AtomicBool, AtomicU64};

    use super::*;

    /// Threads share one table, and so only count their nodes together.
    struct Thread {
        member: usize,
        unreported: Arc<AtomicU64>,
    }

    impl Team for Thread {
        fn member(&self) -> usize {
            self.member
        }

        fn passes_notes(&self) -> bool {
            false
        }

        fn meet(&mut self, _: &mut Vec<Note>, nodes: u64) -> u64 {
            if self.member == 0 {
                return self.unreported.swap(0, Relaxed);
            }
            self.unreported.fetch_add(nodes, Relaxed);
            0
        }
    }

    pub fn analyse(
        master: &mut Master,
        field: &mut Field,
        network: &Network,
        request: &Request,
        limits: &mut Limits<'_>,
        progress: &mut dyn FnMut(&Analysis, u64),
    ) -> Analysis {
        let (is_over, unreported) = (&AtomicBool::new(false), Arc::new(AtomicU64::new(0)));
        let member = |member| Master {
            margins: master.margins.clone(),
            threads: 1,
            last_branch: Vec::new(),
            team: Some(Box::new(Thread { member, unreported: unreported.clone() })),
            table: master.table.clone(),
            cache: master.cache.clone(),
            corrections: master.corrections.clone(),
        };
        let mut first = member(0);
        let analysis = std::thread::scope(|scope| {
            for number in 1..master.threads {
                let (mut helper, mut field) = (member(number), field.clone());
                let help = move || {
                    let must_stop = || is_over.load(Relaxed);
                    let limits = &mut Limits::new(None, &must_stop);
                    helper.analyse_alone(&mut field, network, request, limits, &mut |_, _| {});
                };
                // Where the system has no thread to give, the others do the work.
                std::thread::Builder::new().spawn_scoped(scope, help).ok();
            }
            let analysis = first.analyse_alone(field, network, request, limits, progress);
            is_over.store(true, Relaxed);
            analysis
        });
        master.corrections = first.corrections;
        analysis
    }
}
