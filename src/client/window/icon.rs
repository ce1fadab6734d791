//! How the desktop knows the window: its icon, and the name of its desktop entry.

use macroquad::miniquad::conf::{Icon, Platform};
use macroquad::texture::Image;

pub fn icon() -> Option<Icon> {
    Some(Icon {
        small: pixels(include_bytes!("../../../assets/icon-16.png"))?,
        medium: pixels(include_bytes!("../../../assets/icon-32.png"))?,
        big: pixels(include_bytes!("../../../assets/icon-64.png"))?,
    })
}

fn pixels<const BYTES: usize>(png: &[u8]) -> Option<[u8; BYTES]> {
    let image = Image::from_file_with_format(png, None).ok()?;
    image.bytes.try_into().ok()
}

pub fn platform() -> Platform {
    Platform {
        linux_wm_class: "devils-labyrinth",
        ..Platform::default()
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn each_picture_has_the_size_that_the_window_needs() {
        assert!(super::icon().is_some());
    }
}
