//! Hit tests against answers worked out another way. The comparison with parry is in the workspace's `tests/parry`.

mod art;
mod masks;
mod parts;
mod round;
mod rules;
mod seams;
mod tiles;
