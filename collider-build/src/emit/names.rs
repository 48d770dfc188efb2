//! File and folder names to identifiers.
//!
//! Games are written against these names, so the rules must never change. They give ASCII, because rustc's lints on
//! other identifiers cannot be switched off from inside generated code.

use std::ops::RangeInclusive;

/// The name of the list of all sprites, which no sprite may take.
pub const LIST: &str = "ALL";

/// Of every edition, so that a name does not depend on the game's.
const KEYWORDS: [&str; 48] = [
    "abstract", "as", "async", "await", "become", "box", "break", "const", "continue", "do", "dyn",
    "else", "enum", "extern", "false", "final", "fn", "for", "gen", "if", "impl", "in", "let",
    "loop", "macro", "match", "mod", "move", "mut", "override", "priv", "pub", "ref", "return",
    "static", "struct", "trait", "true", "try", "type", "typeof", "unsafe", "unsized", "use",
    "virtual", "where", "while", "yield",
];

/// Keywords that `r#` cannot escape.
const PATH_KEYWORDS: [&str; 3] = ["crate", "self", "super"];

/// Many ideographs share one reading, so the reading alone would make different names clash.
const IDEOGRAPHS: [RangeInclusive<char>; 3] =
    ['\u{3400}'..='\u{9fff}', '\u{f900}'..='\u{faff}', '\u{20000}'..='\u{3ffff}'];

/// The names of a file's `Sprite` and of its array of hulls.
pub fn constants(file_name: &str) -> [String; 2] {
    let stem = file_name.rsplit_once('.').map_or(file_name, |(stem, _)| stem);
    let name = snake_case(stem).to_ascii_uppercase();
    let hulls = format!("{name}_HULLS");
    [if name == LIST { name + "_" } else { name }, hulls]
}

pub fn module(folder_name: &str) -> String {
    let name = snake_case(folder_name);
    if PATH_KEYWORDS.contains(&name.as_str()) {
        name + "_"
    } else if KEYWORDS.contains(&name.as_str()) {
        format!("r#{name}")
    } else {
        name
    }
}

/// Words end at anything but a letter or digit, and where a capital follows a small letter.
fn snake_case(text: &str) -> String {
    let mut name = String::with_capacity(text.len() + 4);
    let mut previous = b' ';
    for &byte in ascii(text).as_bytes() {
        if byte.is_ascii_alphanumeric() {
            let starts_word = !previous.is_ascii_alphanumeric()
                || (previous.is_ascii_lowercase() && byte.is_ascii_uppercase());
            if if name.is_empty() { byte.is_ascii_digit() } else { starts_word } {
                name.push('_');
            }
            name.push(byte.to_ascii_lowercase().into());
        }
        previous = byte;
    }
    if name.is_empty() { "unnamed".into() } else { name }
}

fn ascii(text: &str) -> std::borrow::Cow<'_, str> {
    if text.is_ascii() {
        return text.into();
    }
    let spell = |c: char| {
        let reading = deunicode::deunicode_char(c).unwrap_or(" ");
        if IDEOGRAPHS.iter().any(|range| range.contains(&c)) {
            format!(" {}{:x} ", reading.trim(), u32::from(c))
        } else if c.is_uppercase() {
            reading.to_ascii_uppercase()
        } else {
            reading.to_owned()
        }
    };
    text.chars().map(spell).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_file_name_gives_a_constant() {
        for (file, constant) in [
            ("ship.png", "SHIP"),
            ("1.png", "_1"),
            ("box.png", "BOX"),
            ("Big Tree@2x.png", "BIG_TREE_2X"),
            ("playerShip1_blue.PNG", "PLAYER_SHIP1_BLUE"),
            ("-run--01.v2-.png", "RUN_01_V2"),
            ("héros.png", "HEROS"),
            ("he\u{301}ros.png", "HEROS"),
            ("ЩИТ героя.png", "SHCHIT_GEROIA"),
            ("剑.png", "JIAN5251"),
            ("箭.png", "JIAN7BAD"),
            ("_.png", "UNNAMED"),
            ("all.png", "ALL_"),
        ] {
            assert_eq!(constants(file)[0], constant);
        }
        assert_eq!(constants("all.png")[1], "ALL_HULLS");
    }

    /// These come from `deunicode`'s tables, so a release of it that would rename a game's sprites fails here.
    #[test]
    fn each_script_keeps_its_spelling() {
        let stems =
            "größe łódź ñandú ağaç người σπαθί меч їжак חרב سيف तलवार ดาบ つるぎ ソード 검 🚀";
        let names = stems.split(' ').map(|stem| constants(&format!("{stem}.png"))[0].clone());
        assert_eq!(
            names.collect::<Vec<_>>().join(" "),
            "GROSSE LODZ NANDU AGAC NGUOI SPATHI MECH YIZHAK KHRB SYF TLVAAR DAAB TURUGI SODO GEOM ROCKET"
        );
    }

    #[test]
    fn any_folder_name_gives_a_module() {
        for (folder, name) in
            [("Big Trees", "big_trees"), ("type", "r#type"), ("Self", "self_"), ("2d.v1", "_2d_v1")]
        {
            assert_eq!(module(folder), name);
        }
    }
}
