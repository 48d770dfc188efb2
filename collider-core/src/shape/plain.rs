/// A type that can be read from any words.
///
/// # Safety
/// It must be `repr(C)` and made of `u32` and `f32` alone. It then has their alignment, no padding and no invalid value.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be read from any words; store it as `u32`"
)]
pub(crate) unsafe trait Plain: Copy {}

// SAFETY: a word.
unsafe impl Plain for u32 {}

// SAFETY: a word, and any bits are a float.
unsafe impl Plain for f32 {}

// SAFETY: an array adds no padding.
unsafe impl<T: Plain, const N: usize> Plain for [T; N] {}

/// Declares structs that are [`Plain`]. A field that is not does not compile.
macro_rules! plain {
    ($(
        $(#[$attribute:meta])*
        $visibility:vis struct $name:ident {
            $($(#[$field_attribute:meta])* $field_visibility:vis $field:ident: $type:ty),+ $(,)?
        }
    )*) => {$(
        $(#[$attribute])*
        #[derive(Clone, Copy)]
        #[repr(C)]
        $visibility struct $name {
            $($(#[$field_attribute])* $field_visibility $field: $type),+
        }

        #[allow(unsafe_code)]
        // SAFETY: it is `repr(C)`, the bounds hold each field to `Plain`, and no attribute has raised its alignment.
        unsafe impl $crate::shape::plain::Plain for $name where $($type: $crate::shape::plain::Plain),+ {}
        const _: () = assert!(align_of::<$name>() == 4);
    )*};
}
pub(crate) use plain;
