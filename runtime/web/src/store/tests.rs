//! Two tabs that write before either has seen what the other did.

use super::*;
use brick_core::storage::SaveInfo;
use brick_sdk::Rank;

/// The browser's storage.
#[derive(Default)]
struct Browser(BTreeMap<String, String>);

impl Browser {
    fn open_tab(&self, number: u32) -> Store {
        let mut tab = Store::default();
        tab.set_console(number);
        tab.set_time(1000);
        tab.follow(self.0.clone(), &[]);
        tab
    }

    fn serve(&mut self, tab: &mut Store, request: StorageRequest) -> Option<StorageReply> {
        let reply = tab.serve(request).unwrap();
        let Changes { put, remove } = tab.take_changes();
        self.0.retain(|name, _| !remove.contains(name));
        self.0.extend(put);
        reply
    }

    fn saves(&self) -> Vec<SaveInfo> {
        let tab = self.open_tab(9);
        let mut saves = tab.games.list(&tab.versions, "snake");
        saves.sort_by_key(|save| save.score);
        saves
    }

    fn saved_scores(&self) -> Vec<u32> {
        self.saves().iter().map(|save| save.score).collect()
    }
}

fn record(variant: &str, score: u32) -> StorageRequest {
    let record = Record {
        cartridge: "snake".into(),
        variant: variant.into(),
        level: None,
        options: String::new(),
        rank: Rank::Score,
        score,
        last_level: None,
        game: format!("{score}"),
        date: String::new(),
        tape: None,
    };
    StorageRequest::Record { record, tape: Some(Tape::from_text("tap start\n")), finished: true }
}

fn info(id: &str, score: u32) -> SaveInfo {
    let cartridge = "snake".into();
    SaveInfo { id: id.into(), cartridge, score, revision: score, ..SaveInfo::default() }
}

fn save(id: &str, score: u32) -> StorageRequest {
    let game = SavedGame { info: info(id, score), tape: Tape::default(), checkpoint: None };
    StorageRequest::WriteSave(Box::new(game))
}

#[test]
fn the_records_of_every_tab_stay() {
    let mut browser = Browser::default();
    let [mut one, mut two] = [1, 2].map(|number| browser.open_tab(number));
    browser.serve(&mut one, record("Classic", 9));
    browser.serve(&mut two, record("Classic", 5));
    browser.serve(&mut two, record("Maze", 3));
    let mut later = browser.open_tab(3);
    browser.serve(&mut later, record("Maze", 4));
    let scores: Vec<u32> = later.scores().records.iter().map(|record| record.score).collect();
    assert_eq!(scores, [9, 5, 3, 4]);
    assert_eq!(browser.open_tab(4).versions.of(SCORES).len(), 1);
}

#[test]
fn scores_from_a_newer_console_are_never_removed() {
    let newer = ("scores.toml#1-0".to_owned(), "version = 99\n".to_owned());
    let mut browser = Browser([newer.clone()].into());
    let mut tab = browser.open_tab(1);
    browser.serve(&mut tab, record("Classic", 9));
    assert_eq!(browser.0[&newer.0], newer.1);
    assert_eq!(browser.open_tab(2).scores().records.len(), 1);
}

#[test]
fn a_game_that_two_tabs_play_on_from_becomes_two_games() {
    let mut browser = Browser::default();
    let mut one = browser.open_tab(1);
    browser.serve(&mut one, save("a", 1));
    let mut two = browser.open_tab(2);
    browser.serve(&mut two, StorageRequest::OpenSave(vec![info("a", 1)]));
    browser.serve(&mut two, save("a", 2));
    browser.serve(&mut one, save("a", 3));
    assert_eq!(browser.saved_scores(), [2, 3]);

    // Each can be played on, and stays one game.
    for (number, game) in (3..).zip(browser.saves()) {
        let mut tab = browser.open_tab(number);
        let game =
            tab.games.list(&tab.versions, "snake").into_iter().find(|it| it.score == game.score);
        let game = game.unwrap();
        browser.serve(&mut tab, StorageRequest::OpenSave(vec![game.clone()]));
        browser.serve(&mut tab, save(&game.id, game.score + 10));
    }
    assert_eq!(browser.saved_scores(), [12, 13]);
}

#[test]
fn finishing_a_game_leaves_what_another_tab_made_of_it() {
    let mut browser = Browser::default();
    let mut one = browser.open_tab(1);
    browser.serve(&mut one, save("a", 1));
    let mut two = browser.open_tab(2);
    browser.serve(&mut two, StorageRequest::OpenSave(vec![info("a", 1)]));
    browser.serve(&mut two, save("a", 2));
    one.follow(browser.0.clone(), &[]);
    browser.serve(&mut one, save("a", 5));
    browser.serve(&mut one, StorageRequest::DeleteSave(info("a", 5)));
    assert_eq!(browser.saved_scores(), [2]);
}

#[test]
fn a_tab_is_told_what_a_cartridge_has_remembered_in_another() {
    let mut browser = Browser::default();
    let [mut one, mut two] = [1, 2].map(|number| browser.open_tab(number));
    let cartridge = "snake".to_owned();
    let request = StorageRequest::Memory { cartridge, loaded: Vec::new(), memory: vec![7] };
    browser.serve(&mut two, request);
    let told = one.follow(browser.0.clone(), &[]);
    assert!(matches!(&told[1], StorageReply::Memory { memory, .. } if *memory == [7]));
}
