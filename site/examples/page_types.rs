//! Prints `assets/web/frame.d.ts`: the types of all that the page is sent and may ask for.

use std::collections::BTreeMap;

use devils_labyrinth_site::{Failure, Reply};
use table::phone::Frame;
use ts_rs::{Config, TS, TypeVisitor};

/// Each type's declaration by its name.
#[derive(Default)]
struct Declarations(BTreeMap<String, String>, Config);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if T::output_path().is_some()
            && self.0.insert(T::ident(&self.1), T::decl(&self.1)).is_none()
        {
            T::visit_dependencies(self);
        }
    }
}

fn main() {
    let mut all = Declarations::default();
    all.visit::<Frame>();
    all.visit::<Reply>();
    all.visit::<Failure>();
    println!(
        "// Made by `.ci/browser/types` from the Rust types of the same names. Do not edit it.\n"
    );
    for declaration in all.0.values() {
        // The comments are in the Rust, and would make each type many lines.
        let code = declaration
            .lines()
            .filter(|line| !line.starts_with("/**") && !line.starts_with(" *"));
        println!("{}", code.collect::<String>());
    }
}
