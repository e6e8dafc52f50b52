//! The chosen game's menus: its options, its variants and its saved games.

use super::content::{Command, Content, Dial};
use super::context::Context;
use super::id::MenuId;
use crate::app::choosing::choice_of;
use crate::console::Console;
use crate::display::MenuStyle;
use crate::frame::score_text;
use crate::storage::{RecordKey, SaveInfo, resume_order};
use brick_sdk::Rank;
use brick_sdk::host::{Info, Setup, text};

/// A variant's help, or else its cartridge's.
pub(super) fn help_of(info: &Info, variant: u32) -> &str {
    let own = info.variant(variant).map(|variant| &variant.help);
    own.filter(|help| !help.is_empty()).unwrap_or(&info.help)
}

/// A line about a variant: the first sentence of its help.
pub(in crate::app) fn summary(info: &Info, variant: u32) -> &str {
    let line = help_of(info, variant).lines().next().unwrap_or_default();
    let ends = [". ", "! ", "? "].into_iter().filter_map(|end| line.find(end));
    ends.min().map_or(line, |end| &line[..=end])
}

/// The chosen cartridge's unfinished games, the latest first.
fn saves(console: &Console) -> Vec<SaveInfo> {
    let mut saves = console.storage.saves(&console.entry().id).to_vec();
    resume_order(&mut saves, None);
    saves
}

/// The chosen variant's saved game, if the player has done anything in it and not given it up.
pub(in crate::app) fn saved_game(console: &Console) -> Option<SaveInfo> {
    let variant = console.setup().variant;
    let is_for_two =
        console.setup().players == 2 || console.variant().is_some_and(|it| it.players == 2);
    let mut saves = saves(console).into_iter();
    saves
        .find(|save| save.played && save.variant == variant && save.two_players == is_for_two)
        .filter(|save| !save.abandoned)
}

pub(super) fn options(cx: &Context) -> Content {
    let console = cx.console;
    let (Some(info), Some(variant)) = (console.label(), console.variant()) else {
        let mut content = Content::new(MenuStyle::List, &console.entry().name);
        content.menu.text = "This game can't be loaded.".into();
        return content;
    };
    let setup = info.fit(console.setup().clone());
    let mut content = Content::new(MenuStyle::List, &info.title);
    content.button("Play", Command::Play);
    if info.variants.len() > 1 {
        let row = content.link("Variant", MenuId::Variants);
        row.value = variant.name.clone();
        row.note = cx.game_prompts.in_help(summary(info, setup.variant), info.takes_extra);
    }
    if variant.players == 1 && info.repeatable && cx.lobby.is_none() {
        let players = if setup.players == 2 { "2 (duel)" } else { "1" };
        let note = if info.variants.iter().any(|variant| variant.players == 2) {
            "In a duel, two play side by side. To meet in one game, change the variant."
        } else {
            "In a duel, two play the same game side by side. The better one wins."
        };
        content.dial("Players", players, note, Dial::Players);
    }
    if variant.levels > 1 {
        let level = format!("{} of {}", setup.level, variant.levels);
        content.dial("Level", &level, "The level at which a new game starts.", Dial::Level);
    }
    for (place, option) in info.options_of(setup.variant).enumerate() {
        let choice = words(&option.choices[choice_of(option, &setup)]);
        let mut note = option.help.clone();
        if option.changes_rules {
            note += " Each choice has its own records.";
        }
        content.dial(&words(&option.name), &choice, note.trim(), Dial::Option(place));
    }
    content.link("Saved games", MenuId::SavedGames).value = saves(console).len().to_string();
    content.button("Records", Command::OpenRecords);
    content.link("How to play", MenuId::Help { page: 0, by_button: false });
    content.link_to_controls(cx.screen);
    content
}

/// `soft-drop` as `Soft drop`.
pub(in crate::app) fn words(name: &str) -> String {
    let mut words = name.replace(['-', '_'], " ");
    if let Some(first) = words.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    words
}

pub(super) fn variants(cx: &Context) -> Content {
    let console = cx.console;
    let mut content = Content::new(MenuStyle::Described, "Variants");
    let Some(info) = console.label() else { return content };
    content.menu.selected = Some(console.setup().variant as usize - 1);
    for (number, variant) in (1..).zip(&info.variants) {
        let row = content.button(&variant.name, Command::ChooseVariant(number));
        row.note = cx.game_prompts.in_help(summary(info, number), info.takes_extra);
        let setup = Setup { variant: number, ..console.setup().clone() };
        let key = RecordKey::new(&console.entry().id, info, &setup, setup.level);
        if let Some(best) = key.and_then(|key| console.storage.best(&key)) {
            row.value = format!("Best {}", score_text(best, variant.rank));
        } else if variant.players == 2 {
            row.value = "2 players".into();
        }
    }
    content
}

pub(super) fn saved_games(cx: &Context) -> Content {
    let mut content = Content::new(MenuStyle::Described, "Saved games");
    for save in saves(cx.console) {
        let variant = cx.console.label().and_then(|info| info.variant(save.variant));
        let name = variant.map_or("Unknown variant", |variant| &variant.name);
        let row = content.button(name, Command::ResumeSaved(Box::new(save.clone())));
        row.value = score_of(&save);
        let date = text::cut(&save.date, 10).to_owned();
        let level = if save.level > 0 { format!("Level {}", save.level) } else { String::new() };
        let practice = if save.practice { "Practice".into() } else { String::new() };
        let players = if save.two_players { "2 players".into() } else { String::new() };
        let mut facts = vec![players, level, date, practice];
        facts.retain(|fact| !fact.is_empty());
        row.note = facts.join(", ");
    }
    if content.menu.rows.is_empty() {
        content.menu.text = "There are none. A game is saved whenever you leave it.".into();
    }
    content
}

fn score_of(save: &SaveInfo) -> String {
    score_text(save.score, save.rank.unwrap_or(Rank::Score))
}

pub(super) fn resume_or_new(cx: &Context) -> Content {
    let mut content = Content::new(MenuStyle::Popup, "Saved game");
    if let Some(save) = saved_game(cx.console) {
        content.fact(score_name(save.rank.unwrap_or(Rank::Score)), score_of(&save));
        if save.level > 0 {
            content.fact("Level", save.level.to_string());
        }
        content.button("Resume", Command::ResumeSaved(Box::new(save.clone())));
        content.button("New game", Command::NewGameInPlaceOf(Box::new(save)));
    }
    content
}

/// What a score of this rank counts.
pub(in crate::app) fn score_name(rank: Rank) -> &'static str {
    match rank {
        Rank::Time => "Time",
        Rank::Moves => "Moves",
        _ => "Score",
    }
}
