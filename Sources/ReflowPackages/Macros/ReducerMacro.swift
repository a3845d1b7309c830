import SwiftSyntax

/// `@Reducer`.
enum ReducerMacro {
    /// A feature that leaves out its state or its actions gets empty ones.
    static func expand(_ name: String, _ members: [DeclSyntax]) -> String {
        let declared: [String] = members.compactMap { $0.asProtocol((any NamedDeclSyntax).self)?.name.text }
        return """
            extension \(name): Reducer {
                \(declared.contains("State") ? "" : "public struct State: Equatable {}")
                \(declared.contains("Action") ? "" : "public enum Action {}")
            }
            """
    }

    /// An enum of features gets an enum of their states, and one of their actions.
    ///
    /// An extension does not see the types around the enum, so `siblings` has their full names.
    static func expand(enum name: String, _ members: [DeclSyntax], siblings: [String: String]) -> String {
        var (states, actions, reducers): ([String], [String], [String]) = ([], [], [])
        var bindings: [String] = []
        for declaration in members.compactMap({ $0.as(EnumCaseDeclSyntax.self) }) {
            let isIgnored: Bool = declaration.attributes.names.contains { $0.hasPrefix("ReducerCase") }
            for element in declaration.elements {
                let (label, parameters) = (element.name.text, element.parameterClause?.parameters)
                bindings.append("public var \(label): Untyped { _member(\\.\(label)) }")
                guard let only = parameters?.first, parameters?.count == 1, only.firstName == nil, !isIgnored,
                    case let type = only.type.trimmedDescription,
                    !type.hasPrefix("AlertState"), !type.hasPrefix("ConfirmationDialogState")
                else {
                    states.append("case \(label)\(element.parameterClause?.trimmedDescription ?? "")")
                    actions.append("case \(label)(Untyped)")
                    continue
                }
                let written: Substring = type.dropLast(type.hasSuffix(".Body") ? 5 : 0)
                let head: Substring = written.prefix { $0 != "." && $0 != "<" }
                let feature: String = (siblings[String(head)] ?? String(head)) + written.dropFirst(head.count)
                states.append("case \(label)(\(feature).State)")
                actions.append("case \(label)(\(feature).Action)")
                let maker: String = only.defaultValue?.value.trimmedDescription ?? "\(feature)()"
                reducers.append("case .\(label): return \(maker)")
            }
        }
        return """
            extension \(name): CaseReducer {
                public enum State: CasePathable {
                    \(states.joined(separator: "\n"))
                    var _reducer: Untyped? {
                        switch self {
                        \(reducers.joined(separator: "\n"))
                        default: return nil
                        }
                    }
                }
                public enum Action: CasePathable {
                    \(actions.joined(separator: "\n"))
                }
                public static var body: Reduce { _CaseReducer() }
            }
            extension Binding {
                \(bindings.joined(separator: "\n"))
            }
            """
    }
}
