//! An XML element or a JSON value behind one interface, so that one reader serves both of Tiled's formats.
//!
//! JSON is split one level at a time, as it is asked for. So a million cells are never a million values of a tree, and
//! every fault knows its line.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::value::RawValue;

use crate::decode::file::format;
#[cfg(feature = "tiled")]
use crate::decode::text::xml;
use crate::error::Problem;

pub type Result<T> = std::result::Result<T, Problem>;
pub type Nodes<'a> = Box<dyn Iterator<Item = Result<Node<'a>>> + 'a>;

const SAVE_AGAIN: &str = "restore the file, or save it again from its editor";

#[derive(Clone, Copy)]
struct Document<'a> {
    path: &'a str,
    text: &'a str,
}

#[derive(Clone)]
pub struct Node<'a> {
    document: Document<'a>,
    form: Form<'a>,
}

#[derive(Clone)]
enum Form<'a> {
    #[cfg(feature = "tiled")]
    Xml(roxmltree::Node<'a, 'a>),
    /// A value, with its fields if it is an object.
    Json(&'a RawValue, BTreeMap<String, &'a RawValue>),
}

/// Parses a file as XML or JSON, by its content, and lends its root to `read`.
pub fn parse<T>(path: &str, bytes: &[u8], read: impl FnOnce(&Node<'_>) -> Result<T>) -> Result<T> {
    let refuse = |why: &str| Problem::new(path, why);
    if let Some(why) = format::placeholder(bytes) {
        return Err(refuse(why));
    }
    let text = str::from_utf8(bytes).ok().filter(|text| !text.contains('\0'));
    let text = text.ok_or_else(|| refuse("is not UTF-8 text; save it with that encoding"))?;
    let document = Document { path, text: text.trim_start_matches('\u{feff}') };
    #[cfg(feature = "tiled")]
    if document.text.trim_start().starts_with('<') {
        let text = document.text.trim_start();
        let tree = xml::parse(text).map_err(|fault| {
            refuse(&match fault {
                xml::Fault::TooDeep => {
                    format!("nests over {} elements; flatten its groups", xml::MAX_DEPTH)
                }
                xml::Fault::Invalid(error) => {
                    format!("is cut off or not valid XML ({error}); {SAVE_AGAIN}")
                }
            })
        })?;
        return read(&Node { document, form: Form::Xml(tree.root_element()) });
    }
    let root = serde_json::from_str(document.text).map_err(|error| {
        refuse(&format!("is cut off or not valid JSON ({error}); {SAVE_AGAIN}"))
    })?;
    read(&document.node(root)?)
}

impl<'a> Document<'a> {
    fn node(self, raw: &'a RawValue) -> Result<Node<'a>> {
        let bare = Node { document: self, form: Form::Json(raw, BTreeMap::new()) };
        if !raw.get().starts_with('{') {
            return Ok(bare);
        }
        Ok(Node { document: self, form: Form::Json(raw, bare.value("an object")?) })
    }
}

impl<'a> Node<'a> {
    /// The relative path of the file that it is in.
    pub fn path(&self) -> &'a str {
        self.document.path
    }

    /// The element's name. JSON has none.
    pub fn tag(&self) -> Option<&'a str> {
        match &self.form {
            #[cfg(feature = "tiled")]
            Form::Xml(element) => Some(element.tag_name().name()),
            Form::Json(..) => None,
        }
    }

    /// The text inside an element, or a JSON value as it is written.
    pub fn content(&self) -> &'a str {
        match &self.form {
            #[cfg(feature = "tiled")]
            Form::Xml(element) => element.text().unwrap_or_default(),
            Form::Json(raw, _) => raw.get(),
        }
    }

    /// A problem on this node's line.
    pub fn fault(&self, why: impl AsRef<str>) -> Problem {
        let Document { path, text } = self.document;
        let start = match &self.form {
            #[cfg(feature = "tiled")]
            Form::Xml(element) => &element.document().input_text()[element.range().start..],
            Form::Json(raw, _) => raw.get(),
        };
        let before = &text[..start.as_ptr().addr() - text.as_ptr().addr()];
        Problem::new(path, format!("line {}: {}", before.matches('\n').count() + 1, why.as_ref()))
    }

    /// A fault that the editor itself would not have written.
    pub fn damaged(&self, cause: impl std::fmt::Display) -> Problem {
        self.fault(format!("{cause}; {SAVE_AGAIN}"))
    }

    /// A JSON value as a `T`, which is `expected` in words.
    pub fn value<T: Deserialize<'a>>(&self, expected: &str) -> Result<T> {
        serde_json::from_str(self.content())
            .map_err(|_| self.damaged(format!("expected {expected}")))
    }

    /// A JSON array of tile numbers or IntGrid values. Scripts that make maps often write 1 as `1.0`.
    pub fn whole_numbers(&self) -> Result<Vec<u32>> {
        let convert = |number: f64| match number as u32 {
            whole if f64::from(whole) == number => Ok(whole),
            _ => Err(self.damaged(format!("the list cannot hold {number}"))),
        };
        self.value::<Vec<f64>>("a list of numbers")?.into_iter().map(convert).collect()
    }

    /// The first child element of that name, or the field, unless it is null.
    pub fn get(&self, key: &str) -> Result<Option<Self>> {
        match &self.form {
            #[cfg(feature = "tiled")]
            Form::Xml(_) => self.list(key, &[key])?.next().transpose(),
            Form::Json(_, fields) => {
                let raw = fields.get(key).filter(|raw| raw.get() != "null");
                raw.map(|raw| self.document.node(raw)).transpose()
            }
        }
    }

    pub fn need(&self, key: &str) -> Result<Self> {
        self.get(key)?.ok_or_else(|| self.lacks(key))
    }

    pub fn lacks(&self, key: &str) -> Problem {
        self.damaged(format!("`{key}` is missing"))
    }

    /// The items of the array `key`, or the child elements with one of the `tags`.
    #[cfg_attr(not(feature = "tiled"), allow(unused_variables))]
    pub fn list(&self, key: &str, tags: &[&str]) -> Result<Nodes<'a>> {
        match &self.form {
            #[cfg(feature = "tiled")]
            Form::Xml(element) => {
                let (document, tags) =
                    (self.document, Vec::from_iter(tags.iter().map(ToString::to_string)));
                let children = element
                    .children()
                    .filter(move |child| tags.iter().any(|tag| child.tag_name().name() == tag));
                Ok(Box::new(
                    children.map(move |child| Ok(Self { document, form: Form::Xml(child) })),
                ))
            }
            Form::Json(..) => match self.get(key)? {
                Some(array) => array.items(),
                None => Ok(Box::new(std::iter::empty())),
            },
        }
    }

    /// The items of a JSON array.
    pub fn items(&self) -> Result<Nodes<'a>> {
        let (document, items) = (self.document, self.value::<Vec<&RawValue>>("a list")?);
        Ok(Box::new(items.into_iter().map(move |raw| document.node(raw))))
    }

    /// The fields of a JSON object. Anything else has none.
    pub fn fields(&self) -> Result<Vec<(String, Self)>> {
        match &self.form {
            #[cfg(feature = "tiled")]
            Form::Xml(_) => Ok(Vec::new()),
            Form::Json(_, fields) => fields
                .iter()
                .map(|(key, raw)| Ok((key.clone(), self.document.node(raw)?)))
                .collect(),
        }
    }

    pub fn is_json_object(&self) -> bool {
        self.tag().is_none() && self.content().starts_with('{')
    }

    /// An attribute or field as text, unless it is empty.
    pub fn text(&self, key: &str) -> Result<Option<String>> {
        let text = match &self.form {
            #[cfg(feature = "tiled")]
            Form::Xml(element) => element.attribute(key).map(str::to_owned),
            Form::Json(..) => self.get(key)?.map(|field| field.as_text()).transpose()?,
        };
        Ok(text.filter(|text| !text.is_empty()))
    }

    /// A JSON string's text, or any other content as it is written.
    pub fn as_text(&self) -> Result<String> {
        let is_string = self.tag().is_none() && self.content().starts_with('"');
        if is_string { self.value("text") } else { Ok(self.content().to_owned()) }
    }

    pub fn name(&self, key: &str) -> Result<String> {
        Ok(self.text(key)?.unwrap_or_default())
    }

    pub fn number(&self, key: &str) -> Result<Option<f64>> {
        let parse = |text: String| {
            let number = text.trim().parse().ok().filter(|number: &f64| number.is_finite());
            number.ok_or_else(|| self.damaged(format!("`{key}` must be a number, not {text:.40}")))
        };
        self.text(key)?.map(parse).transpose()
    }

    /// Two numbers, each 0 if it is left out.
    pub fn pair(&self, [x, y]: [&str; 2]) -> Result<[f64; 2]> {
        Ok([self.number(x)?.unwrap_or(0.0), self.number(y)?.unwrap_or(0.0)])
    }

    /// A number that `T` holds exactly.
    pub fn whole<T: TryFrom<i64>>(&self, key: &str) -> Result<Option<T>> {
        let convert = |number: f64| {
            let whole = T::try_from(number as i64).ok().filter(|_| number.fract() == 0.0);
            whole.ok_or_else(|| self.damaged(format!("`{key}` cannot be {number}")))
        };
        self.number(key)?.map(convert).transpose()
    }

    /// A width and a height, which must be there.
    pub fn size(&self, [width, height]: [&str; 2]) -> Result<[u32; 2]> {
        let side = |key| self.whole(key)?.ok_or_else(|| self.lacks(key));
        Ok([side(width)?, side(height)?])
    }

    /// The size of a tile or cell, which cannot be 0.
    pub fn tile_size(&self, keys: [&str; 2]) -> Result<[u32; 2]> {
        let size = self.size(keys)?;
        match size.iter().position(|&side| side == 0) {
            Some(axis) => Err(self.damaged(format!("`{}` cannot be 0", keys[axis]))),
            None => Ok(size),
        }
    }
}
