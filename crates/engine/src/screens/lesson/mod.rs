//! Playing a game's lesson.

mod sign;

use crate::context::PlayKeys;
use crate::gfx::{Canvas, Rect};
use crate::input::{Action, Event, Input};
use crate::play::{Course, Fingers, Layout, Lessons, Verdict, Weight};
use crate::ui::{Dialog, Icon, Item, Toolbar, Words};
use crate::{Context, Game, Report, Scene, Thumb, Transition, Tune};

/// How long praise, or the word to try again, stands before a new run begins.
const VERDICT_TICKS: u32 = 50;
/// A player who has finished this many runs needs no invitation.
const NEWCOMER_RUNS: usize = 3;
const SKIP: Action = Action::new("lesson.skip", "Skip", &[], &[]);

/// Whether a game's first page should offer its lesson.
pub(super) fn is_newcomer(game: &dyn Game, context: &Context) -> bool {
    !context.options::<Lessons>().done.contains(game.name())
        && context.scoreboard(game.name()).replays.len() < NEWCOMER_RUNS
        && game.tutorial(context).is_some()
}

/// Starts the lesson of the game whose scenes are open.
pub(super) fn lesson(context: &mut Context) -> Transition {
    let Some(tutorial) = context.game().and_then(|game| game.tutorial(context)) else {
        return Transition::Stay;
    };
    let opened = tutorial.begin(context).map(|course| {
        let (toolbar, fingers) = (Toolbar::default(), Fingers::default());
        let farewell = tutorial.farewell;
        Transition::push(LessonScene {
            course,
            farewell,
            phase: Phase::Trying,
            age: 0,
            keys: PlayKeys::default(),
            toolbar,
            fingers,
        })
    });
    context.or_notify(opened)
}

struct LessonScene {
    course: Box<dyn Course>,
    farewell: Words,
    phase: Phase,
    /// Ticks since the step or the phase began.
    age: u32,
    /// What the player has played with, which must not answer the last dialog.
    keys: PlayKeys,
    toolbar: Toolbar,
    fingers: Fingers,
}

enum Phase {
    Trying,
    Praising,
    Consoling,
    Paused(Dialog<Choice>),
    Finished(Dialog<Choice>),
}

#[derive(Clone, Copy)]
enum Choice {
    Resume,
    Skip,
    Play,
    Leave,
}

impl LessonScene {
    /// Pause, Skip and the view's tools; and its controls for the thumbs.
    fn controls(&self, context: &Context) -> (Vec<Item<Action>>, Vec<(Thumb, Rect)>) {
        let Layout { stage, thumbs, mut tools } = self.course.session().layout(context);
        if self.course.session().has_dialog() {
            return Default::default();
        }
        let [_, pause, skip, _] = context.screen().corners();
        tools.push(Item::tool(Action::PAUSE, "⏸", "Pause").quiet().at(pause));
        tools.push(Item::tool(SKIP, "⏭", "Skip").quiet().at(skip));
        (tools, thumbs.placed(&stage))
    }

    fn enter(&mut self, phase: Phase) {
        self.course.session_mut().status_mut().is_paused = matches!(phase, Phase::Paused(_));
        (self.phase, self.age) = (phase, 0);
    }

    /// Opens a dialog, and lets go of all that is held.
    fn stop(&mut self, phase: Phase, context: &mut Context) {
        self.enter(phase);
        self.fingers = Fingers::default();
        context.devices_mut().held_mut().clear();
        context.guard_mut().change_screen();
    }

    fn pause(&mut self, context: &mut Context) {
        let items = vec![
            Item::button(Choice::Resume, "Resume").with_icon(Icon::PLAY),
            Item::button(Choice::Skip, "Skip this step").with_icon(Icon::LESSON),
            Item::button(Choice::Leave, "Menu").with_icon(Icon::HOME),
        ];
        context.play_ui("pause");
        self.stop(Phase::Paused(Dialog::new("Paused", "", items)), context);
    }

    fn next_step(&mut self, context: &mut Context) -> Transition {
        match self.course.advance(context) {
            Ok(true) => self.enter(Phase::Trying),
            Ok(false) => self.finish(context),
            Err(refusal) => return give_up(&refusal, context),
        }
        Transition::Stay
    }

    fn finish(&mut self, context: &mut Context) {
        let game = self.course.session().facts().game;
        context.change_options(|lessons: &mut Lessons| _ = lessons.done.insert(game.into()));
        let items = vec![
            Item::button(Choice::Play, "Play").with_icon(Icon::PLAY),
            Item::button(Choice::Leave, "Menu").with_icon(Icon::HOME),
        ];
        context.play_ui("record");
        self.stop(Phase::Finished(Dialog::new("Lesson done", self.farewell.say(context), items)), context);
        context.guard_mut().interrupt_play(self.keys.clone());
    }

    fn play(&mut self, input: &Input, context: &mut Context) -> Transition {
        let (buttons, thumbs) = self.controls(context);
        let Some(input) = self.toolbar.translate(&buttons, input) else { return Transition::Stay };
        for input in self.fingers.translate(&thumbs, input, context) {
            let transition = self.act(&input, context);
            if !matches!(transition, Transition::Stay) {
                return transition;
            }
        }
        Transition::Stay
    }

