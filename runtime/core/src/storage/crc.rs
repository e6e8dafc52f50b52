//! CRC-32. The tables of `crc32fast` would add 16 KiB to every page, so a page has a plain one.

/// Of the parts, one after another.
pub fn crc32(parts: &[&[u8]]) -> u32 {
    if cfg!(target_arch = "wasm32") { plain(parts) } else { fast(parts) }
}

fn fast(parts: &[&[u8]]) -> u32 {
    let mut hasher = crc32fast::Hasher::new();
    for part in parts {
        hasher.update(part);
    }
    hasher.finalize()
}

fn plain(parts: &[&[u8]]) -> u32 {
    const POLYNOMIAL: u32 = 0xedb8_8320;
    let mut table = [0; 256];
    for (byte, entry) in (0u32..).zip(&mut table) {
        *entry = (0..8).fold(byte, |crc, _| (crc >> 1) ^ ((crc & 1) * POLYNOMIAL));
    }
    let mut crc = u32::MAX;
    for &byte in parts.iter().copied().flatten() {
        crc = (crc >> 8) ^ table[usize::from(crc as u8 ^ byte)];
    }
    !crc
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_page_and_a_desktop_get_the_same_checksum() {
        assert_eq!(plain(&[b"1234", b"", b"56789"]), 0xcbf4_3926);
        let every_byte: Vec<u8> = (0..=u8::MAX).collect();
        assert_eq!(plain(&[&every_byte, b"more"]), fast(&[&every_byte, b"more"]));
    }
}
