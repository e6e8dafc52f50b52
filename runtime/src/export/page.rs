//! Putting the page together: one HTML file with the console and the games in it.

use super::Game;
use super::carried::Web;
use anyhow::Result;
use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};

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
    let games: Vec<Value> =
        games.iter().map(|game| json!({ "name": game.name, "wasm": pack(&game.module) })).collect();
    // Neither a cartridge's name nor base64 has a `<`, so this can't end its <script>.
    let (runtime, unpacker) = (pack(web.runtime), pack(&web.unpacker()?));
    let is_served = delivery == Delivery::Served;
    let data =
        json!({ "runtime": runtime, "unpacker": unpacker, "games": games, "isServed": is_served });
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

fn pack(module: &[u8]) -> String {
    BASE64_STANDARD.encode(miniz_oxide::deflate::compress_to_vec(module, 9))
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
