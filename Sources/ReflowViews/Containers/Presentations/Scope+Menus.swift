import ReflowInterpreter

extension Scope {
    /// The menu that is up while `isOpen` is true, or nil while it is closed.
    func menu(_ content: Value, while isOpen: BindingValue, step: Int) throws -> Presentation? {
        guard try isOpen.isTrue(in: interpreter) else { return nil }
        return try Presentation(menu: content, Dismissal(isOpen, .writing(.bool(false))), in: part("Menu", step))
    }

    /// The element with an action that first closes any menu around it.
    func choosable(_ element: Element, _ action: @escaping @Sendable (Interpreter) throws -> Void) -> Element {
        let menu: Dismissal? = environment[Presentation.menuKey]?.native()
        return tappable(element) { (interpreter: Interpreter) in
            try menu?.perform(in: interpreter)
            try action(interpreter)
        }
    }
}
