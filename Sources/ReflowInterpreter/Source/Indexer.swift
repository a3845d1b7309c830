import SwiftParser
import SwiftSyntax

/// Lists a file's types, extensions, globals and previews.
final class Indexer {
    let map: SourceMap
    var contents: FileContents = FileContents()
    /// How many blocks each scope has so far, which tells them apart.
    private var blockCounts: [UInt64: Int] = [:]
    /// The blocks that a `Skeleton` blanked out.
    private let skipped: [Int: Range<Int>]
    private let skippedImports: [Symbol]

    init(_ map: SourceMap, skeleton: Skeleton? = nil) {
        self.map = map
        skipped = skeleton?.blocks ?? [:]
        skippedImports = skeleton?.imports ?? []
    }

    func source(of expression: ExprSyntax) -> LazyCode.Source {
        guard !skipped.isEmpty, case let span = expression.span, holdsSkippedBlock(span) else {
            return .expression(expression)
        }
        return .unparsed(span)
    }

    private func holdsSkippedBlock(_ span: Range<Int>) -> Bool {
        span.count < skipped.count ? span.contains { skipped[$0] != nil } : skipped.keys.contains(where: span.contains)
    }

    func source(of statements: CodeBlockItemListSyntax) -> LazyCode.Source {
        guard statements.isEmpty, let span = skipped[statements.position.utf8Offset] else { return .body(statements) }
        return .unparsed(span)
    }

    func index(_ tree: SourceFileSyntax) -> FileContents {
        let items: [CodeBlockItemSyntax] = map.conditions.active(tree.statements)
        contents.imports =
            skippedImports.map { Import(module: $0) }
            + items.compactMap { $0.item.as(ImportDeclSyntax.self).flatMap(Import.init) }
        contents.doubts = map.doubts(in: tree.statements, isDeep: false)
        let scope = LexicalScope(file: map, imports: contents.imports.map(\.module))
        contents.scope = scope
        var globals = Members()
        var script: [CodeBlockItemSyntax] = []
        for item in items {
            if let macro = item.item.as(MacroExpansionExprSyntax.self) {
                addPreview(macro, in: scope)
            } else if let macro = item.item.as(MacroExpansionDeclSyntax.self) {
                addPreview(macro, in: scope)
            } else if case .decl(let declaration) = item.item {
                add(declaration, to: &globals, in: scope, access: .module)
                if declaration.is(VariableDeclSyntax.self) { script.append(item) }
            } else {
                script.append(item)
            }
        }
        contents.globals = globals
        if !script.isEmpty { contents.script = LazyCode(.script(script), in: scope, at: map.position(of: tree)) }
        if Fragment.isPossible(items) { addTopLevelView(of: Fragment(items), in: scope) }
        return contents
    }

    private func addTopLevelView(of fragment: Fragment, in file: LexicalScope) {
        guard let first = fragment.statements.first, let last = fragment.statements.last else { return }
        let inner = LexicalScope(.type, named: "TopLevel", in: file, ordinal: 1)
        var members = Members()
        for (member, isWrapped) in fragment.members {
            guard !isWrapped, let binding = member.as(VariableDeclSyntax.self)?.bindings.first,
                let value = binding.initializer?.value
            else {
                add(member, to: &members, in: inner, access: .module)
                continue
            }
            // A `let` that reads state stood in a body, where it is worked out again each time.
            var storage = VariableDeclaration.Storage()
            let type = binding.typeAnnotation.map { TypeName($0.type, in: inner) }
            storage.getter = LazyCode(value, type: type, in: inner)
            members.variables.append(
                VariableDeclaration(
                    Symbol(binding.pattern.trimmedDescription), type: type, storage, in: inner,
                    at: map.position(of: binding)))
        }
        contents.topLevelView = addView(
            "TopLevel", inner, body: .items(fragment.statements), members: members, at: map.position(of: first),
            lastLine: map.lines(of: last).upperBound)
    }

