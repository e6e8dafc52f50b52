//! The file that stands between the console and functions that it can't call as they are.

use super::{definitions::Interface, files::Kind};

pub const STEM: &str = "brickconsole_glue";
pub const UNFINISHED: &str = "#error \"complete steps 1 to 4 below, then delete this line\"\n";
const KEY: &str = "\n// It converts to your type of action.\nstruct GlueKey {\n  int code;\n  \
                   template <class T> operator T() const { return (T)code; }\n};\n";

/// The file's name and text. It includes the game's file, and so sees all that the game sees.
pub fn text(game: &Interface, is_member: bool, unfinished: &str) -> (String, String) {
    let Interface { file, scope, input, update } = game;
    let (extension, converter, key, linkage, auto) = match Kind::of(file) {
        Some(Kind::C) => ("c", "", "action", "", "__auto_type"),
        _ => ("cc", KEY, "GlueKey{action}", "extern \"C\" ", "const auto&"),
    };
    let mut object = converter.to_owned();
    let mut owner = if scope.is_empty() { String::new() } else { format!("{scope}::") };
    if is_member && !update.head.starts_with("static ") {
        object += &format!("\nstatic {scope}& glue_game() {{\n  static {scope} game{{}};\n");
        object += "  return game;\n}\n";
        owner = "glue_game().".into();
    }
    let hold = if input.head.is_empty() || input.head.contains(',') { ", hold" } else { "" };
    let blanks = [
        ("@UNFINISHED@", unfinished),
        ("@OBJECT@", &object),
        ("@LINKAGE@", linkage),
        ("@AUTO@", auto),
        ("@INPUT_HEAD@", if input.head.is_empty() { "not found" } else { &input.head }),
        ("@UPDATE_HEAD@", if update.head.is_empty() { "not found" } else { &update.head }),
        ("@INPUT@", &format!("{owner}{}({key}{hold})", input.name)),
        ("@UPDATE@", &format!("{owner}{}", update.name)),
        ("@FILE@", &file.file_name().unwrap_or_default().to_string_lossy()),
    ];
    let fill = |text: String, (blank, filling)| text.replace(blank, filling);
    (format!("{STEM}.{extension}"), blanks.into_iter().fold(include_str!("glue.in").into(), fill))
}
