//! The part of the shared suite that checks that no accident costs a player their game or their name.

use super::Driver;
use super::suite::{SEED, Trial};
use crate::input::Key;
use crate::play::saves;
use crate::store::saves::SaveInfo;
use crate::{Ending, TICKS_PER_SECOND};

impl Trial<'_> {
    fn run(&mut self) -> u64 {
        self.session().status().tag.run
    }

    /// The saves of the game whose scenes are open, in the order in which Continue takes them.
    fn saves(&mut self) -> Vec<SaveInfo> {
        let context = &mut self.driver.app.context;
        let game = context.game().expect("a game is open");
        saves::list(&*game, context).into_iter().map(|file| file.save.info).collect()
    }

    fn has_replay(&mut self, run: u64) -> bool {
        let context = &self.driver.app.context;
        let game = context.game().expect("a game is open");
        context.scoreboard(game.name()).replays.iter().any(|replay| replay.run == run)
    }

    fn reopen(&mut self) -> &mut Driver {
        self.driver.reopen((self.program)()).set_search_nodes(0)
    }

    /// Plays a little, and pauses. Returns false if that was enough to end the run.
    fn play_and_pause(&mut self) -> bool {
        self.follow_coach(1);
        let goes_on = !self.is_over();
        if goes_on {
            self.driver.run("key P");
        }
        goes_on
    }

    /// Continues the run in another window on the same data folder.
    fn second_window(&self) -> Self {
        let mut driver = Driver::in_folder((self.program)(), SEED, self.driver.folder());
        driver.set_search_nodes(0).run("click Continue");
        let mut second = Self { driver, rng: self.rng.clone(), ..*self };
        if second.session().status().is_paused {
            second.driver.run("key P");
        }
        second
    }

    pub(super) fn keeps_its_save(&mut self) {
        let (start, first) = (self.start, self.run());
        if !self.play_and_pause() {
            return;
        }
        self.reopen().run(start);
        if !self.session().status().save.has_play {
            self.reopen();
            let runs: Vec<_> = self.saves().iter().map(|save| save.run).collect();
            assert_eq!(runs, [first], "{start}: a run with no command has replaced the save");
            self.driver.run("click Saved games; layout; upright; layout; touch; layout");
            self.reopen().run(start);
        }
        if self.play_and_pause() {
            self.reopen();
            let is_saved = self.saves().iter().any(|save| save.run == first);
            assert!(is_saved || self.has_replay(first), "{start}: a second run has destroyed the first");
        }
    }

    pub(super) fn keeps_a_restarted_run(&mut self) {
        let (start, run) = (self.start, self.run());
        self.follow_coach(1);
        while self.session().facts().ticks < 30 * TICKS_PER_SECOND && !self.is_over() {
            self.driver.run("wait 60");
        }
        if !self.is_over() {
            self.driver.run("key P; click Restart");
        }
        assert!(self.has_replay(run), "{start}: Restart has destroyed half a minute of play");
    }

    pub(super) fn yields_to_another_window(&mut self) {
        let (start, run) = (self.start, self.run());
        if !self.play_and_pause() {
            return;
        }
        let mut second = self.second_window();
        if !second.play_and_pause() {
            return;
        }
        let newer = second.session().record();
        second.reopen();
        self.reopen().run("click Continue");
        let commands = |record: Option<String>| record.map(|record| record.lines().count());
        assert!(commands(self.session().record()) >= commands(newer), "{start}: an older state has returned");
        self.second_window().driver.run("key Escape; click Yes");
        self.reopen();
        assert!(self.saves().iter().all(|save| save.run != run), "{start}: a finished run has returned");
    }

    pub(super) fn takes_no_letter_from_the_key_that_finishes(&mut self) {
        self.follow_coach(6);
        self.fumble(20);
        if !self.is_over() {
            self.driver.run("key Escape; key Y; wait 1");
            self.reopen();
            assert_ne!(self.driver.app.context.settings().name, "y", "{}: Esc, Y", self.start);
        }
    }

    pub(super) fn ignores_a_double_click(&mut self) {
        let start = self.start;
        self.driver.run("key Escape");
        let no = self.driver.find("No").expect("Esc asks whether to finish").center();
        let click = format!("click-at {} {}", no.x, no.y);
        let mut twin = Self::new(self.program, start);
        twin.driver.run(&format!("key Escape; {click}; wait 2"));
        self.driver.run(&format!("{click}; {click}"));
        assert_eq!(self.session().checksum(), twin.session().checksum(), "{start}: a double click on No");
        assert_eq!(self.driver.text(), twin.driver.text(), "{start}: a double click on No");
    }

    pub(super) fn ignores_keys_that_come_after_the_end(&mut self) {
        self.follow_coach(6);
        // The keys have to be in use before the end.
        if self.is_over() {
            *self = Self::new(self.program, self.start);
        }
        let (start, run) = (self.start, self.run());
        self.driver.run("key Left; key Space");
        let mut context = self.driver.app.context.silent();
        self.session().give_up(&mut context);
        if !self.is_over() {
            return;
        }
        let mash = |trial: &mut Self| {
            for key in [Key::Space, Key::Left] {
                trial.driver.run(&format!("key {key:?}; wait 12"));
            }
        };
        for _ in 0..40 {
            if self.session().ending() != Ending::Dialog {
                mash(self);
            }
        }
        self.driver.run("wait 1").app.context.change_settings(|settings| settings.reduced_motion = true);
        let buttons = self.driver.canvas().buttons().to_vec();
        for button in buttons.iter().filter(|button| button.y > 3) {
            mash(self);
            let at = button.center();
            self.driver.run(&format!("finger 1 down {0} {1}; wait 1; finger 1 up {0} {1}", at.x, at.y));
        }
        assert_eq!(self.run(), run, "{start}: a late key has begun another run");
        assert_eq!(self.driver.canvas().buttons(), buttons, "{start}: a late key has closed the result");
        self.reopen();
        let name = &self.driver.app.context.settings().name;
        assert!(["", "Player"].contains(&name.as_str()), "{start}: late keys have made the name {name:?}");
    }
}
