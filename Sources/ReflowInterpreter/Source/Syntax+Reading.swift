import SwiftSyntax

extension SyntaxProtocol {
    /// Its byte offsets, without comments and spaces around it.
    var span: Range<Int> {
        let start: Int = positionAfterSkippingLeadingTrivia.utf8Offset
        return start..<max(start, endPositionBeforeTrailingTrivia.utf8Offset)
    }
}

extension TokenSyntax {
    /// The identifier without backticks.
    var name: String {
        let text: String = text
        return text.utf8.first == UInt8(ascii: "`") ? String(text.dropFirst().dropLast()) : text
    }

    var symbol: Symbol { Symbol(name) }

    /// As an argument label, where `_` is none.
    var label: Symbol? { text == "_" ? nil : symbol }
}

extension DeclModifierListSyntax {
    func has(_ word: String) -> Bool { contains { $0.name.text == word && $0.detail == nil } }

    var isStatic: Bool { has("static") || has("class") }

}

extension AttributeListSyntax {
    var all: [AttributeSyntax] { compactMap { $0.as(AttributeSyntax.self) } }

    func has(_ name: String) -> Bool { all.contains { $0.name == name } }

    /// The first attribute that names a property wrapper or a result builder.
    var custom: AttributeSyntax? {
        all.first { $0.name.first?.isUppercase == true && !AttributeSyntax.inert.contains($0.name) }
    }
}

extension AttributeSyntax {
    /// Macros and actors that change nothing about how a value is read.
    fileprivate static let inert: Set<String> = [
        "MainActor", "Sendable", "Previewable", "ObservationIgnored", "ObservationTracked", "Attribute", "Relationship",
        "Transient", "NSManaged", "IBOutlet", "IBAction", "IBInspectable", "Entry", "AnimatableIgnored", "NSCopying",
    ]

    var name: String {
        attributeName.as(IdentifierTypeSyntax.self)?.name.text ?? attributeName.as(MemberTypeSyntax.self)?.name.text
            ?? ""
    }
}

extension AccessorBlockSyntax {
    /// Whether it is a protocol's `{ get }` or `{ get set }`.
    var isRequirement: Bool {
        if case .accessors(let list) = accessors { list.allSatisfy { $0.body == nil } } else { false }
    }
}
