//! A module's memory, and the checks on every address that the module gives.

use brick_sdk::host::{AddressSpace, Fault};

/// The bounds are checked before `read` or `write` is called.
pub trait Memory {
    /// In bytes.
    fn size(&self) -> usize;
    fn read(&self, at: usize, into: &mut [u8]);
    fn write(&mut self, at: usize, bytes: &[u8]);
}

impl Memory for &mut [u8] {
    fn size(&self) -> usize {
        self.len()
    }

    fn read(&self, at: usize, into: &mut [u8]) {
        into.copy_from_slice(&self[at..][..into.len()]);
    }

    fn write(&mut self, at: usize, bytes: &[u8]) {
        self[at..][..bytes.len()].copy_from_slice(bytes);
    }
}

/// The address `at`, if there are `length` bytes there. A memory never shrinks, so it stays good.
pub(super) fn check(memory: &dyn Memory, at: u64, length: u64) -> Result<usize, Fault> {
    let size = memory.size();
    if at + length > size as u64 {
        return Err(format!(
            "gave the console a pointer outside its memory: {length} bytes at {at}, of {size}"
        ));
    }
    Ok(at as usize)
}

/// A memory to read a description from.
pub(super) struct Checked<'a>(pub(super) &'a dyn Memory);

impl AddressSpace for Checked<'_> {
    const POINTER: u64 = 4;
    const U64_ALIGNMENT: u64 = 8;

    fn number(&self, at: u64, size: u64) -> Result<u64, Fault> {
        let mut bytes = [0; 8];
        self.0.read(check(self.0, at, size)?, &mut bytes[..size as usize]);
        Ok(u64::from_le_bytes(bytes))
    }

    fn string(&self, at: u64, most: usize) -> Result<Vec<u8>, Fault> {
        let start = check(self.0, at, 1)?;
        let mut bytes = vec![0; most.min(self.0.size() - start)];
        self.0.read(start, &mut bytes);
        if let Some(length) = bytes.iter().position(|&byte| byte == 0) {
            bytes.truncate(length);
        } else {
            // Either it is too long, which the caller sees, or the memory ends before it does.
            check(self.0, at, most as u64)?;
        }
        Ok(bytes)
    }
}
