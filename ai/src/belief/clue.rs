//! One thing that a rival was seen to do, with the ways that it could have come about.

use rules::{Edge, EdgeMap};

use super::odds::Odds;

/// The most explanations that a clue keeps.
const MAX_EXPLANATIONS: usize = 24;

/// The weight of "something else": people wander, and the list of explanations is cut short.
const OTHERWISE: f32 = 0.01;

/// What must be open and what must be walls for one account of a move to be true.
#[derive(Clone, Copy, Debug)]
struct Explanation {
    /// How likely the rival was to try it.
    weight: f32,
    /// A bit for each of the clue's edges.
    open: u64,
    walls: u64,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Clue {
    edges: Vec<Edge>,
    explanations: Vec<Explanation>,
}

impl Clue {
    pub const MAX_EDGES: usize = u64::BITS as usize;

    /// Keeps the likeliest of some accounts. Each has its likelihood under the prior, its weight,
    /// and what `facts` needs to list its edges, with whether each is a wall.
    pub fn new<Account: Copy, Facts: Iterator<Item = (Edge, bool)>>(
        accounts: &mut [(f32, f32, Account)],
        facts: impl Fn(Account) -> Facts,
    ) -> Self {
        accounts.sort_by(|a, b| b.0.total_cmp(&a.0));
        let total: f32 = accounts.iter().map(|account| account.0).sum();
        let mut clue = Self {
            edges: Vec::with_capacity(12),
            explanations: Vec::with_capacity(accounts.len().min(MAX_EXPLANATIONS)),
        };
        let likely = accounts.iter().take_while(|a| a.0 > total / 2000.0);
        for &(_, weight, account) in likely.take(MAX_EXPLANATIONS) {
            let explanation = clue.explain(weight / total, facts(account));
            clue.explanations.extend(explanation);
        }
        clue
    }

    fn explain(
        &mut self,
        weight: f32,
        facts: impl Iterator<Item = (Edge, bool)>,
    ) -> Option<Explanation> {
        let mut bits = [0; 2];
        for (edge, wall) in facts {
            let index = self.edges.iter().position(|&listed| listed == edge);
            let index = index.unwrap_or(self.edges.len());
            if index == Self::MAX_EDGES {
                return None;
            } else if index == self.edges.len() {
                self.edges.push(edge);
            }
            bits[usize::from(wall)] |= 1 << index;
        }
        let [open, walls] = bits;
        Some(Explanation {
            weight,
            open,
            walls,
        })
    }

    pub fn len(&self) -> usize {
        self.edges.len()
    }

    /// Applies Bayes' theorem to each of its edges. The likelihood ratios that it gave last time
    /// are taken back first, so that it is never counted twice. They are raised to the power `trust`.
    pub fn weigh(&self, odds: &mut EdgeMap<Odds>, last_ratios: &mut [f32], trust: f32) {
        // For each edge, open and then wall: its chance, and the weight that counts on it.
        let mut chances = [[0.0; 2]; Self::MAX_EDGES];
        let mut claimed = [[0.0; 2]; Self::MAX_EDGES];
        for (index, &edge) in self.edges.iter().enumerate() {
            odds[edge] = odds[edge].times(1.0 / last_ratios[index]);
            chances[index] = [odds[edge].open(), odds[edge].wall()];
        }
        let mut total = 0.0;
        for explanation in &self.explanations {
            let facts = || {
                let open = ones(explanation.open).map(|index| (index, 0));
                open.chain(ones(explanation.walls).map(|index| (index, 1)))
            };
            let weight = facts().fold(explanation.weight, |w, (i, kind)| w * chances[i][kind]);
            total += weight;
            facts().for_each(|(index, kind)| claimed[index][kind] += weight);
        }
        for (index, &edge) in self.edges.iter().enumerate() {
            if !odds[edge].is_certain() {
                let ([open, wall], [if_open, if_wall]) = (chances[index], claimed[index]);
                let silent = (total - if_open - if_wall).max(0.0) + OTHERWISE;
                last_ratios[index] = (silent + if_wall / wall) / (silent + if_open / open);
                if trust < 1.0 {
                    last_ratios[index] = libm::powf(last_ratios[index], trust);
                }
                odds[edge] = odds[edge].times(last_ratios[index]);
            }
        }
    }
}

fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let index = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        index
    })
}
