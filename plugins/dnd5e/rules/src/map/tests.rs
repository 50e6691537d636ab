//! Properties of the map's geometry, on random ground. The oracles here share no code with the rules.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::area::Area;
use super::light::{Eyes, Lighting};
use super::route::{Budget, Bystander, Mover, Opens, Stride, Terrain, affordable};
use super::sight::{Cover, cover, is_walled_off};
use super::{Battlefield, Board, FEET, Footprint, MAX_SIDE, Segment, Square, Squares};
use crate::content::{Feature, Spell, StatBlock};
use crate::derive::Content;
use crate::intent::{Intent, Request};
use crate::serial::Keyword;
use crate::terms::{Condition, Size};
use crate::world::{Combatant, Creature, Id, World};
use crate::{Dice, Throw, resolve};

const WIDTH: i64 = 9;
const HEIGHT: i64 = 8;
/// The column of the closed wall, in the tests that have one.
const MIDDLE: i64 = 4;

type Cell = (i64, i64);
type Cells = BTreeSet<Cell>;

fn cell() -> impl Strategy<Value = Cell> {
    (0..WIDTH, 0..HEIGHT)
}

fn some_cells(at_most: usize) -> impl Strategy<Value = Cells> {
    prop::collection::btree_set(cell(), 0..at_most)
}

fn footprint() -> impl Strategy<Value = Footprint> {
    (cell(), prop::sample::select(&[1, 1, 1, 2, 3][..]))
        .prop_map(|((x, y), side)| Footprint::new(square((x.min(WIDTH - side), y.min(HEIGHT - side))), side))
}

/// Size, side and the square that it asks for.
fn crowd() -> impl Strategy<Value = Vec<(Size, bool, Cell)>> {
    prop::collection::vec((prop::sample::select(&Size::ALL[..5]), any::<bool>(), cell()), 2..6)
}

fn square((x, y): Cell) -> Square {
    Square { x, y }
}

fn cells(footprint: Footprint) -> Cells {
    let Footprint { at, side, .. } = footprint;
    (at.x..at.x + side).flat_map(|x| (at.y..at.y + side).map(move |y| (x, y))).collect()
}

fn squares(cells: &Cells) -> Squares {
    cells.iter().copied().map(square).collect()
}

fn map(walls: &Cells, difficult: &Cells) -> Battlefield {
    Battlefield {
        width: WIDTH,
        height: HEIGHT,
        walls: squares(walls),
        difficult: squares(difficult),
        ..Battlefield::default()
    }
}

fn walled(walls: &Cells) -> Battlefield {
    map(walls, &Cells::new())
}

fn without(walls: Cells, footprints: [Footprint; 2]) -> Cells {
    footprints.into_iter().fold(walls, |walls, footprint| &walls - &cells(footprint))
}

fn gap(first: &Cells, second: &Cells) -> i64 {
    let pairs = first.iter().flat_map(|a| second.iter().map(move |b| (a.0 - b.0).abs().max((a.1 - b.1).abs())));
    pairs.min().unwrap()
}

/// Left for right, or top for bottom.
fn mirrored(footprint: Footprint, sideways: bool) -> Footprint {
    let Footprint { at: Square { x, y }, side, .. } = footprint;
    footprint.moved_to(square(if sideways { (WIDTH - side - x, y) } else { (x, HEIGHT - side - y) }))
}

fn mirrored_cells(all: &Cells, sideways: bool) -> Cells {
    all.iter().flat_map(|cell| cells(mirrored(Footprint::one(square(*cell)), sideways))).collect()
}

/// The shapes that have no bias. A cube that cannot be centred leans up and left.
fn unbiased_areas(source: Footprint, toward: Footprint, feet: i64) -> Vec<Area> {
    vec![
        Area::Block { at: source, radius: feet },
        Area::Circle { at: source, radius: feet },
        Area::Cone { source, toward, length: feet },
        Area::Line { source, toward, length: feet, width: 5 },
        Area::Line { source, toward, length: feet, width: 10 },
    ]
}