    /// Adds a declaration that is a type, an alias or an operator. Tells whether it was one.
    @discardableResult
    func addNonMember(_ declaration: DeclSyntax, in scope: LexicalScope) -> Bool {
        switch declaration.as(DeclSyntaxEnum.self) {
        case .structDecl(let node): addType(node, .structure, generics: node.genericParameterClause, in: scope)
        case .classDecl(let node): addType(node, .classType, generics: node.genericParameterClause, in: scope)
        case .actorDecl(let node): addType(node, .classType, generics: node.genericParameterClause, in: scope)
        case .enumDecl(let node): addType(node, .enumeration, generics: node.genericParameterClause, in: scope)
        case .protocolDecl(let node): addType(node, .protocolType, generics: nil, in: scope)
        case .extensionDecl(let node): addExtension(node, in: scope)
        case .typeAliasDecl(let node):
            let generics = GenericClause(node.genericParameterClause, nil)
            let target = TypeName(node.initializer.value, in: self.scope(for: nil, generics: generics, in: scope))
            contents.aliases.append(
                AliasDeclaration(
                    name: node.name.symbol, target: target, scope: scope, position: map.position(of: node.name),
                    access: Access(node.modifiers) ?? (scope.parent == nil ? .module : .everyone),
                    generics: generics.parameters))
        case .operatorDecl, .precedenceGroupDecl: contents.operators.append(declaration)
        default: return false
        }
        return true
    }

    /// The scope for a body: its own if it has generic parameters or declares types.
    func scope(
        for statements: CodeBlockItemListSyntax?, generics: GenericClause = GenericClause(), in parent: LexicalScope
    )
        -> LexicalScope
    {
        let types: [DeclSyntax] = statements.map { LocalTypeFinder.declarations(in: $0, of: map) } ?? []
        guard !types.isEmpty || !generics.isEmpty else { return parent }
        let ordinal: Int = blockCounts[parent.key, default: 0] + 1
        blockCounts[parent.key] = ordinal
        let scope = LexicalScope(.block, named: "", in: parent, generics: generics, ordinal: ordinal)
        for declaration in types { addNonMember(declaration, in: scope) }
        return scope
    }

    private func addType(
        _ node: some DeclGroupSyntax & NamedDeclSyntax, _ kind: DeclaredType.Kind,
        generics: GenericParameterClauseSyntax?, in scope: LexicalScope
    ) {
        let inner = LexicalScope(
            .type, named: node.name.name, in: scope, generics: GenericClause(generics, node.genericWhereClause))
        let place: Int = contents.types.count
        // Requirements are as visible as their protocol.
        let access = Access(node.modifiers) ?? .module
        let members: LazyMembers = lazyMembers(of: node, in: inner, access: kind == .protocolType ? access : .module)
        let type = TypeDeclaration(
            name: node.name.symbol, kind: kind, inner: inner, inherited: inherited(by: node, in: scope),
            attributes: node.attributes.all.map { Symbol($0.name) },
            members: members, access: access,
            isSynthesized: false, position: map.position(of: node.name), lines: map.lines(of: node))
        contents.types.insert(type, at: place)
    }

    private func addExtension(_ node: ExtensionDeclSyntax, in scope: LexicalScope) {
        let extended = TypeName(node.extendedType, in: scope)
        var selfPath: [Symbol]?

        for requirement in node.genericWhereClause?.requirements ?? [] {
            let words: [Substring] = requirement.requirement.trimmedDescription.split { " =:".contains($0) }
            guard words.count == 2 else { continue }
            let path: [Symbol] = words[1].prefix { $0 != "<" }.split(separator: ".").map { Symbol(String($0)) }
            if words[0] == "Self", requirement.requirement.is(SameTypeRequirementSyntax.self) { selfPath = path }

        }
        let inner = LexicalScope(
            .extending(extended.path, selfPath: selfPath), named: extended.path.map(\.text).joined(separator: "."),
            in: scope, generics: GenericClause(node), ordinal: contents.extensions.count + 1)
        let members: LazyMembers = lazyMembers(of: node, in: inner, access: Access(node.modifiers) ?? .module)
        contents.extensions.append(
            ExtensionDeclaration(
                path: extended.path, inner: inner, inherited: inherited(by: node, in: scope),
                lazyMembers: members))
    }

