//! A lesson that is played: the real rules and view, with a thing to do at each step.

use std::collections::BTreeSet;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::hosted::Hosted;
use super::session::{Status, seats_of};
use super::{Config, Event, Play, Role, Session, Tag, View};
use crate::gfx::Rect;
use crate::ui::Words;
use crate::{Context, Options, Rules, Run};

type Test<V> = Box<dyn Fn(&Now<V>) -> bool>;
type Locate<V> = Box<dyn Fn(&Now<V>, &Context) -> Option<Rect>>;
type Begin = dyn Fn(&Context) -> Result<Box<dyn Course>, String>;

/// What a [`Step`] can see, at the end of a tick.
#[non_exhaustive]
pub struct Now<'a, V: View> {
    /// The run.
    pub play: &'a Play<V>,
    /// Its view, which knows what is selected and where things are drawn.
    pub view: &'a V,
    /// What happened in this tick.
    pub events: &'a [Event<V>],
}

/// One thing for the player to do in a [`Tutorial`].
pub struct Step<V: View> {
    words: Words,
    is_done: Test<V>,
    times: u32,
    start: Option<(Config<V>, u64)>,
    has_failed: Option<Test<V>>,
    is_hinted: bool,
    target: Option<Locate<V>>,
    sign: Option<Locate<V>>,
}

impl<V: View> Step<V> {
    /// What to do, in up to 90 characters, and the test of whether it has been done. On a touch screen, the
    /// buttons for the actions that the words name are ringed.
    pub fn new(words: Words, is_done: impl Fn(&Now<V>) -> bool + 'static) -> Self {
        let is_done = Box::new(is_done);
        Self {
            words,
            is_done,
            times: 1,
            start: None,
            has_failed: None,
            is_hinted: false,
            target: None,
            sign: None,
        }
    }

    /// The same, in a new run with this configuration and seed. The first step must have one.
    pub fn starting(self, config: Config<V>, seed: u64) -> Self {
        Self { start: Some((config, seed)), ..self }
    }

    /// The same, done only when its test has held in this many ticks, which are counted on the screen.
    pub fn times(self, times: u32) -> Self {
        Self { times, ..self }
    }

    /// The same, tried again from the last [`starting`](Self::starting) step when this holds. That also happens
    /// if the run ends before the step is done.
    pub fn failed_when(self, has_failed: impl Fn(&Now<V>) -> bool + 'static) -> Self {
        Self { has_failed: Some(Box::new(has_failed)), ..self }
    }

    /// The same, with the coach on.
    pub fn hinted(self) -> Self {
        Self { is_hinted: true, ..self }
    }

    /// The same, with a ring around a part of the canvas: the piece to pick up, or the gap to fill.
    pub fn pointing_at(self, target: impl Fn(&Now<V>, &Context) -> Option<Rect> + 'static) -> Self {
        Self { target: Some(Box::new(target)), ..self }
    }

    /// The same, with the words of this step and all later ones at the top of this area, which is at least
    /// 134×130 or 354×58. With `None` they stand over [`Stage::first`](crate::Stage::first).
    pub fn signed_in(self, area: impl Fn(&Now<V>, &Context) -> Option<Rect> + 'static) -> Self {
        Self { sign: Some(Box::new(area)), ..self }
    }
}

/// A game's played lesson, of three to six [`Step`]s that take under a minute together.
///
/// Its runs are never saved, scored or counted. [`Play::is_lesson`] tells a view to store nothing either.
#[derive(Clone)]
pub struct Tutorial {
    begin: Rc<Begin>,
    pub(crate) farewell: Words,
}

impl Tutorial {
    /// The steps, and a sentence for the dialog that ends them.
    pub fn new<V: View>(steps: Vec<Step<V>>, farewell: Words) -> Self {
        let steps: Rc<[Step<V>]> = steps.into();
        let begin = move |context: &Context| -> Result<Box<dyn Course>, String> {
            let hosted = host(steps.first().ok_or("the lesson has no steps")?, context)?;
            Ok(Box::new(Taught { steps: Rc::clone(&steps), index: 0, count: 0, hosted }))
        };
        Self { begin: Rc::new(begin), farewell }
    }

    pub(crate) fn begin(&self, context: &Context) -> Result<Box<dyn Course>, String> {
        (self.begin)(context)
    }
}

/// The games whose lessons have been finished.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Lessons {
    pub done: BTreeSet<String>,
}

