import ReflowInterpreter

extension Library {
    static func addTextIndices(to type: inout NativeMembers) {
        type.reading("startIndex: String.Index", cost: .constant) { (text: Substring) in text.value(of: text.startIndex)
        }
        type.reading("endIndex: String.Index", cost: .constant) { (text: Substring) in text.value(of: text.endIndex) }
        type.reading("indices: [String.Index]", cost: .weighted(3)) { (text: Substring) in
            text.indices.map { text.value(of: $0) }
        }
        type.method(
            "index(after: String.Index) -> String.Index; index(before: String.Index) -> String.Index", cost: .constant
        ) { try $0.neighbour() }
        type.method("formIndex(after: inout String.Index); formIndex(before: inout String.Index)", cost: .constant) {
            call in
            let moved: Value = try call.neighbour()
            call.arguments[0].value = moved
            return .void
        }
        type.method(
            """
            index(_ index: String.Index, offsetBy: Int) -> String.Index
            index(_ index: String.Index, offsetBy: Int, limitedBy: String.Index) -> String.Index?
            """, cost: .constant
        ) { call in
            let (text, start, distance): (Substring, String.Index, Int) = (
                try call.text(), try call.textIndex(), try call.required("offsetBy")
            )
            guard call.has("limitedBy") else { return text.value(of: try call.move(start, by: distance)) }
            let limit: String.Index = try call.textIndex("limitedBy")
            guard distance >= 0 ? limit >= start : limit <= start else {
                return .wrapped(text.value(of: try call.move(start, by: distance)))
            }
            let found: String.Index? = text.index(start, offsetBy: distance, limitedBy: limit)
            try call.interpreter.charge(abs(text.utf8.distance(from: start, to: found ?? limit)) / 2)
            return .optional(found.map { text.value(of: $0) })
        }
        type.method("distance(from: String.Index, to: String.Index) -> Int", cost: .constant) { call in
            let (text, start, end) = (try call.text(), try call.textIndex("from"), try call.textIndex("to"))
            try call.interpreter.charge(abs(text.utf8.distance(from: start, to: end)) / 2)
            return .int(text.distance(from: start, to: end))
        }
        type.method(
            "firstIndex(of: Character) -> String.Index?; firstIndex(where: (Character) -> Bool) -> String.Index?",
            cost: .constant
        ) { call in
            let (text, test) = (try call.text(), try call.characterTest("of"))
            return .optional(try text.firstIndex(where: test).map { text.value(of: $0) })
        }
        type.method(
            "lastIndex(of: Character) -> String.Index?; lastIndex(where: (Character) -> Bool) -> String.Index?",
            cost: .constant
        ) { call in
            let (text, test) = (try call.text(), try call.characterTest("of"))
            return .optional(try text.lastIndex(where: test).map { text.value(of: $0) })
        }
        type.subscripting(
            "subscript(_ index: String.Index) -> Character; subscript(_ bounds: some RangeExpression) -> Substring"
        ) { call in
            let text: Substring = try call.text()
            if let range: ValueRange = try call.optional() {
                return .substring(text[try text.range(range, in: call.interpreter)])
            }
            let index: String.Index = try call.textIndex()
            guard index < text.endIndex else { throw call.interpreter.trap("a string index is out of bounds") }
            return try call.charging(.character(text[index]))
        }
    }

    static func addTextSlicing(to type: inout NativeMembers) {
        /// `cut` finds one index, and the part is what lies before it or after it.
        func slicing(
            _ declaration: String, keepsStart: Bool,
            _ cut: @escaping @Sendable (inout Call, Substring) throws -> String.Index
        ) {
            type.method(declaration + " -> Substring", cost: .constant) { call in
                let text: Substring = try call.text()
                let index: String.Index = try cut(&call, text)
                return .substring(keepsStart ? text[..<index] : text[index...])
            }
        }
        @Sendable func afterStart(_ call: inout Call, _ text: Substring) throws -> String.Index {
            let part: Substring = text.prefix(try call.count())
            try call.interpreter.charge(part.weight)
            return part.endIndex
        }
        @Sendable func beforeEnd(_ call: inout Call, _ text: Substring) throws -> String.Index {
            let part: Substring = text.suffix(try call.count())
            try call.interpreter.charge(part.weight)
            return part.startIndex
        }
        @Sendable func afterRun(_ call: inout Call, _ text: Substring) throws -> String.Index {
            try text.prefix(while: call.characterTest(closure: "while")).endIndex
        }
        slicing("prefix(_ count: Int)", keepsStart: true, afterStart)
        slicing("dropFirst(_ count: Int = 1)", keepsStart: false, afterStart)
        slicing("suffix(_ count: Int)", keepsStart: false, beforeEnd)
        slicing("dropLast(_ count: Int = 1)", keepsStart: true, beforeEnd)
        slicing("prefix(while: (Character) -> Bool)", keepsStart: true, afterRun)
        slicing("drop(while: (Character) -> Bool)", keepsStart: false, afterRun)
        slicing("trimmingPrefix(while: (Character) -> Bool)", keepsStart: false, afterRun)
        slicing("prefix(upTo: String.Index)", keepsStart: true) { call, _ in try call.textIndex("upTo") }
        slicing("suffix(from: String.Index)", keepsStart: false) { call, _ in try call.textIndex("from") }
        slicing("prefix(through: String.Index)", keepsStart: true) { call, _ in
            let last: String.Index = try call.textIndex("through")
            return try call.move(last, by: 1)
        }
        slicing("trimmingPrefix(_ prefix: some StringProtocol)", keepsStart: false) { call, text in
            let start: Substring = try call.required()
            try call.interpreter.charge(start.weight)
            return text.hasPrefix(start) ? text.prefix(start.count).endIndex : text.startIndex
        }
    }
}

extension Call {
    mutating func textIndex(_ label: Symbol? = nil) throws -> String.Index {
        let index: Value = try requiredValue(label)
        return try text().index(index, in: interpreter)
    }

    /// The test for being the character with this label, or else the one that a closure makes.
    mutating func characterTest(_ label: Symbol? = "", closure: Symbol = "where") throws -> (Character) throws -> Bool {
        let test: Test = try predicate(label, closure: closure)
        return { [interpreter] character in
            try interpreter.charge(character.utf8.count / 2)
            return try test(.character(character))
        }
    }

    fileprivate func move(_ index: String.Index, by distance: Int) throws -> String.Index {
        let text: Substring = try text()
        guard
            let moved = text.index(index, offsetBy: distance, limitedBy: distance < 0 ? text.startIndex : text.endIndex)
        else {
            throw interpreter.trap("a string index is out of bounds")
        }
        try interpreter.charge(abs(text.utf8.distance(from: index, to: moved)) / 2)
        return moved
    }

    fileprivate mutating func neighbour() throws -> Value {
        let index: String.Index = try textIndex(arguments[0].label)
        return try text().value(of: move(index, by: has("after") ? 1 : -1))
    }
}
