//! The geometry that turns drawn paths into a map's walls: fewer, within its edges, and open where its doors are.

use std::collections::BTreeSet;

use dnd5e_rules::map::{Battlefield, Segment};

/// In squares from the map's top-left corner.
pub type Point = (f64, f64);

/// A path is straightened so many points at a time, which bounds the cost of the worst one.
const POINTS_AT_ONCE: usize = 256;
/// In squares: a door whose ends are both this near to a wall's line stands in that wall.
const IN_LINE: f64 = 0.05;

/// The straight stretches of these paths that are on the map. None strays from its path by more than `tolerance`.
pub fn straightened(paths: &[Vec<Point>], tolerance: f64, map: &Battlefield) -> Vec<[Point; 2]> {
    let mut stretches = Vec::new();
    for path in paths {
        let Some(end) = path.len().checked_sub(1) else { continue };
        // The method of Douglas and Peucker: split at the point that is farthest off, until none is too far.
        let starts = (0..end).step_by(POINTS_AT_ONCE);
        let mut spans: Vec<_> = starts.map(|first| (first, end.min(first + POINTS_AT_ONCE))).collect();
        while let Some((first, last)) = spans.pop() {
            let stretch = [path[first], path[last]];
            let offsets = (first + 1..last).map(|index| (distance_to(stretch, path[index]), index));
            match offsets.max_by(|one, other| one.0.total_cmp(&other.0)) {
                Some((offset, index)) if offset > tolerance => spans.extend([(first, index), (index, last)]),
                _ if on_map(stretch, map).is_some() => stretches.push(stretch),
                _ => {}
            }
        }
    }
    stretches
}

/// Each wall once, with a gap for each opening. Some programs draw a wall straight through its doors.
pub fn with_gaps(mut stretches: Vec<[Point; 2]>, openings: &[[Point; 2]], map: &Battlefield) -> Vec<Segment> {
    for opening in openings {
        let mut remains = Vec::new();
        stretches.retain(|stretch| {
            let beside = beside(*stretch, *opening);
            remains.extend(beside.iter().flatten());
            beside.is_none()
        });
        stretches.append(&mut remains);
    }
    let walls: BTreeSet<Segment> = stretches.into_iter().filter_map(|stretch| on_map(stretch, map)).collect();
    walls.into_iter().collect()
}

/// The part of a stretch that lies within the map's edges, unless that is nothing or a dot.
pub fn on_map(stretch: [Point; 2], map: &Battlefield) -> Option<Segment> {
    let [from, to] = stretch;
    let (mut enters, mut leaves) = (0.0_f64, 1.0_f64);
    for (start, end, side) in [(from.0, to.0, map.width as f64), (from.1, to.1, map.height as f64)] {
        if start.max(end) < 0.0 || start.min(end) > side {
            return None;
        }
        if start.min(end) < 0.0 || start.max(end) > side {
            let [one, other] = [0.0, side].map(|edge| (edge - start) / (end - start));
            (enters, leaves) = (enters.max(one.min(other)), leaves.min(one.max(other)));
        }
    }
    let (from, to) = (at(stretch, enters), at(stretch, leaves));
    let line = Segment::new(from, to);
    if enters < leaves && line != Segment::new(from, from) { Some(line) } else { None }
}

/// What is left of a wall on either side of an opening. None if the opening is not in it.
fn beside(wall: [Point; 2], opening: [Point; 2]) -> Option<Vec<[Point; 2]>> {
    let [mut near, mut far] = opening.map(|end| (progress(wall, end), end));
    if near.0 > far.0 {
        (near, far) = (far, near);
    }
    let is_in_line = [near, far].iter().all(|(share, end)| distance(at(wall, *share), *end) <= IN_LINE);
    let shared = (far.0.min(1.0) - near.0.max(0.0)) * distance(wall[0], wall[1]);
    if !is_in_line || shared <= IN_LINE {
        return None;
    }
    let mut left = Vec::new();
    if near.0 > 0.0 {
        left.push([wall[0], near.1]);
    }
    if far.0 < 1.0 {
        left.push([far.1, wall[1]]);
    }
    Some(left)
}

/// Where a point falls along a stretch's line: 0 at its start, and 1 at its end.
fn progress([from, to]: [Point; 2], point: Point) -> f64 {
    let (across, down) = (to.0 - from.0, to.1 - from.1);
    let square = across * across + down * down;
    if square > 0.0 { ((point.0 - from.0) * across + (point.1 - from.1) * down) / square } else { 0.0 }
}

fn at([from, to]: [Point; 2], progress: f64) -> Point {
    (from.0 * (1.0 - progress) + to.0 * progress, from.1 * (1.0 - progress) + to.1 * progress)
}

fn distance_to(stretch: [Point; 2], point: Point) -> f64 {
    distance(at(stretch, progress(stretch, point).clamp(0.0, 1.0)), point)
}

fn distance(one: Point, other: Point) -> f64 {
    ((one.0 - other.0).powi(2) + (one.1 - other.1).powi(2)).sqrt()
}
