//! Links that are opened or pasted. Each kind is known by what follows the `#`.

use sim::internal::find_code;

use crate::play::daily::LINK;
use crate::store::daily::parse_date;
use crate::{Context, Day, Transition};

/// Opens the link in a text, or returns `None` if it has none of ours.
pub(crate) fn open_link(text: &str, context: &mut Context) -> Option<Transition> {
    if let Some(code) = find_code(text, crate::play::ghost::LINK) {
        return Some(super::race::accept(code, context));
    }
    if let Some(code) = find_code(text, crate::play::by_link::LINK) {
        return Some(super::by_link::receive(code, context));
    }
    if text.to_ascii_lowercase().contains("?room=") && !context.online().is_in_room() {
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
