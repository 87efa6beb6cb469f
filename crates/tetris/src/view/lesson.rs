//! The lesson that is played: three wells, each with a place to fill, the last for a clear of four lines.

use engine::gfx::Rect;
use engine::input::Action;
use engine::ui::Words;
use engine::{Context, Now, Step, Tutorial};

use super::actions::{DROP, HOLD, TURN};
use super::play::Playfield;
use super::preferences::Preferences;
use crate::rules::{
    Block, Board, Drill, DrillConfig, EventKind, Facing, Game, Mode, Outline, Piece, Status, Task, Well,
};

type View = Playfield<Drill>;

pub(super) fn tutorial(context: &Context) -> Tutorial {
    let handling = Preferences::of(context).classic.handling;
    let scene = |rows: &[&str], queue: &str, place: Piece| DrillConfig {
        mode: Mode::Lesson,
        board: Board { well: Well::drawn(rows), queue: Block::from_letters(queue), held: None },
        task: Some(Task::Build(Outline { stages: vec![vec![place]], ..Outline::default() })),
        handling,
        ..DrillConfig::default()
    };
    let square = Piece::upright(Block::O).moved(1, 0);
    let hook = Piece { block: Block::L, facing: Facing::Right, x: 4, y: 0 };
    let long = Piece { block: Block::I, facing: Facing::Right, x: 8, y: 0 };
    let steps = vec![
        Step::new(
            Words::new(
                "Press {} and {} to move the block over the dotted place.",
                &[Action::LEFT, Action::RIGHT],
                "Tap Left and Right, or drag, to move the block over the dotted place.",
            ),
            is_lined_up,
        )
        .starting(scene(&["J..LLLSSIT", "J..LZZOOIT"], "O", square), 1)
        .signed_in(sign),
        Step::new(
            Words::new(
                "Press {} to drop it. Full rows vanish, and score.",
                &[DROP],
                "Tap Drop. Full rows vanish, and score.",
            ),
            is_done,
        ),
        Step::new(
            Words::new(
                "Press {} to turn this one, and drop it into the dotted place.",
                &[TURN],
                "Tap Turn, and drop this one into the dotted place.",
            ),
            is_done,
        )
        .starting(scene(&["ZZ......OO", "JZZS..SSOO", "JJJS..SIII"], "L", hook), 1),
        Step::new(
            Words::new(
                "This one does not fit. In most modes, {} keeps it for later.",
                &[HOLD],
                "This one does not fit. In most modes, Hold keeps it for later.",
            ),
            |now: &Now<View>| now.events.iter().any(|event| event.kind == EventKind::Held),
        )
        .starting(scene(&["JJJLLOOS.T", "SSJTLOOS.T", "ZZTTLSSJ.I", "IIIITZZJ.I"], "SI", long), 1),
        Step::new(
            Words::plain("Now stand the long block in the gap. Four lines at once is a Tetris!"),
            is_done,
        ),
    ];
    Tutorial::new(
        steps,
        Words::plain("That is all there is to it. In a game the blocks fall by themselves, ever faster."),
    )
}

fn is_done(now: &Now<View>) -> bool {
    now.play.rules().first().status() == Status::Won
}

fn is_lined_up(now: &Now<View>) -> bool {
    let player = now.play.rules().first();
    player.task().zip(player.shadow()).is_some_and(|(task, shadow)| task.outline().contains(&shadow.plain()))
}

fn sign(now: &Now<View>, context: &Context) -> Option<Rect> {
    Some(now.view.sign_area(now.play, context))
}
