//! The page that offers the pictures, and takes a photo.

use engine::gfx::{Canvas, Rect, palette};
use engine::ui::{Card, Chosen, Form, Icon, Item};
use engine::{Context, Transition};

use super::step_square;
use crate::rules::{Mode, Picture, Setup, Size};
use crate::view::options::Options;
use crate::view::picture::{self, PAINTINGS, photos};
use crate::view::{SOUNDS, launch, looks};

/// The page behind Pictures.
#[derive(Default)]
pub struct Gallery {
    /// Whether the last choice was to remove the photos, which a second one confirms.
    is_removing: bool,
}

#[derive(Clone, Copy)]
pub enum Id {
    Picture(Picture),
    OpenPhoto,
    Size,
    RemovePhotos,
}

/// The size at which a picture is cut.
pub fn picture_size(context: &Context) -> Size {
    context.options::<Options>().picture_size.unwrap_or(Size::square(3))
}

fn card(shown: Picture, context: &Context) -> Item<Id> {
    let is_locked = looks::lock_of(shown, context).is_some();
    let draw = move |canvas: &mut Canvas, area: Rect, context: &Context| {
        picture::draw(canvas, area, shown, context);
        if is_locked {
            canvas.fill(area, palette::INK.alpha(190));
            Icon::LOCK.draw(canvas, area.center(), 2);
        }
    };
    Item::card(Id::Picture(shown), Card::new(picture::title(shown), draw))
}

impl Form for Gallery {
    type Id = Id;

    fn title(&self) -> String {
        "Pictures".into()
    }

    fn items(&self, context: &Context) -> Vec<Item<Id>> {
        let (chosen, photo) = (looks::chosen_picture(context), photos::newest(context));
        let others = PAINTINGS.iter().map(|painting| painting.0).filter(|&other| other != chosen);
        let mut items: Vec<_> =
            [chosen].into_iter().chain(others).chain(photo).map(|shown| card(shown, context)).collect();
        items.push(Item::card(
            Id::OpenPhoto,
            Card::of_icon("Open a photo", Icon::FOLDER).tinted(palette::PINK),
        ));
        items.push(Item::choice(Id::Size, "Size", picture_size(context)));
        if photo.is_some() {
            items.push(Item::button(
                Id::RemovePhotos,
                if self.is_removing { "Yes, remove them" } else { "Remove my photos" },
            ));
        }
        items
    }

    fn choose(&mut self, chosen: Chosen<Id>, context: &mut Context) -> Transition {
        let was_removing = std::mem::take(&mut self.is_removing);
        match chosen.id {
            Id::Picture(shown) => {
                let Some(goal) = looks::lock_of(shown, context) else {
                    let setup = Setup { mode: Mode::Deal(picture_size(context)), picture: Some(shown) };
                    return launch(setup).start(context);
                };
                context.notify(format!("To unlock it: {goal}."));
                context.play(SOUNDS.get("blocked"));
            }
            Id::OpenPhoto => context.pick_file(),
            Id::Size => step_square(
                &chosen,
                picture_size(context),
                2..=6,
                |options| &mut options.picture_size,
                context,
            ),
            Id::RemovePhotos if was_removing => photos::forget_all(context),
            Id::RemovePhotos => {
                self.is_removing = true;
                context.notify("Games that are saved on your photos would show numbers.");
            }
        }
        Transition::Stay
    }
}
