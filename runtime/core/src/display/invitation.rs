//! A link for a friend, with its QR code.

use qrcodegen::{QrCode, QrCodeEcc, QrSegment};

/// The light modules on each side of a code. Scanners need some, and two are enough on a screen.
const MARGIN: i32 = 2;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    pub link: String,
    /// Row by row, with the margin: whether each module is dark. It is empty if no code can hold
    /// the link.
    pub code: Vec<Vec<bool>>,
}

impl Invitation {
    pub fn new(link: String) -> Self {
        let segments = [QrSegment::make_bytes(link.as_bytes())];
        let mut rows = Vec::new();
        if let Ok(code) = QrCode::encode_segments(&segments, QrCodeEcc::Low) {
            let places = || -MARGIN..code.size() + MARGIN;
            for y in places() {
                rows.push(places().map(|x| code.get_module(x, y)).collect());
            }
        }
        Self { link, code: rows }
    }

    /// The link in lines of so many characters.
    pub(super) fn lines(&self, columns: usize) -> Vec<String> {
        let letters: Vec<char> = self.link.chars().collect();
        letters.chunks(columns.max(1)).map(String::from_iter).collect()
    }
}
