//! Opening the play scene on a new run.

use super::PlayScene;
use crate::play::Tag;
use crate::{Context, Launch, Role, Transition};

impl Launch {
    /// Starts playing on top of the present scene, or tells the player why the rules refuse.
    pub fn start(&self, context: &mut Context) -> Transition {
        let seed = context.seed();
        self.start_from(seed, None, context)
    }

    pub(crate) fn start_from(&self, seed: u64, daily: Option<u32>, context: &mut Context) -> Transition {
        let tag = Tag::new(context.run_identity(), daily);
        let session = self.session(seed, Role::Live, tag, context);
        context.or_notify(session.map(|session| Transition::push(PlayScene::new(session))))
    }
}
