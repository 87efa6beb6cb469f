//! Asking for a name: typed, or picked from letters on the screen.

use crate::gfx::{Canvas, Rect, Style, palette};
use crate::input::{Action, Button, Input, Key};
use crate::store::{MOST_NAME_CHARACTERS, or_unnamed};
use crate::ui::{GAP, Hint, Item, Keyboard, Screen, Stroke, Toolbar, draw_box, draw_page};
use crate::{Context, Scene, Transition};

/// An arrow this soon was meant for the game, and must not take the focus from OK.
const LATE_KEY_TICKS: u32 = 60;
const FIELD: Style = Style::bold(palette::WHITE).scaled(2).centered();

/// Flips the switch. Letters are typing here, and the arrows belong to the keyboard on the screen.
const SWITCH: Action = Action::new("name-switch", "Ask again", &[Key::Tab], &[Button::Y]);
const HINTS: &[Hint] = &[(&[SWITCH], "Flip the switch")];

/// Opens the page that sets the name for the next scores.
pub(super) fn own_name(context: &Context) -> Transition {
    let entry = NameEntry::new("Your name".into(), "For the scores to come".into(), context);
    let keep = |name: &str, context: &mut Context| {
        context.change_settings(|settings| settings.name = name.to_owned())
    };
    Transition::push(NamePage { entry, keep: Box::new(keep) })
}

/// Opens the page that corrects the name of the result in `words`.
pub(super) fn correct(
    name: &str,
    words: String,
    keep: impl Fn(&str, &mut Context) + 'static,
    context: &Context,
) -> Transition {
    let entry = NameEntry {
        name: name.to_owned(),
        switch: None,
        ..NameEntry::new("Change name".into(), words, context)
    };
    Transition::push(NamePage { entry, keep: Box::new(keep) })
}

type Keep = dyn Fn(&str, &mut Context);

/// The question on a page of its own, which Back leaves with nothing changed.
struct NamePage {
    entry: NameEntry,
    keep: Box<Keep>,
}

impl Scene for NamePage {
    fn handle(&mut self, input: &Input, context: &mut Context) -> Transition {
        if NameEntry::is_cancelled_by(input) {
            return context.back_on(input);
        }
        let Some(name) = self.entry.handle(input, context) else { return Transition::Stay };
        (self.keep)(&name, context);
        Transition::Pop
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        draw_page(canvas, "", context);
        self.entry.draw(canvas, context);
    }

    fn is_typing(&self, input: &Input) -> bool {
        input.is_keyboard()
    }
}

/// The dialog that asks for a name.
pub(crate) struct NameEntry {
    headline: String,
    result: String,
    name: String,
    /// Whether the name is still the one offered, which the first letter replaces.
    is_offered: bool,
    keyboard: Keyboard,
    /// The switch that ends the asking, if it is offered.
    switch: Option<Toolbar>,
    /// The tick on which it opened.
    opened: u32,
}

impl NameEntry {
    pub fn new(headline: String, result: String, context: &Context) -> Self {
        let name = context.settings().name.chars().take(MOST_NAME_CHARACTERS).collect();
        Self {
            headline,
            result,
            name,
            is_offered: true,
            keyboard: Keyboard::for_name(),
            switch: Some(Toolbar::default()),
            opened: context.time().ticks(),
        }
    }

    pub fn name(&self) -> String {
        or_unnamed(&self.name)
    }

    /// Whether an input is Back, and not a key for typing that is bound to it.
    pub fn is_cancelled_by(input: &Input) -> bool {
        input.pressed(Action::BACK) && !matches!(input.key(), Some(Key::Char(_) | Key::Backspace))
    }

