// A disc in the UI. It all but fills its node.
#import bevy_ui::ui_vertex_output::UiVertexOutput
#import connect4::shapes::{Disc, paint_disc}

@group(1) @binding(0) var<uniform> disc: Disc;

@fragment
fn fragment(in: UiVertexOutput) -> @location(0) vec4<f32> {
    return paint_disc(disc, (in.uv - 0.5) * vec2(0.93, -0.93));
}
