// A disc on the board. Its square is one cell.
#import bevy_sprite::mesh2d_vertex_output::VertexOutput
#import connect4::shapes::{Disc, paint_disc}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> disc: Disc;

@fragment
fn fragment(in: VertexOutput) -> @location(0) vec4<f32> {
    return paint_disc(disc, (in.uv - 0.5) * vec2(1.0, -1.0));
}