fn covered(area: Area, walls: &Cells) -> Cells {
    area.squares(&Board::new(&walled(walls))).unwrap().iter().map(|square| (square.x, square.y)).collect()
}

/// No content and no dice: placing tokens needs neither.
struct Nothing;

impl Content for Nothing {
    fn edition(&self) -> crate::edition::Edition {
        crate::edition::Edition::default()
    }

    fn basic_action(&self, _: &str) -> Option<Rc<Feature>> {
        None
    }

    fn sheet(&self, _: &Id) -> Option<Rc<StatBlock>> {
        None
    }
    fn weapons(&self, _: &Id) -> Vec<Rc<Feature>> {
        Vec::new()
    }
    fn stat_block(&self, _: &str) -> Option<Rc<StatBlock>> {
        None
    }
    fn spell(&self, _: &Id, _: &str) -> Option<Rc<Spell>> {
        None
    }
    fn reaction_spell(&self, _: &Id, _: &str) -> Option<Rc<Spell>> {
        None
    }
    fn condition(&self, _: Condition) -> Rc<Feature> {
        Rc::default()
    }
    fn common(&self) -> &[Rc<Feature>] {
        &[]
    }
}

impl Dice for Nothing {
    fn roll(&mut self, throw: &Throw<'_>) -> Vec<i64> {
        panic!("rolled {}", throw.label)
    }
    fn witness(&mut self, _: &Throw<'_>, _: i64) {}
}

struct Token {
    id: Id,
    size: Size,
    ally: bool,
    footprint: Footprint,
}

impl Token {
    fn bars(&self, mover: &Self) -> bool {
        self.ally != mover.ally && (self.size as i64 - mover.size as i64).abs() <= 1
    }
}

/// Those of the crowd who found room when the map was laid out under them.
fn settled(map: &Battlefield, crowd: &[(Size, bool, Cell)]) -> Vec<Token> {
    let mut world = World::default();
    world.fight.is_running = true;
    for (size, ally, at) in crowd {
        let id = world.next_id();
        world.add(Creature { id: id.clone(), size: Some(*size), ally: *ally, ..Creature::default() });
        world.fight.order.push(Combatant { id, position: Some(square(*at)), ..Combatant::default() });
    }
    let request = Request::new(Intent::LayOut(Rc::new(map.clone())), Default::default());
    resolve(&mut world, &Nothing, &mut Nothing, &request).unwrap();
    let token = |(combatant, &(size, ally, _)): (&Combatant, &(Size, bool, Cell))| {
        Some(Token {
            id: combatant.id.clone(),
            size,
            ally,
            footprint: Footprint::new(combatant.position?, size.side()),
        })
    };
    world.fight.order.iter().zip(crowd).filter_map(token).collect()
}

/// For the first of `order`. Each of its foes threatens the squares beside it.
fn terrain<'a>(map: &'a Board<'a>, order: &[Token], feet: i64) -> Terrain<'a> {
    let mover = &order[0];
    let bystander = |other: &Token| Bystander {
        slows: true,
        footprint: other.footprint,
        bars_the_way: other.bars(mover),
        threatens: (other.ally != mover.ally).then_some(FEET),
    };
    Terrain::new(map, walker(mover.footprint, feet), &order[1..].iter().map(bystander).collect::<Vec<_>>(), Vec::new())
}

fn walker(start: Footprint, feet: i64) -> Mover {
    Mover { start, budget: Budget { on_foot: feet, ..Budget::default() }, opens: Opens::Closed, ..Mover::default() }
}

fn end_of(start: Footprint, way: &[Stride]) -> Square {
    way[..affordable(way)].last().map_or(start.at, |stride| stride.to)
}

/// A map with thin walls all round these squares.
fn fenced(inside: &Cells) -> Battlefield {
    Battlefield { lines: Segment::merged(Segment::outline(&squares(inside))), ..Battlefield::new(WIDTH, HEIGHT) }
}

fn blocks() -> impl Strategy<Value = Cells> {
    let block = (cell(), 1..5_i64).prop_map(|(at, side)| cells(Footprint::new(square(at), side)));
    let on_map = |(x, y): &Cell| *x < WIDTH && *y < HEIGHT;
    prop::collection::vec(block, 1..4).prop_map(move |blocks| blocks.into_iter().flatten().filter(on_map).collect())
}

#[test]
fn columns_go_on_past_z() {
    for (text, x, y) in
        [("A1", 0, 0), ("Z26", 25, 25), ("AA1", 26, 0), ("AZ9", 51, 8), ("BA9", 52, 8), ("GR200", 199, 199)]
    {
        assert_eq!(Square::parse(&text.to_lowercase()), Some(Square { x, y }));
        assert_eq!(Square { x, y }.to_string(), text);
    }
    for text in ["", "7", "D", "Ox 2", "ABC1", "A1000", "A+1", "É1"] {
        assert_eq!(Square::parse(text), None, "{text}");
    }
}

#[test]
fn a_way_over_open_ground_keeps_to_the_straight_line() {
    let plan = Battlefield::new(MAX_SIDE, MAX_SIDE);
    let (map, start) = (Board::new(&plan), square((100, 100)));
    for (dx, dy) in [(12, 0), (0, -12), (12, 4), (-5, 12), (-40, -13), (9, 9)] {
        let terrain = Terrain::new(&map, walker(Footprint::one(start), 30), &[], Vec::new());
        let (way, arrives) = terrain.toward(Footprint::one(start.step(dx, dy)), FEET);
        let longer = dx.abs().max(dy.abs());
        assert!(arrives && way.len() as i64 == longer - 1);
        for Stride { to, .. } in way {
            let off_line = ((to.x - start.x) * dy - (to.y - start.y) * dx).abs();
            assert!(2 * off_line <= longer, "{to} on the way to ({dx}, {dy})");
        }
    }
}

#[test]
fn a_slanting_wall_stops_the_steps_whose_centres_it_parts() {
    let plan = Battlefield { lines: vec![Segment::new((0.0, 1.3), (9.0, 6.1))], ..Battlefield::new(WIDTH, HEIGHT) };
    let map = Board::new(&plan);
    let is_above = |at: &Square| (at.y as f64 + 0.5) < 1.3 + (at.x as f64 + 0.5) * 4.8 / 9.0;
    let start = Footprint::one(square((8, 0)));
    let stops = Terrain::new(&map, walker(start, 500), &[], Vec::new()).stops();
    let reached: Squares = stops.into_iter().map(|(at, _)| at).collect();
    assert_eq!(reached, plan.bounds().squares().filter(is_above).collect());
    for (above, below) in
        reached.iter().flat_map(|at| plan.bounds().squares().filter(|it| !is_above(it)).map(move |it| (at, it)))
    {
        assert!(is_walled_off(&map, Footprint::one(above), Footprint::one(below)), "{above} sees {below}");
    }
}

/// The rules of walking for the first of `order`, on plain sets of squares.
struct Oracle<'a> {
    walls: &'a Cells,
    difficult: &'a Cells,
    order: &'a [Token],
}

