extension Interpreter {
    /// The property's annotation, looked up.
    package func type(of property: StoredProperty) -> RuntimeType? { property.type.map { resolve($0) } }

    package func type(of value: Value) -> RuntimeType { type(of: value, fuel: 8) }

    func libraryType(_ name: Symbol) -> RuntimeType {
        library.types[name].map { .native($0) } ?? .unresolved(name.text)
    }

    func resolve(_ name: TypeName, fuel: Int = 32) -> RuntimeType {
        guard fuel > 0 else { return .unresolved("…") }
        func inner(_ name: TypeName) -> RuntimeType { resolve(name, fuel: fuel - 1) }
        switch name.shape {
        case .optional(let wrapped): return .optional(inner(wrapped))
        case .array(let element): return .array(inner(element))
        case .dictionary(let key, let value): return .dictionary(inner(key), inner(value))
        case .tuple(let elements, let labels): return .tuple(elements.map(inner), labels: labels)
        case .function(_, let result): return .function(result: inner(result))
        case .opaque(let constraint): return inner(constraint)
        case .composition(let parts): return parts.first.map(inner) ?? libraryType(.anyType)
        case .metatype: return libraryType(.anyType)
        case .named(let path, let arguments):
            let base: RuntimeType = resolve(path: path, from: name.scope, fuel: fuel)
            if arguments.isEmpty { return base }
            return path.last == .setType ? .set(inner(arguments[0])) : .generic(base, arguments.map(inner))
        }
    }

    /// The type that a bare name means in a scope, if source declares it.
    func declaredType(named name: Symbol, from scope: Scope, fuel: Int = 32) -> RuntimeType? {
        program.visibleEntry(named: name, from: scope, besides: library).map { type(of: $0, fuel: fuel) }
    }

    func type(named name: Symbol, inModule module: Symbol) -> RuntimeType? {
        let native: RuntimeType? = library.types[name].map { .native($0) }
        if Library.modules.contains(module) { return native }
        return program.index.topLevelEntry(named: name, inModule: module).map { type(of: $0, fuel: 16) } ?? native
    }

    /// The library's type of the same name as a declared one. Swift tells the two apart by what fits.
    func namesake(of type: RuntimeType) -> RuntimeType? {
        guard case .declared(let declared) = type.base else { return nil }
        return library.types[declared.declaration.name].map { .native($0) }
    }

    func nestedType(_ name: Symbol, in outer: RuntimeType, from scope: Scope? = nil, fuel: Int = 32) -> RuntimeType? {
        let keys: [UInt64]
        switch outer.base {
        case .declared(let type): keys = type.ancestors.map(\.key)
        case .native(let type): keys = ([type.name] + (library.aliases[type.name] ?? [])).map(\.key)
        default: keys = [Symbol(outer.name).key]
        }
        for key in keys {
            if let entry = program.index.entry(named: name, in: key, from: scope) { return type(of: entry, fuel: fuel) }
        }
        if name == "ID", let identifier = lineage(of: outer).members["id"]?.properties.first?.declaration {
            return identifier.type.map { resolve($0, fuel: fuel - 4) } ?? .unresolved("ID")
        }
        return library.types[Symbol("\(outer.base.name).\(name)")].map { .native($0) }
    }

    /// The type whose members a type scope declares.
    func owner(of scope: Scope) -> RuntimeType? {
        switch program.index.owners[key: scope.key] {
        case .declared(let type): program.typesByKey[key: type.inner.key].map { .declared($0) }
        case .library(let name): libraryType(name)
        case nil: nil
        }
    }

    /// What `Self` means in a scope, when no value says more.
    func selfType(in scope: Scope) -> RuntimeType? {
        guard let scope = scope.typeScope else { return nil }
        if case .extending(_, let path?) = scope.kind, path != [.selfType] {
            return resolve(path: path, from: scope, fuel: 8)
        }
        return owner(of: scope)
    }

