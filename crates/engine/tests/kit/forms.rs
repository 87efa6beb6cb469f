//! Pages of cards.

use engine::ui::{Card, Chosen, Form, Icon, Item};
use engine::{Context, Transition};

use crate::{after, swipe};

/// This many cards, and two settings.
pub struct Cards(pub usize);

impl Form for Cards {
    type Id = usize;

    fn title(&self) -> String {
        "Cards".into()
    }

    fn items(&self, _: &Context) -> Vec<Item<usize>> {
        let card =
            |index| Item::card(index, Card::of_icon(format!("Card {index}"), Icon::STAR).with_note("A note"));
        (0..self.0)
            .map(card)
            .chain([Item::choice(100, "Level", 1), Item::toggle(101, "Ghost", true)])
            .collect()
    }

    fn choose(&mut self, chosen: Chosen<usize>, context: &mut Context) -> Transition {
        context.notify(format!("Chose {}.", chosen.id));
        Transition::Stay
    }

    fn note(&self, id: &usize, _: &Context) -> Option<String> {
        Some(format!("About {id}."))
    }
}

#[test]
fn ten_cards_and_two_settings_show_at_once_in_every_shape() {
    for shape in
        ["sideways", "upright", "touch", "touch; upright", "touch; shape 390 844", "touch; shape 844 390"]
    {
        after(&format!(
            "{shape}; layout; click Ten cards; layout; expect Card 0; expect Card 9; expect Ghost"
        ));
    }
}

#[test]
fn the_arrows_reach_every_item_of_a_page_that_scrolls() {
    let mut driver = after("click Many cards");
    assert!(!driver.shows("Card 23"));
    for card in 1..24 {
        driver.run(&format!("key Right; expect About {card}.; expect Card {card}; layout"));
    }
    driver.run("key Down; expect About 100.; key Down; expect About 101.; expect Ghost; key Down; key Enter; expect Stroll");
}

#[test]
fn a_swipe_over_cards_chooses_none() {
    let mut driver = after("touch; click Many cards; wait 30");
    driver.run(&swipe(240, 70, 4)).run("wait 60; layout");
    assert!(!driver.shows("Chose") && !driver.shows("Card 0"));
    driver.run("click Card 23; expect Chose 23.");
}
