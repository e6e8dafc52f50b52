//! Every move and click of the mouse. minifb tells only where the buttons stand, which loses a tap
//! on a touchpad, so we ask the compositor for the same events a second time.

use crate::platform::desktop::window::WindowEvent;
use brick_core::input::Pointer;
use wayland_client::protocol::wl_pointer::{self, ButtonState, WlPointer};
use wayland_client::protocol::wl_registry::{self, WlRegistry};
use wayland_client::protocol::wl_seat::{self, Capability, WlSeat};
use wayland_client::{Connection, Dispatch, EventQueue, Proxy, QueueHandle, WEnum};

// As Linux numbers them.
const BTN_LEFT: u32 = 0x110;
const BTN_RIGHT: u32 = 0x111;
const BTN_MIDDLE: u32 = 0x112;
/// The first version in which a pointer can be released.
const SEAT_VERSION: u32 = 3;

pub(super) struct Mouse {
    queue: EventQueue<State>,
    state: State,
}

#[derive(Default)]
struct State {
    has_seat: bool,
    pointer: Option<WlPointer>,
    events: Vec<WindowEvent>,
}

impl Mouse {
    pub(super) fn new(connection: &Connection) -> Result<Self, String> {
        let mut queue = connection.new_event_queue();
        let mut state = State::default();
        connection.display().get_registry(&queue.handle(), ());
        queue.roundtrip(&mut state).map_err(|error| error.to_string())?;
        Ok(Self { queue, state })
    }

    /// What has come since the last call. It is minifb that reads the connection.
    pub(super) fn take_events(&mut self) -> Vec<WindowEvent> {
        let _ = self.queue.dispatch_pending(&mut self.state);
        std::mem::take(&mut self.state.events)
    }
}

impl Dispatch<WlRegistry, ()> for State {
    fn event(
        state: &mut Self,
        registry: &WlRegistry,
        event: wl_registry::Event,
        _: &(),
        _: &Connection,
        queue: &QueueHandle<Self>,
    ) {
        if let wl_registry::Event::Global { name, interface, .. } = event
            && interface == WlSeat::interface().name
            && !state.has_seat
        {
            registry.bind::<WlSeat, (), Self>(name, SEAT_VERSION, queue, ());
            state.has_seat = true;
        }
    }
}

impl Dispatch<WlSeat, ()> for State {
    /// Follows a mouse that is plugged in or out.
    fn event(
        state: &mut Self,
        seat: &WlSeat,
        event: wl_seat::Event,
        _: &(),
        _: &Connection,
        queue: &QueueHandle<Self>,
    ) {
        let wl_seat::Event::Capabilities { capabilities: WEnum::Value(devices) } = event else {
            return;
        };
        if devices.contains(Capability::Pointer) {
            state.pointer.get_or_insert_with(|| seat.get_pointer(queue, ()));
        } else if let Some(pointer) = state.pointer.take() {
            pointer.release();
        }
    }
}

impl Dispatch<WlPointer, ()> for State {
    fn event(
        state: &mut Self,
        _: &WlPointer,
        event: wl_pointer::Event,
        _: &(),
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
        state.events.extend(translate(event));
    }
}

fn translate(event: wl_pointer::Event) -> Option<WindowEvent> {
    match event {
        wl_pointer::Event::Enter { surface_x, surface_y, .. }
        | wl_pointer::Event::Motion { surface_x, surface_y, .. } => {
            Some(WindowEvent::Pointer { x: surface_x as i32, y: surface_y as i32 })
        }
        wl_pointer::Event::Button { button, state, .. } => {
            let pointer = match button {
                BTN_LEFT => Pointer::Left,
                BTN_RIGHT => Pointer::Right,
                BTN_MIDDLE => Pointer::Middle,
                _ => return None,
            };
            Some(WindowEvent::Button { pointer, down: state == WEnum::Value(ButtonState::Pressed) })
        }
        _ => None,
    }
}
