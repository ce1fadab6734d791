//! The people at this computer: choosing who plays, and adding, renaming, merging or removing one.

use egui::{Rect, RichText, Ui, vec2};
use itertools::Itertools;
use table::descent::Circle;
use table::profile::{Change, People, PersonId};
use table::protocol::Name;
use table::say;

use crate::client::ledger::Ledger;
use crate::client::screen::{AppState, Navigate, Screen};
use crate::client::theme::serif;
use crate::client::widgets::{
    Button, confirmed, dialog, entered, escape, note, scrolling, text_field, within,
};

const ROW: f32 = 42.0;

#[derive(Default)]
pub struct PeopleScreen {
    typed: String,
    editing: Option<PersonId>,
}

impl Screen for PeopleScreen {
    fn show(&mut self, ui: &mut Ui, shared: &mut AppState) -> Option<Navigate> {
        let ledger = &mut *shared.ledger.borrow_mut();
        let rows = ledger.people().profiles.len() + 2 * usize::from(self.editing.is_some());
        let screen = ui.max_rect().shrink(8.0);
        let size = vec2(460.0, 200.0 + 50.0 * rows as f32).min(screen.size());
        let editing = self
            .editing
            .as_ref()
            .and_then(|id| ledger.people().resolve(id));
        let done = dialog(
            ui,
            Rect::from_center_size(screen.center(), size),
            |ui| match editing {
                Some(person) => {
                    if self.edit(ui, ledger, person) {
                        *self = Self::default();
                    }
                    false
                }
                None => self.choose(ui, ledger),
            },
        );
        done.then_some(Navigate::Back)
    }
}

/// Shows the title, and gives the room for a list and for what is under it.
fn frame(ui: &mut Ui, title: &str, foot: f32) -> (Rect, Rect) {
    ui.label(RichText::new(title).font(serif(30.0)));
    let room = ui.available_rect_before_wrap();
    let (list, foot) = room.split_top_bottom_at_y(room.bottom() - foot);
    (list, foot.with_min_y(foot.top() + 6.0))
}

fn done_button(ui: &mut Ui) -> bool {
    Button::new(say!("people-done"))
        .main()
        .size(vec2(ui.available_width(), 40.0))
        .clicked(ui)
}

impl PeopleScreen {
    /// Tells whether it is done with.
    fn choose(&mut self, ui: &mut Ui, ledger: &mut Ledger) -> bool {
        let ((list, foot), mut chosen) = (frame(ui, say!("people-title"), 88.0), None);
        scrolling(ui, list, "people", |ui| chosen = self.list(ui, ledger));
        let done = within(ui, foot, |ui| {
            let (hint, width) = (say!("people-new-hint"), ui.available_width());
            let field = text_field(ui, &mut self.typed, hint, Name::MAX_CHARS, width);
            entered(&field) | done_button(ui)
        });
        let typed = Name::new(&self.typed);
        match chosen.clone() {
            Some(person) => ledger.choose(person),
            None if done && !typed.as_str().is_empty() => ledger.choose_by_name(typed),
            None => {}
        }
        done || chosen.is_some() || escape(ui)
    }

    fn list(&mut self, ui: &mut Ui, ledger: &Ledger) -> Option<PersonId> {
        let mut chosen = None;
        let profiles = ledger.people().profiles.iter();
        for (id, profile) in profiles.sorted_by_key(|(_, own)| own.name.as_str().to_lowercase()) {
            ui.horizontal(|ui| {
                let (name, label) = (People::shown(&profile.name), say!("people-edit"));
                let edit =
                    Button::new(label).named(say!("widget-named", subject = &name, name = label));
                let kept = (edit.natural_size(ui).x + 10.0).max(80.0);
                let button = Button::new(format!(
                    "{name} · {}",
                    Circle::reached(&profile.stars).name()
                ));
                let button = button.selected(*id == ledger.playing());
                if button
                    .size(vec2(ui.available_width() - kept, ROW))
                    .clicked(ui)
                {
                    chosen = Some(id.clone());
                }
                if edit.size(vec2(ui.available_width(), ROW)).clicked(ui) {
                    (self.editing, self.typed) = (Some(id.clone()), name.to_string());
                }
            });
        }
        chosen
    }

    /// Tells whether it is done with.
    fn edit(&mut self, ui: &mut Ui, ledger: &mut Ledger, person: PersonId) -> bool {
        let people = ledger.people();
        let shown = People::shown(&people.profiles[&person].name).to_string();
        let (list, foot) = frame(ui, &shown, 46.0);
        let (mut change, mut done) = (None, false);
        let is_taken = |typed: &str| {
            people
                .named(&Name::new(typed))
                .is_some_and(|other| other != person)
        };
        scrolling(ui, list, "edit", |ui| {
            let width = ui.available_width();
            done = entered(&text_field(
                ui,
                &mut self.typed,
                say!("people-name-hint"),
                Name::MAX_CHARS,
                width,
            ));
            note(
                ui,
                match is_taken(&self.typed) {
                    true => say!("people-name-taken"),
                    false => say!("people-rename-note"),
                },
            );
            let wide = |label: String, hint| Button::new(label).hint(hint).size(vec2(width, ROW));
            for (other, profile) in people.profiles.iter().filter(|(id, _)| **id != person) {
                let merge = wide(
                    say!("people-merge", name = People::shown(&profile.name)),
                    say!("people-merge-hint"),
                );
                if confirmed(ui, merge) {
                    change = Some(Change::Merge {
                        from: person.clone(),
                        into: other.clone(),
                    });
                }
            }
            let remove = wide(say!("people-remove").into(), say!("people-remove-hint"));
            if people.profiles.len() > 1 && confirmed(ui, remove) {
                change = Some(Change::Remove(person.clone()));
            }
        });
        done = (within(ui, foot, done_button) || done) && !is_taken(&self.typed);
        // Left as it was shown, the first person's name would be stored in this language.
        let renames = done && self.typed != shown;
        let change = change.or(renames.then(|| Change::Rename(person, Name::new(&self.typed))));
        let over = done || change.is_some() || escape(ui);
        ledger.change(change);
        over
    }
}
