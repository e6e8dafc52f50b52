//! The console's real window on an X server of its own: real keys in, real pixels out.

use super::running::Running;
use super::{Ran, Rig, eventually, has};
use std::cell::Cell;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

const SCREEN: (usize, usize) = (820, 1420);

pub struct Desk<'r> {
    rig: &'r Rig,
    pub server: Running,
    display: String,
    depth: u32,
    size: (usize, usize),
}

impl<'r> Desk<'r> {
    /// `None` if the test has to be skipped.
    pub fn new(rig: &'r Rig) -> Option<Self> {
        Self::with_depth(rig, 24)
    }

    /// With so many bits of colour in a pixel. Only 24 and 30 give pictures.
    pub fn with_depth(rig: &'r Rig, depth: u32) -> Option<Self> {
        Self::start(rig, SCREEN, depth)
    }

    /// With a screen of this width and height.
    pub fn with_size(rig: &'r Rig, size: (usize, usize)) -> Option<Self> {
        Self::start(rig, size, 24)
    }

    fn start(rig: &'r Rig, size: (usize, usize), depth: u32) -> Option<Self> {
        has(&["Xvfb", "xdotool"]).then_some(())?;
        let mut server = rig.program("Xvfb");
        server.args([
            "-displayfd",
            "1",
            "-noreset",
            "-nolisten",
            "tcp",
            "-fbdir",
            ".",
            "-screen",
            "0",
        ]);
        server.arg(format!("{}x{}x{depth}", size.0, size.1)).arg("-nocursor");
        let mut server =
            Running(server.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap());
        let mut number = String::new();
        BufReader::new(server.0.stdout.take().unwrap()).read_line(&mut number).unwrap();
        Some(Self { rig, server, display: format!(":{}", number.trim()), depth, size })
    }

    pub fn program(&self, program: &str) -> Command {
        let mut command = self.rig.program(program);
        command.env("DISPLAY", &self.display);
        command
    }

    /// Runs xdotool, with arguments that are split at spaces.
    #[track_caller]
    pub fn xdo(&self, arguments: &str) -> String {
        Ran::of(self.program("xdotool").args(arguments.split(' ')), "").passed().out
    }

    /// Starts the console, with its standard error in `window.err`, and puts its window in the
    /// top left corner with the focus.
    pub fn open(&self, arguments: &str) -> (Running, String) {
        self.open_with(&[], arguments)
    }

    /// The same, with these variables in its environment.
    pub fn open_with(&self, variables: &[(&str, &str)], arguments: &str) -> (Running, String) {
        let (console, id) = self.launch(variables, arguments);
        self.xdo(&format!("windowmove --sync {id} 0 0 windowfocus --sync {id}"));
        (console, id)
    }

    /// Starts the console, and leaves its window where it opens.
    pub fn launch(&self, variables: &[(&str, &str)], arguments: &str) -> (Running, String) {
        let mut command = self.program(super::BINARY);
        command.envs(variables.iter().copied());
        command.stderr(std::fs::File::create(self.rig.path("window.err")).unwrap());
        let console = Running(command.args(arguments.split_whitespace()).spawn().unwrap());
        let id = eventually("a window", || {
            let mut search = self.program("xdotool");
            let found =
                Ran::of(search.args(["search", "--onlyvisible", "--class", "brickconsole"]), "");
            (found.status == Some(0)).then(|| found.out.trim().to_owned())
        });
        (console, id)
    }

    /// Starts a window manager. `None` if the test has to be skipped.
    pub fn manage(&self) -> Option<Running> {
        has(&["openbox", "xprop"]).then_some(())?;
        let mut command = self.program("openbox");
        let ready = self.rig.path("managed");
        command.args(["--sm-disable", "--startup", &format!("touch '{}'", ready.display())]);
        command.stdout(Stdio::null()).stderr(Stdio::null());
        let manager = Running(command.spawn().unwrap());
        eventually("the window manager", || ready.exists().then_some(()));
        Some(manager)
    }

    #[track_caller]
    pub fn xprop(&self, arguments: &[&str]) -> String {
        Ran::of(self.program("xprop").args(arguments), "").passed().out
    }

