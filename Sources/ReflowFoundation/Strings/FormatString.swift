import Foundation
import ReflowFiles
import ReflowInterpreter

/// A text with specifiers such as `%@`, `%.2f` and `%2$lld`, as `String(format:)` and translations have them.
struct FormatString {
    struct Specifier {
        /// Which argument it stands for, from 0. There may be no such argument.
        var argument: Int
        /// The flags, width and precision.
        var options: String = ""
        /// Such as `ll`.
        var length: String = ""
        var conversion: Unicode.Scalar = "@"
    }

    enum Piece {
        case text(String)
        case specifier(Specifier)
    }

    private static let depthLimit: Int = 8

    private(set) var pieces: [Piece] = []
    private let arguments: [Value]
    /// The arguments of a catalog's named specifiers, `%(count)lld`.
    private var named: [String: Int] = [:]

    /// The arguments choose plural forms.
    init(_ format: String, arguments: [Value]) {
        self.arguments = arguments
        read(format, from: 0, depth: 0)
    }

    private mutating func read(_ format: String, from first: Int, depth: Int) {
        var (rest, next) = (format[...].unicodeScalars, first)
        while !rest.isEmpty {
            pieces.append(.text(rest.take { $0 != "%" }))
            guard rest.popFirst() != nil else { break }
            let digits = rest.prefix { ("0"..."9").contains($0) }
            var position: Int?
            if rest.dropFirst(digits.count).first == "$" {
                position = max(Int(String(digits)) ?? 1, 1) - 1
                rest = rest.dropFirst(digits.count + 1)
            }
            if rest.first == "(", rest.prefix(80).contains(")") {
                let name = rest.take { $0 != ")" }
                rest = rest.dropFirst()
                position = position ?? named[name] ?? named.count
                named[name] = position
            }
            var options = rest.take { "0123456789.+-# '*".unicodeScalars.contains($0) }
            while let star = options.firstIndex(of: "*") {
                options.replaceSubrange(star...star, with: String(argument(next)?.asInt ?? 0))
                next += 1
            }
            let length = rest.take { "lhqzLtj".unicodeScalars.contains($0) }
            guard let conversion = rest.popFirst() else { break }
            guard conversion != "%" else {
                pieces.append(.text("%"))
                continue
            }
            let index = position ?? next
            if position == nil { next += 1 }
            guard conversion == PluralForms.opening else {
                pieces.append(
                    .specifier(Specifier(argument: index, options: options, length: length, conversion: conversion)))
                continue
            }
            let forms = PluralForms(taking: &rest)
            let count = forms.isWhole ? arguments.lazy.compactMap(\.asDouble).first : argument(index)?.asDouble
            if depth < Self.depthLimit { read(forms.form(for: count), from: index, depth: depth + 1) }
        }
    }

    private func argument(_ index: Int) -> Value? { arguments.indices.contains(index) ? arguments[index] : nil }
}

extension Substring.UnicodeScalarView {
    fileprivate mutating func take(while isWanted: (Unicode.Scalar) -> Bool) -> String {
        let taken = prefix(while: isWanted)
        self = self[taken.endIndex...]
        return String(taken)
    }
}

extension Interpreter {
    /// `String(format:)`. Foundation gets one checked argument at a time, so a wrong specifier cannot crash it.
    func filled(format: String, with arguments: [Value], locale: Locale?) throws -> String {
        try allocate(format.utf8.count + 20)
        var result = ""
        for piece in FormatString(format, arguments: arguments).pieces {
            switch piece {
            case .text(let text): result += text
            case .specifier(let specifier) where specifier.argument < arguments.count:
                result += try text(for: arguments[specifier.argument].unwrapped, as: specifier, locale: locale)
            case .specifier: break
            }
            try checkSize(result.utf8.count, bytesEach: 1)
        }
        return result
    }

    func text(for value: Value, as specifier: FormatString.Specifier, locale: Locale?) throws -> String {
        let isPlain = specifier.conversion == "d" && specifier.options.isEmpty
        if isPlain, let small = value.asInt, (0..<1000).contains(small), locale?.identifier.hasPrefix("en") ?? true {
            return String(small)
        }
        try charge(locale == nil ? 20 : Self.formattingCost / 4)
        let isModest = specifier.options.split { !$0.isNumber }.allSatisfy { $0.count <= 3 }
        let start = "%" + (isModest ? specifier.options.filter { $0 != "'" } : "")
        let conversion = Character(specifier.conversion)
        let number = Number.convert(value, in: self)
        let text: String
        if "fFeEgG".contains(conversion), let number {
            if case .int = value.settled {
                warn(
                    "%\(conversion) is given the integer \(value.summary), which Foundation would read as another number"
                )
            }
            text = String(format: start + String(conversion), locale: locale, number.double)
        } else if "diuxXo".contains(conversion), let number {
            if value.asInt == nil, value.asBool == nil {
                warn("%\(conversion) is given \(value.summary), which Foundation would read as another number")
            }
            let isWide = specifier.length.contains { $0 != "h" }
            text =
                isWide
                ? String(format: start + "ll\(conversion)", locale: locale, number.integer)
                : String(format: start + String(conversion), locale: locale, Int32(truncatingIfNeeded: number.integer))
        } else if "cC".contains(conversion), let code = value.asInt.flatMap(UInt32.init(exactly:)),
            let scalar = Unicode.Scalar(code)
        {
            text = String(scalar)
        } else {
            text = try describe(value)
        }
        try allocate(text.utf8.count, bytesEach: 1)
        return text
    }
}
