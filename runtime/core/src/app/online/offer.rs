//! Agreeing on a game: what the host offers, and how the guest comes to have its cartridge.

use crate::cartridge::Entry;
use crate::console::Console;
use crate::net::message::Offer;
use crate::storage::crc32;
use brick_sdk::host::tape::{self, Step};
use brick_sdk::host::{Info, Setup};

/// A game that the host has offered.
pub(super) struct Offered {
    pub(super) offer: Offer,
    pub(super) setup: Setup,
    /// The `.wasm` file, until the guest has asked for it. It is empty if there is none.
    pub(super) module: Vec<u8>,
}

/// It is the same for a game's native and portable forms. Any difference that it misses shows
/// in the checks.
fn fingerprint(info: &Info) -> u32 {
    crc32(&[&postcard::to_allocvec(info).unwrap_or_default()])
}

/// The chosen game, for two. An error is a sentence for the player.
pub(super) fn make(console: &mut Console) -> Result<Offered, String> {
    let entry = console.entry().clone();
    let info = console.load_label().map_err(|fault| format!("{} {fault}", entry.name))?;
    if !info.repeatable {
        let title = &info.title;
        return Err(format!(
            "{title} doesn't play the same way twice, so it can't be played online."
        ));
    }
    let setup = info.fit(Setup { players: 2, ..console.next_setup(Some(&info)) });
    let module = console.loader().portable(&entry.id).unwrap_or_default();
    let name = if entry.is_shelved() { entry.name } else { info.name.clone() };
    let header = tape::write(&tape::header(&name, &setup));
    let (size, checksum) = (module.len() as u32, crc32(&[&module]));
    let offer = Offer { name, fingerprint: fingerprint(&info), header, size, checksum };
    Ok(Offered { offer, setup, module })
}

/// Chooses the offered cartridge, if the shelf has just that one. Where the host has a `.wasm`, ours
/// must be the same file: an edited game has the same label, and any other library is less safe
/// than a copy in the sandbox.
pub(super) fn choose_from_shelf(offer: &Offer, console: &mut Console) -> bool {
    let loader = console.loader();
    let is_same_file =
        |id: &str| loader.portable(id).is_some_and(|it| crc32(&[&it]) == offer.checksum);
    let mut named = console.shelf().iter().filter(|entry| entry.name == offer.name);
    let Some(entry) = named.find(|entry| offer.size == 0 || is_same_file(&entry.id)) else {
        return false;
    };
    console.choose_offered(&Step::Cartridge(entry.id.clone()));
    console.load_label().is_ok_and(|info| fingerprint(&info) == offer.fingerprint)
}

/// Puts the `.wasm` file that the host has sent on this run's shelf, and chooses it.
pub(super) fn choose_received(
    offer: &Offer,
    module: &[u8],
    console: &mut Console,
) -> Result<(), String> {
    let refusal = |fault: String| format!("The game that your friend sent {fault}");
    let id = console.loader().receive(module).map_err(refusal)?;
    console.add_to_shelf(Entry { id, name: offer.name.clone() });
    if choose_from_shelf(offer, console) {
        return Ok(());
    }
    Err(refusal("is not the one that they offered.".into()))
}

/// Why a guest whose shelf lacks the offered cartridge can't play, when it can't be sent.
pub(super) fn why_missing(offer: &Offer, console: &Console) -> String {
    let name = &offer.name;
    let has_other = console.shelf().iter().any(|entry| entry.name == *name);
    let lack = if has_other { "You have another version of" } else { "You don't have" };
    format!("{lack} {name}, and your friend has no .wasm file of it to send.")
}

/// The offer's setup, if the chosen cartridge can play just that.
pub(super) fn setup(offer: &Offer, console: &Console) -> Option<Setup> {
    let (setup, info) = (offer.setup()?, console.label()?);
    let is_for_two = setup.players == 2 && info.repeatable && info.variant(setup.variant).is_some();
    (is_for_two && info.fit(setup.clone()) == setup).then_some(setup)
}
