use std::collections::BTreeMap;
use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use sim::{Goal, Medal, Outcome, TableScore, Target, Unit};

use super::*;
use crate::store::disk::{Disk, Memory};
use crate::store::profile::{Aims, Catch, News, Profile};

/// A disk that takes only so many more bytes, and counts those that are read.
#[derive(Default)]
struct Cramped {
    files: Memory,
    room: AtomicUsize,
    bytes_read: AtomicUsize,
}

impl Disk for Cramped {
    fn read(&self, name: &str, limit: usize) -> io::Result<Option<Vec<u8>>> {
        let bytes = self.files.read(name, limit)?;
        self.bytes_read.fetch_add(bytes.as_ref().map_or(0, Vec::len), Relaxed);
        Ok(bytes)
    }

    fn append(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let taken = bytes.len().min(self.room.load(Relaxed));
        self.room.fetch_sub(taken, Relaxed);
        self.files.append(name, &bytes[..taken])?;
        if taken < bytes.len() { Err(io::ErrorKind::StorageFull.into()) } else { Ok(()) }
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.files.write(name, bytes)
    }

    fn rename(&self, name: &str, new_name: &str) -> io::Result<()> {
        self.files.rename(name, new_name)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.files.remove(name)
    }

    fn list(&self, folder: &str) -> Vec<String> {
        self.files.list(folder)
    }
}

fn disk() -> Arc<Cramped> {
    Arc::new(Cramped { room: usize::MAX.into(), ..Cramped::default() })
}

fn history(store: &Store) -> History<'_> {
    History { store, game: "game" }
}

/// A run whose score and length are its number.
fn line(run: u64) -> Line {
    let scores = vec![TableScore::new("table", Unit::Points, run)];
    let head =
        Head { run, time: run, ticks: run as u32, outcome: Some(Outcome::Over), scores, ..Head::default() };
    Line::new(
        head,
        &BTreeMap::from([("one".into(), 1)]),
        &Details { rules: "rules-1".into(), ..Details::default() },
    )
}

fn lines(runs: std::ops::Range<u64>) -> Vec<Line> {
    runs.map(line).collect()
}

fn runs(store: &Store) -> Vec<u64> {
    history(store).runs().sound.iter().map(|line| line.head.run).collect()
}

const GOALS: [Goal; 1] =
    [Goal::new("many", Medal::Gold, "", "")
        .measured(Target::Total(9999), |result| Some(result.figure("one")))];
const AIMS: Aims = Aims { goals: &GOALS, ladders: &[] };

#[test]
fn a_kill_at_any_byte_of_a_write_loses_no_other_run() {
    for room in 0..line(3).write().len() - 1 {
        let disk = disk();
        let killed = Store::new(disk.clone());
        history(&killed).append(0, &lines(1..3));
        disk.room.store(room, Relaxed);
        history(&killed).append(0, &[line(3)]);
        disk.room.store(usize::MAX, Relaxed);
        let next = Store::new(disk);
        history(&next).append(0, &[line(4)]);
        assert_eq!(runs(&next), [1, 2, 4], "after {room} bytes");
    }
}

#[test]
fn a_run_that_meets_a_full_disk_is_shown_and_is_stored_once_there_is_room() {
    for room in 0..line(2).write().len() {
        let disk = disk();
        let store = Store::new(disk.clone());
        history(&store).append(0, &[line(1)]);
        disk.room.store(room, Relaxed);
        history(&store).append(0, &[line(2)]);
        assert_eq!(
            (runs(&store), store.is_history_stored(), store.take_notices().len()),
            (vec![1, 2], false, 1)
        );
        disk.room.store(usize::MAX, Relaxed);
        store.flush();
        assert_eq!(runs(&Store::new(disk)), [1, 2], "after {room} bytes");
    }
}

#[test]
fn a_damaged_line_costs_that_line_alone() {
    let (before, damaged, after) = (line(1).write(), line(2).write(), line(3).write());
    for index in 0..damaged.len() - 1 {
        for byte in [0, b'\n', b'\t', 0xFF] {
            let mut bytes = [&*before, &damaged, &after].concat().into_bytes();
            if std::mem::replace(&mut bytes[before.len() + index], byte) != byte {
                let mut read = Lines::default();
                read.read("file", &bytes);
                assert_eq!((read.sound, read.damaged.is_empty()), (vec![line(1), line(3)], false));
            }
        }
    }
}

#[test]
fn a_correction_stands_and_an_unaided_ending_outlasts_an_undo() {
    let store = Store::new(disk());
    let mut undone = line(2);
    (undone.head.assisted, undone.head.time) = (true, 9);
    history(&store).append(0, &[line(1), line(2), undone, line(1).renamed("Ann")]);
    assert_eq!(history(&store).runs().sound, [line(1).renamed("Ann"), line(2)]);
    assert_eq!(history(&store).find(1), Some(line(1).renamed("Ann")));
}

#[test]
fn a_profile_that_catches_up_equals_one_that_is_counted_afresh() {
    let store = Store::new(disk());
    let mut profile = Profile::of(&[], history(&store), AIMS);
    for runs in [1..2, 2..900, 900..901, 901..1500] {
        let last = runs.end - 1;
        history(&store).append(profile.part(), &lines(runs));
        // A write that failed late is made again.
        history(&store).append(profile.part(), &[line(last), line(1).renamed("Ann")]);
        assert_eq!(profile.catch_up(history(&store), AIMS, &mut News::default()), Catch::CaughtUp);
        assert_eq!(profile.catch_up(history(&store), AIMS, &mut News::default()), Catch::WasCurrent);
        let afresh = Profile::of(&history(&store).runs().sound, history(&store), AIMS);
        assert_eq!((profile.trophies.value(&GOALS[0]), profile.bests["table"].value), (Some(last), last));
        assert_eq!(profile.trophies, afresh.trophies);
    }
    assert!(history(&store).parts().len() > 3);
}

#[test]
fn adding_a_run_reads_only_the_end_of_a_long_history() {
    let disk = disk();
    let store = Store::new(disk.clone());
    history(&store).append(0, &lines(0..8000));
    let mut profile = Profile::of(&history(&store).runs().sound, history(&store), AIMS);
    disk.bytes_read.store(0, Relaxed);
    history(&store).append(profile.part(), &[line(8000)]);
    let mut news = News::default();
    profile.catch_up(history(&store), AIMS, &mut news);
    assert!(news.scores[0].is_record() && disk.bytes_read.load(Relaxed) < 3 * PART_BYTES);
}
