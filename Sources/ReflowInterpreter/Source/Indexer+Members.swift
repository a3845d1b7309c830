import SwiftSyntax

extension Indexer {
    func members(_ list: MemberBlockItemListSyntax, in scope: LexicalScope, access: Access) -> Members {
        var members = Members(doubts: map.doubts(in: list, isDeep: false))
        for declaration in map.conditions.active(list) {
            add(declaration, to: &members, in: scope, access: access)
        }
        return members
    }

    func add(_ declaration: DeclSyntax, to members: inout Members, in scope: LexicalScope, access: Access) {
        switch declaration.as(DeclSyntaxEnum.self) {
        case .variableDecl(let node):
            let declared: [VariableDeclaration] = variables(node, in: scope, access: access)
            if node.bindings.first?.accessorBlock?.isRequirement == true {
                members.requiredVariables += declared
            } else {
                members.variables += declared
            }
        case .functionDecl(let node):
            let generics = GenericClause(node.genericParameterClause, node.genericWhereClause)
            let inner: LexicalScope = self.scope(for: node.body?.statements, generics: generics, in: scope)
            var signature = FunctionSignature(node.signature, attributes: node.attributes, in: inner)
            signature.generics = generics.parameters
            signature.name = .function(node.name.symbol)
            signature.isMutating = node.modifiers.has("mutating")
            if case .binaryOperator = node.name.tokenKind { signature.dropLabels() }
            if node.modifiers.has("prefix") || node.modifiers.has("postfix") { signature.dropLabels() }
            let code = LazyCode(
                node.body.map { source(of: $0.statements) } ?? .items([]), signature, in: inner,
                at: map.position(of: node.name))
            let function = FunctionDeclaration(
                name: node.name.symbol, body: code, isStatic: node.modifiers.isStatic,
                access: Access(node.modifiers) ?? access)
            if node.body == nil {
                members.requiredFunctions.append(function)
            } else {
                members.functions.append(function)
            }
        case .initializerDecl(let node):
            let generics = GenericClause(node.genericParameterClause, node.genericWhereClause)
            let inner: LexicalScope = self.scope(for: node.body?.statements, generics: generics, in: scope)
            var signature = FunctionSignature(node.signature, attributes: [], in: inner)
            signature.isDisfavored = node.attributes.has("_disfavoredOverload")
            signature.generics = generics.parameters
            signature.isMutating = true
            signature.isInitializer = true
            signature.name = .function(.initializer)
            signature.isConvenience = node.modifiers.has("convenience")
            signature.isFailable = node.optionalMark != nil
            let code = LazyCode(
                node.body.map { source(of: $0.statements) } ?? .items([]), signature, in: inner,
                at: map.position(of: node))
            let function = FunctionDeclaration(
                name: .initializer, body: code, isStatic: true, access: Access(node.modifiers) ?? access)
            if node.body == nil {
                members.requiredFunctions.append(function)
            } else {
                members.functions.append(function)
            }
        case .subscriptDecl(let node):
            let function: FunctionDeclaration = subscriptFunction(
                node, in: scope, access: Access(node.modifiers) ?? access)
            if node.accessorBlock?.isRequirement == true {
                members.requiredFunctions.append(function)
            } else {
                members.functions.append(function)
            }
        case .associatedTypeDecl(let node):
            members.associatedTypes.append((node.name.symbol, node.initializer.map { TypeName($0.value, in: scope) }))
        case .deinitializerDecl(let node):
            // Most only cancel work, log, or let go of something.
            let words: [String] = node.tokens(viewMode: .sourceAccurate).map(\.text)
            let changes: Bool = zip(words, words.dropFirst()).contains {
                ["+=", "-=", "append", "insert", "toggle"].contains($0) || ($0 == "=" && $1 != "nil")
            }
            if changes { members.deinitializer = map.position(of: node) }
        case .enumCaseDecl(let node):
            for element in node.elements {
                members.cases.append(enumCase(element, index: members.cases.count, in: scope))
            }
        default: addNonMember(declaration, in: scope)
        }
    }

