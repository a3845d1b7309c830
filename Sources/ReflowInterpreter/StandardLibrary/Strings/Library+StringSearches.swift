extension Library {
    static func addStringSearches(to type: inout NativeMembers) {
        type.method("hasPrefix") { .bool(try $0.this(String.self).hasPrefix(try $0.required() as String)) }
        type.method("hasSuffix") { .bool(try $0.this(String.self).hasSuffix(try $0.required() as String)) }
        type.method("contains") { .bool(try !$0.occurrences(of: try $0.required(), limit: 1).isEmpty) }
        for name in ["localizedCaseInsensitiveContains", "localizedStandardContains"] as [Symbol] {
            type.method(name) {
                .bool(try !$0.occurrences(of: try $0.required(), limit: 1, ignoringCase: true).isEmpty)
            }
        }
        type.method("range") { call in
            let ignoresCase: Bool =
                call.value("options").map { $0.isArray || $0.summary == ".caseInsensitive" } ?? false
            return try call.indices(
                call.occurrences(of: call.required("of"), limit: 1, ignoringCase: ignoresCase).first)
        }
        type.method("replacingOccurrences") {
            try $0.joined($0.pieces(between: $0.required("of")), by: $0.required("with"))
        }
        type.method("replacing") { try $0.joined($0.pieces(between: $0.required()), by: $0.required("with")) }
        type.mutatingMethod("replace") { call in
            call.receiver = try call.joined(call.pieces(between: call.required()), by: call.required("with"))
            return .void
        }
        type.method("components") { try $0.pieces(between: $0.required("separatedBy")).asValue }
        type.method("split") { call in
            let separator: String = try call.required("separator")
            guard separator.count > 1 else { throw Call.Mismatch() }
            let omitsEmpty: Bool = try call.optional("omittingEmptySubsequences") ?? true
            return try call.pieces(between: separator).filter { !omitsEmpty || !$0.isEmpty }.asValue
        }
        for name in [
            "compare", "localizedCompare", "caseInsensitiveCompare", "localizedCaseInsensitiveCompare",
            "localizedStandardCompare",
        ] as [Symbol] {
            type.method(name) { call in
                let sides: [String] = [try call.text(), try call.required()].map {
                    name == "compare" ? $0 : $0.lowercased()
                }
                return Symbol(
                    sides[0] == sides[1]
                        ? "orderedSame" : sides[0] < sides[1] ? "orderedAscending" : "orderedDescending"
                ).asValue
            }
        }
    }
}

extension Call {
    /// Where a text occurs in the receiver, as offsets of characters.
    func occurrences(of needle: String, limit: Int = Int.max, ignoringCase: Bool = false) throws -> [Range<Int>] {
        func characters(_ text: String) -> [Character] {
            ignoringCase ? text.map { $0.lowercased().first ?? $0 } : Array(text)
        }
        let (haystack, wanted): ([Character], [Character]) = (characters(try text(bytesEach: 24)), characters(needle))
        var found: [Range<Int>] = []
        var start: Int = 0
        while !wanted.isEmpty, start + wanted.count <= haystack.count, found.count < limit {
            if haystack[start] == wanted[0] { try interpreter.charge(wanted.count / 4) }
            if haystack[start...].starts(with: wanted) { found.append(start..<start + wanted.count) }
            start = max(start + 1, found.last?.upperBound ?? 0)
        }
        return found
    }

    fileprivate func pieces(between separator: String) throws -> [String] {
        let cuts: [Range<Int>] = try occurrences(of: separator)
        let characters: [Character] = Array(try text())
        return zip([0] + cuts.map(\.upperBound), cuts.map(\.lowerBound) + [characters.count]).map {
            String(characters[$0..<$1])
        }
    }

    fileprivate func joined(_ pieces: [String], by glue: String) throws -> Value {
        try interpreter.allocate(pieces.reduce(0) { $0 + $1.utf8.count + glue.utf8.count }, bytesEach: 1)
        return .string(pieces.joined(separator: glue))
    }
}
