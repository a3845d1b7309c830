import SwiftSyntax

/// A function or a computed variable inside a body. Either may be used before the line that declares it.
struct LocalFunction {
    var name: String
    /// Its own, if it is generic.
    let scope: LexicalScope
    let body: CodeBlockItemListSyntax
    let isGetter: Bool
    let position: SourcePosition
    private(set) var signature: FunctionSignature = FunctionSignature()

    init?(_ item: CodeBlockItemSyntax, in outer: LexicalScope, map: SourceMap) {
        if let function = item.item.as(FunctionDeclSyntax.self), let statements = function.body?.statements {
            let generics = GenericClause(function.genericParameterClause, function.genericWhereClause)
            scope =
                generics.isEmpty
                ? outer : LexicalScope(.block, named: "", in: outer, generics: generics, ordinal: item.span.lowerBound)
            (name, body, isGetter) = (function.name.name, statements, false)
            signature = FunctionSignature(function.signature, attributes: function.attributes, in: scope)
            signature.generics = generics.parameters
        } else if let variable = item.item.as(VariableDeclSyntax.self), let binding = variable.bindings.first,
            case .getter(let statements) = binding.accessorBlock?.accessors
        {
            (name, body, isGetter, scope) = (binding.pattern.trimmedDescription, statements, true, outer)
            signature.result = binding.typeAnnotation.map { TypeName($0.type, in: outer) }
            signature.setBuilder(from: variable.attributes, in: scope)
        } else {
            return nil
        }
        position = map.position(of: item)
    }
}
