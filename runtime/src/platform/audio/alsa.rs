//! ALSA, loaded at run time. PulseAudio and PipeWire answer as its default device.

use super::LATENCY_MS;
use libloading::Library;
use std::ffi::{c_char, c_int, c_long, c_uint, c_ulong, c_void};
use std::sync::OnceLock;

type Pcm = *mut c_void;
type Open = unsafe extern "C" fn(*mut Pcm, *const c_char, c_int, c_int) -> c_int;
type SetParams = unsafe extern "C" fn(Pcm, c_int, c_int, c_uint, c_uint, c_int, c_uint) -> c_int;
type Write = unsafe extern "C" fn(Pcm, *const i16, c_ulong) -> c_long;
type Plain = unsafe extern "C" fn(Pcm) -> c_int;
type SetErrorHandler = unsafe extern "C" fn(extern "C" fn()) -> c_int;

const PLAYBACK: c_int = 0;
const S16: c_int = if cfg!(target_endian = "little") { 2 } else { 3 };
const RW_INTERLEAVED: c_int = 3;

pub struct Output {
    pcm: Pcm,
    write: Write,
    prepare: Plain,
    drop: Plain,
    close: Plain,
}

/// ALSA would print a page of errors where there is no device.
extern "C" fn ignore() {}

impl Output {
    pub fn open(rate: u32) -> Option<Self> {
        // SAFETY: the types are those of <alsa/pcm.h>, and the library is never unloaded.
        unsafe {
            static ALSA: OnceLock<Option<Library>> = OnceLock::new();
            let alsa = ALSA.get_or_init(|| Library::new("libasound.so.2").ok()).as_ref()?;
            alsa.get::<SetErrorHandler>("snd_lib_error_set_handler").ok()?(ignore);
            let open = alsa.get::<Open>("snd_pcm_open").ok()?;
            let set_params = alsa.get::<SetParams>("snd_pcm_set_params").ok()?;
            let write = *alsa.get("snd_pcm_writei").ok()?;
            let plain = |name: &str| alsa.get::<Plain>(name).ok().map(|symbol| *symbol);
            let [prepare, drop, close] =
                [plain("snd_pcm_prepare")?, plain("snd_pcm_drop")?, plain("snd_pcm_close")?];
            let mut pcm = std::ptr::null_mut();
            if open(&mut pcm, c"default".as_ptr(), PLAYBACK, 0) < 0 {
                return None;
            }
            let output = Self { pcm, write, prepare, drop, close };
            (set_params(pcm, S16, RW_INTERLEAVED, 1, rate, 1, LATENCY_MS * 1000) >= 0)
                .then_some(output)
        }
    }

    /// Waits until the device has room. `None` if it is gone.
    pub fn write(&mut self, samples: &[i16]) -> Option<()> {
        // SAFETY: the device is open, and a frame is one sample.
        unsafe {
            let write = || (self.write)(self.pcm, samples.as_ptr(), samples.len() as c_ulong);
            let mut written = write();
            // After a rest, an underrun or a suspend, it must be prepared again.
            let has_stopped =
                matches!(-written as c_int, libc::EBADFD | libc::EPIPE | libc::ESTRPIPE);
            if has_stopped && (self.prepare)(self.pcm) >= 0 {
                written = write();
            }
            (written >= 0).then_some(())
        }
    }

    /// Stops the device until the next write. Returns whether there may be one.
    pub fn rest(&mut self) -> bool {
        // SAFETY: the device is open.
        unsafe { (self.drop)(self.pcm) >= 0 }
    }
}

impl Drop for Output {
    fn drop(&mut self) {
        // SAFETY: the device is open, and is not used again.
        unsafe { (self.close)(self.pcm) };
    }
}
