//! Starting runs: new ones from a configuration, and old ones from a save or a record.

use std::rc::Rc;

use sim::internal::{LinkError, SharedRun};

use super::hosted::Hosted;
use super::saves;
use super::session::{Status, seats_of};
use super::{Config, Playback, Role, Session, Tag, View};
use crate::{Context, Controller, FileError, Report, Rules, Run, Seat};

type Start = dyn Fn(u64, Role, Tag, &Context) -> Result<Box<dyn Session>, String>;
type Read<T> = fn(&str, &str, &Context) -> Result<T, FileError>;
/// From a save's name, its snapshot and its commands.
type Resume = fn(&str, &str, Option<String>, &Context) -> Result<Box<dyn Session>, FileError>;
type WatchShared = fn(&SharedRun, &Context) -> Result<Option<Box<dyn Playback>>, LinkError>;
type Join = fn(&SharedRun, Tag, &Context) -> Result<Box<dyn Session>, LinkError>;
type Race = fn(&SharedRun, Tag, &Context) -> Result<Box<dyn Session>, String>;

/// A view and a configuration, ready to be played.
#[derive(Clone)]
pub struct Launch(Rc<Start>);

impl Launch {
    /// A run of `V`'s rules with this configuration.
    pub fn new<V: View>(config: Config<V>) -> Self {
        Self(Rc::new(move |seed, role, tag, context| {
            let run = Run::new(config.clone(), seed)
                .map_err(|refusal: <V::Rules as Rules>::Refusal| refusal.to_string())?;
            let people =
                V::people(&config).into_iter().map(|is_person| is_person && role == Role::Live).collect();
            let mut seats = seats_of(people);
            if tag.is_by_link {
                seats.set(Seat::SECOND, Controller::Remote);
            }
            Ok(Box::new(Hosted::<V>::new(run, Status::new(role, tag, seats), context)))
        }))
    }

    pub(crate) fn session(
        &self,
        seed: u64,
        role: Role,
        tag: Tag,
        context: &Context,
    ) -> Result<Box<dyn Session>, String> {
        self.0(seed, role, tag, context)
    }
}

/// A rule set with its view: what the engine needs to resume its saves and show its records.
#[derive(Clone, Copy)]
pub struct Mode {
    pub(crate) game: &'static str,
    pub(crate) rules: &'static str,
    pub(crate) rule_set: sim::RuleSet,
    pub(crate) resume: Resume,
    /// Also gives the time at which the run was saved.
    pub(crate) resume_first_format: Read<(Box<dyn Session>, u64)>,
    pub(crate) watch: Read<Box<dyn Playback>>,
    /// Shows a shared run, if it has its commands.
    pub(crate) watch_shared: WatchShared,
    /// Starts a person's run on the deal of a shared one.
    pub(crate) race: Race,
    /// Starts the receiver's run of a game that has come by link.
    pub(crate) join: Join,
    /// Gives a record's final state.
    pub(crate) check: fn(&str, &str) -> Result<Report, FileError>,
}

impl Mode {
    /// The mode that `V` shows.
    pub fn of<V: View>() -> Self {
        Self {
            game: V::Rules::GAME,
            rules: V::Rules::NAME,
            rule_set: sim::RuleSet::of::<V::Rules>(),
            resume: |file, snapshot, commands, context| {
                let (run, status) = saves::read_snapshot(file, snapshot, commands)?;
                Ok(Box::new(Hosted::<V>::new(run, status, context)))
            },
            resume_first_format: |file, text, context| {
                let (run, status, saved) = saves::read_first_format(file, text)?;
                Ok((Box::new(Hosted::<V>::new(run, status, context)), saved))
            },
            watch: |file, text, context| Ok(playback::<V>(Run::from_record(file, text)?, context)),
            watch_shared: |shared, context| Ok(shared.run()?.map(|run| playback::<V>(run, context))),
            race: |shared, tag, context| {
                let config = shared.config::<V::Rules>().map_err(|error| error.to_string())?;
                Launch::new::<V>(V::for_race(config, context)).session(
                    shared.deal.seed,
                    Role::Live,
                    tag,
                    context,
                )
            },
            join: |shared, tag, context| {
                let launch = Launch::new::<V>(super::by_link::own_config::<V>(shared)?);
                launch.session(shared.deal.seed, Role::Live, tag, context).map_err(|_| LinkError::Edited)
            },
            check: |file, text| Run::<V::Rules>::from_record(file, text).map(|run| run.rules().report()),
        }
    }

    /// The mode of a game's rule set. Saves, links and ghosts name theirs so.
    pub(crate) fn of_rules(game: &dyn crate::Game, rules: &str) -> Option<Self> {
        game.modes().into_iter().find(|mode| mode.rules == rules)
    }

    /// The same, in whichever of `games` has that name.
    pub(crate) fn named(game: &str, rules: &str, games: &[Rc<dyn crate::Game>]) -> Option<Self> {
        Self::of_rules(&**games.iter().find(|known| known.name() == game)?, rules)
    }

    /// The game's name and the mode that a record asks for.
    pub(crate) fn for_record(
        file: &str,
        text: &str,
        games: &[Rc<dyn crate::Game>],
    ) -> Result<(&'static str, Self), FileError> {
        let modes: Vec<Self> = games.iter().flat_map(|game| game.modes()).collect();
        let known: Vec<_> = modes.iter().map(|mode| (mode.game, mode.rules)).collect();
        let mode = modes[sim::internal::identify(&known, file, text)?];
        Ok((mode.game, mode))
    }
}

fn playback<V: View>(run: Run<V::Rules>, context: &Context) -> Box<dyn Playback> {
    let status = Status::new(Role::Replay, Tag::default(), seats_of(V::people(run.config())));
    Box::new(Hosted::<V>::new(run, status, context))
}
