//! A room between its games: how to invite, who is there, and Ready.

use net::message::{Member, Roster};
use net::{Client, Link};
use qrcode::{EcLevel, QrCode};

use super::dialogs::Choice;
use super::overlay::draw_signal;
use crate::context::Address;
use crate::gfx::{Canvas, Color, Rect, Sprite, Style, palette};
use crate::input::{Action, Input};
use crate::play::RoomView;
use crate::screens::online::brief;
use crate::ui::{GAP, Icon, Item, Menu, draw_board, draw_empty, draw_page};
use crate::{Context, Seat};

const SEAT_COLORS: [Color; 8] = [
    palette::AQUA,
    palette::PINK,
    palette::YELLOW,
    palette::GREEN,
    palette::ORANGE,
    palette::LIGHT_PURPLE,
    palette::LIGHT_RED,
    palette::LIGHT_BLUE,
];
/// The light margin that a reader needs around a QR code, in its squares.
const QUIET_ZONE: i32 = 3;

#[derive(Default)]
pub(super) struct Lobby {
    menu: Menu,
    /// A link with its QR code, at a pixel a square.
    code: std::cell::RefCell<Option<(String, Sprite)>>,
}

struct Layout {
    invitation: Rect,
    players: Rect,
    items: Vec<Item<Choice>>,
}

fn layout(client: &Client, context: &Context) -> Layout {
    let screen = context.screen();
    let (mut body, height) = (screen.body(), screen.button_height().max(32));
    body = body.centered(body.w.min(700), body.h.min(if screen.is_upright() { 640 } else { 330 }));
    let own = client.roster().and_then(|roster| roster.players.get(roster.you?.index()));
    let is_open = *client.link() == Link::Open;
    let ready = match own {
        Some(member) if member.is_ready => Item::button(Choice::Ready, "Not ready"),
        _ => Item::button(Choice::Ready, "Ready").with_icon(Icon::TICK).primary(),
    };
    let others = [
        Item::minor(Choice::Invite, Icon::SHARE, "Copy link"),
        Item::minor(Choice::Greetings, Icon::HAND, "Say"),
        Item::minor(Choice::Name, Icon::PEOPLE, "Name"),
    ];
    let mut foot = body.cut_bottom(height);
    let (main, invitation) = if screen.is_upright() {
        body.cut_bottom(GAP);
        (body.cut_bottom(height), body.cut_top(156))
    } else {
        let main = foot.cut_right(220);
        foot.cut_right(2 * GAP);
        (main, body.cut_left(190))
    };
    let [invitation, players] = if screen.is_upright() {
        [invitation, body.inset_by(0, 6)]
    } else {
        [invitation, Rect { x: body.x + 6, w: body.w - 6, ..body }].map(|area| Rect { h: area.h - 6, ..area })
    };
    let mut items = vec![ready.enabled(own.is_some()).at(main)];
    items.extend(others.into_iter().enumerate().map(|(index, item)| item.at(foot.column(index, 3, GAP))));
    items.retain(|_| is_open);
    Layout { invitation, players, items }
}

impl Lobby {
    pub fn handle(&mut self, input: &Input, client: &Client, context: &mut Context) -> Option<Choice> {
        if input.pressed(Action::CANCEL) {
            return Some(Choice::Back);
        }
        self.menu.handle(&layout(client, context).items, input, context).map(|chosen| chosen.id)
    }

    pub fn draw(
        &self,
        canvas: &mut Canvas,
        client: &Client,
        server: &Address,
        view: Option<&RoomView>,
        context: &Context,
    ) {
        draw_page(canvas, "Room", context);
        let (Some(roster), Some(view)) = (client.roster(), view) else {
            if *client.link() == Link::Connecting {
                draw_empty(
                    canvas,
                    context.screen().body(),
                    Icon::ONLINE,
                    "Connecting…",
                    &brief(server.short(), 40),
                    context,
                );
            }
            return;
        };
        let Layout { invitation, players, items } = layout(client, context);
        self.draw_invitation(canvas, invitation, client, server, context);
        draw_players(canvas, players, client, roster, view, context);
        self.menu.draw(&items, canvas, context);
    }

    fn draw_invitation(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        client: &Client,
        server: &Address,
        context: &Context,
    ) {
        draw_board(canvas, area, context.accent());
        let mut inside = area.inset(9);
        let picture =
            if area.w > area.h { inside.cut_right(inside.h) } else { inside.cut_bottom(inside.h - 66) };
        let mut words = inside.centered(inside.w, 64);
        let (faint, code) = (Style::small(palette::MIST).centered(), client.code().to_string());
        canvas.text("Room code", words.cut_top(13), faint);
        canvas.text(&code, words.cut_top(32), Style::heading(palette::YELLOW, 3));
        canvas.text(
            &faint.shorten(server.short(), words.w),
            words.cut_top(14),
            Style::small(palette::CLOUD).centered(),
        );

        let (link, mut known) = (server.room_link(client.code()), self.code.borrow_mut());
        if known.as_ref().is_none_or(|(drawn, _)| *drawn != link) {
            *known = qr_code(&link).map(|sprite| (link, sprite));
        }
        if let Some((_, sprite)) = &*known {
            let large = sprite.scaled((picture.w.min(picture.h) / sprite.width()).max(1));
            canvas.sprite(&large, large.centered_on(picture.center()));
        }
    }
}

