import Foundation
import ReflowInterpreter

extension String.CompareOptions: Choice {
    package static let choices: Choices<Self> = Choices(
        "String.CompareOptions",
        [
            "caseInsensitive": .caseInsensitive, "literal": .literal, "backwards": .backwards, "anchored": .anchored,
            "numeric": .numeric, "diacriticInsensitive": .diacriticInsensitive, "widthInsensitive": .widthInsensitive,
            "forcedOrdering": .forcedOrdering, "regularExpression": .regularExpression,
        ])
}

extension Library {
    /// What Foundation adds to strings.
    mutating func addStringMethods() {
        define(options: String.CompareOptions.self)
        alias("NSString.CompareOptions", for: String.CompareOptions.typeName)
        bridge("StringProtocol", as: Substring.self) { type in
            type.addCasing()
            type.addSearches()
            type.addComparisons()
            type.addEditing()
            type.addObjectMembers()
        }
        bridge("String", as: String.self) { type in
            type.initializer("init(format: String, locale: Locale? = nil, _ arguments: Any...)") { call in
                let (format, locale): (String, Locale?) = try (call.required("format"), call.optional("locale"))
                return try call.interpreter.filled(format: format, with: call.rest().map(\.value), locale: locale)
            }
            type.initializer("init(format: String, locale: Locale? = nil, arguments: [Any])") { call in
                // Variadic arguments that are handed on to another variadic function arrive as one array.
                var arguments = try call.sequence("arguments")
                while arguments.count == 1, case .array(let inner, _) = arguments[0] { arguments = inner }
                return try call.interpreter.filled(
                    format: call.required("format"), with: arguments, locale: call.optional("locale"))
            }
            type.staticMethod("localizedStringWithFormat(_ format: String, _ arguments: Any...) -> String") {
                try $0.interpreter.filled(
                    format: $0.required(), with: $0.rest().map(\.value), locale: $0.interpreter.currentLocale)
            }
            type.initializer("init(string: String)") { try $0.required("string") as String }
        }
        alias("NSString", for: "String")
    }
}

extension Bridge<Substring> {
    /// One pass of Foundation's over a text.
    private static var pass: Cost { .weighted(24) }
    private static var search: String { "options: String.CompareOptions = [], range: Range<String.Index>? = nil" }

    fileprivate mutating func addCasing() {
        property("capitalized: String", cost: Self.pass) { $0.capitalized }
        dependentProperty("localizedCapitalized: String", cost: Self.pass) { $0.capitalized(with: $1.currentLocale) }
        dependentProperty("localizedUppercase: String", cost: Self.pass) { $0.uppercased(with: $1.currentLocale) }
        dependentProperty("localizedLowercase: String", cost: Self.pass) { $0.lowercased(with: $1.currentLocale) }
        method("capitalized(with locale: Locale?) -> String", cost: Self.pass) {
            try $0.capitalized(with: $1.optional("with"))
        }
        method("uppercased(with locale: Locale?) -> String", cost: Self.pass) {
            try $0.uppercased(with: $1.optional("with"))
        }
        method("lowercased(with locale: Locale?) -> String", cost: Self.pass) {
            try $0.lowercased(with: $1.optional("with"))
        }
        method("folding(options: String.CompareOptions = [], locale: Locale?) -> String", cost: Self.pass) {
            try $0.folding(options: $1.required("options"), locale: $1.optional("locale"))
        }
        method("applyingTransform(_ transform: Any, reverse: Bool) -> String?", cost: .weighted(400)) {
            text, call -> String? in
            let transforms: [Symbol: StringTransform] = [
                "stripDiacritics": .stripDiacritics, "stripCombiningMarks": .stripCombiningMarks, "toLatin": .toLatin,
            ]
            guard let transform = try transforms[call.required()] else { throw Call.Mismatch() }
            try call.interpreter.charge(Interpreter.formattingCost * 10)
            return try String(text).applyingTransform(transform, reverse: call.required("reverse"))
        }
        property("precomposedStringWithCanonicalMapping: String", cost: Self.pass) {
            $0.precomposedStringWithCanonicalMapping
        }
        property("decomposedStringWithCanonicalMapping: String", cost: Self.pass) {
            $0.decomposedStringWithCanonicalMapping
        }
    }

    fileprivate mutating func addSearches() {
        method("range(of text: String, \(Self.search), locale: Locale? = nil) -> Range<String.Index>?", cost: Self.pass)
        { text, call in
            let part = try call.part(of: text)
            return try Value.optional(
                call.interpreter.range(
                    of: call.required("of"), in: part, options: call.required("options"),
                    locale: call.optional("locale")
                )
                .map(text.value(of:)))
        }
        method("rangeOfCharacter(from set: CharacterSet, \(Self.search)) -> Range<String.Index>?", cost: Self.pass) {
            text, call in
            let part = try call.part(of: text)
            let options = try (call.required("options") as String.CompareOptions).intersection([.backwards, .anchored])
            return try Value.optional(
                text.base.rangeOfCharacter(
                    from: call.required("from"), options: options, range: part.startIndex..<part.endIndex
                )
                .map(text.value(of:)))
        }
        let lenient: String.CompareOptions = [.caseInsensitive, .diacriticInsensitive]
        for (name, options) in [
            "localizedCaseInsensitiveContains": .caseInsensitive, "localizedStandardContains": lenient,
        ] {
            method("\(name)(_ text: String) -> Bool", cost: Self.pass) {
                try $1.interpreter.range(
                    of: $1.required(), in: $0, options: options, locale: $1.interpreter.currentLocale) != nil
            }
        }
        method("localizedStandardRange(of text: String) -> Range<String.Index>?", cost: Self.pass) {
            try Value.optional(
                $1.interpreter.range(
                    of: $1.required("of"), in: $0, options: lenient, locale: $1.interpreter.currentLocale
                )
                .map($0.value(of:)))
        }
        method("commonPrefix(with text: String, options: String.CompareOptions = []) -> String", cost: Self.pass) {
            try $0.commonPrefix(with: $1.required("with") as String, options: $1.plainOptions())
        }
    }

