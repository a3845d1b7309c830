import Foundation
import ReflowFiles
import ReflowInterpreter

/// The type that Xcode generates for a table's symbols, as `Shop` in `.Shop.buy`.
private struct TableSymbols: NativeValue, Equatable {
    static let typeName: Symbol = "LocalizedStringResource.Table"

    let table: String
    let bundle: AppBundle
}

extension Library {
    mutating func addLocalizing() {
        let place = "table: String? = nil, bundle: Bundle? = nil, locale: Locale? = nil, comment _: String? = nil"
        let forms = """
            init(localized key: String.LocalizationValue, \(place))
            init(localized key: String, defaultValue: String.LocalizationValue, \(place))
            """
        bridge("String", as: String.self) {
            $0.initializer(forms) { try $0.phrase("localized").text(in: $0.interpreter) }
        }
        bridge(AttributedText.self) { type in
            type.initializer(forms) {
                try $0.phrase("localized").attributedText(for: $0.interpreter.locale, in: $0.interpreter)
            }
        }
        function(
            "NSLocalizedString(_ key: String, tableName: String? = nil, bundle: Bundle? = nil, value: String = \"\", comment _: String) -> String"
        ) { call in
            let bundle: AppBundle = try call.optional("bundle") ?? .main
            return try .string(
                bundle.string(
                    call.required(), value: call.optional("value"), table: call.optional("tableName"),
                    in: call.interpreter))
        }
        bridge(AppBundle.self) { type in
            type.method("localizedString(forKey key: String, value: String?, table: String?) -> String") {
                try $0.string(
                    $1.required("forKey"), value: $1.optional("value"), table: $1.optional("table"), in: $1.interpreter)
            }
        }
        bridge(Phrase.self) { $0.addMembers() }
        bridge(TableSymbols.self) { type in
            let symbol: NativeMembers.Hook = { call in
                let symbols: TableSymbols = try call.this()
                return try call.generatedPhrase(table: symbols.table, bundle: symbols.bundle)
            }
            type.members.unknownMember(symbol)
            type.members.dynamicMember { call in
                guard let phrase = try symbol(&call) else { throw Call.Mismatch() }
                return phrase
            }
        }
    }
}

extension Bridge<Phrase> {
    fileprivate mutating func addMembers() {
        initializer(
            "init(_ key: String, defaultValue: String.LocalizationValue? = nil, table: String? = nil, locale: Locale? = nil, bundle: Any? = nil, comment _: String? = nil)"
        ) { call in
            // A key alone stays a literal.
            guard call.arguments.count > 1 else { throw Call.Mismatch() }
            return try call.phrase(nil)
        }
        property("key: String") { $0.key }
        property("table: String?") { $0.table }
        field(
            "locale: Locale", get: { Locale(identifier: $0.locale ?? "en_US") },
            set: { phrase, locale, _ in phrase.locale = locale.identifier })
        members.unknownStaticMember { call in
            let bundle = call.interpreter.bundle(ofFile: call.position.file)
            if let phrase = try call.generatedPhrase(table: Translations.defaultTable, bundle: bundle) { return phrase }
            guard call.name.text.first?.isUppercase == true else { return nil }
            let table = bundle.resources(in: call.interpreter).lazy.compactMap { [name = call.name] in
                $0.translations.table(forSymbol: name.text)
            }.first
            return table.map { TableSymbols(table: $0, bundle: bundle).asValue }
        }
    }
}

extension Call {
    fileprivate mutating func phrase(_ label: Symbol?) throws -> Phrase {
        var phrase: Phrase = try required(label)
        if let otherwise: Phrase = try optional("defaultValue") {
            phrase = Phrase(key: phrase.key, otherwise: otherwise.literal)
        }
        phrase.table = try optional("table") ?? phrase.table
        phrase.bundle = try optional("bundle") ?? phrase.bundle
        phrase.locale = try (optional("locale") as Locale?)?.identifier ?? phrase.locale
        return phrase
    }

    /// What the symbol that the call names stands for, if Xcode generates one.
    fileprivate mutating func generatedPhrase(table: String, bundle: AppBundle) throws -> Value? {
        try interpreter.charge(20)
        let found = bundle.resources(in: interpreter).lazy.compactMap { [name] in
            $0.translations.key(forSymbol: name.text, table: table)
        }.first
        guard let key = found else { return nil }
        let values = rest().map(\.value.settled)
        guard case .literal(let literal) = try interpreter.literal(key, interpolating: values) else { return nil }
        var phrase = Phrase(key: key, otherwise: literal)
        (phrase.table, phrase.bundle) = (table, bundle)
        return phrase.asValue
    }
}
