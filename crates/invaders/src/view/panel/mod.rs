//! The LED panel's view.

mod lights;
mod picture;

use engine::gfx::{Canvas, Rect, Style, palette};
use engine::input::Input;
use engine::ui::{draw_hints, draw_panel};
use engine::{Context, Ending, Help, Play, Role, Seat, Stage, Summary, Thumbs, Transition, Tune, View};
use lights::{Board, Hue};
pub(super) use picture::{draw_emblem, draw_sample};

use super::art::sky;
use super::help;
use super::hud::{self, FIGURE_HEIGHT, GAP};
use super::input::{self, PlayerInput, PointerScale};
use super::options::Options;
use super::sound::SOUNDS;
use super::tables;
use crate::ai::Autopilot;
use crate::rules::panel::{COLUMNS, Event, Panel};
use crate::rules::{Command, Phase, Pilot, Solo, table_name};

/// How long the lamps of a struck invader take to cool.
const AFTERGLOW_TICKS: i32 = 12;
const RIPPLE_TICKS: i32 = 34;
/// The music quickens once an invader has sunk to this row.
const DANGER_ROW: i32 = 11;
const GHOST_WIDTH: i32 = 124;
const CAPTION_HEIGHT: i32 = 22;

pub(super) struct PanelView {
    player: PlayerInput,
    /// The corner of the invader that was struck last, and the ticks since.
    afterglow: Option<((i32, i32), i32)>,
    /// The ring that spreads from the cannon when a life is lost or a level won, and the ticks since.
    ripple: Option<(Hue, i32)>,
}

struct Layout {
    figures: Rect,
    board: Board,
    /// For the keys, or for what the lamps announce.
    caption: Rect,
    /// For a thumb, on an upright screen.
    pad: Option<Rect>,
}

impl Layout {
    /// The panel is twice as wide as it is high, so on a wide screen it takes the side panels' room too.
    fn of(stage: Stage) -> Self {
        let Stage { field, first, second, .. } = stage;
        if hud::is_upright(stage) {
            let mut room = Rect { h: second.bottom() - first.y, ..first };
            let pad = room.cut_bottom(room.h * 3 / 10);
            let board = Board::within(Rect { y: room.y + GAP, h: room.h, ..field });
            let figures = Rect { y: board.case().y - FIGURE_HEIGHT - 3 * GAP, h: FIGURE_HEIGHT, ..first };
            let caption = Rect { y: board.case().bottom() + 3 * GAP, h: CAPTION_HEIGHT, ..figures };
            return Self { figures, board, caption, pad: Some(pad) };
        }
        let mut middle = field.inset(GAP);
        let (figures, caption) = (middle.cut_top(FIGURE_HEIGHT), middle.cut_bottom(CAPTION_HEIGHT));
        let sides = Rect { w: second.right() - first.x, ..first };
        Self {
            figures,
            board: Board::within(sides.intersect(middle.inset_by(-sides.w, 0))),
            caption,
            pad: None,
        }
    }
}

impl PanelView {
    fn draw_board(&self, canvas: &mut Canvas, board: Board, panel: &Panel, digits: bool) {
        board.draw_unlit(canvas);
        if let Some((corner, age)) = self.afterglow {
            let brightness = (150 * (AFTERGLOW_TICKS - age) / AFTERGLOW_TICKS) as u8;
            for (cell, _) in picture::invader_lamps(corner) {
                board.light(canvas, cell, Hue::White, brightness);
            }
        }
        if let Some((hue, age)) = self.ripple {
            picture::draw_ripple(canvas, board, panel.cannon, age, hue);
        }
        picture::draw(canvas, board, panel, digits);
    }

    /// Says in letters what the lamps spell, or else shows the keys.
    fn draw_caption(
        canvas: &mut Canvas,
        mut area: Rect,
        pad: Option<Rect>,
        play: &Play<Self>,
        context: &Context,
    ) {
        let (panel, is_touched) = (play.rules(), play.role() == Role::Live && context.screen().is_touch());
        if let Some(pad) = pad.filter(|_| is_touched) {
            hud::draw_solo_controls(canvas, pad, context);
        }
        let words = match panel.clock.phase {
            Phase::Announce => format!("Level {} · Lives {}", panel.level, panel.lives),
            Phase::GameOver => "Game Over".into(),
            _ if play.role() != Role::Live => return,
            _ if is_touched && pad.is_some() => return,
            _ if is_touched => return hud::draw_solo_controls(canvas, area, context),
            _ => return draw_hints(canvas, area.moved(0, 5), input::HINTS, context),
        };
        draw_panel(canvas, area);
        if hud::prompt(play, context).is_some() {
            hud::draw_prompt(canvas, area.cut_right(area.w * 3 / 5), play, context);
        }
        canvas.text(&words, area, Style::bold(palette::YELLOW).centered());
    }
}

impl View for PanelView {
    type Rules = Panel;
    type Bot = Autopilot;

    fn new(_: &Play<Self>, _: &Context) -> Self {
        Self { player: PlayerInput::new(Seat::FIRST, input::SOLO), afterglow: None, ripple: None }
    }