impl Oracle<'_> {
    fn body(&self, at: Cell) -> Cells {
        cells(self.order[0].footprint.moved_to(square(at)))
    }

    fn others(&self) -> impl Iterator<Item = (&Token, Cells)> {
        self.order[1..].iter().map(|other| (other, cells(other.footprint)))
    }

    fn is_crowded(&self, at: Cell) -> bool {
        self.others().any(|(_, held)| !held.is_disjoint(&self.body(at)))
    }

    fn is_blocked(&self, at: Cell) -> bool {
        let (me, body) = (&self.order[0], self.body(at));
        body.iter().any(|cell| self.walls.contains(cell) || cell.0 >= WIDTH || cell.1 >= HEIGHT)
            || self.others().any(|(other, held)| other.bars(me) && !held.is_disjoint(&body))
    }

    /// Feet and provocations.
    fn step(&self, from: Cell, to: Cell) -> Option<(i64, usize)> {
        let around = [(to.0, from.1), (from.0, to.1)];
        if (from.0 - to.0).abs().max((from.1 - to.1).abs()) != 1 || to.0 < 0 || to.1 < 0 || self.is_blocked(to) {
            return None;
        }
        let cuts_wall = around.iter().any(|at| !self.body(*at).is_disjoint(self.walls));
        if cuts_wall || around.iter().all(|at| self.is_blocked(*at)) {
            return None;
        }
        let is_slow = self.is_crowded(to) || !self.body(to).is_disjoint(self.difficult);
        let foes = self.others().filter(|(other, _)| other.ally != self.order[0].ally);
        let provoked = foes.filter(|(_, held)| gap(held, &self.body(from)) <= 1 && gap(held, &self.body(to)) > 1);
        Some((if is_slow { 10 } else { 5 }, provoked.count()))
    }

    /// Tries every step from each square whose cost has fallen, until none does.
    fn costs(&self, start: Cell) -> BTreeMap<Cell, (i64, usize)> {
        let (mut best, mut changed) = (BTreeMap::from([(start, (0, 0))]), Cells::from([start]));
        while let Some(from) = changed.pop_first() {
            for to in (0..9).map(|index| (from.0 + index % 3 - 1, from.1 + index / 3 - 1)) {
                let Some((feet, provoked)) = self.step(from, to) else { continue };
                let cost = (best[&from].0 + feet, best[&from].1 + provoked);
                if best.get(&to).is_none_or(|known| cost < *known) {
                    best.insert(to, cost);
                    changed.insert(to);
                }
            }
        }
        best
    }
}

