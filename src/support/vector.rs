//! Vector instructions, chosen at run time. `Backend::PORTABLE` does the same in safe Rust.
//!
//! One binary must run on any processor. So a hot loop is handed to `Backend::run` as a closure,
//! and is inlined into one copy for each instruction set; that is why so much is
//! `#[inline(always)]`.

#![allow(unsafe_code)]

use std::sync::OnceLock;

/// An instruction set that this processor has. The field is private, so that no other module can
/// make a `Backend` for one that it lacks.
#[derive(Clone, Copy, Debug)]
pub struct Backend {
    instructions: Instructions,
}

#[derive(Clone, Copy, Debug)]
enum Instructions {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(target_arch = "x86_64")]
    Avx512,
    #[cfg(target_arch = "aarch64")]
    Neon,
}

impl Backend {
    pub const PORTABLE: Backend = Backend { instructions: Instructions::Portable };

    /// From the slowest to the fastest.
    pub fn available() -> impl Iterator<Item = Backend> {
        let sets = [
            Some(Instructions::Portable),
            #[cfg(target_arch = "x86_64")]
            x86::has_avx2().then_some(Instructions::Avx2),
            #[cfg(target_arch = "x86_64")]
            x86::has_avx512().then_some(Instructions::Avx512),
            #[cfg(target_arch = "aarch64")]
            std::arch::is_aarch64_feature_detected!("neon").then_some(Instructions::Neon),
        ];
        // A set that this processor lacks is `None`, which `flatten` leaves out.
        sets.into_iter().flatten().map(|instructions| Backend { instructions })
    }

    pub fn fastest() -> Backend {
        static FASTEST: OnceLock<Backend> = OnceLock::new();
        *FASTEST.get_or_init(|| Backend::available().last().unwrap_or(Backend::PORTABLE))
    }

    pub fn has_avx2(self) -> bool {
        match self.instructions {
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx2 | Instructions::Avx512 => true,
            _ => false,
        }
    }

    /// Runs `work`. All that is inlined into it is compiled for this instruction set.
    pub fn run<T>(self, work: impl FnOnce(Backend) -> T) -> T {
        match self.instructions {
            Instructions::Portable => work(Backend::PORTABLE),
            // SAFETY: this back end exists only where `has_avx2` said yes.
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx2 => unsafe { x86::with_avx2(work) },
            // SAFETY: this back end exists only where `has_avx512` said yes.
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx512 => unsafe { x86::with_avx512(work) },
            // Every program for ARM is compiled with NEON already.
            #[cfg(target_arch = "aarch64")]
            Instructions::Neon => work(Backend { instructions: Instructions::Neon }),
        }
    }

    /// Bit `i` tells whether `block[i]` is `byte`.
    #[inline(always)]
    pub fn matches(self, block: &[u8; 64], byte: u8) -> u64 {
        match self.instructions {
            Instructions::Portable => matches_portable(block, byte),
            // SAFETY: as in `run`.
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx2 => unsafe { x86::matches_avx2(block, byte) },
            // SAFETY: as in `run`.
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx512 => unsafe { x86::matches_avx512(block, byte) },
            // SAFETY: this back end exists only where the processor said that it has NEON.
            #[cfg(target_arch = "aarch64")]
            Instructions::Neon => unsafe { arm::matches_neon(block, byte) },
        }
    }
}

#[inline(always)]
fn matches_portable(block: &[u8; 64], byte: u8) -> u64 {
    /// Multiplying by this gathers the low bit of each byte in the top byte.
    const GATHER: u64 = 0x0102_0408_1020_4080;
    let equal: [u8; 64] = std::array::from_fn(|index| u8::from(block[index] == byte));
    let (groups, _rest) = equal.as_chunks::<8>();
    let mut bits = 0;
    for &group in groups.iter().rev() {
        // Eight bytes that are each 0 or 1 become eight bits.
        let group_bits = u64::from_le_bytes(group).wrapping_mul(GATHER) >> 56;
        bits = bits << 8 | group_bits;
    }
    bits
}

