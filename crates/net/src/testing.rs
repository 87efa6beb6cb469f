//! A server and a network in memory, with a clock that moves only when told.

use std::cell::RefCell;
use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;

use sim::Rng;

use crate::desk::{Answer, Question};
use crate::message::{Intent, ToClient, ToRoom, Verdict};
use crate::{Code, Millis, Mode, Network, Output, Peer, Player, Refusal, Room, Socket, limits, wire};

/// Messages with their times of arrival, in order. The end of the connection is `None`.
type Queue = VecDeque<(Millis, Option<Vec<u8>>)>;

struct Line {
    device: usize,
    /// The last part of its address: a room's code, `desk` or `quick`.
    path: String,
    has_entered: bool,
    /// Whether nothing more gets through, in either direction.
    is_cut: bool,
    up: Queue,
    down: Queue,
}

/// How one device reaches the server.
#[derive(Clone, Copy, Default)]
pub struct Quality {
    /// The least time that a message takes, one way.
    pub delay: Millis,
    /// The most that it takes longer.
    pub jitter: u32,
}

struct World {
    now: Millis,
    chance: Rng,
    modes: Vec<Mode>,
    rooms: BTreeMap<String, Room>,
    stored: BTreeMap<String, String>,
    lines: Vec<Line>,
    /// Each device's quality, and until when it is cut off.
    devices: Vec<(Quality, Millis)>,
    desk: Box<dyn FnMut(Question) -> Answer>,
    verdicts: Vec<Verdict>,
    bytes: usize,
}

/// One server and all that is connected to it. Its clones share them.
#[derive(Clone)]
pub struct Internet(Rc<RefCell<World>>);

impl Internet {
    /// A server that plays these modes, and says [`Answer::Done`] to every question.
    pub fn new(modes: Vec<Mode>, seed: u64) -> Self {
        Self(Rc::new(RefCell::new(World {
            now: 1000,
            chance: Rng::new(seed),
            modes,
            rooms: BTreeMap::new(),
            stored: BTreeMap::new(),
            lines: Vec::new(),
            devices: Vec::new(),
            desk: Box::new(|_| Answer::Done),
            verdicts: Vec::new(),
            bytes: 0,
        })))
    }

    /// Lets `desk` answer the questions from outside rooms.
    pub fn answer_with(&self, desk: impl FnMut(Question) -> Answer + 'static) {
        self.0.borrow_mut().desk = Box::new(desk);
    }

    /// Adds a device.
    pub fn device(&self, quality: Quality) -> Rc<Device> {
        let devices = &mut self.0.borrow_mut().devices;
        devices.push((quality, 0));
        Rc::new(Device { internet: self.clone(), index: devices.len() - 1 })
    }

    /// Lets time pass, and the server act.
    pub fn pass(&self, time: Millis) {
        let world = &mut *self.0.borrow_mut();
        world.now += time;
        let now = world.now;
        for peer in 0..world.lines.len() {
            while let Some((_, message)) = world.lines[peer].up.pop_front_if(|(due, _)| *due <= now) {
                world.arrive(peer, message);
            }
        }
        let mut outputs = Vec::new();
        for (code, room) in &mut world.rooms {
            room.update(now);
            world.stored.extend(room.take_change().map(|text| (code.clone(), text)));
            outputs.extend(room.take_outputs());
        }
        world.rooms.retain(|_, room| !room.is_deserted(now));
        for output in outputs {
            world.put_out(output);
        }
    }

    /// Kills the server and starts it again. It keeps only what it has stored.
    pub fn restart(&self) {
        let world = &mut *self.0.borrow_mut();
        world.rooms.clear();
        for line in &mut world.lines {
            line.cut(world.now, 0);
        }
    }

    /// Every verdict that the server has sent.
    pub fn verdicts(&self) -> Vec<Verdict> {
        self.0.borrow().verdicts.clone()
    }

    /// The bytes of all messages so far.
    pub fn bytes(&self) -> usize {
        self.0.borrow().bytes
    }
}

impl Line {
    /// Loses what is under way. The server notices after `unnoticed`.
    fn cut(&mut self, now: Millis, unnoticed: Millis) {
        if !std::mem::replace(&mut self.is_cut, true) {
            self.up = [(now + unnoticed, None)].into();
            self.down = [(now, None)].into();
        }
    }
}

impl World {
    fn queue(&mut self, peer: usize, is_up: bool, message: Option<Vec<u8>>) {
        let line = &mut self.lines[peer];
        let (quality, _) = self.devices[line.device];
        let due = self.now + quality.delay + Millis::from(self.chance.below(quality.jitter + 1));
        self.bytes += message.as_ref().map_or(0, Vec::len);
        if !line.is_cut {
            if is_up { &mut line.up } else { &mut line.down }.push_back((due, message));
        }
    }