    fn bot(_: &Solo, _: Seat, _: u64) -> Autopilot {
        Autopilot
    }

    fn handle(&mut self, input: &Input, play: &mut Play<Self>, context: &mut Context) -> Transition {
        let Board { area, pitch } = Layout::of(play.stage()).board;
        self.player
            .point(input, &PointerScale { origin: area.x, half_pixels: 2 * pitch, range: 0..=COLUMNS - 1 });
        if let Some(column) = self.player.take_goal().filter(|&column| column != play.rules().cannon) {
            self.player.send(play, Command::GoTo(column as i16));
        }
        self.player.handle(input, play, context);
        Transition::Stay
    }

    fn steer(&mut self, play: &mut Play<Self>, context: &mut Context) {
        self.player.steer(play, context);
    }

    fn animate(&mut self, events: &[Event], _: &Play<Self>, context: &mut Context) {
        self.afterglow =
            self.afterglow.map(|(at, age)| (at, age + 1)).filter(|glow| glow.1 < AFTERGLOW_TICKS);
        self.ripple = self.ripple.map(|(hue, age)| (hue, age + 1)).filter(|ripple| ripple.1 < RIPPLE_TICKS);
        for event in events {
            context.play(SOUNDS.get(match *event {
                Event::Started => "start",
                Event::Fired => "fire",
                Event::Missed => "miss",
                Event::Hit { corner, strength } => {
                    self.afterglow = Some((corner, 0));
                    if strength == 0 { "kill" } else { "hit" }
                }
                Event::Descended => "descend",
                Event::LevelCleared => {
                    self.ripple = Some((Hue::Aqua, 0));
                    "cleared"
                }
                Event::LifeLost => {
                    self.ripple = Some((Hue::Red, 0));
                    "life-lost"
                }
                Event::GameOver => "game-over",
            }));
        }
        self.ripple.take_if(|_| context.reduced_motion());
    }

    fn draw(&self, canvas: &mut Canvas, play: &Play<Self>, context: &Context) {
        let (panel, Layout { mut figures, board, caption, pad }) = (play.rules(), Layout::of(play.stage()));
        sky::draw(canvas, context.clock());
        self.draw_board(canvas, board, panel, context.options::<Options>().digits);
        if let Some(&column) = play.advice() {
            hud::draw_advice(canvas, Rect { h: board.area.h, ..board.cell(column, 0) }, context);
        }
        let shown = [
            ("Level", panel.level.to_string(), palette::YELLOW),
            ("Lives", panel.lives.to_string(), palette::AQUA),
            ("Score", panel.score.to_string(), palette::GREEN),
            hud::best(&tables::of("panel", play.config().level), panel.score, play, context),
        ];
        // Sideways a ghost takes the place of the best score.
        let yields = play.has_ghost() && pad.is_none();
        figures.cut_right(if yields { GHOST_WIDTH + GAP } else { 0 });
        hud::draw_figures(canvas, figures, &shown[..shown.len() - usize::from(yields)]);
        Self::draw_caption(canvas, caption, pad, play, context);
    }

    fn draw_card(&self, canvas: &mut Canvas, area: Rect, play: &Play<Self>, context: &Context) {
        canvas.gradient(area, palette::INK, palette::DUSK);
        sky::draw_stars(canvas, area, 30, context.clock());
        self.draw_board(canvas, Board::within(area), play.rules(), false);
    }

    fn summary(&self, play: &Play<Self>) -> Summary {
        let panel = play.rules();
        Summary::new(
            "Game Over",
            tables::title("panel", play.config().level),
            format!("{} points", panel.score),
        )
        .fact("Level", panel.level)
        .fact("Levels cleared", panel.cleared)
        .fact("Accuracy", hud::accuracy(&play.result()))
        .detail(table_name("panel", play.config().level), format!("Level {}", panel.level))
    }

    fn again(&self, play: &Play<Self>) -> Solo {
        if play.is_taken_over() { Solo::default() } else { *play.config() }
    }

    fn for_race(config: Solo, _: &Context) -> Solo {
        Solo { pilot: Pilot::Person, ..config }
    }

    fn ghost_area(&self, play: &Play<Self>) -> Rect {
        let Layout { mut figures, caption, pad, .. } = Layout::of(play.stage());
        match pad {
            Some(_) => Rect { y: caption.bottom(), h: 72, ..caption }.centered(180, 72),
            None => figures.cut_right(GHOST_WIDTH),
        }
    }

    fn help(&self, _: &Play<Self>) -> Option<Help> {
        Some(help::PANEL)
    }

    fn ending(&self, _: &Play<Self>) -> Ending {
        self.player.ending()
    }

    fn music(&self, play: &Play<Self>, usual: Option<Tune>) -> Option<Tune> {
        let panel = play.rules();
        let is_low = panel.wall.lowest_row().is_some_and(|row| row >= DANGER_ROW);
        usual.map(|tune| tune.urgent(is_low && !panel.clock.is_over()))
    }

    fn split_area(&self, play: &Play<Self>) -> Rect {
        Layout::of(play.stage()).board.area.cut_bottom(28)
    }

    fn thumbs(&self, _: &Play<Self>) -> Thumbs {
        input::THUMBS
    }
}
