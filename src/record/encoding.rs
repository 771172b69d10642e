//! A file's bytes as text, whichever editor saved them.

/// Windows-1252 from 0x80 to 0x9F. The rest of it is Latin-1.
const WINDOWS: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";
/// How much of a file shows whether it is UTF-16.
const SAMPLE: usize = 512;

/// Reads UTF-8, UTF-16 or Windows-1252, and makes every line end a line feed.
pub fn decode(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len());
    let mut after_return = false;
    let mut push = |letter: char| {
        match letter {
            '\n' if after_return => {}
            '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => text.push('\n'),
            // Zeros that were kept could make the text look like UTF-16 when it is read again.
            '\u{feff}' | '\0' => {}
            _ => text.push(letter),
        }
        after_return = letter == '\r';
    };
    if let Some(unit) = utf16(bytes) {
        let units = bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]]));
        char::decode_utf16(units).for_each(|it| push(it.unwrap_or(char::REPLACEMENT_CHARACTER)));
    } else {
        // Line by line, since files from different editors get joined.
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        for line in bytes.split_inclusive(|byte| matches!(byte, b'\n' | b'\r')) {
            match str::from_utf8(line) {
                Ok(line) => line.chars().for_each(&mut push),
                Err(_) => line.iter().for_each(|&byte| push(windows(byte))),
            }
        }
    }
    text
}

fn windows(byte: u8) -> char {
    byte.checked_sub(0x80).and_then(|index| WINDOWS.chars().nth(index.into())).unwrap_or(byte.into())
}

/// How to read a pair of bytes, if the file is UTF-16. With no mark, every other byte of plain text is zero.
fn utf16(bytes: &[u8]) -> Option<fn([u8; 2]) -> u16> {
    let sample = &bytes[..bytes.len().min(SAMPLE)];
    let [even, odd] = [0, 1].map(|at| sample.chunks_exact(2).filter(|pair| pair[at] == 0).count());
    let mostly = |zeros: usize, others: usize| zeros * 4 > sample.len() && others * 4 < zeros;
    match bytes {
        [0xff, 0xfe, ..] => Some(u16::from_le_bytes),
        [0xfe, 0xff, ..] => Some(u16::from_be_bytes),
        _ if mostly(odd, even) => Some(u16::from_le_bytes),
        _ if mostly(even, odd) => Some(u16::from_be_bytes),
        _ => None,
    }
}
