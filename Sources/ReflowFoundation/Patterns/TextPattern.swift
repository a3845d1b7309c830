import Foundation
import ReflowInterpreter

/// An `NSRegularExpression`, which also serves the string option `.regularExpression`.
struct TextPattern: NativeValue, Equatable {
    static let typeName: Symbol = "NSRegularExpression"
    /// The parser recurses, and some of its passes are quadratic.
    static let lengthLimit: Int = 20_000

    let real: NSRegularExpression

    /// Nil when it is no pattern.
    init?(_ pattern: String, options: NSRegularExpression.Options, in interpreter: Interpreter) throws {
        try interpreter.charge(Interpreter.formattingCost + pattern.utf8.count * 8)
        guard pattern.utf8.count <= Self.lengthLimit,
            let real = try? NSRegularExpression(pattern: pattern, options: options)
        else { return nil }
        self.real = real
    }

    init?(_ pattern: String, options: String.CompareOptions, in interpreter: Interpreter) throws {
        let own: NSRegularExpression.Options = options.contains(.caseInsensitive) ? .caseInsensitive : []
        try self.init(pattern, options: own, in: interpreter)
    }

    var nativeDescription: String { real.pattern }

    static func == (left: TextPattern, right: TextPattern) -> Bool {
        left.real.pattern == right.real.pattern && left.real.options == right.real.options
    }

    func matches(
        in text: String, options: NSRegularExpression.MatchingOptions = [], range: NSRange? = nil, limit: Int = .max,
        in interpreter: Interpreter
    ) throws -> [NSTextCheckingResult] {
        let length = text.utf16.count
        let range = range ?? NSRange(location: 0, length: length)
        guard range.lies(within: length) else {
            throw interpreter.trap("the range \(range.nativeDescription) is out of bounds")
        }
        let part = String(decoding: text.utf16.dropFirst(range.location).prefix(range.length), as: UTF16.self)
        _ = try interpreter.rehearse(real.pattern, flags: flags, on: part, matches: limit, weight: 4000)
        let found =
            limit == 1
            ? real.firstMatch(in: text, options: options, range: range).map { [$0] } ?? []
            : real.matches(in: text, options: options, range: range)
        try interpreter.charge(found.count * (20 + real.numberOfCaptureGroups))
        return found
    }

    func replacing(
        in text: String, options: NSRegularExpression.MatchingOptions = [], range: NSRange? = nil, template: String,
        in interpreter: Interpreter
    ) throws -> String {
        let found = try matches(in: text, options: options, range: range, in: interpreter)
        let references = template.utf8.count { $0 == UInt8(ascii: "$") }
        for match in found {
            let longest = (0..<match.numberOfRanges).map { match.range(at: $0).length }.max() ?? 0
            try interpreter.allocate(template.utf8.count + references * longest + text.utf8.count / 64, bytesEach: 4)
        }
        return real.stringByReplacingMatches(
            in: text, options: options, range: range ?? NSRange(location: 0, length: text.utf16.count),
            withTemplate: template)
    }

    /// The options as ICU numbers them.
    private var flags: UInt32 {
        let bits: [(NSRegularExpression.Options, UInt32)] = [
            (.useUnixLineSeparators, 1), (.caseInsensitive, 2), (.allowCommentsAndWhitespace, 4),
            (.anchorsMatchLines, 8),
            (.ignoreMetacharacters, 16), (.dotMatchesLineSeparators, 32), (.useUnicodeWordBoundaries, 256),
        ]
        return bits.reduce(0) { $0 | (real.options.contains($1.0) ? $1.1 : 0) }
    }
}

/// An `NSTextCheckingResult`. Nothing changes the real one.
struct PatternMatch: NativeValue, @unchecked Sendable {
    static let typeName: Symbol = "NSTextCheckingResult"

    let real: NSTextCheckingResult

    var nativeDescription: String { real.range.nativeDescription }
}
