import ReflowLayout
import ReflowViews
import SwiftSyntax
import Synchronization

/// Knows where the app really puts its views, so that a window which they never meet is not held against them.
final class AppContext: Sendable {
    private struct Question: Hashable {
        let type: String
        let depth: Int
    }

    private static let depthLimit: Int = 6
    private static let treeLimit: Int = 40
    /// A view in one of these is a screen of its own, whatever is around the call.
    private static let presenters: Set<String> = [
        "sheet", "fullScreenCover", "popover", "navigationDestination", "UIHostingController", "overlay", "toolbar",
        "safeAreaInset",
    ]

    private let project: Project
    private let rotatesOnPhones: Bool
    private let known: Mutex<[Question: Axes]> = Mutex([:])
    private let usage: Mutex<[String: Bool]> = Mutex([:])
    /// The files that were parsed last. An app's larger screens come up for most of their parts.
    private let trees: Mutex<[String: Syntax]> = Mutex([:])

    init(_ project: Project) {
        self.project = project
        rotatesOnPhones = project.rotatesOnPhones
    }

    func excusing(_ symptoms: [Symptom], in shown: NamedSnapshot) -> [Symptom] {
        symptoms.map { symptom in
            var excused = symptom
            excused.excuse = symptom.excuse ?? excuse(for: symptom, in: shown)
            return excused
        }
    }

    private func excuse(for symptom: Symptom, in shown: NamedSnapshot) -> Excuse? {
        if shown.environment.isLandscape, shown.environment.device?.isPad == false, !rotatesOnPhones {
            return .orientation
        }
        let staging = staging(around: symptom.index, in: shown)
        if staging.arranges(symptom) { return .gallery }
        if let other = symptom.other, staging.isInSample != self.staging(around: other, in: shown).isInSample {
            return .gallery
        }
        if let (frame, owner) = symptom.tightFrame {
            return staging.samples(in: frame, of: owner).contains(where: isUsed) ? .gallery : nil
        }
        guard let axis = symptom.windowAxis else { return nil }
        if staging.decidesRoom(along: axis) { return .gallery }
        let around = [symptom.index] + shown.ancestors(of: symptom.index)
        let scrolls = around.contains {
            shown.views[$0].role == .component && axes(around: shown.views[$0].kind).includes(axis)
        }
        return scrolls ? .scrolls : nil
    }

    private func staging(around index: Int, in shown: NamedSnapshot) -> Staging {
        Staging(around: index, in: shown) { type in
            !(type.includes("Preview") || type.hasSuffix("TestView")) || self.isUsed(type)
        }
    }

    /// Whether anything but a preview names a view type.
    private func isUsed(_ type: String) -> Bool {
        if let isUsed = usage.withLock({ $0[type] }) { return isUsed }
        let isUsed = project.texts(naming: type).contains { file, text in
            Self.references(to: type, in: tree(of: file, text)).contains { !$0.enclosing.contains(where: \.isPreview) }
        }
        usage.withLock { $0[type] = isUsed }
        return isUsed
    }

    /// The axes on which every use of a view type, previews aside, scrolls.
    private func axes(around type: String, depth: Int = 0) -> Axes {
        let question = Question(type: type, depth: depth)
        if let axes = known.withLock({ $0[question] }) { return axes }
        guard depth < Self.depthLimit else { return [] }
        var axes: Axes?
        for (file, text) in project.texts(naming: type) where axes?.isEmpty != true {
            let uses = Self.references(to: type, in: tree(of: file, text))
            axes = Self.common(uses.compactMap { self.axes(at: $0, depth: depth) } + [axes].compactMap { $0 })
        }
        known.withLock { $0[question] = axes ?? [] }
        return axes ?? []
    }

    private func tree(of file: String, _ text: String) -> Syntax {
        if let tree = trees.withLock({ $0[file] }) { return tree }
        let tree = Syntax(ParsedSource(file: file, text: text).tree)
        trees.withLock { trees in
            if trees.count >= Self.treeLimit { trees.removeAll() }
            trees[file] = tree
        }
        return tree
    }