    /// Returns the name once it is confirmed.
    pub fn handle(&mut self, input: &Input, context: &mut Context) -> Option<String> {
        if let Some(text) = input.pasted().map(str::to_owned).or(input.typed().map(String::from)) {
            for character in text.chars() {
                self.add(character, context);
            }
            self.keyboard.focus_on_done();
            return None;
        }
        let Layout { keys, switch, .. } = layout(context.screen(), self.switch.is_some());
        if let Some(toolbar) = &mut self.switch
            && toolbar.translate(&switch_items(switch, context), input)?.pressed(SWITCH)
        {
            let asks_name = !context.settings().asks_name;
            context.change_settings(|settings| settings.asks_name = asks_name);
            context.play_ui("change");
            return None;
        }
        let stroke = match input.key() {
            Some(Key::Backspace | Key::Delete) => Stroke::Erase,
            Some(Key::Char(_) | Key::Space) => return None,
            Some(Key::Left | Key::Right | Key::Up | Key::Down)
                if context.time().ticks().wrapping_sub(self.opened) < LATE_KEY_TICKS =>
            {
                return None;
            }
            _ if input.pressed(Action::BACK) => Stroke::Done,
            None if input.pressed(Action::PAUSE) => Stroke::Done,
            _ if input.pressed(Action::CANCEL) => Stroke::Erase,
            _ => self.keyboard.handle(keys, input, context)?,
        };
        match stroke {
            Stroke::Done => return Some(self.name()),
            Stroke::Letter(letter) => self.add(letter, context),
            Stroke::Erase if !self.is_offered => {
                self.name.pop();
                self.keyboard.set_capital(self.name.is_empty());
            }
            Stroke::Erase | Stroke::Clear => {
                self.name.clear();
                self.is_offered = false;
            }
        }
        None
    }

    fn add(&mut self, character: char, context: &mut Context) {
        if character.is_control() || (character == ' ' && (self.is_offered || self.name.is_empty())) {
            return;
        }
        if std::mem::take(&mut self.is_offered) {
            self.name.clear();
        }
        let has_room = self.name.chars().count() < MOST_NAME_CHARACTERS;
        self.name.extend(has_room.then_some(character));
        context.play_ui(if has_room { "type" } else { "refuse" });
    }

    pub fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let Layout { frame, mut words, keys, switch } = layout(context.screen(), self.switch.is_some());
        draw_box(canvas, frame, if self.switch.is_some() { HINTS } else { &[] }, context);
        if let Some(toolbar) = &self.switch {
            toolbar.draw(&switch_items(switch, context), canvas, context);
        }
        canvas.text(&self.headline, words.cut_top(20), Style::heading(context.accent(), 2));
        let style = Style::body(palette::CLOUD).centered().or_small(&self.result, words.w);
        canvas.text(&style.shorten(&self.result, words.w), words.cut_top(17), style);
        if switch.y < keys.y {
            words.cut_right(switch.w + GAP);
        }
        canvas.text("Enter your name", words.cut_top(15), Style::small(palette::MIST).centered());
        let field = words.cut_top(34).centered(words.w.min(290), 34);
        canvas.rounded(field, 3, palette::STEEL);
        canvas.rounded(field.inset(1), 2, palette::INK);
        if self.is_offered && !self.name.is_empty() {
            canvas
                .fill(field.centered((FIELD.width(&self.name) + 6).min(field.w - 6), 28), palette::DARK_BLUE);
        }
        let written = canvas.text(&self.name, field.inset_by(8, 0), FIELD);
        if context.clock() % 60 < 36 {
            canvas.fill(Rect::new(written.right() + 2, field.y + 6, 2, 22), context.accent());
        }
        self.keyboard.draw(canvas, keys, context);
    }
}

fn switch_items(area: Rect, context: &Context) -> [Item<Action>; 1] {
    [Item::toggle(SWITCH, "Don't ask again", !context.settings().asks_name).at(area)]
}

struct Layout {
    frame: Rect,
    words: Rect,
    keys: Rect,
    switch: Rect,
}

fn layout(screen: Screen, has_switch: bool) -> Layout {
    let (width, height) = Keyboard::size(screen);
    // Sideways, keys for fingers leave no room below them, but some beside the name.
    let is_beside = has_switch && screen.is_touch() && !screen.is_upright();
    let below = if has_switch && !is_beside { screen.button_height() + 2 * GAP } else { 0 };
    let frame = screen.bounds().centered((width + 20).min(screen.bounds().w - 6), height + below + 108);
    let frame = Rect { y: frame.y.max(screen.bar_height()).min(screen.bounds().h - frame.h - 2), ..frame };
    let mut words = frame.centered(width, frame.h - 16);
    let mut switch = words.cut_bottom(below).cut_bottom(below.min(screen.button_height()));
    let keys = words.cut_bottom(height);
    if is_beside {
        switch = Rect { y: keys.y - Screen::FINGER - GAP, h: Screen::FINGER, ..{ keys }.cut_right(190) };
    }
    Layout { frame, words, keys, switch }
}
