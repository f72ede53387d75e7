//! Text as people really save it: in Notepad's encodings, and with numbers written their own way.

use std::sync::LazyLock;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use regex_lite::{Captures, Regex};

/// Neither parser is safe from brackets without end.
pub(super) const DEEPEST: usize = 32;

/// UTF-8 or UTF-16, with or without their marks, or else Windows-1252. Lines end in `\n`.
pub fn decode(bytes: &[u8]) -> Result<String, &'static str> {
    // No emoji and no accent leaves a mixture of the two that could be read either way.
    let is_mixed = || bytes.utf8_chunks().any(|chunk| !chunk.valid().is_ascii());
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| match bytes {
        [1..=255, 0, ..] => (UTF_16LE, 0),
        [0, 1..=255, ..] => (UTF_16BE, 0),
        _ if str::from_utf8(bytes).is_ok() || is_mixed() => (UTF_8, 0),
        _ => (WINDOWS_1252, 0),
    });
    let text = encoding.decode_without_bom_handling_and_without_replacement(&bytes[mark..]);
    let text = text
        .filter(|text| !text.contains('\0'))
        .ok_or("its encoding can't be told: save it as UTF-8")?;
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

pub(super) fn check_brackets(text: &str) -> Result<(), String> {
    let mut depth = 0usize;
    for (number, line) in (1..).zip(text.lines()) {
        // Each dash that opens a line opens a list.
        let dashes = line.split_whitespace().take_while(|word| ["-", "?"].contains(word)).count();
        for byte in line.bytes() {
            depth = match byte {
                b'[' | b'{' | b'(' => depth + 1,
                b']' | b'}' | b')' => depth.saturating_sub(1),
                _ => depth,
            };
            if depth + dashes > DEEPEST {
                return Err(format!("nests more than {DEEPEST} deep at line {number}"));
            }
        }
    }
    Ok(())
}

/// Writes `"0.25"`, `0,25` and `25 %` as YAML wants them, each on its own line so that faults keep their place.
pub(super) fn plain_numbers(text: &str) -> Result<String, String> {
    // In a bracketed list a comma parts two values, so a decimal comma is read only after a key or a dash, or in quotes.
    static NUMBER: LazyLock<Regex> = LazyLock::new(|| {
        let (comma, point) = (r"[-+]?\d+(?:[.,]\d+)?", r"[-+]?\d+(?:\.\d+)?");
        let (quoted, end) = (format!(r#"["'] *{comma} *%? *["']"#), r"( *(?:,|[\]}]|$)| +#)");
        let pattern = format!(
            r"(?:(: +|^ *- +)({quoted}|{comma}(?: *%)?)|([\[,] *)({quoted}|{point} *%)){end}"
        );
        Regex::new(&pattern).expect("the pattern is sound")
    });
    let mut lines = Vec::new();
    for (number, line) in (1..).zip(text.split('\n')) {
        let mut doubt = None;
        let mut plain = |found: &Captures<'_>| {
            let part = |index: usize| {
                found.get(index).or(found.get(index + 2)).map_or("", |it| it.as_str())
            };
            let written = part(2).trim_matches(['"', '\'', ' ']);
            let digits = written.trim_end_matches(['%', ' ']);
            if digits
                .split_once(',')
                .is_some_and(|(whole, rest)| rest.len() == 3 && whole.parse() != Ok(0))
            {
                doubt = Some(written.to_owned());
            }
            let (digits, is_percent) = (digits.replace(',', "."), written.ends_with('%'));
            let value = if is_percent {
                format!("{digits}e-2").parse().map_or(digits, |it: f64| it.to_string())
            } else {
                digits
            };
            format!("{}{value}{}", part(1), &found[5])
        };
        let is_words = ["#", "name:"].iter().any(|start| line.trim_start().starts_with(start));
        let (line, comment) = line.split_at(line.find(" #").unwrap_or(line.len()));
        // Twice, since neighbours in a list share their comma.
        let line = (0..2)
            .filter(|_| !is_words)
            .fold(line.to_owned(), |line, _| NUMBER.replace_all(&line, &mut plain).into_owned());
        if let Some(written) = doubt {
            return Err(format!(
                "`{written}` at line {number} could be a decimal or thousands: write it with a point, or with no comma"
            ));
        }
        lines.push(line + comment);
    }
    Ok(lines.join("\n"))
}
