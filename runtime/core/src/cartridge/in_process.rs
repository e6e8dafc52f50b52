//! A cartridge in this process. A child process answers its console with the same code.

use super::backend::Backend;
use super::messages::{OwnScreen, Reply, Report, Request, Second};
use brick_sdk::host::{Fault, Info, Input, Loaded, Machine, Module, Status};
use std::sync::Arc;

/// The fastest backend, and the one that a debugger can see into. A native cartridge that crashes
/// here takes the console with it.
pub struct InProcess<M: Module = Loaded> {
    cartridge: Arc<M>,
    info: Arc<Info>,
    machine: Option<Machine<M>>,
    score: u32,
}

impl<M: Module<Instance: Send> + Send + Sync + 'static> InProcess<M> {
    pub fn boxed(cartridge: Arc<M>) -> Box<dyn Backend> {
        let info = Arc::new(cartridge.info().clone());
        Box::new(Self { cartridge, info, machine: None, score: 0 })
    }
}

impl<M: Module<Instance: Send> + Send + Sync> Backend for InProcess<M> {
    fn info(&self) -> &Arc<Info> {
        &self.info
    }

    fn call(&mut self, request: Request) -> Result<Reply, Fault> {
        answer(&self.cartridge, &mut self.machine, request, |score| self.score = score)
    }

    fn score(&self) -> u32 {
        self.score
    }
}

/// Does what a request asks to the game in `machine`. `on_score` is told the score after each
/// event, so that a crash later in the same request can't lose it.
pub fn answer<M: Module>(
    cartridge: &Arc<M>,
    machine: &mut Option<Machine<M>>,
    request: Request,
    mut on_score: impl FnMut(u32),
) -> Result<Reply, Fault> {
    let is_new_game = matches!(request, Request::Begin(_) | Request::Restore(_));
    if is_new_game {
        // The old game goes first, as a C cartridge may keep its game in a global.
        *machine = None;
        on_score(0);
    }
    let game = match &request {
        Request::Begin(setup) => machine.insert(Machine::new(cartridge, setup.clone())?),
        Request::Restore(bytes) => machine.insert(Machine::restore(cartridge, bytes)?),
        Request::Notes => return cartridge.notes().map(Reply::Notes),
        _ => machine.as_mut().ok_or("has no game")?,
    };
    let used = match request {
        Request::Save => return Ok(Reply::Saved(game.save())),
        Request::Run(inputs) => run(game, &inputs, false, &mut on_score)?,
        Request::RunAwake(inputs) => run(game, &inputs, true, &mut on_score)?,
        Request::Recall(memory) => {
            game.recall(memory);
            0
        }
        Request::Begin(_) | Request::Restore(_) | Request::Notes => 0,
    };
    on_score(game.status().score);
    Ok(Reply::Report(Box::new(Report {
        status: game.status(),
        variant: game.variant(),
        screen: game.draw()?,
        second: game.second()?.map(|(score, screen)| Second {
            status: Status { score, ..game.status() },
            screen: screen.map(OwnScreen),
            is_duel: false,
        }),
        due: game.due(),
        sounds: game.take_sounds(),
        tunes: game.take_tunes(),
        music: game.music().into(),
        // What a game remembers as it is set up is told once Start has been pressed.
        memory: if is_new_game { None } else { game.take_memory() },
        held: game.held(),
        used,
        trail: game.trail().collect(),
        visited: game.visited(),
    })))
}

/// Returns how many of the inputs were played before the game ended.
fn run<M: Module>(
    machine: &mut Machine<M>,
    inputs: &[Input],
    every_tick: bool,
    mut on_score: impl FnMut(u32),
) -> Result<usize, Fault> {
    for (used, &input) in inputs.iter().enumerate() {
        if machine.ending().is_some() {
            return Ok(used);
        }
        let Input::Wait(mut ticks) = input else {
            machine.input(input)?;
            on_score(machine.status().score);
            continue;
        };
        while ticks > 0 {
            if every_tick {
                machine.force_tick();
            }
            let leap = machine.due().map_or(ticks, |due| due.min(ticks));
            machine.input(Input::Wait(leap))?;
            on_score(machine.status().score);
            ticks -= leap;
        }
    }
    Ok(inputs.len())
}

#[cfg(test)]
mod tests {
    use super::*;
    use brick_sdk::host::{Instance, Setup, StateInfo, StepContext, VariantInfo};
    use brick_sdk::{Button, Ending, Event, Generator, Random, Rank, Screen, Sound};

    const WON: u32 = 1;

