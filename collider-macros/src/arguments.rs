//! Parses and checks the macro's arguments, with each error on the token at fault.

use collider_build::__private::{Pattern, Refusal, Request, Setting};
use proc_macro2::TokenStream;
use syn::ext::IdentExt;
use syn::parse::{Parse, ParseStream};
use syn::punctuated::Punctuated;
use syn::{Error, Ident, Lit, LitStr, Result, Token, bracketed, parenthesized, token};

pub enum Arguments {
    None,
    /// The tokens are those that a fault of the files, or of the base folder, is shown on.
    Pattern {
        request: Request,
        pattern: LitStr,
        root: Option<LitStr>,
    },
}

impl Parse for Arguments {
    fn parse(input: ParseStream<'_>) -> Result<Self> {
        if input.is_empty() {
            return Ok(Self::None);
        }
        Self::with_pattern(input, false)
    }
}

impl Arguments {
    pub fn parse_for_levels(input: ParseStream<'_>) -> Result<Self> {
        if input.is_empty() {
            return Err(Error::new(
                input.span(),
                "expected a pattern such as \"maps/*.tmx\"; the levels that build.rs baked come with `include_colliders!()`",
            ));
        }
        Self::with_pattern(input, true)
    }

    fn with_pattern(input: ParseStream<'_>, for_levels: bool) -> Result<Self> {
        let example = if for_levels { "maps/*.tmx" } else { "sprites/*.png" };
        let pattern: LitStr = input.parse().map_err(|error| {
            Error::new(error.span(), format!("expected a pattern first, such as {example:?}"))
        })?;
        let glob = Pattern::new(&pattern.value()).map_err(|why| Error::new(pattern.span(), why))?;
        if !input.is_empty() {
            input.parse::<Token![,]>()?;
        }

        let mut request =
            Request { pattern: glob, root: None, index: None, settings: Vec::new(), for_levels };
        let (mut root, mut seen, mut errors) = (None, Vec::new(), Vec::new());
        for argument in Punctuated::<Argument, Token![,]>::parse_terminated(input)? {
            if seen.contains(&argument.name) {
                errors.push(Error::new(
                    argument.name.span(),
                    format!("`{}` is given twice; remove one", argument.name),
                ));
            }
            seen.push(argument.name.clone());
            errors.extend(argument.apply(&mut request, &mut root).err());
        }
        let all = errors.into_iter().reduce(|mut all, next| {
            all.combine(next);
            all
        });
        all.map_or(Ok(Self::Pattern { request, pattern, root }), Err)
    }
}

/// `name = value`, where a value is one item, or several in brackets or parentheses.
struct Argument {
    name: Ident,
    items: Vec<String>,
    value: TokenStream,
}

impl Argument {
    fn apply(self, request: &mut Request, root: &mut Option<LitStr>) -> Result<()> {
        let blame_value = |why: &str| Error::new_spanned(&self.value, why);
        match self.name.to_string().as_str() {
            "root" => {
                let folder: LitStr = syn::parse2(self.value.clone())
                    .map_err(|_| blame_value("root must be a folder in quotes"))?;
                request.root = Some(folder.value());
                *root = Some(folder);
            }
            "index" => {
                let name: Ident = syn::parse2(self.value.clone())
                    .map_err(|_| blame_value("index must be a name such as SPRITES"))?;
                request.index = Some(name.to_string());
            }
            name => {
                let setting = if request.for_levels { Setting::for_levels } else { Setting::new };
                request.settings.push(setting(name, self.items, &["root", "index"]).map_err(
                    |refusal| match refusal {
                        Refusal::Name(why) => Error::new(self.name.span(), why),
                        Refusal::Value(why) => blame_value(&why),
                    },
                )?)
            }
        }
        Ok(())
    }
}

impl Parse for Argument {
    fn parse(input: ParseStream<'_>) -> Result<Self> {
        let name = Ident::parse_any(input)
            .map_err(|error| Error::new(error.span(), "expected `option = value`"))?;
        if input.parse::<Token![=]>().is_err() {
            return Err(Error::new(
                name.span(),
                format!("`{name}` has no value; write `{name} = ...`"),
            ));
        }
        let mut cursor = input.cursor();
        let items = items(input)?;
        let mut value = TokenStream::new();
        while let Some((tree, next)) = cursor.token_tree().filter(|_| cursor < input.cursor()) {
            value.extend([tree]);
            cursor = next;
        }
        Ok(Self { name, items, value })
    }
}

fn items(input: ParseStream<'_>) -> Result<Vec<String>> {
    let list;
    if input.peek(token::Bracket) {
        bracketed!(list in input);
    } else if input.peek(token::Paren) {
        parenthesized!(list in input);
    } else {
        return Ok(vec![item(input)?]);
    }
    Ok(list.parse_terminated(item, Token![,])?.into_iter().collect())
}

fn item(input: ParseStream<'_>) -> Result<String> {
    const EXPECTED: &str =
        "expected a number, a word or a string; a macro cannot work out expressions or constants";
    let span = input.span();
    let text = match input.parse() {
        Ok(Lit::Str(text)) => text.value(),
        Ok(Lit::Int(number)) => number.base10_digits().to_owned(),
        Ok(Lit::Float(number)) => number.base10_digits().to_owned(),
        Ok(Lit::Bool(switch)) => switch.value.to_string(),
        Ok(_) => return Err(Error::new(span, EXPECTED)),
        Err(_) => {
            Ident::parse_any(input).map_err(|_| Error::new(span, EXPECTED))?.unraw().to_string()
        }
    };
    if input.is_empty() || input.peek(Token![,]) {
        Ok(text)
    } else {
        Err(input
            .error("expected `,` here; a value is one number, word or string, or a list of them"))
    }
}
