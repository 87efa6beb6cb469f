//! The player's photos, which stay on the device for the games that are saved on them.

use engine::gfx::Photo;
use engine::{Context, Restoring};
use serde::{Deserialize, Serialize};

use super::Artwork;
use crate::rules::Picture;

/// How many photos are kept. Each takes half a megabyte.
const MOST_PHOTOS: usize = 12;

/// The photos that are kept, the newest last.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Album {
    photos: Vec<u32>,
}

impl engine::Options for Album {
    const FILE: &'static str = "slide-puzzle/photos.ron";
}

/// Keeps a photo as the newest. It can be played on even if it cannot be stored.
pub fn add(photo: &Photo, context: &mut Context) -> Picture {
    let id = photo.id();
    context.keep_photo(photo);
    let mut oldest = Vec::new();
    context.change_options(|album: &mut Album| {
        album.photos.retain(|&other| other != id);
        album.photos.push(id);
        oldest = album.photos.drain(..album.photos.len().saturating_sub(MOST_PHOTOS)).collect();
    });
    for id in oldest {
        context.forget_photo(id);
    }
    Artwork::remember(Picture::Photo(id), photo.sprite().clone());
    Picture::Photo(id)
}

/// Adds a backup's photos to the album, as its oldest.
pub fn restore(backup: &Restoring, context: &mut Context) {
    backup.merge(context, |mine: &mut Album, mut theirs| {
        theirs.photos.retain(|id| !mine.photos.contains(id));
        mine.photos.splice(..0, theirs.photos);
    });
}

/// The newest photo, if it is still there.
pub fn newest(context: &Context) -> Option<Picture> {
    let newest = Picture::Photo(*context.options::<Album>().photos.last()?);
    Artwork::load(newest, context).map(|_| newest)
}

/// Removes every photo from the device.
pub fn forget_all(context: &mut Context) {
    let mut all = Vec::new();
    context.change_options(|album: &mut Album| all = std::mem::take(&mut album.photos));
    for id in all {
        context.forget_photo(id);
    }
    Artwork::forget_photo();
}
