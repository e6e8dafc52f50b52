//! The default device of Windows or macOS, through cpal.

use super::LATENCY_MS;
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use std::sync::mpsc::{self, SyncSender};

pub struct Output {
    stream: cpal::Stream,
    samples: SyncSender<i16>,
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
        let stream = device.build_output_stream(config, fill, |_| {}, None).ok()?;
        Some(Self { stream, samples })
    }

    /// Waits until the device has room. `None` if it is gone.
    pub fn write(&mut self, samples: &[i16]) -> Option<()> {
        self.stream.play().ok()?;
        samples.iter().try_for_each(|&sample| self.samples.send(sample).ok())
    }

    /// Stops the device until the next write.
    pub fn rest(&mut self) {
        let _ = self.stream.pause();
    }
}
