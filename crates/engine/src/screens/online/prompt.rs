//! Asking for a room's code or a server's address: typed, pasted, or picked from letters on the screen.

use net::Code;

use crate::context::{Address, MOST_ADDRESS_CHARACTERS};
use crate::gfx::{Canvas, Rect, Style, palette};
use crate::input::{Action, Input, Key};
use crate::store::online::OnlineFile;
use crate::ui::{GAP, Item, Keyboard, Stroke, Toolbar, draw_page, draw_panel};
use crate::{Context, Scene, Transition};

const PASTE: Action = Action::new("online.paste", "Paste", &[], &[]);

/// Asks for a room, and enters it.
pub(super) fn room_code() -> Transition {
    Transition::push(Prompt::new(Wanted::Room, String::new()))
}

/// Asks for the server's address, and keeps it.
pub(crate) fn server_address(context: &Context) -> Transition {
    Transition::push(Prompt::new(Wanted::Server, context.options::<OnlineFile>().server.clone()))
}

#[derive(Clone, Copy, PartialEq)]
enum Wanted {
    Room,
    Server,
}

struct Prompt {
    wanted: Wanted,
    text: String,
    /// Why the text was not taken.
    fault: Option<&'static str>,
    keyboard: Keyboard,
    toolbar: Toolbar,
}

struct Layout {
    advice: Rect,
    field: Rect,
    paste: [Item<Action>; 1],
    keys: Rect,
}

fn layout(context: &Context) -> Layout {
    let screen = context.screen();
    let ((width, height), line) = (Keyboard::size(screen), screen.button_height().max(36));
    let mut all = screen.body().centered(width.max(340), height + line + 40 + 2 * GAP);
    let (advice, keys) = (all.cut_top(36), all.cut_bottom(height).centered(width, height));
    let mut field = all.centered(all.w, line);
    let paste = Item::tool(PASTE, "", "Paste").at(field.cut_right(60));
    field.cut_right(GAP);
    Layout { advice, field, paste: [paste], keys }
}

impl Prompt {
    fn new(wanted: Wanted, text: String) -> Self {
        Self { wanted, text, fault: None, keyboard: Keyboard::for_search(), toolbar: Toolbar::default() }
    }

    fn add(&mut self, character: char, context: &mut Context) {
        let is_taken = character.is_ascii_graphic() && self.text.len() < MOST_ADDRESS_CHARACTERS;
        self.text.extend(is_taken.then_some(character));
        context.play_ui(if is_taken { "type" } else { "refuse" });
    }

    fn finish(&mut self, context: &mut Context) -> Transition {
        let finished = match self.wanted {
            Wanted::Room => super::join(&self.text, context).map(Transition::replacing),
            Wanted::Server => keep_server(&self.text, context).map(|()| Transition::Pop),
        };
        finished.unwrap_or_else(|fault| {
            context.play_ui("refuse");
            self.fault = Some(fault);
            Transition::Stay
        })
    }

    fn draw_field(&self, canvas: &mut Canvas, field: Rect, context: &Context) {
        canvas.rounded(field, 3, palette::STEEL);
        canvas.rounded(field.inset(1), 2, palette::INK);
        let is_code = self.wanted == Wanted::Room && self.text.len() <= Code::LENGTH;
        let style =
            if is_code { Style::title(palette::WHITE, 3) } else { Style::bold(palette::WHITE) }.centered();
        // The end is what is being typed.
        let mut shown = self.text.as_str();
        while style.width(shown) > field.w - 20 {
            shown = &shown[shown.ceil_char_boundary(1)..];
        }
        let written = canvas.text(shown, field.inset_by(8, 0), style);
        if context.clock() % 60 < 36 {
            canvas.fill(Rect::new(written.right() + 2, field.center().y - 11, 2, 22), context.accent());
        }
    }
}

fn keep_server(text: &str, context: &mut Context) -> Result<(), &'static str> {
    let server = match Address::parse(text) {
        Some(address) => address.to_string(),
        None if text.is_empty() => String::new(),
        None => return Err("That is no address. One looks like 192.168.1.20:8080 or games.example.org."),
    };
    context.change_options(|file: &mut OnlineFile| file.server = server);
    context.online_mut().give_server(None);
    Ok(())
}

impl Scene for Prompt {
    fn handle(&mut self, input: &Input, context: &mut Context) -> Transition {
        let Layout { paste, keys, .. } = layout(context);
        let Some(input) = self.toolbar.translate(&paste, input) else { return Transition::Stay };
        if input.pressed(PASTE) {
            context.paste();
        }
        if let Some(text) = input.pasted() {
            self.text = super::brief(&text.trim().replace('\n', " "), 2 * MOST_ADDRESS_CHARACTERS);
            return self.finish(context);
        }
        let stroke = match (input.typed(), input.key()) {
            (Some(character), _) => {
                self.keyboard.focus_on_done();
                Some(Stroke::Letter(character))
            }
            (_, Some(Key::Backspace | Key::Delete)) => Some(Stroke::Erase),
            (_, Some(Key::Char(_) | Key::Space)) => None,
            _ if input.pressed(Action::CANCEL) => return context.back_on(&input),
            _ => self.keyboard.handle(keys, &input, context).map(|stroke| match stroke {
                Stroke::Letter(letter) => Stroke::Letter(letter.to_ascii_lowercase()),
                stroke => stroke,
            }),
        };
        self.fault.take_if(|_| stroke.is_some());
        match stroke {
            Some(Stroke::Done) => return self.finish(context),
            Some(Stroke::Letter(letter)) => self.add(letter, context),
            Some(Stroke::Erase) => drop(self.text.pop()),
            Some(Stroke::Clear) => self.text.clear(),
            None => {}
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let Layout { advice, field, paste, keys } = layout(context);
        let (title, words) = match self.wanted {
            Wanted::Room => ("Join", "Type the room's six letters, or paste its link."),
            Wanted::Server => ("Server", "The address that the server printed, or that its owner gave you."),
        };
        draw_page(canvas, title, context);
        draw_panel(canvas, advice);
        let style =
            Style::body(if self.fault.is_some() { palette::LIGHT_RED } else { palette::CLOUD }).centered();
        let (words, width) = (self.fault.unwrap_or(words), advice.w - 16);
        canvas.paragraph(words, advice.centered(width, 14 * style.wrap(words, width).len() as i32), style);
        self.draw_field(canvas, field, context);
        self.toolbar.draw(&paste, canvas, context);
        self.keyboard.draw(canvas, keys, context);
    }

    fn is_typing(&self, input: &Input) -> bool {
        input.is_keyboard()
    }
}
