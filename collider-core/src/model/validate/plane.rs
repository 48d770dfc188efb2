//! Plain geometry for tests. Its inputs are small dyadic numbers, so products are exact.

pub type Xy = [f64; 2];

pub fn cross(a: Xy, b: Xy, c: Xy) -> f64 {
    (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])
}

pub fn gap(a: Xy, b: Xy) -> f64 {
    ((a[0] - b[0]).powi(2) + (a[1] - b[1]).powi(2)).sqrt()
}

pub fn between(a: Xy, b: Xy, share: f64) -> Xy {
    [a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share]
}

pub fn edges(ring: &[Xy]) -> Vec<[Xy; 2]> {
    (0..ring.len()).map(|at| [ring[at], ring[(at + 1) % ring.len()]]).collect()
}

pub fn area(ring: &[Xy]) -> f64 {
    edges(ring).iter().map(|&[a, b]| cross([0.0; 2], a, b)).sum::<f64>() / 2.0
}

pub fn gap_to_edge([a, b]: [Xy; 2], point: Xy) -> f64 {
    let along = (point[0] - a[0]) * (b[0] - a[0]) + (point[1] - a[1]) * (b[1] - a[1]);
    gap(between(a, b, (along / gap(a, b).powi(2)).clamp(0.0, 1.0)), point)
}

pub fn lies_on([a, b]: [Xy; 2], point: Xy) -> bool {
    cross(a, b, point) == 0.0
        && (point[0] - a[0]) * (point[0] - b[0]) <= 0.0
        && (point[1] - a[1]) * (point[1] - b[1]) <= 0.0
}

pub fn crosses([a, b]: [Xy; 2], [c, d]: [Xy; 2]) -> bool {
    cross(a, b, c) * cross(a, b, d) < 0.0 && cross(c, d, a) * cross(c, d, b) < 0.0
}

pub fn meet(first: [Xy; 2], second: [Xy; 2]) -> bool {
    crosses(first, second)
        || lies_on(first, second[0])
        || lies_on(first, second[1])
        || lies_on(second, first[0])
        || lies_on(second, first[1])
}

/// How many times edges wind around a point that is on none of them.
pub fn winding(edges: &[[Xy; 2]], point: Xy) -> i32 {
    let mut count = 0;
    for &[a, b] in edges {
        if (a[1] <= point[1]) != (b[1] <= point[1]) && cross(a, b, point) * (b[1] - a[1]) > 0.0 {
            count += if b[1] > a[1] { 1 } else { -1 };
        }
    }
    count
}

/// The connected group of each of `count` things, named by one of its members.
pub fn groups(count: usize, links: &[(usize, usize)]) -> Vec<usize> {
    let mut names: Vec<_> = (0..count).collect();
    for &(a, b) in links {
        let (kept, lost) = (names[a], names[b]);
        if kept != lost {
            names.iter_mut().filter(|name| **name == lost).for_each(|name| *name = kept);
        }
    }
    names
}

pub fn group_count(count: usize, links: &[(usize, usize)]) -> usize {
    groups(count, links).iter().enumerate().filter(|(at, name)| at == *name).count()
}
