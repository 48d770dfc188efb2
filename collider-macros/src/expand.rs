//! Runs the bake, and adds what only a macro needs: file tracking and warnings.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;

use collider_build::__private::Expansion;
use proc_macro2::{Span, TokenStream};
use quote::{quote, quote_spanned};
use syn::{Error, Result};

use crate::arguments::Arguments;

pub fn expand(arguments: Arguments) -> Result<TokenStream> {
    let (expansion, span) = match arguments {
        Arguments::None => {
            let span = Span::call_site();
            (Expansion::of_whole_bake().map_err(|error| Error::new(span, error))?, span)
        }
        Arguments::Pattern { request, pattern, root } => {
            let package = PathBuf::from(std::env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default());
            let bad_root = root.filter(|root| !package.join(root.value()).is_dir());
            let blame = |error| Error::new(bad_root.as_ref().unwrap_or(&pattern).span(), error);
            (request.expand(&package).map_err(blame)?, pattern.span())
        }
    };

    // Not a lint: whether it appears depends on the clock, and that must never fail a build that denies warnings.
    expansion.advice.iter().for_each(|line| eprintln!("{line}"));
    let items: TokenStream = expansion.code.parse()?;
    let tracking = track(&expansion, span)?;
    let warnings = expansion.warnings.iter().map(|text| warn(text, span));
    Ok(quote!(#items #tracking #(#warnings)*))
}

/// Puts all that was read in rustc's list of dependencies, which Cargo and compiler caches go by. In a function that is
/// never called, the files' bytes stay out of the metadata.
fn track(Expansion { code, inputs, .. }: &Expansion, span: Span) -> Result<TokenStream> {
    let paths: Option<Vec<_>> = inputs.iter().map(|input| input.to_str()).collect();
    let paths = paths
        .ok_or_else(|| Error::new(span, "the path to the art is not UTF-8; rename its folders"))?;
    // sccache hashes the listed files' bytes but not their names, so a rename alone would look like no change. It does
    // hash the names of the listed variables. Nobody sets this one.
    let mut hasher = DefaultHasher::new();
    code.hash(&mut hasher);
    let variable = format!("COLLIDER_EXPANSION_{:016X}", hasher.finish());
    Ok(quote! {
        const _: () = {
            #[allow(dead_code)]
            fn inputs() {
                #(let _ = ::collider_core::__private::include_bytes!(#paths);)*
                let _ = ::collider_core::__private::option_env!(#variable);
            }
        };
    })
}

/// The use of a deprecated item is the one warning that a macro can raise on stable Rust. It stays a warning in a
/// game that denies them, since art is no reason to fail a build that passed.
fn warn(text: &str, span: Span) -> TokenStream {
    let usage = quote_spanned!(span=> ART);
    quote! {
        #[warn(warnings, deprecated)]
        const _: () = {
            #[deprecated(note = #text)]
            const ART: () = ();
            #usage
        };
    }
}
