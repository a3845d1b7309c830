import Foundation
import ReflowInterpreter

extension NSRegularExpression.Options: Choice {
    package static let choices: Choices<Self> = Choices(
        "NSRegularExpression.Options",
        [
            "caseInsensitive": .caseInsensitive, "allowCommentsAndWhitespace": .allowCommentsAndWhitespace,
            "ignoreMetacharacters": .ignoreMetacharacters, "dotMatchesLineSeparators": .dotMatchesLineSeparators,
            "anchorsMatchLines": .anchorsMatchLines, "useUnixLineSeparators": .useUnixLineSeparators,
            "useUnicodeWordBoundaries": .useUnicodeWordBoundaries,
        ])
}

extension NSRegularExpression.MatchingOptions: Choice {
    package static let choices: Choices<Self> = Choices(
        "NSRegularExpression.MatchingOptions",
        ["anchored": .anchored, "withoutAnchoringBounds": .withoutAnchoringBounds])
}

extension Library {
    mutating func addRegularExpression() {
        define(options: NSRegularExpression.Options.self)
        define(options: NSRegularExpression.MatchingOptions.self)
        bridge(TextPattern.self, conformances: ["Hashable"]) { type in
            type.initializer("init(pattern: String, options: NSRegularExpression.Options = [])") { call in
                let (text, options): (String, NSRegularExpression.Options) = try (
                    call.required("pattern"), call.required("options")
                )
                guard let pattern = try TextPattern(text, options: options, in: call.interpreter) else {
                    throw call.interpreter.thrown(
                        ErrorValue.cocoa(.formatting, "The value “\(text.prefix(200))” is invalid."))
                }
                return pattern
            }
            type.staticMethod("escapedPattern(for text: String) -> String", cost: .weighted(24)) {
                try NSRegularExpression.escapedPattern(for: $0.required("for"))
            }
            type.staticMethod("escapedTemplate(for text: String) -> String", cost: .weighted(24)) {
                try NSRegularExpression.escapedTemplate(for: $0.required("for"))
            }
            type.property("pattern: String") { $0.real.pattern }
            type.property("numberOfCaptureGroups: Int") { $0.real.numberOfCaptureGroups }
            type.addSearches()
        }
        bridge(PatternMatch.self) { type in
            type.property("range: NSRange") { $0.real.range }
            type.property("numberOfRanges: Int") { $0.real.numberOfRanges }
            type.method("range(at index: Int) -> NSRange") {
                try $0.real.range(at: $1.interpreter.checked($1.required("at"), count: $0.real.numberOfRanges))
            }
            type.method("range(withName name: String) -> NSRange") {
                try $0.real.range(withName: $1.required("withName"))
            }
        }
    }
}

extension Bridge<TextPattern> {
    fileprivate mutating func addSearches() {
        let search = "in text: String, options: NSRegularExpression.MatchingOptions = [], range: NSRange"
        method("matches(\(search)) -> [NSTextCheckingResult]") { try $1.matches(of: $0) }
        method("numberOfMatches(\(search)) -> Int") { try $1.matches(of: $0).count }
        method("firstMatch(\(search)) -> NSTextCheckingResult?") { try $1.matches(of: $0, limit: 1).first }
        method("rangeOfFirstMatch(\(search)) -> NSRange") {
            try $1.matches(of: $0, limit: 1).first?.real.range ?? NSRange(location: NSNotFound, length: 0)
        }
        method("enumerateMatches(\(search), using block: (NSTextCheckingResult?, Any, Any) -> Void)") { pattern, call in
            let block = try call.requiredClosure("using")
            for match in try call.matches(of: pattern)
            where try call.interpreter.stops(block, [.wrapped(match.asValue), .array([])]) { break }
            return Value.void
        }
        method("stringByReplacingMatches(\(search), withTemplate: String) -> String") {
            try $0.replacing(
                in: $1.required("in"), options: $1.required("options"), range: $1.required("range") as NSRange,
                template: $1.required("withTemplate"), in: $1.interpreter)
        }
    }
}

extension Call {
    fileprivate mutating func matches(of pattern: TextPattern, limit: Int = .max) throws -> [PatternMatch] {
        try pattern.matches(
            in: required("in"), options: required("options"), range: required("range") as NSRange, limit: limit,
            in: interpreter
        )
        .map(PatternMatch.init)
    }
}
