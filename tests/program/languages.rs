//! The catalogues agree with the code, and each language with English. These tests read the files
//! as they are on the disk.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use regex_lite::Regex;

const LANGUAGES: &str = "table/languages";
const CODE: [&str; 5] = ["src", "table/src", "site/src", "site/web", "assets/web"];

/// What a message or a term refers to.
#[derive(Default)]
struct Needs {
    variables: BTreeSet<String>,
    messages: BTreeSet<String>,
    forms: BTreeSet<String>,
}

#[derive(Default)]
struct Catalogue {
    /// By id. A term's begins with a dash.
    messages: BTreeMap<String, Needs>,
    forms: BTreeSet<String>,
    faults: Vec<String>,
}

impl Needs {
    fn pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.expression(expression);
            }
        }
    }

    fn expression(&mut self, expression: &Expression<&str>) {
        match expression {
            Expression::Inline(inline) => self.inline(inline),
            Expression::Select { selector, variants } => {
                self.inline(selector);
                variants
                    .iter()
                    .for_each(|variant| self.pattern(&variant.value));
            }
        }
    }

    fn inline(&mut self, inline: &InlineExpression<&str>) {
        use InlineExpression::*;
        match inline {
            VariableReference { id } => _ = self.variables.insert(id.name.into()),
            MessageReference { id, .. } => _ = self.messages.insert(id.name.into()),
            TermReference { id, .. } => _ = self.messages.insert(format!("-{}", id.name)),
            Placeable { expression } => self.expression(expression),
            FunctionReference { id, arguments } => {
                arguments
                    .positional
                    .iter()
                    .for_each(|given| self.inline(given));
                match (id.name, &arguments.positional[..]) {
                    ("FORM", [_, StringLiteral { value }]) => {
                        _ = self.forms.insert(value.to_string())
                    }
                    ("GENDER" | "NUMBER", [_]) => {}
                    (unknown, _) => _ = self.messages.insert(format!("{unknown}()")),
                }
            }
            StringLiteral { .. } | NumberLiteral { .. } => {}
        }
    }
}

impl Catalogue {
    fn of(folder: &Path) -> Self {
        let sources = files(folder)
            .into_iter()
            .filter(|file| file.extension().unwrap() == "ftl");
        Self::parse(&sources.map(|file| read(&file) + "\n").collect::<String>())
    }

    fn parse(source: &str) -> Self {
        let mut all = Self::default();
        let resource = fluent_syntax::parser::parse(source).unwrap_or_else(|(rest, _)| rest);
        for entry in resource.body {
            let (id, value, attributes) = match entry {
                Entry::Message(it) => (it.id.name.to_owned(), it.value, it.attributes),
                Entry::Term(it) => (format!("-{}", it.id.name), Some(it.value), it.attributes),
                Entry::Junk { content } => {
                    all.faults.push(format!("this is not Fluent: {content}"));
                    continue;
                }
                _ => continue,
            };
            let mut needs = Needs::default();
            let forms = attributes.iter().map(|attribute| &attribute.value);
            value
                .iter()
                .chain(forms)
                .for_each(|pattern| needs.pattern(pattern));
            all.forms
                .extend(attributes.iter().map(|attribute| attribute.id.name.into()));
            if value.is_none() || all.messages.insert(id.clone(), needs).is_some() {
                all.faults.push(format!("{id} is empty, or is there twice"));
            }
        }
        for (id, needs) in &all.messages {
            let messages = needs
                .messages
                .iter()
                .filter(|it| !all.messages.contains_key(*it));
            for unknown in messages.chain(needs.forms.difference(&all.forms)) {
                all.faults
                    .push(format!("{id} asks for {unknown}, which nothing defines"));
            }
        }
        all
    }

    /// Those of a message, with those of the messages that it quotes.
    fn variables(&self, id: &str) -> BTreeSet<String> {
        let Some(needs) = self.messages.get(id) else {
            return BTreeSet::new();
        };
        let quoted = needs
            .messages
            .iter()
            .filter(|it| !it.starts_with('-') && *it != id);
        quoted
            .flat_map(|it| self.variables(it))
            .chain(needs.variables.clone())
            .collect()
    }

    fn is_quoted(&self, id: &str) -> bool {
        self.messages
            .values()
            .any(|needs| needs.messages.contains(id))
    }

    fn faults_against(&self, english: &Self) -> Vec<String> {
        let mut faults = self.faults.clone();
        for id in english.messages.keys().filter(|id| !id.starts_with('-')) {
            let (own, wanted) = (self.variables(id), english.variables(id));
            if !self.messages.contains_key(id) {
                faults.push(format!("{id} is missing"));
            } else if own != wanted {
                faults.push(format!("{id} has the variables {own:?}, not {wanted:?}"));
            }
        }
        for id in self.messages.keys() {
            let is_own_term = id.starts_with('-') && self.is_quoted(id);
            if !english.messages.contains_key(id) && !is_own_term {
                faults.push(format!("{id} is unused"));
            }
        }
        faults
    }