    private func enumCase(_ node: EnumCaseElementSyntax, index: Int, in scope: LexicalScope) -> CaseDeclaration {
        let parameters: [FunctionParameter] = (node.parameterClause?.parameters ?? []).map { parameter in
            FunctionParameter(
                label: parameter.firstName?.label, name: "", type: parameter.type,
                defaultValue: parameter.defaultValue?.value, in: scope)
        }
        return CaseDeclaration(
            name: node.name.symbol, index: index, parameters: parameters,
            rawValue: node.rawValue.map { LazyCode($0.value, type: nil, in: scope) })
    }

    private func subscriptFunction(_ node: SubscriptDeclSyntax, in outer: LexicalScope, access: Access)
        -> FunctionDeclaration
    {
        var signature = FunctionSignature()
        let generics = GenericClause(node.genericParameterClause, node.genericWhereClause)
        signature.generics = generics.parameters
        let scope: LexicalScope = scope(for: nil, generics: generics, in: outer)
        signature.parameters = node.parameterClause.parameters.map {
            FunctionParameter($0, isSubscript: true, in: scope)
        }
        signature.result = TypeName(node.returnClause.type, in: scope)
        let storage: VariableDeclaration.Storage = accessors(node.accessorBlock, signature, in: scope)
        let getter: LazyCode = storage.getter ?? LazyCode(.items([]), signature, in: scope, at: map.position(of: node))
        return FunctionDeclaration(
            name: .subscripting, body: getter, setter: storage.setter, isStatic: node.modifiers.isStatic, access: access
        )
    }

    private func variables(_ node: VariableDeclSyntax, in scope: LexicalScope, access: Access) -> [VariableDeclaration]
    {
        var variables: [VariableDeclaration] = []
        var laterType: TypeName?
        // In `var x, y: Int`, the annotation also types the names before it.
        for binding in node.bindings.reversed() {
            guard let name = binding.pattern.as(IdentifierPatternSyntax.self)?.identifier else {
                variables += elements(of: binding, isStatic: node.modifiers.isStatic, in: scope).reversed()
                continue
            }
            let written: TypeName? = binding.typeAnnotation.map { TypeName($0.type, in: scope) }
            let initial: ExprSyntax? = binding.initializer?.value
            let type: TypeName? = written ?? initial.map { TypeName(inferredFrom: $0, in: scope) } ?? laterType
            laterType = type
            var signature = FunctionSignature()
            signature.result = type
            signature.name = .property(name.symbol)
            signature.setBuilder(from: node.attributes, in: scope)
            var storage: VariableDeclaration.Storage = accessors(binding.accessorBlock, signature, in: scope)
            var typed = FunctionSignature()
            typed.result = type
            storage.initialValue = initial.map { LazyCode(source(of: $0), typed, in: scope, at: map.position(of: $0)) }
            storage.isStatic = node.modifiers.isStatic
            storage.isOverride = node.modifiers.has("override")
            storage.isLazy = node.modifiers.has("lazy")
            storage.access = Access(node.modifiers) ?? access
            storage.isWeak = node.modifiers.has("weak")
            storage.isConstant = node.bindingSpecifier.text == "let"
            storage.isEntry = node.attributes.has("Entry")
            storage.schemaAttributes = node.attributes.compactMap { $0.as(AttributeSyntax.self) }
                .filter { ["Attribute", "Relationship", "Transient"].contains($0.name) }.map {
                    WrapperAttribute($0, in: scope)
                }
            storage.isManaged = node.attributes.has("NSManaged")
            if storage.getter == nil, let attribute = node.attributes.custom {
                if attribute.name.hasSuffix("Builder") {
                    storage.builder = TypeName(attribute.attributeName, in: scope)
                } else if attribute.name != "Published" {
                    storage.wrapper = WrapperAttribute(attribute, in: scope)
                }
                storage.isPublished = attribute.name == "Published"
                storage.innerWrapper = node.attributes.all.drop { $0 != attribute }.dropFirst().last.map {
                    TypeName($0.attributeName, in: scope)
                }
            }
            variables.append(
                VariableDeclaration(name.symbol, type: type, storage, in: scope, at: map.position(of: name)))
        }
        return variables.reversed()
    }