    /// Waits until a window has this size.
    #[track_caller]
    pub fn until_size(&self, id: &str, (width, height): (usize, usize)) {
        let wanted = format!("Geometry: {width}x{height}\n");
        let has_size = || self.xdo(&format!("getwindowgeometry {id}")).contains(&wanted);
        eventually(&wanted, || has_size().then_some(()));
    }

    pub fn picture(&self) -> Picture {
        let file = std::fs::read(self.rig.path("Xvfb_screen0")).unwrap();
        let mut pixels = file[file.len() - self.size.0 * self.size.1 * 4..].to_vec();
        if self.depth == 30 {
            for bytes in pixels.as_chunks_mut().0 {
                // The top eight of each colour's ten bits.
                let pixel = u32::from_le_bytes(*bytes);
                *bytes = [(pixel >> 2) as u8, (pixel >> 12) as u8, (pixel >> 22) as u8, 0];
            }
        }
        Picture { pixels, row: self.size.0 * 4, channels: [4, 2, 1, 0] }
    }

    /// Waits for a picture.
    #[track_caller]
    pub fn until(&self, what: &str, wanted: impl Fn(&Picture) -> bool) -> Picture {
        eventually(what, || Some(self.picture()).filter(&wanted))
    }
}

/// Places are those of a window of 400×700.
pub struct Picture {
    pixels: Vec<u8>,
    row: usize,
    /// The bytes of a pixel, and which are red, green and blue.
    channels: [usize; 4],
}

impl Picture {
    pub fn of_png(bytes: &[u8]) -> Self {
        let mut reader = png::Decoder::new(std::io::Cursor::new(bytes)).read_info().unwrap();
        let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
        let row = reader.next_frame(&mut pixels).unwrap().line_size;
        Self { pixels, row, channels: [3, 0, 1, 2] }
    }

    pub fn width(&self) -> usize {
        self.row / self.channels[0]
    }

    pub fn rgb(&self, x: usize, y: usize) -> [u8; 3] {
        let [size, channels @ ..] = self.channels;
        channels.map(|channel| self.pixels[y * self.row + x * size + channel])
    }

    pub fn has_colour(&self, colour: [u8; 3]) -> bool {
        let mut rows = 0..self.pixels.len() / self.row;
        rows.any(|y| (0..self.width()).step_by(4).any(|x| self.rgb(x, y) == colour))
    }

    /// A part as text, from `#` for ink to a space for bare glass.
    pub fn shades(&self, left: usize, top: usize, width: usize, height: usize) -> String {
        let shade = |x, y| match self.rgb(x, y)[1] {
            0..70 => '#',
            70..140 => '+',
            140..180 => '.',
            _ => ' ',
        };
        (top..top + height)
            .map(|y| {
                (left..left + width).map(|x| shade(x, y)).chain(['|', '\n']).collect::<String>()
            })
            .collect()
    }

    /// The field's rows, `#` where a cell's dot is lit, in a window so many times the size.
    pub fn field_at(&self, scale: usize) -> Vec<String> {
        let lit =
            |x: usize, y: usize| self.rgb((50 + 20 * x) * scale, (64 + 20 * y) * scale)[1] < 90;
        (0..20).map(|y| (0..10).map(|x| if lit(x, y) { '#' } else { '.' }).collect()).collect()
    }

    pub fn field(&self) -> Vec<String> {
        self.field_at(1)
    }

    /// Whether there is ink in a part.
    pub fn has_ink(&self, left: usize, top: usize, width: usize, height: usize) -> bool {
        self.shades(left, top, width, height).contains('#')
    }

    pub fn is_paused(&self) -> bool {
        self.has_ink(320, 410, 42, 9) && !self.has_ink(320, 427, 42, 26)
    }
}

/// How often the tally has seen each button pressed, from Start to Aux.
fn presses(picture: &Picture) -> Vec<usize> {
    let field = picture.field();
    (0..10).map(|x| field[..19].iter().filter(|row| row.as_bytes()[x] == b'#').count()).collect()
}

#[track_caller]
pub fn has_counted(desk: &Desk, counts: [usize; 10]) -> Picture {
    // A test that fails shows what it has printed.
    let last = Cell::new(Vec::new());
    desk.until(&format!("the tally {counts:?}"), |picture| {
        let now = presses(picture);
        if last.replace(now.clone()) != now {
            println!("the tally is {now:?}");
        }
        now == counts
    })
}
