import Foundation
import ReflowInterpreter

extension String.CompareOptions {
    /// How the Finder sorts names.
    static let finder: String.CompareOptions = [.caseInsensitive, .numeric, .widthInsensitive, .forcedOrdering]
}

extension Interpreter {
    /// A search may compare the whole needle at every place.
    func chargeSearch(for needle: String, in text: Substring) throws {
        try charge(text.utf8.count * (needle.utf8.count / 8))
    }

    func range(of needle: String, in text: Substring, options: String.CompareOptions, locale: Locale?) throws -> Range<
        String.Index
    >? {
        if options.contains(.regularExpression) {
            let part = String(text)
            guard let pattern = try TextPattern(needle, options: options, in: self),
                let found = try pattern.matches(
                    in: part, options: options.contains(.anchored) ? .anchored : [], limit: 1, in: self
                ).first,
                let range = Range(found.range, in: part)
            else { return nil }
            let start = text.utf8.index(text.startIndex, offsetBy: part[..<range.lowerBound].utf8.count)
            return start..<text.utf8.index(start, offsetBy: part[range].utf8.count)
        }
        try chargeSearch(for: needle, in: text)
        return text.base.range(of: needle, options: options, range: text.startIndex..<text.endIndex, locale: locale)
    }

    func replacing(_ old: String, with new: String, in text: Substring, options: String.CompareOptions) throws -> String
    {
        if options.contains(.regularExpression) {
            return try TextPattern(old, options: options, in: self)?.replacing(
                in: String(text), template: new, in: self) ?? String(text)
        }
        try chargeSearch(for: old, in: text)
        var (result, rest) = ("", text)
        // The result could be far larger than the text, so only a small one is left to Foundation whole.
        guard text.utf8.count * new.utf8.count > 1 << 20, options.isDisjoint(with: [.backwards, .anchored]) else {
            try allocate(text.utf8.count * new.utf8.count / max(old.utf8.count, 1), bytesEach: 1)
            return text.replacingOccurrences(of: old, with: new, options: options)
        }
        while let found = rest.base.range(of: old, options: options, range: rest.startIndex..<rest.endIndex),
            !found.isEmpty
        {
            result += rest[..<found.lowerBound] + new
            rest = rest[found.upperBound...]
            try charge(8 + new.utf8.count / 24 + (options.isEmpty ? 0 : text.utf8.count / 16))
            try checkSize(result.utf8.count, bytesEach: 1)
        }
        return result + rest
    }

    /// The order of two texts in the session's language.
    func collate(_ first: String, _ second: String, options: String.CompareOptions) throws -> ComparisonResult {
        try charge(40 + (first.utf8.count + second.utf8.count))
        return first.compare(second, options: options, locale: currentLocale)
    }

    /// Calls a block whose last parameter is `stop`, and tells whether it set that.
    func stops(_ block: Function, _ values: [Value]) throws -> Bool {
        var arguments = (values + [.bool(false)]).map { Argument($0) }
        arguments[values.count].isInout = true
        _ = try send(&arguments, to: block)
        return arguments[values.count].value.asBool == true
    }
}

extension Call {
    /// The stretch of a text that `range:` names, or else all of it.
    mutating func part(of text: Substring) throws -> Substring {
        guard let given = peek("range"), !given.isNil else {
            _ = value("range")
            return text
        }
        return try text[textRange("range", in: text)]
    }

    /// A range of indices or an `NSRange`.
    mutating func textRange(_ label: Symbol?, in text: Substring) throws -> Range<String.Index> {
        guard let units: NSRange = try optional(label) else { return try text.range(required(label), in: interpreter) }
        guard units.lies(within: text.utf16.count) else {
            throw interpreter.trap("the range \(units.nativeDescription) is out of bounds")
        }
        let start = text.utf16.index(text.startIndex, offsetBy: units.location)
        return start..<text.utf16.index(start, offsetBy: units.length)
    }

    /// For the methods that Foundation has no regular expressions for.
    mutating func plainOptions() throws -> String.CompareOptions {
        try (required("options") as String.CompareOptions).subtracting(.regularExpression)
    }
}
