//! Colours and the arithmetic of blending them.

/// Every second byte, so that two channels are multiplied at once.
const EVEN: u32 = 0x00FF_00FF;

/// A colour with its opacity. In memory it is the bytes R, G, B, A, with the opacity multiplied in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, bytemuck::NoUninit)]
#[repr(transparent)]
pub struct Color(u32);

impl Color {
    /// No colour at all.
    pub const CLEAR: Self = Self(0);

    /// An opaque colour from `0xRRGGBB`.
    pub const fn rgb(value: u32) -> Self {
        Self((value << 8 | 0xFF).swap_bytes())
    }

    /// The red, green, blue and opacity bytes.
    pub const fn channels(self) -> [u8; 4] {
        self.0.to_le_bytes()
    }

    /// This colour at a part of its opacity, from 0 to 255.
    #[inline]
    pub const fn alpha(self, alpha: u8) -> Self {
        self.scaled(weight(alpha))
    }

    /// The colour `amount` 255ths of the way to `other`.
    #[inline]
    pub const fn mix(self, other: Self, amount: u8) -> Self {
        let (to, from) = (weight(amount), 256 - weight(amount));
        let even = ((self.0 & EVEN) * from + (other.0 & EVEN) * to) >> 8;
        let odd = (self.0 >> 8 & EVEN) * from + (other.0 >> 8 & EVEN) * to;
        Self(even & EVEN | odd & !EVEN)
    }

    /// A highlight of this colour, towards a warm white.
    pub const fn lighter(self, amount: u8) -> Self {
        self.mix(Self::rgb(0xFF_FB_F0).alpha(self.opacity()), amount)
    }

    /// A shadow of this colour, towards the palette's ink.
    pub const fn darker(self, amount: u8) -> Self {
        self.mix(super::palette::INK.alpha(self.opacity()), amount)
    }

    #[inline]
    pub(crate) const fn opacity(self) -> u8 {
        (self.0 >> 24) as u8
    }

    /// Every channel times `weight` 256ths.
    #[inline]
    const fn scaled(self, weight: u32) -> Self {
        let even = (self.0 & EVEN).wrapping_mul(weight) >> 8;
        let odd = (self.0 >> 8 & EVEN).wrapping_mul(weight);
        Self(even & EVEN | odd & !EVEN)
    }

    /// This colour laid over another. No channel exceeds its opacity, so the sum cannot carry.
    #[inline]
    pub(crate) const fn over(self, below: Self) -> Self {
        Self(self.0.wrapping_add(below.scaled(256u32.wrapping_sub(self.0 >> 24)).0))
    }

    /// The sum of two lights, each channel stopping at its brightest.
    #[inline]
    pub(crate) const fn plus(self, other: Self) -> Self {
        const HIGH: u32 = 0x8080_8080;
        let low = (self.0 & !HIGH).wrapping_add(other.0 & !HIGH);
        let carry = (self.0 & other.0 | (self.0 | other.0) & low) & HIGH;
        Self(low | (self.0 | other.0) & HIGH | carry.wrapping_sub(carry >> 7))
    }
}

/// Maps 0..=255 onto 0..=256, so that a shift can stand for the division.
const fn weight(amount: u8) -> u32 {
    amount as u32 + (amount >> 7) as u32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lights_add_and_saturate_channel_by_channel() {
        for (a, b) in (0..=255u8).flat_map(|a| (0..=255u8).map(move |b| (a, b))) {
            let sum =
                Color::rgb(u32::from(a) << 8 | 0x10_00_F0).plus(Color::rgb(u32::from(b) << 8 | 0x01_00_20));
            assert_eq!(sum.channels(), [0x11, a.saturating_add(b), 0xFF, 0xFF]);
        }
    }

    #[test]
    fn any_colour_over_an_opaque_one_is_opaque() {
        let white = Color::rgb(0xFF_FF_FF);
        for alpha in 0..=255 {
            assert_eq!(white.alpha(alpha).over(white), white);
        }
        assert_eq!(Color::CLEAR.over(Color::rgb(0x12_34_56)), Color::rgb(0x12_34_56));
    }
}
