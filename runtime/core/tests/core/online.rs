//! Two consoles that play over a simulated network.

use crate::host::Host;
use crate::network::{GUEST, HOST, Network};
use crate::tug::{SHARED, SOLO, SPLIT};
use brick_core::display::terminal::Page;
use brick_core::frame::{Frame, Mode};
use brick_core::net::SocketEvent;
use brick_core::net::message::PROTOCOL;
use brick_core::net::relay::CloseReason;
use brick_core::settings::Settings;
use brick_core::sound::Tune;
use brick_core::{Effect, Event, Role};
use brick_sdk::{Random, Sound};
use std::sync::atomic::Ordering::Relaxed;

fn variant(number: u32) -> String {
    format!("variant {number}")
}

/// The time in a player's own game, and how many buttons they have pressed in it.
fn own_numbers(frame: &Frame, side: usize) -> (u32, u32) {
    let own = frame.of_player(side as u32 + 1);
    let numbers: Vec<u32> = own.screen.caption().split(' ').map(|it| it.parse().unwrap()).collect();
    (numbers[0], numbers[if frame.variant == SOLO { 1 } else { 1 + side }])
}

fn scores(network: &mut Network, side: usize) -> [u32; 2] {
    let frame = network.consoles[side].frame();
    [1, 2].map(|player| frame.of_player(player).score)
}

fn modes(network: &mut Network) -> [Mode; 2] {
    network.consoles.each_mut().map(|console| console.frame().mode)
}

fn offline(tape: &str) -> Frame {
    Host::with(Role::Script, ["tug", "counter"], Settings::default(), Vec::new()).play(tape)
}

/// What the frame says of the game, whoever looks at it.
fn game(frame: &Frame) -> [Frame; 2] {
    [1, 2].map(|player| Frame { high_score: 0, ..frame.of_player(player) })
}

/// Plays one game at random, and holds it to what the same presses give on one console.
fn play_at_random(seed: u64) {
    let setup = format!(
        "seed {seed}, variant {}, level {}",
        [SHARED, SPLIT, SOLO][seed as usize % 3],
        if seed.is_multiple_of(20) { 10 } else { 2 }
    );
    let mut network = Network::hosting(&setup, ["tug", "counter"], seed);
    network.join();
    // The countdown hides the game, and takes no presses.
    for _ in 0..5 {
        network.pass(5);
    }
    network.pass(95);
    network.delay = network.dice.below(12);
    network.jitter = network.dice.below(6);

    // Each press and release, after the tick at which its player saw it happen.
    let mut log: Vec<(u32, usize, String)> = Vec::new();
    let mut is_down = [[false; 2]; 2];
    let mut presses = [0; 2];
    while network.consoles.iter_mut().any(|console| console.app.sync() == Mode::Playing) {
        assert!(network.now < 5000, "seed {seed} hangs");
        let side = network.dice.below(2) as usize;
        match network.dice.below(150) {
            0 | 1 => network.stall(side, 1 + seed as u32 % 45),
            2 => network.cut(side, seed as u32 % 20, true),
            3..40 => {
                let place = network.dice.below(2) as usize;
                let (key, button) = [("left", "left"), ("space", "action")][place];
                let down = !is_down[side][place];
                is_down[side][place] = down;
                presses[side] += u32::from(down);
                network.consoles[side].key(key, down);
                let frame = network.consoles[side].frame();
                let (time, shown) = own_numbers(&frame, side);
                if time < 15 * frame.level {
                    assert_eq!(shown, presses[side], "seed {seed}: a press must show at once");
                    let verb = if down { "press" } else { "release" };
                    log.push((time, side, format!("player {}, {verb} {button}", side + 1)));
                }
            }
            _ => {}
        }
        let ticks = 1 + network.dice.below(3);
        network.pass(ticks);
    }

    log.sort_by_key(|&(time, side, _)| (time, side));
    let mut tape = format!("{setup}, players 2, tap start");
    let mut now = 0;
    for (time, _, steps) in log {
        tape += &format!(", wait {}, {steps}", time - now);
        now = time;
    }
    let expected = game(&offline(&format!("{tape}, wait 200")));
    for console in &mut network.consoles {
        assert_eq!(game(&console.frame()), expected, "seed {seed}: {tape}");
        console.app.close();
        console.serve();
    }
    assert_eq!(network.consoles[HOST].recording, network.consoles[GUEST].recording, "seed {seed}");
    assert_eq!(game(&offline(&network.consoles[HOST].recording)), expected, "seed {seed}");
}

