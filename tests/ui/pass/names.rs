#![deny(warnings)]

collider_macros::include_colliders!("names/**/*", index = ALL);

fn main() {
    let named = [_1, ALL_, BIG_TREE_2X, BOX, HEROS, LIST, r#type::FN];
    assert_eq!(ALL.len(), named.len());
    assert_eq!(ALL.get("names/Big Tree@2x.png"), Some(BIG_TREE_2X));
    assert_eq!(ALL.get("names/missing.png"), None);
}
