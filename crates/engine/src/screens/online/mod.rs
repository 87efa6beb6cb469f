//! Online play: its first page, and the ways from there into a room or to the leaderboards.

mod hosting;
mod leaderboards;
mod prompt;
mod room;

use net::desk::{Answer, Question};
use net::message::Intent;
use net::{Call, Failure};

#[cfg(not(target_arch = "wasm32"))]
pub(crate) use hosting::host;
pub(crate) use prompt::server_address;

use crate::context::Address;
use crate::gfx::{Canvas, Color, Rect, Style, palette};
use crate::input::Input;
use crate::store::online::OnlineFile;
use crate::ui::{CARD_GAP, Card, GAP, Icon, Item, Menu, card_grid, draw_empty, draw_page, draw_panel};
use crate::{Context, Scene, Transition};

const NO_SERVER: &str = "Rooms and leaderboards need a server, which anybody can run: \"cargo xtask serve\" starts one \
    and prints its address. Open that in a browser, or give it here. Everything else works without.";

/// Opens the page of online play.
pub fn online() -> Transition {
    Transition::push(OnlinePage { server: None, asking: None, failure: None, menu: Menu::default() })
}

/// Enters the room that a code or a link names.
pub(crate) fn join(text: &str, context: &mut Context) -> Result<Transition, &'static str> {
    let (linked, code) =
        Address::parse_room(text).ok_or("That is neither a room's code, of six letters, nor its link.")?;
    let server = linked
        .or_else(|| context.server())
        .ok_or("A code needs a server. Give its address, or use the room's link.")?;
    Ok(room::enter(server, code, Intent::Join, context))
}

struct OnlinePage {
    server: Option<Address>,
    /// The question whether it is there.
    asking: Option<Call>,
    failure: Option<Failure>,
    menu: Menu,
}

#[derive(Clone, Copy)]
enum Id {
    Host,
    Join,
    Quick,
    Leaderboards,
    Return,
    Server,
    Retry,
}

impl OnlinePage {
    fn is_usable(&self) -> bool {
        self.server.is_some() && self.failure.is_none()
    }

    /// The area of the explanation or of the status, and the items.
    fn layout(&self, context: &Context) -> (Rect, Vec<Item<Id>>) {
        let screen = context.screen();
        let mut body = screen.body();
        body = body.centered(body.w.min(620), body.h.min(if screen.is_upright() { 560 } else { 310 }));
        let foot = body.cut_bottom(screen.button_height().max(34));
        body.cut_bottom(CARD_GAP);
        let mut buttons = vec![Item::button(Id::Server, "Server").with_icon(Icon::ONLINE)];
        let mut items = Vec::new();
        if self.is_usable() {
            let status = body.cut_bottom(24);
            body.cut_bottom(CARD_GAP);
            let cards = [
                (Id::Host, "Host", Icon::HOME, "Invite friends", palette::GREEN),
                (Id::Join, "Join", Icon::PEOPLE, "By code or link", palette::BLUE),
                (Id::Quick, "Quick match", Icon::FLAME, "Whoever waits", palette::ORANGE),
                (Id::Leaderboards, "Leaderboards", Icon::TROPHY, "Watch and race", palette::PURPLE),
            ];
            let places = card_grid(body, cards.len());
            for ((id, label, icon, note, tint), place) in cards.into_iter().zip(places) {
                items.push(
                    Item::card(
                        id,
                        Card::new(label, move |canvas, area, _| draw_emblem(canvas, area, icon, tint))
                            .with_note(note)
                            .tinted(tint),
                    )
                    .at(place),
                );
            }
            body = status;
        } else if self.server.is_some() {
            buttons.push(Item::button(Id::Retry, "Try again"));
        } else {
            buttons.push(Item::button(Id::Join, "Join by link"));
        }
        if let Some((_, code)) =
            last_room(context).as_deref().and_then(Address::parse_room).filter(|_| self.failure.is_none())
        {
            buttons.insert(0, Item::button(Id::Return, format!("Return to {code}")).primary());
            buttons.truncate(2);
        }
        let (foot, count) = (foot.centered(168 * buttons.len() as i32, foot.h), buttons.len());
        items.extend(
            buttons.into_iter().enumerate().map(|(index, button)| button.at(foot.column(index, count, GAP))),
        );
        (body, items)
    }
}