fn qr_code(link: &str) -> Option<Sprite> {
    let code = QrCode::with_error_correction_level(link, EcLevel::L).ok()?;
    let (squares, side) = (0..code.width() as i32, code.width() as i32 + 2 * QUIET_ZONE);
    Some(Sprite::from_fn(side, side, |x, y| {
        let (x, y) = (x - QUIET_ZONE, y - QUIET_ZONE);
        let is_inside = squares.contains(&x) && squares.contains(&y);
        if is_inside && code[(x as usize, y as usize)] == qrcode::Color::Dark {
            palette::INK
        } else {
            palette::WHITE
        }
    }))
}

fn draw_players(
    canvas: &mut Canvas,
    area: Rect,
    client: &Client,
    roster: &Roster,
    view: &RoomView,
    context: &Context,
) {
    draw_board(canvas, area, context.accent());
    let mut inside = area.inset_by(10, 8);
    let (title, settings) =
        (Style::bold(context.accent().lighter(70)).centered(), (view.describe)(&roster.settings.config));
    canvas.text(&title.shorten(&settings.unwrap_or_default(), inside.w), inside.cut_top(20), title);
    canvas.text(&advice(client, roster), inside.cut_bottom(18), Style::small(palette::CLOUD).centered());
    // One empty seat shows that more may come.
    let rows = (roster.players.len() + 1).clamp(2, view.form.seats());
    let list = inside.centered(inside.w, inside.h.min(rows as i32 * 50));
    for seat in 0..rows {
        let row = list.row(seat, rows, 2);
        canvas.rounded(row, 3, palette::INK.alpha(170));
        match roster.players.get(seat) {
            Some(member) => {
                draw_member(canvas, row, member, seat, roster.you == Some(Seat(seat as u8)), context)
            }
            None => {
                let dots = &"..."[..context.clock() as usize / 30 % 4];
                let written = canvas.text("Free seat", row, Style::body(palette::STEEL).centered());
                canvas.lettering(
                    dots,
                    Rect { x: written.right() + 1, w: 20, ..written },
                    Style::body(palette::STEEL),
                );
            }
        }
    }
}

fn advice(client: &Client, roster: &Roster) -> String {
    let own = roster.you.and_then(|seat| roster.players.get(seat.index()));
    let words = match own {
        _ if *client.link() != Link::Open => "The connection is lost. Reconnecting…",
        None => "The seats are taken, so you will watch.",
        Some(_) if roster.players.len() < 2 => "Give a friend the code or the link.",
        Some(member) if member.is_ready => "Waiting for the others…",
        Some(_) => "Play starts when all are ready.",
    };
    if roster.watchers == 0 { words.into() } else { format!("{words} {} watching.", roster.watchers) }
}

fn draw_member(
    canvas: &mut Canvas,
    row: Rect,
    member: &Member,
    seat: usize,
    is_own: bool,
    context: &Context,
) {
    let (color, mut line) = (SEAT_COLORS[seat % SEAT_COLORS.len()], row.inset_by(4, 0));
    if is_own {
        canvas.rounded_frame(row, 3, 1, context.accent().alpha(170));
    }
    let side = (row.h - 4).min(30);
    let badge = line.cut_left(side).centered(side, side);
    canvas.rounded_gradient(badge, side / 4, color.lighter(40), color.darker(70));
    let initial: String = member.name.chars().take(1).flat_map(char::to_uppercase).collect();
    canvas.lettering(&initial, badge, Style::bold(palette::INK).centered());
    line.cut_left(6);

    let (state, tint) = match member {
        Member { is_here: false, .. } => ("away", palette::LIGHT_RED),
        Member { is_ready: true, .. } => ("is ready", palette::LIGHT_GREEN),
        _ => ("not yet", palette::MIST),
    };
    let chip = line.cut_right(52).centered(52, row.h.min(18) - 2);
    canvas.rounded(chip, 3, tint.alpha(if member.is_ready { 80 } else { 30 }));
    canvas.text(state, chip, Style::small(tint).centered());
    let signal = line.cut_right(62);
    if member.is_here && member.round_trip > 0 {
        draw_signal(canvas, signal, member.round_trip.into());
    }
    if member.wins > 0 {
        canvas.text(
            &format!("★{}", member.wins),
            line.cut_right(36),
            Style::bold(palette::YELLOW).or_small(&format!("★{}", member.wins), 36),
        );
    }
    let (style, mark) = (Style::bold(palette::WHITE), if is_own { 24 } else { 0 });
    let written = canvas.text(&style.shorten(&member.name, line.w - mark - 2), line, style);
    if is_own {
        canvas.text(
            "you",
            Rect { x: written.right() + 5, w: 20, ..line },
            Style::small(context.accent().lighter(90)),
        );
    }
}
