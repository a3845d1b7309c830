/// Finding the member table of a value or type. Each is worked out once for a program.
extension Interpreter {
    func lineage(of value: Value) -> Lineage {
        switch value {
        case .record(let record): lineage(of: record.type)
        case .object(let instance): lineage(of: instance.type)
        case .enumCase(let value): lineage(of: value.type)
        case .native(let box): lineage(named: box.typeName)
        default: lineage(named: Self.libraryName(of: value))
        }
    }

    func lineage(of type: RuntimeType) -> Lineage {
        switch type {
        case .declared(let type): lineage(of: type)
        case .native(let type): lineage(named: type.name)
        case .optional: lineage(named: .optionalType)
        case .array: lineage(named: .arrayType)
        case .set: lineage(named: .setType)
        case .dictionary: lineage(named: .dictionaryType)
        case .tuple, .function: lineage(named: .anyType)
        case .generic(let base, _): lineage(of: base)
        case .unresolved(let name): lineage(named: Symbol(name))
        }
    }

    func lineage(of type: DeclaredType) -> Lineage {
        lineage(key: type.layoutKey) {
            // A value from before a reload takes the new code, if its stored properties are still the same.
            let reloaded: DeclaredType? = program.typesByKey[key: type.key]
            let current: DeclaredType = reloaded?.layoutKey == type.layoutKey ? reloaded ?? type : type
            return Lineage(.declared(current.declaration), type: current, in: self)
        }
    }

    func lineage(named name: Symbol) -> Lineage {
        lineage(key: name.key) { Lineage(.library(name), type: nil, in: self) }
    }

    @inline(__always)
    private func lineage(key: UInt64, make: () -> Lineage) -> Lineage {
        let sharedKey: UInt64 = key ^ library.fingerprint
        let lineage: Lineage = lineages[key: sharedKey] ?? share(make(), key: sharedKey)
        if !lineage.omissions.isEmpty { warnAboutOmissions(in: lineage) }
        return lineage
    }

    private func share(_ lineage: Lineage, key: UInt64) -> Lineage {
        // Letting go of the copy first lets the program's table grow in place.
        lineages = SymbolTable()
        lineages = program.lineages.withLock { (table: inout SymbolTable<Lineage>) in
            table[key: key] = lineage
            return table
        }
        return lineage
    }

    @inline(never)
    private func warnAboutOmissions(in lineage: Lineage) {
        for omission in lineage.omissions { warn(omission.message, at: omission.position) }
    }
}