    fn faults_against_code(&self, code: &str) -> Vec<String> {
        // The build reads a language's name.
        let (mut faults, mut used) = (
            self.faults.clone(),
            BTreeSet::from(["language-name".into()]),
        );
        let calls = Regex::new(r#"\b(say|phrase|key)!\(\s*"([^"]+)""#).unwrap();
        for call in calls.captures_iter(code) {
            let (id, rest) = (&call[2], &code[call.get(0).unwrap().end()..]);
            let (given, wanted) = (given_variables(rest), self.variables(id));
            if !self.messages.contains_key(id) {
                faults.push(format!("{id} is missing"));
            } else if &call[1] != "key" && given != wanted {
                faults.push(format!("{id} is given {given:?}, not {wanted:?}"));
            }
            used.insert(id.to_owned());
        }
        for id in Regex::new(r#""(page-[a-z0-9-]+)""#)
            .unwrap()
            .captures_iter(code)
        {
            if !self.messages.contains_key(&id[1]) {
                faults.push(format!("{} is missing", &id[1]));
            }
            used.insert(id[1].to_owned());
        }
        let hole = Regex::new(r"\{[^}]*\}").unwrap();
        for entry in Regex::new(r#"\bentry!\(\s*"([^"]+)""#)
            .unwrap()
            .captures_iter(code)
        {
            let family = Regex::new(&format!("^{}$", hole.replace_all(&entry[1], ".+"))).unwrap();
            used.extend(
                self.messages
                    .keys()
                    .filter(|id| family.is_match(id))
                    .cloned(),
            );
        }
        let unused = self
            .messages
            .keys()
            .filter(|id| !used.contains(*id) && !self.is_quoted(id));
        faults.extend(unused.map(|id| format!("{id} is unused")));
        faults
    }
}

/// The names in `, name = value, other)`.
fn given_variables(call: &str) -> BTreeSet<String> {
    let (mut names, mut depth, mut in_text) = (BTreeSet::new(), 0, false);
    let name = Regex::new(r"^,\s*(\w+)\s*[=,)]").unwrap();
    for (at, sign) in call.char_indices() {
        match sign {
            '"' => in_text = !in_text,
            _ if in_text => {}
            '(' | '[' | '{' => depth += 1,
            ')' if depth == 0 => break,
            ')' | ']' | '}' => depth -= 1,
            ',' if depth == 0 => {
                let near: String = call[at..].chars().take(120).collect();
                names.extend(name.captures(&near).map(|found| found[1].to_owned()));
            }
            _ => {}
        }
    }
    names
}

fn files(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let within = |path: PathBuf| {
        if path.is_dir() {
            files(&path)
        } else {
            vec![path]
        }
    };
    paths
        .flat_map(within)
        .filter(|path| path.extension().is_some())
        .collect()
}

fn read(file: &Path) -> String {
    encoding_rs::UTF_8.decode(&fs::read(file).unwrap()).0.into()
}

fn english() -> Catalogue {
    Catalogue::of(&Path::new(LANGUAGES).join("en"))
}

#[test]
fn the_code_uses_every_english_message_and_no_other() {
    let files = CODE.iter().flat_map(|folder| files(Path::new(folder)));
    let sources = files.filter(|file| !file.to_string_lossy().contains("tests"));
    let before_tests = |code: String| {
        code.split("#[cfg(test)]\nmod tests {")
            .next()
            .unwrap()
            .to_owned()
    };
    let code: String = sources.map(|file| before_tests(read(&file))).collect();
    let code = Regex::new(r"(?m)^\s*//.*$").unwrap().replace_all(&code, "");
    let faults = english().faults_against_code(&code);
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn every_language_has_the_english_messages_with_their_variables() {
    let (english, mut faults) = (english(), Vec::new());
    for folder in fs::read_dir(LANGUAGES).unwrap().map(Result::unwrap) {
        if folder.path().is_dir() {
            let found = Catalogue::of(&folder.path()).faults_against(&english);
            faults.extend(
                found
                    .iter()
                    .map(|fault| format!("{}: {fault}", folder.file_name().display())),
            );
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn each_kind_of_fault_is_found() {
    let english = Catalogue::parse("a = { $x }\nb = B\nc-1 = C\nd = D");
    let code = r#"say!("a", y = f(x, z)) key!("e") entry!("c-{n}") say!("d")"#;
    assert_eq!(
        english.faults_against_code(code),
        [
            r#"a is given {"y"}, not {"x"}"#,
            "e is missing",
            "b is unused"
        ]
    );
    let other = Catalogue::parse("a = { FORM($y, \"dat\") }\nb = B\nc-1 = { ? }\ne = E\nd = D");
    assert_eq!(
        other.faults_against(&english),
        [
            "this is not Fluent: c-1 = { ? }\n",
            "a asks for dat, which nothing defines",
            r#"a has the variables {"y"}, not {"x"}"#,
            "c-1 is missing",
            "e is unused",
        ]
    );
}
