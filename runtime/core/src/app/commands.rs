//! What the rows of the menus do.

use super::App;
use super::choosing::{self, cycle};
use super::menus::{self, Command, Dial, MenuId, Rebound, TapeUse};
use super::replay::Replay;
use super::tape_player::TapePlayer;
use crate::effect::{Clip, Effect};
use crate::input::Control;
use crate::settings::{self, Preset, Settings};
use crate::sound::Tune;
use crate::storage::StorageRequest;
use crate::tape::{Playback, Reader};
use brick_sdk::host::tape::Step;
use brick_sdk::{Button, SECOND, Sound};

/// How long a rebinding waits for its press.
const REBINDING_TIME: u32 = 5 * SECOND;

impl App {
    pub(super) fn run(&mut self, command: Command) {
        self.click();
        match command {
            Command::Open(id) => self.open_menu(id),
            Command::Back => self.menus.close(),
            Command::PlayOnline => {
                if self.online.is_none() {
                    self.prefer_variant_for_two();
                }
                self.hand_over_recording();
                self.host(None);
            }
            Command::CopyLink => self.invite_again(),
            Command::ChangeGame => {
                self.withdraw_offer();
                self.menus.close_all();
            }
            Command::LeaveOnline => self.leave_online(),
            Command::OpenRecords => {
                // The dates and the tapes are the host's, and another console may have added more.
                self.console.storage.request(StorageRequest::ListScores);
                self.menus.open(MenuId::Records { table: menus::current_table(&self.console) });
            }
            Command::Play if self.has_saved_game() => self.menus.open(MenuId::ResumeOrNew),
            Command::Play | Command::NewGame => self.tap(Button::Start),
            Command::NewGameInPlaceOf(save) => {
                self.console.abandon(*save);
                self.tap(Button::Start);
            }
            Command::Resume => self.tap(Button::Pause),
            Command::ResumeSaved(_) if self.online.is_some() => {
                self.notify("A saved game can't be played online.".into());
            }
            Command::ResumeSaved(save) => {
                self.menus.close_all();
                self.resumes_at_once = true;
                self.console.open(vec![*save]);
            }
            Command::Restart => self.restart_from_menu(),
            Command::QuitToMenu => self.tap(Button::Terminate),
            Command::ChooseCartridge(place) => {
                self.go_to_cartridge(place);
                match self.console.label() {
                    Some(_) => self.menus.open(MenuId::Game),
                    // The home screen says why it can't be loaded.
                    None => self.menus.close_all(),
                }
            }
            Command::ChooseVariant(number) => {
                choosing::choose_variant(number, &mut self.console, &self.settings);
                self.menus.close();
            }
            Command::UseGame(purpose) => {
                let tape = self.console.game_tape().map(|tape| tape.to_string());
                self.use_tape(tape, purpose);
            }
            Command::UseRecord(record, purpose) => {
                self.awaited_tape = Some(purpose);
                self.console.storage.request(StorageRequest::ReadTape(*record));
            }
            Command::Rebind(control) => {
                let until = self.now + u64::from(REBINDING_TIME);
                self.menus.open(MenuId::Rebinding { control, until });
            }
            Command::ResetControls => {
                self.change_settings(self.menus.controls.reset(&self.menu_context()));
                self.menus.close();
            }
            Command::SetUpPad => self.set_up_pad(),
            Command::ToggleFullscreen => self.effects.push(Effect::ToggleFullscreen),
            Command::Quit => self.effects.push(Effect::Quit),
        }
    }

    fn open_menu(&mut self, id: MenuId) {
        if id == MenuId::Controls {
            self.menus.controls.for_pad = self.bindings.is_pad();
        }
        self.menus.open(id);
    }

    pub(super) fn has_saved_game(&self) -> bool {
        self.dev.is_none() && self.online.is_none() && menus::saved_game(&self.console).is_some()
    }

