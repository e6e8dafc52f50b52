//! No audio device.

pub enum Output {}

impl Output {
    pub fn open(_rate: u32) -> Option<Self> {
        None
    }

    pub fn write(&mut self, _samples: &[i16]) -> Option<()> {
        match *self {}
    }

    pub fn rest(&mut self) -> bool {
        match *self {}
    }
}
