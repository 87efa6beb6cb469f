#version 100
// Shows the canvas: sharp-bilinear scaling, and optionally a picture tube's scan lines and glow.

#ifdef GL_FRAGMENT_PRECISION_HIGH
precision highp float;
#else
precision mediump float;
#endif

varying vec2 uv;
uniform sampler2D Texture;
uniform vec2 size;   // of the canvas, in its own pixels
uniform float scale; // device pixels to a canvas pixel

void main() {
    // Sample each pixel's centre, except within half a device pixel of its edge.
    vec2 texel = uv * size;
    vec2 offset = fract(texel) - 0.5;
    float flat_part = max(0.5 - 0.5 / scale, 0.0);
    vec2 blend = (offset - clamp(offset, -flat_part, flat_part)) * max(scale, 1.0);
    vec3 color = texture2D(Texture, (floor(texel) + 0.5 + blend) / size).rgb;
#ifdef TUBE
    vec2 reach = vec2(1.0, 0.6) / size;
    vec3 glow = (texture2D(Texture, uv + reach).rgb + texture2D(Texture, uv - reach).rgb) * 0.5;
    // Lines need two device rows each; below that they would only beat against the pixels.
    float line = 1.0 - 0.34 * clamp(scale - 1.0, 0.0, 1.0) * (0.5 + 0.5 * sin(6.2832 * offset.y));
    vec2 edge = uv * (1.0 - uv);
    color = (color * 1.02 + glow * 0.22) * line * pow(16.0 * edge.x * edge.y, 0.09);
#endif
    gl_FragColor = vec4(color, 1.0);
}
