//! Text line by line as it arrives, with any line ending. It is UTF-8 unless a byte-order mark
//! says otherwise.

use encoding_rs::UTF_8;
use std::io::{self, BufRead, BufReader, Read};

const LINE_ENDS: [char; 2] = ['\r', '\n'];

/// Adds the next bytes to a text. No bytes mean the end. It is boxed so that a host which has only
/// text, as the page does, is built without the decoder's 150 KB of tables.
type Decoder = Box<dyn FnMut(&[u8], &mut String) + Send>;

pub struct Lines<R> {
    source: BufReader<R>,
    /// `None` once the source has ended.
    decoder: Option<Decoder>,
    text: String,
    /// How much of `text` has been handed out.
    taken: usize,
    /// The last line ended in CR, so an LF that comes next belongs to it.
    after_return: bool,
}

impl Lines<io::Empty> {
    pub fn of_text(text: &str) -> Self {
        let source = BufReader::with_capacity(0, io::empty());
        Self { source, decoder: None, text: text.into(), taken: 0, after_return: false }
    }
}

impl<R: Read> Lines<R> {
    pub fn new(source: R) -> Self {
        let source = BufReader::with_capacity(1 << 16, source);
        let mut decoder = UTF_8.new_decoder();
        let decode = move |bytes: &[u8], text: &mut String| {
            // With this much room the decoder takes all of the bytes.
            text.reserve(decoder.max_utf8_buffer_length(bytes.len()).unwrap_or_default());
            let _ = decoder.decode_to_string(bytes, text, bytes.is_empty());
        };
        let decoder: Option<Decoder> = Some(Box::new(decode));
        Self { source, decoder, text: String::new(), taken: 0, after_return: false }
    }

    fn unread(&self) -> &str {
        let unread = &self.text[self.taken..];
        unread.strip_prefix('\n').filter(|_| self.after_return).unwrap_or(unread)
    }

    /// Whether the next line has not arrived yet.
    pub fn would_block(&self) -> bool {
        !self.unread().contains(LINE_ENDS)
    }

    /// The next line, without its ending. Reading stops soon after a line passes `most` bytes.
    pub fn next_line(&mut self, most: usize) -> io::Result<Option<String>> {
        while self.decoder.is_some() && self.would_block() && self.unread().len() <= most {
            self.read_more()?;
        }
        let unread = self.unread();
        if unread.is_empty() {
            return Ok(None);
        }
        let whole = unread.split_inclusive(LINE_ENDS).next().unwrap_or(unread);
        // Files that were joined have marks in the middle, and DOS ends a file with Ctrl-Z.
        let line = whole.replace(['\r', '\n', '\u{feff}', '\u{1a}'], "");
        let ends_in_return = whole.ends_with('\r');
        self.taken = self.text.len() - (unread.len() - whole.len());
        self.after_return = ends_in_return;
        Ok(Some(line))
    }

    fn read_more(&mut self) -> io::Result<()> {
        let bytes = match self.source.fill_buf() {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => return Ok(()),
            bytes => bytes?,
        };
        let length = bytes.len();
        self.text.drain(..self.taken);
        self.taken = 0;
        if let Some(decode) = &mut self.decoder {
            decode(bytes, &mut self.text);
        }
        self.source.consume(length);
        self.decoder.take_if(|_| length == 0);
        Ok(())
    }
}

/// The advice for a line that can't be read, if it has the zeros of UTF-16 with no mark.
pub fn encoding_advice(line: &str) -> Option<&'static str> {
    line.contains('\0').then_some("the zero bytes suggest UTF-16, so save the file as UTF-8")
}
