//! Rebinding actions by pressing.

mod picture;

use crate::gfx::{Canvas, Rect, Style, palette};
use crate::input::{Action, Bindings, Controls, Event, Input, Key, Source};
use crate::ui::{Chosen, Dialog, GAP, Item, Menu, Words, cap_width, draw_cap, draw_page};
use crate::{Context, Scene, Transition};

const EVERYWHERE: Controls = Controls::new(
    "All games",
    &[Action::LEFT, Action::RIGHT, Action::UP, Action::DOWN, Action::PAUSE, Action::MUTE, Action::HINT],
);
/// The actions on one page, which is as many as fit under a finger.
const PAGE: usize = 8;

/// Opens the controls.
pub(super) fn keys(context: &Context) -> Transition {
    let groups: Vec<_> = [EVERYWHERE]
        .into_iter()
        .chain(context.games().iter().flat_map(|game| game.controls()))
        .chain([super::viewer::CONTROLS])
        .collect();
    let mut pages = Vec::new();
    for group in &groups {
        let is_own =
            |action: &&Action| group.title == EVERYWHERE.title || !EVERYWHERE.actions.contains(action);
        let actions: Vec<_> = group.actions.iter().filter(is_own).copied().collect();
        pages.extend(actions.chunks(PAGE).enumerate().map(|(index, actions)| {
            (
                if index == 0 { group.title.into() } else { format!("{} ({})", group.title, index + 1) },
                actions.to_vec(),
            )
        }));
    }
    Transition::push(KeysPage { groups, pages, page: 0, menu: Menu::default(), waiting: None })
}

struct KeysPage {
    groups: Vec<Controls>,
    pages: Vec<(String, Vec<Action>)>,
    page: usize,
    menu: Menu,
    waiting: Option<Waiting>,
}

/// The question for an action's new key.
struct Waiting {
    action: Action,
    /// A key that is in use, and that a second press takes over.
    contested: Option<Source>,
    dialog: Dialog<()>,
}

#[derive(Clone, Copy)]
enum Id {
    Page,
    Action(Action),
    Defaults,
    Close,
}

impl Waiting {
    fn new(action: Action, contested: Option<Source>, text: &str) -> Self {
        Self { action, contested, dialog: Dialog::new(action.label, text, vec![Item::button((), "Cancel")]) }
    }
}

impl KeysPage {
    /// The items, and the room that they leave for the picture.
    fn layout(&self, context: &Context) -> (Vec<Item<Id>>, Rect) {
        let (screen, (title, actions)) = (context.screen(), &self.pages[self.page]);
        let mut body = screen.body();
        let top = body.cut_top(screen.button_height()).centered(340, screen.button_height());
        let foot = body.cut_bottom(screen.button_height()).centered(340, screen.button_height());
        body.cut_top(GAP);
        let columns = if screen.is_upright() { 1 } else { 2 };
        let list = body.cut_top(screen.stack_height(actions.len().div_ceil(columns)));
        let row = |&action: &Action| Item::row(Id::Action(action), action.label, "");
        let mut items = vec![Item::choice(Id::Page, "", title).at(top)];
        items.extend(screen.flow(actions.iter().map(row).collect(), list));
        items.push(Item::button(Id::Defaults, "Restore defaults").at(foot.column(0, 2, GAP)));
        items.push(Item::button(Id::Close, "Close").at(foot.column(1, 2, GAP)));
        (items, body.inset_by(0, GAP))
    }