    fn put_out(&mut self, output: Output) {
        match output {
            Output::Send(peer, bytes) => {
                if let Ok(ToClient::Over(verdict)) = wire::decode(&bytes, usize::MAX) {
                    self.verdicts.push(verdict);
                }
                self.queue(peer as usize, false, Some(bytes));
            }
            Output::Close(peer) => self.queue(peer as usize, false, None),
        }
    }

    fn arrive(&mut self, peer: usize, message: Option<Vec<u8>>) {
        let line = &mut self.lines[peer];
        let (path, is_first) = (line.path.clone(), !std::mem::replace(&mut line.has_entered, true));
        let answer = match (message, self.rooms.get_mut(&path)) {
            (Some(bytes), _) if Code::parse(&path).is_none() => {
                let question = wire::decode(&bytes, limits::LONG_MESSAGE_BYTES);
                wire::encode(
                    &question.map_or_else(|fault| Answer::Refused(fault.of_client()), &mut self.desk),
                )
            }
            (Some(bytes), _) if is_first => match self.enter(peer as Peer, path, &bytes) {
                Ok(()) => return,
                Err(refusal) => wire::encode(&ToClient::Refused(refusal)),
            },
            (Some(bytes), Some(room)) => return room.receive(peer as Peer, &bytes, self.now),
            (None, Some(room)) => return room.disconnect(peer as Peer, self.now),
            (_, None) => return,
        };
        self.queue(peer, false, Some(answer));
        self.queue(peer, false, None);
    }

    fn enter(&mut self, peer: Peer, code: String, hello: &[u8]) -> Result<(), Refusal> {
        let hello = wire::decode(hello, limits::MESSAGE_BYTES).map_err(wire::Fault::of_client)?;
        let ToRoom::Hello(identity, intent) = hello else { return Err(Refusal::Malformed) };
        let room = match (self.rooms.remove(&code), self.stored.get(&code), intent) {
            (Some(room), ..) => room,
            (None, Some(text), _) => Room::restore(&self.modes, text, self.chance.bits(), self.now)?,
            (None, None, Intent::Join) => return Err(Refusal::NoSuchRoom),
            (None, None, Intent::Host(settings) | Intent::Meet(settings)) => {
                Room::new(&self.modes, settings, self.chance.bits())?
            }
        };
        self.rooms.entry(code).or_insert(room).enter(
            peer,
            Player { id: identity.secret, name: identity.name },
            self.now,
        )
    }
}

/// One client's way onto an [`Internet`].
pub struct Device {
    internet: Internet,
    index: usize,
}

impl Device {
    /// Cuts its connections, and lets no new one through for a time. The server notices after `unnoticed`.
    pub fn cut(&self, time: Millis, unnoticed: Millis) {
        let world = &mut *self.internet.0.borrow_mut();
        world.devices[self.index].1 = world.now + time;
        for line in world.lines.iter_mut().filter(|line| line.device == self.index) {
            line.cut(world.now, unnoticed);
        }
    }

    /// Makes its newest connection deliver these bytes, as a faulty server might.
    pub fn inject(&self, bytes: Vec<u8>) {
        let world = &mut *self.internet.0.borrow_mut();
        if let Some(peer) = world.lines.iter().rposition(|line| line.device == self.index) {
            world.queue(peer, false, Some(bytes));
        }
    }
}

impl Network for Device {
    fn open(&self, url: &str) -> Box<dyn Socket> {
        let world = &mut *self.internet.0.borrow_mut();
        let (path, up, down) =
            (url.rsplit('/').next().unwrap_or_default().to_owned(), Queue::new(), Queue::new());
        let mut line = Line { device: self.index, path, has_entered: false, is_cut: false, up, down };
        if world.now < world.devices[self.index].1 {
            line.cut(world.now, 0);
        }
        world.lines.push(line);
        Box::new(Plug(self.internet.clone(), world.lines.len() - 1))
    }

    fn now(&self) -> Millis {
        self.internet.0.borrow().now
    }

    fn random(&self) -> [u8; 16] {
        let chance = &mut self.internet.0.borrow_mut().chance;
        (u128::from(chance.bits()) << 64 | u128::from(chance.bits())).to_le_bytes()
    }
}

struct Plug(Internet, usize);

impl Socket for Plug {
    fn send(&mut self, bytes: Vec<u8>) {
        self.0.0.borrow_mut().queue(self.1, true, Some(bytes));
    }

    fn receive(&mut self) -> Result<Option<Vec<u8>>, String> {
        let world = &mut *self.0.0.borrow_mut();
        match world.lines[self.1].down.pop_front_if(|(due, _)| *due <= world.now) {
            Some((_, None)) => Err("the line is cut".into()),
            arrival => Ok(arrival.and_then(|(_, bytes)| bytes)),
        }
    }
}

impl Drop for Plug {
    fn drop(&mut self) {
        self.0.0.borrow_mut().queue(self.1, true, None);
    }
}
