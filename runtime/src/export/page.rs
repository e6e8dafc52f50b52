//! Putting the page together: one HTML file with the console and the games in it.

use super::Game;
use super::carried::Web;
use anyhow::Result;
use base64::prelude::{BASE64_STANDARD, Engine};
use lzma_rust2::{LzmaOptions, LzmaWriter};
use serde_json::{Value, json};
use std::io::Write;

/// How a page reaches the browser.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Delivery {
    /// As a file. It may connect to nothing.
    Exported,
    /// From our server. It may connect to that server's relay, and to nothing else.
    Served,
}

pub fn assemble(web: &Web, games: &[Game], delivery: Delivery) -> Result<String> {
    let title = match games {
        [only] => &only.title,
        _ => "brickconsole",
    };
    let runtime = web.runtime()?;
    let mut modules = vec![&runtime[..]];
    modules.extend(games.iter().map(|game| &game.module[..]));
    let games: Vec<Value> =
        games.iter().map(|game| json!({ "name": game.name, "size": game.module.len() })).collect();
    let unpacker = miniz_oxide::deflate::compress_to_vec(&web.unpacker()?, 9);
    let is_served = delivery == Delivery::Served;
    // Neither a cartridge's name nor base64 has a `<`, so this can't end its <script>.
    let data = json!({
        "games": games,
        "isServed": is_served,
        "modules": BASE64_STANDARD.encode(pack(&modules)?),
        "runtimeSize": runtime.len(),
        "unpacker": BASE64_STANDARD.encode(unpacker),
    });
    let data = data.to_string();
    let blanks = [
        ("{{title}}", &*escape(title)),
        ("{{connect}}", if is_served { "'self'" } else { "'none'" }),
        ("{{style}}", web.style),
        ("{{main}}", web.main),
        ("{{worker}}", web.worker),
        ("{{data}}", &data),
    ];
    Ok(fill(web.index, &blanks))
}

/// As `runtime/web/unpack` reads them. They are packed together, as they share much of their code.
fn pack(modules: &[&[u8]]) -> Result<Vec<u8>> {
    let bytes = brick_streams::split(modules);
    let options =
        LzmaOptions { dict_size: 2 << 20, pb: 0, nice_len: 128, ..LzmaOptions::with_preset(9) };
    let mut writer = LzmaWriter::new_use_header(Vec::new(), &options, Some(bytes.len() as u64))?;
    writer.write_all(&bytes)?;
    Ok(writer.finish()?)
}

fn escape(text: &str) -> String {
    let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    text.replace('"', "&quot;").replace('\'', "&#39;")
}

/// Fills the blanks in one pass, so that a title or a script may itself look like one.
fn fill(template: &str, blanks: &[(&str, &str)]) -> String {
    let (mut page, mut rest) = (String::new(), template);
    loop {
        let found =
            blanks.iter().filter_map(|&(blank, text)| Some((rest.find(blank)?, blank, text)));
        let Some((at, blank, text)) = found.min() else { return page + rest };
        page += &rest[..at];
        page += text;
        rest = &rest[at + blank.len()..];
    }
}
