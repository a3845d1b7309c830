import Foundation
import ReflowFiles
import ReflowInterpreter

/// Words to look up, with all that says where: a `LocalizedStringKey` or a `LocalizedStringResource`.
package struct Phrase: NativeValue {
    package static let typeName: Symbol = "LocalizedStringKey"

    let key: String
    /// The interpolations, and what is shown when no table has the key.
    let literal: StringLiteral
    package var table: String?
    package var bundle: AppBundle = .main
    /// Nil follows the reader.
    var locale: String?

    init(key: String, otherwise literal: StringLiteral) {
        self.key = key
        self.literal = literal
    }

    package init(_ literal: StringLiteral) {
        self.init(key: literal.interpolations.isEmpty ? literal.text : Self.format(of: literal), otherwise: literal)
    }

    package var nativeDescription: String { literal.text }
    package var bulk: Int { literal.text.utf8.count / 16 }

    package func isSame(as other: any NativeValue) -> Bool {
        guard let other = other as? Phrase else { return false }
        return (key, table, bundle, locale) == (other.key, other.table, other.bundle, other.locale)
            && Value.literal(literal).isSame(as: .literal(other.literal))
    }

    package static func adapt(_ value: Value, in interpreter: Interpreter) -> Phrase? {
        if case .literal(let literal) = value {
            Phrase(literal)
        } else {
            value.asString.map { Phrase(StringLiteral($0)) }
        }
    }

    /// As `String(localized:)` gives it.
    func text(in interpreter: Interpreter) throws -> String {
        let (template, arguments) = try translation(for: interpreter.locale, in: interpreter)
        return try Self.filling(template, with: arguments, in: interpreter)
    }

    /// As a `Text` shows it to a reader. The words are Markdown, and the interpolations are not.
    ///
    /// An interpolated view becomes a run with no text of its own, and the view as its attribute `view`.
    package func attributedText(for reader: String, in interpreter: Interpreter) throws -> AttributedText {
        let (template, arguments) = try translation(for: reader, in: interpreter)
        let agreed = try Inflection(arguments: arguments, locale: locale ?? reader).applied(
            to: template, in: interpreter)
        let marked = try Markdown.read(agreed, isInline: true, in: interpreter)
        guard !arguments.isEmpty else { return marked }
        var runs: [AttributedText.Run] = []
        for run in marked.runs {
            var text = ""
            for scalar in run.text.unicodeScalars {
                let argument = Filling.marked(by: scalar, among: arguments)
                guard let view = argument?.value, interpreter.conforms(view, to: "View") else {
                    text += argument?.text ?? String(scalar)
                    continue
                }
                runs += [
                    .init(text: text, attributes: run.attributes),
                    .init(text: String(scalar), attributes: ["view": view]),
                ]
                text = ""
            }
            runs.append(.init(text: text, attributes: run.attributes))
        }
        return AttributedText(runs)
    }

    /// The words with a mark in the place of each specifier, and what the marks stand for.
    private func translation(for reader: String, in interpreter: Interpreter) throws -> (String, [Filling]) {
        let locale = locale ?? reader
        let found = try bundle.format(key, table: table, locale: locale, in: interpreter)
        let interpolations = literal.interpolations
        guard !interpolations.isEmpty else { return (found ?? literal.text, []) }
        let format = found ?? Self.format(of: literal)
        try interpreter.allocate(format.utf8.count, bytesEach: 4)
        var (template, fillings): (String, [Filling]) = ("", [])
        for piece in FormatString(format, arguments: interpolations.map(\.value)).pieces {
            switch piece {
            case .text(let text): template += text
            case .specifier(let specifier):
                guard specifier.argument < interpolations.count, let mark = Filling.mark(fillings.count) else {
                    continue
                }
                let given = interpolations[specifier.argument]
                let isNumber = specifier.conversion != "@" && literal.specifiers[specifier.argument] != "%@"
                let text =
                    isNumber
                    ? try interpreter.text(for: given.value, as: specifier, locale: Locale(identifier: locale))
                    : given.text
                try interpreter.allocate(text.utf8.count, bytesEach: 1)
                template.unicodeScalars.append(mark)
                fillings.append(Filling(value: given.value, text: text))
            }
        }
        return (template, fillings)
    }

    private static func filling(_ template: String, with arguments: [Filling], in interpreter: Interpreter) throws
        -> String
    {
        arguments.isEmpty
            ? template
            : template.unicodeScalars.map { Filling.marked(by: $0, among: arguments)?.text ?? String($0) }.joined()
    }

    /// `Hi %lld` for `"Hi \(count)"`. The specifier follows the type of each number.
    private static func format(of literal: StringLiteral) -> String {
        let specifiers = zip(literal.specifiers, literal.interpolations).map { specifier, interpolation in
            switch (specifier, interpolation.value) {
            case ("%lf", .float): "%f"
            case ("%lld", .sized(_, .int8)), ("%lld", .sized(_, .int16)), ("%lld", .sized(_, .int32)): "%d"
            case ("%lld", .sized(_, .uint8)), ("%lld", .sized(_, .uint16)), ("%lld", .sized(_, .uint32)): "%u"
            case ("%lld", .sized(_, .uint)), ("%lld", .sized(_, .uint64)): "%llu"
            default: specifier
            }
        }
        return zip(literal.pieces, specifiers + [""]).map {
            ($0.contains("%") ? $0.replacingOccurrences(of: "%", with: "%%") : $0) + $1
        }.joined()
    }
}

/// An argument of a translation, as it reads. A character for private use keeps its place.
struct Filling {
    private static let firstMark: UInt32 = 0x10_F000

    let value: Value
    let text: String

    static func mark(_ index: Int) -> Unicode.Scalar? { Unicode.Scalar(firstMark + UInt32(clamping: index)) }

    static func marked(by scalar: Unicode.Scalar, among fillings: [Filling]) -> Filling? {
        scalar.value >= firstMark && scalar.value - firstMark < fillings.count
            ? fillings[Int(scalar.value - firstMark)] : nil
    }
}
