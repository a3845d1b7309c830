import ReflowInterpreter
import _StringProcessing

extension Library {
    mutating func addRegex() {
        function("#regex(_ pattern: String) -> Regex") { call in
            let pattern: String = try call.required()
            return try RegexValue(pattern, isErased: false, in: call.interpreter)?.asValue
                ?? call.interpreter.unknown("Regex", "the regular expression /\(pattern.prefix(60))/ cannot be read")
        }
        bridge(RegexValue.self, conformances: ["RegexComponent"]) { $0.addMembers() }
        bridge(RegexMatch.self, conformances: ["RandomAccessCollection"]) { $0.addMembers() }
        bridge(RegexMatch.Capture.self) { type in
            type.property("substring: Substring?; value: Any?") { $0.text }
            type.property("name: String?") { $0.name }
            type.property("range: Range<String.Index>?") {
                Value.optional($0.text.map { $0.value(of: $0.startIndex..<$0.endIndex) })
            }
        }
        // On the types themselves, so that these are tried before their namesakes for plain text.
        for name in ["String", "Substring"] as [Symbol] {
            bridge(name, as: Substring.self) { type in
                type.addMatching()
                type.addCutting()
            }
        }
    }
}

extension Bridge<RegexValue> {
    fileprivate mutating func addMembers() {
        initializer("init(_ pattern: String); init(_ pattern: String, as type: Any)") { call in
            guard let regex = try RegexValue(call.required(), isErased: call.value("as") == nil, in: call.interpreter)
            else {
                throw call.interpreter.thrown(ErrorValue.cocoa(.formatting, "The regular expression cannot be read."))
            }
            return regex
        }
        let options: [(String, UInt32, @Sendable (Regex<AnyRegexOutput>, Bool) -> Regex<AnyRegexOutput>)] = [
            ("ignoresCase", 2, { $0.ignoresCase($1) }),
            ("anchorsMatchLineEndings", 8, { $0.anchorsMatchLineEndings($1) }),
            ("dotMatchesNewlines", 32, { $0.dotMatchesNewlines($1) }),
        ]
        for (name, flag, apply) in options {
            modifier("\(name)(_ isOn: Bool = true) -> Regex") { regex, call in
                let isOn: Bool = try call.required()
                regex.real = apply(regex.real, isOn)
                regex.flags = isOn ? regex.flags | flag : regex.flags & ~flag
            }
        }
        for (name, anchoring) in RegexValue.searches {
            method("\(name)(in text: String) -> Regex.Match?") {
                try $0.first(in: $1.required("in"), anchoring, $1.interpreter)
            }
        }
    }
}

extension RegexValue {
    fileprivate static let searches: [(String, Anchoring)] = [
        ("firstMatch", .anywhere), ("prefixMatch", .start), ("wholeMatch", .whole),
    ]
}

extension Bridge<RegexMatch> {
    fileprivate mutating func addMembers() {
        property("output: Any") { $0.output }
        property("range: Range<String.Index>") { $0.whole.value(of: $0.range) }
        members.elements { try $0.this(RegexMatch.self).captures.map(\.asValue) }
        members.subscripting("subscript(_ key: Any) -> AnyRegexOutput.Element") { call in
            let (match, key): (RegexMatch, Value) = try (call.this(), call.required())
            guard let index = key.asInt else { return match.capture(key.asString ?? "").asValue }
            return try match.captures[call.interpreter.checked(index, count: match.captures.count)].asValue
        }
        members.dynamicMember { call in
            guard let capture = try call.this(RegexMatch.self).capture(call.name.text) else { throw Call.Mismatch() }
            return capture.typed
        }
    }
}

/// Each charges for itself, once it is known that the argument is a `Regex`.
extension Bridge<Substring> {
    fileprivate mutating func addMatching() {
        for (name, anchoring) in RegexValue.searches {
            method("\(name)(of regex: Regex) -> Regex.Match?", cost: .constant) {
                try $1.regex("of").first(in: $0, anchoring, $1.interpreter)
            }
        }
        method("matches(of regex: Regex) -> [Regex.Match]", cost: .constant) {
            try $1.regex("of").all(in: $0, $1.interpreter)
        }
        method("contains(_ regex: Regex) -> Bool", cost: .constant) {
            try $1.regex().first(in: $0, .anywhere, $1.interpreter) != nil
        }
        method("starts(with regex: Regex) -> Bool", cost: .constant) {
            try $1.regex("with").first(in: $0, .start, $1.interpreter) != nil
        }
        method("firstRange(of regex: Regex) -> Range<String.Index>?", cost: .constant) { text, call in
            try Value.optional(
                call.regex("of").first(in: text, .anywhere, call.interpreter).map { text.value(of: $0.range) })
        }
        method("ranges(of regex: Regex) -> [Range<String.Index>]", cost: .constant) { text, call in
            try call.regex("of").all(in: text, call.interpreter).map { text.value(of: $0.range) }
        }
    }

    fileprivate mutating func addCutting() {
        let forms = """
            replacing(_ regex: Regex, with replacement: String, maxReplacements: Int = .max) -> String
            replacing(_ regex: Regex, maxReplacements: Int = .max, with replacement: (Regex.Match) -> String) -> String
            """
        members.method(forms, inPlace: "replace", cost: .constant) { call in
            let (regex, text): (RegexValue, Substring) = try (call.regex(), call.this())
            let limit = try call.checkedCount(call.optional("maxReplacements") ?? .max)
            let transform = call.closure("with")
            let fixed: String = transform == nil ? try call.required("with") : ""
            var (result, start) = ("", text.startIndex)
            for match in try regex.all(in: text, call.interpreter).prefix(limit) {
                let new =
                    try transform.map {
                        try call.interpreter.describe(call.interpreter.invoke($0, with: match.asValue))
                    } ?? fixed
                try call.interpreter.allocate(new.utf8.count, bytesEach: 6)
                result += text[start..<match.range.lowerBound] + new
                start = match.range.upperBound
            }
            return .string(result + text[start...])
        }
        method("trimmingPrefix(_ regex: Regex) -> Substring", cost: .constant) { text, call in
            try text[(call.regex().first(in: text, .start, call.interpreter)?.range.upperBound ?? text.startIndex)...]
        }
        method(
            "split(separator: Regex, maxSplits: Int = .max, omittingEmptySubsequences: Bool = true) -> [Substring]",
            cost: .constant
        ) { text, call in
            let regex = try call.regex("separator")
            _ = try regex.all(in: text, call.interpreter)
            return try text.split(
                separator: regex.real, maxSplits: call.checkedCount(call.optional("maxSplits") ?? .max),
                omittingEmptySubsequences: call.required("omittingEmptySubsequences"))
        }
    }
}

extension Call {
    fileprivate mutating func regex(_ label: Symbol? = nil) throws -> RegexValue { try required(label) }
}
