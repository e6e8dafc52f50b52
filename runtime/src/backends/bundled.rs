//! The cartridges that the binary carries, and unpacking them to where they can be loaded.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::{env, fmt, fs};

pub struct Bundled {
    pub name: &'static str,
    size: u64,
    crc: u32,
    deflated: &'static [u8],
}

/// Those of the repository's `roms.toml`, in its order.
pub static ALL: &[Bundled] = include!(concat!(env!("OUT_DIR"), "/bundled.rs"));

pub fn named(name: &str) -> Option<&'static Bundled> {
    ALL.iter().find(|bundled| bundled.name == name)
}

/// The game that has this [`alias`](Bundled::alias).
pub fn aliased(name: &str) -> Option<&'static Bundled> {
    ALL.iter().find(|bundled| bundled.alias() == name)
}

/// The games of the first release. No cartridge of a user's has ever had one of these names beside
/// them. Any other name may be in use already, so this list never grows.
pub const RESERVED_NAMES: [&str; 12] = [
    "tetris",
    "snake",
    "racing",
    "tanks",
    "frogger",
    "minesweeper",
    "stones",
    "breakout",
    "invaders",
    "shooter",
    "fill",
    "match",
];

impl Bundled {
    /// Its name on a shelf where the user's own cartridge has the usual one. Records, saved games
    /// and memory go by the name, so the two games share none.
    pub fn alias(&self) -> String {
        format!("bundled-{}", self.name)
    }

    /// The library's path in `folder`. It is written unless it is there already, and whole.
    pub(super) fn unpack(&self, folder: &Path) -> io::Result<PathBuf> {
        let name = format!("{}-{:08x}{}", self.name, self.crc, env::consts::DLL_SUFFIX);
        let path = folder.join(name);
        if !self.is_at(&path) {
            fs::create_dir_all(folder)?;
            let bytes = miniz_oxide::inflate::decompress_to_vec(self.deflated)
                .map_err(|error| io::Error::other(error.to_string()))?;
            // Not `tempfile`, whose random names leave a block behind that valgrind would report to
            // every user of the brickgame library.
            let draft = path.with_extension(format!("{:x}", RandomState::new().hash_one(())));
            let written = fs::write(&draft, bytes).and_then(|()| fs::rename(&draft, &path));
            if let Err(error) = written {
                let _ = fs::remove_file(&draft);
                // Another console may have been quicker, and Windows replaces no library in use.
                if !self.is_at(&path) {
                    return Err(error);
                }
            }
        }
        Ok(path)
    }

    fn is_at(&self, path: &Path) -> bool {
        let same_size = fs::metadata(path).is_ok_and(|file| file.len() == self.size);
        same_size && checksum(path).is_ok_and(|crc| crc == self.crc)
    }
}

/// It reads a little at a time, as the allocator would keep the room for a whole library.
fn checksum(path: &Path) -> io::Result<u32> {
    let mut file = fs::File::open(path)?;
    let mut hasher = crc32fast::Hasher::new();
    let mut buffer = [0; 16 << 10];
    loop {
        match file.read(&mut buffer)? {
            0 => return Ok(hasher.finalize()),
            length => hasher.update(&buffer[..length]),
        }
    }
}

impl fmt::Debug for Bundled {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name)
    }
}
