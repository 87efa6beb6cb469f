//! The settings that all games share.

use crate::store::Settings;
use crate::ui::{Chosen, Form, FormPage, Icon, Item};
use crate::{Context, Transition};

/// Opens the settings.
pub fn settings(context: &Context) -> Transition {
    FormPage::open(SettingsForm, context)
}

struct SettingsForm;

#[derive(Clone, Copy)]
enum Id {
    Music,
    Effects,
    Speed,
    Fullscreen,
    Crt,
    Motion,
    Keys,
    Name,
    Backup,
    Server,
}

impl Form for SettingsForm {
    type Id = Id;

    fn title(&self) -> String {
        "Settings".into()
    }

    fn items(&self, context: &Context) -> Vec<Item<Id>> {
        let settings = context.settings();
        let level = |id, label, percent| Item::choice(id, label, format!("{percent}%")).with_meter(percent);
        let mut items = vec![
            level(Id::Music, "Music", settings.music.min(100)).with_icon(Icon::MUSIC),
            level(Id::Effects, "Effects", settings.effects.min(100)).with_icon(Icon::SOUND),
            level(Id::Speed, "Game speed", settings.speed() as u8).with_icon(Icon::CLOCK),
            Item::toggle(Id::Fullscreen, "Full screen", context.outbox().is_fullscreen())
                .with_icon(Icon::FULLSCREEN),
            Item::toggle(Id::Crt, "CRT filter", settings.crt).with_icon(Icon::TUBE),
            Item::toggle(Id::Motion, "Reduced motion", settings.reduced_motion).with_icon(Icon::EYE),
            Item::button(Id::Keys, "Controls").with_icon(Icon::PAD),
            Item::button(Id::Name, "Your name").with_icon(Icon::PEOPLE),
            Item::button(Id::Backup, "Backup").with_icon(Icon::SAVES),
            Item::button(Id::Server, "Server").with_icon(Icon::ONLINE),
        ];
        items.retain(|item| !matches!(item.id, Id::Fullscreen) || context.outbox().has_fullscreen());
        items
    }

    fn choose(&mut self, chosen: Chosen<Id>, context: &mut Context) -> Transition {
        // Percentages stop at their ends, where going round would jump from silence to full volume.
        let step = |percent: u8, least: u8| {
            (percent.min(100) / 10 * 10).saturating_add_signed(10 * chosen.step as i8).clamp(least, 100)
        };
        let Settings { music, effects, speed, crt, reduced_motion, .. } = *context.settings();
        match chosen.id {
            Id::Music => context.change_settings(|settings| settings.music = step(music, 0)),
            Id::Effects => context.change_settings(|settings| settings.effects = step(effects, 0)),
            Id::Speed => context.change_settings(|settings| settings.speed = step(speed, Settings::SLOWEST)),
            Id::Fullscreen => context.outbox_mut().toggle_fullscreen(),
            Id::Crt => context.change_settings(|settings| settings.crt = !crt),
            Id::Motion => context.change_settings(|settings| settings.reduced_motion = !reduced_motion),
            Id::Keys => return super::keys::keys(context),
            Id::Name => return super::name::own_name(context),
            Id::Server => return super::online::server_address(context),
            Id::Backup => return super::backup(),
        }
        Transition::Stay
    }

    fn note(&self, id: &Id, context: &Context) -> Option<String> {
        let note = match id {
            Id::Server => "The address of a server, for rooms and leaderboards.",
            Id::Music => "The volume of the tunes.",
            Id::Effects => "The volume of everything else.",
            Id::Speed => "Slows real-time games. Slowed runs are marked as assisted and ranked apart.",
            Id::Fullscreen if context.screen().is_touch() => "The whole screen for the game.",
            Id::Fullscreen => "Also F11 or Alt+Enter.",
            Id::Crt => "Scan lines and a soft glow, as on a picture tube.",
            Id::Motion => "No shaking, freezing or moving backdrops.",
            Id::Keys => "Change any key or gamepad button.",
            Id::Name => "The name on your next scores, and whether each asks for one.",
            Id::Backup => "Save all that you have as one file, or bring it from another device.",
        };
        Some(note.into())
    }
}
