//! Turns rows of options into a struct, and into descriptions for the front ends.

use alloc::{format, string::String, vec::Vec};

use super::about::About;
use super::value::{Kind, OptionValue, Value};

/// One option, as help and the page show it.
pub struct Declaration {
    /// In `snake_case`.
    pub name: &'static str,
    /// One line.
    pub help: String,
    /// How its value is typed.
    pub kind: Kind,
    /// What help shows in place of the value.
    pub placeholder: String,
    /// The words that it takes.
    pub words: &'static [&'static str],
    /// The value that leaves it as it starts, where `None` is the empty list.
    pub default: Option<String>,
    /// The rest of its row.
    pub about: About,
}

impl Declaration {
    /// `comment` has the lines of the row's doc comment.
    pub fn new<T: OptionValue>(
        name: &'static str,
        comment: &[&str],
        default: &T,
        about: About,
    ) -> Self {
        let summary: String = comment.iter().copied().take_while(|line| !line.is_empty()).collect();
        let placeholder = match (about.placeholder, about.range) {
            (Some(placeholder), _) => placeholder.into(),
            (None, Some([least, most])) => format!("{least}-{most}"),
            (None, None) => T::WORDS.join("|"),
        };
        let items = default.items();
        Self {
            name,
            help: summary.trim().trim_end_matches('.').replace('`', ""),
            kind: T::KIND,
            placeholder,
            words: T::WORDS,
            default: if items.is_empty() {
                about.off.map(Into::into)
            } else {
                Some(items.join(","))
            },
            about,
        }
    }
}

/// A struct with a field for each of some rows.
pub trait Declared {
    /// The rows, in order.
    fn declarations() -> Vec<Declaration>;

    /// Sets an option from text, if it is one of these. An error continues a sentence that starts with its name.
    fn set(&mut self, name: &str, value: Value<'_>) -> Option<Result<(), String>>;

    /// Refuses the first option that is out of range.
    fn check_ranges(&self) -> Result<(), String>;

    /// Whether each option is at its default, or [keeps the shortcut](About::keeps_shortcut).
    fn allows_shortcut(&self) -> bool;
}

/// Takes a struct, then rows. It adds a field for each row, and implements `Default` and [`Declared`].
#[doc(hidden)]
#[macro_export]
macro_rules! __declare_options {
    (
        $(#[$meta:meta])*
        pub struct $options:ident { $($(#[$field_meta:meta])* pub $field:ident: $field_type:ty,)* }
        $($(#[doc = $doc:literal])+ $name:ident: $type:ident $(<$item:ident>)? = $default:expr, $about:expr;)*
    ) => {
        $(#[$meta])*
        #[derive(Clone, Debug, PartialEq)]
        pub struct $options {
            $(
                $(#[doc = $doc])+
                #[doc = concat!("\n Default: `", stringify!($default), "`.")]
                pub $name: $type $(<$item>)?,
            )*
            $($(#[$field_meta])* pub $field: $field_type,)*
        }

        #[allow(clippy::derivable_impls)]
        impl Default for $options {
            fn default() -> Self {
                Self { $($name: $default,)* $($field: Default::default(),)* }
            }
        }

        const _: () = {
            use $crate::__private::options::{Declaration, Declared, OptionValue, String, Value, Vec};

            #[doc(hidden)]
            impl Declared for $options {
                fn declarations() -> Vec<Declaration> {
                    let start = Self::default();
                    [$(Declaration::new(stringify!($name), &[$($doc),+], &start.$name, $about)),*].into()
                }

                fn set(&mut self, name: &str, value: Value<'_>) -> Option<Result<(), String>> {
                    match name {
                        $(stringify!($name) => Some(OptionValue::read(value, &$about).map(|read| self.$name = read)),)*
                        _ => None,
                    }
                }

                fn check_ranges(&self) -> Result<(), String> {
                    $($about.check(stringify!($name), &self.$name.numbers())?;)*
                    Ok(())
                }

                fn allows_shortcut(&self) -> bool {
                    let start = Self::default();
                    $((self.$name == start.$name || $about.keeps_shortcut))&&*
                }
            }
        };
    };
}
