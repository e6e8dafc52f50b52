//! Writing the settings. Whatever else is in the file stays as the user typed it.

use super::choices::{Settings, VERSION};
use crate::input::Control;
use crate::input::pad::{Model, PadLayout};
use crate::text::{LenientToml, check_version, plain};
use anyhow::{Context, Result};
use toml_edit::{Array, DocumentMut, Item, Table, TableLike, Value};

/// The settings as a file that gives them.
pub fn text(settings: &Settings) -> String {
    let Settings { fade, repeat_delay, repeat_rate, muted, music, volume, .. } = settings;
    let mut text = format!(
        "version = {VERSION}\n\
         theme = \"{}\" # classic, backlit or contrast\n\
         fade = {fade} # whether cells take a moment to go off\n\n\
         [repeat] # of a held button, in milliseconds\n\
         delay = {repeat_delay}\n\
         rate = {repeat_rate}\n\n\
         [sound]\n\
         muted = {muted}\n\
         music = {music}\n\
         volume = {volume} # 0 to 100\n\n\
         [keys]\n",
        settings.theme.name(),
    );
    for control in Control::ALL {
        let keys: Array = settings.keys.keys(control).map(|key| key.name()).collect();
        text += &format!("{} = {keys}\n", control.name());
    }
    for (id, layout) in &settings.pads {
        text += &format!("\n[pads.{id}]\n");
        for control in Control::ALL {
            text.extend(signals(layout, control).map(|at| format!("{} = {at}\n", control.name())));
        }
    }
    text
}

fn signals(layout: &PadLayout, control: Control) -> Option<Value> {
    let bound = layout.iter().filter(|pair| pair.1 == control);
    let signals: Array = bound.map(|pair| pair.0.to_string()).collect();
    if signals.len() > 1 { Some(signals.into()) } else { signals.get(0).cloned() }
}

/// The file's new text.
pub fn with_muted(file: &LenientToml, muted: bool) -> Result<String> {
    edit(file, |file| {
        set(section(file, "sound")?, "muted", Some(muted.into()));
        Some(())
    })
}

/// The file's new text.
pub fn with_pad(file: &LenientToml, model: &Model) -> Result<String> {
    edit(file, |file| {
        let pad = section(section(file, "pads")?, &model.id)?;
        set(pad, "name", Some(model.name.as_str().into()));
        for control in Control::ALL {
            set(pad, control.name(), signals(model.layout.as_ref()?, control));
        }
        Some(())
    })
}

fn edit(
    file: &LenientToml,
    change: impl FnOnce(&mut dyn TableLike) -> Option<()>,
) -> Result<String> {
    check_version(&file.name, &file.text, VERSION)?;
    let text = if file.text.is_empty() { &format!("version = {VERSION}\n") } else { &file.text };
    let stuck = || format!("{} has a mistake; mend it, or changes can't be kept", file.name);
    let mut document: DocumentMut = text.parse().ok().with_context(stuck)?;
    change(document.as_table_mut()).with_context(stuck)?;
    Ok(document.to_string())
}

/// The key as the user spelt it.
fn spelt(table: &dyn TableLike, name: &str) -> String {
    table.iter().map(|entry| entry.0).find(|key| plain(key) == name).unwrap_or(name).into()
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

fn set(table: &mut dyn TableLike, name: &str, value: Option<Value>) {
    let key = spelt(table, name);
    match (table.get_mut(&key).and_then(Item::as_value_mut), value) {
        (Some(old), value) => {
            let mut value = value.unwrap_or_else(|| Array::new().into());
            *value.decor_mut() = old.decor().clone();
            *old = value;
        }
        (None, Some(value)) => {
            table.insert(&key, value.into());
        }
        (None, None) => {}
    }
}
