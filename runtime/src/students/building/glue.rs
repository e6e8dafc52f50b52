//! The file that stands between the console and functions that it can't call as they are.

use super::definitions::Definition;
use super::files::Kind;
use std::path::Path;

pub const STEM: &str = "brickconsole_glue";
pub const UNFINISHED: &str = "#error \"complete steps 1 to 4 below, then delete this line\"\n";
const KEY: &str = "\n// It converts to your type of action.\nstruct GlueKey {\n  int code;\n  \
                   template <class T> operator T() const { return (T)code; }\n};\n";

/// The file's name and text. It includes `source`, and so sees all that the game itself sees.
pub fn text(
    source: &Path,
    scope: &str,
    [input, update]: &[Definition; 2],
    is_member: bool,
    unfinished: &str,
) -> (String, String) {
    let cpp = Kind::of(source) != Some(Kind::C);
    let in_cpp = |text: &'static str, in_c: &'static str| if cpp { text } else { in_c };
    let mut object = in_cpp(KEY, "").to_owned();
    let mut owner = if scope.is_empty() { String::new() } else { format!("{scope}::") };
    if is_member && !update.head.starts_with("static ") {
        object += &format!("\nstatic {scope}& glue_game() {{\n  static {scope} game{{}};\n");
        object += "  return game;\n}\n";
        owner = "glue_game().".into();
    }
    let hold = if input.head.is_empty() || input.head.contains(',') { ", hold" } else { "" };
    let key = in_cpp("GlueKey{action}", "action");
    let blanks = [
        ("@UNFINISHED@", unfinished),
        ("@OBJECT@", &object),
        ("@LINKAGE@", in_cpp("extern \"C\" ", "")),
        ("@AUTO@", in_cpp("const auto&", "__auto_type")),
        ("@INPUT_HEAD@", if input.head.is_empty() { "not found" } else { &input.head }),
        ("@UPDATE_HEAD@", if update.head.is_empty() { "not found" } else { &update.head }),
        ("@INPUT@", &format!("{owner}{}({key}{hold})", input.name)),
        ("@UPDATE@", &format!("{owner}{}", update.name)),
        ("@FILE@", &source.to_string_lossy()),
    ];
    let mut text = include_str!("glue.in").to_owned();
    for (blank, filling) in blanks {
        text = text.replace(blank, filling);
    }
    (format!("{STEM}.{}", in_cpp("cc", "c")), text)
}
