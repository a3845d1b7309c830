extension Interpreter {
    /// Swift's `==`: source's own operator if it has one, else member by member.
    package func equals(_ left: Value, _ right: Value) throws -> Bool {
        try charge()
        var (first, second): (Value, Value) = (left.unwrapped, right.unwrapped)
        switch (first, second) {
        case (.null, .implicit(let chain)), (.implicit(let chain), .null): return chain.soleName == .noneCase
        case (.null, _), (_, .null): return first.isNil && second.isNil
        case (.enumCase(let value), .implicit(let chain)), (.implicit(let chain), .enumCase(let value)):
            if let name = chain.soleName, case let table = memberTable(of: value.type),
                table.statics[name]?.enumCase != nil, table.statics[.equal] == nil
            {
                return name == value.name
            }
        case (.implicit(let a), .implicit(let b)):
            for chain in [a, b] where chain.owner == nil { rely(onMissing: chain) }
            return first.isSame(as: second)
        case (.array(let options, let form), .implicit(let chain)),
            (.implicit(let chain), .array(let options, let form)):
            // The options of a set that is known only by their names.
            if form?.element == nil, options.allSatisfy(\.isImplicit), chain.soleName != nil {
                return options.count == 1 && options[0].isSame(as: .implicit(chain))
            }
        case (.bool(let a), .bool(let b)): return a == b
        case (.string(let a), .string(let b)):
            try charge(comparing: a, b)
            return a == b
        default: break
        }
        if first.isUnknown || second.isUnknown { rely(on: .tuple(Tuple([first, second]))) }
        try align(&first, &second)
        if case .implicit(let chain) = first.isImplicit ? first : second { rely(onMissing: chain) }
        if let result = try mixedArithmetic(.equal, first, second) { return result.asBool == true }
        if let a = first.asString, let b = second.asString {
            try charge(comparing: a, b)
            return a == b
        }
        try charge(4)
        if let result = try declaredOperation(.equal, [first, second]) { return result.asBool == true }
        return try nested { try equalsByMembers(first, second) }
    }

    /// Swift's `<`.
    package func isLess(_ left: Value, _ right: Value) throws -> Bool {
        try charge()
        var (first, second): (Value, Value) = (left.unwrapped, right.unwrapped)
        if case .int(let a) = first, case .int(let b) = second { return a < b }
        if first.isUnknown || second.isUnknown {
            rely(on: .tuple(Tuple([first, second])))
            return false
        }
        try align(&first, &second)
        if let result = try mixedArithmetic(.less, first, second) { return result.asBool == true }
        if let a = first.asString, let b = second.asString {
            try charge(comparing: a, b)
            return a < b
        }
        try charge(4)
        if let result = try declaredOperation(.less, [first, second]) ?? nativeOperation(.less, [first, second]) {
            return result.asBool == true
        }
        switch (first, second) {
        case (.enumCase(let a), .enumCase(let b)):
            guard a.name == b.name else { return a.declaration.index < b.declaration.index }
            return try isLess(.tuple(Tuple(a.payload)), .tuple(Tuple(b.payload)))
        case (.tuple(let a), .tuple(let b)):
            for (x, y) in zip(a.elements, b.elements) where try !equals(x, y) { return try nested { try isLess(x, y) } }
        default: warn("cannot compare \(type(of: first).name) with \(type(of: second).name)")
        }
        return false
    }

    /// A hash that is the same in every run, and equal for equal values, also when one is still loose.
    package func hash(of value: Value) throws -> UInt64 {
        func combine(_ seed: UInt64, _ values: [Value]) throws -> UInt64 {
            try charge(3)
            return try nested { try values.reduce(seed) { StableHash.mix($0, try hash(of: $1)) } }
        }
        try charge()
        switch value {
        case .wrapped(let inner): return try hash(of: inner)
        case .bool(let flag): return flag ? 0x7472_7565 : 0x66_616c_7365
        case .int(let number), .number(let number, _), .sized(let number, _):
            return StableHash.mix(1, UInt64(truncatingIfNeeded: number))
        case .double(let number):
            return try Int(exactly: number).map { try hash(of: .int($0)) } ?? StableHash.mix(2, number.bitPattern)
        case .float(let number): return try hash(of: .double(Double(number)))
        case .string, .literal, .character, .substring:
            let text: String = value.asString ?? ""
            try charge(text.utf8.count / 32)
            return StableHash.of(text)
        case .array(let elements, _): return try combine(3, elements)
        case .tuple(let tuple): return try combine(4, tuple.elements)
        case .range(let range):
            return try combine(range.isClosed ? 5 : 6, [range.lower ?? .null, range.upper ?? .null])
        case .dictionary(let table), .set(let table):
            return try table.entries.reduce(7) { $0 &+ (try combine($1.hash, [$1.value])) }
        case .record(let record): return try declaredHash(of: value) ?? combine(record.type.key, record.fields)
        case .object(let instance): return try declaredHash(of: value) ?? StableHash.mix(8, instance.serial)
        case .enumCase(let enumCase): return try combine(~enumCase.name.key, enumCase.payload)
        case .implicit(let chain):
            guard chain.steps.count == 1, let name = chain.firstName else { return StableHash.of(chain.text) }
            return try combine(~name.key, chain.firstArguments.map(\.value))
        case .keyPath(let path): return StableHash.of(path.text)
        case .type(let type): return StableHash.of(type.qualifiedName)
        case .native(let box): return ~StableHash.of(box.payload.hashText)
        case .unknown(let unknown):
            rely(on: value)
            return StableHash.of(unknown.name)
        case .void, .null, .function, .built, .captured: return 0
        }
    }

    /// Comparing normalizes both sides, which takes about a step for each byte.
    private func charge(comparing left: String, _ right: String) throws {
        try charge(min(left.utf8.count, right.utf8.count))
    }

    /// Source's `hash(into:)` tells values apart only when its `==` is its own too.
    private func declaredHash(of value: Value) throws -> UInt64? {
        let table: MemberTable = memberTable(of: value)
        guard table.statics[.equal] != nil, table.members["hash"] != nil else { return nil }
        var receiver: Value = value
        var arguments: [Argument] = [Argument(Value(HasherValue()), label: "into")]
        _ = try invokeMethodIfPresent("hash", on: &receiver, &arguments)
        return arguments[0].value.native(HasherValue.self)?.state
    }

    private func equalsByMembers(_ left: Value, _ right: Value) throws -> Bool {
        func all(_ a: [Value], _ b: [Value]) throws -> Bool { try a.count == b.count && zip(a, b).allSatisfy(equals) }
        switch (left, right) {
        case (.array(let a, _), .array(let b, _)): return try all(a, b)
        case (.tuple(let a), .tuple(let b)): return try all(a.elements, b.elements)
        case (.record(let a), .record(let b)): return try a.type.key == b.type.key && all(a.fields, b.fields)
        case (.enumCase(let a), .enumCase(let b)):
            return try a.type.key == b.type.key && a.name == b.name && all(a.payload, b.payload)
        case (.range(let a), .range(let b)):
            return try a.isClosed == b.isClosed
                && all([a.lower ?? .null, a.upper ?? .null], [b.lower ?? .null, b.upper ?? .null])
        case (.dictionary(let a), .dictionary(let b)), (.set(let a), .set(let b)):
            return try a.count == b.count
                && a.entries.allSatisfy { entry in try b[entry.hash].map { try equals(entry.value, $0) } ?? false }
        case (.native, .native): return try nativeOperation(.equal, [left, right])?.asBool ?? left.isSame(as: right)
        case (.unknown, _): return false
        default: return left.isSame(as: right)
        }
    }
}
