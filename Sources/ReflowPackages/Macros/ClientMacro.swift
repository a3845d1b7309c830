import SwiftSyntax

/// `@DependencyClient`: an initializer in which every endpoint may be left out, and a method for each with labels.
enum ClientMacro {
    static func expand(_ name: String, _ members: [DeclSyntax]) -> String {
        var (parameters, assignments, methods): ([String], [String], [String]) = ([], [], [])
        for variable in members.compactMap({ $0.as(VariableDeclSyntax.self) })
        where !variable.modifiers.contains(where: { $0.name.text == "static" }) {
            for binding in variable.bindings where binding.accessorBlock == nil {
                guard let type = binding.typeAnnotation?.type,
                    variable.bindingSpecifier.text == "var" || binding.initializer == nil
                else { continue }
                let label: String = binding.pattern.trimmedDescription
                let endpoint = (type.as(AttributedTypeSyntax.self)?.baseType ?? type).as(FunctionTypeSyntax.self)
                let fallback: String? =
                    binding.initializer?.value.trimmedDescription ?? endpoint.map { unimplemented(label, $0) }
                parameters.append("\(label): \(type.trimmedDescription)" + (fallback.map { " = \($0)" } ?? ""))
                assignments.append("self.\(label) = \(label)")
                if let method = endpoint.flatMap({ method(label, $0) }) { methods.append(method) }
            }
        }
        return """
            extension \(name) {
                public init(\(parameters.joined(separator: ", "))) { \(assignments.joined(separator: "; ")) }
                \(methods.joined(separator: "\n"))
            }
            """
    }

    private static func unimplemented(_ name: String, _ type: FunctionTypeSyntax) -> String {
        let head: String =
            type.parameters.isEmpty ? "" : type.parameters.map { _ in "_" }.joined(separator: ", ") + " in"
        if type.effectSpecifiers?.throwsClause != nil { return "{ \(head) throw Unimplemented(\"\(name)\") }" }
        return "{ \(head) \(type.returnClause.type.is(OptionalTypeSyntax.self) ? "nil" : "") }"
    }

    private static func method(_ name: String, _ type: FunctionTypeSyntax) -> String? {
        guard type.parameters.contains(where: { $0.secondName != nil }) else { return nil }
        let parameters: [String] = type.parameters.enumerated().map {
            "\($1.secondName?.text ?? "_") p\($0): \($1.type.trimmedDescription)"
        }
        let arguments: String = parameters.indices.map { "p\($0)" }.joined(separator: ", ")
        return """
            public func \(name)(\(parameters.joined(separator: ", "))) \(type.effectSpecifiers?.trimmedDescription ?? "") \
            \(type.returnClause.trimmedDescription) { let endpoint = self.\(name); return try await endpoint(\(arguments)) }
            """
    }
}
