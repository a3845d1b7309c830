import ReflowLayout
import ReflowViews

/// What decides how much room a view has on one axis.
enum Limit: Sendable {
    /// A frame with a fixed or a greatest length, and the view that has it.
    case frame(ModifierRecord, of: Int)
    /// A row, a grid or a custom layout, which shares its width out.
    case container(Int)
    /// A bar or a stock control.
    case system
    case window
}

extension NamedSnapshot {
    /// The nearest limit, going outward.
    func limit(on index: Int, along axis: Axis) -> Limit {
        for current in sequence(first: index, next: { self.views[$0].parent }) {
            let view = views[current]
            if current != index {
                if view.isBar || view.isStockControl { return .system }
                if axis == .horizontal, sharesWidth(current) { return view.isImplicit ? .system : .container(current) }
                if axis == .vertical, view.attachment != .content || view.role == .scroller {
                    return .container(current)
                }
            }
            for modifier in view.modifiers.reversed() where modifier.affectsLayout && caps(modifier, along: axis) {
                return .frame(modifier, of: current)
            }
        }
        return .window
    }

    private func sharesWidth(_ index: Int) -> Bool {
        guard views[index].role == .container else { return false }
        switch nodeKind(views[index].node) {
        case .stack(let stack) where stack.axis == .horizontal:
            return content(of: index).count { views[$0].role != .spacer } > 1
        case .grid, .lazyGrid, .custom: return true
        default: return false
        }
    }

    func caps(_ modifier: ModifierRecord, along axis: Axis) -> Bool {
        switch nodeKind(modifier.node) {
        case .frame(let frame): frame.size[axis] != nil
        case .flexibleFrame(let frame): frame[axis].maximum == snapshot.frame(of: modifier.node).size[axis]
        case .containerRelativeFrame(let frame): frame.axes.includes(axis)
        case .aspectRatio: true
        default: false
        }
    }
}
