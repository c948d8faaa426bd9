//! Within each crate, imports lead from file to file in one direction only: down the map in
//! `docs/architecture.md`.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use syn::visit::{self, Visit};
use syn::{ItemMod, ItemUse, UseTree, Visibility};

type Module = Vec<String>;
/// Each module's imports, as paths from the crate's root, and whether each is a re-export.
type Imports = BTreeMap<Module, Vec<(Module, bool)>>;

fn step(mut path: Module, name: &syn::Ident) -> Module {
    match &*name.to_string() {
        "crate" => path.clear(),
        "super" => drop(path.pop()),
        "self" => {}
        name => path.push(name.into()),
    }
    path
}

fn paths(tree: &UseTree, prefix: Module) -> Vec<Module> {
    match tree {
        UseTree::Path(path) => paths(&path.tree, step(prefix, &path.ident)),
        UseTree::Group(group) => {
            group.items.iter().flat_map(|item| paths(item, prefix.clone())).collect()
        }
        UseTree::Name(name) => vec![step(prefix, &name.ident)],
        UseTree::Rename(name) => vec![step(prefix, &name.ident)],
        UseTree::Glob(_) => vec![prefix],
    }
}

/// What one file names, outside its tests and macros.
#[derive(Default)]
struct File {
    module: Module,
    imports: Vec<(Module, bool)>,
    children: Vec<String>,
}

impl Visit<'_> for File {
    fn visit_item_use(&mut self, item: &ItemUse) {
        let is_export = !matches!(item.vis, Visibility::Inherited);
        let found = paths(&item.tree, self.module.clone());
        self.imports.extend(found.into_iter().map(|path| (path, is_export)));
    }

    /// A path that is spelled out where it is used needs no `use`.
    fn visit_path(&mut self, path: &syn::Path) {
        let names = path.segments.iter().map(|segment| &segment.ident);
        if names.clone().next().is_some_and(|first| first == "crate" || first == "super") {
            self.imports.push((names.fold(self.module.clone(), step), false));
        }
        visit::visit_path(self, path);
    }

    fn visit_item_mod(&mut self, item: &ItemMod) {
        self.children.extend((item.ident != "tests").then(|| item.ident.to_string()));
    }

    /// `pub(super)` uses nothing.
    fn visit_visibility(&mut self, _: &Visibility) {}
}

/// The imports of `module`, whose code is at `place`, and of all the modules inside it.
fn read(place: &Path, module: Module) -> Imports {
    let names = [place.join("lib.rs"), place.join("mod.rs"), place.with_extension("rs")];
    let Some(text) = names.iter().find_map(|name| fs::read_to_string(name).ok()) else {
        return Imports::new();
    };
    let mut file = File { module: module.clone(), ..File::default() };
    file.visit_file(&syn::parse_file(&text).unwrap());
    let child = |name: String| read(&place.join(&name), [module.clone(), vec![name]].concat());
    file.children.into_iter().flat_map(child).chain([(module.clone(), file.imports)]).collect()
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

/// The line of each module in one crate's part of `map`. A folder's modules are indented below it.
fn lines_in(map: &str, name: &str) -> BTreeMap<Module, usize> {
    let (_, part) = map.split_once(&format!("\n{name}/\n")).unwrap();
    let (mut lines, mut last) = (BTreeMap::new(), Module::new());
    for (number, line) in part.lines().take_while(|line| line.starts_with("  ")).enumerate() {
        let text = line.trim_start();
        let depth = (line.len() - text.len()) / 2 - 1;
        for name in text.split("  ").next().unwrap().split(", ") {
            last = [&last[..depth], &[name.trim_end_matches('/').into()]].concat();
            lines.insert(last.clone(), number);
        }
    }
    lines
}

/// Where the map is wrong. It may leave out all the modules of a folder, but not some of them.
fn faults(imports: &Imports, lines: &BTreeMap<Module, usize>) -> BTreeSet<String> {
    let gone = lines.keys().filter(|module| !imports.contains_key(*module));
    let mut faults: BTreeSet<_> =
        gone.map(|gone| format!("{} does not exist", gone.join("/"))).collect();
    for (module, used) in imports.iter().filter(|(module, _)| !module.is_empty()) {
        let folder = |module: &Module| module[..module.len() - 1].to_vec();
        if !lines.contains_key(module) && lines.keys().any(|one| folder(one) == folder(module)) {
            faults.insert(format!("{} is not listed", module.join("/")));
        }
        for other in used.iter().map(|(path, _)| home(path, imports)) {
            let Some(fork) = module.iter().zip(&other).position(|(a, b)| a != b) else { continue };
            let (user, other) = (&module[..=fork], &other[..=fork]);
            if lines.get(user).zip(lines.get(other)).is_some_and(|(user, other)| other <= user) {
                faults.insert(format!(
                    "{} uses {}, which is not below it",
                    module.join("/"),
                    other.join("/")
                ));
            }
        }
    }
    faults
}

fn in_crates(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path)
}

fn imports_of(name: &str) -> Imports {
    let imports = read(&in_crates(name).join("src"), Vec::new());
    assert!(imports.len() > 2, "{name} was not read");
    imports
}

fn imports_among(files: [(&str, &str); 3]) -> Imports {
    let folder = tempfile::tempdir().unwrap();
    files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
    read(folder.path(), Vec::new())
}

#[test]
fn no_files_import_each_other() {
    for name in ["domain", "engine", "tui", "app"] {
        assert_eq!(circles(&imports_of(name)), [""; 0], "in {name}");
    }
}

#[test]
fn a_module_uses_only_those_below_it_in_the_manuals_map() {
    let manual = fs::read_to_string(in_crates("../docs/architecture.md")).unwrap();
    for name in ["engine", "tui", "app"] {
        let faults = faults(&imports_of(name), &lines_in(&manual, name));
        assert!(faults.is_empty(), "{name} differs from docs/architecture.md#map: {faults:#?}");
    }
}

#[test]
fn a_circle_through_a_re_export_is_found() {
    let imports = imports_among([
        ("lib.rs", "mod a; mod b; pub use a::A;"),
        ("a.rs", "use super::b::B;"),
        ("b.rs", "use crate::A;"),
    ]);
    assert_eq!(circles(&imports), ["a", "b"]);
}

#[test]
fn a_map_in_the_wrong_order_or_with_the_wrong_modules_is_found() {
    let imports = imports_among([
        ("lib.rs", "mod a; mod b; pub use b::B;"),
        ("a.rs", "fn f() { crate::B::new(); }"),
        ("b.rs", ""),
    ]);
    for (map, expected) in [
        ("  a  the top\n  b", None),
        ("  b\n  a", Some("a uses b, which is not below it")),
        ("  a, b", Some("a uses b, which is not below it")),
        ("  a", Some("b is not listed")),
        ("  a/\n    c\n  b", Some("a/c does not exist")),
    ] {
        let faults = faults(&imports, &lines_in(&format!("\nx/\n{map}"), "x"));
        assert_eq!(Vec::from_iter(faults), Vec::from_iter(expected), "{map}");
    }
}
