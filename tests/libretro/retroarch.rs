//! The core in RetroArch itself, on a display of its own.

use crate::rig::{Rig, core, need, repository, tap};
use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

const CONFIG: &str = r#"
video_driver = "gl"
audio_driver = "null"
midi_driver = "null"
menu_driver = "rgui"
pause_nonactive = "false"
threaded_data_runloop_enable = "false"
suspend_screensaver_enable = "false"
gamemode_enable = "false"
config_save_on_exit = "false"
history_list_enable = "false"
video_scale = "1"
video_vsync = "false"
video_gpu_screenshot = "false"
savestate_auto_load = "true"
rewind_enable = "true"
run_ahead_enabled = "true"
run_ahead_frames = "2"
run_ahead_secondary_instance = "false"
"#;

struct Display {
    server: Child,
    name: String,
}

impl Display {
    fn start() -> Self {
        let mut server = Command::new("Xvfb");
        server.args(["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "640x480x24"]);
        let mut server = server.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let mut number = String::new();
        BufReader::new(server.stdout.take().unwrap()).read_line(&mut number).unwrap();
        Self { server, name: format!(":{}", number.trim()) }
    }
}

impl Drop for Display {
    fn drop(&mut self) {
        let _ = self.server.kill();
        let _ = self.server.wait();
    }
}

fn is_installed(program: &str) -> bool {
    let path = std::env::var_os("PATH").unwrap_or_default();
    std::env::split_paths(&path).any(|folder| folder.join(program).exists())
}

/// As red, green and blue.
fn pixels_of_png(file: File) -> Vec<u8> {
    let mut reader = png::Decoder::new(BufReader::new(file)).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let info = reader.next_frame(&mut pixels).unwrap();
    assert_eq!((info.width, info.height, info.color_type), (640, 480, png::ColorType::Rgb));
    pixels
}

#[test]
fn retroarch_loads_a_state_runs_ahead_shows_our_picture_and_keeps_the_score() {
    let Some(rig) = Rig::new() else { return };
    let Some(()) = need("retroarch and Xvfb", is_installed("retroarch") && is_installed("Xvfb"))
    else {
        return;
    };
    // A paused game looks the same however many frames RetroArch takes to load its state.
    rig.run(&format!("{} save state; run 1; shot ours.ppm", tap("a start up left up start")));
    // With no thread to race the frames, RetroArch reads 4 KiB in each. So most zeros must go.
    rig.write("states/brickconsole.state.auto", &rig.read("state")[..32 << 10]);
    let info = repository("runtime/libretro/brickconsole_libretro.info");
    rig.write("cores/brickconsole_libretro.info", fs::read(info).unwrap());
    // RetroArch finds the info file by the real name of the library, so a link won't do.
    fs::copy(core(), rig.path("cores/brickconsole_libretro.so")).unwrap();
    fs::create_dir(rig.path("theirs")).unwrap();
    let mut config = CONFIG.to_owned();
    let folders = [
        ("savefile_directory", "theirs"),
        ("savestate_directory", "states"),
        ("libretro_directory", "cores"),
        ("libretro_info_path", "cores"),
    ];
    for (key, folder) in folders {
        config += &format!("{key} = \"{}\"\n", rig.path(folder).display());
    }
    rig.write("retroarch.cfg", config);

    let display = Display::start();
    let mut retroarch = Command::new("retroarch");
    // It must not find the user's own files, desktop or session bus.
    retroarch.env_clear().env("HOME", rig.path("")).env("DISPLAY", &display.name);
    retroarch.envs(
        ["PATH", "LLVM_PROFILE_FILE"]
            .map(|name| Some((name, std::env::var_os(name)?)))
            .into_iter()
            .flatten(),
    );
    retroarch.current_dir(rig.path("")).args(["--verbose", "-c", "retroarch.cfg"]);
    retroarch.args(["-L", "cores/brickconsole_libretro.so", "--max-frames", "30"]);
    retroarch.args(["--max-frames-ss", "--max-frames-ss-path", "theirs.png"]);
    let output = retroarch.output().unwrap();
    let log = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{log}");
    assert!(log.contains("Initializing rewind buffer"), "{log}");
    assert!(!log.contains("[Run-Ahead]"), "it has turned running ahead off:\n{log}");

    let theirs = pixels_of_png(File::open(rig.path("theirs.png")).unwrap());
    assert!(rig.read("ours.ppm").ends_with(&theirs), "the pictures differ:\n{log}");
    assert_eq!(rig.scores("theirs/brickconsole"), rig.scores("saves/brickconsole"));
}
