import Foundation
import ReflowFiles
import ReflowInterpreter
import SwiftSyntax

/// A declaration to start from for something that reflow does not know, shaped by how a file uses it.
package struct StandIn {
    package enum Kind: Sendable {
        case view, wrapper, modifier, value
    }

    private let name: String
    private let uses: [DeclReferenceExprSyntax]

    package static func source(for name: String, _ kind: Kind, usedIn files: [SourceFile]) -> String? {
        guard name.allSatisfy({ $0.isLetter || $0.isNumber || $0 == "_" }), !name.isEmpty else { return nil }
        let tokens: [TokenSyntax] = files.flatMap {
            $0.syntax()?.tokens(viewMode: .sourceAccurate).filter { $0.text == name } ?? []
        }
        let standIn = StandIn(name: name, uses: tokens.compactMap { $0.parent?.as(DeclReferenceExprSyntax.self) })
        guard !standIn.uses.isEmpty else { return nil }
        let isType: Bool = name.first?.isUppercase == true
        let lines: [String] =
            switch kind {
            case .modifier: standIn.modifier
            case .view where isType: standIn.view
            case .wrapper where isType: standIn.wrapper
            case .view, .wrapper: []
            case .value: isType ? standIn.type : Self.members(named: name, used: standIn.uses, prefix: "")
            }
        return lines.isEmpty ? nil : lines.joined(separator: "\n")
    }

    private var initializers: [String] { Self.parameterLists(of: uses).map { "    init(\($0)) {}" } }

    private var view: [String] {
        ["struct \(name): View {"] + initializers + ["    var body: some View { Color.gray.frame(height: 44) }", "}"]
    }

    /// A view that shows its trailing closure.
    private var wrapper: [String] {
        let plain = "content: () -> Any"
        guard initializers.contains(where: { $0.contains(plain) }) else { return view }
        let keeping: [String] = Self.parameterLists(of: uses).filter { $0.contains(plain) }.map {
            let list: String = $0.replacingOccurrences(of: plain, with: "@ViewBuilder content: () -> Content")
            return "    init(\(list)) { self.content = content() }"
        }
        return ["struct \(name)<Content: View>: View {", "    let content: Content"] + keeping
            + ["    var body: some View { VStack { content } }", "}"]
    }

    private var modifier: [String] {
        let lists: [String] = Self.parameterLists(of: uses)
        let members: [String] =
            lists.isEmpty
            ? ["    var \(name): some View { self }"] : lists.map { "    func \(name)(\($0)) -> some View { self }" }
        return ["extension View {"] + members + ["}"]
    }

    private var type: [String] {
        let statics: [DeclReferenceExprSyntax] = uses.compactMap { use in
            use.parent?.as(MemberAccessExprSyntax.self).flatMap { $0.declName.id == use.id ? nil : $0.declName }
        }
        let members: [String] = Set(statics.map(\.baseName.text)).subtracting(["self", "init"]).sorted().flatMap {
            member in
            Self.members(named: member, used: statics.filter { $0.baseName.text == member }, prefix: "    static ")
        }
        return ["struct \(name) {"] + initializers + members + ["}"]
    }

    private static func members(named name: String, used uses: [DeclReferenceExprSyntax], prefix: String) -> [String] {
        let lists: [String] = parameterLists(of: uses)
        guard !lists.isEmpty else { return ["\(prefix)let \(name) = \"\(name)\""] }
        return lists.map { "\(prefix)func \(name)(\($0)) -> String { \"\(name)\" }" }
    }

    /// One for each way in which it is called.
    private static func parameterLists(of uses: [DeclReferenceExprSyntax]) -> [String] {
        let lists: [String] = uses.compactMap { use in
            let member: MemberAccessExprSyntax? = use.parent?.as(MemberAccessExprSyntax.self)
            let callee: Syntax = member.flatMap { $0.declName.id == use.id ? Syntax($0) : nil } ?? Syntax(use)
            guard let call = callee.parent?.as(FunctionCallExprSyntax.self), call.calledExpression.id == callee.id
            else {
                return nil
            }
            let plain: [String] = call.arguments.enumerated().map { "\($1.label?.text ?? "_ value\($0 + 1)"): Any" }
            let closures: [String] =
                (call.trailingClosure == nil ? [] : ["content"]) + call.additionalTrailingClosures.map(\.label.text)
            return (plain + closures.map { "\($0): () -> Any" }).joined(separator: ", ")
        }
        return Set(lists).sorted()
    }
}
