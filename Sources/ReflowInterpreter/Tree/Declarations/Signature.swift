import SwiftSyntax

/// What a caller needs to know about a piece of code.
struct Signature: Sendable {
    var parameters: [Parameter] = []
    var result: TypeName?
    var builder: TypeName?
    var generics: [Symbol] = []
    var isMutating: Bool = false
    var isInitializer: Bool = false
    var isFailable: Bool = false
    var isConvenience: Bool = false
    var isDisfavored: Bool = false

    init() {}

    init(_ node: FunctionSignatureSyntax, attributes: AttributeListSyntax, in scope: Scope) {
        parameters = node.parameterClause.parameters.map { Parameter($0, in: scope) }
        result = node.returnClause.map { TypeName($0.type, in: scope) }
        isDisfavored = attributes.has("_disfavoredOverload")
        setBuilder(from: attributes, in: scope)
    }

    /// A protocol's requirement passes its builder on, so code that returns `some View` needs no attribute.
    mutating func setBuilder(from attributes: AttributeListSyntax, in scope: Scope) {
        if let attribute = attributes.custom {
            builder = TypeName(attribute.attributeName, in: scope)
        } else if case .opaque(let constraint) = result?.shape, let name = constraint.name?.text,
            ["View", "Scene", "Commands", "Reducer", "ReducerOf"].contains(name) || name.hasSuffix("Content")
        {
            builder = TypeName(path: ["ViewBuilder"], in: scope)
        }
    }

    /// Operators are called without labels.
    mutating func dropLabels() {
        for index in parameters.indices { parameters[index].label = nil }
    }
}