#[cfg(target_arch = "x86_64")]
mod x86 {
    use super::{Backend, Instructions};
    use std::arch::x86_64::*;

    pub fn has_avx2() -> bool {
        is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt")
    }

    pub fn has_avx512() -> bool {
        has_avx2()
            && is_x86_feature_detected!("avx512bw")
            && is_x86_feature_detected!("avx512vl")
            && is_x86_feature_detected!("avx512vbmi2")
            && is_x86_feature_detected!("avx512vpopcntdq")
    }

    #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
    pub fn with_avx2<T>(work: impl FnOnce(Backend) -> T) -> T {
        work(Backend { instructions: Instructions::Avx2 })
    }

    #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
    #[target_feature(enable = "avx512bw,avx512vl,avx512vbmi2,avx512vpopcntdq")]
    pub fn with_avx512<T>(work: impl FnOnce(Backend) -> T) -> T {
        work(Backend { instructions: Instructions::Avx512 })
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    pub fn matches_avx2(block: &[u8; 64], byte: u8) -> u64 {
        // SAFETY: both types are 64 bytes, and every bit pattern is a valid vector.
        let halves: [__m256i; 2] = unsafe { std::mem::transmute(*block) };
        let wanted = _mm256_set1_epi8(byte as i8);
        let low = _mm256_movemask_epi8(_mm256_cmpeq_epi8(halves[0], wanted)) as u32;
        let high = _mm256_movemask_epi8(_mm256_cmpeq_epi8(halves[1], wanted)) as u32;
        u64::from(high) << 32 | u64::from(low)
    }

    #[inline]
    #[target_feature(enable = "avx512bw")]
    pub fn matches_avx512(block: &[u8; 64], byte: u8) -> u64 {
        // SAFETY: both types are 64 bytes, and every bit pattern is a valid vector.
        let bytes: __m512i = unsafe { std::mem::transmute(*block) };
        _mm512_cmpeq_epi8_mask(bytes, _mm512_set1_epi8(byte as i8))
    }
}

#[cfg(target_arch = "aarch64")]
mod arm {
    use std::arch::aarch64::*;

    /// NEON cannot gather one bit from each byte. So each equal byte becomes 1, 2, 4, ... 128,
    /// by its index in its group of eight. Three rounds of pairwise addition then sum each group.
    #[inline]
    #[target_feature(enable = "neon")]
    pub fn matches_neon(block: &[u8; 64], byte: u8) -> u64 {
        // SAFETY: both types are 64 bytes, and every bit pattern is a valid vector.
        let quarters: [uint8x16_t; 4] = unsafe { std::mem::transmute(*block) };
        let weights = vreinterpretq_u8_u64(vdupq_n_u64(0x8040_2010_0804_0201));
        let [first, second, third, fourth] =
            quarters.map(|bytes| vandq_u8(vceqq_u8(bytes, vdupq_n_u8(byte)), weights));
        let sums_of_four = vpaddq_u8(vpaddq_u8(first, second), vpaddq_u8(third, fourth));
        let sums_of_eight = vpaddq_u8(sums_of_four, sums_of_four);
        vgetq_lane_u64::<0>(vreinterpretq_u64_u8(sums_of_eight))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::support::random::Random;

    #[test]
    fn every_backend_finds_exactly_the_equal_bytes() {
        if cfg!(target_arch = "aarch64") {
            assert_eq!(Backend::available().count(), 2, "NEON must be among those tested");
        }
        let mut random = Random::new(1);
        for byte in 0..=255u8 {
            for _ in 0..20 {
                let block = std::array::from_fn(|_| byte ^ random.pick(&[0, 0, 1, 0x80, 0xff]));
                let expected = (0..64).map(|index| u64::from(block[index] == byte) << index).sum();
                for backend in Backend::available() {
                    let found = backend.run(|backend| backend.matches(&block, byte));
                    assert_eq!(found, expected, "{backend:?}");
                }
            }
        }
    }
}
