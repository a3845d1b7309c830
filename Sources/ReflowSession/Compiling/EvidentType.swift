import SwiftSyntax

/// The type of an expression, where its literals and the declarations of its names make that evident.
indirect enum EvidentType: Equatable, Sendable {
    /// A whole number as it is written, which can be any kind of number.
    case wholeLiteral
    case int
    /// `CGFloat` or `Double`, which Swift converts between.
    case real
    case string, bool
    case optional(EvidentType)
    /// One of `Self.members`' types.
    case named(String)

    private static let members: [String: [String: EvidentType]] = [
        "ProposedViewSize": ["width": .optional(.real), "height": .optional(.real)],
        "CGSize": ["width": .real, "height": .real], "CGPoint": ["x": .real, "y": .real],
        "CGRect": [
            "width": .real, "height": .real, "minX": .real, "midX": .real, "maxX": .real, "minY": .real, "midY": .real,
            "maxY": .real, "size": .named("CGSize"), "origin": .named("CGPoint"),
        ],
        "GeometryProxy": ["size": .named("CGSize")], "Subviews": ["count": .int], "Array": ["count": .int],
    ]
    /// Declarations can refer to each other in a ring.
    private static let depthLimit: Int = 12

    var isNumber: Bool { self == .wholeLiteral || self == .int || self == .real }

    var wording: String {
        switch self {
        case .wholeLiteral, .int: "an Int"
        case .real: "a CGFloat or Double"
        case .string: "a String"
        case .bool: "a Bool"
        case .optional: "an optional"
        case .named(let name): "a value of type " + name
        }
    }

    init?(written type: TypeSyntax) {
        if let optional = type.as(OptionalTypeSyntax.self) {
            guard let wrapped = Self(written: optional.wrappedType) else { return nil }
            self = .optional(wrapped)
            return
        }
        switch type.is(ArrayTypeSyntax.self) ? "Array" : type.trimmedDescription {
        case "Int": self = .int
        case "CGFloat", "Double": self = .real
        case "String": self = .string
        case "Bool": self = .bool
        case let name where Self.members[name] != nil: self = .named(name)
        default: return nil
        }
    }

    static func of(_ expression: ExprSyntax, depth: Int = 0) -> EvidentType? {
        guard depth < depthLimit else { return nil }
        func type(_ part: ExprSyntax?) -> EvidentType? { part.flatMap { of($0, depth: depth + 1) } }
        if let variable = WrittenVariable(expression) { return of(variable, depth: depth) }
        switch expression.as(ExprSyntaxEnum.self) {
        case .integerLiteralExpr: return .wholeLiteral
        case .floatLiteralExpr: return .real
        case .stringLiteralExpr: return .string
        case .booleanLiteralExpr: return .bool
        case .arrayExpr: return .named("Array")
        case .tupleExpr(let tuple): return tuple.elements.count == 1 ? type(tuple.elements.first?.expression) : nil
        case .prefixOperatorExpr(let prefix): return prefix.operator.text == "-" ? type(prefix.expression) : nil
        case .memberAccessExpr(let access):
            guard case .named(let name) = type(access.base) else { return nil }
            return members[name]?[access.declName.baseName.text]
        case .infixOperatorExpr(let infix):
            guard ["+", "-", "*", "/"].contains(infix.operator.trimmedDescription) else { return nil }
            return common([type(infix.leftOperand), type(infix.rightOperand)])
        case .functionCallExpr(let call):
            let isFree = call.calledExpression.is(DeclReferenceExprSyntax.self)
            switch call.calleeName {
            case "CGFloat" where isFree: return .real
            case "Double" where isFree: return type(call.arguments.first?.expression)?.isNumber == true ? .real : nil
            case "Int" where isFree && call.arguments.first?.label == nil:
                return type(call.arguments.first?.expression)?.isNumber == true ? .int : nil
            case "min", "max", "abs": return isFree ? common(call.arguments.map { type($0.expression) }) : nil
            case "sizeThatFits": return .named("CGSize")
            default: return nil
            }
        default: return nil
        }
    }

    /// Whether Swift refuses this where the other is wanted.
    func clashes(with wanted: EvidentType) -> Bool {
        switch (self, wanted) {
        case (.named, _), (_, .named), (.wholeLiteral, .int), (.wholeLiteral, .real): false
        case (.optional(let own), .optional(let other)): own.clashes(with: other)
        case (_, .optional(let other)): clashes(with: other)
        default: self != wanted
        }
    }

    private static func of(_ variable: WrittenVariable, depth: Int) -> EvidentType? {
        switch variable {
        case .proxy: return .named("GeometryProxy")
        case .parameter(let type): return Self(written: type)
        case .local(let declaration, let binding), .member(let declaration, let binding):
            if let annotation = binding.typeAnnotation { return Self(written: annotation.type) }
            // Other wrappers may ask for a type of their own.
            guard declaration.attributes.allSatisfy({ $0.trimmedDescription == "@State" }) else { return nil }
            let initial = binding.initializer.flatMap { of($0.value, depth: depth + 1) }
            return initial == .wholeLiteral ? .int : initial
        }
    }

    private static func common(_ types: [EvidentType?]) -> EvidentType? {
        guard !types.isEmpty, types.allSatisfy({ $0?.isNumber == true }) else { return nil }
        return types.contains(.int)
            ? (types.contains(.real) ? nil : .int) : types.contains(.real) ? .real : .wholeLiteral
    }
}