#[test]
fn the_first_500_games_with_delay_jitter_and_stalls_end_as_they_do_offline() {
    (0..500).for_each(play_at_random);
}

#[test]
fn the_second_500_games_with_delay_jitter_and_stalls_end_as_they_do_offline() {
    (500..1000).for_each(play_at_random);
}

#[test]
fn at_a_round_trip_of_150_ms_the_game_runs_at_full_speed_and_within_the_relays_rate() {
    let mut network = Network::playing(&variant(SHARED));
    network.delay = 5;
    network.wait(60);
    let time =
        |network: &mut Network, side: usize| own_numbers(&network.consoles[side].frame(), side).0;
    let (before, sent) = (time(&mut network, HOST), network.sent[HOST]);
    network.wait(240);
    assert_eq!(time(&mut network, HOST), before + 240);
    assert!(time(&mut network, GUEST).abs_diff(before + 240) <= 2, "the clocks are kept level");
    assert_eq!(network.sent[HOST], sent + 240);
}

#[test]
fn a_guess_ends_no_game_and_stores_nothing() {
    let mut network = Network::playing(&variant(SHARED));
    network.consoles[HOST].type_keys("space c");
    network.tick();
    assert_eq!(modes(&mut network), [Mode::Playing; 2]);
    network.wait(200);
    assert_eq!(modes(&mut network), [Mode::Won; 2]);
    assert_eq!(network.consoles.each_mut().map(|it| it.menu().title), ["YOU WIN", "YOU LOSE"]);

    // The guest wins first, by a tick, though the host has seen its own win.
    let mut network = Network::playing(&variant(SHARED));
    network.wait(200);
    network.stall(HOST, 20);
    network.consoles[GUEST].type_keys("c");
    network.wait(5);
    network.consoles[HOST].type_keys("c");
    network.wait(200);
    assert_eq!(network.consoles.each_mut().map(|it| it.menu().title), ["YOU LOSE", "YOU WIN"]);
    assert!(network.consoles.iter().all(|it| it.games.is_empty() && it.scores.records.is_empty()));
}

#[test]
fn each_sound_is_heard_once_on_both_consoles() {
    for number in [SHARED, SOLO] {
        let mut network = Network::playing(&variant(number));
        for side in [HOST, GUEST, GUEST] {
            network.consoles[side].type_keys("space");
            network.wait(2);
        }
        network.wait(20);
        for console in &network.consoles {
            let is_hit = |it: &&Effect| matches!(it, Effect::Play(tune) if *tune == Tune::effect(Sound::Hit));
            assert_eq!(console.effects.iter().filter(is_hit).count(), 3);
        }
    }
}

#[test]
fn a_connection_that_drops_for_ten_seconds_resumes_with_no_tap_lost() {
    for (side, is_told) in [(HOST, true), (GUEST, true), (HOST, false), (GUEST, false)] {
        let mut network = Network::playing(&variant(SHARED));
        network.cut(side, 600, is_told);
        network.consoles[HOST].type_keys("space");
        network.wait(300);
        network.consoles[GUEST].type_keys("space space");
        assert!(network.consoles[side].app.view().menu.is_none());
        network.consoles[side].frame();
        assert_eq!(network.consoles[side].app.view().notice.as_deref(), Some("Reconnecting…"));
        network.wait(540);
        assert_eq!([HOST, GUEST].map(|side| scores(&mut network, side)), [[1, 2]; 2]);
        assert_eq!(network.consoles[side].app.view().notice, None);
    }
}

#[test]
fn a_friend_who_has_vanished_is_told_of_and_the_link_still_works() {
    let mut network = Network::playing(&variant(SHARED));
    network.cut(GUEST, 1200, false);
    network.wait(1200);
    assert!(network.consoles[GUEST].menu().text.contains("connection"));
    let lobby = network.consoles[HOST].menu();
    assert_eq!(lobby.text, "The connection to your friend is lost. The link still works.");
    network.join();
    network.wait(30);
    assert_eq!(modes(&mut network), [Mode::Playing; 2]);
}

