//! A squad: enemies that fly in one formation. How it is written in a stage, and where its posts are.

use serde::{Deserialize, Serialize};
use sim::TICKS_PER_SECOND;

use super::{Colour, FINE, Kind, OFF_SCREEN, Point, Post, TURN, WIDTH, sine};
use crate::rules::checked::{Several, Within};

const PITCH_X: i32 = 24;
const PITCH_Y: i32 = 22;
const MOST_COLUMNS: usize = 12;
/// How near a post comes to the sides and the top.
const MARGIN: i32 = 12;
/// No post starts lower, so that every attack leaves time to dodge.
const LOWEST_POST: i32 = 220;
const MARCH_DROP: i32 = 8;
const RIPPLE_BOB: i32 = 6;
const SECOND: i32 = TICKS_PER_SECOND as i32;

const KIND_LETTERS: [(char, Kind); 8] = [
    ('d', Kind::Drone),
    ('g', Kind::Gunner),
    ('a', Kind::Armoured),
    ('v', Kind::Diver),
    ('s', Kind::Splitter),
    ('h', Kind::Shielded),
    ('l', Kind::Lancer),
    ('b', Kind::Bomber),
];
const COLOUR_LETTERS: [(char, Colour); 4] =
    [('R', Colour::Red), ('G', Colour::Green), ('B', Colour::Blue), ('Y', Colour::Yellow)];

/// A row of a squad, such as `"dR dR .. aB"`.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "String")]
struct Row(Vec<Option<(Kind, Colour)>>);

impl TryFrom<String> for Row {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let cells = text.split_whitespace().map(parse_cell).collect::<Result<Vec<_>, _>>()?;
        match cells.len() {
            1..=MOST_COLUMNS => Ok(Self(cells)),
            count => Err(format!("this row has {count} places: it needs 1 to {MOST_COLUMNS}")),
        }
    }
}

fn parse_cell(cell: &str) -> Result<Option<(Kind, Colour)>, String> {
    fn look_up<T: Copy>(table: &[(char, T)], letter: char, what: &str, cell: &str) -> Result<T, String> {
        table.iter().find(|(known, _)| *known == letter).map(|&(_, value)| value).ok_or_else(|| {
            let letters: Vec<_> = table.iter().map(|(known, _)| known.to_string()).collect();
            format!("`{letter}` in `{cell}` is no {what}: use one of {}", letters.join(" "))
        })
    }
    match cell.chars().collect::<Vec<_>>()[..] {
        ['.', '.'] => Ok(None),
        [kind, colour] => Ok(Some((
            look_up(&KIND_LETTERS, kind, "kind of enemy", cell)?,
            look_up(&COLOUR_LETTERS, colour, "colour", cell)?,
        ))),
        _ => Err(format!("`{cell}` is no enemy: write a kind and a colour, such as `dR`, or `..` for a gap")),
    }
}

/// The side from which a squad flies in.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
enum Side {
    #[default]
    Top,
    Left,
    Right,
}

type Reach = Within<-150, 150>;
type Seconds = Within<2, 60>;

/// How a formation moves. A negative reach starts the other way.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
enum Motion {
    /// From wall to wall in pixels a second, a step down at each, and up to twice as fast as it thins.
    March { speed: Within<-90, 90> },
    /// From side to side as one.
    Sway { reach: Reach, seconds: Seconds },
    /// Each row sways a little after the one above, and a wave runs along it.
    Ripple { reach: Reach, seconds: Seconds },
    /// Each row is a ring inside the one before, and turns the other way.
    Ring { reach: Reach, seconds: Seconds },
    /// Each row is a file that flies a figure of eight.
    Eight { reach: Reach, seconds: Seconds },
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields, rename = "Squad")]
struct UncheckedSquad {
    x: Within<0, WIDTH>,
    y: Within<0, LOWEST_POST>,
    #[serde(default)]
    from: Side,
    motion: Motion,
    /// Pixels a second.
    #[serde(default)]
    sink: Within<0, 20>,
    rows: Several<Row, 8>,
}

/// A squad whose formation is known to fit the field.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "UncheckedSquad")]
pub(in crate::rules) struct Squad(UncheckedSquad);

impl TryFrom<UncheckedSquad> for Squad {
    type Error = String;

    fn try_from(unchecked: UncheckedSquad) -> Result<Self, String> {
        const SAMPLES: i32 = 16;
        let squad = Self(unchecked);
        if squad.size() == 0 {
            return Err("the squad that ends here has only gaps".into());
        }
        for (post, ..) in squad.members(0) {
            for sample in 0..SAMPLES {
                let (x, y) = squad.place(post, sample * TURN / SAMPLES).pixels();
                if !(MARGIN..=WIDTH - MARGIN).contains(&x) || !(MARGIN..=LOWEST_POST).contains(&y) {
                    return Err(format!(
                        "the squad that ends here flies to x {x}, y {y}: \
                         keep x from {MARGIN} to {} and y from {MARGIN} to {LOWEST_POST}",
                        WIDTH - MARGIN
                    ));
                }
            }
        }
        Ok(squad)
    }
}

impl Squad {
    pub fn size(&self) -> usize {
        self.members(0).count()
    }

