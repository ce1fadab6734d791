//! Reads back what a frame has painted.

use egui::{Context, LayerId, Pos2, Shape};

/// The layers that may have been painted in this frame.
pub fn layers(ctx: &Context) -> Vec<LayerId> {
    let mut layers = vec![LayerId::background()];
    ctx.memory(|memory| layers.extend(memory.layer_ids().filter(|&l| l != LayerId::background())));
    layers
}

/// Each piece of text painted so far in this frame, with its centre.
pub fn visible_text(ctx: &Context) -> Vec<(Pos2, String)> {
    let layers = layers(ctx);
    ctx.graphics(|graphics| {
        let lists = layers.iter().filter_map(|&layer| graphics.get(layer));
        let painted = lists.flat_map(|list| list.all_entries());
        painted
            .filter_map(|clipped| {
                let Shape::Text(text) = &clipped.shape else {
                    return None;
                };
                let centre = text.pos + text.galley.rect.center().to_vec2();
                let visible = clipped.clip_rect.contains(centre);
                visible.then(|| (centre, text.galley.text().to_owned()))
            })
            .collect()
    })
}
