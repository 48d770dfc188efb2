//! Runs the bake, and adds what only a macro needs: file tracking and warnings.

use std::path::PathBuf;

use collider_build::__private::Expansion;
use proc_macro2::{Span, TokenStream};
use quote::{quote, quote_spanned};
use syn::{Error, LitStr, Result};

use crate::arguments::Arguments;

pub fn expand(arguments: Arguments) -> Result<TokenStream> {
    let Arguments::Pattern { request, pattern, root } = arguments else {
        return Ok(Expansion::of_whole_bake()
            .map_err(|error| Error::new(Span::call_site(), error))?
            .code
            .parse()?);
    };
    let package = PathBuf::from(std::env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default());
    let bad_root = root.filter(|root| !package.join(root.value()).is_dir());
    let Expansion { code, inputs, warnings, advice, .. } = request
        .expand(&package)
        .map_err(|error| Error::new(bad_root.as_ref().unwrap_or(&pattern).span(), error))?;

    // Not a lint: whether it appears depends on the clock, and that must never fail a build that denies warnings.
    advice.iter().for_each(|line| eprintln!("{line}"));
    let items: TokenStream = code.parse()?;
    let tracking = track(&inputs, &pattern)?;
    let warnings = warnings.iter().map(|text| warn(text, pattern.span()));
    Ok(quote!(#items #tracking #(#warnings)*))
}

/// Has rustc tell Cargo about the files. In a function that is never called, their bytes stay out of the metadata.
fn track(inputs: &[PathBuf], pattern: &LitStr) -> Result<TokenStream> {
    let paths: Option<Vec<_>> = inputs.iter().map(|input| input.to_str()).collect();
    let paths = paths.ok_or_else(|| {
        Error::new(pattern.span(), "the path to the art is not UTF-8; rename its folders")
    })?;
    Ok(quote! {
        const _: () = {
            #[allow(dead_code)]
            fn inputs() {
                #(let _ = ::collider_core::__private::include_bytes!(#paths);)*
            }
        };
    })
}

/// The use of a deprecated item is the one warning that a macro can raise on stable Rust.
fn warn(text: &str, span: Span) -> TokenStream {
    let usage = quote_spanned!(span=> ART);
    quote! {
        const _: () = {
            #[deprecated(note = #text)]
            const ART: () = ();
            #usage
        };
    }
}