#[test]
fn both_have_the_same_tape_of_a_game_that_one_leaves() {
    for leaver in [HOST, GUEST] {
        for stalled in [HOST, GUEST] {
            let mut network = Network::playing(&variant(SHARED));
            network.wait(130);
            network.stall(stalled, 15);
            for side in [HOST, GUEST, HOST, GUEST] {
                network.consoles[side].type_keys("space");
                network.consoles[side].key("left", true);
                network.wait(3);
            }
            network.consoles[leaver].app.close();
            network.wait(30);
            let [first, second] = &mut network.consoles;
            assert!(first.recording.contains("\ncheck "), "{}", first.recording);
            assert_eq!(first.recording, second.recording);
            assert!(network.consoles[1 - leaver].menu().text.starts_with("Your friend has left."));
        }
    }
}

#[test]
fn either_pauses_and_resumes_for_both_but_a_lost_focus_does_not() {
    let mut network = Network::playing(&variant(SHARED));
    network.consoles[HOST].input(Event::FocusLost);
    network.wait(10);
    assert_eq!(modes(&mut network), [Mode::Playing; 2]);
    // At the same moment.
    network.consoles[HOST].type_keys("p");
    network.consoles[GUEST].type_keys("escape");
    network.wait(2000);
    assert_eq!(modes(&mut network), [Mode::Paused; 2]);
    network.consoles[GUEST].choose(&["Resume"]);
    network.wait(110);
    network.consoles[HOST].type_keys("space r r backspace backspace");
    network.wait(10);
    assert_eq!(scores(&mut network, GUEST), [1, 0]);
}

#[test]
fn a_rematch_needs_both_and_another_game_needs_no_new_link() {
    let mut network = Network::playing(&variant(SHARED));
    network.consoles[HOST].type_keys("c");
    network.wait(80);
    network.consoles[GUEST].choose(&["Rematch"]);
    network.wait(20);
    let texts = network.consoles.each_mut().map(|console| console.menu().text);
    assert_eq!(texts, ["Your friend wants a rematch.", "Waiting for your friend…"]);
    network.consoles[HOST].choose(&["Rematch"]);
    network.wait(120);
    assert_eq!(modes(&mut network), [Mode::Playing; 2]);

    network.consoles[HOST].type_keys("escape");
    network.consoles[HOST].choose(&["Change game"]);
    network.wait(20);
    assert_eq!(network.consoles[GUEST].menu().text, "Your friend is choosing a game…");
    network.consoles[HOST].type_keys("right enter");
    network.wait(120);
    network.consoles[GUEST].type_keys("space");
    network.wait(10);
    assert_eq!(network.consoles[GUEST].frame().cartridge, "counter");
    assert_eq!(scores(&mut network, HOST), [0, 1]);

    network.consoles[HOST].app.close();
    network.wait(20);
    let recording = network.consoles[HOST].recording.clone();
    assert_eq!(recording, network.consoles[GUEST].recording);
    assert_eq!(recording.matches("\ncartridge ").count(), 3);
    assert_eq!(offline(&recording).of_player(2).score, 1);
}

#[test]
fn a_guest_who_lacks_the_game_is_sent_it_even_across_a_cut() {
    let mut network = Network::hosting(&variant(SHARED), ["counter", "twin"], 1);
    network.join();
    network.wait(22);
    assert!(network.consoles[GUEST].menu().text.starts_with("Getting tug: "));
    network.cut(GUEST, 10, true);
    network.wait(200);
    network.consoles[GUEST].type_keys("space");
    network.wait(10);
    assert_eq!(scores(&mut network, HOST), [0, 1]);
}

#[test]
fn a_guest_whose_copy_has_the_same_label_and_another_file_is_sent_the_hosts() {
    let mut network = Network::hosting(&variant(SHARED), ["tug", "twin"], 1);
    let processes = &network.consoles[GUEST].processes;
    processes.has_crooked_tug.store(true, Relaxed);
    processes.has_edited_module.store(true, Relaxed);
    network.join();
    network.wait(150);
    network.consoles[GUEST].type_keys("space");
    network.wait(150);
    assert_eq!(scores(&mut network, GUEST), [0, 1]);
}

#[test]
fn a_flood_of_offers_ends_the_session() {
    let mut network = Network::playing(&variant(SHARED));
    for _ in 0..30 {
        network.consoles[HOST].type_keys("escape escape enter");
        network.consoles[HOST].type_keys("escape enter");
    }
    network.wait(100);
    assert!(network.consoles[GUEST].menu().text.contains("an invalid message"));
}

