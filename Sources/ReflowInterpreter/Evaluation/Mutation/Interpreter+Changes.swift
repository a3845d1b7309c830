/// Making a change at the end of its path.
extension Interpreter {
    func make(_ change: Mutation, to value: inout Value, type: RuntimeType?) throws -> Bool {
        switch change {
        case .assign(let new):
            if new.isNil, case .object(let old) = value.unwrapped, heap.weaklyHeld.contains(old.serial) {
                warn("objects are never freed here, so weak references to this \(old.type.name) stay set")
            }
            // In an initializer of an enum or a library type, `self` is the type until it is assigned.
            if case .type(let own) = value, new.isLoose {
                value = try coerce(new, to: own)
            } else {
                value = try type.map { try coerce(new, to: $0) } ?? coerce(new, like: value)
            }
        case .compound(let operation, let operand):
            try update(&value, by: operation, try element(operand, for: value, type: type))
        case .call(let call):
            if value.isCollection {
                for index in call.arguments.indices where Self.takesElement(call.name, call.arguments[index].label) {
                    let given: Value = call.arguments[index].value
                    let isMany: Bool = call.arguments[index].label == .contentsOf
                    call.arguments[index].value =
                        isMany
                        ? try element(given, for: value, type: type)
                        : try element(given, of: value, type: type?.element)
                }
            }
            let address: Int = value.storageAddress
            call.result = try invokeMethodIfPresent(call.name, on: &value, &call.arguments, usesHooks: call.usesHooks)
            if value.storageAddress != address { try allocate(value.bulk) }
        }
        return true
    }

    func holdWeakly(_ value: Value) {
        if case .object(let instance) = value.unwrapped { heap.weaklyHeld.insert(instance.serial) }
    }

    /// Gives the right side of `+=` the type of the collection on the left.
    private func element(_ operand: Value, for collection: Value, type: RuntimeType?) throws -> Value {
        guard collection.isArray, case .array(let values, _) = operand,
            operand.isLoose || values.first?.asDouble != nil
                || (type ?? collection.collectionType)?.element?.isOptional == true
        else { return operand }
        return .array(try values.map { try element($0, of: collection, type: type?.element) })
    }

    /// Gives a new element the collection's element type, as written or as its first element shows.
    package func element(_ new: Value, of collection: Value, type: RuntimeType?) throws -> Value {
        if let type = type ?? collection.collectionType?.element { return try coerce(new, to: type) }
        switch collection {
        case .array(let elements, _) where !elements.isEmpty: return try coerce(new, like: elements[0])
        case .set(let table) where table.count > 0: return try coerce(new, like: table.entries[0].key)
        case .dictionary(let table) where table.count > 0: return try coerce(new, like: table.entries[0].value)
        default: return new.settled
        }
    }

    private static func takesElement(_ method: Symbol, _ label: Symbol?) -> Bool {
        (label == nil || label == .contentsOf) && Symbol.addingMethods.contains(method)
    }
}

extension Value {
    var isCollection: Bool {
        switch self {
        case .array, .set, .dictionary: true
        default: false
        }
    }

    /// The type that a collection has met, if it has met one.
    package var collectionType: RuntimeType? {
        switch self {
        case .array(_, let form): form?.element.map(RuntimeType.array)
        case .set(let table): table.keyType.map(RuntimeType.set)
        case .dictionary(let table): table.keyType.flatMap { key in table.valueType.map { .dictionary(key, $0) } }
        default: nil
        }
    }

    var storageAddress: Int {
        switch self {
        case .array(let elements, _): elements.storageAddress
        case .set(let table), .dictionary(let table): table.entries.storageAddress
        default: 0
        }
    }
}
