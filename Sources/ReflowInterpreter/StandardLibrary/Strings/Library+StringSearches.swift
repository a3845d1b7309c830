extension Library {
    static func addStringSearches(to type: inout NativeMembers) {
        for name in ["localizedCaseInsensitiveContains", "localizedStandardContains"] as [Symbol] {
            let search: TextSearch = TextSearch(ignoresCase: true, limit: 1)
            type.method(name) { call in .bool(try !search.occurrences(of: try call.required(), in: call).isEmpty) }
        }
        type.method("range") { call in
            let needle: String = try call.required("of")
            var search: TextSearch = try TextSearch(&call)
            search.limit = 1
            return try call.indices(try search.occurrences(of: needle, in: call).first)
        }
        addStringCutting(to: &type)
        addStringComparisons(to: &type)
    }

    private static func addStringCutting(to type: inout NativeMembers) {
        type.method("replacingOccurrences") { call in
            let (old, new): (String, String) = (try call.required("of"), try call.required("with"))
            let search: TextSearch = try TextSearch(&call)
            return try call.joined(call.pieces(between: old, by: search), by: new)
        }
        type.method("components") { try $0.pieces(between: $0.required("separatedBy")).asValue }
    }

    private static func addStringComparisons(to type: inout NativeMembers) {
        type.method("compare") { call in
            let other: String = try call.required()
            let search: TextSearch = try TextSearch(&call)
            return try search.order(against: other, in: call).asValue
        }
        for name in [
            "localizedCompare", "caseInsensitiveCompare", "localizedCaseInsensitiveCompare", "localizedStandardCompare",
        ] as [Symbol] {
            let search: TextSearch = TextSearch(ignoresCase: true, isNumeric: name == "localizedStandardCompare")
            type.method(name) { call in try search.order(against: call.required(), in: call).asValue }
        }
    }
}

extension Call {
    /// The stretches of the receiver around each occurrence of a separator.
    fileprivate func pieces(between separator: String, by search: TextSearch = TextSearch()) throws -> [String] {
        let found: [Range<Int>] = try search.occurrences(of: separator, in: self)
        let cuts: [Range<Int>] = search.isBackwards ? found.reversed() : found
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
