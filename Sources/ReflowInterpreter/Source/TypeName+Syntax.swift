import SwiftSyntax

/// Reading a type from its syntax.
extension TypeName {
    convenience init(_ node: TypeSyntax, in scope: LexicalScope) {
        self.init(Self.shape(of: node, in: scope), in: scope)
    }

    /// The type of an empty collection that is made by a call: `[Item]()`, `Set<Int>()`.
    convenience init?(inferredFrom value: ExprSyntax, in scope: LexicalScope) {
        guard let callee = value.as(FunctionCallExprSyntax.self)?.calledExpression,
            let shape = Self.shape(spelled: callee, in: scope)
        else { return nil }
        if case .named(let path, let arguments) = shape, path != [.setType] || arguments.isEmpty { return nil }
        self.init(shape, in: scope)
    }

    /// A type that the parser took for an expression.
    static func shape(spelled node: ExprSyntax, in scope: LexicalScope) -> Shape? {
        func type(_ node: ExprSyntax) -> TypeName? { shape(spelled: node, in: scope).map { TypeName($0, in: scope) } }
        switch node.as(ExprSyntaxEnum.self) {
        case .declReferenceExpr(let reference):
            return reference.baseName.symbol.isCapitalized ? .named([reference.baseName.symbol], arguments: []) : nil
        case .memberAccessExpr(let access):
            let name: Symbol = access.declName.baseName.symbol
            guard name.isCapitalized, case .named(let path, _) = access.base.flatMap(type)?.shape else { return nil }
            return .named(path + [name], arguments: [])
        case .genericSpecializationExpr(let generic):
            return type(generic.expression).map { named($0.path, generic.genericArgumentClause, in: scope) }
        case .arrayExpr(let array):
            return array.elements.count == 1
                ? array.elements.first.flatMap { type($0.expression) }.map(Shape.array) : nil
        case .dictionaryExpr(let dictionary):
            guard case .elements(let pairs) = dictionary.content, pairs.count == 1, let pair = pairs.first,
                let key = type(pair.key), let value = type(pair.value)
            else { return nil }
            return .dictionary(key, value)
        case .optionalChainingExpr(let chain): return type(chain.expression).map(Shape.optional)
        case .tupleExpr(let tuple):
            let elements: [TypeName] = tuple.elements.compactMap { type($0.expression) }
            guard elements.count == tuple.elements.count else { return nil }
            return elements.count == 1
                ? elements[0].shape : .tuple(elements, labels: tuple.elements.map { $0.label?.label })
        case .packElementExpr(let node): return shape(spelled: node.pack, in: scope)
        case .typeExpr(let written): return shape(of: written.type, in: scope)
        default: return nil
        }
    }

    private static func shape(of node: TypeSyntax, in scope: LexicalScope) -> Shape {
        func type(_ node: TypeSyntax) -> TypeName { TypeName(node, in: scope) }
        switch node.as(TypeSyntaxEnum.self) {
        case .identifierType(let node): return named([node.name.symbol], node.genericArgumentClause, in: scope)
        case .memberType(let node):
            return named(type(node.baseType).path + [node.name.symbol], node.genericArgumentClause, in: scope)
        case .optionalType(let node): return .optional(type(node.wrappedType))
        case .implicitlyUnwrappedOptionalType(let node): return .optional(type(node.wrappedType))
        case .arrayType(let node): return .array(type(node.element))
        case .dictionaryType(let node): return .dictionary(type(node.key), type(node.value))
        case .tupleType(let node):
            if node.elements.count == 1, let only = node.elements.first { return shape(of: only.type, in: scope) }
            return .tuple(node.elements.map { type($0.type) }, labels: node.elements.map { $0.firstName?.label })
        case .functionType(let node):
            return .function(node.parameters.map { type($0.type) }, result: type(node.returnClause.type))
        case .packExpansionType(let node): return .pack(type(node.repetitionPattern))
        case .packElementType(let node): return shape(of: node.pack, in: scope)
        case .attributedType(let node): return shape(of: node.baseType, in: scope)
        case .someOrAnyType(let node):
            let constraint: TypeName = type(node.constraint)
            return node.someOrAnySpecifier.text == "some" ? .opaque(constraint) : constraint.shape
        case .metatypeType(let node): return .metatype(type(node.baseType))
        case .compositionType(let node): return .composition(node.elements.map { type($0.type) })
        default: return .named([.anyType], arguments: [])
        }
    }

    private static func named(_ path: [Symbol], _ clause: GenericArgumentClauseSyntax?, in scope: LexicalScope) -> Shape
    {
        let arguments: [TypeName] = (clause?.arguments ?? []).compactMap { (argument: GenericArgumentSyntax) in
            argument.argument.as(TypeSyntax.self).map { TypeName($0, in: scope) }
        }
        if path == [.arrayType], arguments.count == 1 { return .array(arguments[0]) }
        if path == [.optionalType], arguments.count == 1 { return .optional(arguments[0]) }
        if path == [.dictionaryType], arguments.count == 2 { return .dictionary(arguments[0], arguments[1]) }
        return .named(path, arguments: arguments)
    }
}
