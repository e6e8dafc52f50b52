//! The report on a BrickGame library, in words for a student.
//!
//! It fails for what spoils play. What the console makes up for is a note.

use super::Grade::{self, Failed, Note, Passed, Skipped};
use super::{Trial, Verdict};
use crate::backends::brickgame::{Death, Exam, INIT_ADVICE, Pausing, Preview};
use brick_sdk::host::Setup;

type Line = (Grade, String);
type Judge = fn(&Exam) -> Line;

fn line(grade: Grade, text: impl Into<String>) -> Line {
    (grade, text.into())
}

pub fn check(exam: Exam) -> Verdict {
    let plays = exam.starts && exam.advances && exam.steers && exam.flaw.is_none();
    let mut verdict = Verdict { playable: plays, ..Verdict::default() };
    verdict.add("loading", Passed, "it has userInput and updateCurrentState");
    // Each topic, with whether the library gets far enough for it to be tried.
    let topics: [(&str, bool, Judge); 9] = [
        ("starts", true, starts),
        ("field", exam.starts || exam.flaw.is_some(), field),
        ("advances", exam.starts, advances),
        ("steers", exam.starts, steers),
        ("pauses", exam.advances, pauses),
        ("ends", exam.advances, ends),
        ("preview", exam.starts, preview),
        ("memory", exam.starts, memory),
        ("repeats", exam.advances, repeats),
    ];
    for (topic, reached, judge) in topics {
        let (grade, text) =
            if reached { judge(&exam) } else { line(Skipped, "the game doesn't get that far") };
        verdict.add(topic, grade, text);
    }
    match exam.death {
        None => {
            let games = exam.random_games;
            verdict.add("play", Passed, format!("{games} random games ran without a crash"));
        }
        Some(Death { how, seed, inputs }) => {
            verdict.add("play", Failed, format!("it {how}"));
            verdict.evidence = Some(Trial { setup: Setup { seed, ..Setup::default() }, inputs });
        }
    }
    if !exam.habits.is_empty() {
        verdict.add("habits", Note, format!("it is played with {}", exam.habits.join(", ")));
    }
    verdict
}

fn starts(exam: &Exam) -> Line {
    match exam.starts {
        true => line(Passed, "a game appears in the field"),
        false => line(
            Failed,
            format!(
                "no cell is above 0 after userInput(Start, false); begin the game there. {INIT_ADVICE}"
            ),
        ),
    }
}

fn field(exam: &Exam) -> Line {
    match &exam.flaw {
        Some(flaw) => line(Failed, flaw),
        None if exam.wild_cells => line(
            Note,
            "some cells hold huge values; allocate 20 rows of 10 ints with calloc, not malloc",
        ),
        None => line(Passed, "20 rows of 10 cells can be read"),
    }
}

fn advances(exam: &Exam) -> Line {
    match exam.advances {
        true => line(Passed, "the field changes as time passes"),
        false => line(
            Failed,
            "the field stands still for 8 seconds; move the game in updateCurrentState(), and \
             draw the moving piece into `field`. If another function moves it, put \
             step = \"NAME\" in its entry in roms.toml.",
        ),
    }
}

fn steers(exam: &Exam) -> Line {
    let keys = exam.keys.iter().map(|key| format!("{key:?}")).collect::<Vec<_>>().join(", ");
    match exam.steers {
        true => line(Passed, format!("these keys change the game: {keys}")),
        false => line(
            Failed,
            "Left and Right change nothing in `field`; act on them in userInput(), with \
             UserAction_t in the course's order",
        ),
    }
}

fn pauses(exam: &Exam) -> Line {
    let flaw = match exam.pausing {
        Pausing::Toggles => return line(Passed, "Pause stops the game, and Pause resumes it"),
        Pausing::UntilStart => "only Start resumes after Pause; let Pause resume too",
        Pausing::ForGood => "nothing resumes the game after Pause; let Pause do so",
        Pausing::Ignored => "the game goes on after Pause; move nothing while it is paused",
    };
    line(Note, format!("{flaw}. The console pauses it all the same, by stopping its clock"))
}

fn ends(exam: &Exam) -> Line {
    match &exam.sign {
        Some(sign) => line(Passed, format!("a lost game shows as {sign}")),
        None => line(
            Note,
            "nothing shows that a game is over, so the console waits for the field to stand \
             still; return a value of its own in `pause`, such as 2",
        ),
    }
}

fn preview(exam: &Exam) -> Line {
    match exam.preview {
        Preview::Pieces(rows, columns) => {
            line(Passed, format!("`next` shows a piece in {rows} rows of {columns} cells"))
        }
        Preview::Other => line(Passed, "`next` shows a picture"),
        Preview::Empty => line(Note, "`next` is always empty; draw the coming piece there, if any"),
        Preview::Null => line(Note, "`next` is null; most front ends read 4 rows of 4 ints there"),
        Preview::Unreadable => {
            line(Note, "`next` is a bad pointer or was never set; give it 4 rows of 4 zeroed ints")
        }
    }
}

fn memory(exam: &Exam) -> Line {
    match exam.growth {
        0 => line(Passed, "the heap doesn't grow during play"),
        bytes => line(
            Note,
            format!(
                "the heap grows by {bytes} bytes a second; allocate `field` and `next` once, as \
                 the console never frees them"
            ),
        ),
    }
}

fn repeats(exam: &Exam) -> Line {
    let why = match (exam.repeatable, exam.threaded) {
        (true, _) => return line(Passed, "the same keys and seed give the same game"),
        (false, true) => "it runs a thread",
        (false, false) => "the same keys gave two different games",
    };
    line(Note, format!("{why}, so it can't be recorded or rewound"))
}
