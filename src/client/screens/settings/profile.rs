//! Who is playing, and carrying their profile to another computer.

use egui::{RichText, Ui};
use table::profile::People;
use table::say;
use table::words::fault;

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
            let people = Button::new(say!("options-playing", name = People::shown(&name)))
                .hint(say!("options-playing-hint"));
            let people = people.clicked(ui);
            if Button::new(say!("options-export"))
                .hint(say!("options-export-hint"))
                .clicked(ui)
            {
                let ledger = &mut *shared.ledger.borrow_mut();
                ledger.catch_up();
                let path = exports.join(file_name(name.as_str(), "profile"));
                self.message = Some(match export_profile(ledger.profile(), &path) {
                    Ok(()) => Ok(say!("options-exported", path = path.display().to_string())),
                    Err(why) => Err(say!("options-not-exported", why = fault(&why))),
                });
            }
            if Button::new(say!("options-import"))
                .hint(say!("options-import-hint"))
                .clicked(ui)
            {
                let about = say!("options-import-about");
                self.picker = Some(Picker::new(say!("options-import-title"), about, &exports));
            }
            people.then_some(Navigate::To(Route::People))
        });
        match &self.message {
            Some(Ok(news)) => note(ui, news),
            Some(Err(why)) => {
                drop(ui.label(RichText::new(why).font(sans(14.0)).color(palette().ember)))
            }
            None => note(ui, say!("options-people-note")),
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
                    let (name, before) = (People::shown(&profile.name), ledger.people().clone());
                    ledger.add(profile);
                    Ok(match *ledger.people() == before {
                        true => say!("options-nothing-new", name),
                        false => say!("options-imported", name),
                    })
                }
                Err(why) => Err(say!("options-not-imported", why = fault(&why))),
            });
        }
        true
    }
}
