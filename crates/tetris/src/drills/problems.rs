//! Problems: a position, a few blocks and one thing to do. `cargo xtask tune tetris problems` makes them.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::rules::{Block, Board, DrillConfig, Mode, Task, Well};

/// The names of the grades, from 0.
pub const GRADES: [&str; 3] = ["Easy", "Medium", "Hard"];

/// What a problem is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    Spin,
    PerfectClear,
    Dig,
}

impl Theme {
    pub const ALL: [Self; 3] = [Self::Spin, Self::PerfectClear, Self::Dig];

    pub fn name(self) -> &'static str {
        ["T-spins", "Perfect clears", "Digging"][self as usize]
    }
}

/// A problem of `assets/tetris/problems.ron`. It takes all of its blocks, and no fewer will do.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Problem {
    pub task: Task,
    pub grade: u8,
    /// The blocks' letters.
    pub queue: String,
    /// From the top down.
    pub rows: Vec<String>,
}

impl Problem {
    /// Every problem. Their numbers are stored, so new ones go at the end.
    pub fn all() -> &'static [Self] {
        static PROBLEMS: LazyLock<Vec<Problem>> = LazyLock::new(|| {
            sim::parse_ron("problems", sim::asset!("tetris/problems.ron"))
                .expect("the embedded problems are checked by a test")
        });
        &PROBLEMS
    }

    /// The numbers of a theme's problems, the easiest first.
    pub fn numbers(theme: Theme) -> Vec<u16> {
        (0..)
            .zip(Self::all())
            .filter(|(_, problem)| problem.theme() == theme)
            .map(|(number, _)| number)
            .collect()
    }

    /// The problem that follows one in its theme. After the last comes the first.
    pub fn after(number: u16) -> u16 {
        let numbers = Self::all()
            .get(usize::from(number))
            .map(|problem| Self::numbers(problem.theme()))
            .unwrap_or_default();
        numbers.iter().find(|&&other| other > number).or(numbers.first()).copied().unwrap_or(0)
    }

    /// The drill of the problem with this number.
    pub fn drill(number: u16) -> Option<DrillConfig> {
        let problem = Self::all().get(usize::from(number))?;
        let task = Some(problem.task.clone());
        Some(DrillConfig {
            mode: Mode::Problem,
            board: problem.board(),
            task,
            number,
            ..DrillConfig::default()
        })
    }

    pub fn theme(&self) -> Theme {
        match self.task {
            Task::Spin(_) => Theme::Spin,
            Task::Dig(_) => Theme::Dig,
            _ => Theme::PerfectClear,
        }
    }

    pub fn board(&self) -> Board {
        Board { well: Well::drawn(&self.rows), queue: Block::from_letters(&self.queue), held: None }
    }
}
