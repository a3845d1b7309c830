import ReflowInterpreter
import ReflowLayout

/// A `NavigationLink`, to a value or to a view.
struct NavigationLink: Sendable {
    let label: Value?
    let value: Value?
    let destination: Value?
    /// The binding that follows the link, with its values while the link is followed and while it is not.
    let activation: (binding: BindingValue, on: Value, off: Value)?

    func elements(in scope: Scope) throws -> [Element] {
        if let value {
            // In a list with a selection, the link only selects its row.
            guard scope.environment[ListLayout.selectionKey] == nil else {
                return try face(in: scope) { _ in }.map { (row: Element) in row.with(trait: Tag(value: value)) }
            }
            let path: BindingValue? = scope.environment[ScreenStack.pathKey]?.native()
            return try face(in: scope) { (interpreter: Interpreter) in
                guard let path else { throw Self.outsideStack(interpreter) }
                if !value.isNil {
                    try path.set(.array(path.steps(in: interpreter) + [value.unwrapped]), in: interpreter)
                }
            }
        }
        // Without a binding, the screen remembers which of its links was followed.
        let state: BindingValue? = activation?.binding ?? scope.environment[Screen.linkKey]?.native()
        let on: Value = activation?.on ?? .int(Int(truncatingIfNeeded: scope.identity.hash))
        let link: [Element] = try face(in: scope) { (interpreter: Interpreter) in
            guard let state else { throw Self.outsideStack(interpreter) }
            try state.set(on, in: interpreter)
        }
        guard let state, let destination, try state.selects(on, in: scope.interpreter) else {
            return link
        }
        let dismissal = Dismissal(state, .writing(activation?.off ?? .null))
        return link.map { $0.sending(Push(view: destination, dismissal: dismissal, identity: scope.identity)) }
    }

    /// In a list a link fills its row and ends in a chevron; elsewhere it is a button.
    private func face(in scope: Scope, action: @escaping @Sendable (Interpreter) throws -> Void) throws -> [Element] {
        guard scope.isInList else { return try ButtonView(label: label, action: action).elements(in: scope) }
        let content: Element = try scope.label(label, 0, in: .stack(Stack(.horizontal))) ?? .empty
        let chevron: Element? = scope.style("navigationLinkIndicatorVisibility") == "hidden" ? nil : scope.chevron(1)
        let row: Element = scope.control(
            .row([content.fillingWidth(.leading), chevron], spacing: 11), text: content.label)
        return [value != nil && scope.environment[ListLayout.selectionKey] != nil ? row : scope.tappable(row, action)]
    }

    private static func outsideStack(_ interpreter: Interpreter) -> RuntimeError {
        interpreter.trap("the link is not inside a NavigationStack, so it leads nowhere")
    }
}
