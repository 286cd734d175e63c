// The two layers that the discs fall between: the backdrop, and the face with its holes.
#import bevy_sprite::{mesh2d_vertex_output::VertexOutput, mesh2d_view_bindings::view}

struct Board {
    top: vec4<f32>,
    bottom: vec4<f32>,
    half_size: vec2<f32>,
    centre_x: f32,
    is_face: u32,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> board: Board;

const CORNER_RADIUS: f32 = 0.34;
// From the middle of an outer cell to the edge. The bottom row is at height 0.
const RIM: f32 = 0.63;
const HOLE_RADIUS: f32 = 0.392;
const BEVEL: f32 = 0.042;

fn centre() -> vec2<f32> {
    return vec2(board.centre_x, board.half_size.y - RIM);
}

// How much of a pixel `pixel` wide lies inside a shape whose edge is `distance` away.
fn coverage(distance: f32, pixel: f32) -> f32 {
    return saturate(0.5 - distance / pixel);
}

// The distance to its edge, negative inside.
fn rounded_box(p: vec2<f32>, half_size: vec2<f32>, radius: f32) -> f32 {
    let beyond = abs(p) - half_size + radius;
    return length(max(beyond, vec2(0.0))) + min(max(beyond.x, beyond.y), 0.0) - radius;
}

fn face(world: vec2<f32>, p: vec2<f32>, outline: f32, pixel: f32) -> vec4<f32> {
    var colour = mix(board.top.rgb, board.bottom.rgb, saturate(0.5 - p.y / (2.0 * board.half_size.y)));
    let light = mix(board.top.rgb, vec3(1.0), 0.55);

    // Light comes from above: onto the top of the board, and the bottom of each hole.
    let below_top = rounded_box(p + vec2(0.0, 0.035), board.half_size, CORNER_RADIUS);
    let above_bottom = rounded_box(p - vec2(0.0, 0.05), board.half_size, CORNER_RADIUS);
    colour = mix(colour, light, 0.6 * coverage(-below_top, pixel));
    colour *= 1.0 - 0.3 * coverage(-above_bottom, pixel);

    let reach = board.half_size - RIM;
    let in_cell = world - clamp(round(world), centre() - reach, centre() + reach);
    let radius = length(in_cell);
    let bevel = mix(light, colour * vec3(0.46, 0.36, 0.2), smoothstep(-0.42, 0.3, in_cell.y));
    colour = mix(colour, bevel, coverage(radius - HOLE_RADIUS - BEVEL, pixel));

    // The rim throws a crescent of shadow on whatever is in the hole.
    let solid = coverage(HOLE_RADIUS - radius, pixel);
    let shadow = 0.35 * smoothstep(HOLE_RADIUS - 0.03, HOLE_RADIUS + 0.05, length(in_cell + vec2(0.0, 0.045)));
    let alpha = mix(shadow, 1.0, solid);
    return vec4(colour * solid / max(alpha, 0.001), alpha * coverage(outline, pixel));
}

fn backdrop(p: vec2<f32>, screen: vec2<f32>) -> vec4<f32> {
    var colour = mix(board.top.rgb, board.bottom.rgb, (screen.y - view.viewport.y) / view.viewport.w);
    let under_board = rounded_box(p + vec2(0.0, 0.12), board.half_size - 0.1, CORNER_RADIUS);
    colour *= 1.0 - 0.4 * (1.0 - smoothstep(-0.1, 0.4, under_board));

    // A trace of noise keeps so gentle a gradient from showing as bands.
    let noise = fract(dot(screen, vec2(0.7548777, 0.5698403))) - 0.5;
    colour += noise * 0.007 * sqrt(colour);
    return vec4(colour, 1.0);
}

@fragment
fn fragment(in: VertexOutput) -> @location(0) vec4<f32> {
    let world = in.world_position.xy;
    let p = world - centre();
    let outline = rounded_box(p, board.half_size, CORNER_RADIUS);
    let pixel = max(abs(dpdx(world.x)), 1e-6);
    if board.is_face == 1u {
        return face(world, p, outline, pixel);
    }
    return backdrop(p, in.position.xy);
}
