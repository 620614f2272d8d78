//! The marks of one guess against one answer, as a number.

use std::ops::{Add, BitXor};

/// How many guesses the vector code handles at once.
pub const LANES: usize = 64;

/// The integer type that holds a pattern of marks. Words of up to five letters use a byte, with the
/// marks in base 3 unless the table is renumbered. Longer words use two bytes, and each guess's patterns are numbered in the order
/// in which they turn up. A count of patterns fits the same type.
pub trait Cell:
    Copy
    + Ord
    + Default
    + Send
    + Sync
    + From<bool>
    + Into<usize>
    + Add<Output = Self>
    + BitXor<Output = Self>
{
    /// The all-green pattern, which is also the greatest pattern.
    const WIN: Self;

    /// Converts a number that is known to fit.
    fn narrow(value: usize) -> Self;
}

impl Cell for u8 {
    const WIN: Self = 242;

    #[inline(always)]
    fn narrow(value: usize) -> Self {
        value as Self
    }
}

impl Cell for u16 {
    const WIN: Self = Self::MAX;

    #[inline(always)]
    fn narrow(value: usize) -> Self {
        value as Self
    }
}

/// The cells of one answer against [`LANES`] guesses, on a cache line of their own.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Block<C>(pub [C; LANES]);

impl<C: Cell> Block<C> {
    #[inline(always)]
    pub fn splat(value: C) -> Self {
        Self([value; LANES])
    }

    /// Combines two blocks lane by lane, in a loop that the compiler turns into vector
    /// instructions.
    #[inline(always)]
    pub fn zip(mut self, other: &Self, combine: impl Fn(C, C) -> C) -> Self {
        for lane in 0..LANES {
            self.0[lane] = combine(self.0[lane], other.0[lane]);
        }
        self
    }

    /// The greater of the two patterns in each lane, where a win in `other` counts as none.
    #[inline(always)]
    pub fn max_short_of_a_win(self, other: &Self) -> Self {
        self.zip(other, |most, cell| if cell == C::WIN { most } else { most.max(cell) })
    }

    #[inline(always)]
    pub fn max(&self) -> C {
        self.0.iter().fold(C::default(), |most, &value| most.max(value))
    }
}

/// Defines `$name(vectors, …)`, which runs its body compiled for the widest vector instructions
/// that the processor has or, when `vectors` is false, for the baseline that every one has.
macro_rules! dispatched {
    ($(#[$doc:meta])* fn $name:ident $(<$C:ident>)? ($($arg:ident: $type:ty),*) $(-> $out:ty)? $body:block) => {
        $(#[$doc])*
        pub fn $name$(<$C: Cell>)?(vectors: bool, $($arg: $type),*) $(-> $out)? {
            #[inline(always)]
            fn portable$(<$C: Cell>)?($($arg: $type),*) $(-> $out)? $body

            #[multiversion::multiversion(targets("x86_64+avx512f+avx512bw+avx512vl", "x86_64+avx2"))]
            fn widest$(<$C: Cell>)?($($arg: $type),*) $(-> $out)? {
                portable($($arg),*)
            }

            if vectors { widest($($arg),*) } else { portable($($arg),*) }
        }
    };
}
pub(crate) use dispatched;
