//! The default device of Windows or macOS, through cpal.

use super::LATENCY_MS;
use cpal::ErrorKind;
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, SyncSender};
use std::time::{Duration, Instant};

const PATIENCE: Duration = Duration::from_millis(500);

pub struct Output {
    stream: cpal::Stream,
    samples: SyncSender<i16>,
    /// The device has gone, or another is now the default. A stream never follows that on Windows.
    is_stale: Arc<AtomicBool>,
}

impl Output {
    pub fn open(rate: u32) -> Option<Self> {
        let device = cpal::default_host().default_output_device()?;
        let config = device.default_output_config().ok()?.config();
        let (channels, device_rate) = (usize::from(config.channels), config.sample_rate);
        let (samples, queue) = mpsc::sync_channel::<i16>((rate * LATENCY_MS / 1000) as usize);
        let (mut owed, mut sample) = (0, 0);
        // The nearest sample is resampling enough for a square wave.
        let fill = move |buffer: &mut [f32], _: &cpal::OutputCallbackInfo| {
            for frame in buffer.chunks_mut(channels) {
                owed += rate;
                while owed >= device_rate {
                    (owed, sample) = (owed - device_rate, queue.try_recv().unwrap_or(0));
                }
                frame.fill(f32::from(sample) / 32768.0);
            }
        };
        let is_stale = Arc::new(AtomicBool::new(false));
        let flag = is_stale.clone();
        let on_error = move |error: cpal::Error| {
            if matches!(error.kind(), ErrorKind::StreamInvalidated | ErrorKind::DeviceNotAvailable)
            {
                flag.store(true, Ordering::Relaxed);
            }
        };
        let stream = device.build_output_stream(config, fill, on_error, None).ok()?;
        Some(Self { stream, samples, is_stale })
    }

    /// Waits until the device has room. `None` if the stream must be built again.
    pub fn write(&mut self, samples: &[i16]) -> Option<()> {
        if self.is_stale.load(Ordering::Relaxed) {
            return None;
        }
        self.stream.play().ok()?;
        // A device that is gone takes no more samples.
        let deadline = Instant::now() + PATIENCE;
        for &sample in samples {
            while self.samples.try_send(sample).is_err() {
                if Instant::now() > deadline {
                    return None;
                }
                std::thread::sleep(Duration::from_millis(1));
            }
        }
        Some(())
    }

    /// An open stream keeps a thread busy, so each sound gets a new one.
    pub fn rest(&mut self) -> bool {
        false
    }
}