    /// A cartridge with no C interface. It rolls a die every ten ticks, and Action wins.
    struct Dice(Info);

    #[derive(Clone)]
    struct Rolls(Vec<u8>);

    impl Module for Dice {
        type Instance = Rolls;

        fn info(&self) -> &Info {
            &self.0
        }

        fn instantiate(self: &Arc<Self>) -> Result<Rolls, Fault> {
            Ok(Rolls(Vec::new()))
        }
    }

    impl Instance for Rolls {
        fn step(&mut self, state: u32, event: Event, cx: &mut StepContext) -> Result<u32, Fault> {
            match event {
                Event::Press(Button::Action) => return Ok(WON),
                Event::Press(Button::Alt) => return Ok(7),
                Event::Press(Button::Aux) => return Err("ran out of fuel".into()),
                Event::Tick if cx.time.is_multiple_of(10) => {
                    self.0.push(cx.services.random(6) as u8);
                    cx.services.sound(Sound::Score as u32);
                    cx.score += 1;
                }
                _ => {
                    cx.wake = cx.time.next_multiple_of(10);
                    cx.idle = true;
                }
            }
            Ok(state)
        }

        fn draw(&self, _: u32, _: u32) -> Result<Screen, Fault> {
            let mut screen = Screen::default();
            screen.set_caption(format!("{:?}", self.0));
            Ok(screen)
        }

        fn save(&self) -> Result<Vec<u8>, Fault> {
            Ok(self.0.clone())
        }

        fn load(&mut self, bytes: &[u8]) -> Result<(), Fault> {
            self.0 = bytes.to_vec();
            Ok(())
        }

        fn copy(&self) -> Result<Self, Fault> {
            Ok(self.clone())
        }
    }

    fn dice() -> Arc<Dice> {
        let rolling =
            StateInfo { name: "Rolling".into(), next: 1 << WON, ending: None, winner: None };
        let won =
            StateInfo { name: "Won".into(), next: 0, ending: Some(Ending::Won), winner: None };
        let classic = VariantInfo {
            name: "Classic".into(),
            help: "".into(),
            rank: Rank::Score,
            levels: 10,
            puzzle: false,
            players: 1,
            two_screens: false,
            options: 0,
        };
        let info = Info {
            name: "dice".into(),
            title: "Dice".into(),
            states: vec![rolling, won],
            variants: vec![classic],
            repeatable: true,
            can_save: true,
            ..Info::default()
        };
        Arc::new(Dice(info.checked().unwrap()))
    }

    fn begun() -> Box<dyn Backend> {
        let mut backend = InProcess::boxed(dice());
        backend.begin(Setup::default()).unwrap();
        backend
    }

    /// The caption after so many rolls.
    fn rolls(count: usize) -> String {
        let mut generator = Generator::new(Setup::default().seed);
        let rolls: Vec<u32> = (0..count).map(|_| generator.below(6)).collect();
        format!("{rolls:?}")
    }

    #[test]
    fn a_cartridge_that_is_not_native_gets_time_random_numbers_and_sound() {
        let report = begun().run(vec![Input::Wait(33)]).unwrap();
        assert_eq!(report.screen.caption(), rolls(3));
        assert_eq!(report.status.score, 3);
        assert_eq!(report.sounds, [Sound::Score; 3]);
        assert_eq!(report.due, Some(7));
    }

    #[test]
    fn its_game_goes_on_from_a_checkpoint_and_from_a_copy() {
        let mut first = begun();
        first.run(vec![Input::Wait(25)]).unwrap();
        let checkpoint = first.save().unwrap().unwrap();

        let mut second = InProcess::boxed(dice());
        second.restore(checkpoint.clone()).unwrap();
        assert_eq!(second.run(vec![Input::Wait(25)]).unwrap().screen.caption(), rolls(5));

        let original = Machine::restore(&dice(), &checkpoint).unwrap();
        let mut copy = original.copy().unwrap();
        copy.input(Input::Wait(25)).unwrap();
        assert_eq!(copy.draw().unwrap().caption(), rolls(5));
        assert_eq!(original.draw().unwrap().caption(), rolls(2));
    }

    #[test]
    fn it_is_held_to_its_states_and_its_faults_are_passed_on() {
        let press = |button| begun().run(vec![Input::Press(button)]).map(|it| it.status.state);
        assert_eq!(press(Button::Action), Ok(WON));
        assert!(press(Button::Alt).unwrap_err().contains("state 7, which it doesn't have"));
        assert_eq!(press(Button::Aux), Err("ran out of fuel".into()));
    }
}
