//! GIF's compression, made quick for frames that are mostly long runs of one index.
//!
//! The `gif` crate looks each pixel up in its dictionary, and takes 2 seconds of processor time
//! over 600 half-moves of long slides. This takes 0.35.

const INDEX_BITS: u8 = 8;
const RESET: u16 = 1 << INDEX_BITS;
const END: u16 = RESET + 1;
const MOST_CODES: usize = 1 << 12;

pub(crate) struct Lzw {
    /// The index that comes in long runs.
    common: u8,
    /// For each code and index, the code of that phrase followed by that index, or 0.
    longer: Vec<u16>,
    /// Where `longer` holds each code after `END`.
    entries: Vec<usize>,
    /// The codes for one, two, three and more times the common index.
    runs: Vec<u16>,
}

impl Lzw {
    pub fn new(common: u8) -> Lzw {
        let longer = vec![0; MOST_CODES << INDEX_BITS];
        Lzw { common, longer, entries: Vec::new(), runs: vec![common.into()] }
    }

    /// A frame's data, as `gif` takes it ready-made.
    pub fn compress(&mut self, mut pixels: &[u8]) -> Vec<u8> {
        let mut output = Bits { bytes: vec![INDEX_BITS], waiting: 0, count: 0 };
        self.forget();
        output.write(RESET, self.width());
        while !pixels.is_empty() {
            let (code, length) = self.longest_phrase(pixels);
            output.write(code, self.width());
            pixels = &pixels[length..];
            if self.next_code() == MOST_CODES {
                output.write(RESET, self.width());
                self.forget();
            } else {
                // A decoder counts an entry after the last phrase too, which may widen the end code.
                self.learn(code, pixels.first().copied().unwrap_or_default());
            }
        }
        output.write(END, self.width());
        output.write(0, 7);
        output.bytes
    }

    fn longest_phrase(&self, pixels: &[u8]) -> (u16, usize) {
        let mut code = u16::from(pixels[0]);
        let mut length = 1;
        if pixels[0] == self.common {
            length = run_length(&pixels[..pixels.len().min(self.runs.len())], self.common);
            code = self.runs[length - 1];
        }
        for &index in &pixels[length..] {
            match self.longer[entry(code, index)] {
                0 => break,
                longer => (code, length) = (longer, length + 1),
            }
        }
        (code, length)
    }

    fn learn(&mut self, code: u16, index: u8) {
        let new = self.next_code() as u16;
        self.longer[entry(code, index)] = new;
        self.entries.push(entry(code, index));
        if index == self.common && self.runs.last() == Some(&code) {
            self.runs.push(new);
        }
    }

    fn forget(&mut self) {
        self.entries.drain(..).for_each(|entry| self.longer[entry] = 0);
        self.runs.truncate(1);
    }

    fn next_code(&self) -> usize {
        usize::from(END) + 1 + self.entries.len()
    }

    /// The bits of the highest code so far.
    fn width(&self) -> u32 {
        (self.next_code() - 1).ilog2() + 1
    }
}

/// Few indices are in use, so this order keeps the busy part of the table small.
fn entry(code: u16, index: u8) -> usize {
    usize::from(index) * MOST_CODES + usize::from(code)
}

/// How many of the first pixels are `index`.
fn run_length(pixels: &[u8], index: u8) -> usize {
    let blocks = pixels.as_chunks::<16>().0.iter().take_while(|&&block| block == [index; 16]);
    let whole = 16 * blocks.count();
    whole + pixels[whole..].iter().take_while(|&&pixel| pixel == index).count()
}

struct Bits {
    bytes: Vec<u8>,
    waiting: u32,
    count: u32,
}

impl Bits {
    fn write(&mut self, code: u16, width: u32) {
        self.waiting |= u32::from(code) << self.count;
        self.count += width;
        while self.count >= 8 {
            self.bytes.push(self.waiting as u8);
            (self.waiting, self.count) = (self.waiting >> 8, self.count - 8);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::iter;

    use gif::{DecodeOptions, Encoder, Frame};

    use super::*;

    #[test]
    fn frames_of_any_length_decode_to_their_pixels() {
        let mut rng = fastrand::Rng::with_seed(5);
        let mut lzw = Lzw::new(200);
        // Noise adds a code for nearly each pixel, so these end on both sides of each widening.
        let lengths = [1..20, 245..270, 760..790, 1790..1850, 3850..4000, 65_500..65_510];
        for (length, longest_run) in lengths.into_iter().flatten().flat_map(|n| [(n, 0), (n, 900)])
        {
            let stretch = |_| iter::repeat_n(200, rng.usize(..=longest_run)).chain([rng.u8(..)]);
            let pixels: Vec<u8> = (0..length).flat_map(stretch).take(length.into()).collect();
            let buffer = lzw.compress(&pixels).into();
            let mut encoder = Encoder::new(Vec::new(), length, 1, &[0; 768]).unwrap();
            let frame = Frame { width: length, height: 1, buffer, ..Frame::default() };
            encoder.write_lzw_pre_encoded_frame(&frame).unwrap();
            let file = encoder.into_inner().unwrap();
            let mut options = DecodeOptions::new();
            options.check_lzw_end_code(true);
            let mut decoder = options.read_info(file.as_slice()).unwrap();
            assert!(decoder.read_next_frame().unwrap().unwrap().buffer == pixels, "{length}");
        }
    }
}
