//! Sixteen 16-bit numbers at once: with AVX2 where the processor has it, and portably elsewhere.
//!
//! Compilers do not reliably find these instructions in plain loops.
#![allow(unsafe_code, reason = "AVX2 is chosen at run time")]

use std::array::from_fn;

use wide::{i16x8, i16x16, i32x4, i32x8, u16x16};

pub const LANES: usize = 16;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C, align(32))]
pub struct Block(pub [i16; LANES]);

pub fn blocks<const B: usize>(lane: impl Fn(usize) -> i16) -> [Block; B] {
    from_fn(|block| Block(from_fn(|at| lane(block * LANES + at))))
}

/// Arithmetic wraps, unless it says otherwise.
pub trait Lanes: Copy {
    /// Eight 32-bit sums.
    type Sums: Copy;

    fn from_array(lanes: [i16; LANES]) -> Self;
    fn store(self) -> Block;
    /// The same two numbers eight times over.
    fn repeat(pair: [i16; 2]) -> Self;
    fn plus(self, other: Self) -> Self;
    fn minus(self, other: Self) -> Self;
    fn plus_at_most_max(self, other: Self) -> Self;
    fn positive(self) -> Self;
    /// Lanes that have wrapped past `i16::MAX` come back to it.
    fn unwrapped(self) -> Self;
    /// The products divided by 2¹⁵, and rounded. No lane of `other` may be `i16::MIN`.
    fn scaled(self, other: Self) -> Self;
    /// The products of neighbouring lanes, added two by two.
    fn times(self, other: Self) -> Self::Sums;
    fn add_sums(a: Self::Sums, b: Self::Sums) -> Self::Sums;
    fn load_sums(sums: [i32; LANES / 2]) -> Self::Sums;
    /// Sixteen sums, divided by two to the power of `BITS` and cut off at the ends of `i16`.
    fn narrow<const BITS: i32>(sums: [Self::Sums; 2]) -> Self;
    fn total(sums: Self::Sums) -> i32;
    /// The total of the even sums and that of the odd ones, each narrowed likewise, in every lane.
    fn spread_totals<const BITS: i32>(sums: Self::Sums) -> [Self; 2];

    #[inline(always)]
    fn load(block: &Block) -> Self {
        Self::from_array(block.0)
    }
}

/// Work that can be done with any [`Lanes`]. `run` must be `#[inline(always)]`.
pub trait Kernel {
    type Output;

    fn run<L: Lanes>(self) -> Self::Output;
}

/// Runs a kernel with the best lanes there are.
#[inline]
pub fn run<K: Kernel>(kernel: K) -> K::Output {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        // SAFETY: the processor has AVX2.
        return unsafe { avx2::run(kernel) };
    }
    kernel.run::<Portable>()
}

/// Wasm SIMD, NEON or SSE2, whichever the build is for.
pub type Portable = i16x16;

impl Lanes for Portable {
    type Sums = i32x8;

    #[inline(always)]
    fn from_array(lanes: [i16; LANES]) -> Self {
        bytemuck::cast(lanes)
    }

    #[inline(always)]
    fn store(self) -> Block {
        Block(self.to_array())
    }

    #[inline(always)]
    fn repeat(pair: [i16; 2]) -> Self {
        bytemuck::cast(i32x8::splat(bytemuck::cast(pair)))
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        self + other
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        self - other
    }

    #[inline(always)]
    fn positive(self) -> Self {
        self.max(Self::splat(0))
    }

    #[inline(always)]
    fn unwrapped(self) -> Self {
        bytemuck::cast(bytemuck::cast::<_, u16x16>(self).min(u16x16::splat(i16::MAX as u16)))
    }

    #[inline(always)]
    fn plus_at_most_max(self, other: Self) -> Self {
        self.saturating_add(other)
    }

    #[inline(always)]
    fn scaled(self, other: Self) -> Self {
        self.mul_scale_round(other)
    }

    #[inline(always)]
    fn times(self, other: Self) -> i32x8 {
        self.dot(other)
    }

    #[inline(always)]
    fn add_sums(a: i32x8, b: i32x8) -> i32x8 {
        a + b
    }

    #[inline(always)]
    fn load_sums(sums: [i32; 8]) -> i32x8 {
        i32x8::from_array(sums)
    }

    #[inline(always)]
    fn narrow<const BITS: i32>([low, high]: [i32x8; 2]) -> Self {
        bytemuck::cast([
            i16x8::from_i32x8_saturate(low >> BITS),
            i16x8::from_i32x8_saturate(high >> BITS),
        ])
    }

