//! The SDK's source, which `new` and `upgrade` copy into projects.

use crate::Result;
use std::fs;
use std::path::Path;

/// The expression for each file's path and text.
pub fn table(root: &Path) -> Result<String> {
    Ok(format!("&[\n{}{}]", carry(root, "sdk/Cargo.toml")?, carry(root, "sdk/src")?))
}

/// A table row, of its path and its text, for a file or for each source file in a folder.
fn carry(root: &Path, path: &str) -> Result<String> {
    let whole = root.join(path);
    if whole.is_file() {
        let wanted = path.ends_with(".rs") || path.ends_with(".toml");
        let row = format!("({path:?}, include_str!({:?})),\n", whole.display().to_string());
        return Ok(if wanted { row } else { String::new() });
    }
    let names = fs::read_dir(whole)?.map(|entry| Ok(entry?.file_name().display().to_string()));
    let mut names = names.collect::<Result<Vec<String>>>()?;
    names.retain(|name| !name.starts_with('.'));
    names.sort();
    names.iter().map(|name| carry(root, &format!("{path}/{name}"))).collect()
}
