//! Why an edge is settled, one step at a time.

use std::collections::BTreeMap;

use rules::Edge;

use super::solver::{Ground, Record};
use super::{Clue, Fact, Solver, Step};

impl Solver {
    /// The steps that settle these edges, in order. An edge that was given or is unsettled has none.
    pub fn proof(&self, edges: impl IntoIterator<Item = Edge>) -> Vec<Step> {
        self.steps_since(0, edges.into_iter().collect())
    }

    /// Whether an edge is settled by a deduction, and was not given.
    pub fn is_deduced(&self, edge: Edge) -> bool {
        self.record_of(edge).is_some()
    }

    /// The clue in the last step of an edge's proof.
    pub fn clue(&self, edge: Edge) -> Option<Clue> {
        match &self.records[self.record_of(edge)?].ground {
            Ground::Clue(clue) => Some(*clue),
            Ground::Refutation(steps) => steps.last().map(|step| step.clue),
        }
    }

    /// The steps from a supposition to the clue that it broke, which are in the records from `first`.
    pub(super) fn refutation(&self, supposed: Fact, clue: Clue, first: usize) -> Vec<Step> {
        let given = clue.premises(self.size(), |edge| self.edge(edge), &[]);
        let mut steps = self.steps_since(first, given.iter().map(|fact| fact.edge).collect());
        steps.push(Step {
            clue,
            given,
            settled: vec![!supposed],
            supposed: None,
            refutes: true,
        });
        for step in &mut steps {
            step.supposed = Some(supposed);
        }
        steps
    }

    fn steps_since(&self, first: usize, mut wanted: Vec<Edge>) -> Vec<Step> {
        let mut used = BTreeMap::new();
        while let Some(edge) = wanted.pop() {
            let Some(index) = self.record_of(edge).filter(|&index| index >= first) else {
                continue;
            };
            used.entry(index).or_insert_with(|| {
                let record = &self.records[index];
                let steps = self.steps_of(record);
                let given = steps.iter().flat_map(|step| &step.given);
                let earlier = |&edge: &Edge| self.edge_within(record.seen, edge).is_some();
                wanted.extend(given.map(|fact| fact.edge).filter(earlier));
                steps
            });
        }
        used.into_values().flatten().collect()
    }

    fn record_of(&self, edge: Edge) -> Option<usize> {
        let place = self.place(edge).filter(|_| !self.confirmed[edge])?;
        let index = self.records.partition_point(|r| r.settled.end <= place);
        let settled = &self.records.get(index)?.settled;
        settled.contains(&place).then_some(index)
    }

    fn steps_of(&self, record: &Record) -> Vec<Step> {
        match record.ground {
            Ground::Refutation(ref steps) => steps.to_vec(),
            Ground::Clue(clue) => {
                let settled = self.facts()[record.settled.clone()].to_vec();
                let walls = |edge| self.edge_within(record.seen, edge);
                vec![Step {
                    clue,
                    given: clue.premises(self.size(), walls, &settled),
                    settled,
                    supposed: None,
                    refutes: false,
                }]
            }
        }
    }
}
