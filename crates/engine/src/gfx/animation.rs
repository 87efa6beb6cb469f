//! Writing GIFs. A frame holds only the pixels that changed, in their own 255 commonest colours.

use std::borrow::Cow;

use super::{Color, Sprite};

const UNCHANGED: u8 = 255;

/// A looping GIF in the making.
#[derive(Default)]
pub(crate) struct Animation {
    encoder: Option<gif::Encoder<Vec<u8>>>,
    previous: Vec<Color>,
}

impl Animation {
    /// Adds a frame, of the first one's size, that is shown for `delay` hundredths of a second.
    pub fn add(&mut self, image: &Sprite, delay: u16) {
        let (width, height) = (image.width() as u16, image.height() as u16);
        if self.encoder.is_none() {
            // Writing to memory cannot fail.
            self.encoder = gif::Encoder::new(Vec::new(), width, height, &[]).ok();
            if let Some(encoder) = &mut self.encoder {
                drop(encoder.set_repeat(gif::Repeat::Infinite));
            }
        }
        self.previous.resize(image.pixels().len(), Color::CLEAR);
        let changes = || {
            image.pixels().iter().zip(&self.previous).map(|(&now, &before)| (now != before).then_some(now))
        };
        let (palette, indices) = choose_colors(changes().flatten());
        let frame = gif::Frame {
            delay,
            width,
            height,
            transparent: Some(UNCHANGED),
            dispose: gif::DisposalMethod::Keep,
            palette: Some(palette),
            buffer: Cow::Owned(
                changes().map(|change| change.map_or(UNCHANGED, |color| indices[bin(color)])).collect(),
            ),
            ..gif::Frame::default()
        };
        if let Some(encoder) = &mut self.encoder {
            drop(encoder.write_frame(&frame));
        }
        self.previous.copy_from_slice(image.pixels());
    }

    /// The file.
    pub fn finish(self) -> Vec<u8> {
        self.encoder.and_then(|encoder| encoder.into_inner().ok()).unwrap_or_default()
    }
}

/// Colours that agree in the top five bits of each channel count as one.
fn bin(color: Color) -> usize {
    color.channels()[..3].iter().fold(0, |bin, channel| bin << 5 | usize::from(channel >> 3))
}

/// A palette's bytes, and for each bin the index of the nearest colour in it.
fn choose_colors(pixels: impl Iterator<Item = Color>) -> (Vec<u8>, Vec<u8>) {
    let mut counts = vec![0u32; 1 << 15];
    let mut colors = Vec::new();
    for color in pixels {
        counts[bin(color)] += 1;
        colors.extend((counts[bin(color)] == 1).then_some(color));
    }
    colors.sort_by_key(|&color| std::cmp::Reverse(counts[bin(color)]));
    let kept = &colors[..colors.len().min(UNCHANGED.into())];
    let distance = |a: Color, b: Color| {
        a.channels().iter().zip(b.channels()).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum::<u32>()
    };
    let mut indices = vec![0; counts.len()];
    for (index, &color) in colors.iter().enumerate() {
        let nearest = || (0..kept.len()).min_by_key(|&other| distance(color, kept[other])).unwrap_or(0);
        indices[bin(color)] = if index < kept.len() { index } else { nearest() } as u8;
    }
    let mut palette: Vec<u8> = kept.iter().flat_map(|color| color.channels().into_iter().take(3)).collect();
    palette.resize(3 * 256, 0);
    (palette, indices)
}
