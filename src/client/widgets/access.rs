//! Each control's role and name, for assistive tools and for tests.

use egui::{
    Align, Context, Id, Layout, Rect, Response, Ui, UiBuilder, UiStackInfo, WidgetInfo, vec2,
};
use table::say;

const SUBJECT: &str = "subject";

/// A control as the last frame had it.
#[derive(Clone, Debug)]
pub struct Described {
    pub info: WidgetInfo,
    pub rect: Rect,
    /// Whether all of it is on the screen, and none of it scrolled away.
    pub in_sight: bool,
    pub focused: bool,
}

/// Gives a control its role and name.
pub fn describe(ui: &Ui, response: &Response, info: WidgetInfo) {
    response.widget_info(|| info.clone());
    let sight = ui.clip_rect().intersect(ui.ctx().screen_rect());
    let described = Described {
        info,
        rect: response.rect,
        in_sight: sight.expand(1.0).contains_rect(response.rect),
        focused: response.has_focus(),
    };
    ui.data_mut(|data| {
        data.get_temp_mut_or_default::<Option<Vec<Described>>>(Id::NULL)
            .as_mut()
            .map(|listed| listed.push(described))
    });
}

/// The controls that `show` describes. egui keeps no such list outside its debug builds.
pub fn described_in(ctx: &Context, show: impl FnOnce()) -> Vec<Described> {
    ctx.data_mut(|data| data.insert_temp(Id::NULL, Some(Vec::<Described>::new())));
    show();
    let listed = ctx.data_mut(|data| data.remove_temp::<Option<Vec<Described>>>(Id::NULL));
    listed.flatten().unwrap_or_default()
}

/// A row of controls that are all about one thing, which their names then begin with.
pub fn about<T>(ui: &mut Ui, subject: &str, add: impl FnOnce(&mut Ui) -> T) -> T {
    let room = Rect::from_min_size(ui.cursor().min, vec2(ui.available_width(), 32.0));
    let row = UiBuilder::new()
        .max_rect(room)
        .layout(Layout::left_to_right(Align::Center))
        .ui_stack_info(UiStackInfo::default().with_tag_value(SUBJECT, subject.to_owned()));
    ui.scope_builder(row, add).inner
}

/// What the row being laid out is [`about`].
pub(super) fn subject(ui: &Ui) -> Option<String> {
    let mut outwards = ui.stack().iter();
    outwards.find_map(|level| level.tags().get_downcast::<String>(SUBJECT).cloned())
}

/// Such as "Width: more", where "more" alone would not say of what.
pub(super) fn full_name(ui: &Ui, name: &str) -> String {
    subject(ui).map_or_else(
        || name.to_owned(),
        |subject| say!("widget-named", subject, name),
    )
}

#[cfg(test)]
mod tests {
    use egui::WidgetType;

    use crate::client::harness::Harness;
    use crate::client::widgets::{Button, choice, dial, row, text_field, toggle};

    #[test]
    fn every_kind_of_control_is_found_by_its_role_and_name() {
        let mut harness = Harness::default();
        harness.paint(Vec::new(), |ui| {
            Button::new("Begin").enabled(false).clicked(ui);
            toggle(ui, "Handicaps", "", &mut true);
            row(ui, "Width", "", |ui| dial(ui, 9, 2..=64, 9));
            row(ui, "Seed", "", |ui| {
                text_field(ui, &mut "abc".to_owned(), "random", 9, 99.0)
            });
            row(ui, "Gate", "", |ui| {
                choice(ui, &mut 1, &[(0, "Far"), (1, "Centre")])
            });
        });
        let info = |role, name| &harness.widget(role, name).info;
        assert!(!info(WidgetType::Button, "Begin").enabled);
        assert_eq!(info(WidgetType::Checkbox, "Handicaps").selected, Some(true));
        assert!(info(WidgetType::Button, "Width: more").enabled);
        assert_eq!(info(WidgetType::Slider, "Width").value, Some(9.0));
        let seed = info(WidgetType::TextEdit, "Seed");
        assert_eq!(seed.current_text_value.as_deref(), Some("abc"));
        let chosen =
            ["Gate: Far", "Gate: Centre"].map(|name| info(WidgetType::RadioButton, name).selected);
        assert_eq!(chosen, [Some(false), Some(true)]);
    }
}
