import ReflowInterpreter
import SwiftSyntax

/// What the modelled packages' macros add to a file, as extensions that follow its text.
package struct MacroExpansion {
    private static let macros: [String] = ["@Reducer", "@CasePathable", "@DependencyClient", "@ViewAction"]

    /// The modules that bring some of the macros.
    package static let providers: Set<String> = ["ComposableArchitecture", "CasePaths", "DependenciesMacros"]

    private var extensions: [String] = []

    package static func expanded(_ file: SourceFile) -> SourceFile {
        let words: [Substring.UTF8View] = file.text[...].utf8.split(separator: UInt8(ascii: "@"))
        guard macros.contains(where: { macro in words.contains { $0.starts(with: macro.utf8.dropFirst()) } }) else {
            return file
        }
        var expansion = MacroExpansion()
        for declaration in file.activeDeclarations() { expansion.visit(declaration, within: [], of: file) }
        return file.holding(file.text, expansion: "\n" + expansion.extensions.joined(separator: "\n"))
    }

    private mutating func visit(
        _ declaration: DeclSyntax, within outer: [String], of file: SourceFile, isInReducer: Bool = false,
        siblings: [String: String] = [:]
    ) {
        guard let group = declaration.asProtocol((any DeclGroupSyntax).self),
            let own = declaration.as(ExtensionDeclSyntax.self)?.extendedType.trimmedDescription
                ?? declaration.asProtocol((any NamedDeclSyntax).self)?.name.text
        else { return }
        let name: String = (outer + [own]).joined(separator: ".")
        let members: [DeclSyntax] = file.activeDeclarations(in: group.memberBlock)
        let isEnum: Bool = declaration.is(EnumDeclSyntax.self)
        let isReducer: Bool = group.attributes.names.contains("Reducer")
        if isReducer {
            extensions.append(
                isEnum
                    ? ReducerMacro.expand(enum: name, members, siblings: siblings) : ReducerMacro.expand(name, members))
        }
        if group.attributes.names.contains("CasePathable")
            || (isEnum && isInReducer && ["State", "Action"].contains(own))
        {
            extensions.append("extension \(name): CasePathable {}")
        }
        if group.attributes.names.contains("DependencyClient") { extensions.append(ClientMacro.expand(name, members)) }
        if group.attributes.names.contains("ViewAction") {
            extensions.append(
                """
                extension \(name) {
                    @discardableResult func send(_ action: Untyped, animation: Animation? = nil) -> StoreTask {
                        store.send(.view(action), animation: animation)
                    }
                }
                """)
        }
        var visible: [String: String] = siblings
        for type in members.filter({ !$0.is(FunctionDeclSyntax.self) }).compactMap({
            $0.asProtocol((any NamedDeclSyntax).self)
        }) {
            visible[type.name.text] = "\(name).\(type.name.text)"
        }
        for member in members {
            visit(member, within: outer + [own], of: file, isInReducer: isReducer, siblings: visible)
        }
    }
}

extension AttributeListSyntax {
    var names: [String] { compactMap { $0.as(AttributeSyntax.self)?.attributeName.trimmedDescription } }
}
