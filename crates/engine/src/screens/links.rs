//! Links that are opened or pasted. Each kind is known by what follows the `#`.

use sim::internal::find_code;

use crate::play::daily::LINK;
use crate::store::daily::parse_date;
use crate::{Context, Day, Scene, Transition};

/// Opens the link in a text over the scene that is on top, or returns `None` if it has none of ours.
pub(crate) fn open_link(
    text: &str,
    top: Option<&mut dyn Scene>,
    context: &mut Context,
) -> Option<Transition> {
    if context.online().is_in_room() {
        // A room that is covered stands still, and its seat is soon lost.
        let kinds = [crate::play::ghost::LINK, crate::play::by_link::LINK];
        let is_link = text.contains(LINK) || kinds.iter().any(|kind| find_code(text, kind).is_some());
        if is_link {
            context.notify("Leave the room to open that link.");
        }
        return is_link.then_some(Transition::Stay);
    }
    if let Some(code) = find_code(text, crate::play::ghost::LINK) {
        return Some(super::race::accept(code, context));
    }
    if let Some(code) = find_code(text, crate::play::by_link::LINK) {
        return Some(super::by_link::receive(code, top, context));
    }
    if text.to_ascii_lowercase().contains("?room=") {
        let opened = super::online::join(text, context);
        return Some(context.or_notify(opened));
    }
    let (_, date) = text.split_once(LINK)?;
    let day = date.get(.."YYYY-MM-DD".len()).and_then(parse_date).map(Day);
    match day {
        None => context.notify("That link is cut short or edited. These are today's challenges."),
        Some(day) if day > context.today() => {
            context.notify("That day has not come yet. These are today's challenges.")
        }
        Some(_) => {}
    }
    Some(super::daily::page(day))
}
