/// The types that values show.
extension Resolver {
    func memberTable(of value: Value) -> MemberTable {
        switch value {
        case .record(let record): memberTable(of: record.type)
        case .object(let instance): memberTable(of: instance.type)
        case .enumCase(let value): memberTable(of: value.type)
        case .native(let box): memberTable(named: box.typeName)
        case .implicit(let chain): chain.owner.map(memberTable) ?? memberTable(named: .anyType)
        default: memberTable(named: Self.libraryName(of: value))
        }
    }

    /// A collection that has met no type is judged by its first element.
    func type(of value: Value, depth: Int = 6) -> RuntimeType {
        func inner(_ value: Value?) -> RuntimeType {
            guard let value, depth > 0 else { return .undetermined }
            return type(of: value, depth: depth - 1)
        }
        if let declared = value.declaredType { return .declared(declared) }
        switch value {
        case .void: return .void
        case .native(let box): return libraryType(box.typeName)
        case .wrapped(let wrapped): return .optional(inner(wrapped))
        case .null(let wrapped): return .optional(wrapped ?? .undetermined)
        case .array(let elements, let form):
            let element: RuntimeType = form?.element ?? inner(elements.first { !$0.isNil } ?? elements.first)
            return form?.sliceStart == nil ? .array(element) : .generic(libraryType(.sliceType), [element])
        case .set(let table): return .set(table.keyType ?? inner(table.entries.first?.key))
        case .dictionary(let table):
            return .dictionary(
                table.keyType ?? inner(table.entries.first?.key), table.valueType ?? inner(table.entries.first?.value))
        case .tuple(let tuple): return .tuple(tuple.elements.prefix(16).map(inner), labels: tuple.labels)
        case .range(let range):
            let bound: Value? = [range.lower, range.upper].compactMap { $0 }.min { !$0.isLoose && $1.isLoose }
            return .generic(libraryType(Self.libraryName(of: value)), [inner(bound)])
        case .function(let function): return function.type ?? libraryType(.anyType)
        case .type(let type): return .metatype(type)
        case .implicit: return .undetermined
        case .unknown(let unknown): return .unresolved(unknown.name)
        default: return libraryType(Self.libraryName(of: value))
        }
    }

    private static func libraryName(of value: Value) -> Symbol {
        switch value {
        case .int, .number: .intType
        case .double: .doubleType
        case .float: .floatType
        case .string, .literal: .stringType
        case .character: .characterType
        case .substring: .substringType
        case .array(_, let form): form?.sliceStart == nil ? .arrayType : .sliceType
        case .bool: .boolType
        case .dictionary: .dictionaryType
        case .set: .setType
        case .null, .wrapped: .optionalType
        case .built: .builtType
        case .sized(_, let kind): Symbol(kind.rawValue)
        case .range(let range): range.typeName
        case .keyPath: "KeyPath"
        case .unknown: "Unknown"
        default: .anyType
        }
    }
}
