import SwiftSyntax

/// Decides `#if` as a debug build for the iOS simulator would.
struct BuildConfiguration: Sendable {
    private static let absentModules: Set<String> = ["AppKit", "Cocoa", "WatchKit", "Glibc", "Musl", "WinSDK"]

    func activeElements(of block: IfConfigDeclSyntax) -> IfConfigClauseSyntax.Elements? {
        block.clauses.first { $0.condition.map(holds) ?? true }?.elements
    }

    /// The statements, with each `#if` replaced by its active clause.
    func active(_ items: CodeBlockItemListSyntax) -> [CodeBlockItemSyntax] {
        items.flatMap { (item: CodeBlockItemSyntax) -> [CodeBlockItemSyntax] in
            guard let block = item.item.as(IfConfigDeclSyntax.self) else { return [item] }
            guard case .statements(let inner) = activeElements(of: block) else { return [] }
            return active(inner)
        }
    }

    func active(_ members: MemberBlockItemListSyntax) -> [DeclSyntax] {
        members.flatMap { (member: MemberBlockItemSyntax) -> [DeclSyntax] in
            guard let block = member.decl.as(IfConfigDeclSyntax.self) else { return [member.decl] }
            guard case .decls(let inner) = activeElements(of: block) else { return [] }
            return active(inner)
        }
    }

    func active(_ cases: SwitchCaseListSyntax) -> [SwitchCaseSyntax] {
        cases.flatMap { (element: SwitchCaseListSyntax.Element) -> [SwitchCaseSyntax] in
            if let plain = element.as(SwitchCaseSyntax.self) { return [plain] }
            guard let block = element.as(IfConfigDeclSyntax.self),
                case .switchCases(let inner) = activeElements(of: block)
            else { return [] }
            return active(inner)
        }
    }

    /// Whether `#available` or `#unavailable` holds.
    func holds(_ condition: AvailabilityConditionSyntax) -> Bool { condition.availabilityKeyword.text == "#available" }

    private func holds(_ condition: ExprSyntax) -> Bool {
        switch condition.as(ExprSyntaxEnum.self) {
        case .booleanLiteralExpr(let literal): return literal.literal.text == "true"
        case .declReferenceExpr(let flag): return flag.baseName.text == "DEBUG"
        case .prefixOperatorExpr(let negation): return !holds(negation.expression)
        case .tupleExpr(let group): return group.elements.first.map { holds($0.expression) } ?? false
        case .sequenceExpr(let sequence):
            let alternatives: [ArraySlice<ExprSyntax>] = Array(sequence.elements).split {
                $0.trimmedDescription == "||"
            }
            return alternatives.contains { $0.allSatisfy { $0.is(BinaryOperatorExprSyntax.self) || holds($0) } }
        case .functionCallExpr(let call):
            let argument: String = call.arguments.first?.expression.trimmedDescription ?? ""
            switch call.calledExpression.trimmedDescription {
            case "os": return argument == "iOS"
            case "canImport": return !Self.absentModules.contains(argument)
            case "targetEnvironment": return argument == "simulator"
            case "arch": return argument == "arm64"
            case "swift", "compiler": return argument.hasPrefix(">")
            default: return false
            }
        default: return false
        }
    }
}
