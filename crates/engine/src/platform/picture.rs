//! Showing the canvas as one texture.

use macroquad::miniquad::{self, ShaderSource, UniformDesc, UniformType};
use macroquad::prelude::{
    self as quad, DrawTextureParams, FilterMode, Material, MaterialParams, Texture2D, vec2,
};

use super::viewport::Viewport;
use crate::app::App;
use crate::gfx::{Color, Rect, Sheet};

/// What X11 knows our windows by.
pub(super) const WINDOW_CLASS: &str = "arcade";

const VERTEX: &str = "#version 100
attribute vec3 position;
attribute vec2 texcoord;
varying vec2 uv;
uniform mat4 Model;
uniform mat4 Projection;
void main() {
    gl_Position = Projection * Model * vec4(position, 1.0);
    uv = texcoord;
}";
const FRAGMENT: &str = include_str!("picture.frag");

/// How macroquad is started, for a window of this size.
pub(super) fn conf(
    title: &str,
    (window_width, window_height): (i32, i32),
    fullscreen: bool,
) -> miniquad::conf::Conf {
    let icon = Sheet::new(crate::asset!("engine/icon.ron"));
    fn scaled<const BYTES: usize>(icon: &Sheet, factor: i32) -> [u8; BYTES] {
        bytes(icon.get("icon").scaled(factor).pixels()).try_into().unwrap_or([0; BYTES])
    }
    miniquad::conf::Conf {
        window_title: title.into(),
        window_width,
        window_height,
        fullscreen,
        high_dpi: true,
        sample_count: 1,
        icon: Some(miniquad::conf::Icon {
            small: scaled(&icon, 1),
            medium: scaled(&icon, 2),
            big: scaled(&icon, 4),
        }),
        platform: miniquad::conf::Platform { linux_wm_class: WINDOW_CLASS, ..Default::default() },
        ..Default::default()
    }
}

/// The canvas on the graphics card.
#[derive(Default)]
pub(super) struct Picture {
    texture: Option<(Rect, Texture2D)>,
    /// The plain shader and the picture tube's, each compiled when first needed. A driver may refuse one.
    shaders: [Option<Option<Material>>; 2],
}

/// Turns the application's screen to suit the window, and says where it stands there.
pub(super) fn fit(app: &mut App) -> Viewport {
    let window = miniquad::window::screen_size();
    if app.keeps_touch {
        app.context.devices_mut().set_shape(window.0 as i32, window.1 as i32);
    } else {
        app.context.devices_mut().set_upright(window.1 > window.0);
    }
    Viewport::new(window, app.context.screen().bounds())
}

impl Picture {
    /// Shows the application, drawing it afresh only if it `has_changed` or the screen has turned.
    pub fn show(&mut self, app: &mut App, has_changed: bool) {
        let (Viewport { area, scale }, bounds) = (fit(app), app.context.screen().bounds());
        let texture = match self.texture.take().filter(|(size, _)| *size == bounds) {
            Some((_, texture)) if !has_changed => texture,
            Some((_, texture)) => {
                texture.update_from_bytes(bounds.w as u32, bounds.h as u32, bytes(app.picture().pixels()));
                texture
            }
            None => Texture2D::from_rgba8(bounds.w as u16, bounds.h as u16, bytes(app.picture().pixels())),
        };
        let has_tube = app.context.settings().crt;
        // A whole scale needs no shader, and is exact without one.
        let shader = if scale.fract() == 0.0 && !has_tube { None } else { self.shader(has_tube) };
        texture.set_filter(if shader.is_some() { FilterMode::Linear } else { FilterMode::Nearest });
        if let Some(shader) = shader {
            shader.set_uniform("size", vec2(bounds.w as f32, bounds.h as f32));
            shader.set_uniform("scale", scale);
            quad::gl_use_material(shader);
        }
        // macroquad draws in points.
        let [x, y, w, h] =
            [area.x, area.y, area.w, area.h].map(|pixels| pixels as f32 / miniquad::window::dpi_scale());
        quad::draw_texture_ex(
            &texture,
            x,
            y,
            quad::WHITE,
            DrawTextureParams { dest_size: Some(vec2(w, h)), ..Default::default() },
        );
        quad::gl_use_default_material();
        self.texture = Some((bounds, texture));
    }

    fn shader(&mut self, has_tube: bool) -> Option<&Material> {
        let compile = || {
            let fragment = &FRAGMENT.replace("#ifdef TUBE", if has_tube { "#if 1" } else { "#if 0" });
            let uniforms = vec![
                UniformDesc::new("size", UniformType::Float2),
                UniformDesc::new("scale", UniformType::Float1),
            ];
            quad::load_material(
                ShaderSource::Glsl { vertex: VERTEX, fragment },
                MaterialParams { uniforms, ..Default::default() },
            )
            .ok()
        };
        self.shaders[usize::from(has_tube)].get_or_insert_with(compile).as_ref()
    }
}

fn bytes(pixels: &[Color]) -> &[u8] {
    const { assert!(cfg!(target_endian = "little"), "a colour's bytes are R, G, B, A only in this order") };
    bytemuck::cast_slice(pixels)
}