    private func lazyMembers(of node: some DeclGroupSyntax, in scope: LexicalScope, access: Access) -> LazyMembers {
        // Of a block that was skipped, this still finds the nested types.
        let indexed: Members = members(node.memberBlock.members, in: scope, access: access)
        guard let span = skipped[node.memberBlock.rightBrace.positionAfterSkippingLeadingTrivia.utf8Offset] else {
            return LazyMembers(indexed)
        }
        return LazyMembers(unparsed: span, in: scope, access: access)
    }

    private func inherited(by node: some DeclGroupSyntax, in scope: LexicalScope) -> [TypeName] {
        (node.inheritanceClause?.inheritedTypes ?? []).flatMap { TypeName($0.type, in: scope).components }
    }

    /// A preview becomes a view whose properties are its `@Previewable` variables.
    private func addPreview(_ macro: some FreestandingMacroExpansionSyntax, in file: LexicalScope) {
        guard macro.macroName.text == "Preview" else { return }
        let closure: ClosureExprSyntax? =
            macro.closure(labelled: "widget") ?? macro.trailingClosure
            ?? macro.arguments.last?.expression.as(ClosureExprSyntax.self)
        guard let closure else { return }
        let outer: LexicalScope = scope(for: closure.statements, in: file)
        let inner = LexicalScope(.type, named: "Preview", in: outer, ordinal: contents.previews.count + 1)
        var members: Members = widgetMembers(of: macro, in: inner)
        var statements: [CodeBlockItemSyntax] = []
        for item in map.conditions.active(closure.statements) {
            if let variable = item.item.as(VariableDeclSyntax.self), variable.attributes.has("Previewable") {
                add(DeclSyntax(variable), to: &members, in: inner, access: .module)
            } else {
                statements.append(item)
            }
        }
        if macro.arguments.contains(where: { $0.label?.text == "traits" }) {
            var storage = VariableDeclaration.Storage()
            let position = map.position(of: macro)
            storage.getter = LazyCode(.arguments(macro.arguments), in: inner, at: position)
            members.variables.append(
                VariableDeclaration(Preview.traitsName, type: nil, storage, in: inner, at: position))
        }
        let name: String? = macro.arguments.first?.expression.as(StringLiteralExprSyntax.self)?.representedLiteralValue
        let body: LazyCode.Source = closure.statements.isEmpty ? source(of: closure.statements) : .items(statements)
        let type: TypeDeclaration = addView(
            "Preview", inner, body: body, members: members, at: map.position(of: macro),
            lastLine: map.lines(of: macro).upperBound)
        contents.previews.append((name, type))
    }

    private func addView(
        _ name: Symbol, _ inner: LexicalScope, body: LazyCode.Source, members: Members, at position: SourcePosition,
        lastLine: Int
    ) -> TypeDeclaration {
        var signature = FunctionSignature()
        signature.builder = TypeName(path: ["ViewBuilder"], in: inner)
        var storage = VariableDeclaration.Storage()
        storage.getter = LazyCode(body, signature, in: inner, at: position)
        var members: Members = members
        members.variables.append(VariableDeclaration("body", type: nil, storage, in: inner, at: position))
        let type = TypeDeclaration(
            name: name, kind: .structure, inner: inner, inherited: [TypeName(path: ["View"], in: inner)],
            attributes: [],
            members: LazyMembers(members), access: .file, isSynthesized: true, position: position,
            lines: position.line...max(position.line, lastLine)
        )
        contents.types.append(type)
        return type
    }
}
