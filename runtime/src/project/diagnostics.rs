//! Saying in one line what rustc says at length, or too mildly, about a game's usual mistakes.

/// The longest array that has `Default` and serde.
const MAX_ARRAY: usize = 32;

/// Takes the compiler's lines one by one. A message is a headline, a line with its place, and
/// more lines up to an empty one.
#[derive(Default)]
pub struct Diagnostics {
    /// A headline that waits for its place.
    headline: Option<String>,
    /// The message under way has been put in one line, and the rest of it is left out.
    is_shortened: bool,
    /// The advice that has been given. rustc repeats one mistake for each trait and each use.
    given: Vec<String>,
    /// Each name in a pattern that is no state, event or button, with its place.
    pub misspellings: Vec<String>,
}

impl Diagnostics {
    /// Returns the lines to show for this one.
    pub fn read(&mut self, line: String) -> Vec<String> {
        if self.is_shortened {
            self.is_shortened = !line.is_empty();
            return Vec::new();
        }
        let mut shown = Vec::new();
        if let Some(headline) = self.headline.take() {
            if let Some(place) = line.trim_start().strip_prefix("--> ")
                && let Some(short) = self.shorten(&headline, place)
            {
                self.is_shortened = true;
                return short;
            }
            shown.push(headline);
        }
        if misspelt_name(&line).is_some() || data_advice(&line).is_some() {
            self.headline = Some(line);
        } else {
            shown.push(line);
        }
        shown
    }

    /// The line that stands for a message, or no line if it has been said. `None` if the message
    /// is best as it is.
    fn shorten(&mut self, headline: &str, place: &str) -> Option<Vec<String>> {
        let severity = if headline.starts_with("error") { "error" } else { "warning" };
        let (advice, subject) = match misspelt_name(headline) {
            Some(name) => {
                let advice = format!(
                    "`{name}` is not a state, an event or a button in scope here, so it matches \
                     every one; correct its spelling, or import it"
                );
                let finding = format!("{place}: {advice}");
                if headline.contains("unused variable") {
                    self.misspellings.push(finding.clone());
                } else if !self.misspellings.contains(&finding) {
                    // A variable that is used may only have an unusual name.
                    return None;
                }
                (advice, format!("{severity} {finding}"))
            }
            None => data_advice(headline).map(|advice| (advice.clone(), advice))?,
        };
        if self.given.contains(&subject) {
            return Some(Vec::new());
        }
        self.given.push(subject);
        Some(vec![format!("{place}: {severity}: {advice}")])
    }
}

/// In a pattern, a name that is not known makes a variable. A capital gives that away.
fn misspelt_name(headline: &str) -> Option<&str> {
    let text = headline.strip_prefix("warning: ").or_else(|| headline.strip_prefix("error: "))?;
    let name = match text.strip_prefix("unused variable: `") {
        Some(rest) => rest.strip_suffix('`')?,
        None => text.strip_prefix("variable `")?.strip_suffix("` should have a snake case name")?,
    };
    name.starts_with(char::is_uppercase).then_some(name)
}

/// What to do about a type in the game's data that lacks one of the traits for that.
fn data_advice(headline: &str) -> Option<String> {
    let bound = headline.strip_prefix("error[E0277]: the trait bound `")?;
    let (kind, lacking) = bound.strip_suffix("` is not satisfied")?.rsplit_once(": ")?;
    let is_serde = lacking.contains("Serialize") || lacking.contains("Deserialize");
    if array_length(kind).is_some_and(|length| length > MAX_ARRAY)
        && (is_serde || lacking.ends_with("Default"))
    {
        return Some(format!(
            "`{kind}` is too long for a game's data, where an array has up to {MAX_ARRAY} items; \
             use a Vec, a Grid, or an array of shorter arrays"
        ));
    }
    is_serde.then(|| {
        format!(
            "`{kind}` can't be saved; put #[derive(Serialize, Deserialize)] on it, or if it is \
             not your type, keep it out of the game's data"
        )
    })
}

fn array_length(kind: &str) -> Option<usize> {
    kind.strip_prefix('[')?.strip_suffix(']')?.rsplit_once("; ")?.1.parse().ok()
}
