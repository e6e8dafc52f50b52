//! The tape that `--ghost` names: a file, or a page's link to a replay.

use super::options::read_tape;
use crate::store::home::expand;
use anyhow::{Context, Result};
use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use brick_core::tape::Reader;
use brick_sdk::host::tape::Step;
use miniz_oxide::inflate::decompress_to_vec_with_limit;
use std::path::{Path, PathBuf};

const LINK_MARK: &str = "#tape=";
/// As on the page.
const MAX_LINKED_TAPE: usize = 4 * 1024 * 1024;

pub struct Ghost {
    /// What messages call it.
    pub name: String,
    /// `None` for a link.
    pub path: Option<PathBuf>,
    pub lines: Vec<Option<Step>>,
}

impl Ghost {
    pub fn read(typed: &str) -> Result<Self> {
        let Some((_, packed)) = typed.split_once(LINK_MARK) else {
            let path = expand(Path::new(typed));
            let lines = read_tape(&path)?;
            return Ok(Self { name: path.display().to_string(), path: Some(path), lines });
        };
        let name = "the link's replay".to_owned();
        let deflated = BASE64_URL_SAFE_NO_PAD.decode(packed.trim()).ok();
        let tape = deflated.and_then(|it| decompress_to_vec_with_limit(&it, MAX_LINKED_TAPE).ok());
        let tape = tape.context("the link is damaged, cut off or over 4 MiB; copy all of it")?;
        let lines = Reader::new(&tape[..], &name, None).all_lines()?;
        Ok(Self { name, path: None, lines })
    }
}
