extension Value {
    /// Whether it still waits for a type. Only the ends of a collection are looked at, and only so deep.
    package var isLoose: Bool { isLoose(fuel: 4) }

    /// With its literals given their default types.
    package var settled: Value {
        guard isLoose else { return self }
        switch self {
        case .number(let reading, _): return .int(reading)
        case .literal(let literal): return .string(literal.text)
        case .wrapped(let inner): return .wrapped(inner.settled)
        case .array(let elements, let form): return .array(elements.map(\.settled), form)
        case .tuple(let tuple): return .tuple(Tuple(tuple.elements.map(\.settled), labels: tuple.labels))
        case .dictionary(let table):
            var settled = ValueTable()
            for entry in table.entries { settled.set(entry.value.settled, for: entry.key.settled, hash: entry.hash) }
            return .dictionary(settled)
        default: return self
        }
    }

    package var unwrappedOnce: Value { if case .wrapped(let inner) = self { inner } else { self } }
    package var isImplicit: Bool { if case .implicit = self { true } else { false } }
    package var isNumberLiteral: Bool { if case .number = self { true } else { false } }
    package var isArray: Bool { if case .array = self { true } else { false } }
    var isBuilt: Bool { if case .built = self { true } else { false } }
    var isObject: Bool { if case .object = self { true } else { false } }

    /// How many values a copy of it has to touch.
    package var bulk: Int {
        switch self {
        case .array(let elements, _): elements.count
        case .dictionary(let table), .set(let table): table.count * 3
        case .string(let text): text.weight
        case .literal(let literal): literal.text.weight
        case .substring(let part): part.weight
        case .character(let character): character.utf8.count / 2
        case .wrapped(let inner): inner.bulk
        case .native(let box): box.payload.bulk
        default: 0
        }
    }

    private func isLoose(fuel: Int) -> Bool {
        switch self {
        case .number, .implicit: true
        case .literal(let literal): !literal.isKey
        case .wrapped(let inner): fuel > 0 && inner.isLoose(fuel: fuel - 1)
        case .array(let elements, _):
            fuel > 0 && !elements.isEmpty
                && (elements[0].isLoose(fuel: fuel - 1) || elements[elements.count - 1].isLoose(fuel: fuel - 1))
        case .tuple(let tuple): fuel > 0 && tuple.elements.contains { $0.isLoose(fuel: fuel - 1) }
        case .dictionary(let table):
            fuel > 0 && table.entries.last.map { $0.key.isLoose(fuel: 0) || $0.value.isLoose(fuel: fuel - 1) } == true
        default: false
        }
    }
}

extension StringProtocol {
    /// The steps that one pass over it takes. Breaking and comparing characters beyond ASCII is slow.
    package var weight: Int { utf8.count / 2 }
}