    /// Whether `value as? type` succeeds.
    func isInstance(_ value: Value, of type: RuntimeType, fuel: Int = 8) -> Bool {
        guard fuel > 0 else { return true }
        func all(_ values: [Value], _ type: RuntimeType) -> Bool {
            values.prefix(64).allSatisfy { isInstance($0, of: type, fuel: fuel - 1) }
        }
        switch (type, value.unwrapped) {
        case (.optional(let wrapped), let value): return value.isNil || isInstance(value, of: wrapped, fuel: fuel - 1)
        case (_, .null), (_, .unknown): return false
        case (.generic(let base, _), let value): return isInstance(value, of: base, fuel: fuel - 1)
        case (.array(let element), .array(let values, _)): return all(values, element)
        case (.set(let element), .set(let table)): return all(table.keys, element)
        case (.dictionary(let key, let element), .dictionary(let table)):
            return all(table.keys, key) && all(table.values, element)
        case (.tuple(let types, _), .tuple(let tuple)):
            return types.count == tuple.elements.count && zip(tuple.elements, types).allSatisfy { all([$0], $1) }
        case (.function, .function): return true
        case (.declared(let type), let value): return lineage(of: value).names[type.declaration.name] != nil
        case (.native(let type), let value): return lineage(of: value).names[type.name] != nil
        case (.unresolved(let name), let value):
            // A short name is a generic parameter, which is not checked.
            return name.count <= 2 || lineage(of: value).names[Symbol(name)] != nil
        default: return false
        }
    }

    private func resolve(path: [Symbol], from scope: Scope, fuel: Int) -> RuntimeType {
        guard let first = path.first else { return libraryType(.anyType) }
        var type: RuntimeType
        var rest: ArraySlice<Symbol> = path.dropFirst()
        if program.index.isModule(first, in: scope), let name = rest.popFirst() {
            type = self.type(named: name, inModule: first) ?? .unresolved(name.text)
        } else if scope.declaresGeneric(first) {
            type = .unresolved(first.text)
        } else if first == .selfType, let own = selfType(in: scope) {
            type = own
        } else if let declared = declaredType(named: first, from: scope, fuel: fuel) {
            type = declared
        } else if let native = library.types[first] {
            type = .native(native)
        } else {
            let outer: RuntimeType? = scope.typeScope.flatMap(owner)
            type = outer.flatMap { nestedType(first, in: $0, from: scope, fuel: fuel) } ?? .unresolved(first.text)
        }
        for name in rest {
            type = nestedType(name, in: type, from: scope, fuel: fuel) ?? .unresolved("\(type.name).\(name)")
        }
        return type
    }

    private func type(of entry: TypeIndex.Entry, fuel: Int) -> RuntimeType {
        switch entry {
        case .type(let type):
            program.typesByKey[key: type.inner.key].map { .declared($0) } ?? .unresolved(type.name.text)
        case .alias(let alias): resolve(alias.target, fuel: fuel - 4)
        }
    }

    private func type(of value: Value, fuel: Int) -> RuntimeType {
        func inner(_ value: Value?) -> RuntimeType {
            guard let value, fuel > 0 else { return libraryType(.anyType) }
            return type(of: value, fuel: fuel - 1)
        }
        if let declared = value.declaredType { return .declared(declared) }
        switch value {
        case .native(let box): return libraryType(box.typeName)
        case .wrapped(let wrapped): return .optional(inner(wrapped))
        case .null: return .optional(inner(nil))
        case .array(let elements, _): return .array(inner(elements.first))
        case .set(let table): return .set(inner(table.entries.first?.key))
        case .dictionary(let table):
            return .dictionary(inner(table.entries.first?.key), inner(table.entries.first?.value))
        case .tuple(let tuple): return .tuple(tuple.elements.map(inner), labels: tuple.labels)
        case .unknown(let unknown): return .unresolved(unknown.name)
        default: return libraryType(Self.libraryName(of: value))
        }
    }

    static func libraryName(of value: Value) -> Symbol {
        switch value {
        case .int, .number: .intType
        case .double: .doubleType
        case .string, .literal: .stringType
        case .array: .arrayType
        case .bool: .boolType
        case .dictionary: .dictionaryType
        case .set: .setType
        case .null, .wrapped: .optionalType
        case .built: .builtType
        case .sized(_, let kind): Symbol(kind.rawValue)
        case .range(let range): range.isClosed ? "ClosedRange" : "Range"
        case .keyPath: "KeyPath"
        case .unknown: "Unknown"
        default: .anyType
        }
    }
}
