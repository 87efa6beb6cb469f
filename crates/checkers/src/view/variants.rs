//! The page on which the rules are chosen. It shows how each kind of draughts differs from the American.

use engine::gfx::{Canvas, Rect, Style, palette};
use engine::input::Input;
use engine::ui::{Item, Menu, draw_page, draw_panel};
use engine::{Context, Scene, Transition};

use super::board::{Grid, draw_diagram};
use super::pages::{GAP, PicturedPage};
use super::preferences::Preferences;
use crate::rules::{Capturing, Position, SideNames, Variant};

pub(super) fn open(context: &mut Context) -> Transition {
    Transition::push(RulesPage {
        menu: Menu::focused_on(context.options::<Preferences>().variant() as usize),
    })
}

struct RulesPage {
    menu: Menu,
}

/// A position whose captures show what is special about a kind, and a sentence on that.
fn example(variant: Variant) -> (&'static str, &'static str) {
    match variant {
        Variant::American => {
            ("B:W15,21,23,29,30,32:B1,3,4,8,11,12", "Men jump forward only, and kings go one square.")
        }
        Variant::International => {
            ("W:WK46,40,44,49,50:B1,3,6,9,12,17,25,28", "On ten rows, a flying king takes the most it can.")
        }
        Variant::Russian => ("W:Wb6,a1,c1,e1:Bc7,f6,h8,a7,h6", "A man is crowned in passing, and flies on."),
        Variant::Brazilian => {
            ("W:Wc3,h2,a1,e1:Bd4,f6,g3,b8,d8", "Of two captures, the longer is compulsory.")
        }
        Variant::Pool => {
            ("B:W15,16,29,30,31:B1,2,4,18", "Men capture backwards too, and any capture will do.")
        }
    }
}

/// The rules in which the kinds differ, each with its label.
fn facts(variant: Variant) -> [(&'static str, String); 8] {
    let (rules, either) =
        (variant.rules(), |holds: bool, yes: &str, no: &str| if holds { yes } else { no }.to_owned());
    let far_row = if rules.men_capture_backwards { "Stays a man" } else { "Is crowned, stops" };
    [
        ("Board", format!("{0}x{0}", variant.size())),
        ("First to move", SideNames::Draughts.of(rules.first).into()),
        ("Men capture", either(rules.men_capture_backwards, "Backwards too", "Forwards only")),
        ("Kings move", either(rules.kings_fly, "Any distance", "One square")),
        ("Choice of capture", either(rules.takes_most, "The most pieces", "Any")),
        ("Jumping via far row", either(rules.crowns_in_passing, "Goes on as a king", far_row)),
        ("Draw by king moves", format!("{} each", rules.quiet_moves)),
        ("Against a lone king", lone_king_count(variant)),
    ]
}

/// The fewest and the most moves that the rules give to win a small ending.
fn lone_king_count(variant: Variant) -> String {
    let counts = || variant.rules().counted_endings.iter().map(|ending| ending.moves);
    match counts().min().zip(counts().max()) {
        None => "No other count".into(),
        Some((least, most)) if least == most => format!("Win in {most} moves"),
        Some((least, most)) => format!("Win in {least} or {most}"),
    }
}

/// The diagram's area, that of the facts, and a button for each kind and then Close.
fn layout(context: &Context) -> (Rect, Rect, Vec<Item<Option<Variant>>>) {
    let (screen, chosen) = (context.screen(), context.options::<Preferences>().variant());
    let PicturedPage { picture, mut rest, foot } = PicturedPage::new(screen);
    let mut buttons = rest.cut_bottom(screen.button_height() + GAP);
    buttons = Rect { y: buttons.y + GAP, h: foot.bottom() - buttons.y - GAP, ..buttons };
    let kinds =
        Variant::ALL.map(|variant| Item::button(Some(variant), variant.to_string()).lit(variant == chosen));
    let place =
        |(index, item): (usize, Item<_>)| item.at(buttons.row(index / 3, 2, GAP).column(index % 3, 3, GAP));
    (picture, rest, kinds.into_iter().chain([Item::button(None, "Close")]).enumerate().map(place).collect())
}

impl Scene for RulesPage {
    fn handle(&mut self, input: &Input, context: &mut Context) -> Transition {
        match self.menu.handle(&layout(context).2, input, context).map(|chosen| chosen.id) {
            Some(Some(variant)) => context.change_options(|now: &mut Preferences| now.set_variant(variant)),
            Some(None) => return Transition::Pop,
            None => {}
        }
        context.back_on(input)
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let ((picture, panel, items), chosen) = (layout(context), context.options::<Preferences>().variant());
        let variant = self.menu.focus(&items).copied().flatten().unwrap_or(chosen);
        let ((fen, sentence), grid) =
            (example(variant), Grid::within(picture, variant, variant.rules().first, context));
        let position = Position::from_fen(fen, variant).unwrap_or(Position::start(variant));
        draw_page(canvas, "Rules", context);
        draw_diagram(canvas, &position, grid);
        for route in position.routes(Capturing::Compulsory).into_iter().take(1) {
            grid.mark_route(canvas, route, palette::ORANGE);
        }
        draw_panel(canvas, panel);
        let mut words = panel.inset_by(10, 6);
        let heading = words.cut_top(20);
        canvas.text(&format!("{variant} rules"), heading, Style::title(context.accent(), 1));
        if variant == chosen {
            canvas.text("✓ In use", heading, Style::body(palette::LIGHT_GREEN).right());
        }
        words.cut_top(canvas.paragraph(sentence, words, Style::body(palette::CLOUD)) + GAP);
        let usual = facts(Variant::American);
        for (index, (label, value)) in facts(variant).into_iter().enumerate() {
            let (row, differs) = (words.row(index, usual.len(), 0), value != usual[index].1);
            canvas.fill(Rect { h: 1, ..row }, palette::DUSK);
            canvas.text(label, row, Style::body(palette::MIST));
            // What differs from American checkers is in bold.
            let style =
                if differs { Style::bold(palette::LIGHT_YELLOW) } else { Style::body(palette::CLOUD) };
            canvas.text(&value, row, style.right());
        }
        self.menu.draw(&items, canvas, context);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_example_shows_a_capture_of_several_pieces() {
        for variant in Variant::ALL {
            let routes =
                Position::from_fen(example(variant).0, variant).unwrap().routes(Capturing::Compulsory);
            assert!(routes[0].captures() >= 2, "{variant}: {routes:?}");
        }
    }
}
