//! The Windows build, under Wine on an X server of its own.

use super::running::Running;
use super::window::Desk;
use super::{Ran, Rig, eventually, repository};
use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};

/// Wine's drive C. It takes long to make, so the tests share it, one at a time.
const PREFIX: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/wine");
static TURN: Mutex<()> = Mutex::new(());

pub struct Wine<'r> {
    rig: &'r Rig,
    pub desk: Desk<'r>,
    _manager: Running,
    _turn: MutexGuard<'static, ()>,
}

impl<'r> Wine<'r> {
    pub fn new(rig: &'r Rig) -> Self {
        Self::with_layout(rig, "us")
    }

    /// With this layout of the keyboard, as `setxkbmap` names it.
    pub fn with_layout(rig: &'r Rig, layout: &str) -> Self {
        let turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        let desk = Desk::with_size(rig, (1600, 1500)).expect("Xvfb and xdotool");
        Ran::of(desk.program("setxkbmap").arg(layout), "").passed();
        // With no border, the window's corner is the picture's.
        rig.write("xdg/XDG_CONFIG_HOME/openbox/rc.xml", include_str!("openbox.xml"));
        let manager = desk.manage().expect("Openbox");
        let wine = Self { rig, desk, _manager: manager, _turn: turn };
        std::fs::create_dir_all(PREFIX).unwrap();
        wine.quietly(wine.tool("wineserver").arg("--persistent"));
        wine.quietly(wine.tool("wine").arg("wineboot"));
        let random = Path::new(PREFIX).join("drive_c/windows/system32/bcryptprimitives.dll");
        wine.compile("tests/windows/random.c", &random, &["-ladvapi32"]);
        wine
    }

    fn quietly(&self, command: &mut Command) {
        assert!(command.stdout(Stdio::null()).stderr(Stdio::null()).status().unwrap().success());
    }

    /// One of Wine's programs.
    pub fn tool(&self, program: &str) -> Command {
        let mut command = self.desk.program(program);
        command.env("WINEPREFIX", PREFIX).env("WINEDEBUG", "-all").env("LC_ALL", "C.UTF-8");
        command.env("WINEDLLOVERRIDES", "mscoree=;mshtml=;xinput1_4=n,b");
        command.env("BRICKCONSOLE_HOME", self.path("home"));
        command
    }

    /// A path in the rig's folder, as Windows has it.
    pub fn path(&self, name: &str) -> String {
        format!("Z:{}", self.rig.path(name).display()).replace('/', "\\")
    }

    pub fn executable() -> PathBuf {
        std::env::var_os("BRICKCONSOLE_EXE").expect("BRICKCONSOLE_EXE names the console").into()
    }

    /// The console, with arguments that are split at spaces.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = self.tool("wine");
        command.arg(Self::executable()).args(arguments.split_whitespace());
        command
    }

    pub fn run(&self, arguments: &str, input: &str) -> Ran {
        self.finish(self.command(arguments), input)
    }

    /// Runs a command to its end. It gets files, as Wine's own processes would keep pipes open.
    pub fn finish(&self, mut command: Command, input: &str) -> Ran {
        command.stdin(File::open(self.rig.write("wine.in", input)).unwrap());
        command.stdout(File::create(self.rig.path("wine.out")).unwrap());
        command.stderr(File::create(self.rig.path("wine.err")).unwrap());
        let status = Running(command.spawn().unwrap()).ended().code();
        Ran { status, out: self.rig.read("wine.out"), err: self.rig.read("wine.err") }
    }

    /// Starts the console, and puts its window in the top left corner.
    pub fn open(&self, arguments: &str) -> (Running, String) {
        let console = Running(self.command(arguments).stderr(Stdio::null()).spawn().unwrap());
        let id = self.window();
        self.desk.xdo(&format!("windowmove --sync {id} 0 0 windowactivate --sync {id}"));
        (console, id)
    }

    /// Waits until the console's window has its icon and a picture, and so takes keys.
    pub fn window(&self) -> String {
        let id = eventually("a window", || self.windows("^Brick Console$").pop());
        self.desk.until("a picture", |picture| picture.has_colour([0xf5, 0xc5, 0x18]));
        id
    }

    /// The ids of the windows on show whose titles match.
    pub fn windows(&self, title: &str) -> Vec<String> {
        let mut search = self.desk.program("xdotool");
        let found = Ran::of(search.args(["search", "--onlyvisible", "--name", title]), "");
        found.out.lines().map(String::from).collect()
    }

    /// Compiles a C file of the repository into a DLL.
    #[track_caller]
    pub fn compile(&self, source: &str, library: &Path, flags: &[&str]) {
        let mut cc = Command::new("x86_64-w64-mingw32-gcc");
        cc.args(["-std=c11", "-Wall", "-Wextra", "-Werror", "-shared", "-I"]);
        cc.arg(repository("sdk/include")).arg(repository(source)).args(flags);
        Ran::of(cc.arg("-o").arg(library), "").passed();
    }

    /// As [`Rig::tally`].
    pub fn tally(&self, flags: &[&str]) {
        self.compile("tests/cartridges/tally.c", &self.rig.path("tally.dll"), flags);
        let shelf = "[[rom]]\nname = 'tally'\npath = 'tally.dll'\n[[rom]]\nname = 'snake'\n";
        self.rig.write("roms.toml", shelf);
    }

    /// Sets the desktop's scale, of which 96 is 100 %, for the programs that start from now on.
    pub fn set_dpi(&self, dpi: u32) {
        let mut reg = self.tool("wine");
        reg.args(["reg", "add", r"HKCU\Control Panel\Desktop", "/v", "LogPixels"]);
        self.quietly(reg.args(["/t", "REG_DWORD", "/f", "/d", &dpi.to_string()]));
    }
}

impl Drop for Wine<'_> {
    fn drop(&mut self) {
        for order in ["--kill", "--wait"] {
            let _ = self.tool("wineserver").arg(order).status();
        }
    }
}
