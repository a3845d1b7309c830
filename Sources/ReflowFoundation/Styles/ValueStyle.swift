import Foundation
import ReflowInterpreter

/// A format style. It becomes Foundation's own when it meets a value, whose type may decide which one that is.
protocol ValueStyle: NativeValue {
    /// Nil follows the session, or the environment of a `Text`.
    var locale: Locale? { get set }

    /// Throws a mismatch for a value of another kind.
    func format(_ value: Value, in locale: Locale, _ interpreter: Interpreter) throws -> String
}

extension Library {
    mutating func define<Kind: ValueStyle>(
        style: Kind.Type, aliases: [Symbol] = [], _ body: @escaping @Sendable (inout Bridge<Kind>) -> Void = { _ in }
    ) {
        bridge(Kind.self, conformances: ["FormatStyle", "Hashable"]) { type in
            type.modifier("locale(_ locale: Locale) -> \(Kind.typeName)") { $0.locale = try $1.required() as Locale }
            type.field("locale: Locale?", \.locale)
            type.method("format(_ value: Any) -> String") { try $1.interpreter.text(for: $1.required(), in: $0) }
            type.property("parseStrategy: \(Kind.typeName)") { $0 }
            body(&type)
        }
        for name in aliases { alias(name, for: Kind.typeName) }
    }
}

extension Interpreter {
    func text(for value: Value, in style: any ValueStyle, locale: Locale? = nil) throws -> String {
        try charge(Self.formattingCost)
        let text: String = try style.format(value.unwrapped, in: style.locale ?? locale ?? currentLocale, self)
        try charge(text.utf8.count * 2)
        return text
    }
}
