import ReflowLayout
import SwiftSyntax

/// Goes outward from every use of a view type, through members and other views, to see what scrolls it.
///
/// Its answers are nil for a use that never shows: one in a preview, or one that only leads back to itself.
struct ScrollerSearch {
    /// A view in one of these is a screen of its own, whatever is around the call.
    private static let presenters: Set<String> = [
        "sheet", "fullScreenCover", "popover", "navigationDestination", "UIHostingController", "overlay", "toolbar",
        "safeAreaInset",
    ]

    /// A view in one of these is a row that scrolls. The last fills the cells of UIKit's tables.
    private static let rowMakers: Set<String> = ["List", "Form", "UIHostingConfiguration"]

    private let context: AppContext
    /// The types and members on the way out.
    private var trail: [String] = []
    /// How many more uses it may follow. One past that is taken not to scroll.
    private var fuel: Int = 300

    init(in context: AppContext) { self.context = context }

    mutating func axes(around type: String) -> Axes? { axes(at: context.references(to: type), of: type) }

    /// The axes on which all of these uses of one name scroll.
    private mutating func axes(at uses: some Sequence<Syntax>, of name: String, leavesType: Bool = true) -> Axes? {
        guard !trail.contains(name) else { return nil }
        trail.append(name)
        defer { trail.removeLast() }
        var common: Axes?
        for use in uses where !use.enclosing.contains(where: \.isPreview) {
            fuel -= 1
            guard fuel > 0 else { return [] }
            if let axes = axes(at: use, leavesType: leavesType) { common = axes.intersection(common ?? .both) }
            if common?.isEmpty == true { break }
        }
        return common
    }

    private mutating func axes(at use: Syntax, leavesType: Bool) -> Axes? {
        var inner = use
        for node in use.enclosing {
            defer { inner = node }
            if let call = node.as(FunctionCallExprSyntax.self), call.calledExpression.id != inner.id {
                let name = call.calleeName
                if Self.presenters.contains(name) || call.isDestination(inner, of: use) { return [] }
                if Self.rowMakers.contains(name) { return .vertical }
                if name.includes("ScrollView"), name != "ScrollViewReader" {
                    let given = call.arguments.first?.expression.trimmedDescription ?? ""
                    guard given.includes(".horizontal") else { return .vertical }
                    return given.includes(".vertical") ? .both : .horizontal
                }
                let given = axes(aroundArgument: call.label(around: use), of: name)
                if !given.isEmpty { return given }
            }
            guard node.parent?.is(MemberBlockItemSyntax.self) == true, let member = node.memberName else { continue }
            guard let type = node.enclosingTypeName, member != "body" || leavesType else { return [] }
            if member == "body" {
                // A view that nothing here uses may yet be a library's, unless it is private.
                return axes(around: type) ?? (node.isInPrivateType || context.isUsed(type) ? nil : [])
            }
            let uses = node.root.references(to: member).filter { !$0.enclosing.contains(node) }
            return uses.isEmpty ? [] : axes(at: uses, of: type + "." + member, leavesType: leavesType)
        }
        return []
    }

    /// The axes on which one of the app's own containers scrolls the content that it is given.
    private mutating func axes(aroundArgument label: String, of type: String) -> Axes {
        let uses = context.tree(declaring: type)?.references(to: label).filter { use in
            use.enclosingTypeName == type && !use.enclosing.contains { $0.is(InitializerDeclSyntax.self) }
        }
        // Where the container itself is put is decided by the call at hand, not by all of them.
        return axes(at: uses ?? [], of: type + "." + label, leavesType: false) ?? []
    }
}

extension Syntax {
    fileprivate var isInPrivateType: Bool {
        enclosing.contains { $0.as(StructDeclSyntax.self)?.modifiers.description.includes("private") == true }
    }

    fileprivate var enclosingTypeName: String? {
        enclosing.lazy.compactMap {
            $0.as(StructDeclSyntax.self)?.name.text ?? $0.as(ExtensionDeclSyntax.self)?.extendedType.trimmedDescription
        }.first
    }
}

extension FunctionCallExprSyntax {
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
