//! Rows of ratios, as Markdown.

use std::fmt;
use std::time::Duration;

pub const HEADER: &str = "| Work | Beside | Ours | Theirs | Ratio | Goal | Met |
|---|---|--:|--:|--:|---|---|";

/// What was measured on one side. Less is better.
#[derive(Clone, Copy)]
pub enum Cost {
    Time(Duration),
    Bytes(u64),
    Decodes(usize),
    Parts(usize),
}

/// How our cost should compare with theirs.
#[derive(Clone, Copy)]
pub enum Goal {
    AtMost(f64),
    AtMostPercent(f64),
    Faster(f64),
    /// A plain figure: how many times faster ours is.
    #[cfg(feature = "peers")]
    None,
}

pub struct Row {
    work: String,
    beside: &'static str,
    costs: [Cost; 2],
    goal: Goal,
}

impl Row {
    /// `costs` are ours, then theirs.
    pub fn new(
        work: impl Into<String>,
        beside: &'static str,
        costs: [impl Into<Cost>; 2],
        goal: Goal,
    ) -> Self {
        Self { work: work.into(), beside, costs: costs.map(Into::into), goal }
    }
}

impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { work, beside, costs: [ours, theirs], goal } = self;
        let share = ours.amount() / theirs.amount();
        let (ratio, goal, met) = match *goal {
            Goal::AtMost(most) => {
                (format!("{}x", rounded(share)), format!("at most {most}x"), share <= most)
            }
            Goal::AtMostPercent(most) => {
                let percent = share * 100.0;
                (format!("{percent:.1}%"), format!("at most {most}%"), percent <= most)
            }
            Goal::Faster(least) => {
                let gain = share.recip();
                (format!("{}x faster", rounded(gain)), format!("{least}x faster"), gain >= least)
            }
            #[cfg(feature = "peers")]
            Goal::None => {
                let gain = rounded(share.recip());
                return write!(f, "| {work} | {beside} | {ours} | {theirs} | {gain}x faster | | |");
            }
        };
        let met = if met { "yes" } else { "**no**" };
        write!(f, "| {work} | {beside} | {ours} | {theirs} | {ratio} | {goal} | {met} |")
    }
}

impl Cost {
    fn amount(self) -> f64 {
        match self {
            Self::Time(time) => time.as_secs_f64(),
            Self::Bytes(bytes) => bytes as f64,
            Self::Decodes(count) | Self::Parts(count) => count as f64,
        }
    }
}

impl From<Duration> for Cost {
    fn from(time: Duration) -> Self {
        Self::Time(time)
    }
}

impl fmt::Display for Cost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (size, unit) = match *self {
            Self::Time(_) => [(1.0, "s"), (1e-3, "ms"), (1e-6, "µs")]
                .into_iter()
                .find(|&(size, _)| self.amount() >= size)
                .unwrap_or((1e-9, "ns")),
            Self::Bytes(_) => (1e6, "MB"),
            Self::Decodes(count) => return write!(f, "{count} decoded"),
            Self::Parts(count) => return write!(f, "{count} parts"),
        };
        write!(f, "{} {unit}", rounded(self.amount() / size))
    }
}

/// About three significant digits.
fn rounded(value: f64) -> String {
    let decimals = usize::from(value < 100.0) + usize::from(value < 10.0);
    format!("{value:.decimals$}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_row_says_whether_its_goal_is_met() {
        let row = |goal| Row::new("a", "b", [500, 2000].map(Duration::from_micros), goal);
        let ending = |goal| row(goal).to_string().replace("| a | b | 500 µs | 2.00 ms | ", "");
        assert_eq!(ending(Goal::Faster(3.0)), "4.00x faster | 3x faster | yes |");
        assert_eq!(ending(Goal::Faster(5.0)), "4.00x faster | 5x faster | **no** |");
        assert_eq!(ending(Goal::AtMost(0.5)), "0.25x | at most 0.5x | yes |");
        assert_eq!(ending(Goal::AtMostPercent(5.0)), "25.0% | at most 5% | **no** |");
    }
}