proptest! {
    #![proptest_config(Config { cases: 96, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Config::default() })]

    #[test]
    fn distance_is_symmetric_and_that_of_the_nearest_squares(first in footprint(), second in footprint()) {
        prop_assert_eq!(first.feet_to(second), second.feet_to(first));
        prop_assert_eq!(first.feet_to(second), FEET * gap(&cells(first), &cells(second)));
    }

    #[test]
    fn nobody_is_placed_in_a_wall_off_the_map_or_on_another(walls in some_cells(30), crowd in crowd()) {
        let mut taken = walls.clone();
        for fighter in settled(&walled(&walls), &crowd) {
            for cell in cells(fighter.footprint) {
                prop_assert!(cell.0 < WIDTH && cell.1 < HEIGHT && taken.insert(cell), "{} on {cell:?}", fighter.id);
            }
        }
    }

    #[test]
    fn routes_are_legal_and_the_cheapest(walls in some_cells(12), difficult in some_cells(20), crowd in crowd()) {
        let map = map(&walls, &difficult);
        let order = settled(&map, &crowd);
        let (start, oracle) = (order[0].footprint, Oracle { walls: &walls, difficult: &difficult, order: &order });
        let board = Board::new(&map);
        let (terrain, costs) = (terrain(&board, &order, 10_000), oracle.costs((start.at.x, start.at.y)));

        let stops: BTreeMap<Cell, i64> = terrain.stops().into_iter().map(|(at, feet)| ((at.x, at.y), feet)).collect();
        let free = costs.iter().filter(|(at, _)| !oracle.is_crowded(**at)).map(|(at, cost)| (*at, cost.0));
        prop_assert_eq!(&stops, &free.collect());
        for end in stops.keys() {
            let strides = terrain.to(Footprint::one(square(*end))).unwrap();
            let way: Vec<Cell> = strides.iter().rev().map(|it| it.to).chain([start.at]).map(|at| (at.x, at.y)).collect();
            let mut steps = way.windows(2).map(|step| oracle.step(step[1], step[0]));
            let sum = steps.try_fold((0, 0), |sum, step| step.map(|step| (sum.0 + step.0, sum.1 + step.1)));
            prop_assert_eq!(sum, Some(costs[end]), "by {:?}", way);
        }
    }

    #[test]
    fn a_move_ends_on_a_free_square_within_its_budget(walls in some_cells(12), crowd in crowd(), budget in 0..40_i64) {
        let map = walled(&walls);
        let order = settled(&map, &crowd);
        prop_assume!(order.len() > 1);
        let (start, other) = (order[0].footprint, order[1].footprint);
        let board = Board::new(&map);
        let terrain = terrain(&board, &order, budget);
        let affordable: Vec<Square> = terrain.stops().into_iter().map(|(at, _)| at).collect();
        let feet = |at: &Square| start.moved_to(*at).feet_to(other);
        let can_strike = |at: &Square| feet(at) == FEET && cover(&board, start.moved_to(*at), other, &Squares::default()) != Cover::Total;

        let (near, far) = (end_of(start, &terrain.toward(other, FEET).0), end_of(start, &terrain.away_from(other)));
        prop_assert!(affordable.contains(&near) && affordable.contains(&far));
        prop_assert_eq!(can_strike(&near), affordable.iter().any(can_strike));
        prop_assert_eq!(Some(feet(&far)), affordable.iter().map(feet).max());
    }

    #[test]
    fn areas_and_cover_are_the_same_in_a_mirror(
        walls in some_cells(14), source in footprint(), toward in footprint(), feet in 5..40_i64, sideways: bool,
    ) {
        prop_assume!(!source.overlaps(toward));
        let walls = without(walls, [source, toward]);
        let (other_walls, [other_source, other_toward]) =
            (mirrored_cells(&walls, sideways), [source, toward].map(|footprint| mirrored(footprint, sideways)));
        let images = unbiased_areas(other_source, other_toward, feet);
        for (area, image) in unbiased_areas(source, toward, feet).into_iter().zip(images) {
            prop_assert_eq!(mirrored_cells(&covered(area, &walls), sideways), covered(image, &other_walls), "{:?}", area);
        }
        prop_assert_eq!(
            cover(&Board::new(&walled(&walls)), source, toward, &Squares::default()),
            cover(&Board::new(&walled(&other_walls)), other_source, other_toward, &Squares::default())
        );
    }

    /// Each row's wall square is in one of two columns, so that the wall is closed but has corners that only touch.
    #[test]
    fn nothing_passes_a_closed_wall(
        bends in prop::collection::vec(0..=1_i64, HEIGHT as usize),
        from in (0..MIDDLE + 1, 0..HEIGHT), to in (MIDDLE + 1..WIDTH, 0..HEIGHT), feet in 5..60_i64,
    ) {
        let walls: Cells = bends.iter().zip(0..).map(|(bend, y)| (MIDDLE + bend, y)).collect();
        prop_assume!(!walls.contains(&from) && !walls.contains(&to));
        let (source, toward) = (Footprint::one(square(from)), Footprint::one(square(to)));
        let cubes = [Area::Cube { at: source, side: feet }, Area::CubeFrom { source, toward, side: feet }];
        for area in unbiased_areas(source, toward, feet).into_iter().chain(cubes) {
            let leaked: Cells = covered(area, &walls).into_iter().filter(|(x, y)| *x >= MIDDLE + bends[*y as usize]).collect();
            prop_assert!(leaked.is_empty(), "{area:?} reaches {leaked:?}");
        }
        prop_assert_eq!(cover(&Board::new(&walled(&walls)), source, toward, &Squares::default()), Cover::Total);
    }

    #[test]
    fn nothing_passes_a_thin_wall(inside in blocks(), source in footprint(), toward in footprint(), feet in 5..60_i64) {
        let plan = fenced(&inside);
        let map = Board::new(&plan);
        prop_assume!(map.fits(source) && !source.overlaps(toward));
        let is_on_its_side = |at: Square| inside.contains(&(at.x, at.y)) == inside.contains(&(source.at.x, source.at.y));
        let cubes = [Area::Cube { at: source, side: feet }, Area::CubeFrom { source, toward, side: feet }];
        for area in unbiased_areas(source, toward, feet).into_iter().chain(cubes) {
            prop_assert!(area.squares(&map).unwrap().iter().all(is_on_its_side), "{area:?}");
        }
        let terrain = Terrain::new(&map, walker(source, 500), &[], Vec::new());
        let ends = terrain.stops().into_iter().map(|(at, _)| at).chain(terrain.slide(source.bearing(toward), 9));
        prop_assert!(ends.flat_map(|at| source.moved_to(at).squares()).all(is_on_its_side));
        prop_assert!(map.spreading_from(source.at).all(|(at, _)| is_on_its_side(at)));
        let eyes = Eyes { at: source, darkvision: 0, blindsight: 0, is_blind: false, veil: Squares::default() };
        let lighting = Lighting { map: &map, carried: Vec::new() };
        prop_assert!(lighting.survey(&eyes).iter().all(is_on_its_side));
        if !toward.squares().any(is_on_its_side) {
            prop_assert_eq!(cover(&map, source, toward, &Squares::default()), Cover::Total);
        }
        prop_assert_eq!(is_walled_off(&map, source, toward), cover(&map, source, toward, &Squares::default()) == Cover::Total);
    }

    #[test]
    fn the_index_finds_every_wall_that_a_line_meets(ends in prop::collection::vec([0..3000_i32, 0..3000, 0..3000, 0..3000], 2..12)) {
        // Multiples of a half square fall on the borders of the index's cells.
        let point = |x: i32, y: i32| if x % 2 == 0 { (f64::from(x / 50) / 2.0, f64::from(y / 50) / 2.0) } else { (f64::from(x) / 100.0, f64::from(y) / 100.0) };
        let mut lines: Vec<Segment> = ends.iter().map(|[a, b, c, d]| Segment::new(point(*a, *b), point(*c, *d))).collect();
        let probe = lines.remove(0);
        for line in lines {
            let plan = Battlefield { lines: vec![line], ..Battlefield::new(30, 30) };
            prop_assert_eq!(Board::new(&plan).stops_sight(probe), line.meets(probe));
        }
    }

    #[test]
    fn a_set_of_squares_is_its_rectangles(corners in prop::collection::vec((0..MAX_SIDE, 0..MAX_SIDE, 1..70_i64), 0..6)) {
        let blocks = corners.iter().map(|(x, y, side)| Footprint::new(square((*x, *y)), *side));
        let wanted: Cells = blocks.clone().flat_map(cells).filter(|(x, y)| *x < MAX_SIDE && *y < MAX_SIDE).collect();
        let mut set = Squares::default();
        blocks.for_each(|block| set.fill(block.around(0)));
        prop_assert_eq!(&set, &squares(&wanted));
        let parts: Vec<Cell> = set.rectangles().into_iter().flat_map(|it| it.squares()).map(|at| (at.x, at.y)).collect();
        prop_assert_eq!(parts.len(), wanted.len());
        prop_assert_eq!(parts.into_iter().collect::<Cells>(), wanted);
    }

    #[test]
    fn more_in_the_way_never_lessens_cover(
        walls in some_cells(10), more in some_cells(10), attacker in footprint(), target in footprint(),
    ) {
        prop_assume!(!attacker.overlaps(target));
        let [walls, more] = [walls, more].map(|all| without(all, [attacker, target]));
        let with = |walls: &Cells, bodies: &Cells| cover(&Board::new(&walled(walls)), attacker, target, &squares(bodies));
        let nothing = Cells::new();
        prop_assert_eq!(with(&nothing, &nothing), Cover::None);
        prop_assert!(with(&nothing, &more) <= Cover::Half, "creatures give half cover at most");
        prop_assert!(with(&walls, &nothing) <= with(&walls, &more));
        prop_assert!(with(&walls, &nothing) <= with(&(&walls | &more), &nothing));
    }

    #[test]
    fn a_cube_from_a_caster_takes_in_the_neighbour_that_it_is_aimed_at(source in footprint(), side in 1..5_i64) {
        for at in walled(&Cells::new()).bounds().squares().filter(|at| source.steps_to(Footprint::one(*at)) == 1) {
            let cube = covered(Area::CubeFrom { source, toward: Footprint::one(at), side: side * FEET }, &Cells::new());
            prop_assert!(cube.contains(&(at.x, at.y)) && cube.is_disjoint(&cells(source)), "toward {at}");
        }
    }
}
