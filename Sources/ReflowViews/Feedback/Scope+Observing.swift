import ReflowInterpreter

extension Scope {
    /// Runs `fire` after each layout in which the element is placed.
    func observe(_ element: Element, _ fire: @escaping @Sendable (ObservedLayout) throws -> Void) -> Element {
        element.marked(.observer(Observer(.feedback, at: site, fire: fire)))
    }

    /// Runs an action each time that the element comes on show, or goes.
    func observe(_ element: Element, at moment: Observer.Occasion.Moment, action: Function) -> Element {
        observe(element, at: moment, as: accessory.identity) { try $0.perform(action) }
    }

    func observe(
        _ element: Element, at moment: Observer.Occasion.Moment, as identity: Identity,
        _ action: @escaping @Sendable (Interpreter) throws -> Void
    ) -> Element {
        let margin: Double? =
            environment.scroll.lazyAxis == nil || moment == .dismissal ? nil : isInList ? ListLayout.rowPadding : 0
        let occasion = Observer.Occasion(moment: moment, identity: identity, rowMargin: margin)
        return element.marked(
            .observer(Observer(.feedback, at: site, on: occasion) { try action($0.interpreter) }))
    }

    /// Keeps the element's geometry in a cell, so that whatever reads the cell is built again when it moves.
    func measure(_ element: Element, into cell: Cell) -> Element {
        element.marked(
            .observer(Observer(.measurement, at: site) { $0.interpreter.write(Value($0.geometry), to: cell) }))
    }

    /// Calls `action` when a value changes, with as many of the old and new values as it takes.
    func observe(
        _ element: Element, changesOf read: @escaping @Sendable (ObservedLayout) throws -> Value?, firesAtFirst: Bool,
        action: Function
    ) -> Element {
        // In an array, so that a nil which has been seen differs from nothing seen yet.
        let seen: Cell = accessory.state()
        return observe(element) { (observed: ObservedLayout) in
            let interpreter: Interpreter = observed.interpreter
            guard let new = try read(observed), !new.isUnknown else { return }
            var old: Value?
            if case .array(let values, _) = interpreter.read(seen) { old = values.first }
            if let old, try old.isSame(as: new) || interpreter.equals(old, new) { return }
            interpreter.write(.array([new]), to: seen)
            guard old != nil || firesAtFirst else { return }
            try interpreter.perform(action, Array([old ?? new, new].suffix(action.parameterCount ?? 1)))
        }
    }
}
