use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};

use super::*;

/// Whether the page can say all of this, with text in its holes and a number for its count.
fn is_simple(pattern: &Pattern<&str>, all: &FluentResource) -> bool {
    pattern.elements.iter().all(|element| match element {
        PatternElement::TextElement { .. } => true,
        PatternElement::Placeable { expression } => is_simple_expression(expression, all),
    })
}

fn is_simple_expression(expression: &Expression<&str>, all: &FluentResource) -> bool {
    use InlineExpression::*;
    let is_count =
        |it: &InlineExpression<&str>| matches!(it, VariableReference { id } if id.name == COUNT);
    match expression {
        Expression::Inline(VariableReference { .. } | TermReference { .. }) => true,
        Expression::Inline(StringLiteral { value }) => !value.contains(['{', '}']),
        Expression::Inline(MessageReference { id, .. }) => has_simple(id.name, all),
        Expression::Inline(Placeable { expression }) => is_simple_expression(expression, all),
        Expression::Inline(FunctionReference { .. } | NumberLiteral { .. }) => false,
        Expression::Select { selector, variants } => (is_count(selector)
            || matches!(selector, TermReference { .. }))
            && variants.iter().all(|variant| {
                let is_beyond =
                    matches!(variant.key, VariantKey::NumberLiteral { value } if value.len() > 2);
                !is_beyond && is_simple(&variant.value, all)
            }),
    }
}

fn has_simple(id: &str, all: &FluentResource) -> bool {
    all.entries().all(|entry| match entry {
        Entry::Message(message) if message.id.name == id => {
            let forms = message.attributes.iter().map(|form| &form.value);
            message
                .value
                .iter()
                .chain(forms)
                .all(|it| is_simple(it, all))
        }
        _ => true,
    })
}

/// The ids of the messages that the page would not show as they were meant.
fn beyond_the_page(tag: &str, source: &str) -> Vec<String> {
    let (own, english) = (resource(source), resource(Language::ENGLISH.source()));
    let (bundle, english) = (bundle(tag, &own), bundle("en", &english));
    let said = words(tag, source);
    let is_shown = |id: &str| {
        let asterisks = said
            .get(id)
            .map_or(0, |it| it.to_string().matches('*').count());
        // Only the legend has bold words.
        let is_marked = match id.starts_with("page-sign-") {
            true => asterisks > 0 && asterisks.is_multiple_of(2),
            false => asterisks == 0,
        };
        let is_whole = message(&bundle, id, &variables(&english, id)).is_some();
        is_marked && is_whole && has_simple(id, &own)
    };
    ids(&own)
        .filter(|id| !is_shown(id))
        .map(String::from)
        .collect()
}

#[test]
fn the_page_can_show_each_of_its_messages_in_every_language() {
    for language in Language::all() {
        let faults = beyond_the_page(language.tag(), language.source());
        assert!(faults.is_empty(), "{}: {faults:?}", language.tag());
    }
}

#[test]
fn what_the_page_cannot_show_is_found() {
    for message in [
        "page-who = { FORM($name, \"dative\") }, { $title }",
        "page-who = { GENDER($name) ->\n *[other] { $title }\n}",
        "page-who = { $name ->\n *[other] { $title }\n}",
        "page-who = { other }\nother = { FORM($name, \"dative\") }",
        "page-who = { $unknown }",
        "page-who = { \"{name}\" }",
        "page-who = *{ $name }*",
        "page-steps = { $count ->\n [1000] many\n *[other] some\n}",
        "page-steps = { $count } of { 6 }",
        "page-sign-door = *A door is open.",
    ] {
        assert_eq!(beyond_the_page("de", message).len(), 1, "{message}");
    }
}

#[test]
fn a_count_picks_its_form_and_what_is_missing_or_broken_is_english() {
    let source = "page-who = { $wrong }\npage-join = Войти\npage-steps = { $count ->\n \
        [0] нет\n [one] { $count } шаг\n [few] { $count } шага\n *[many] { $count } шагов\n}";
    let said = words("ru", source);
    let form = |id: &str, count: usize| {
        let pick = said[id]["picks"].as_str().unwrap().as_bytes()[count] - b'0';
        said[id]["forms"][usize::from(pick)].as_str().unwrap()
    };
    assert_eq!(
        [0, 21, 3, 111].map(|count| form("page-steps", count)),
        ["нет", "{count} шаг", "{count} шага", "{count} шагов"]
    );
    assert_eq!(form("page-points", 21), "{count} points");
    assert_eq!(said["page-join"], "Войти");
    assert_eq!(said["page-who"], "{name}, {title}");
    assert_eq!(said["page-clock"], "{count} s");
}

#[test]
fn the_sites_game_is_given_every_message_but_the_pages() {
    for language in Language::all() {
        let whole = resource(language.source());
        let rest = FluentResource::try_new(language.site_source()).unwrap();
        assert_eq!(ids(&rest).count(), 0);
        assert_eq!(
            rest.entries().count() + ids(&whole).count(),
            whole.entries().count()
        );
    }
}

#[test]
fn the_site_is_given_the_english_of_what_is_missing_or_broken() {
    let source = site_source("way-north = Norden\nway-east = { ?\n");
    let has = |line| source.lines().any(|other| other == line);
    assert!(has("way-north = Norden") && has("way-east = east") && has("way-west = west"));
    assert!(!has("way-north = north") && FluentResource::try_new(source.clone()).is_ok());
}