    /// Binds `source`, or returns the question that is still open.
    fn offer(&self, source: Source, waiting: &Waiting, context: &mut Context) -> Option<Waiting> {
        let action = waiting.action;
        let name = match source {
            Source::Key(key) => key.to_string(),
            Source::Pad(_, button) => format!("Button {button}"),
            Source::Screen(_) => return None,
        };
        let clashes = context.settings().bindings.clashes(source, action, &self.groups);
        if Bindings::is_reserved(source, action) {
            context.play_ui("refuse");
            return Some(Waiting::new(action, None, &format!("The menus need {name}. Press another key.")));
        }
        let types =
            |group: &&Controls| matches!(source, Source::Key(Key::Char(key)) if group.typed.contains(key));
        if let Some(group) = self.groups.iter().filter(types).find(|group| group.actions.contains(&action)) {
            let clash = format!("{name} starts typing in {}", group.title);
            if !EVERYWHERE.actions.contains(&action) {
                context.play_ui("refuse");
                return Some(Waiting::new(action, None, &format!("{clash}. Press another key.")));
            }
            // What all games share may still have such a key, for the sake of the others.
            context.notify(format!("{clash}, so it will not act there."));
        }
        if !clashes.is_empty() && waiting.contested != Some(source) {
            let uses: Vec<_> =
                clashes.iter().take(3).map(|(group, other)| format!("{} ({group})", other.label)).collect();
            context.play_ui("refuse");
            let text = format!(
                "{name} is already {}. Press it again to take it from there, or press another key.",
                uses.join(" and ")
            );
            return Some(Waiting::new(action, Some(source), &text));
        }
        context.change_settings(|settings| {
            let bindings = &mut settings.bindings;
            for &(_, other) in &clashes {
                bindings.unbind(source, other);
            }
            bindings.bind(source, action);
        });
        context.play_ui("select");
        context.devices_mut().held_mut().clear();
        None
    }
}

/// Draws an action's keys, and to their right its gamepad button.
fn draw_bindings(canvas: &mut Canvas, row: Rect, action: Action, bindings: &Bindings) {
    let (mut line, faint) = (row.centered(row.w - 16, 13), Style::small(palette::MIST));
    let mut pad = line.cut_right(62);
    if let Some(button) = bindings.buttons(action).first() {
        canvas.text("pad", pad.cut_left(20), faint);
        draw_cap(canvas, pad.corner(), &button.to_string());
    }
    line.cut_right(10);
    for key in bindings.keys(action).iter().take(2).rev().map(ToString::to_string) {
        draw_cap(canvas, line.cut_right(cap_width(&key) + 2).corner(), &key);
    }
    if bindings.keys(action).is_empty() {
        canvas.text("no key", line, faint.right());
    }
}

impl Scene for KeysPage {
    fn handle(&mut self, input: &Input, context: &mut Context) -> Transition {
        if let Some(mut waiting) = self.waiting.take() {
            self.waiting = match input.event {
                _ if input.pressed(Action::BACK) => None,
                Event::Pressed(source) => self.offer(source, &waiting, context),
                _ => waiting.dialog.handle(input, context).is_none().then_some(waiting),
            };
            return Transition::Stay;
        }
        match self.menu.handle(&self.layout(context).0, input, context) {
            Some(Chosen { id: Id::Close, .. }) => return Transition::Pop,
            Some(Chosen { id: Id::Action(action), .. }) => {
                const ASK: Words = Words::new(
                    "Press the new key or gamepad button. {} cancels.",
                    &[Action::BACK],
                    "This is for a keyboard or a gamepad: press the new key or button on it.",
                );
                self.waiting = Some(Waiting::new(action, None, &ASK.say(context)));
            }
            Some(Chosen { id: Id::Defaults, .. }) => {
                context.change_settings(|settings| settings.bindings = Bindings::default());
                context.notify("Every key and button has its default again.");
            }
            Some(chosen) => self.page = chosen.stepped(self.page, 0..=self.pages.len() - 1),
            None => {}
        }
        context.back_on(input)
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        draw_page(canvas, "Controls", context);
        let (items, room) = self.layout(context);
        if room.h >= picture::HEIGHT {
            let focus =
                if let Some(&Id::Action(action)) = self.menu.focus(&items) { Some(action) } else { None };
            picture::draw(canvas, room, &self.pages[self.page].1, focus, context);
        }
        self.menu.draw(&items, canvas, context);
        for item in &items {
            if let Id::Action(action) = item.id {
                draw_bindings(canvas, item.area, action, &context.settings().bindings);
            }
        }
        if let Some(waiting) = &self.waiting {
            waiting.dialog.draw(canvas, context);
        }
    }

    fn is_typing(&self, _: &Input) -> bool {
        self.waiting.is_some()
    }
}
