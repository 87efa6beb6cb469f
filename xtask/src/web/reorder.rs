//! Putting a WebAssembly module's functions in an order that compresses well.
//!
//! gzip finds repeats only within 32 KB, and the linker scatters the copies of a generic function over
//! megabytes. Side by side they weigh a tenth less. No function changes but for the numbers in its calls.

use std::cmp::Reverse;
use std::convert::Infallible;

use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{CodeSection, FunctionSection, Module};
use wasmparser::{
    CodeSectionReader, CustomSectionReader, FunctionSectionReader, Operator, Parser, Payload, TypeRef,
};

use crate::shell::Result;

/// A call to a function with a lower number than this is a byte shorter.
const SHORT_CALLS: usize = 128;
/// The length of a fingerprint.
const WORDS: usize = 64;

/// A bit for each run of four bytes that a function has, by its hash.
type Fingerprint = [u64; WORDS];

/// The same module with similar functions together, and without its custom sections.
pub fn reorder(wasm: &[u8]) -> Result<Vec<u8>> {
    let (mut imports, mut prints, mut callees) = (0, Vec::new(), Vec::new());
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::ImportSection(section) => {
                for import in section.into_imports() {
                    imports += usize::from(matches!(import?.ty, TypeRef::Func(_)));
                }
            }
            Payload::CodeSectionEntry(body) => {
                prints.push(fingerprint(body.as_bytes()));
                for operator in body.get_operators_reader()? {
                    if let Operator::Call { function_index } = operator? {
                        callees.extend((function_index as usize).checked_sub(imports));
                    }
                }
            }
            _ => {}
        }
    }
    let mut calls = vec![0; prints.len()];
    callees.into_iter().for_each(|callee| calls[callee] += 1);
    let mut order: Vec<_> = (0..prints.len()).collect();
    order.sort_by_key(|&function| Reverse(calls[function]));
    let (popular, rest) = order.split_at_mut(SHORT_CALLS.saturating_sub(imports).min(prints.len()));
    chain(popular, &prints);
    chain(rest, &prints);

    let mut numbers: Vec<_> = (0..(imports + order.len()) as u32).collect();
    for (place, function) in order.iter().enumerate() {
        numbers[imports + function] = (imports + place) as u32;
    }
    let mut module = Module::new();
    Renumbering { order, numbers }.parse_core_module(&mut module, Parser::new(0), wasm)?;
    Ok(module.finish())
}

fn fingerprint(body: &[u8]) -> Fingerprint {
    let mut bits = [0; WORDS];
    for run in body.windows(4) {
        let hash = run.iter().fold(0u32, |hash, &byte| (hash ^ u32::from(byte)).wrapping_mul(0x9E37_79B1));
        let bit = (hash >> 16) as usize % (64 * WORDS);
        bits[bit / 64] |= 1 << (bit % 64);
    }
    bits
}

/// Follows each function by the one of those left that is most like it.
fn chain(functions: &mut [usize], prints: &[Fingerprint]) {
    let sizes: Vec<u32> =
        prints.iter().map(|print| print.iter().map(|word| word.count_ones()).sum()).collect();
    for place in 1..functions.len() {
        let last = functions[place - 1];
        let likeness = |other: usize| {
            let shared: u32 =
                prints[last].iter().zip(&prints[other]).map(|(a, b)| (a & b).count_ones()).sum();
            (shared << 16) / (sizes[last] + sizes[other] - shared).max(1)
        };
        let next = (place..functions.len()).max_by_key(|&index| likeness(functions[index]));
        functions.swap(place, next.unwrap_or(place));
    }
}

struct Renumbering {
    /// The module's own functions, by their old places.
    order: Vec<usize>,
    /// Each function's new number, by its old one. Imports come first, and keep theirs.
    numbers: Vec<u32>,
}

type Written<T = ()> = std::result::Result<T, Error>;

impl Reencode for Renumbering {
    type Error = Infallible;

    fn function_index(&mut self, function: u32) -> Written<u32> {
        Ok(self.numbers[function as usize])
    }

    fn parse_function_section(&mut self, new: &mut FunctionSection, old: FunctionSectionReader) -> Written {
        let types = old.into_iter().collect::<wasmparser::Result<Vec<_>>>()?;
        for &function in &self.order {
            new.function(types[function]);
        }
        Ok(())
    }

    fn parse_code_section(&mut self, new: &mut CodeSection, old: CodeSectionReader) -> Written {
        let bodies = old.into_iter().collect::<wasmparser::Result<Vec<_>>>()?;
        self.order
            .clone()
            .into_iter()
            .try_for_each(|function| self.parse_function_body(new, bodies[function].clone()))
    }

    fn parse_custom_section(&mut self, _: &mut Module, _: CustomSectionReader) -> Written {
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use wasm_encoder::{ExportKind, ExportSection, Function, TypeSection};

    use super::*;

    /// A module whose functions each make one call, with one of them exported.
    fn module(callees: &[u32], main: u32) -> Vec<u8> {
        let (mut types, mut functions) = (TypeSection::new(), FunctionSection::new());
        let (mut exports, mut code) = (ExportSection::new(), CodeSection::new());
        types.ty().function([], []);
        exports.export("main", ExportKind::Func, main);
        for &callee in callees {
            let mut body = Function::new([]);
            body.instructions().call(callee).end();
            functions.function(0);
            code.function(&body);
        }
        let mut module = Module::new();
        module.section(&types).section(&functions).section(&exports).section(&code);
        module.finish()
    }

    #[test]
    fn calls_and_exports_follow_the_functions_that_move() -> Result {
        assert_eq!(reorder(&module(&[1, 1], 0))?, module(&[0, 0], 1));
        Ok(())
    }
}