    #[inline(always)]
    fn total(sums: i32x8) -> i32 {
        let [low, high]: [i32x4; 2] = bytemuck::cast(sums);
        (low + high).reduce_add()
    }

    #[inline(always)]
    fn spread_totals<const BITS: i32>(sums: i32x8) -> [Self; 2] {
        let [low, high]: [i32x4; 2] = bytemuck::cast(sums);
        let [a, b, c, d] = (low + high).to_array();
        let totals = (i32x4::from_array([a, b, c, d]) + i32x4::from_array([c, d, a, b])) >> BITS;
        let narrowed = i16x8::from_i32x8_saturate(bytemuck::cast([totals; 2])).to_array();
        [Self::splat(narrowed[0]), Self::splat(narrowed[1])]
    }
}

#[cfg(target_arch = "x86_64")]
mod avx2 {
    use std::arch::x86_64::*;

    use bytemuck::cast;

    use super::{Block, Kernel, Lanes};

    #[target_feature(enable = "avx2")]
    pub fn run<K: Kernel>(kernel: K) -> K::Output {
        kernel.run::<Avx2>()
    }

    /// SAFETY, for every block below: this type is private, and only `run` hands it out.
    #[derive(Clone, Copy)]
    struct Avx2(__m256i);

    impl Lanes for Avx2 {
        type Sums = __m256i;

        #[inline(always)]
        fn from_array(lanes: [i16; 16]) -> Self {
            Self(cast(lanes))
        }

        #[inline(always)]
        fn store(self) -> Block {
            Block(cast(self.0))
        }

        #[inline(always)]
        fn repeat(pair: [i16; 2]) -> Self {
            Self(unsafe { _mm256_set1_epi32(cast(pair)) })
        }

        #[inline(always)]
        fn plus(self, other: Self) -> Self {
            Self(unsafe { _mm256_add_epi16(self.0, other.0) })
        }

        #[inline(always)]
        fn minus(self, other: Self) -> Self {
            Self(unsafe { _mm256_sub_epi16(self.0, other.0) })
        }

        #[inline(always)]
        fn positive(self) -> Self {
            Self(unsafe { _mm256_max_epi16(self.0, _mm256_setzero_si256()) })
        }

        #[inline(always)]
        fn unwrapped(self) -> Self {
            Self(unsafe { _mm256_min_epu16(self.0, _mm256_set1_epi16(i16::MAX)) })
        }

        #[inline(always)]
        fn plus_at_most_max(self, other: Self) -> Self {
            Self(unsafe { _mm256_adds_epi16(self.0, other.0) })
        }

        #[inline(always)]
        fn scaled(self, other: Self) -> Self {
            Self(unsafe { _mm256_mulhrs_epi16(self.0, other.0) })
        }

        #[inline(always)]
        fn times(self, other: Self) -> __m256i {
            unsafe { _mm256_madd_epi16(self.0, other.0) }
        }

        #[inline(always)]
        fn add_sums(a: __m256i, b: __m256i) -> __m256i {
            unsafe { _mm256_add_epi32(a, b) }
        }

        #[inline(always)]
        fn load_sums(sums: [i32; 8]) -> __m256i {
            cast(sums)
        }

        #[inline(always)]
        fn narrow<const BITS: i32>([low, high]: [__m256i; 2]) -> Self {
            unsafe {
                let (low, high) = (_mm256_srai_epi32::<BITS>(low), _mm256_srai_epi32::<BITS>(high));
                Self(_mm256_permute4x64_epi64::<0b11_01_10_00>(_mm256_packs_epi32(low, high)))
            }
        }

        #[inline(always)]
        fn total(sums: __m256i) -> i32 {
            let [even, odd]: [i32; 2] = unsafe { cast(_mm_cvtsi128_si64(fold(sums))) };
            even.wrapping_add(odd)
        }

        #[inline(always)]
        fn spread_totals<const BITS: i32>(sums: __m256i) -> [Self; 2] {
            unsafe {
                let totals = _mm_srai_epi32::<BITS>(fold(sums));
                let narrowed = _mm_packs_epi32(totals, totals);
                let odd = _mm_srli_epi32::<16>(narrowed);
                [Self(_mm256_broadcastw_epi16(narrowed)), Self(_mm256_broadcastw_epi16(odd))]
            }
        }
    }

    /// The totals of the even and the odd sums, in the lowest two lanes.
    #[inline(always)]
    fn fold(sums: __m256i) -> __m128i {
        unsafe {
            let four =
                _mm_add_epi32(_mm256_castsi256_si128(sums), _mm256_extracti128_si256::<1>(sums));
            _mm_add_epi32(four, _mm_shuffle_epi32::<0b1110>(four))
        }
    }
}
