//! Parses the crate's own source files, and collects what the layering tests ask about.

use std::{collections::BTreeSet, fs, path::Path};

use syn::{
    Attribute, FnArg, Ident, Item, Pat, Signature, UseTree, Visibility,
    visit::{self, Visit},
};

/// What one file imports and defines.
#[derive(Default)]
pub struct SourceFile {
    /// The module that the file holds, such as `["games", "snake", "level"]`.
    pub module: Vec<String>,
    /// The paths that the file names outside its tests, each from the crate's root.
    pub imports: BTreeSet<Vec<String>>,
    /// The structs, enums, traits and type aliases that the file defines outside its tests.
    pub types: Vec<String>,
    /// The functions that have a parameter written as a tuple pattern.
    pub functions_with_tuple_parameters: Vec<String>,
    /// Every identifier in the file. Comments and strings have none.
    pub identifiers: BTreeSet<String>,
}

impl SourceFile {
    /// Parses `code` as the module `module`, which is written as `games/snake/level`.
    pub fn parse(module: &str, code: &str) -> Self {
        let module: Vec<String> = module.split_terminator('/').map(String::from).collect();
        let mut collector = Collector {
            current_module: module.clone(),
            is_in_test: false,
            file: Self {
                module,
                ..Self::default()
            },
        };
        collector.visit_file(&syn::parse_file(code).unwrap());
        collector.file
    }

    /// Parses every file under `src`, except the program's entry point.
    pub fn all() -> Vec<Self> {
        let mut files = Vec::new();
        parse_folder(
            &Path::new(env!("CARGO_MANIFEST_DIR")).join("src"),
            "",
            &mut files,
        );
        files
    }

    /// The file's module, written as `games/snake/level`.
    pub fn name(&self) -> String {
        self.module.join("/")
    }

    pub fn is_test(&self) -> bool {
        self.module
            .iter()
            .any(|name| name == "tests" || name == "testing")
    }
}

fn parse_folder(folder: &Path, module: &str, files: &mut Vec<SourceFile>) {
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap();
        let child = format!("{module}{name}/");
        if path.is_dir() {
            parse_folder(&path, &child, files);
        } else if path.extension() == Some("rs".as_ref()) && child != "main/" {
            let own_module = if ["mod", "lib"].contains(&name) {
                module
            } else {
                &child
            };
            files.push(SourceFile::parse(
                own_module,
                &fs::read_to_string(&path).unwrap(),
            ));
        }
    }
}

/// Walks one file's syntax tree, and fills in its [`SourceFile`].
struct Collector {
    file: SourceFile,
    /// The file's module, followed by any inline modules around the item that is being visited.
    current_module: Vec<String>,
    is_in_test: bool,
}

impl Collector {
    /// Records a path, with `crate`, `self` and `super` resolved.
    ///
    /// A path into another crate is recorded as if it were inside the current module. No file has that
    /// name, so the path counts as the file importing itself.
    fn add_import(&mut self, segments: &[String]) {
        if self.is_in_test {
            return;
        }
        let mut path = self.current_module.clone();
        for segment in segments {
            match segment.as_str() {
                "crate" => path.clear(),
                "super" => drop(path.pop()),
                "self" => {}
                _ => path.push(segment.clone()),
            }
        }
        self.file.imports.insert(path);
    }

    fn add_use_tree(&mut self, prefix: &[String], tree: &UseTree) {
        let extended = |name: &Ident| [prefix, &[name.to_string()]].concat();
        match tree {
            UseTree::Path(path) => self.add_use_tree(&extended(&path.ident), &path.tree),
            UseTree::Name(name) => self.add_import(&extended(&name.ident)),
            UseTree::Rename(rename) => self.add_import(&extended(&rename.ident)),
            UseTree::Glob(_) => self.add_import(prefix),
            UseTree::Group(group) => {
                for item in &group.items {
                    self.add_use_tree(prefix, item);
                }
            }
        }
    }

    fn add_type(&mut self, name: &Ident) {
        if !self.is_in_test {
            self.file.types.push(name.to_string());
        }
    }

    /// Collects the identifiers of a macro call or an attribute, which `syn` leaves unparsed.
    fn add_identifiers(&mut self, tokens: &str) {
        let outside_strings = tokens.split('"').step_by(2);
        for code in outside_strings {
            let words = code.split(|c: char| !c.is_alphanumeric() && c != '_');
            self.file.identifiers.extend(words.map(String::from));
        }
    }
}

fn is_cfg_test(attribute: &Attribute) -> bool {
    let Ok(list) = attribute.meta.require_list() else {
        return false;
    };
    list.path.is_ident("cfg") && list.tokens.to_string() == "test"
}

impl Visit<'_> for Collector {
    fn visit_item(&mut self, item: &Item) {
        let was_in_test = self.is_in_test;
        match item {
            Item::Use(item) if !item.attrs.iter().any(is_cfg_test) => {
                self.add_use_tree(&[], &item.tree)
            }
            Item::Struct(item) => self.add_type(&item.ident),
            Item::Enum(item) => self.add_type(&item.ident),
            Item::Trait(item) => self.add_type(&item.ident),
            Item::Type(item) => self.add_type(&item.ident),
            Item::Mod(item) => {
                self.is_in_test |= item.attrs.iter().any(is_cfg_test);
                self.current_module.push(item.ident.to_string());
            }
            _ => {}
        }
        visit::visit_item(self, item);
        if matches!(item, Item::Mod(_)) {
            self.current_module.pop();
        }
        self.is_in_test = was_in_test;
    }

    fn visit_path(&mut self, path: &syn::Path) {
        // A single name is a local variable, or an item whose `use` has been recorded already.
        if path.segments.len() > 1 {
            let segments: Vec<String> = path
                .segments
                .iter()
                .map(|segment| segment.ident.to_string())
                .collect();
            self.add_import(&segments);
        }
        visit::visit_path(self, path);
    }

    /// Skips `pub(in crate::games)`, which names a module without importing it.
    fn visit_visibility(&mut self, _: &Visibility) {}

    fn visit_signature(&mut self, signature: &Signature) {
        let is_tuple = |input: &FnArg| matches!(input, FnArg::Typed(typed) if matches!(*typed.pat, Pat::Tuple(_)));
        if signature.inputs.iter().any(is_tuple) {
            self.file
                .functions_with_tuple_parameters
                .push(signature.ident.to_string());
        }
        visit::visit_signature(self, signature);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.add_identifiers(&call.tokens.to_string());
        visit::visit_macro(self, call);
    }

    fn visit_meta_list(&mut self, list: &syn::MetaList) {
        self.add_identifiers(&list.tokens.to_string());
    }

    fn visit_ident(&mut self, identifier: &Ident) {
        self.file.identifiers.insert(identifier.to_string());
    }
}
