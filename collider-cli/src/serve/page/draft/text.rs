//! The draft's lines beside the saved file's.

use std::collections::{BTreeMap, HashMap};

use collider_build::__private::Folder;
use similar::{Algorithm, DiffOp, DiffTag, TextDiff};
use toml_parser::Source;
use toml_parser::lexer::TokenKind;

use super::document::{BYTE_ORDER_MARK, Document};

/// The document's text, with the saved file's byte order mark and line ends, and every one of its comments.
///
/// A comment whose key, item or table is gone gets a line of its own where that was. So no edit has to look after them.
pub fn in_style_of(saved: &str, document: &Document) -> String {
    let printed = document.to_string();
    if Document::parse(saved).is_ok_and(|unchanged| unchanged.to_string() == printed) {
        return saved.to_owned();
    }
    let body = saved.trim_start_matches(BYTE_ORDER_MARK);
    let (old, new) = (Vec::from_iter(body.split_inclusive('\n')), Vec::from_iter(printed.lines()));
    let comments = comments_by_line(body);
    let mut missing = HashMap::<&str, isize>::new();
    comments.values().for_each(|comment| *missing.entry(comment).or_default() += 1);
    comments_by_line(&printed)
        .values()
        .for_each(|comment| *missing.entry(comment).or_default() -= 1);

    let mut lines = Vec::new();
    for (tag, old_lines, new_lines) in steps(body, &printed).iter().map(DiffOp::as_tag_tuple) {
        if tag == DiffTag::Equal {
            lines.extend(&old[old_lines]);
            continue;
        }
        for (&at, comment) in comments.range(old_lines.clone()) {
            let count = missing.entry(comment).or_default();
            if *count > 0 {
                *count -= 1;
                let follows_gap = at > old_lines.start && old[at - 1].trim().is_empty();
                lines.extend(follows_gap.then_some("").into_iter().chain([*comment]));
            }
        }
        lines.extend(&new[new_lines]);
    }
    let ending = if saved.contains("\r\n") { "\r\n" } else { "\n" };
    let ended =
        lines.into_iter().flat_map(|line| [line, if line.ends_with('\n') { "" } else { ending }]);
    [&saved[..saved.len() - body.len()]].into_iter().chain(ended).collect()
}

fn comments_by_line(text: &str) -> BTreeMap<usize, &str> {
    let line_ends = Vec::from_iter(text.match_indices('\n').map(|(offset, _)| offset));
    let comments = Source::new(text).lex().filter(|token| token.kind() == TokenKind::Comment);
    let spans = comments.map(|token| token.span().start()..token.span().end());
    spans.map(|span| (line_ends.partition_point(|&end| end < span.start), &text[span])).collect()
}

fn steps(old: &str, new: &str) -> Vec<DiffOp> {
    let [old, new] = [old, new].map(|text| Vec::from_iter(text.lines()));
    similar::capture_diff_slices(Algorithm::Patience, &old, &new)
}

/// Both sides are printed alike, so that a list which is only laid out anew does not show.
pub fn bare_diff(saved: &str, draft: &Document) -> String {
    let [old, new] = [&Document::parse(saved).unwrap_or_default(), draft].map(|document| {
        let text = document.to_string();
        let tokens = Source::new(&text).lex().filter(|token| token.kind() != TokenKind::Comment);
        String::from_iter(tokens.map(|token| &text[token.span().start()..token.span().end()]))
    });
    diff(&old, &new, 0)
}

pub fn diff(saved: &str, draft: &str, context_lines: usize) -> String {
    let [old, new] = [saved, draft].map(|text| Vec::from_iter(text.lines()));
    let diff = TextDiff::configure().algorithm(Algorithm::Patience).diff_slices(&old, &new);
    diff.unified_diff().context_radius(context_lines).missing_newline_hint(false).to_string()
}

/// Splits `colliders.toml: line 3: why` into the file's name, the line's index and the rest.
fn cited_line(message: &str) -> Option<(&str, usize, &str)> {
    let (file, rest) = message.split_once(": line ")?;
    let (number, rest) = rest.split_once(": ")?;
    let index = number.parse::<usize>().ok()?.checked_sub(1)?;
    file.ends_with(Folder::OPTIONS_FILE).then_some((file, index, rest))
}

pub fn without_line(message: &str) -> String {
    cited_line(message).map_or(message, |(_, _, rest)| rest).to_owned()
}

/// A message that cites a line of the draft cites that line of the saved file, or says that it is not there.
pub fn renumbered(message: &str, saved: &str, draft: &str) -> String {
    let Some((file, index, rest)) = cited_line(message) else { return message.to_owned() };
    let steps = steps(saved, draft);
    match steps.iter().find(|step| step.new_range().contains(&index)) {
        Some(DiffOp::Equal { old_index, new_index, .. }) => {
            format!("{file}: line {}: {rest}", old_index + index - new_index + 1)
        }
        _ => format!("In an unsaved change: {rest}"),
    }
}
