//! Exact chances under rules that each count the walls among a few edges.
//!
//! The edges are decided in order. A state is the number of walls so far in each rule that is partly
//! decided, so equal states merge and impossible ones drop out. A sweep back gives each edge's chance.

/// The bits of a state that one rule's count takes.
const BITS: u32 = 3;
type State = u128;

/// Something that holds of up to four edges together.
pub(super) struct Tie {
    /// Their places in the order of the sweep, the first first.
    pub edges: Vec<usize>,
    /// How well each number of walls among them fits.
    pub weights: [f64; 5],
}

/// One tie's part in deciding an edge.
struct Touch<'a> {
    weights: &'a [f64; 5],
    /// Where its count is kept in the state.
    shift: u32,
    /// How many of its edges come later.
    later: usize,
}

/// The states before an edge: each one's weight, and where open and wall lead with what factor.
type Layer = Vec<(f64, [(usize, f64); 2])>;

/// Each edge's chance of being a wall, given its chance apart from the ties. `None` if that needs
/// more than `max_states` at once, or if nothing fits.
pub(super) fn chances(apart: &[f64], ties: &[Tie], max_states: usize) -> Option<Vec<f64>> {
    let mut states: Vec<(State, f64)> = vec![(0, 1.0)];
    let mut layers = Vec::with_capacity(apart.len());
    for (touches, &wall) in touches(apart.len(), ties)?.iter().zip(apart) {
        let mut layer: Layer = states
            .iter()
            .map(|&(_, weight)| (weight, [(0, 0.0); 2]))
            .collect();
        let mut reached = Vec::with_capacity(2 * states.len());
        for (from, &(state, _)) in states.iter().enumerate() {
            for (walls, chance) in [1.0 - wall, wall].into_iter().enumerate() {
                let next = decide(state, walls, touches);
                reached.extend(next.map(|(next, fit)| (next, from, walls, chance * fit)));
            }
        }
        reached.sort_by_key(|&(next, ..)| next);
        states.clear();
        for (next, from, walls, factor) in reached {
            if states.last().is_none_or(|&(last, _)| last != next) {
                states.push((next, 0.0));
            }
            let to = states.len() - 1;
            states[to].1 += layer[from].0 * factor;
            layer[from].1[walls] = (to, factor);
        }
        let total: f64 = states.iter().map(|&(_, weight)| weight).sum();
        if states.len() > max_states || total <= 0.0 {
            return None;
        }
        // A long sweep would otherwise underflow.
        states.iter_mut().for_each(|(_, weight)| *weight /= total);
        layers.push(layer);
    }
    Some(sweep_back(&layers))
}

/// For each edge, the ties that it is in. `None` if a state has no room for all that are open at once.
fn touches(edges: usize, ties: &[Tie]) -> Option<Vec<Vec<Touch<'_>>>> {
    let mut by_first = Vec::from_iter(ties);
    tiny_sort::stable::sort_by_key(&mut by_first, |tie| tie.edges[0]);
    let mut touches = Vec::from_iter((0..edges).map(|_| Vec::new()));
    let mut free_from = [0; (State::BITS / BITS) as usize];
    for Tie { edges, weights } in by_first {
        let slot = free_from.iter().position(|&from| from <= edges[0])?;
        free_from[slot] = edges.last()? + 1;
        for (later, &edge) in edges.iter().rev().enumerate() {
            let shift = BITS * slot as u32;
            touches[edge].push(Touch {
                weights,
                shift,
                later,
            });
        }
    }
    Some(touches)
}

/// The state after an edge adds so many walls, and the fit of the ties that it completes.
fn decide(mut state: State, walls: usize, touches: &[Touch]) -> Option<(State, f64)> {
    const MASK: State = (1 << BITS) - 1;
    let mut fit = 1.0;
    for &Touch {
        weights,
        shift,
        later,
    } in touches
    {
        let count = (state >> shift & MASK) as usize + walls;
        let ahead = &weights[count..=count + later];
        state &= !(MASK << shift);
        if ahead.iter().all(|&weight| weight == 0.0) {
            return None;
        } else if later == 0 {
            fit *= ahead[0];
        } else {
            // Counts that promise the same from here on are one state.
            let alike = (0..count).find(|&less| weights[less..=less + later] == *ahead);
            state |= (alike.unwrap_or(count) as State) << shift;
        }
    }
    Some((state, fit))
}

fn sweep_back(layers: &[Layer]) -> Vec<f64> {
    let (mut ahead, mut chances) = (vec![1.0], Vec::with_capacity(layers.len()));
    for layer in layers.iter().rev() {
        let mut sums = [0.0; 2];
        let onward = layer.iter().map(|&(weight, ways)| {
            let [open, wall] = ways.map(|(to, factor)| factor * ahead[to]);
            sums = [sums[0] + weight * open, sums[1] + weight * wall];
            open + wall
        });
        let onward: Vec<_> = onward.collect();
        let total = sums[0] + sums[1];
        ahead = onward.into_iter().map(|weight| weight / total).collect();
        chances.push(sums[1] / total);
    }
    chances.reverse();
    chances
}
