//! Changing the settings' file. Whatever else is in it stays as the user typed it.

use super::choices::VERSION;
use super::entries::Entry;
use crate::text::{LenientToml, check_version, plain};
use anyhow::{Context, Result};
use toml_edit::{DocumentMut, Item, Table, TableLike, Value};

/// The file's new text.
pub fn edited(file: &LenientToml, entries: &[Entry]) -> Result<String> {
    check_version(&file.name, &file.text, VERSION)?;
    let text = if file.text.is_empty() { &format!("version = {VERSION}\n") } else { &file.text };
    let stuck = || format!("{} has a mistake; fix it, or changes can't be saved", file.name);
    let mut document: DocumentMut = text.parse().ok().with_context(stuck)?;
    for Entry { section: names, key, value } in entries {
        let mut table: &mut dyn TableLike = document.as_table_mut();
        for name in names {
            table = section(table, name).with_context(stuck)?;
        }
        match value {
            Some(value) => set(table, key, value.parse()?),
            None => remove(table, key),
        }
    }
    Ok(document.to_string())
}

/// The key as the user spelt it.
fn spelt(table: &dyn TableLike, name: &str) -> String {
    let mut keys = table.iter().map(|(key, _)| key);
    keys.find(|key| plain(key) == plain(name)).unwrap_or(name).into()
}

/// `None` if the name is taken by something that is no section.
fn section<'t>(table: &'t mut dyn TableLike, name: &str) -> Option<&'t mut dyn TableLike> {
    let mut empty = Table::new();
    empty.set_implicit(true);
    let key = spelt(table, name);
    if !table.contains_key(&key) {
        table.insert(&key, Item::Table(empty));
    }
    table.get_mut(&key)?.as_table_like_mut()
}

fn set(table: &mut dyn TableLike, name: &str, mut value: Value) {
    let key = spelt(table, name);
    if let Some(old) = table.get_mut(&key).and_then(Item::as_value_mut) {
        *value.decor_mut() = old.decor().clone();
        *old = value;
    } else {
        table.insert(&key, value.into());
    }
}

/// A line that has a comment stays, with an empty list for its value. That sets nothing.
fn remove(table: &mut dyn TableLike, name: &str) {
    let key = spelt(table, name);
    let Some((name, item)) = table.get_key_value(&key) else { return };
    let above = name.leaf_decor().prefix();
    let after = item.as_value().and_then(|value| value.decor().suffix());
    let has_comment =
        [above, after].into_iter().find_map(|text| text?.as_str()?.find('#')).is_some();
    if has_comment {
        set(table, &key, toml_edit::Array::new().into());
    } else {
        table.remove(&key);
    }
}