impl Options for Lessons {
    const FILE: &'static str = "lessons.ron";
}

/// How a tick of a step has turned out.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Verdict {
    Waiting,
    /// It has been done once more, but not often enough.
    Counted,
    Done,
    Failed,
}

/// The present step, as the screen shows it.
pub(crate) struct Task {
    pub words: Words,
    /// Its index, and the number of steps.
    pub step: (usize, usize),
    /// How often it has been done, and how often it must be.
    pub count: (u32, u32),
    pub target: Option<Rect>,
    pub sign: Option<Rect>,
}

/// A tutorial under way, with its types hidden.
pub(crate) trait Course {
    fn session(&self) -> &dyn Session;
    fn session_mut(&mut self) -> &mut dyn Session;
    /// The index of the present step.
    fn index(&self) -> usize;
    fn task(&self, context: &Context) -> Task;
    /// Judges the tick that has just passed.
    fn judge(&mut self) -> Verdict;
    /// Whether a step follows that goes on in the same run.
    fn goes_on(&self) -> bool;
    /// Moves to the next step. Returns false if there is none.
    fn advance(&mut self, context: &Context) -> Result<bool, String>;
    /// Goes back to the step that began this run, and begins it again.
    fn retry(&mut self, context: &Context) -> Result<(), String>;
}

struct Taught<V: View> {
    steps: Rc<[Step<V>]>,
    index: usize,
    count: u32,
    hosted: Hosted<V>,
}

fn host<V: View>(step: &Step<V>, context: &Context) -> Result<Hosted<V>, String> {
    let (config, seed) = step.start.as_ref().ok_or("the lesson's first step starts no run")?;
    let run = Run::new(config.clone(), *seed)
        .map_err(|refusal: <V::Rules as Rules>::Refusal| refusal.to_string())?;
    let mut status = Status::new(Role::Live, Tag::default(), seats_of(V::people(config)));
    (status.is_lesson, status.is_coached) = (true, step.is_hinted);
    Ok(Hosted::new(run, status, context))
}

impl<V: View> Taught<V> {
    fn now(&self) -> Now<'_, V> {
        Now { play: &self.hosted.play, view: &self.hosted.view, events: &self.hosted.heard }
    }

    fn go_to(&mut self, index: usize, context: &Context) -> Result<(), String> {
        (self.index, self.count) = (index, 0);
        let step = &self.steps[index];
        if step.start.is_some() {
            self.hosted = host(step, context)?;
        }
        self.hosted.play.status.is_coached = step.is_hinted;
        Ok(())
    }
}

impl<V: View> Course for Taught<V> {
    fn session(&self) -> &dyn Session {
        &self.hosted
    }

    fn session_mut(&mut self) -> &mut dyn Session {
        &mut self.hosted
    }

    fn index(&self) -> usize {
        self.index
    }

    fn task(&self, context: &Context) -> Task {
        let (step, now) = (&self.steps[self.index], self.now());
        let sign = self.steps[..=self.index].iter().rev().find_map(|step| step.sign.as_ref());
        Task {
            words: step.words,
            step: (self.index, self.steps.len()),
            count: (self.count, step.times),
            target: step.target.as_ref().and_then(|target| target(&now, context)),
            sign: sign.and_then(|sign| sign(&now, context)),
        }
    }

    fn judge(&mut self) -> Verdict {
        let (step, now) = (&self.steps[self.index], self.now());
        let is_lost =
            now.play.rules().outcome().is_some() || step.has_failed.as_ref().is_some_and(|test| test(&now));
        let is_met = (step.is_done)(&now);
        self.count += u32::from(is_met);
        match (is_met, is_lost) {
            (true, _) if self.count >= step.times => Verdict::Done,
            (_, true) => Verdict::Failed,
            (true, false) => Verdict::Counted,
            (false, false) => Verdict::Waiting,
        }
    }

    fn goes_on(&self) -> bool {
        self.steps.get(self.index + 1).is_some_and(|next| next.start.is_none())
    }

    fn advance(&mut self, context: &Context) -> Result<bool, String> {
        let has_next = self.index + 1 < self.steps.len();
        if has_next {
            self.go_to(self.index + 1, context)?;
        }
        Ok(has_next)
    }

    fn retry(&mut self, context: &Context) -> Result<(), String> {
        let start = self.steps[..=self.index].iter().rposition(|step| step.start.is_some());
        self.go_to(start.unwrap_or(0), context)
    }
}
