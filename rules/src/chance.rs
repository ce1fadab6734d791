//! Draws that rest on a generator's raw words alone.
//!
//! `rand` keeps ChaCha12's words, but may change how it makes a range, a choice or a shuffle of
//! them. Seeds, riddle codes and dates must deal the same for ever, so no line here may change
//! what it returns or how many words it takes.

use rand::Rng;

/// The draws that the rules and the bots make. They are the same in every release.
pub trait Chance: Rng {
    /// The generator's next 32 bits.
    fn word(&mut self) -> u32 {
        self.next_u32()
    }

    /// A number from 0 up to, but not including, `bound`. It is 0 if `bound` is.
    fn below(&mut self, bound: u32) -> u32 {
        // Canon's method: scale a word, and where more bits could carry, add one more word's.
        let (whole, rest) = scale(self.word(), bound);
        let carries =
            rest > bound.wrapping_neg() && rest.checked_add(scale(self.word(), bound).0).is_none();
        whole + u32::from(carries)
    }

    /// An index into so many items.
    fn index_below(&mut self, count: usize) -> usize {
        self.below(u32::try_from(count).unwrap_or(u32::MAX)) as usize
    }

    /// One of the items, if there are any.
    fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        (!items.is_empty()).then(|| &items[self.index_below(items.len())])
    }

    /// One of the items, each as likely as its weight, unless none has any.
    fn pick_weighted<'a, T>(
        &mut self,
        items: &'a [T],
        weight: impl Fn(&T) -> u32,
    ) -> Option<&'a T> {
        let total = items.iter().map(&weight).try_fold(0, u32::checked_add)?;
        // Lemire's method: draw again in the sliver that would favour some values.
        let sliver = total.wrapping_neg().checked_rem(total)?;
        let mut draws = std::iter::repeat_with(|| scale(self.word(), total));
        let (drawn, _) = draws.find(|&(_, rest)| rest >= sliver)?;
        let mut passed = 0;
        items.iter().find(|item| {
            passed += weight(item);
            passed > drawn
        })
    }

    /// Whether something happens that does so `times` in every `out_of`.
    fn happens(&mut self, times: u32, out_of: u32) -> bool {
        if times >= out_of {
            return true;
        }
        let share = f64::from(times) / f64::from(out_of);
        let (low, high) = (u64::from(self.word()), u64::from(self.word()));
        (high << 32 | low) < (share * (1_u128 << 64) as f64) as u64
    }

    /// A number from 0 up to, but not including, 1.
    fn fraction(&mut self) -> f32 {
        (self.word() >> 8) as f32 / (1 << 24) as f32
    }

    /// Puts the items in a random order.
    fn shuffle<T>(&mut self, items: &mut [T]) {
        // Fisher and Yates, where one draw holds the choices for as many places as fit in a word.
        let (mut choices, mut drawn_for) = (0, 1);
        for count in (2..u32::MAX).take(items.len().saturating_sub(1)) {
            if count > drawn_for {
                let mut product = 1_u32;
                while let Some(more) = product.checked_mul(drawn_for + 1) {
                    (product, drawn_for) = (more, drawn_for + 1);
                }
                choices = self.below(product);
            }
            items.swap(count as usize - 1, (choices % count) as usize);
            choices /= count;
        }
    }
}

impl<R: Rng + ?Sized> Chance for R {}

/// `bound` times the word as a fraction of 1: the whole part, and the rest.
fn scale(word: u32, bound: u32) -> (u32, u32) {
    let product = u64::from(word) * u64::from(bound);
    ((product >> 32) as u32, product as u32)
}