    fn act(&mut self, input: &Input, context: &mut Context) -> Transition {
        self.keys.note(input);
        let session = self.course.session_mut();
        let is_left_alone =
            matches!(input.event, Event::Blurred) && session.facts().pace == crate::Pace::RealTime;
        if session.claims(input) && !is_left_alone {
            session.handle(input, context)
        } else if input.pressed(Action::BACK) {
            context.back_on(input)
        } else if input.pressed(Action::HINT) {
            session.toggle_coach();
            Transition::Stay
        } else if input.pressed(SKIP) {
            self.next_step(context)
        } else if input.pressed(Action::PAUSE) || is_left_alone {
            // A verdict that is showing is carried out first, so that resuming cannot lose it.
            let transition = self.follow_verdict(context);
            if matches!(self.phase, Phase::Trying) {
                self.pause(context);
            }
            transition
        } else {
            session.handle(input, context)
        }
    }

    fn follow_verdict(&mut self, context: &mut Context) -> Transition {
        match self.phase {
            Phase::Praising => self.next_step(context),
            Phase::Consoling => {
                self.enter(Phase::Trying);
                self.course
                    .retry(context)
                    .map_or_else(|refusal| give_up(&refusal, context), |()| Transition::Stay)
            }
            _ => Transition::Stay,
        }
    }

    fn judge(&mut self, context: &mut Context) -> Transition {
        let wants_restart = self.course.session_mut().status_mut().request.take().is_some();
        match self.course.judge() {
            Verdict::Waiting if !wants_restart => {}
            Verdict::Counted => context.play_ui("change"),
            Verdict::Done => {
                context.play_ui("praise");
                // In the same run nothing waits, so that a quick player's next move counts.
                if self.course.goes_on() {
                    return self.next_step(context);
                }
                self.enter(Phase::Praising);
            }
            Verdict::Waiting | Verdict::Failed => {
                context.play_ui("refuse");
                self.enter(Phase::Consoling);
            }
        }
        Transition::Stay
    }
}

fn give_up(refusal: &str, context: &mut Context) -> Transition {
    context.notify(refusal);
    Transition::Pop
}

/// Leaves the lesson for the game's primary entry, or else its first.
fn play_first_game(context: &mut Context) -> Transition {
    let entries = context.game().map(|game| game.menu(context)).unwrap_or_default();
    let entry = entries.iter().find(|entry| entry.weight == Weight::Primary).or(entries.first());
    entry.map_or(Transition::Pop, |entry| (entry.choose)(context).replacing())
}

impl Scene for LessonScene {
    fn handle(&mut self, input: &Input, context: &mut Context) -> Transition {
        let choice = match &mut self.phase {
            Phase::Paused(_) if input.pressed(Action::PAUSE) => Some(Choice::Resume),
            Phase::Paused(_) | Phase::Finished(_) if input.pressed(Action::BACK) => Some(Choice::Leave),
            Phase::Paused(dialog) | Phase::Finished(dialog) => dialog.handle(input, context),
            _ => return self.play(input, context),
        };
        match choice {
            Some(Choice::Resume) => self.enter(Phase::Trying),
            Some(Choice::Skip) => return self.next_step(context),
            Some(Choice::Play) => return play_first_game(context),
            Some(Choice::Leave) => return Transition::Pop,
            None => {}
        }
        Transition::Stay
    }

    fn tick(&mut self, context: &mut Context) -> Transition {
        if matches!(self.phase, Phase::Paused(_) | Phase::Finished(_)) {
            return Transition::Stay;
        }
        self.course.session_mut().tick(context);
        self.age += 1;
        match self.phase {
            Phase::Trying => self.judge(context),
            _ if self.age >= VERDICT_TICKS => self.follow_verdict(context),
            _ => Transition::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let session = self.course.session();
        session.draw(canvas, context);
        if let Phase::Paused(dialog) | Phase::Finished(dialog) = &self.phase {
            return dialog.draw(canvas, context);
        }
        let ((buttons, thumbs), task) = (self.controls(context), self.course.task(context));
        self.fingers.draw(&thumbs, canvas, context);
        self.toolbar.draw(&buttons, canvas, context);
        let mood = match self.phase {
            Phase::Praising => sign::Mood::Pleased,
            Phase::Consoling => sign::Mood::Sorry,
            _ => sign::Mood::Asking,
        };
        if mood == sign::Mood::Asking {
            sign::draw_pointers(canvas, &task, &thumbs, &buttons, context);
        }
        if !session.has_dialog() {
            sign::draw(canvas, &task, session.layout(context).stage.first, mood, self.age, context);
        }
    }

    fn is_typing(&self, input: &Input) -> bool {
        self.course.session().claims(input)
    }

    fn game(&self) -> Option<&'static str> {
        Some(self.course.session().facts().game)
    }

    fn music(&self, inherited: Option<Tune>) -> Option<Tune> {
        self.course.session().music(inherited)
    }

    fn report(&self) -> Option<Report> {
        let step = match self.phase {
            Phase::Finished(_) => "done".into(),
            _ => (self.course.index() + 1).to_string(),
        };
        Some(self.course.session().report().with("lesson", step))
    }
}
