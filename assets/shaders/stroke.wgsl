// A ring, a line or a spot: the largest round-ended shape that fits the mesh.
#import bevy_sprite::mesh2d_vertex_output::VertexOutput
#import connect4::shapes::{coverage, pixel_step, rounded_box}

struct Stroke {
    colour: vec4<f32>,
    edge_colour: vec4<f32>,
    widths: vec4<f32>,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> stroke: Stroke;

@fragment
fn fragment(in: VertexOutput) -> @location(0) vec4<f32> {
    // In pixels, so that stretching the mesh does not stretch its round ends.
    let size = 1.0 / vec2(pixel_step(in.uv.x), pixel_step(in.uv.y));
    let half_size = size / 2.0 - 0.5;
    let radius = min(half_size.x, half_size.y);
    let outside = rounded_box((in.uv - 0.5) * size, half_size, radius);
    let distance = max(outside, -outside - stroke.widths.x * radius);

    let core = coverage(distance + stroke.widths.y * radius, 1.0);
    let colour = mix(stroke.edge_colour, stroke.colour, core);
    return vec4(colour.rgb, colour.a * coverage(distance, 1.0));
}
