//! The front end's callbacks, behind safe calls. One that it has not given does nothing.
#![allow(unsafe_code)]

use crate::abi;
use crate::pads::{BUTTONS, Held, PORTS};
use brick_sdk::SECOND;
use std::ffi::{CStr, CString, c_char, c_int, c_uint};
use std::path::PathBuf;
use std::ptr;

/// The screen of most retro handhelds.
pub const WIDTH: u32 = 640;
pub const HEIGHT: u32 = 480;

const MESSAGE_FRAMES: u32 = 8 * SECOND;

/// Each callback keeps the rules of `libretro.h`, which the `retro_set_` functions take on trust.
#[derive(Clone, Copy)]
pub struct FrontEnd {
    pub environment: Option<abi::Environment>,
    pub video: Option<abi::VideoRefresh>,
    pub audio: Option<abi::AudioBatch>,
    pub input_poll: Option<abi::InputPoll>,
    pub input_state: Option<abi::InputState>,
}

/// What the front end will do with the frame that is being run.
pub struct Wishes {
    pub wants_video: bool,
    /// This is a second copy of the core, which only runs ahead of the first.
    pub is_second_instance: bool,
}

impl FrontEnd {
    pub const NONE: Self =
        Self { environment: None, video: None, audio: None, input_poll: None, input_state: None };

    /// False if the front end doesn't know the command.
    ///
    /// # Safety
    /// `T` is the type that `libretro.h` gives for the command.
    unsafe fn ask<T: ?Sized>(self, command: c_uint, data: &mut T) -> bool {
        // SAFETY: the caller's promise.
        self.environment.is_some_and(|ask| unsafe { ask(command, ptr::from_mut(data).cast()) })
    }

    pub fn allow_no_content(self) {
        // SAFETY: it takes a `bool`.
        unsafe { self.ask(abi::SET_SUPPORT_NO_GAME, &mut true) };
    }

    /// False if the front end can't show our pixels.
    pub fn set_pixel_format(self) -> bool {
        let mut format = abi::PIXEL_FORMAT_XRGB8888;
        // SAFETY: it takes an enum, which is an `int`.
        unsafe { self.ask(abi::SET_PIXEL_FORMAT, &mut format) }
    }

    pub fn describe_pads(self) {
        let describe = |port: usize, id: u32, description: *const c_char| abi::InputDescriptor {
            port: port as c_uint,
            device: abi::DEVICE_JOYPAD,
            index: 0,
            id,
            description,
        };
        let mut descriptors = Vec::new();
        for port in 0..PORTS {
            for button in &BUTTONS {
                descriptors.push(describe(port, button.id, button.description.as_ptr()));
            }
        }
        descriptors.push(describe(0, 0, ptr::null()));
        // SAFETY: it takes a list that ends in a null description, and keeps only the static texts.
        unsafe { self.ask(abi::SET_INPUT_DESCRIPTORS, &mut descriptors[..]) };
    }

    pub fn save_folder(self) -> Option<PathBuf> {
        let mut folder: *const c_char = ptr::null();
        // SAFETY: it takes a pointer to a text, which it sets.
        unsafe { self.ask(abi::GET_SAVE_DIRECTORY, &mut folder) };
        // SAFETY: that is null or a C string.
        let folder = (!folder.is_null()).then(|| unsafe { CStr::from_ptr(folder) })?;
        // libretro's paths are UTF-8 on every system.
        folder.to_str().ok().filter(|folder| !folder.is_empty()).map(PathBuf::from)
    }

    pub fn wishes(self) -> Wishes {
        let mut bits: c_int = 0;
        // SAFETY: it takes an `int`, which it sets.
        let has_answered = unsafe { self.ask(abi::GET_AUDIO_VIDEO_ENABLE, &mut bits) };
        Wishes {
            wants_video: !has_answered || bits & abi::ENABLE_VIDEO != 0,
            is_second_instance: has_answered && bits & abi::HARD_DISABLE_AUDIO != 0,
        }
    }

    pub fn read_pads(self) -> Held {
        let mut held = Held::default();
        let (Some(poll), Some(state)) = (self.input_poll, self.input_state) else { return held };
        // SAFETY: it may be called in a frame.
        unsafe { poll() };
        for (port, down) in (0..).zip(&mut held) {
            for button in &BUTTONS {
                // SAFETY: it may be called after a poll, with any numbers.
                let value = unsafe { state(port, abi::DEVICE_JOYPAD, 0, button.id) };
                *down |= u16::from(value != 0) << button.id;
            }
        }
        held
    }

    /// With anything but a whole picture, the last one stays.
    pub fn show(self, pixels: &[u32]) {
        let Some(video) = self.video else { return };
        let is_whole = pixels.len() == (WIDTH * HEIGHT) as usize;
        let pixels = if is_whole { pixels.as_ptr() } else { ptr::null() };
        // SAFETY: they are null, or as many as we say.
        unsafe { video(pixels.cast(), WIDTH, HEIGHT, WIDTH as usize * size_of::<u32>()) };
    }

    /// The same samples go to both ears.
    pub fn play(self, samples: &[i16]) {
        let Some(audio) = self.audio else { return };
        let pairs: Vec<[i16; 2]> = samples.iter().map(|&sample| [sample; 2]).collect();
        // SAFETY: there are as many pairs as we say.
        unsafe { audio(pairs.as_ptr().cast(), pairs.len()) };
    }

    /// Puts it on the screen, and in the log.
    pub fn warn(self, text: &str) {
        let text = c_text(text);
        self.write_log(abi::LOG_WARN, &text);
        let mut message = abi::Message { text: text.as_ptr(), frames: MESSAGE_FRAMES };
        // SAFETY: it takes a message, which it copies.
        unsafe { self.ask(abi::SET_MESSAGE, &mut message) };
    }

    pub fn log(self, text: &str) {
        self.write_log(abi::LOG_INFO, &c_text(text));
    }

    fn write_log(self, level: c_int, text: &CStr) {
        let mut log: Option<abi::Log> = None;
        // SAFETY: it takes a struct of one such function, which it sets.
        unsafe { self.ask(abi::GET_LOG_INTERFACE, &mut log) };
        if let Some(log) = log {
            // SAFETY: the format fits the one argument.
            unsafe { log(level, c"%s\n".as_ptr(), text.as_ptr()) };
        }
    }
}

fn c_text(text: &str) -> CString {
    CString::new(text.trim_end().replace('\0', " ")).unwrap_or_default()
}