    /// The names of `let (a, b) = (1, 2)`, each with its own value.
    private func elements(of binding: PatternBindingSyntax, isStatic: Bool, in scope: LexicalScope)
        -> [VariableDeclaration]
    {
        guard let names = binding.pattern.as(TuplePatternSyntax.self), let whole = binding.initializer?.value else {
            return []
        }
        guard let values = whole.as(TupleExprSyntax.self) else {
            return parts(names, of: whole, isStatic: isStatic, in: scope)
        }
        return zip(names.elements, values.elements).map { (name: TuplePatternElementSyntax, value: LabeledExprSyntax) in
            var storage = VariableDeclaration.Storage()
            storage.initialValue = LazyCode(source(of: value.expression), in: scope, at: map.position(of: value))
            storage.isStatic = isStatic
            return VariableDeclaration(
                Symbol(name.pattern.trimmedDescription), type: nil, storage, in: scope, at: map.position(of: name))
        }
    }

    /// The names of `let (a, b) = pair()`. The tuple is made once, in a variable of its own.
    private func parts(_ names: TuplePatternSyntax, of value: ExprSyntax, isStatic: Bool, in scope: LexicalScope)
        -> [VariableDeclaration]
    {
        let (tuple, position) = (Symbol(names.trimmedDescription), map.position(of: value))
        var whole = VariableDeclaration.Storage()
        whole.initialValue = LazyCode(source(of: value), in: scope, at: position)
        (whole.isStatic, whole.isConstant) = (isStatic, true)
        var variables = [VariableDeclaration(tuple, type: nil, whole, in: scope, at: position)]
        for (index, element) in names.elements.enumerated() {
            guard let name = element.pattern.as(IdentifierPatternSyntax.self)?.identifier else { continue }
            var part = VariableDeclaration.Storage()
            let code = LazyCode(.element(index, of: tuple), in: scope, at: position)
            part.isStatic = isStatic
            if isStatic || scope.typeScope == nil { part.initialValue = code } else { part.getter = code }
            variables.append(VariableDeclaration(name.symbol, type: nil, part, in: scope, at: map.position(of: name)))
        }
        return variables
    }

    private func accessors(
        _ block: AccessorBlockSyntax?, _ signature: FunctionSignature, in scope: LexicalScope
    ) -> VariableDeclaration.Storage {
        var storage = VariableDeclaration.Storage()
        func code(_ statements: CodeBlockItemListSyntax, _ signature: FunctionSignature) -> LazyCode {
            let inner: LexicalScope = self.scope(for: statements, in: scope)
            return LazyCode(source(of: statements), signature, in: inner, at: map.position(of: statements))
        }
        switch block?.accessors {
        case nil: break
        case .getter(let statements): storage.getter = code(statements, signature)
        case .accessors(let list):
            for accessor in list {
                guard let statements = accessor.body?.statements else { continue }
                let kind: String = accessor.accessorSpecifier.text
                var writing = FunctionSignature()
                let name: String = accessor.parameters?.name.name ?? (kind == "didSet" ? "oldValue" : "newValue")
                // The label keeps an index that has a default from taking the new value.
                let label: Symbol? = signature.parameters.isEmpty ? nil : "new value"
                writing.parameters =
                    signature.parameters + [FunctionParameter(label: label, name: name, type: signature.result)]
                writing.name = signature.name
                writing.generics = signature.generics
                writing.isMutating = !accessor.trimmedDescription.hasPrefix("nonmutating")
                switch kind {
                case "get", "_read":
                    var reading: FunctionSignature = signature
                    reading.isMutating = accessor.modifier?.name.text == "mutating"
                    storage.getter = code(statements, reading)
                case "set": storage.setter = code(statements, writing)
                case "_modify": storage.setter = storage.setter ?? code(statements, writing)
                case "willSet": storage.willSet = code(statements, writing)
                case "didSet": storage.didSet = code(statements, writing)
                default: break
                }
            }
        @unknown default: break
        }
        return storage
    }
}
