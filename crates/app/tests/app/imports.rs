//! Within each crate, `use` declarations lead from file to file in one direction only.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use syn::{Item, UseTree, Visibility};

type Module = Vec<String>;
/// Each module's imports, as paths from the crate's root, and whether each is a re-export.
type Imports = BTreeMap<Module, Vec<(Module, bool)>>;

fn paths(tree: &UseTree, mut prefix: Module) -> Vec<Module> {
    match tree {
        UseTree::Path(path) => {
            match &*path.ident.to_string() {
                "crate" => prefix.clear(),
                "super" => drop(prefix.pop()),
                "self" => {}
                name => prefix.push(name.into()),
            }
            paths(&path.tree, prefix)
        }
        UseTree::Group(group) => {
            group.items.iter().flat_map(|item| paths(item, prefix.clone())).collect()
        }
        UseTree::Name(name) => vec![[prefix, vec![name.ident.to_string()]].concat()],
        UseTree::Rename(_) | UseTree::Glob(_) => vec![prefix],
    }
}

fn read(folder: &Path, module: Module, imports: &mut Imports) {
    let names = [folder.join("lib.rs"), folder.join("mod.rs"), folder.with_extension("rs")];
    let Some(text) = names.iter().find_map(|name| fs::read_to_string(name).ok()) else { return };
    imports.insert(module.clone(), Vec::new());
    for item in syn::parse_file(&text).unwrap().items {
        match item {
            Item::Use(item) => {
                let is_export = !matches!(item.vis, Visibility::Inherited);
                let found =
                    paths(&item.tree, module.clone()).into_iter().map(|path| (path, is_export));
                imports.get_mut(&module).unwrap().extend(found);
            }
            Item::Mod(item) if item.ident != "tests" => {
                let name = item.ident.to_string();
                read(&folder.join(&name), [module.clone(), vec![name]].concat(), imports);
            }
            _ => {}
        }
    }
}

/// The module that defines `path`. Another crate's items count as the importer's own.
fn home(path: &[String], imports: &Imports) -> Module {
    let length = (0..=path.len()).rfind(|&length| imports.contains_key(&path[..length])).unwrap();
    let is_it =
        |(other, is_export): &&(Module, bool)| *is_export && other.last() == path.get(length);
    match imports[&path[..length]].iter().find(is_it) {
        Some((original, _)) => home(original, imports),
        None => path[..length].to_vec(),
    }
}

/// The modules that are in a circle of imports, or between two.
fn circles(imports: &Imports) -> Vec<String> {
    let uses = |module: &Module| -> BTreeSet<Module> {
        let used = imports[module].iter().filter(|(_, is_export)| !is_export);
        used.map(|(path, _)| home(path, imports)).filter(|other| other != module).collect()
    };
    let mut left: BTreeMap<_, _> = imports.keys().map(|module| (module, uses(module))).collect();
    for _ in 0..imports.len() {
        let before = left.clone();
        left.retain(|module, used| {
            used.iter().any(|other| before.contains_key(other))
                && before.values().any(|used| used.contains(*module))
        });
    }
    left.keys().map(|module| module.join("::")).collect()
}

fn circles_in(source: &Path) -> Vec<String> {
    let mut imports = Imports::new();
    read(source, Vec::new(), &mut imports);
    assert!(imports.len() > 2, "{} was not read", source.display());
    circles(&imports)
}

#[test]
fn no_files_import_each_other() {
    for name in ["domain", "engine", "tui", "app"] {
        let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(name).join("src");
        assert_eq!(circles_in(&source), [""; 0], "in {name}");
    }
}

#[test]
fn a_circle_through_a_re_export_is_found() {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in [
        ("lib.rs", "mod a; mod b; pub use a::A;"),
        ("a.rs", "use super::b::B;"),
        ("b.rs", "use crate::A;"),
    ] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    assert_eq!(circles_in(folder.path()), ["a", "b"]);
}
