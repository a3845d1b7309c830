import SwiftSyntax

/// Turns one body's syntax into `Code`.
final class Lowerer {
    private static let depthLimit: Int = 5_000

    let map: SourceMap
    var scope: LexicalScope
    let program: Program
    var locals: Locals = Locals(parent: nil)
    var labelCount: Int = 0
    /// The locals named since it was last emptied, which tells when a local function is first needed.
    var mentioned: Set<String> = []
    /// The packs that the innermost `repeat` has met so far.
    var packs: [(slot: Int, pack: Expression)] = []
    /// That of the outermost code.
    private(set) var signature: FunctionSignature = FunctionSignature()
    private var depth: Int = 0
    private var doubts: [SourceWarning] = []

    init(map: SourceMap, scope: LexicalScope, program: Program) {
        self.map = map
        self.scope = scope
        self.program = program
    }

    func lower(_ source: LazyCode.Source, _ signature: FunctionSignature, at position: SourcePosition) -> Code {
        if scope.typeScope != nil || map.index < 0 {
            locals.layout.selfSlot = locals.declare(
                "self", type: TypeName(path: [.selfType], in: scope), isMutable: signature.isMutating)
        }
        declare(signature)
        self.signature = signature
        doubts = program.doubts(about: source, in: map)
        if case .property = signature.name, signature.isMutating, signature.parameters.isEmpty {
            doubts.append(SourceWarning(message: "what a mutating getter changes is not kept here", position: position))
        }
        let wrappers: [Statement] = wrappers(of: signature.parameters, at: position)
        let body: CodeBlock
        switch source {
        case .body(let items): body = block(map.conditions.active(items))
        case .unparsed(let span): body = block(parsing: span)
        case .items(let items): body = block(items)
        case .script(let items): body = CodeBlock(items.flatMap(topLevel))
        case .expression(let node): body = CodeBlock([Statement(.expression(expression(node)), at: position)])
        case .arguments(let list):
            let call = Expression(
                .call(implicit(.initializer, at: position), arguments(list)), at: position)
            body = CodeBlock([Statement(.expression(call), at: position)])
        case .element(let index, let name):
            let tuple = Expression(.name(name, selfSlot: locals.layout.selfSlot), at: position)
            body = CodeBlock([
                Statement(.expression(Expression(.member(tuple, Symbol("\(index)")), at: position)), at: position)
            ])
        }
        return finish(signature, body: body.following(wrappers), isClosure: false, at: position)
    }

    func closure(_ node: ClosureExprSyntax) -> Expression {
        let position: SourcePosition = map.position(of: node)
        return locals.inBlock {
            let captures: [Statement] = (node.signature?.capture?.items ?? []).compactMap(capture)
            var signature = FunctionSignature()
            signature.parameters = parameters(of: node)
            signature.result = node.signature?.returnClause.map { TypeName($0.type, in: scope) }
            let code: Code = nestedCode(signature, node.statements, isClosure: true, at: position)
            return Expression(.closure(code, captures), at: position)
        }
    }

    func nestedCode(
        _ signature: FunctionSignature, _ items: CodeBlockItemListSyntax, isClosure: Bool, at position: SourcePosition
    ) -> Code {
        let outer: Locals = locals
        locals = Locals(parent: outer)
        defer { locals = outer }
        declare(signature)
        let wrappers: [Statement] = wrappers(of: signature.parameters, at: position)
        let body: CodeBlock = block(map.conditions.active(items)).following(wrappers)
        var signature: FunctionSignature = signature
        signature.parameters += locals.anonymous.map { _ in FunctionParameter(name: "", type: nil) }
        locals.layout.parameters += locals.anonymous
        return finish(signature, body: body, isClosure: isClosure, at: position)
    }

    /// Guards the recursion of lowering, and so the depth of the tree that evaluation walks.
    func descending(at position: @autoclosure () -> SourcePosition, _ work: () -> Expression) -> Expression {
        guard depth < Self.depthLimit else { return tooDeep(at: position()) }
        depth += 1
        defer { depth -= 1 }
        return work()
    }

    func site(
        _ kind: ConditionSite.Kind, _ span: Range<Int>, operands: [Range<Int>] = [], branches: [ClosedRange<Int>] = []
    ) -> ConditionSite {
        ConditionSite(
            kind, at: map.position(at: span.lowerBound), text: map.excerpt(span), operands: operands.map(map.excerpt),
            branches: branches)
    }

    func tooDeep(at position: SourcePosition) -> Expression {
        Expression(.failure(RuntimeError(.limit, "this expression is nested too deeply", at: position)), at: position)
    }

    private func block(parsing span: Range<Int>) -> CodeBlock {
        do {
            let items: CodeBlockItemListSyntax = try ParsedFile.statements(in: span, of: map)
            doubts += map.doubts(in: items, isDeep: true)
            return block(map.conditions.active(items))
        } catch {
            let position = SourcePosition(file: map.index, line: error.line, column: error.column)
            let failure = Expression(
                .failure(RuntimeError(.trap, "syntax error: \(error.message)", at: position)), at: position)
            return CodeBlock([Statement(.expression(failure), at: position)])
        }
    }

    private func declare(_ signature: FunctionSignature) {

        locals.layout.parameters = signature.parameters.map { (parameter: FunctionParameter) in
            if parameter.name.hasPrefix("$") {
                return locals.declare(String(parameter.name.dropFirst()), isMutable: false, access: .projected)
            }
            let type: TypeName? = parameter.isVariadic ? nil : parameter.type
            return locals.declare(parameter.name, type: type, isMutable: parameter.isInout)
        }
    }

    func finish(_ signature: FunctionSignature, body: CodeBlock, isClosure: Bool, at position: SourcePosition) -> Code {
        Code(
            signature, layout: locals.layout, body: body, isClosure: isClosure, hasReturn: locals.hasReturn, in: scope,
            at: position, doubts: doubts)
    }

    private func parameters(of node: ClosureExprSyntax) -> [FunctionParameter] {
        switch node.signature?.parameterClause {
        case nil: []
        case .simpleInput(let names): names.map { FunctionParameter(name: $0.name.name, type: nil) }
        case .parameterClause(let clause):
            clause.parameters.map {
                FunctionParameter(
                    label: nil, name: ($0.secondName ?? $0.firstName).name, type: $0.type, defaultValue: nil, in: scope)
            }
        @unknown default: []
        }
    }

    private func capture(_ node: ClosureCaptureSyntax) -> Statement? {
        let name: String = node.name.name
        guard name != "self" else { return nil }
        let position: SourcePosition = map.position(of: node)
        let value: Expression = node.initializer.map { expression($0.value) } ?? reference(name, at: position)
        return Statement(
            .declare(.bind(locals.declare(name, isMutable: false)), nil, value, staysLoose: false), at: position)
    }

    /// A top-level variable is a global, which its declaration only initializes.
    private func topLevel(_ item: CodeBlockItemSyntax) -> [Statement] {
        guard let variable = item.item.as(VariableDeclSyntax.self),
            variable.bindings.allSatisfy({
                $0.pattern.is(IdentifierPatternSyntax.self) || $0.initializer?.value.is(TupleExprSyntax.self) == true
            })
        else { return statements(item) }
        return variable.bindings.filter { $0.initializer != nil && $0.pattern.is(IdentifierPatternSyntax.self) }.map {
            (binding: PatternBindingSyntax) in
            let position: SourcePosition = map.position(of: binding)
            return Statement(.expression(reference(binding.pattern.trimmedDescription, at: position)), at: position)
        }
    }
}
