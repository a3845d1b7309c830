import SwiftSyntax

/// What a caller needs to know about a piece of code.
struct FunctionSignature: Sendable {
    enum Name: Sendable {
        case function(Symbol)
        case property(Symbol)
    }

    var name: Name?
    var parameters: [FunctionParameter] = []
    var result: TypeName?
    /// The type after `throws`.
    var thrown: TypeName?
    var builder: TypeName?
    var generics: [Symbol] = []
    var isMutating: Bool = false
    var isInitializer: Bool = false
    var isFailable: Bool = false
    var isAsync: Bool = false
    var isConvenience: Bool = false
    var isDisfavored: Bool = false

    init(parameters: [FunctionParameter] = [], isInitializer: Bool = false) {
        self.parameters = parameters
        self.isInitializer = isInitializer
    }

    init(_ node: FunctionSignatureSyntax, attributes: AttributeListSyntax, in scope: LexicalScope) {
        parameters = node.parameterClause.parameters.map { FunctionParameter($0, in: scope) }
        isAsync = node.effectSpecifiers?.asyncSpecifier != nil
        result = node.returnClause.map { TypeName($0.type, in: scope) }
        thrown = node.effectSpecifiers?.throwsClause?.type.map { TypeName($0, in: scope) }
        isDisfavored = attributes.has("_disfavoredOverload")
        setBuilder(from: attributes, in: scope)
    }

    /// A protocol's requirement passes its builder on, so code that returns `some View` needs no attribute.
    mutating func setBuilder(from attributes: AttributeListSyntax, in scope: LexicalScope) {
        if let attribute = attributes.custom {
            builder = TypeName(attribute.attributeName, in: scope)
        } else if case .opaque(let constraint) = result?.shape, let name = constraint.name?.text,
            ["View", "Scene", "Commands", "Reducer", "ReducerOf"].contains(name) || name.hasSuffix("Content")
        {
            builder = TypeName(path: ["ViewBuilder"], in: scope)
        }
    }

    /// What `#function` gives.
    var spelling: String? {
        switch name {
        case .function(let name): "\(name)(\(parameters.map { "\($0.label ?? "_"):" }.joined()))"
        case .property(let name): name.text
        case nil: nil
        }
    }

    /// Those of its parameters, and then its result's.
    var types: [TypeName?] { parameters.map(\.type) + [result] }

    /// Operators are called without labels.
    mutating func dropLabels() {
        for index in parameters.indices { parameters[index].label = nil }
    }
}
