//! What a module must be like before an engine sees it. The engine validates its code.

use super::{Export, Import};
use brick_sdk::host::{Fault, text};
use wasmparser::{
    BinaryReaderError, ExportSectionReader, ExternalKind, FuncType, FunctionBody,
    ImportSectionReader, MemorySectionReader, Parser, Payload, TableSectionReader, TypeRef,
    ValType,
};

/// How every module begins.
pub const MAGIC: &[u8] = b"\0asm";
/// In bytes.
pub const MAX_FILE: usize = 2 << 20;
/// Of 64 KiB each.
pub const MAX_PAGES: u64 = 256;
pub const MAX_TABLE: u64 = 4096;
/// Validating takes time for each local and each value of a type, however few bytes declare them.
const MAX_LOCALS: u64 = 1024;
const MAX_PARAMETERS: usize = 32;
const MAX_RESULTS: usize = 8;

/// Checks a module's size, imports, exports, memory and table. Returns the exports that it has.
pub fn inspect(bytes: &[u8]) -> Result<Vec<Export>, Fault> {
    if bytes.len() > MAX_FILE {
        return Err(format!(
            "is too large: a portable cartridge can have {} MiB; build it optimised and stripped",
            MAX_FILE >> 20
        ));
    }
    if !bytes.starts_with(MAGIC) {
        return Err("is not a WebAssembly module".into());
    }
    let mut module = Sections::default();
    for payload in Parser::new(0).parse_all(bytes) {
        module.read(payload.map_err(damaged)?)?;
    }
    let required = [Export::Cartridge, Export::Buffer, Export::Create, Export::Step, Export::Draw];
    if let Some(missing) = required.iter().find(|export| !module.exports.contains(export)) {
        return Err(format!(
            "is WebAssembly, but not a cartridge: it exports no function {}; \
             `brickconsole export --wasm` makes one",
            missing.name()
        ));
    }
    if !module.exports_memory {
        return Err("must export its memory, as `memory`".into());
    }
    Ok(module.exports)
}

fn damaged(error: BinaryReaderError) -> Fault {
    let (why, offset) = (text::clean_line(error.message()), error.offset());
    format!("is damaged or cut off: {why} at byte {offset}; get the file again")
}

/// What the sections so far have said.
#[derive(Default)]
struct Sections {
    /// How many parameters and results each type has. `None` if any is not an `i32`.
    types: Vec<Option<(usize, usize)>>,
    /// The type of each function, with the imported ones first.
    functions: Vec<u32>,
    exports: Vec<Export>,
    exports_memory: bool,
}

impl Sections {
    fn read(&mut self, payload: Payload) -> Result<(), Fault> {
        match payload {
            Payload::TypeSection(types) => {
                for signature in types.into_iter_err_on_gc_types() {
                    self.types.push(arity(&signature.map_err(damaged)?)?);
                }
            }
            Payload::FunctionSection(functions) => {
                for function in functions {
                    self.functions.push(function.map_err(damaged)?);
                }
            }
            Payload::ImportSection(imports) => self.read_imports(imports)?,
            Payload::ExportSection(exports) => self.read_exports(exports)?,
            Payload::MemorySection(memories) => check_memories(memories)?,
            Payload::TableSection(tables) => check_tables(tables)?,
            Payload::CodeSectionEntry(body) => check_locals(&body)?,
            _ => {}
        }
        Ok(())
    }

    fn read_imports(&mut self, imports: ImportSectionReader) -> Result<(), Fault> {
        for import in imports {
            let import = import.map_err(damaged)?;
            let known = Import::ALL.into_iter().find(|known| known.name() == import.name);
            let (Import::MODULE, Some(known), TypeRef::Func(signature)) =
                (import.module, known, import.ty)
            else {
                let name = text::quoted(&format!("{}.{}", import.module, import.name));
                return Err(format!(
                    "imports {name}, which the console doesn't offer; \
                     a cartridge can import only the functions of `brick`, and no WASI"
                ));
            };
            self.functions.push(signature);
            self.check_type(self.functions.len() - 1, known.name(), known.arity())?;
        }
        Ok(())
    }

    fn read_exports(&mut self, exports: ExportSectionReader) -> Result<(), Fault> {
        for export in exports {
            let export = export.map_err(damaged)?;
            let known = Export::ALL.into_iter().find(|known| known.name() == export.name);
            if let (Some(known), ExternalKind::Func) = (known, export.kind) {
                self.check_type(export.index as usize, known.name(), known.arity())?;
                self.exports.push(known);
            }
            self.exports_memory |= export.name == "memory" && export.kind == ExternalKind::Memory;
        }
        Ok(())
    }

    fn check_type(&self, function: usize, name: &str, arity: (usize, usize)) -> Result<(), Fault> {
        let found = self.functions.get(function).and_then(|&index| self.types.get(index as usize));
        if found == Some(&Some(arity)) {
            return Ok(());
        }
        let parameters = vec!["i32"; arity.0].join(", ");
        let result = if arity.1 == 0 { "" } else { " -> i32" };
        Err(format!("has the wrong type for {name}; it must be ({parameters}){result}"))
    }
}

fn arity(signature: &FuncType) -> Result<Option<(usize, usize)>, Fault> {
    let (parameters, results) = (signature.params(), signature.results());
    if parameters.len() > MAX_PARAMETERS || results.len() > MAX_RESULTS {
        return Err(format!(
            "has a function with over {MAX_PARAMETERS} parameters or {MAX_RESULTS} results"
        ));
    }
    let is_plain = parameters.iter().chain(results).all(|&value| value == ValType::I32);
    Ok(is_plain.then_some((parameters.len(), results.len())))
}

/// The module states its own maximum, as that is the only limit that a browser enforces.
fn check_memories(memories: MemorySectionReader) -> Result<(), Fault> {
    if memories.count() > 1 {
        return Err("has more than one memory".into());
    }
    for memory in memories {
        let memory = memory.map_err(damaged)?;
        if memory.memory64 || memory.shared || memory.page_size_log2.is_some() {
            return Err("must have a plain 32-bit memory that is not shared".into());
        }
        if memory.maximum.is_none_or(|pages| pages > MAX_PAGES) {
            return Err(format!(
                "may take too much memory: it must declare a maximum of {MAX_PAGES} pages or \
                 fewer; link it with --max-memory={}",
                MAX_PAGES << 16
            ));
        }
    }
    Ok(())
}

fn check_tables(tables: TableSectionReader) -> Result<(), Fault> {
    if tables.count() > 1 {
        return Err("has more than one table".into());
    }
    for table in tables {
        if table.map_err(damaged)?.ty.maximum.is_none_or(|entries| entries > MAX_TABLE) {
            return Err(format!(
                "has too large a table: it must declare a maximum of {MAX_TABLE} entries or fewer"
            ));
        }
    }
    Ok(())
}

fn check_locals(body: &FunctionBody) -> Result<(), Fault> {
    let mut count = 0;
    for group in body.get_locals_reader().map_err(damaged)? {
        count += u64::from(group.map_err(damaged)?.0);
    }
    if count > MAX_LOCALS {
        return Err(format!("has a function with over {MAX_LOCALS} locals; build it optimised"));
    }
    Ok(())
}
