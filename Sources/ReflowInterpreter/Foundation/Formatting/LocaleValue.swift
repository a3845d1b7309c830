package struct LocaleValue: NativeValue, Equatable {
    package static let typeName: Symbol = "Locale"

    package var identifier: String

    package init(identifier: String) { self.identifier = identifier }

    package var nativeDescription: String { identifier }

    var language: String { String(identifier.prefix { $0.isLetter }) }
    var region: String? { identifier.split { $0 == "_" || $0 == "-" }.dropFirst().last.map(String.init) }
}
