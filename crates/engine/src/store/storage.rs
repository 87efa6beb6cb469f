//! The data folder as scenes use it: files that are cheap to read again, and the settings.

use std::any::Any;
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::disk::Disk;
use super::{Options, Settings, Store, Table};
use crate::input::Bindings;

/// Its clones share the files.
#[derive(Clone)]
pub(crate) struct Storage {
    store: Rc<Store>,
    /// Options and scoreboards by file, as read since the scene last changed.
    loaded: Rc<RefCell<BTreeMap<String, Rc<dyn Any>>>>,
    /// The table in which each game's last run has earned a place, and that run.
    placed: Rc<RefCell<BTreeMap<&'static str, (Table, u64)>>>,
    settings: Rc<Settings>,
    /// The settings' bindings, in the form that every input carries.
    bindings: Rc<Bindings>,
}

impl Storage {
    pub fn new(disk: Arc<dyn Disk>) -> Self {
        let store = Store::new(disk);
        let settings: Settings = store.load_choices(Settings::FILE);
        Self {
            store: Rc::new(store),
            loaded: Rc::default(),
            placed: Rc::default(),
            bindings: Rc::new(settings.bindings.clone()),
            settings: Rc::new(settings),
        }
    }

    pub fn store(&self) -> &Store {
        &self.store
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn bindings(&self) -> Rc<Bindings> {
        Rc::clone(&self.bindings)
    }

    pub fn load<T: DeserializeOwned + Default + 'static>(&self, file: &str) -> Rc<T> {
        self.remembered(file, || self.store.load(file))
    }

    pub fn options<T: Options>(&self) -> Rc<T> {
        self.remembered(T::FILE, || self.store.load_choices(T::FILE))
    }

    fn remembered<T: 'static>(&self, file: &str, load: impl FnOnce() -> T) -> Rc<T> {
        if let Some(known) = self.loaded.borrow().get(file)
            && let Ok(value) = Rc::clone(known).downcast()
        {
            return value;
        }
        let value = Rc::new(load());
        self.loaded.borrow_mut().insert(file.to_owned(), value.clone());
        value
    }

    /// Changes a file of choices as it is now, which another window may have written since it was read.
    pub fn change<T: Serialize + DeserializeOwned + Default>(&self, file: &str, change: impl FnOnce(&mut T)) {
        self.store.update(file, change);
        self.loaded.borrow_mut().remove(file);
    }

    /// Changes a file of results in the same way. If that cannot be stored, it is tried again later.
    pub fn change_for_good<T: Serialize + DeserializeOwned + Default + 'static, Answer>(
        &self,
        file: &str,
        change: impl Fn(&mut T) -> Answer + 'static,
    ) -> Answer {
        self.loaded.borrow_mut().remove(file);
        self.store.update_for_good(file, change)
    }

    pub fn change_settings(&mut self, change: impl Fn(&mut Settings)) {
        change(Rc::make_mut(&mut self.settings));
        self.bindings = Rc::new(self.settings.bindings.clone());
        self.change(Settings::FILE, change);
    }

    /// Reads the settings again, after a backup has brought its own.
    pub fn reload_settings(&mut self) {
        self.settings = Rc::new(self.store.load_choices(Settings::FILE));
        self.bindings = Rc::new(self.settings.bindings.clone());
    }

    pub fn placed(&self, game: &str) -> Option<(Table, u64)> {
        self.placed.borrow().get(game).cloned()
    }

    pub fn note_placed(&self, game: &'static str, placed: Option<(Table, u64)>) {
        self.placed.borrow_mut().remove(game);
        self.placed.borrow_mut().extend(placed.map(|placed| (game, placed)));
    }

    /// Makes the next use of a file read it afresh.
    pub fn forget(&self, file: &str) {
        self.loaded.borrow_mut().remove(file);
    }

    /// Makes the next use of each file read it afresh.
    pub fn forget_loaded(&self) {
        self.loaded.borrow_mut().clear();
    }
}
