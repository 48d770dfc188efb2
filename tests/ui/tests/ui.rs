//! Uses of the macro that compile, and the text and span of each of its errors.

#[test]
fn fixtures() {
    let fixtures = trybuild::TestCases::new();
    fixtures.pass("pass/*.rs");
    fixtures.compile_fail("fail/*.rs");
}
