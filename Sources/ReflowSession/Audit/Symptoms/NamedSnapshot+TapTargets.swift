import ReflowLayout
import ReflowViews

extension NamedSnapshot {
    private static let smallestTarget: Double = 44
    /// The system sizes these and gives them their own hit areas.
    private static let systemControls: Set<String> = [
        "Toggle", "Stepper", "Slider", "Picker", "DatePicker", "ColorPicker", "TextField", "SecureField", "TextEditor",
        "DisclosureGroup", "Tab",
    ]

    /// By how many points a tappable view is too small; nil where it is not, or where the system decides.
    func targetShortfall(of index: Int) -> Double? {
        let size: Size = targetSize(of: index)
        let side: Double = min(size.width, size.height)
        guard side > 0, side < Self.smallestTarget - 0.01, environment.traits.platform == .iOS,
            !views[index].isImplicit, !Self.systemControls.contains(views[index].kind), !isSizedBySystem(index)
        else { return nil }
        return Self.smallestTarget - side
    }

    /// A control's size with its padding and frames, short of a frame that only spreads out to align it.
    func targetSize(of index: Int) -> Size {
        var size: Size = innerFrame(of: index).size
        for modifier in views[index].modifiers.reversed() where modifier.affectsLayout {
            var outer: Size = snapshot.frame(of: modifier.node).size
            if case .flexibleFrame(let frame) = nodeKind(modifier.node), views[index].role == .control {
                for axis in Axis.allCases where frame[axis].maximum == .infinity {
                    outer[axis] = max(size[axis], frame[axis].minimum ?? 0)
                }
                return outer
            }
            size = outer
        }
        return size
    }

    /// Whether it is a whole row of a list, or an item that a bar or another control lays out.
    private func isSizedBySystem(_ index: Int) -> Bool {
        var isWholeRow: Bool = true
        var passedImplicit: Bool = false
        for ancestor in ancestors(of: index) {
            let view: ViewRecord = views[ancestor]
            if view.role == .control || view.isTappable { return view.role == .control }
            if view.role == .scroller { return isWholeRow && view.kind != "ScrollView" }
            if view.role == .chrome {
                return view.kind.lowercased().includes("bar") || (passedImplicit && view.isImplicit)
            }
            passedImplicit = passedImplicit || view.isImplicit
            if !view.isImplicit, view.role != .component, view.kind != "Section" { isWholeRow = false }
        }
        return false
    }
}
