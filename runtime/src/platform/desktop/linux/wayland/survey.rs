//! What the compositor offers. It is asked before minifb opens the window.

use crate::platform::desktop::window::{Monitor, Size};
use wayland_client::globals::{GlobalListContents, registry_queue_init};
use wayland_client::protocol::wl_output::{self, Mode, Transform, WlOutput};
use wayland_client::protocol::wl_registry::{self, WlRegistry};
use wayland_client::{Connection, Dispatch, QueueHandle, WEnum};

/// About what a desktop's panels take of the screen's height. Wayland doesn't tell.
const PANELS: i32 = 40;

pub(super) struct Survey {
    /// The first one. The compositor scales the window itself.
    pub monitor: Monitor,
    /// Whether the compositor draws them. GNOME leaves that to each program.
    pub has_title_bars: bool,
}

struct Screen {
    pixels: Size,
    scale: i32,
    is_on_its_side: bool,
}

impl Survey {
    pub(super) fn take() -> Result<Self, String> {
        let failed = |why: String| format!("WAYLAND_DISPLAY names no compositor: {why}");
        let connection = Connection::connect_to_env().map_err(|why| failed(why.to_string()))?;
        let (globals, mut queue) =
            registry_queue_init::<Screen>(&connection).map_err(|why| failed(why.to_string()))?;
        let offers = |interface: &str| {
            globals.contents().with_list(|list| list.iter().any(|it| it.interface == interface))
        };
        if !offers("wl_seat") {
            return Err("the Wayland compositor has no keyboard or mouse".into());
        }

        let mut screen = Screen { pixels: (1366, 768), scale: 1, is_on_its_side: false };
        if globals.bind::<WlOutput, Screen, ()>(&queue.handle(), 1..=2, ()).is_ok() {
            queue.roundtrip(&mut screen).map_err(|why| failed(why.to_string()))?;
        }
        let (width, height) = (screen.pixels.0 / screen.scale, screen.pixels.1 / screen.scale);
        let (width, height) = if screen.is_on_its_side { (height, width) } else { (width, height) };
        Ok(Self {
            monitor: Monitor { room: (width, height - PANELS), scale: 1.0 },
            has_title_bars: offers("zxdg_decoration_manager_v1"),
        })
    }
}

impl Dispatch<WlRegistry, GlobalListContents> for Screen {
    fn event(
        _: &mut Self,
        _: &WlRegistry,
        _: wl_registry::Event,
        _: &GlobalListContents,
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
    }
}

impl Dispatch<WlOutput, ()> for Screen {
    fn event(
        screen: &mut Self,
        _: &WlOutput,
        event: wl_output::Event,
        _: &(),
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
        match event {
            wl_output::Event::Mode { flags: WEnum::Value(flags), width, height, .. }
                if flags.contains(Mode::Current) =>
            {
                screen.pixels = (width, height);
            }
            wl_output::Event::Scale { factor } => screen.scale = factor.max(1),
            wl_output::Event::Geometry { transform: WEnum::Value(turn), .. } => {
                let quarter_turns =
                    [Transform::_90, Transform::_270, Transform::Flipped90, Transform::Flipped270];
                screen.is_on_its_side = quarter_turns.contains(&turn);
            }
            _ => {}
        }
    }
}
