//! Showing the canvas as one texture. The page's loop and drawing use miniquad, the layer under macroquad:
//! macroquad's own would bring a font, a TrueType reader and a GUI that the site has no room for.

use macroquad::miniquad::{
    self, Bindings, BufferLayout, BufferSource, BufferType, BufferUsage, FilterMode, MipmapFilterMode,
    PassAction, Pipeline, PipelineParams, RenderingBackend, ShaderMeta, ShaderSource, UniformBlockLayout,
    UniformDesc, UniformType, UniformsSource, VertexAttribute, VertexFormat,
};

use crate::app::App;
use crate::gfx::{Color, Rect};
use crate::platform::viewport::Viewport;

const VERTEX: &str = "#version 100
attribute vec2 corner;
varying vec2 uv;
void main() {
    gl_Position = vec4(corner.x * 2.0 - 1.0, 1.0 - corner.y * 2.0, 0.0, 1.0);
    uv = corner;
}";
const FRAGMENT: &str = include_str!("../picture.frag");
/// One triangle that covers the whole picture.
const CORNERS: [f32; 6] = [0.0, 0.0, 2.0, 0.0, 0.0, 2.0];

/// The canvas on the graphics card.
pub(super) struct Display {
    card: Box<dyn RenderingBackend>,
    bindings: Bindings,
    /// The size of the texture.
    bounds: Rect,
    /// The plain shader and the picture tube's, each compiled when first needed. A driver may refuse one.
    pipelines: [Option<Option<Pipeline>>; 2],
}

/// Turns the application's screen to suit the page, and says where it stands there.
pub(super) fn fit(app: &mut App) -> Viewport {
    let page = miniquad::window::screen_size();
    app.context.screen.upright = page.1 > page.0;
    Viewport::new(page, app.context.screen.bounds())
}

impl Display {
    pub fn new() -> Self {
        let mut card = miniquad::window::new_rendering_backend();
        let mut buffer = |kind, source| card.new_buffer(kind, BufferUsage::Immutable, source);
        let bindings = Bindings {
            vertex_buffers: vec![buffer(BufferType::VertexBuffer, BufferSource::slice(&CORNERS))],
            index_buffer: buffer(BufferType::IndexBuffer, BufferSource::slice(&[0u16, 1, 2])),
            images: Vec::new(),
        };
        Self { card, bindings, bounds: Rect::default(), pipelines: [None; 2] }
    }

    /// Shows the application, drawing it afresh only if it `has_changed` or the screen has turned.
    pub fn show(&mut self, app: &mut App, has_changed: bool) {
        let (Viewport { area, scale }, bounds) = (fit(app), app.context.screen.bounds());
        if std::mem::replace(&mut self.bounds, bounds) != bounds {
            self.bindings.images.drain(..).for_each(|old| self.card.delete_texture(old));
            let pixels = bytes(app.draw().image().pixels());
            self.bindings.images.push(self.card.new_texture_from_rgba8(
                bounds.w as u16,
                bounds.h as u16,
                pixels,
            ));
        } else if has_changed {
            self.card.texture_update(self.bindings.images[0], bytes(app.draw().image().pixels()));
        }
        let has_tube = app.context.settings.crt;
        let Some(pipeline) = self.pipeline(has_tube).or_else(|| self.pipeline(false)) else { return };
        let filter = if scale.fract() == 0.0 && !has_tube { FilterMode::Nearest } else { FilterMode::Linear };
        let card = &mut self.card;
        card.texture_set_filter(self.bindings.images[0], filter, MipmapFilterMode::None);
        card.begin_default_pass(PassAction::clear_color(0.0, 0.0, 0.0, 1.0));
        card.apply_pipeline(&pipeline);
        // OpenGL counts from the bottom.
        card.apply_viewport(area.x, miniquad::window::screen_size().1 as i32 - area.bottom(), area.w, area.h);
        card.apply_bindings(&self.bindings);
        card.apply_uniforms(UniformsSource::table(&[bounds.w as f32, bounds.h as f32, scale]));
        card.draw(0, 3, 1);
        card.end_render_pass();
        card.commit_frame();
    }

    fn pipeline(&mut self, has_tube: bool) -> Option<Pipeline> {
        *self.pipelines[usize::from(has_tube)].get_or_insert_with(|| {
            let fragment = &FRAGMENT.replace("#ifdef TUBE", if has_tube { "#if 1" } else { "#if 0" });
            let uniforms = vec![
                UniformDesc::new("size", UniformType::Float2),
                UniformDesc::new("scale", UniformType::Float1),
            ];
            let meta =
                ShaderMeta { images: vec!["Texture".into()], uniforms: UniformBlockLayout { uniforms } };
            let shader = self.card.new_shader(ShaderSource::Glsl { vertex: VERTEX, fragment }, meta).ok()?;
            let corner = VertexAttribute::new("corner", VertexFormat::Float2);
            Some(self.card.new_pipeline(
                &[BufferLayout::default()],
                &[corner],
                shader,
                PipelineParams::default(),
            ))
        })
    }
}

#[expect(unsafe_code, reason = "handing the pixels to the graphics card without copying them")]
fn bytes(pixels: &[Color]) -> &[u8] {
    // SAFETY: a `Color` is a transparent `u32`, which has no padding. WebAssembly is little-endian, so its
    // bytes are R, G, B, A.
    unsafe { std::slice::from_raw_parts(pixels.as_ptr().cast(), size_of_val(pixels)) }
}
