// Signed distances, negative inside, and the disc that is built from them.
#define_import_path connect4::shapes

struct Disc {
    top: vec4<f32>,
    bottom: vec4<f32>,
    ink: vec4<f32>,
    opacity: f32,
    emblem: u32,
    padding: vec2<f32>,
}

// How much of a pixel `pixel` wide lies inside a shape whose edge is `distance` away.
fn coverage(distance: f32, pixel: f32) -> f32 {
    return saturate(0.5 - distance / pixel);
}

// How far `along` moves from one pixel to the next, however the shape is turned.
fn pixel_step(along: f32) -> f32 {
    return max(length(vec2(dpdx(along), dpdy(along))), 1e-6);
}

fn rounded_box(p: vec2<f32>, half_size: vec2<f32>, radius: f32) -> f32 {
    let beyond = abs(p) - half_size + radius;
    return length(max(beyond, vec2(0.0))) + min(max(beyond.x, beyond.y), 0.0) - radius;
}

fn turned_an_eighth(p: vec2<f32>) -> vec2<f32> {
    return vec2(p.x + p.y, p.y - p.x) * 0.70711;
}

// A square on its corner, with a circle on each upper side.
fn heart(p: vec2<f32>) -> f32 {
    let q = turned_an_eighth(vec2(abs(p.x), p.y + 0.045));
    return min(rounded_box(q, vec2(0.115), 0.015), length(q - vec2(0.115, 0.0)) - 0.115);
}

// Folds the plane into half of one point, where the star is a single straight edge.
fn star(p: vec2<f32>) -> f32 {
    let fifth = 1.256637;
    let angle = atan2(p.x, p.y + 0.012 + 1e-6) / fifth;
    let folded = abs(angle - round(angle)) * fifth;
    let q = length(p + vec2(0.0, 0.012)) * vec2(sin(folded), cos(folded));
    return max(dot(q - vec2(0.0, 0.25), vec2(0.911, 0.412)), q.y - 0.228);
}

fn emblem_distance(emblem: u32, p: vec2<f32>) -> f32 {
    switch emblem {
        case 1u: { return abs(length(p) - 0.165) - 0.04; }
        case 2u: { return rounded_box(turned_an_eighth(p), vec2(0.148), 0.022); }
        case 3u: { return heart(p); }
        case 4u: { return max(length(p) - 0.205, 0.165 - length(p - vec2(0.1, 0.07))); }
        case 5u: { return star(p); }
        case 6u: {
            return min(rounded_box(p, vec2(0.195, 0.058), 0.03), rounded_box(p, vec2(0.058, 0.195), 0.03));
        }
        default: { return 1.0; }
    }
}

const DISC_RADIUS: f32 = 0.445;

// `p` is in cells from the disc's centre, with y up.
fn paint_disc(disc: Disc, p: vec2<f32>) -> vec4<f32> {
    let pixel = pixel_step(p.x);
    let radius = length(p);
    var colour = mix(disc.bottom.rgb, disc.top.rgb, saturate(0.5 + p.y / (2.0 * DISC_RADIUS)));

    // The middle is pressed in: shaded under its upper lip, and lit on its lower one.
    let lip = coverage(abs(radius - 0.315) - 0.012, pixel);
    let facing_up = p.y / max(radius, 0.001);
    colour *= 1.0 - lip * (0.2 + 0.22 * facing_up);
    colour *= 1.0 - 0.07 * coverage(radius - 0.315, pixel);
    colour *= 1.0 - 0.3 * coverage(DISC_RADIUS - 0.016 - radius, pixel);

    colour *= 1.0 - 0.25 * coverage(emblem_distance(disc.emblem, p + vec2(0.0, 0.012)), pixel);
    colour = mix(colour, disc.ink.rgb, coverage(emblem_distance(disc.emblem, p), pixel));
    return vec4(colour, disc.opacity * coverage(radius - DISC_RADIUS, pixel));
}
