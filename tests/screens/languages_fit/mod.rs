//! Every screen of the smallest window holds its words in every language, and has none that is
//! outside the catalogue.

mod clipped;
mod games;
mod guide;
mod menus;
mod puzzles;
mod tables;
mod untranslated;
