//! Every link in the README and the manual leads to a file, and to a heading that the file has.

use std::path::{Path, PathBuf};

use crate::common::root;

fn pages() -> Vec<PathBuf> {
    [
        vec![root().join("README.md")],
        pages_in("docs"),
        pages_in("docs/families"),
        pages_in("docs/conformance"),
    ]
    .concat()
}

fn pages_in(folder: &str) -> Vec<PathBuf> {
    let paths = std::fs::read_dir(root().join(folder)).unwrap().map(|entry| entry.unwrap().path());
    paths.filter(|path| path.extension().is_some_and(|extension| extension == "md")).collect()
}

/// The lines of a page that are outside its code blocks.
fn prose(page: &Path) -> Vec<String> {
    let mut lines = Vec::new();
    let mut is_code = false;
    for line in std::fs::read_to_string(page).unwrap().lines() {
        if line.starts_with("```") {
            is_code = !is_code;
        } else if !is_code {
            lines.push(line.to_owned());
        }
    }
    lines
}

/// The targets of a page's links and pictures, except those on the web.
fn local_links(page: &Path) -> Vec<String> {
    let mut links = Vec::new();
    for rest in prose(page).join("\n").split("](").skip(1) {
        let (target, _) = rest.split_once(')').expect("a link is closed");
        if !target.contains("://") {
            links.push(target.to_owned());
        }
    }
    links
}

/// The anchors that GitHub gives a page's headings.
fn anchors(page: &Path) -> Vec<String> {
    let mut anchors = Vec::new();
    for heading in prose(page).iter().filter(|line| line.starts_with('#')) {
        let mut anchor = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
        anchor.retain(|character| character.is_alphanumeric() || "-_".contains(character));
        anchors.push(anchor);
    }
    anchors
}

fn leads_somewhere(page: &Path, link: &str) -> bool {
    let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
    let target = if file.is_empty() { page.to_owned() } else { page.with_file_name(file) };
    target.is_file() && (anchor.is_empty() || anchors(&target).iter().any(|found| found == anchor))
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    let mut broken = Vec::new();
    for page in pages() {
        for link in local_links(&page) {
            if !leads_somewhere(&page, &link) {
                broken.push(format!("{}: {link}", page.display()));
            }
        }
    }
    assert!(broken.is_empty(), "these links lead nowhere:\n{}", broken.join("\n"));

    let readme = root().join("README.md");
    assert!(!leads_somewhere(&readme, "docs/absent.md") && !leads_somewhere(&readme, "docs/gates.md#absent"));
}

#[test]
fn the_readme_links_to_every_page() {
    let links = local_links(&root().join("README.md"));
    for page in pages_in("docs") {
        let link = page.strip_prefix(root()).unwrap().to_str().unwrap();
        assert!(links.iter().any(|found| found == link), "README.md has no link to {link}");
    }
}

#[test]
fn every_family_is_in_the_manual() {
    let mut pages = pages_in("docs/families");
    pages.push(root().join("docs/families.md"));
    let text: String = pages.iter().map(|page| std::fs::read_to_string(page).unwrap()).collect();
    for family in models::FAMILIES {
        assert!(text.contains(&format!("`{}`", family.model_types[0])), "{}", family.model_types[0]);
    }
}
