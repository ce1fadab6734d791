//! Who is playing, and carrying their profile to another computer.

use egui::{RichText, Ui};

use crate::client::screen::{AppState, Navigate, Route};
use crate::client::screens::picker::{Picked, Picker, file_name};
use crate::client::theme::{palette, sans};
use crate::client::widgets::{Button, note};
use crate::store::{export_profile, import_profile};

#[derive(Default)]
pub struct ProfileForm {
    picker: Option<Picker>,
    /// What came of the last export or import.
    message: Option<Result<String, String>>,
}

impl ProfileForm {
    pub fn show(&mut self, ui: &mut Ui, shared: &AppState) -> Option<Navigate> {
        let (name, exports) = (
            shared.ledger.borrow().profile().name.clone(),
            shared.home.exports(),
        );
        let next = ui.horizontal_wrapped(|ui| {
            let people = Button::new(format!("Playing: {name}"))
                .hint("Choose, rename, merge or remove a person");
            let people = people.clicked(ui);
            if Button::new("Export")
                .hint("Writes one file, to import on another computer")
                .clicked(ui)
            {
                let ledger = &mut *shared.ledger.borrow_mut();
                ledger.catch_up();
                let path = exports.join(file_name(name.as_str(), "profile"));
                self.message = Some(match export_profile(ledger.profile(), &path) {
                    Ok(()) => Ok(format!("Exported as {}", path.display())),
                    Err(why) => Err(format!("Nothing was exported: {why}.")),
                });
            }
            if Button::new("Import")
                .hint("Adds a file’s results to the person of its name")
                .clicked(ui)
            {
                let about = "A file that Export wrote. It is merged, so nothing here is lost.";
                self.picker = Some(Picker::new("Import a profile", about, &exports));
            }
            people.then_some(Navigate::To(Route::People))
        });
        match &self.message {
            Some(Ok(news)) => note(ui, news),
            Some(Err(why)) => {
                drop(ui.label(RichText::new(why).font(sans(14.0)).color(palette().ember)))
            }
            None => note(
                ui,
                "Each person has their own stars, days, high scores and ratings.",
            ),
        }
        next.inner
    }

    /// Takes the whole screen while a file is being chosen, and says whether it did.
    pub fn pick(&mut self, ui: &mut Ui, shared: &AppState) -> bool {
        let Some(picker) = &mut self.picker else {
            return false;
        };
        let picked = picker.show(ui);
        self.picker.take_if(|_| picked.is_some());
        if let Some(Picked::File(path)) = picked {
            let ledger = &mut *shared.ledger.borrow_mut();
            ledger.catch_up();
            self.message = Some(match import_profile(&path) {
                Ok(profile) => {
                    let (name, before) = (profile.name.clone(), ledger.people().clone());
                    ledger.add(profile);
                    Ok(match *ledger.people() == before {
                        true => format!("{name} already has all that is in that file."),
                        false => format!("The results of {name} are imported."),
                    })
                }
                Err(why) => Err(format!("Nothing was imported: {why}.")),
            });
        }
        true
    }
}