    /// Its enemies, given the squad's index in its wave.
    pub fn members(&self, squad: u8) -> impl Iterator<Item = (Post, Kind, Colour)> {
        self.0.rows.0.iter().zip(0..).flat_map(move |(cells, row)| {
            let member = move |(cell, column): (&Option<_>, u8)| {
                cell.map(|(kind, colour)| (Post { squad, row, column }, kind, colour))
            };
            cells.0.iter().zip(0..).filter_map(member)
        })
    }

    /// Replaces each enemy by what `change` makes of its kind and colour.
    pub fn recast(&mut self, change: impl Fn(Kind, Colour) -> (Kind, Colour)) {
        for row in &mut self.0.rows.0 {
            for (kind, colour) in row.0.iter_mut().flatten() {
                (*kind, *colour) = change(*kind, *colour);
            }
        }
    }

    /// Swaps its left and its right.
    pub fn mirror(&mut self) {
        let squad = &mut self.0;
        squad.x.0 = WIDTH - squad.x.0;
        squad.from = match squad.from {
            Side::Top => Side::Top,
            Side::Left => Side::Right,
            Side::Right => Side::Left,
        };
        match &mut squad.motion {
            Motion::March { speed } => speed.0 = -speed.0,
            Motion::Sway { reach, .. }
            | Motion::Ripple { reach, .. }
            | Motion::Ring { reach, .. }
            | Motion::Eight { reach, .. } => reach.0 = -reach.0,
        }
        for row in &mut squad.rows.0 {
            row.0.reverse();
        }
    }

    /// Makes it sink faster by so many pixels a second.
    pub fn hasten(&mut self, sink: i32) {
        self.0.sink.0 += sink;
    }

    /// Where the enemy of a post waits to fly in.
    pub fn entrance(&self, post: Post) -> Point {
        let (x, y) = self.place(post, 0).pixels();
        match self.0.from {
            Side::Top => Point::from_pixels(x, -OFF_SCREEN),
            Side::Left => Point::from_pixels(-OFF_SCREEN, y + 2 * PITCH_Y),
            Side::Right => Point::from_pixels(WIDTH + OFF_SCREEN, y + 2 * PITCH_Y),
        }
    }

    /// Where a post is at `angle` of the motion's cycle, before any marching or sinking.
    fn place(&self, post: Post, angle: i32) -> Point {
        let (row, column) = (i32::from(post.row), i32::from(post.column));
        let length = self.0.rows.0.get(usize::from(post.row)).map_or(1, |cells| cells.0.len() as i32);
        let grid = Point::from_pixels((2 * column + 1 - length) * PITCH_X / 2, row * PITCH_Y);
        let offset = match self.0.motion {
            Motion::March { .. } => grid,
            Motion::Sway { reach, .. } => grid + Point { x: sine(angle, reach.0), y: 0 },
            Motion::Ripple { reach, .. } => {
                let bob = sine(2 * angle + column * TURN / 8, RIPPLE_BOB);
                grid + Point { x: sine(angle - row * TURN / 8, reach.0), y: bob }
            }
            Motion::Ring { reach, .. } => {
                let radius = (reach.0.abs() - row * PITCH_X).max(0);
                let turned = if (row % 2 == 0) == (reach.0 > 0) { angle } else { -angle };
                Point::on_ellipse(turned + column * TURN / length, radius, radius * 3 / 4)
            }
            Motion::Eight { reach, .. } => {
                let angle = angle - column * TURN / (2 * MOST_COLUMNS as i32);
                Point { x: sine(angle, reach.0), y: grid.y + sine(2 * angle, reach.0.abs() / 4) }
            }
        };
        Point::from_pixels(self.0.x.0, self.0.y.0) + offset
    }
}

/// How far a squad has got in its motion.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(in crate::rules) struct Formation {
    pub angle: i32,
    /// How far it has marched and sunk.
    pub shift: Point,
    pub turned_back: bool,
}

impl Formation {
    /// Moves on by a tick. `living` are the posts that are still held.
    pub fn advance(&mut self, squad: &Squad, living: impl Iterator<Item = Post>) {
        self.shift.y += squad.0.sink.0 * FINE / SECOND;
        match squad.0.motion {
            Motion::March { speed } => self.march(squad, speed.0, living),
            Motion::Sway { seconds, .. }
            | Motion::Ripple { seconds, .. }
            | Motion::Ring { seconds, .. }
            | Motion::Eight { seconds, .. } => self.angle = (self.angle + TURN / (seconds.0 * SECOND)) % TURN,
        }
    }

    fn march(&mut self, squad: &Squad, speed: i32, living: impl Iterator<Item = Post>) {
        let speed = if self.turned_back { -speed } else { speed };
        let (mut count, mut at_wall) = (0, false);
        for post in living {
            let (x, _) = self.home(squad, post).pixels();
            at_wall |= (speed < 0 && x <= MARGIN) || (speed > 0 && x >= WIDTH - MARGIN);
            count += 1;
        }
        if at_wall {
            self.turned_back = !self.turned_back;
            self.shift.y += MARCH_DROP * FINE;
        } else if count > 0 {
            let size = squad.size() as i32;
            self.shift.x += speed * FINE * (2 * size - count) / (size * SECOND);
        }
    }

    /// Where a post is now.
    pub fn home(&self, squad: &Squad, post: Post) -> Point {
        squad.place(post, self.angle) + self.shift
    }

    /// Goes back up to where it started.
    pub fn withdraw(&mut self) {
        self.shift.y = 0;
    }
}