    fileprivate mutating func addComparisons() {
        method("compare(_ other: String, \(Self.search), locale: Locale? = nil) -> ComparisonResult", cost: Self.pass) {
            try String($1.part(of: $0)).compare(
                $1.required() as String, options: $1.plainOptions(), locale: $1.optional("locale"))
        }
        method("caseInsensitiveCompare(_ other: String) -> ComparisonResult", cost: Self.pass) {
            try $0.compare($1.required() as String, options: .caseInsensitive)
        }
        let kinds: [String: String.CompareOptions] = [
            "localizedCompare": [], "localizedCaseInsensitiveCompare": .caseInsensitive,
            "localizedStandardCompare": .finder,
        ]
        for (name, options) in kinds {
            method("\(name)(_ other: String) -> ComparisonResult", cost: Self.pass) {
                try $1.interpreter.collate(String($0), $1.required(), options: options)
            }
        }
    }

    fileprivate mutating func addEditing() {
        method("trimmingCharacters(in set: CharacterSet) -> String", cost: .weighted(2)) {
            try $0.trimmingCharacters(in: $1.required("in"))
        }
        method("components(separatedBy set: CharacterSet) -> [String]", cost: .weighted(48)) {
            try $0.components(separatedBy: $1.required("separatedBy") as CharacterSet)
        }
        method("components(separatedBy separator: String) -> [String]", cost: .weighted(48)) { text, call in
            let separator: String = try call.required("separatedBy")
            try call.interpreter.chargeSearch(for: separator, in: text)
            return text.components(separatedBy: separator)
        }
        method("replacingOccurrences(of old: String, with new: String, \(Self.search)) -> String", cost: Self.pass) {
            text, call in
            let part = try call.part(of: text)
            let changed = try call.interpreter.replacing(
                call.required("of"), with: call.required("with"), in: part, options: call.required("options"))
            return String(text[..<part.startIndex]) + changed + text[part.endIndex...]
        }
        method("replacingCharacters(in range: Range<String.Index>, with new: String) -> String") { text, call in
            let range = try call.textRange("in", in: text)
            return try String(text[..<range.lowerBound]) + (call.required("with") as String) + text[range.upperBound...]
        }
        method("padding(toLength: Int, withPad: String, startingAt: Int) -> String", cost: Self.pass) { text, call in
            let (length, pad, start): (Int, String, Int) = try (
                call.required("toLength"), call.required("withPad"), call.required("startingAt")
            )
            try call.interpreter.allocate(call.checkedCount(length))
            guard length <= text.utf16.count || (0..<pad.utf16.count).contains(start) else {
                throw call.interpreter.trap("padding starts at \(start), which is outside the pad")
            }
            return text.padding(
                toLength: length, withPad: pad.isEmpty ? " " : pad, startingAt: length <= text.utf16.count ? 0 : start)
        }
        method("appending(_ other: String) -> String") { try String($0) + ($1.required() as String) }
        method("appendingFormat(_ format: String, _ arguments: Any...) -> String") {
            try String($0) + $1.interpreter.filled(format: $1.required(), with: $1.rest().map(\.value), locale: nil)
        }
        method("addingPercentEncoding(withAllowedCharacters: CharacterSet) -> String?", cost: Self.pass) {
            try $0.addingPercentEncoding(withAllowedCharacters: $1.required("withAllowedCharacters"))
        }
        property("removingPercentEncoding: String?", cost: Self.pass) { $0.removingPercentEncoding }
        method("enumerateLines(invoking body: (String, inout Bool) -> Void)", cost: .weighted(48)) { text, call in
            let body = try call.requiredClosure("invoking")
            var lines: [String] = []
            String(text).enumerateLines { line, _ in lines.append(line) }
            for line in lines where try call.interpreter.stops(body, [.string(line)]) { break }
            return Value.void
        }
    }

    /// `text as NSString` leaves the value as it is.
    fileprivate mutating func addObjectMembers() {
        property("length: Int") { $0.utf16.count }
        property("doubleValue: Double") { NSString(string: String($0)).doubleValue }
        property("integerValue: Int") { NSString(string: String($0)).integerValue }
        property("boolValue: Bool") { NSString(string: String($0)).boolValue }
        property("lastPathComponent: String") { NSString(string: String($0)).lastPathComponent }
        property("pathExtension: String") { NSString(string: String($0)).pathExtension }
        property("deletingPathExtension: String") { NSString(string: String($0)).deletingPathExtension }
        property("deletingLastPathComponent: String") { NSString(string: String($0)).deletingLastPathComponent }
        method("substring(from offset: Int) -> String; substring(to offset: Int) -> String") { text, call in
            let offset = try call.interpreter.checked(
                call.required(call.arguments.first?.label), count: text.utf16.count + 1)
            return String(
                decoding: call.has("from") ? text.utf16.dropFirst(offset) : text.utf16.prefix(offset), as: UTF16.self)
        }
        method("substring(with range: NSRange) -> String") { try String($0[$1.textRange("with", in: $0)]) }
    }
}
