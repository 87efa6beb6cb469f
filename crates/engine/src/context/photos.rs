//! The photos that are kept in the data folder. They leave the device only in the player's own backup.

use super::Context;
use crate::gfx::Photo;

fn file(id: u32) -> String {
    format!("photos/{id:08x}.rgba")
}

impl Context {
    /// Keeps a photo under its [`id`](Photo::id), or tells the player why that failed.
    pub fn keep_photo(&mut self, photo: &Photo) {
        if let Err(error) = self.store().disk().write(&file(photo.id()), photo.bytes()) {
            self.notify(format!("Cannot keep the photo: {error}."));
        }
    }

    /// A photo that was kept, unless it is gone or damaged.
    pub fn kept_photo(&self, id: u32) -> Option<Photo> {
        let bytes = self.store().disk().read(&file(id), Photo::BYTES).ok()??;
        Photo::from_bytes(&bytes).filter(|photo| photo.id() == id)
    }

    /// Removes a photo that was kept.
    pub fn forget_photo(&mut self, id: u32) {
        self.store().remove(&file(id));
    }
}