    /// Nil for a use in a preview, or in code that nothing uses.
    private func axes(at use: Syntax, depth: Int, leavesType: Bool = true) -> Axes? {
        guard !use.enclosing.contains(where: \.isPreview) else { return nil }
        var inner = use
        for node in use.enclosing {
            defer { inner = node }
            if let call = node.as(FunctionCallExprSyntax.self), call.calledExpression.id != inner.id {
                let name = call.calleeName
                if Self.presenters.contains(name) || call.isDestination(inner, of: use) { return [] }
                if name == "List" || name == "Form" { return .vertical }
                if name.includes("ScrollView"), name != "ScrollViewReader" {
                    let given = call.arguments.first?.expression.trimmedDescription ?? ""
                    guard given.includes(".horizontal") else { return .vertical }
                    return given.includes(".vertical") ? .both : .horizontal
                }
                let given = axes(aroundArgument: call.label(around: use), of: name, depth: depth)
                if !given.isEmpty { return given }
            }
            guard node.parent?.is(MemberBlockItemSyntax.self) == true, let member = node.memberName else { continue }
            guard depth < Self.depthLimit else { return [] }
            if member == "body", !leavesType { return [] }
            if member == "body" { return node.enclosingTypeName.map { axes(around: $0, depth: depth + 1) } ?? [] }
            let uses = Self.references(to: member, in: node.root).filter { !$0.enclosing.contains(node) }
            return Self.common(uses.compactMap { axes(at: $0, depth: depth + 1, leavesType: leavesType) }) ?? []
        }
        return []
    }

    /// The axes on which one of the app's own containers scrolls the content that it is given.
    private func axes(aroundArgument label: String, of type: String, depth: Int) -> Axes {
        guard depth < Self.depthLimit, let (file, text) = project.text(declaring: type) else { return [] }
        let uses = Self.references(to: label, in: tree(of: file, text)).filter { use in
            use.enclosingTypeName == type && !use.enclosing.contains { $0.is(InitializerDeclSyntax.self) }
        }
        // Where the container itself is put is decided by the call at hand, not by all of them.
        return Self.common(uses.compactMap { axes(at: $0, depth: depth + 1, leavesType: false) }) ?? []
    }

    private static func references(to name: String, in tree: Syntax) -> [Syntax] {
        tree.tokens(viewMode: .sourceAccurate).filter { $0.text == name }.compactMap(\.parent).filter { reference in
            // `Card.Style` names something else.
            reference.is(DeclReferenceExprSyntax.self)
                && !(name.first?.isUppercase == true
                    && reference.parent?.as(MemberAccessExprSyntax.self)?.base?.id == reference.id)
        }
    }

    private static func common(_ all: [Axes]) -> Axes? {
        all.isEmpty ? nil : all.reduce(Axes.both) { $0.intersection($1) }
    }
}

extension Syntax {
    var isPreview: Bool {
        let macro =
            self.as(MacroExpansionDeclSyntax.self)?.macroName ?? self.as(MacroExpansionExprSyntax.self)?.macroName
        let inherited = asProtocol((any DeclGroupSyntax).self)?.inheritanceClause?.trimmedDescription
        return macro?.text == "Preview" || inherited?.includes("PreviewProvider") == true
    }

    /// The name of a property or a method.
    var memberName: String? {
        self.as(FunctionDeclSyntax.self)?.name.text
            ?? self.as(VariableDeclSyntax.self)?.bindings.first?.pattern.trimmedDescription
    }

    fileprivate var enclosingTypeName: String? {
        enclosing.lazy.compactMap {
            $0.as(StructDeclSyntax.self)?.name.text ?? $0.as(ExtensionDeclSyntax.self)?.extendedType.trimmedDescription
        }.first
    }
}

extension FunctionCallExprSyntax {
    /// The name of the function, the type or the method that is called.
    var calleeName: String {
        let name = calledExpression.as(MemberAccessExprSyntax.self)?.declName
        return (name ?? calledExpression.as(DeclReferenceExprSyntax.self))?.baseName.text ?? ""
    }

    /// The label of the argument that holds some code. A trailing closure is taken to be the `content`.
    fileprivate func label(around code: Syntax) -> String {
        let start = code.offsets.lowerBound
        return arguments.first { $0.offsets.contains(start) }?.label?.text
            ?? additionalTrailingClosures.first { $0.offsets.contains(start) }?.label.text ?? "content"
    }

    /// Whether a part of this call is where a `NavigationLink` leads, as opposed to its label.
    fileprivate func isDestination(_ part: Syntax, of use: Syntax) -> Bool {
        guard calleeName == "NavigationLink" else { return false }
        let named = arguments.first { $0.label?.text == "destination" || $0.label?.text == "value" }
        guard let named else { return part.id == trailingClosure?.id }
        return named.offsets.contains(use.offsets.lowerBound)
    }
}
