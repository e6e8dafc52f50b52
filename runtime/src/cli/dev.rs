//! `brickconsole dev`

use super::cabinet::Cabinet;
use super::options::{GameOptions, Places};
use super::stage::{Stage, StageOptions};
use super::{Outcome, student};
use crate::backends::{Isolation, Prints, Rom, Source};
use crate::console::Console;
use crate::frontend::live::{Bulletin, Player, Workbench};
use crate::input::Event;
use crate::messages;
use crate::project::{Build, Builder, Profile, Project, Recipe, Scratch, Watch};
use crate::store::Store;
use crate::store::home::expand;
use anyhow::Result;
use brick_sdk::Button;
use brick_sdk::host::tape::Step;
use std::io::Write;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError, mpsc};
use std::thread;
use std::time::Instant;

#[derive(clap::Args)]
pub struct Args {
    /// The project's folder; or a BrickGame project's static archive, files or folders
    #[arg(default_value = ".", value_name = "DIR")]
    paths: Vec<PathBuf>,
    /// Load the cartridge into this process, for a debugger: no watchdog, but its crash is ours
    #[arg(long)]
    in_process: bool,
    #[command(flatten)]
    stage: StageOptions,
    #[command(flatten)]
    game: GameOptions,
}

/// The copy of the last good build.
#[derive(Clone)]
struct Latest(Arc<Mutex<PathBuf>>);

impl Latest {
    fn path(&self) -> std::sync::MutexGuard<'_, PathBuf> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub fn run(args: &Args, places: &Places) -> Result<Outcome> {
    let mut cabinet = Cabinet::open(places)?;
    let course = student::sources(&args.paths)?.map(|sources| student::work(sources, &cabinet));
    let is_course = course.is_some();
    let (name, sources, recipe) = course.map_or_else(|| work(args), Ok)?;
    let scratch = Scratch::new(&cabinet.home.cache.join("dev"))?;
    let watch = Watch::new(sources, args.game.record.as_deref().map(expand).as_deref());
    let mut builder = Builder::new(recipe, watch, &scratch);
    if args.in_process {
        (cabinet.loader.isolation, builder.keeps_copies) = (Isolation::InProcess, true);
    }
    let (library, copy) = first_build(&mut builder)?;
    let latest = Latest(Arc::new(Mutex::new(copy)));

    let stage = Stage::open(&mut cabinet, &args.stage)?;
    let ((post, bulletins), events) = (mpsc::channel(), stage.mailbox.sender());
    let tell = move |bulletin| drop((post.send(bulletin), events.send(Event::Wake)));
    let say = route_prints(&mut cabinet.loader.prints, tell.clone());

    let (loader, loaded) = (cabinet.loader.clone(), latest.clone());
    // A BrickGame library is replaced whole, and its folder and habits go by its own path.
    let entry = is_course.then(|| student::entry(&cabinet, &library));
    let load = move |rom: &Rom| {
        let source = Source::File(loaded.path().clone());
        loader.load(entry.as_ref().unwrap_or(&Rom { source, ..rom.clone() }))
    };
    let store = Store::forgetful(&cabinet.home, stage.writer.clone());
    let (shelf, setup) = (vec![Rom { name, ..Rom::at(&library) }], stage.settings.repeat());
    let console = Console::new(shelf, Box::new(load), Box::new(store), args.game.setup(setup));
    let mut session = args.game.session(console, stage.writer.clone())?;
    let _ = session.console.step(&Step::Tap(Button::Start));

    let rebuild = move || keep_building(builder, &latest, say, tell);
    thread::Builder::new().name("builder".into()).spawn(rebuild)?;
    let keys = stage.settings.keys.clone();
    let mut workbench = Workbench::new(Player::new(session, keys.clone()), keys, bulletins);
    workbench.restarts = is_course;
    stage.run(workbench)
}

/// The game's name, what to watch, and how to build it.
fn work(args: &Args) -> Result<(String, Vec<PathBuf>, Recipe)> {
    let project = Project::open(&expand(&args.paths[0]))?;
    let (name, sources) = (project.name(), vec![project.folder.clone()]);
    Ok((name, sources, Box::new(move |say| project.build(Profile::Debug, say))))
}

/// Returns the library and its copy, once there is something to play.
fn first_build(builder: &mut Builder) -> Result<(PathBuf, PathBuf)> {
    loop {
        match builder.build(&mut messages::pass_on)? {
            Build::New { library, copy } => return Ok((library, copy)),
            Build::Failed(error) => {
                messages::warn(format!("{error}\nIt starts when that is mended; Ctrl-C gives up."));
            }
            Build::Same => {}
        }
        builder.watch.wait();
    }
}

/// Returns where the compiler's lines go. While the terminal is the screen, prints go to a log:
/// the compiler's lines then join them, and the cartridge's are shown beside the game too.
fn route_prints(
    prints: &mut Prints,
    tell: impl Fn(Bulletin) + Send + Sync + 'static,
) -> Box<dyn FnMut(&str) + Send> {
    let Prints::File(log) = prints.clone() else { return Box::new(messages::pass_on) };
    let shared = log.clone();
    *prints = Prints::Call(Arc::new(move |bytes| {
        let _ = (&*shared).write_all(bytes);
        tell(Bulletin::Printed(String::from_utf8_lossy(bytes).into()));
    }));
    Box::new(move |line| writeln!(&*log, "{line}").unwrap_or_default())
}

fn keep_building(
    mut builder: Builder,
    latest: &Latest,
    mut say: impl FnMut(&str),
    tell: impl Fn(Bulletin),
) {
    loop {
        builder.watch.wait();
        tell(Bulletin::Building);
        let began = Instant::now();
        match builder.build(&mut say).unwrap_or_else(|error| Build::Failed(format!("{error:#}"))) {
            Build::Failed(error) => {
                say(&format!("brickconsole: the last good build plays on: {error}"));
                tell(Bulletin::Broken(error));
            }
            Build::Same => tell(Bulletin::Unchanged),
            Build::New { copy, .. } => {
                say(&format!("brickconsole: built in {:.2} s", began.elapsed().as_secs_f32()));
                *latest.path() = copy;
                tell(Bulletin::Built);
            }
        }
    }
}
