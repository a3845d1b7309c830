import ReflowLayout
import SwiftSyntax

/// Edits that add, change or remove a modifier.
extension ParsedSource {
    /// After the modifiers that only a `Text` has, and before the first that wraps the view in a larger one.
    func appending(_ modifier: String, _ remedy: Remedy, to chain: ViewChain) -> Candidate {
        let wrappers = ["frame", "padding", "background", "overlay", "id", "tag"]
        let inner = chain.modifiers.prefix { !wrappers.contains($0.name) }.count
        // What follows an `Image` or a `Text` may need to be one still.
        let isFree = chain.statement != nil && !chain.mustStayConcrete
        guard isFree else { return Candidate(remedy, edit) }
        let place = remedy == .layoutPriority ? chain.modifiers.count : inner
        return Candidate(remedy, adding([modifier], to: chain, after: place))
    }

    /// `minHeight` for `height` or `maxHeight`, and the same for widths.
    func loosening(_ link: ViewChain.Link, along axis: Axis) -> [Candidate] {
        let (fixed, suffix) = (axis.lengthName, axis.labelSuffix)
        let remedy: Remedy = axis == .vertical ? .minHeight : .minWidth
        guard link.name == "frame" else { return [] }
        if link.argument(fixed) != nil { return [Candidate(remedy, relabeling(link, axis, as: "min" + suffix))] }
        guard let greatest = link.argument("max" + suffix), !greatest.expression.description.includes("infinity"),
            let call = link.call
        else { return [] }
        let rest = call.arguments.filter { $0.id != greatest.id }
        guard rest.contains(where: { $0.label?.text != "alignment" }) else {
            return [Candidate(remedy, removing(link))]
        }
        var edit = edit
        edit.replace(link.range, with: ".frame(\(rest.map(\.asWritten).joined(separator: ", ")))")
        return [Candidate(remedy, edit)]
    }

    /// `maxWidth` for `width`.
    func narrowing(_ link: ViewChain.Link) -> [Candidate] {
        guard link.name == "frame", link.argument("width") != nil else { return [] }
        return [Candidate(.maxWidth, relabeling(link, .horizontal, as: "maxWidth"))]
    }

    func zeroMinimum(in link: ViewChain.Link) -> [Candidate] {
        guard link.name == "frame", link.argument("minWidth") == nil, link.argument("maxWidth") != nil,
            let first = link.call?.arguments.first
        else { return [] }
        var edit = edit
        edit.insert("minWidth: 0, ", at: first.offsets.lowerBound)
        return [Candidate(.zeroMinimum, edit)]
    }

    /// Makes the numbers of a fixed frame grow with the type size.
    func scaling(_ link: ViewChain.Link) -> [Candidate] {
        guard link.name == "frame", let call = link.call,
            let member = call.enclosing.first(where: { $0.is(MemberBlockItemSyntax.self) }),
            let owner = member.parent?.parent?.parent?.as(StructDeclSyntax.self),
            owner.inheritanceClause?.description.includes("View") == true,
            !member.tokens(viewMode: .sourceAccurate).contains(where: { $0.text == "static" }),
            let first = owner.memberBlock.members.first
        else { return [] }
        let numbers = ["width", "height"].compactMap(link.argument).map(\.expression).filter {
            $0.is(IntegerLiteralExprSyntax.self) || $0.is(FloatLiteralExprSyntax.self)
        }
        guard !numbers.isEmpty else { return [] }
        let name = unusedName("textScale", in: Syntax(owner))
        var edit = edit
        let start = first.position.utf8Offset
        edit.insert(
            "\n\(indent(at: first.offsets.lowerBound))@ScaledMetric private var \(name): CGFloat = 1", at: start)
        for number in numbers { edit.insert(" * max(1, \(name))", at: number.offsets.upperBound) }
        return first.leadingTrivia.contains(where: \.isNewline) ? [Candidate(.scaledMetric, edit)] : []
    }

