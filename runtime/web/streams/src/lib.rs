//! Sorts the bytes of WebAssembly modules into streams, so that they compress better: code often
//! repeats its instructions with other operands.
//!
//! [`split`] and [`join`] take the same walk through a module, which decides each byte's stream from
//! the bytes before it. So any bytes come back as they were, and an instruction that the walk
//! doesn't know costs only some compression.
#![no_std]

extern crate alloc;

use alloc::vec::Vec;

#[derive(Clone, Copy)]
enum Stream {
    /// Of each module, in four bytes.
    Lengths,
    /// Every section but the code.
    Sections,
    /// Of each function.
    Sizes,
    Instructions,
    Locals,
    Constants,
    Offsets,
    Calls,
    Branches,
}

const STREAMS: usize = Stream::Branches as usize + 1;
const CODE_SECTION: u8 = 10;

/// Gives the length of each stream in four bytes, and then the streams.
pub fn split(modules: &[&[u8]]) -> Vec<u8> {
    let mut streams: [Vec<u8>; STREAMS] = Default::default();
    for module in modules {
        streams[Stream::Lengths as usize].extend((module.len() as u32).to_le_bytes());
        let mut bytes = module.iter();
        walk(module.len(), |stream| {
            let byte = *bytes.next()?;
            streams[stream as usize].push(byte);
            Some(byte)
        });
    }
    let lengths = streams.iter().flat_map(|stream| (stream.len() as u32).to_le_bytes());
    [lengths.collect(), streams.concat()].concat()
}

/// Writes the modules one after another. `None` unless they fill `modules` exactly.
pub fn join(split: &[u8], modules: &mut [u8]) -> Option<()> {
    let (lengths, mut rest) = split.split_at_checked(4 * STREAMS)?;
    let mut streams: [&[u8]; STREAMS] = Default::default();
    for (stream, length) in streams.iter_mut().zip(numbers(lengths)) {
        *stream = rest.split_off(..length)?;
    }
    let mut places = modules.iter_mut();
    for length in numbers(streams[Stream::Lengths as usize]) {
        let left = places.len().checked_sub(length)?;
        walk(length, |stream| {
            let byte = *streams[stream as usize].split_off_first()?;
            *places.next()? = byte;
            Some(byte)
        });
        if places.len() != left {
            return None;
        }
    }
    (places.len() == 0).then_some(())
}

fn numbers(bytes: &[u8]) -> impl Iterator<Item = usize> {
    bytes.as_chunks().0.iter().map(|&number| u32::from_le_bytes(number) as usize)
}

/// `carry` moves the module's next byte to or from a stream, and returns it.
fn walk(length: usize, carry: impl FnMut(Stream) -> Option<u8>) {
    Walk { carry, left: length }.module();
}

/// Each step gives `None` at the module's end, which is the only way in which the walk ends.
struct Walk<F> {
    carry: F,
    left: usize,
}

impl<F: FnMut(Stream) -> Option<u8>> Walk<F> {
    fn module(&mut self) -> Option<()> {
        // The magic number and the version.
        self.bytes(Stream::Sections, 8)?;
        loop {
            let section = self.byte(Stream::Sections)?;
            let size = self.number(Stream::Sections)?;
            if section == CODE_SECTION {
                for _ in 0..self.number(Stream::Sections)? {
                    self.function()?;
                }
            } else {
                self.bytes(Stream::Sections, size)?;
            }
        }
    }

    fn function(&mut self) -> Option<()> {
        let size = self.number(Stream::Sizes)?;
        let end = self.left.saturating_sub(size as usize);
        // A count and a type for each group of locals.
        for _ in 0..self.number(Stream::Instructions)? {
            self.operands(Stream::Instructions, 2)?;
        }
        while self.left > end {
            self.instruction()?;
        }
        Some(())
    }

    fn instruction(&mut self) -> Option<()> {
        match self.byte(Stream::Instructions)? {
            // block, loop, if; global.get, global.set; the prefix of the longer opcodes
            0x02..=0x04 | 0x23 | 0x24 | 0xfc => self.operands(Stream::Instructions, 1),
            // br, br_if
            0x0c | 0x0d => self.operands(Stream::Branches, 1),
            // br_table, which has a default after its labels
            0x0e => {
                let labels = self.number(Stream::Branches)?;
                self.operands(Stream::Branches, labels.saturating_add(1))
            }
            // call
            0x10 => self.operands(Stream::Calls, 1),
            // call_indirect
            0x11 => self.operands(Stream::Instructions, 2),
            // local.get, local.set, local.tee
            0x20..=0x22 => self.operands(Stream::Locals, 1),
            // The loads and stores. The alignment nearly always follows from the opcode.
            0x28..=0x3e => {
                self.number(Stream::Instructions)?;
                self.operands(Stream::Offsets, 1)
            }
            // i32.const, i64.const; f32.const; f64.const
            0x41 | 0x42 => self.operands(Stream::Constants, 1),
            0x43 => self.bytes(Stream::Constants, 4),
            0x44 => self.bytes(Stream::Constants, 8),
            _ => Some(()),
        }
    }

    fn operands(&mut self, stream: Stream, count: u32) -> Option<()> {
        for _ in 0..count {
            self.number(stream)?;
        }
        Some(())
    }

    /// In LEB128. Only its low 32 bits are given, which is all that a size or a count has.
    fn number(&mut self, stream: Stream) -> Option<u32> {
        let (mut number, mut shift) = (0, 0_u32);
        loop {
            let byte = self.byte(stream)?;
            number |= u32::from(byte & 0x7f).unbounded_shl(shift);
            if byte < 0x80 {
                return Some(number);
            }
            shift = shift.saturating_add(7);
        }
    }

    fn bytes(&mut self, stream: Stream, count: u32) -> Option<()> {
        for _ in 0..count {
            self.byte(stream)?;
        }
        Some(())
    }

    fn byte(&mut self, stream: Stream) -> Option<u8> {
        self.left = self.left.checked_sub(1)?;
        (self.carry)(stream)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use alloc::vec;

    /// One function: `local.get 5`, `i32.const 300`, `call 7`, `end`.
    const MODULE: &[u8] = b"\0asm\x01\0\0\0\x0a\x0b\x01\x09\0\x20\x05\x41\xac\x02\x10\x07\x0b";

    #[test]
    fn operands_are_set_apart_from_their_instructions() {
        assert!(split(&[MODULE]).ends_with(b"\0\x20\x41\x10\x0b\x05\xac\x02\x07"));
    }

    #[test]
    fn modules_come_back_as_they_were_however_they_are_damaged() {
        for place in 0..MODULE.len() {
            for byte in 0..=255 {
                let mut damaged = MODULE.to_vec();
                damaged[place] = byte;
                let modules = [&damaged, &MODULE[..place], MODULE];
                let mut joined = vec![0; 2 * MODULE.len() + place];
                assert_eq!(join(&split(&modules), &mut joined), Some(()));
                assert_eq!(joined, modules.concat());
            }
        }
    }

    #[test]
    fn streams_that_are_cut_off_or_dont_fit_are_refused() {
        let split = split(&[MODULE]);
        let room = MODULE.len();
        for (length, room) in
            [(split.len() - 1, room), (split.len(), room - 1), (split.len(), room + 1)]
        {
            assert_eq!(join(&split[..length], &mut vec![0; room]), None);
        }
    }
}
