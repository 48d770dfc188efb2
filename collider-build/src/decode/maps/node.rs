//! An XML element or a JSON value behind one interface, so that one reader serves both of Tiled's formats. Every fault
//! knows its line.

use std::borrow::Cow;

use serde::de::DeserializeOwned;

#[cfg(feature = "tiled")]
use crate::decode::text::xml;
use crate::decode::text::{self, json::Json};
use crate::error::Problem;

pub type Result<T> = std::result::Result<T, Problem>;
pub type Nodes<'a> = Box<dyn Iterator<Item = Node<'a>> + 'a>;

const SAVE_AGAIN: &str = "restore the file, or save it again from its editor";
/// In a JSON list of anything but cells.
const MAX_ITEMS: usize = 1 << 22;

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
    Json(Json<'a>),
}

/// Parses a file as XML or JSON, by its content, and lends its root to `read`.
pub fn parse<T>(path: &str, bytes: &[u8], read: impl FnOnce(&Node<'_>) -> Result<T>) -> Result<T> {
    let refuse = |why| Problem::new(path, why);
    let document = Document { path, text: text::of(bytes).map_err(refuse)? };
    #[cfg(feature = "tiled")]
    if text::root_element(document.text).is_some() {
        let tree = xml::parse(document.text.trim_start()).map_err(|fault| {
            refuse(match fault {
                xml::Fault::TooLarge => format!(
                    "is over the limit of {} tags and attributes; set Tile Layer Format to CSV or zlib in the map's \
                     properties, or split the map",
                    xml::MAX_NODES
                ),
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
    let root = Json::parse(document.text)
        .map_err(|error| refuse(format!("is cut off or not valid JSON ({error}); {SAVE_AGAIN}")))?;
    read(&document.node(root))
}

impl<'a> Document<'a> {
    fn node(self, value: Json<'a>) -> Node<'a> {
        Node { document: self, form: Form::Json(value) }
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
            Form::Json(_) => None,
        }
    }

    /// The value, unless it is an element.
    pub fn json(&self) -> Option<&Json<'a>> {
        match &self.form {
            #[cfg(feature = "tiled")]
            Form::Xml(_) => None,
            Form::Json(value) => Some(value),
        }
    }

    pub fn is_json_object(&self) -> bool {
        self.json().is_some_and(Json::is_object)
    }

    /// The text inside an element or a JSON string, or any other JSON value as it is written.
    pub fn content(&self) -> Cow<'a, str> {
        match &self.form {
            // Comments part it into pieces.
            #[cfg(feature = "tiled")]
            Form::Xml(element) => {
                let pieces = element.children().filter(roxmltree::Node::is_text);
                let pieces = pieces.filter_map(|piece| piece.text()).map(Cow::Borrowed);
                pieces.reduce(|all, piece| all + piece).unwrap_or_default()
            }
            Form::Json(value) => value.text().unwrap_or(value.written().into()),
        }
    }

    /// A problem on this node's line.
    pub fn fault(&self, why: impl AsRef<str>) -> Problem {
        let Document { path, text } = self.document;
        let start = match &self.form {
            #[cfg(feature = "tiled")]
            Form::Xml(element) => &element.document().input_text()[element.range().start..],
            Form::Json(value) => value.written(),
        };
        let before = &text[..start.as_ptr().addr() - text.as_ptr().addr()];
        Problem::new(path, format!("line {}: {}", before.matches('\n').count() + 1, why.as_ref()))
    }

    /// A fault that the editor itself would not have written.
    pub fn damaged(&self, cause: impl std::fmt::Display) -> Problem {
        self.fault(format!("{cause}; {SAVE_AGAIN}"))
    }

    pub fn lacks(&self, key: &str) -> Problem {
        self.damaged(format!("`{key}` is missing"))
    }

    /// A JSON value as a `T`, which is `expected` in words.
    pub fn value<T: DeserializeOwned>(&self, expected: &str) -> Result<T> {
        let value = self.json().and_then(|value| serde_json::from_str(value.written()).ok());
        value.ok_or_else(|| self.damaged(format!("expected {expected}")))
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
    pub fn get(&self, key: &str) -> Option<Self> {
        let form = match &self.form {
            #[cfg(feature = "tiled")]
            Form::Xml(element) => {
                Form::Xml(element.children().find(|child| child.tag_name().name() == key)?)
            }
            Form::Json(value) => Form::Json(Some(value.get(key)).filter(|field| !field.is_null())?),
        };
        Some(Self { document: self.document, form })
    }

    pub fn has(&self, key: &str) -> bool {
        self.get(key).is_some()
    }

    pub fn need(&self, key: &str) -> Result<Self> {
        self.get(key).ok_or_else(|| self.lacks(key))
    }

    /// The items of the array `key`, or the child elements with one of the `tags`.
    pub fn list(&self, key: &str, tags: &'static [&str]) -> Result<Nodes<'a>> {
        match self.json().map(|_| self.get(key)) {
            None => self.items(tags),
            Some(Some(array)) => array.items(tags),
            Some(None) => Ok(Box::new(std::iter::empty())),
        }
    }

    /// The items of a JSON array, or the child elements with one of the `tags`.
    #[cfg_attr(not(feature = "tiled"), allow(unused_variables))]
    pub fn items(&self, tags: &'static [&str]) -> Result<Nodes<'a>> {
        let document = self.document;
        match &self.form {
            #[cfg(feature = "tiled")]
            Form::Xml(element) => {
                let children =
                    element.children().filter(|child| tags.contains(&child.tag_name().name()));
                Ok(Box::new(children.map(move |child| Self { document, form: Form::Xml(child) })))
            }
            Form::Json(value) if value.is_array() => match value.items() {
                items if items.len() <= MAX_ITEMS => {
                    Ok(Box::new(items.map(move |item| document.node(item))))
                }
                _ => Err(self.fault(format!(
                    "a list is over the limit of {MAX_ITEMS} items; split the map"
                ))),
            },
            Form::Json(_) => Err(self.damaged("expected a list")),
        }
    }

    /// The fields of a JSON object. Anything else has none.
    pub fn fields(&self) -> impl Iterator<Item = (String, Self)> {
        let fields = self.json().into_iter().flat_map(Json::fields);
        fields.map(|(key, value)| (key.into_owned(), self.document.node(value)))
    }

    /// An attribute or field as text, unless it is empty.
    pub fn text(&self, key: &str) -> Option<String> {
        let text = match &self.form {
            #[cfg(feature = "tiled")]
            Form::Xml(element) => element.attribute(key)?.to_owned(),
            Form::Json(_) => self.get(key)?.content().into_owned(),
        };
        (!text.is_empty()).then_some(text)
    }

    pub fn name(&self, key: &str) -> String {
        self.text(key).unwrap_or_default()
    }

    pub fn number(&self, key: &str) -> Result<Option<f64>> {
        let parse = |text: String| {
            let number = text.trim().parse().ok().filter(|number: &f64| number.is_finite());
            number.ok_or_else(|| self.damaged(format!("`{key}` must be a number, not {text:.40}")))
        };
        self.text(key).map(parse).transpose()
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
