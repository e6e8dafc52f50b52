//! The loop of a console on a screen. It sleeps until an event comes, or the app has more to do.

use super::mailbox::Mailbox;
use super::services::Services;
use crate::{gamepads, platform};
use brick_core::display::View;
use brick_core::{App, Clock, Event, Screen};
use std::time::Instant;

/// So that a flood of events can't keep the picture from changing.
const MAX_EVENTS_A_VIEW: usize = 256;

/// All that the loop runs on.
pub struct Parts {
    pub app: App,
    pub services: Services,
    pub mailbox: Mailbox,
    pub screen: Screen,
}

/// Runs until the player quits, and has each new view shown. False if the recording is not whole.
pub fn run(parts: Parts, mut show: impl FnMut(&View)) -> bool {
    let Parts { mut app, mut services, mailbox, screen } = parts;
    app.set_screen(screen);
    platform::sharpen_timers();
    let began = Instant::now();
    let mut clock = Clock::default();
    // The view isn't shown if it is still the same as `shown`.
    let mut refresh = |app: &mut App, services: &mut Services, mut shown: Option<View>| {
        // An answer from the services may change the view again.
        let mut is_stale = true;
        while is_stale {
            app.update();
            if shown.take().as_ref() != Some(app.view()) {
                show(app.view());
            }
            is_stale = services.serve(app);
        }
    };
    services.serve(&mut app);
    refresh(&mut app, &mut services, None);
    // Only now, as it must not hold up the first picture.
    gamepads::listen(screen, mailbox.sender());

    while !services.quitting {
        let sleep = app.next_wake().map(|ticks| clock.when(ticks).saturating_sub(began.elapsed()));
        let events: Vec<Event> = mailbox.wait(sleep).take(MAX_EVENTS_A_VIEW).collect();
        // Many ticks change nothing, and needn't wake the window. But it expects a view for each key.
        let shown = events.is_empty().then(|| app.view().clone());
        app.advance(clock.advance(began.elapsed(), app.next_wake()));
        services.serve(&mut app);
        for event in events {
            match event {
                Event::Wake => {
                    if let Some(event) = services.network.next_event() {
                        app.input(Event::Net(event));
                    }
                }
                event => app.input(event),
            }
            services.serve(&mut app);
        }
        refresh(&mut app, &mut services, shown);
    }
    services.close(&mut app);
    !services.recording_failed
}