fn last_room(context: &Context) -> Option<String> {
    context.options::<OnlineFile>().room.clone()
}

impl Scene for OnlinePage {
    fn handle(&mut self, input: &Input, context: &mut Context) -> Transition {
        let link = match self.menu.handle(&self.layout(context).1, input, context).map(|chosen| chosen.id) {
            Some(Id::Host) => return hosting::choose(false, context),
            Some(Id::Quick) => return hosting::choose(true, context),
            Some(Id::Join) => return prompt::room_code(),
            Some(Id::Leaderboards) => return leaderboards::leaderboards(context),
            Some(Id::Server) => return server_address(context),
            Some(Id::Retry) => {
                self.shown(context);
                None
            }
            Some(Id::Return) => last_room(context),
            None => input.pasted().map(str::to_owned),
        };
        let Some(link) = link else { return context.back_on(input) };
        let opened = join(&link, context);
        context.or_notify(opened)
    }

    fn tick(&mut self, context: &mut Context) -> Transition {
        if let Some(answer) = poll(&mut self.asking, context) {
            self.failure = answer.err();
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let (area, items) = self.layout(context);
        draw_page(canvas, "Online", context);
        let is_chosen = !context.options::<OnlineFile>().server.is_empty() || !cfg!(target_arch = "wasm32");
        match (&self.server, &self.failure) {
            (Some(server), None) => {
                let (color, words) = match self.asking {
                    Some(_) => (palette::YELLOW, "Looking for"),
                    None => (palette::GREEN, "Connected to"),
                };
                draw_status(canvas, area, color, &format!("{words} {}", server.short()));
            }
            (Some(server), Some(failure)) if is_chosen || matches!(failure, Failure::Refused(_)) => {
                let how = format!("{}\n{}", brief(server.short(), 40), brief(&failure.to_string(), 200));
                draw_empty(canvas, area, Icon::CROSS, "No connection", &how, context);
            }
            _ => draw_empty(canvas, area, Icon::ONLINE, "No server yet", NO_SERVER, context),
        }
        self.menu.draw(&items, canvas, context);
    }

    fn shown(&mut self, context: &mut Context) {
        (self.server, self.failure) = (context.server(), None);
        self.asking = self.server.as_ref().map(|server| context.ask(server, &Question::Hello));
    }
}

/// The answer to a question that is under way, which then ends.
fn poll(call: &mut Option<Call>, context: &mut Context) -> Option<Result<Answer, Failure>> {
    let answer = call.as_mut()?.poll();
    context.online_mut().note_waiting();
    call.take_if(|_| answer.is_some());
    answer
}

/// Words from a server, on one line and no longer than there is room for.
fn brief(text: &str, characters: usize) -> String {
    text.chars().filter(|sign| !sign.is_control()).take(characters).collect()
}

/// Draws a large icon in rings of light, like a signal going out.
fn draw_emblem(canvas: &mut Canvas, area: Rect, icon: Icon, tint: Color) {
    let scale = (area.w.min(area.h) / 24).clamp(2, 5);
    for ring in (0..4).rev() {
        let side = scale * (20 + 9 * ring);
        canvas.rounded(Rect::around(area.center(), side, side), side / 2, tint.alpha(60 - 13 * ring as u8));
    }
    let sprite = icon.sprite(1).scaled(scale);
    canvas.sprite(&sprite, sprite.centered_on(area.center()));
}

/// Draws a line on a plate, after a lamp.
fn draw_status(canvas: &mut Canvas, area: Rect, lamp: Color, text: &str) {
    let style = Style::body(palette::CLOUD);
    let text = style.shorten(text, area.w - 40);
    let mut plate = area.centered(style.width(&text) + 36, area.h);
    draw_panel(canvas, plate);
    let place = plate.cut_left(24).moved(2, 0);
    canvas.rounded(place.centered(10, 10), 5, lamp.darker(120));
    canvas.rounded(place.centered(6, 6), 3, lamp.lighter(60));
    canvas.text(&text, plate, style);
}
