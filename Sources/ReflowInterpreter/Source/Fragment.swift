import SwiftSyntax

/// A file's top level, read as the inside of a view: tutorials leave out the `struct` around `@State` and `body`.
package struct Fragment: Sendable {
    /// A variable or a function at the top level.
    package struct Declaration: Sendable {
        package let name: String
        package let text: String
        /// The names that it mentions.
        package let uses: Set<String>
        /// Whether it has a property wrapper that works only inside a view.
        let isWrapped: Bool
    }

    private static let viewWrappers: Set<String> = [
        "State", "StateObject", "Environment", "EnvironmentObject", "AppStorage", "SceneStorage", "ScaledMetric",
        "Namespace", "FocusState", "GestureState",
    ]

    /// What is neither a declaration nor a preview, or else the statements of a `var body`.
    let statements: [CodeBlockItemSyntax]
    private let declared: [(item: CodeBlockItemSyntax, declaration: Declaration)]

    init(_ items: [CodeBlockItemSyntax]) {
        let bare = items.filter { !$0.item.is(DeclSyntax.self) && !$0.item.is(MacroExpansionExprSyntax.self) }
        let body = items.lazy.compactMap(Self.statements(ofBody:)).last
        statements = bare.isEmpty ? body ?? [] : bare
        declared = items.compactMap { item in
            Self.statements(ofBody: item) == nil ? Self.declaration(item).map { (item, $0) } : nil
        }
    }

    /// Nil where the source does not parse.
    package init?(source: String) {
        guard let tree = try? ParsedFile.parse(Array(source.utf8)), !tree.hasError else { return nil }
        self.init(Array(tree.statements))
    }

    package var declarations: [Declaration] { declared.map(\.declaration) }
    package var hasViews: Bool { !statements.isEmpty }

    /// The names that its views and variables read, other than as a member of something.
    package var freeNames: Set<String> {
        let tokens = (statements + declared.map(\.item)).flatMap { $0.tokens(viewMode: .sourceAccurate) }
        let bound = tokens.filter { $0.parent?.is(IdentifierPatternSyntax.self) == true }
        let read = tokens.filter {
            $0.parent?.is(DeclReferenceExprSyntax.self) == true
                && $0.previousToken(viewMode: .sourceAccurate)?.text != "."
        }
        return Set(read.map(\.name)).subtracting(bound.map(\.name))
    }

    /// Where there is nothing else to show, the last variable that is a view or a layout.
    package var exhibit: String? {
        guard statements.isEmpty else { return nil }
        return declared.last { item, _ in
            let type = item.item.as(VariableDeclSyntax.self)?.bindings.first?.typeAnnotation?.type.trimmedDescription
            return type == "some View" || type == "AnyLayout"
        }?.declaration.name
    }

    /// The declarations of earlier fragments that have to stand inside this one's view.
    package func needs(among earlier: [Declaration], showing shown: String?) -> [Declaration] {
        let own = Set(declarations.map(\.name))
        let candidates = earlier.filter { !own.contains($0.name) }
        let bound = Self.boundToView(candidates + declarations)
        var wanted = Set(statements.flatMap(Self.names) + [shown].compactMap { $0 })
        var count = 0
        while count != wanted.count {
            count = wanted.count
            for known in candidates + declarations where wanted.contains(known.name) { wanted.formUnion(known.uses) }
        }
        return candidates.filter { wanted.contains($0.name) && bound.contains($0.name) }
    }

    /// The declarations that belong to the view. Tutorials show one way after another under one name, so the last counts.
    var members: [(syntax: DeclSyntax, isWrapped: Bool)] {
        let bound = Self.boundToView(declarations)
        return declared.enumerated().compactMap { index, entry in
            guard bound.contains(entry.declaration.name), let syntax = entry.item.item.as(DeclSyntax.self) else {
                return nil
            }
            let isReplaced = declared[(index + 1)...].contains { $1.name == entry.declaration.name }
            return isReplaced && syntax.is(VariableDeclSyntax.self) ? nil : (syntax, entry.declaration.isWrapped)
        }
    }

    /// The names of the wrapped properties, and of all that reads one.
    private static func boundToView(_ declarations: [Declaration]) -> Set<String> {
        var bound = Set(declarations.filter(\.isWrapped).map(\.name))
        while let next = declarations.first(where: { !bound.contains($0.name) && !$0.uses.isDisjoint(with: bound) }) {
            bound.insert(next.name)
        }
        return bound
    }

    private static func declaration(_ item: CodeBlockItemSyntax) -> Declaration? {
        let variable = item.item.as(VariableDeclSyntax.self)
        let name =
            variable?.bindings.first?.pattern.as(IdentifierPatternSyntax.self)?.identifier
            ?? item.item.as(FunctionDeclSyntax.self)?.name
        return name.map {
            Declaration(
                name: $0.name, text: item.item.trimmedDescription, uses: Set(names(in: item)),
                isWrapped: variable?.attributes.all.contains { viewWrappers.contains($0.name) } == true)
        }
    }

    private static func statements(ofBody item: CodeBlockItemSyntax) -> [CodeBlockItemSyntax]? {
        guard let binding = item.item.as(VariableDeclSyntax.self)?.bindings.first,
            binding.pattern.trimmedDescription == "body",
            case .getter(let statements) = binding.accessorBlock?.accessors
        else { return nil }
        return Array(statements)
    }

    private static func names(in item: CodeBlockItemSyntax) -> [String] {
        item.tokens(viewMode: .sourceAccurate).compactMap { token in
            guard case .identifier = token.tokenKind else { return nil }
            return String(token.name.drop { $0 == "$" })
        }
    }

    /// Whether a file may be one at all, which spares the files of an app a closer look.
    static func isPossible(_ items: [CodeBlockItemSyntax]) -> Bool {
        items.contains {
            statements(ofBody: $0) != nil || !$0.item.is(DeclSyntax.self) && !$0.item.is(MacroExpansionExprSyntax.self)
        }
    }
}
