import ReflowInterpreter
import ReflowLayout

/// Keeps a scroll view and the binding of its `scrollPosition` in step, whichever of them moves.
struct PositionLink: Sendable {
    let binding: BindingValue
    /// Whether the binding holds an id, and not a `ScrollPosition`.
    let isID: Bool
    let anchor: UnitPoint?
    /// The binding's value and the scroll view's offset when they last agreed.
    let agreed: Cell

    @Sendable func reconcile(_ observed: ObservedLayout) throws {
        let interpreter = observed.interpreter
        guard let scrollView = observed.scrollView, let scroller = observed.outline.scrollers[scrollView] else {
            return
        }
        let earlier = try interpreter.convert(interpreter.read(agreed), to: [Value].self) ?? []
        let offset = interpreter.read(scroller.offset)
        let value = try binding.get(in: interpreter).unwrapped
        if earlier.first?.isSame(as: value) != true {
            if try observed.scroll(to: position(for: value), in: scrollView) { return }
        } else if earlier.last?.isSame(as: offset) != true {
            let id = observed.leadingTarget(in: scrollView, anchor: anchor, like: position(for: value).viewID.unwrapped)
            let moved = ScrollPosition(destination: id.map { .view(id: $0) }, isPositionedByUser: true)
            try binding.set(isID ? .optional(id) : moved.asValue, in: interpreter)
        }
        interpreter.write(.array([try binding.get(in: interpreter).unwrapped, offset]), to: agreed)
    }

    private func position(for value: Value) -> ScrollPosition {
        var position = value.native() ?? ScrollPosition(destination: value.isNil ? nil : .view(id: value))
        position.anchor = position.anchor ?? anchor
        return position
    }
}
