import SwiftSyntax

/// The generic parameters that a declaration introduces, and what it asks of them and of those around it.
struct GenericClause: Sendable {
    /// `Element: Comparable`, or `Element == String`.
    struct Requirement: Sendable {
        let subject: TypeName
        let constraint: TypeName
        let isSameType: Bool
    }

    private(set) var parameters: [Symbol] = []
    /// They stay syntax here, because their names mean something only in the scope that holds this clause.
    private var written: [(subject: TypeSyntax, constraint: TypeSyntax, isSameType: Bool)] = []

    init() {}

    init(_ list: GenericParameterClauseSyntax?, _ conditions: GenericWhereClauseSyntax?) {
        for parameter in list?.parameters ?? [] {
            parameters.append(parameter.name.symbol)
            guard let constraint = parameter.inheritedType else { continue }
            written.append((TypeSyntax(IdentifierTypeSyntax(name: parameter.name.trimmed)), constraint, false))
        }
        for requirement in conditions?.requirements ?? [] {
            if let node = requirement.requirement.as(ConformanceRequirementSyntax.self) {
                written.append((node.leftType, node.rightType, false))
            } else if let node = requirement.requirement.as(SameTypeRequirementSyntax.self),
                let left = node.leftType.as(TypeSyntax.self), let right = node.rightType.as(TypeSyntax.self)
            {
                written.append((left, right, true))
            }
        }
    }

    /// `extension [Int]` and `extension Binding<Bool>` ask something of `Self`.
    init(_ node: ExtensionDeclSyntax) {
        self.init(nil, node.genericWhereClause)
        let type: TypeSyntax = node.extendedType
        let isPlain: Bool =
            type.as(IdentifierTypeSyntax.self).map { $0.genericArgumentClause == nil }
            ?? type.as(MemberTypeSyntax.self).map { $0.genericArgumentClause == nil } ?? false
        if !isPlain { written.append((TypeSyntax(IdentifierTypeSyntax(name: .keyword(.Self))), type, true)) }
    }

    var isEmpty: Bool { parameters.isEmpty && written.isEmpty }

    var requirementCount: Int { written.count }

    func requirements(in scope: LexicalScope) -> [Requirement] {
        written.flatMap { subject, constraint, isSameType in
            TypeName(constraint, in: scope).components.map {
                Requirement(subject: TypeName(subject, in: scope), constraint: $0, isSameType: isSameType)
            }
        }
    }
}