    func withoutLineLimit(_ link: ViewChain.Link) -> [Candidate] {
        link.name == "lineLimit" && link.arguments.map(\.value) == ["1"]
            ? [Candidate(.noLineLimit, removing(link))] : []
    }

    func withoutFixedSize(_ link: ViewChain.Link) -> [Candidate] {
        guard link.name == "fixedSize", link.argument("horizontal")?.expression.trimmedDescription != "false" else {
            return []
        }
        var vertical = edit
        vertical.replace(link.range, with: ".fixedSize(horizontal: false, vertical: true)")
        return [Candidate(.noFixedSize, removing(link)), Candidate(.noFixedSize, vertical)]
    }

    func keepingSafeArea(_ link: ViewChain.Link) -> [Candidate] {
        ["ignoresSafeArea", "edgesIgnoringSafeArea"].contains(link.name)
            ? [Candidate(.keptSafeArea, removing(link))] : []
    }

    /// A name that a declaration does not use yet.
    func unusedName(_ wanted: String, in node: Syntax) -> String {
        let taken = Set(node.tokens(viewMode: .sourceAccurate).map(\.text))
        return (1...).lazy.map { $0 == 1 ? wanted : wanted + String($0) }.first { !taken.contains($0) } ?? wanted
    }

    /// SwiftUI has no frame with both a fixed and a flexible length, so one with both becomes two.
    private func relabeling(_ link: ViewChain.Link, _ axis: Axis, as label: String) -> SourceEdit {
        var edit = edit
        guard let own = link.argument(axis.lengthName), let token = own.label else { return edit }
        guard let other = link.argument(axis.cross.lengthName) else {
            edit.replace(token.offsets, with: label)
            return edit
        }
        let alignment = link.argument("alignment").map { ", " + $0.asWritten } ?? ""
        let separator = link.startsLine ? "\n" + indent(at: link.range.lowerBound) : ""
        let flexible = ".frame(\(label): \(own.expression.trimmedDescription)\(alignment))"
        edit.replace(link.range, with: ".frame(\(other.asWritten)\(alignment))" + separator + flexible)
        return edit
    }
}

extension LabeledExprSyntax {
    /// Without the comma after it.
    var asWritten: String { with(\.trailingComma, nil).trimmedDescription }
}

extension ViewChain {
    /// The statement that it is the whole of, after `return` or not.
    var statement: CodeBlockItemSyntax? {
        let isWrapped =
            whole.parent?.is(ReturnStmtSyntax.self) == true || whole.parent?.is(ExpressionStmtSyntax.self) == true
        return (isWrapped ? whole.parent?.parent : whole.parent)?.as(CodeBlockItemSyntax.self)
    }

    var isInPreview: Bool { whole.enclosing.contains(where: \.isPreview) }

    /// Whether it is the result of a property or a function that is declared as a `Text`, say, and not as any view.
    var mustStayConcrete: Bool {
        for node in whole.enclosing {
            if let closure = node.as(ClosureExprSyntax.self) { return !closure.buildsViews }
            let type =
                node.as(FunctionDeclSyntax.self)?.signature.returnClause?.type
                ?? node.as(PatternBindingSyntax.self)?.typeAnnotation?.type
            if let type { return type.trimmedDescription != "some View" }
        }
        return false
    }
}

extension ClosureExprSyntax {
    /// Whether it is given to a view, a preview or one of SwiftUI's modifiers, all of which take view builders.
    var buildsViews: Bool {
        let modifiers: Set<String> = [
            "overlay", "background", "sheet", "fullScreenCover", "popover", "safeAreaInset", "navigationDestination",
            "toolbar", "mask",
        ]
        guard let owner = enclosing.first(where: { $0.is(FunctionCallExprSyntax.self) || $0.isPreview }) else {
            return false
        }
        guard let name = owner.as(FunctionCallExprSyntax.self)?.calleeName else { return true }
        return name.first?.isUppercase == true || modifiers.contains(name)
    }
}
