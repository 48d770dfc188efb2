//! Lays one pixel over another, as Aseprite does.
//!
//! The modes are those of the W3C's *Compositing and Blending*, with addition, subtraction and division. A mode changes
//! only the colour: the alpha is `a + b - ab` in all of them. Rounding follows Aseprite's, so an export has the same bytes.

type Rgba = [u8; 4];

/// Gives the colour that two opaque ones blend to, from the one below and the one above.
#[derive(Clone, Copy)]
pub enum Mode {
    Normal,
    /// Each channel on its own, from 0 to 255.
    Channels(fn(i32, i32) -> i32),
    /// The three together, from 0 to 1.
    Colour(fn([f64; 3], [f64; 3]) -> [f64; 3]),
}

impl Mode {
    /// The mode with this number in a layer's chunk.
    pub fn numbered(number: u16) -> Option<Self> {
        use Mode::{Channels, Colour};
        Some(match number {
            0 => Self::Normal,
            1 => Channels(times),
            2 => Channels(screen),
            3 => Channels(|below, above| hard_light(above, below)),
            4 => Channels(i32::min),
            5 => Channels(i32::max),
            // Dodge, and burn.
            6 => Channels(|below, above| divided(below, 255 - above)),
            7 => Channels(|below, above| 255 - divided(255 - below, above)),
            8 => Channels(hard_light),
            9 => Channels(soft_light),
            // Difference, and exclusion.
            10 => Channels(|below, above| (below - above).abs()),
            11 => Channels(|below, above| below + above - 2 * times(below, above)),
            // Hue, saturation, colour and luminosity, each taken from above.
            12 => Colour(|below, above| as_bright(as_saturated(above, below), below)),
            13 => Colour(|below, above| as_bright(as_saturated(below, above), below)),
            14 => Colour(|below, above| as_bright(above, below)),
            15 => Colour(as_bright),
            16 => Channels(|below, above| (below + above).min(255)),
            17 => Channels(|below, above| (below - above).max(0)),
            18 => Channels(divided),
            _ => return None,
        })
    }

    /// `above`, faded by `opacity`, over `below`.
    pub fn lay(self, below: Rgba, above: Rgba, opacity: u8) -> Rgba {
        let plain = over(below, above, opacity);
        let [red, green, blue] = match self {
            Self::Normal => return plain,
            _ if below[3] == 0 => return plain,
            Self::Channels(blend) => {
                [0, 1, 2].map(|at| blend(below[at].into(), above[at].into()) as u8)
            }
            Self::Colour(blend) => {
                let fractions = |pixel: Rgba| [0, 1, 2].map(|at| f64::from(pixel[at]) / 255.0);
                blend(fractions(below), fractions(above)).map(|channel| (channel * 255.0) as u8)
            }
        };
        let blended = over(below, [red, green, blue, above[3]], opacity);
        // The mode shows as far as there is something below, and once more as far as both are there.
        let under = i32::from(below[3]);
        let both = times(under, times(above[3].into(), opacity.into()));
        [0, 1, 2, 3].map(|at| {
            let towards = |from: i32, share| from + times(i32::from(blended[at]) - from, share);
            towards(towards(plain[at].into(), under), both) as u8
        })
    }
}

fn over(below: Rgba, above: Rgba, opacity: u8) -> Rgba {
    let (under, cover) = (below[3] as i32, times(above[3] as i32, opacity as i32));
    if under == 0 {
        return [above[0], above[1], above[2], cover as u8];
    }
    let alpha = under + cover - times(under, cover);
    let mix = |at: usize| {
        (below[at] as i32 + (above[at] as i32 - below[at] as i32) * cover / alpha) as u8
    };
    [mix(0), mix(1), mix(2), alpha as u8]
}

/// `a × b / 255`, rounded.
pub fn times(a: i32, b: i32) -> i32 {
    let product = a * b + 128;
    (product + (product >> 8)) >> 8
}

/// `a × 255 / b`, rounded, and at most 255.
fn divided(a: i32, b: i32) -> i32 {
    match a {
        0 => 0,
        _ if a >= b => 255,
        _ => (a * 255 + b / 2) / b,
    }
}

fn screen(below: i32, above: i32) -> i32 {
    below + above - times(below, above)
}

fn hard_light(below: i32, above: i32) -> i32 {
    if above < 128 { times(below, 2 * above) } else { screen(below, 2 * above - 255) }
}

fn soft_light(below: i32, above: i32) -> i32 {
    let [below, above] = [below, above].map(|channel| f64::from(channel) / 255.0);
    let lightest =
        if below <= 0.25 { ((16.0 * below - 12.0) * below + 4.0) * below } else { below.sqrt() };
    let reach = if above <= 0.5 { below * (1.0 - below) } else { lightest - below };
    ((below + (2.0 * above - 1.0) * reach) * 255.0 + 0.5) as i32
}

fn extremes([red, green, blue]: [f64; 3]) -> [f64; 2] {
    [red.min(green).min(blue), red.max(green).max(blue)]
}

/// `colour`, with the saturation of `model`.
fn as_saturated(colour @ [red, green, blue]: [f64; 3], model: [f64; 3]) -> [f64; 3] {
    let ([least, most], [low, high]) = (extremes(colour), extremes(model));
    let mut stretched = colour.map(|channel| match channel {
        _ if channel == least => 0.0,
        _ if channel == most => high - low,
        _ => (channel - least) * (high - low) / (most - least),
    });
    // Where the two least are neighbours and equal, Aseprite leaves the first of them as it was.
    if red == green && green <= blue {
        stretched[0] = red;
    } else if green == blue && blue < red {
        stretched[1] = green;
    }
    stretched
}

/// `colour`, with the luminosity of `model`. Channels that leave their range are drawn in towards grey.
fn as_bright(colour: [f64; 3], model: [f64; 3]) -> [f64; 3] {
    let luminosity = |[red, green, blue]: [f64; 3]| 0.3 * red + 0.59 * green + 0.11 * blue;
    let lift = luminosity(model) - luminosity(colour);
    let mut lifted = colour.map(|channel| channel + lift);
    let (grey, [least, most]) = (luminosity(lifted), extremes(lifted));
    if least < 0.0 {
        lifted = lifted.map(|channel| grey + (channel - grey) * grey / (grey - least));
    }
    if most > 1.0 {
        lifted = lifted.map(|channel| grey + (channel - grey) * (1.0 - grey) / (most - grey));
    }
    lifted
}
