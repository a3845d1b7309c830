import ReflowInterpreter
import ReflowLayout

/// Builds the insides of controls and containers. Unlike a modifier, structure does not count toward the frame of
/// the view that it holds.
extension Element {
    /// A row whose gaps are all the same.
    static func row(_ children: [Element?], spacing: Double = 8, alignment: AlignmentGuide? = nil) -> Element {
        Element(.stack(Stack(.horizontal, alignment: alignment, spacing: spacing)), children.compactMap { $0 })
    }

    static func column(_ children: [Element?], spacing: Double? = 0, alignment: AlignmentGuide? = nil) -> Element {
        Element(.stack(Stack(.vertical, alignment: alignment, spacing: spacing)), children.compactMap { $0 })
    }

    /// Stands where a view is needed and there is none.
    static var empty: Element { row([]) }

    /// Takes whatever a row has to spare.
    static var slack: Element { Element(.spacer(minLength: 0)) }

    /// A row as wide as it is offered, with one view at each end.
    static func spread(_ leading: Element?, _ trailing: Element?) -> Element {
        row([leading, Element(.spacer(minLength: leading == nil || trailing == nil ? 0 : 8)), trailing], spacing: 0)
    }

    /// Its first text, counting the title of a label that shows only its icon; or else the name of its first image.
    var title: String? {
        let words: String? = first { (element: Element) -> String? in
            guard case .view(let view) = element.mark, view.role == .text || view.role == .control else { return nil }
            return view.text
        }
        return words ?? label
    }

    func inside(_ node: NodeKind) -> Element { Element(node, [self]) }

    func padded(horizontal: Double = 0, vertical: Double = 0) -> Element {
        inside(.padding(Insets(top: vertical, leading: horizontal, bottom: vertical, trailing: horizontal)))
    }

    func framed(width: Double? = nil, height: Double? = nil) -> Element {
        inside(.frame(FixedFrame(width: width, height: height)))
    }

    /// Exactly as wide as it is offered, whatever it holds.
    func fillingWidth(_ alignment: Alignment = .center, minHeight: Double? = nil) -> Element {
        inside(
            .flexibleFrame(FlexibleFrame(minWidth: 0, maxWidth: .infinity, minHeight: minHeight, alignment: alignment)))
    }

    /// Exactly as large as it is offered, whatever it holds.
    func filling(_ alignment: Alignment = .center) -> Element {
        let frame = FlexibleFrame(
            minWidth: 0, maxWidth: .infinity, minHeight: 0, maxHeight: .infinity, alignment: alignment)
        return inside(.flexibleFrame(frame))
    }

    /// With a bar that takes its height from the safe area.
    func withBar(_ bar: Element?, at edge: Edges) -> Element {
        bar.map { Element(.safeAreaInset(SafeAreaInset(edge: edge, spacing: 0)), [self, $0]) } ?? self
    }
}
