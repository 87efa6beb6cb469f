//! A rule set with its types hidden, so that one room serves every game.

use sim::internal::to_ron;
use sim::{Outcome, Seat};

use crate::message::{Dated, Settings, Setup};
use crate::table::{Tables, parse_command, parse_config};
use crate::{Form, Online, Refusal, Round};

type Arrange = fn(&Round<String>) -> Result<String, Refusal>;

/// An [`Online`] rule set, as a server lists it.
#[derive(Clone, Copy)]
pub struct Mode {
    game: &'static str,
    rules: &'static str,
    pub(crate) form: Form,
    pub(crate) arrange: Arrange,
    describe: fn(&str) -> Result<String, Refusal>,
    pub(crate) start: fn(&Setup) -> Result<Box<dyn Referee>, Refusal>,
}

impl Mode {
    /// The rule set `R`.
    pub fn of<R: Online>() -> Self {
        Self {
            game: R::GAME,
            rules: R::NAME,
            form: R::FORM,
            arrange: arrange::<R>,
            describe: |config| Ok(R::describe(&parse_config::<R>(config)?)),
            start: |setup| Ok(Box::new(Tables::<R>::new(setup, false)?)),
        }
    }

    /// The one among `modes` that plays these settings, which are checked.
    pub fn find(modes: &[Self], settings: &Settings) -> Result<Self, Refusal> {
        let mode = modes.iter().find(|mode| mode.game == settings.game && mode.rules == settings.rules);
        let mode = *mode.ok_or(Refusal::UnknownMode)?;
        mode.check(settings, &settings.config)?;
        Ok(mode)
    }

    /// The settings in a few words.
    pub fn describe(&self, settings: &Settings) -> Result<String, Refusal> {
        (self.describe)(&settings.config)
    }

    /// Refuses a player's own configuration if no game could start with it.
    pub(crate) fn check(&self, settings: &Settings, own: &str) -> Result<(), Refusal> {
        let seats = if self.form == Form::Race { 1 } else { 2 };
        let (own, wins) = (vec![own.to_owned(); seats], vec![0; seats]);
        (self.arrange)(&Round { settings: &settings.config, own: &own, number: 0, wins: &wins }).map(drop)
    }
}

fn arrange<R: Online>(round: &Round<String>) -> Result<String, Refusal> {
    let settings = parse_config::<R>(round.settings)?;
    let own = round.own.iter().map(|own| parse_config::<R>(own)).collect::<Result<Vec<_>, _>>()?;
    let round = Round { settings: &settings, own: &own, number: round.number, wins: round.wins };
    let config = R::arrange(&round).map_err(Refusal::Settings)?;
    R::new(&config, 0).map_err(|refusal| Refusal::Settings(refusal.to_string()))?;
    Ok(to_ron(&config))
}

/// Where the run of one seat stands.
#[derive(Clone, Copy, Default)]
pub(crate) struct Position {
    pub outcome: Option<Outcome>,
    pub ticks: u32,
    pub progress: u8,
    /// How far the seat's own stream is complete.
    pub through: u32,
    /// How many commands the seat has given.
    pub commands: usize,
}

/// The real runs of a game.
pub(crate) trait Referee: Send {
    /// Adds to a seat's stream, and runs as far as that allows.
    fn add(&mut self, seat: Seat, commands: &[Dated], through: u32) -> Result<(), Refusal>;
    /// Lets a turn-based game's clock run to a tick.
    fn pass_time(&mut self, through: u32);
    /// Refuses a turn that the rules would not accept now.
    fn check_turn(&self, seat: Seat, command: &str) -> Result<(), Refusal>;
    /// Ends a shared run on behalf of a seat that is left empty. What the other has played stands.
    fn forfeit(&mut self, seat: Seat);
    fn position(&self, seat: Seat) -> Position;
    fn commands(&self, seat: Seat) -> Vec<Dated>;
    fn checksums(&self) -> Vec<u32>;
}

impl<R: Online> Referee for Tables<R> {
    fn add(&mut self, seat: Seat, commands: &[Dated], through: u32) -> Result<(), Refusal> {
        Tables::add(self, seat, commands, through)?;
        self.0[Self::place(seat).0].confirm(u32::MAX, &mut Vec::new());
        Ok(())
    }

    fn pass_time(&mut self, through: u32) {
        self.complete_all(through);
        self.0[0].confirm(u32::MAX, &mut Vec::new());
    }

    fn check_turn(&self, seat: Seat, command: &str) -> Result<(), Refusal> {
        let (command, mut state) = (parse_command::<R>(command)?, self.0[0].run.rules().clone());
        let tried =
            state.check_seat(seat, &command).and_then(|()| state.apply(seat, command, &mut Vec::new()));
        tried.map_err(|refusal| Refusal::Command(refusal.to_string()))
    }

    fn forfeit(&mut self, seat: Seat) {
        Tables::forfeit(self, seat);
    }

    fn position(&self, seat: Seat) -> Position {
        let (Some(table), Some(stream)) = (self.0.get(Self::place(seat).0), self.stream(seat)) else {
            return Position::default();
        };
        let rules = table.run.rules();
        Position {
            outcome: rules.outcome(),
            ticks: table.run.ticks(),
            progress: rules.progress(),
            through: stream.through,
            commands: stream.commands.len(),
        }
    }

    fn commands(&self, seat: Seat) -> Vec<Dated> {
        self.stream(seat).map(|stream| stream.texts(0)).unwrap_or_default()
    }

    fn checksums(&self) -> Vec<u32> {
        Tables::checksums(self)
    }
}
