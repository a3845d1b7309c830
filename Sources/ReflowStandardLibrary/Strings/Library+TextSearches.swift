import ReflowInterpreter

extension Library {
    static func addTextSearches(to type: inout NativeMembers) {
        type.method(
            "hasPrefix(_ prefix: some StringProtocol) -> Bool; hasSuffix(_ suffix: some StringProtocol) -> Bool",
            cost: .constant
        ) { call in
            let (text, end): (Substring, Substring) = (try call.text(), try call.required())
            // The character at the end may be far longer than what it is compared with.
            let nearest: Character? = call.name == "hasPrefix" ? text.first : text.last
            try call.interpreter.charge(end.utf8.count + (nearest?.utf8.count ?? 0) / 2)
            return .bool(call.name == "hasPrefix" ? text.hasPrefix(end) : text.hasSuffix(end))
        }
        type.method("contains(_ other: some StringProtocol) -> Bool") {
            .bool(try !$0.occurrences(of: nil, limit: 1).isEmpty)
        }
        type.method("firstRange(of: some StringProtocol) -> Range<String.Index>?") { call in
            let text: Substring = try call.text()
            return .optional(try call.occurrences(of: "of", limit: 1).first.map { text.value(of: $0) })
        }
        type.method("ranges(of: some StringProtocol) -> [Range<String.Index>]") { call in
            let text: Substring = try call.text()
            return .array(try call.occurrences(of: "of").map { text.value(of: $0) })
        }
        type.method(
            "replacing(_ old: some StringProtocol, with: some StringProtocol, maxReplacements: Int = .max) -> String",
            inPlace: "replace"
        ) { call in
            let (text, limit, new): (Substring, Int, String) = (
                try call.text(), try call.count("maxReplacements"), try call.required("with")
            )
            let cuts: [Range<String.Index>] = try call.occurrences(of: nil, limit: limit)
            try call.interpreter.allocate(text.utf8.count + cuts.count * new.utf8.count, bytesEach: 1)
            let pieces: [Substring] = zip(
                [text.startIndex] + cuts.map(\.upperBound), cuts.map(\.lowerBound) + [text.endIndex]
            ).map { text[$0..<$1] }
            return .string(pieces.joined(separator: new))
        }
        type.method(splitting, cost: .weighted(2)) { call in
            let text: Substring = try call.text()
            let (limit, omitsEmpty): (Int, Bool) = (
                try call.count("maxSplits"), try call.required("omittingEmptySubsequences")
            )
            guard call.has("separator") else {
                return try text.split(
                    maxSplits: limit, omittingEmptySubsequences: omitsEmpty,
                    whereSeparator: call.characterTest(closure: "whereSeparator")
                ).asValue
            }
            var (parts, start): ([Substring], String.Index) = ([], text.startIndex)
            for cut in try call.occurrences(of: "separator") where parts.count < limit {
                if !omitsEmpty || start < cut.lowerBound { parts.append(text[start..<cut.lowerBound]) }
                start = cut.upperBound
            }
            return (omitsEmpty && start == text.endIndex ? parts : parts + [text[start...]]).asValue
        }
    }

    static func addTextChanges(to type: inout NativeMembers) {
        type.mutatingMethod(
            "append(_ other: some StringProtocol); append(contentsOf: some Sequence); write(_ text: String)",
            cost: .constant
        ) { call in
            let suffix: String = try call.characters(call.arguments[0].label)
            if case .literal = call.receiver { call.receiver = call.receiver.settled }
            try call.interpreter.update(&call.receiver, by: .add, .string(suffix))
            return .void
        }
        type.editingText(
            "insert(_ character: Character, at: String.Index); insert(contentsOf: some Collection, at: String.Index)"
        ) { call, text in
            try text.insert(contentsOf: call.characters(call.arguments[0].label), at: call.textIndex("at"))
            return .void
        }
        type.editingText(
            "replaceSubrange(_ range: some RangeExpression, with: some Collection); removeSubrange(_ range: some RangeExpression)"
        ) { call, text in
            let range: Range<String.Index> = try text.range(call.required(), in: call.interpreter)
            text.replaceSubrange(range, with: call.has("with") ? try call.characters("with") : "")
            return .void
        }
        type.editingText("remove(at: String.Index) -> Character") { call, text in
            let index: String.Index = try call.textIndex("at")
            guard index < text.endIndex else { throw call.interpreter.trap("a string index is out of bounds") }
            return .character(text.remove(at: index))
        }
        for end in ["First", "Last"] {
            type.editingText("remove\(end)() -> Character; remove\(end)(_ count: Int); pop\(end)() -> Character?") {
                call, text in
                let (removed, isOptional) = (end == "First" ? text.first : text.last, call.name.text.hasPrefix("pop"))
                let count: Int = isOptional ? 1 : try call.removableCount(of: text.count)
                text = end == "First" ? text.dropFirst(count) : text.dropLast(count)
                return isOptional ? removed.asValue : call.arguments.isEmpty ? removed.asValue.unwrapped : .void
            }
        }
        type.editingText("removeAll(keepingCapacity _: Bool = false); removeAll(where: (Character) -> Bool)") {
            call, text in
            let removesAll: Bool = call.arguments.isEmpty || call.has("keepingCapacity")
            try text.removeAll(where: removesAll ? { _ in true } : call.characterTest())
            return .void
        }
    }
}

extension NativeMembers {
    fileprivate mutating func editingText(
        _ declarations: String, _ edit: @escaping @Sendable (inout Call, inout Substring) throws -> Value
    ) {
        mutatingMethod(declarations) { call in
            var text: Substring = try call.text()
            let result: Value = try edit(&call, &text)
            try call.interpreter.checkSize(text.utf8.count, bytesEach: 1)
            call.receiver = if case .substring = call.receiver { .substring(text) } else { .string(String(text)) }
            return result
        }
    }
}

extension Call {
    /// Takes a text, a character, or any sequence of characters.
    fileprivate mutating func characters(_ label: Symbol?) throws -> String {
        try optional(label) ?? sequence(label).map(interpreter.describe).joined()
    }

    /// Where an argument occurs in the receiver. An empty one occurs between all characters. Each try is charged.
    fileprivate mutating func occurrences(of label: Symbol?, limit: Int = .max) throws -> [Range<String.Index>] {
        let (text, needle): (Substring, Substring) = (try text(), try required(label))
        let (first, length) = (needle.first, needle.count)
        var (found, index): ([Range<String.Index>], String.Index) = ([], text.startIndex)
        while found.count < limit, index < text.endIndex {
            var next: String.Index = text.index(after: index)
            if first == nil || text[index] == first {
                try interpreter.charge(2 + needle.weight)
                if case let part = text[index...].prefix(length), part == needle {
                    found.append(index..<part.endIndex)
                    next = max(next, part.endIndex)
                }
            }
            index = next
        }
        return first == nil && found.count < limit ? found + [index..<index] : found
    }
}