    /// Goes to a row's next value, or with a negative `by` to its previous one.
    pub(super) fn turn(&mut self, dial: Dial, by: i32) {
        self.click();
        let mut settings = self.settings.clone();
        match dial {
            Dial::Level => self.console.tap(if by > 0 { Button::Up } else { Button::Down }),
            Dial::Players => {
                let players = if self.console.setup().players == 1 { 2 } else { 1 };
                self.console.choose_offered(&Step::Players(players));
            }
            Dial::Option(place) => self.turn_option(place, by, &mut settings),
            Dial::Table => {
                let count = menus::tables(&self.console).len();
                if let Some(MenuId::Records { table }) =
                    self.menus.top_mut().map(|open| &mut open.id)
                {
                    *table = cycle(*table, by, count);
                }
            }
            Dial::Setting(setting) => setting.turn(&mut settings, by),
            Dial::Device => self.menus.controls.for_pad = !self.menus.controls.for_pad,
            Dial::Scope => self.menus.controls.for_game = !self.menus.controls.for_game,
            Dial::Preset => {
                let Some((game, variant)) = self.console.game_names() else { return };
                let preset = &mut settings.games.entry(game.into()).or_default().preset;
                *preset = Preset::offered(game, variant).filter(|_| preset.is_none());
            }
        }
        self.change_settings(settings);
    }

    /// The choice is for the next game, and goes into the settings too.
    fn turn_option(&mut self, place: usize, by: i32, settings: &mut Settings) {
        let Ok(info) = self.console.load_label() else { return };
        let setup = self.console.setup();
        let Some(option) = info.options_of(setup.variant).nth(place) else { return };
        let next = cycle(choosing::choice_of(option, setup), by, option.choices.len());
        let (name, choice) = (option.name.clone(), option.choices[next].clone());
        // What an author tries out is not the player's choice.
        if self.dev.is_none() {
            let game = settings.games.entry(info.name.clone()).or_default();
            game.options.insert(name.clone(), choice.clone());
        }
        self.console.choose_offered(&Step::Option { name, choice });
    }

    /// Applies them at once, and has the host store what differs.
    pub(super) fn change_settings(&mut self, new: Settings) {
        let changes = settings::changes(&self.settings, &new);
        if changes.is_empty() {
            return;
        }
        let was_audible = self.is_audible();
        let old = std::mem::replace(&mut self.settings, new);
        if self.settings.volume != old.volume {
            self.effects.push(Effect::Volume(self.settings.volume));
        }
        if was_audible && !self.is_audible() {
            self.effects.push(Effect::Play(Tune::SILENCE));
        } else if (self.settings.volume, self.settings.muted) != (old.volume, old.muted) {
            self.play(Tune::effect(Sound::Score));
        }
        if self.settings.repeat() != old.repeat() {
            self.console.choose_offered(&Step::Repeat(self.settings.repeat()));
        }
        self.bindings.forget();
        self.effects.push(Effect::Store(StorageRequest::Settings(changes)));
    }

    /// The control for which the menu on show waits for a press.
    pub(super) fn rebinding(&self) -> Option<Control> {
        match self.menus.top() {
            Some(&MenuId::Rebinding { control, .. }) => Some(control),
            _ => None,
        }
    }

    pub(super) fn finish_rebinding(&mut self, rebound: Rebound) {
        self.menus.close();
        match rebound {
            Ok((settings, notice)) => {
                self.change_settings(settings);
                if let Some(notice) = notice {
                    self.notify(notice);
                }
            }
            Err(why) => self.notify(why),
        }
    }

    pub(super) fn use_tape(&mut self, tape: Option<String>, purpose: TapeUse) {
        let Some(tape) = tape else {
            return self.notify("The replay of this game is missing.".into());
        };
        // Whatever cartridge the file names, it is this one's game.
        let reader = Reader::of_text(&tape, "The replay").on(self.console.entry().id.clone());
        let playback = match Playback::read(reader, |_| Ok(())) {
            Ok(playback) => playback,
            Err(error) => return self.notify(format!("{error:#}")),
        };
        match purpose {
            TapeUse::Watch => {
                let console = self.console.scratch(playback.setup());
                self.slips.clear();
                self.replay = Some(Replay::new(TapePlayer::new(console, playback), true));
            }
            TapeUse::SaveGif => {
                self.notify("Saving a GIF…".into());
                let (cartridge, loader) = (self.console.entry().clone(), self.console.loader());
                let clip = Clip { cartridge, loader, playback, settings: self.settings.clone() };
                self.effects.push(Effect::SaveGif(Box::new(clip)));
            }
            TapeUse::RaceGhost => {
                if let Err(why) = self.race_ghost(&playback.lines()) {
                    self.notify(format!("The ghost can't be played: {why}."));
                }
            }
            TapeUse::PlaySeed => {
                self.ghost = None;
                choosing::choose_same_game(&playback.setup(), &mut self.console);
                self.tap(Button::Start);
            }
        }
    }
}