#[test]
fn a_host_with_no_guest_keeps_its_link_through_a_long_cut() {
    let mut network = Network::hosting(&variant(SHARED), ["counter", "tug"], 1);
    network.cut(HOST, 3000, true);
    network.wait(2900);
    assert_eq!(network.consoles[HOST].menu().text, "Reconnecting…");
    network.wait(400);
    network.join();
    network.wait(30);
    assert_eq!(modes(&mut network), [Mode::Playing; 2]);
}

#[test]
fn a_recording_has_a_game_as_soon_as_it_ends_and_goes_on_with_games_played_alone() {
    let mut network = Network::playing(&variant(SOLO));
    network.consoles[HOST].type_keys("z");
    network.consoles[GUEST].type_keys("z");
    network.wait(80);
    let host = &mut network.consoles[HOST];
    assert_eq!(offline(&host.recording).mode, Mode::Drawn);
    host.choose(&["Leave"]);
    let alone = host.type_keys("enter space z");
    host.app.close();
    host.serve();
    assert_eq!(host.recording.matches("tap start").count(), 2);
    assert_eq!(offline(&host.recording), alone);
}

#[test]
fn a_game_that_the_guest_lacks_and_that_cannot_be_sent_is_refused_on_both() {
    let mut network = Network::hosting("cartridge counter", ["tug", "twin"], 1);
    network.join();
    network.wait(30);
    assert!(network.consoles[HOST].menu().text.starts_with("Your friend lacks counter"));
    assert!(network.consoles[GUEST].menu().text.starts_with("You don't have counter"));
    network.consoles[HOST].type_keys("enter left enter");
    network.wait(30);
    assert_eq!(modes(&mut network), [Mode::Playing; 2]);
}

#[test]
fn games_that_drift_apart_are_stopped_on_both() {
    // In the first, they find it at a check. In the second, the guest's game ends by itself.
    for keys in ["space", "space c"] {
        let mut network = Network::hosting(&variant(SHARED), ["tug", "twin"], 1);
        network.consoles[GUEST].processes.has_crooked_tug.store(true, Relaxed);
        network.join();
        network.wait(120);
        network.consoles[GUEST].type_keys(keys);
        network.wait(140);
        for console in &mut network.consoles {
            assert!(console.menu().text.starts_with("The two consoles no longer show the same"));
        }
    }
}

#[test]
fn each_refusal_has_a_plain_message_and_leaves_a_console_that_plays() {
    let closed =
        |why: CloseReason| SocketEvent::Closed { code: Some(why.code()), reason: "".into() };
    let newer = postcard::to_allocvec(&(0u32, PROTOCOL + 1, "7.0.0")).unwrap();
    for (event, words) in [
        (closed(CloseReason::Full), "This game is full"),
        (closed(CloseReason::NoRoom), "There is no game at this link"),
        (closed(CloseReason::TooManyRooms), "The server is full"),
        (
            SocketEvent::Closed { code: None, reason: "no\x1b route".into() },
            "Can't connect: no  route.",
        ),
        (SocketEvent::Binary(newer), "Your friend has brickconsole 7.0.0"),
        (SocketEvent::Binary(vec![9; 9]), "Your friend's console sent an invalid message"),
    ] {
        let mut network = Network::hosting(&variant(SHARED), ["counter", "tug"], 1);
        network.join();
        let guest = &mut network.consoles[GUEST];
        guest.input(Event::Net(event));
        assert!(guest.menu().text.starts_with(words), "{:?}", guest.menu());
        assert_eq!(guest.type_keys("enter enter space").score, 1);
    }
}

#[test]
fn nothing_listens_until_the_player_asks() {
    let mut host = Host::new(Role::Play);
    host.app.allow_online([1; 16]);
    host.type_keys("enter space escape escape");
    let asks = |host: &Host| host.effects.iter().any(|effect| matches!(effect, Effect::Net(_)));
    assert!(!asks(&host));
    host.choose(&["Play online"]);
    assert!(asks(&host));
}

#[test]
fn the_lobby_shows_the_link_and_its_code() {
    let mut network = Network::hosting(&variant(SHARED), ["counter", "tug"], 1);
    network.consoles[HOST].frame();
    let page = Page::of(network.consoles[HOST].app.view(), (80, 24)).text();
    assert!(page.lines().any(|line| line == network.link.as_ref().unwrap().to_string()));
    insta::with_settings!({ omit_expression => true, prepend_module_to_snapshot => false }, {
        insta::assert_snapshot!("lobby", page);
    });
}
