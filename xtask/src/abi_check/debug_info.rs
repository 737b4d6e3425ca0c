//! Reads types from DWARF, which is each compiler's own account of what it laid out.

use anyhow::{Context, Result};
use gimli::{AttributeValue, DwAt, EndianSlice, LittleEndian};
use object::{Object, ObjectSection};

use super::types::{ANONYMOUS, Field, Id, Record, Type, Types, VOID};

/// How the names of `Option` and `Result` start. rustc spells types otherwise for Microsoft's debuggers.
const WRAPPERS: [&str; 4] = ["Option<", "Result<", "enum2$<core::option::Option<", "enum2$<core::result::Result<"];

type Bytes<'a> = EndianSlice<'a, LittleEndian>;
type Entry<'a> = gimli::DebuggingInformationEntry<Bytes<'a>>;

/// Reads the units of a linked file whose source is named `probe`, which leaves out the standard libraries.
pub fn read(file: &object::File) -> Result<Types> {
    let dwarf = gimli::Dwarf::load(|section| {
        let data = file.section_by_name(section.name()).map_or(Ok(&[][..]), |section| section.data());
        data.map(|data| Bytes::new(data, LittleEndian))
    })?;
    let mut types = Types::default();
    types.by_id.insert(VOID, Type::Void);
    let mut headers = dwarf.units();
    while let Some(header) = headers.next()? {
        let unit = dwarf.unit(header)?;
        if unit.name.is_some_and(|name| name.to_string_lossy().contains("probe.")) {
            Reader { unit: unit.unit_ref(&dwarf), types: &mut types }.visit(unit.entries_tree(None)?.root()?)?;
        }
    }
    Ok(types)
}

struct Reader<'a, 'b> {
    unit: gimli::UnitRef<'b, Bytes<'a>>,
    types: &'b mut Types,
}

impl<'a> Reader<'a, '_> {
    /// Records an entry and everything below it, and returns the entry for its parent to use.
    fn visit(&mut self, node: gimli::EntriesTreeNode<Bytes<'a>>) -> Result<Entry<'a>> {
        let entry = node.entry().clone();
        let mut children = Vec::new();
        let mut nodes = node.children();
        while let Some(child) = nodes.next()? {
            children.push(self.visit(child)?);
        }
        let name = self.name(&entry);
        if let Some(kind) = self.to_type(&entry, name.as_deref().unwrap_or_default(), &children)? {
            let id = entry.offset().to_unit_section_offset(&self.unit.header).0;
            self.types.by_id.insert(id, kind);
            self.types.names.extend(name.map(|name| (id, name)));
        } else if entry.tag() == gimli::DW_TAG_variable {
            let id = self.target(&entry);
            self.types.variables.extend(name.map(|name| (name, id)));
        }
        Ok(entry)
    }

    fn to_type(&self, entry: &Entry<'a>, name: &str, children: &[Entry<'a>]) -> Result<Option<Type>> {
        let tagged = |tag| children.iter().filter(move |child| child.tag() == tag);
        let size = number(entry, gimli::DW_AT_byte_size);
        let known_size = || size.with_context(|| format!("{name} has no size"));
        Ok(Some(match entry.tag() {
            _ if matches!(name, "()" | "c_void" | "tuple$<>" | "enum2$<core::ffi::c_void>") => Type::Void,
            gimli::DW_TAG_base_type => match entry.attr_value(gimli::DW_AT_encoding) {
                Some(AttributeValue::Encoding(gimli::DW_ATE_float)) => Type::Float { size: known_size()? },
                Some(AttributeValue::Encoding(gimli::DW_ATE_signed | gimli::DW_ATE_signed_char)) => {
                    Type::Integer { size: known_size()?, signed: true }
                }
                _ => Type::Integer { size: known_size()?, signed: false },
            },
            gimli::DW_TAG_pointer_type => Type::Pointer(self.target(entry)),
            gimli::DW_TAG_typedef
            | gimli::DW_TAG_const_type
            | gimli::DW_TAG_volatile_type
            | gimli::DW_TAG_restrict_type => Type::Alias(self.target(entry)),
            gimli::DW_TAG_array_type => {
                Type::Array(self.target(entry), tagged(gimli::DW_TAG_subrange_type).map(length).product())
            }
            gimli::DW_TAG_subroutine_type => Type::Function {
                parameters: tagged(gimli::DW_TAG_formal_parameter).map(|child| self.target(child)).collect(),
                result: self.target(entry),
            },
            gimli::DW_TAG_enumeration_type => Type::Enum {
                size: known_size()?,
                enumerators: tagged(gimli::DW_TAG_enumerator).filter_map(|child| self.name(child)).collect(),
            },
            // An enum's type arguments stand on its variants.
            _ if WRAPPERS.iter().any(|wrapper| name.starts_with(wrapper)) => {
                let variant = tagged(gimli::DW_TAG_structure_type).find_map(|child| self.payload(child));
                Type::Alias(variant.unwrap_or(VOID))
            }
            tag @ (gimli::DW_TAG_structure_type | gimli::DW_TAG_union_type) => Type::Record(Record {
                is_union: tag == gimli::DW_TAG_union_type,
                size,
                // clang states it only on the member that asked for it.
                alignment: number(entry, gimli::DW_AT_alignment)
                    .or(tagged(gimli::DW_TAG_member).filter_map(|child| number(child, gimli::DW_AT_alignment)).max()),
                fields: tagged(gimli::DW_TAG_member).map(|child| self.field(child)).collect(),
            }),
            _ => return Ok(None),
        }))
    }

    /// What `Some` or `Ok` holds.
    fn payload(&self, variant: &Entry<'a>) -> Option<Id> {
        let id = variant.offset().to_unit_section_offset(&self.unit.header).0;
        self.types.wrapped(id).filter(|_| matches!(self.types.name(id), Some("Some" | "Ok")))
    }

    fn field(&self, member: &Entry<'a>) -> Field {
        let access = member.attr_value(gimli::DW_AT_accessibility);
        let bit_offset = number(member, gimli::DW_AT_data_bit_offset).unwrap_or(0);
        Field {
            name: self.name(member).unwrap_or_else(|| ANONYMOUS.into()),
            offset: number(member, gimli::DW_AT_data_member_location).unwrap_or(bit_offset / 8),
            id: self.target(member),
            is_public: matches!(access, None | Some(AttributeValue::Accessibility(gimli::DW_ACCESS_public))),
        }
    }

    fn name(&self, entry: &Entry<'a>) -> Option<String> {
        let name = self.unit.attr_string(entry.attr_value(gimli::DW_AT_name)?).ok()?;
        Some(name.to_string_lossy().into_owned())
    }

    fn target(&self, entry: &Entry<'a>) -> Id {
        match entry.attr_value(gimli::DW_AT_type) {
            Some(AttributeValue::UnitRef(offset)) => offset.to_unit_section_offset(&self.unit.header).0,
            Some(AttributeValue::DebugInfoRef(offset)) => offset.0,
            _ => VOID,
        }
    }
}

fn number(entry: &Entry, attribute: DwAt) -> Option<u64> {
    entry.attr_value(attribute)?.udata_value()
}

fn length(dimension: &Entry) -> u64 {
    let last_index = number(dimension, gimli::DW_AT_upper_bound);
    number(dimension, gimli::DW_AT_count).or(last_index.map(|last| last + 1)).unwrap_or(0)
}
