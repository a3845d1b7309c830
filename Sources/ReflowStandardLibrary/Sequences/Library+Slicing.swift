import ReflowInterpreter

extension Library {
    /// A slice is charged for what it copies.
    static func addSlicing(to type: inout NativeMembers) {
        func slicing(
            _ declaration: String, _ offsets: @escaping @Sendable (inout Call, ValueSequence) throws -> Range<Int>
        ) {
            type.method(declaration + " -> SubSequence", cost: .constant) { call in
                let all: ValueSequence = try call.collection()
                let range: Range<Int> = try offsets(&call, all)
                return try call.slice(all, range)
            }
        }
        slicing("suffix(_ count: Int)") { $1.indices.suffix(try $0.count()) }
        slicing("dropFirst(_ count: Int = 1)") { $1.indices.dropFirst(try $0.count()) }
        slicing("dropLast(_ count: Int = 1)") { $1.indices.dropLast(try $0.count()) }
        slicing("drop(while: (Element) -> Bool)") { call, all in
            let test: Call.Test = try call.predicate(closure: "while")
            return try all.indices.drop { try test(all[$0]) }
        }
        slicing("trimmingPrefix(while: (Element) -> Bool)") { call, all in
            let test: Call.Test = try call.predicate(closure: "while")
            return try all.indices.drop { try test(all[$0]) }
        }
        for (declaration, label) in [
            ("prefix(upTo: Index)", "upTo"), ("prefix(through: Index)", "through"), ("suffix(from: Index)", "from"),
        ] as [(String, Symbol)] {
            slicing(declaration) { call, all in
                let index: Value = try call.requiredValue(label)
                let range = ValueRange(
                    lower: label == "from" ? index : nil, upper: label == "from" ? nil : index,
                    isClosed: label == "through")
                return try call.offsets(range, count: all.count)
            }
        }
        type.method("prefix(_ count: Int) -> SubSequence", cost: .constant) { call in
            let count: Int = try call.count()
            return try call.leading(call.interpreter.prefix(count, of: call.receiver))
        }
        type.method("prefix(while: (Element) -> Bool) -> SubSequence", cost: .constant) { call in
            let test: Call.Test = try call.predicate(closure: "while")
            var elements: [Value] = []
            try call.each { element in
                guard try test(element) else { return false }
                try call.interpreter.checkSize(elements.count)
                elements.append(element)
                return true
            }
            return try call.leading(elements)
        }
        type.method(splitting) { call in
            let all: ValueSequence = try call.collection()
            let (limit, omitsEmpty): (Int, Bool) = (
                try call.count("maxSplits"), try call.required("omittingEmptySubsequences")
            )
            let test: Call.Test = try call.predicate("separator", closure: "whereSeparator")
            let parts: [Range<Int>] = try all.indices.split(maxSplits: limit, omittingEmptySubsequences: omitsEmpty) {
                try test(all[$0])
            }
            return .array(try parts.map { try call.slice(all, $0) })
        }
    }

    static let splitting: String = """
        split(separator: Any, maxSplits: Int = .max, omittingEmptySubsequences: Bool = true) -> [SubSequence]
        split(maxSplits: Int = .max, omittingEmptySubsequences: Bool = true,
            whereSeparator: (Element) -> Bool) -> [SubSequence]
        """
}

extension Call {
    /// The first elements of a receiver that may never end.
    fileprivate func leading(_ elements: [Value]) throws -> Value { try slice(.values(elements), elements.indices) }
}
