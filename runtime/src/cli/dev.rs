//! `brickconsole dev`

use super::catalog::Catalog;
use super::game_options::GameOptions;
use super::live::{LiveSetup, ScreenOptions};
use super::options::{Outcome, Places, check_output, read_tape};
use super::student;
use crate::backends::{self, Isolation, Prints, Rom, Source};
use crate::project::{Build, Builder, Profile, Project, Recipe, Scratch, Watch};
use crate::store::home::expand;
use crate::{cartridges, messages};
use anyhow::{Result, anyhow};
use brick_core::cartridge::{Backend, CartridgeLoader};
use brick_core::storage::Storage;
use brick_core::{App, BuildEvent, Config, Event, Role};
use brick_sdk::Button;
use brick_sdk::host::tape::Step;
use brick_sdk::host::{Fault, Setup};
use std::io::Write;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Instant;

#[derive(clap::Args)]
pub struct Args {
    /// The project's folder; or a BrickGame project's static archive, files or folders
    #[arg(default_value = ".", value_name = "DIR")]
    paths: Vec<PathBuf>,
    /// Run the cartridge in this process, for a debugger: no time limit, and a crash ends the console
    #[arg(long)]
    in_process: bool,
    /// Play this tape at each start, and go on from its end
    #[arg(long, value_name = "TAPE")]
    from: Option<PathBuf>,
    #[command(flatten)]
    screen: ScreenOptions,
    #[command(flatten)]
    game: GameOptions,
}

/// Loads the last good build, whatever it is asked for.
struct LatestBuild {
    loader: backends::Loader,
    rom: Mutex<Rom>,
    /// Each build has a copy of its own to load. A BrickGame library is loaded where it is, as its
    /// folder and its settings go by its path.
    loads_copies: bool,
}

impl LatestBuild {
    fn rom(&self) -> MutexGuard<'_, Rom> {
        self.rom.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn set_copy(&self, copy: PathBuf) {
        if self.loads_copies {
            self.rom().source = Source::File(copy);
        }
    }
}

impl CartridgeLoader for LatestBuild {
    fn load(&self, _id: &str) -> Result<Box<dyn Backend>, Fault> {
        let rom = self.rom().clone();
        self.loader.load(&rom)
    }
}

pub fn run(args: &Args, places: &Places) -> Result<Outcome> {
    let mut catalog = Catalog::open(places)?;
    let from = args.from.as_deref().map(expand);
    let opening = from.as_deref().map(read_tape).transpose()?;
    if let Some(record) = &args.game.record {
        check_output("--record", &expand(record), from.as_slice())?;
    }
    let course = student::sources(&args.paths)?.map(|sources| student::work(sources, &catalog));
    let is_course = course.is_some();
    let (name, sources, recipe) = course.map_or_else(|| work(args), Ok)?;
    let scratch = Scratch::new(&catalog.home.cache.join("dev"))?;
    let watch = Watch::new(sources, args.game.record.as_deref().map(expand).as_deref());
    let mut builder = Builder::new(recipe, watch, &scratch);
    if args.in_process {
        catalog.loader.isolation = Isolation::InProcess;
        builder.keeps_copies = true;
    }
    let (library, copy) = first_build(&mut builder)?;

    let mut live = LiveSetup::open(&mut catalog, &args.screen)?;
    live.services.fault_tapes = Some(catalog.home.faults());
    let events = live.mailbox.sender();
    let tell = move |event: BuildEvent| events.send(Event::Build(event)).unwrap_or_default();
    let say = route_prints(&mut catalog.loader.prints, tell.clone());

    let rom = Rom { name, ..Rom::at(&library) };
    catalog.remember(&rom);
    let latest = Arc::new(LatestBuild {
        loader: catalog.loader.clone(),
        rom: Mutex::new(if is_course { student::entry(&catalog, &library) } else { rom.clone() }),
        loads_copies: !is_course,
    });
    latest.set_copy(copy);
    let mut setup = args.game.setup(live.settings.repeat());
    if opening.is_some() {
        // A tape with no header gives the same game as in a test, and in `check`.
        let plain = Setup::default();
        setup.seed = args.game.seed.unwrap_or(plain.seed);
        setup.repeat = plain.repeat;
    }
    let mut app = App::new(Config {
        role: Role::Dev { restarts: is_course },
        shelf: vec![cartridges::entry(&rom)],
        first: None,
        loader: latest.clone(),
        storage: Storage::default(),
        settings: live.settings.clone(),
        setup,
    });
    if args.game.leave_the_variant_open() && opening.is_none() {
        app.choose_featured();
    }
    args.game.apply(&mut app, &mut live.services, &catalog, Some(&rom))?;
    if let Some((path, lines)) = from.zip(opening) {
        app.start_from(lines).map_err(|mistake| anyhow!("{}: {mistake}", path.display()))?;
    } else {
        let _ = app.step(&Step::Tap(Button::Start));
    }

    let rebuild = move || keep_building(builder, &latest, say, tell);
    thread::Builder::new().name("builder".into()).spawn(rebuild)?;
    live.run(app)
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
    tell: impl Fn(BuildEvent) + Send + Sync + 'static,
) -> Box<dyn FnMut(&str) + Send> {
    let Prints::File(log) = prints.clone() else { return Box::new(messages::pass_on) };
    let shared = log.clone();
    *prints = Prints::Call(Arc::new(move |bytes| {
        let _ = (&*shared).write_all(bytes);
        tell(BuildEvent::Printed(String::from_utf8_lossy(bytes).into()));
    }));
    Box::new(move |line| writeln!(&*log, "{line}").unwrap_or_default())
}

fn keep_building(
    mut builder: Builder,
    latest: &LatestBuild,
    mut say: impl FnMut(&str),
    tell: impl Fn(BuildEvent),
) {
    loop {
        if let Some(warning) = builder.warning.take() {
            tell(BuildEvent::Warned(warning));
        }
        builder.watch.wait();
        tell(BuildEvent::Started);
        let began = Instant::now();
        match builder.build(&mut say).unwrap_or_else(|error| Build::Failed(format!("{error:#}"))) {
            Build::Failed(error) => {
                say(&format!("brickconsole: the last good build plays on: {error}"));
                tell(BuildEvent::Failed(error));
            }
            Build::Same => tell(BuildEvent::Unchanged),
            Build::New { copy, .. } => {
                say(&format!("brickconsole: built in {:.2} s", began.elapsed().as_secs_f32()));
                latest.set_copy(copy);
                tell(BuildEvent::Built);
            }
        }
    }
}
