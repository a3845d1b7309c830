import ReflowInterpreter
import ReflowLayout

/// What controls are made of. Their sizes are those recorded on iOS 26 by the iamcgn/swiftui-web and
/// Vercantez/openuikit projects; one that is marked as an estimate has no recording.
extension Scope {
    /// The element of the control that is being expanded. Its neighbours keep the plain gap from it.
    func control(
        _ content: Element, text: String? = nil, isEstimated: Bool = false, background: Appearance? = nil,
        plainEdges: Edges = .vertical
    ) -> Element {
        let element: Element = view(
            .control, .plainSpacing(plainEdges), [content], text: text ?? content.title,
            isEstimated: isEstimated || traits.platform == .macOS)
        return background.map { drawing($0, behind: element) } ?? element
    }

    func drawing(_ appearance: Appearance, behind view: Element, bleeding edges: Edges = []) -> Element {
        let site = Site(name: "background", position: site.position, isImplicit: true)
        return view.marked(
            .modifier(ModifierMark(site, appearance: appearance, coat: .behind(appearance, bleeding: edges))))
    }

    /// A drawn piece of a control. A nil width takes what is offered, and asks for nothing.
    func piece(
        _ name: Symbol, _ step: Int, width: Double?, height: Double, _ shapeOutline: ShapeOutline = .capsule,
        paint: Paint = .fill, as ornament: Ornament? = nil
    ) -> Element {
        let frame: NodeKind = .frame(FixedFrame(width: width, height: height))
        let fill = width == nil ? Element(.resizableImage(.zero)) : Element(.flexible)
        let look = Appearance(shapeOutline, paint: paint, detail: ornament.map { .ornament($0) })
        return part(name, step).view(.shape, frame, [fill], appearance: look)
    }

    /// A label's views as one element, or nil when there are none. Several stand in a leading column unless told.
    func label(
        _ content: Value?, _ step: Int, in container: NodeKind = .stack(Stack(.vertical, alignment: .leading))
    ) throws -> Element? {
        let elements: [Element] = try content.map { try child(step).expand($0) } ?? []
        return elements.isEmpty ? nil : elements.joined(in: container)
    }

    /// A control's own label, which `labelsHidden` leaves out, and its text either way.
    func title(_ content: Value?) throws -> (element: Element?, text: String?) {
        var lines: [Element] = try content.map { try child(0).expand($0) } ?? []
        if let content, lines.count > 1 {
            // Views after the first are subtitles.
            let smaller: Scope = child(-3).defaulting(to: .subheadline).painted(.secondaryLabel)
            lines = try [lines[0]] + smaller.expand(content).dropFirst()
        }
        let element: Element? = lines.isEmpty ? nil : lines.joined(in: .stack(Stack(.vertical, alignment: .leading)))
        return (environment["labelsHidden"] == nil ? element : nil, element?.label)
    }

    /// A text that the system supplies.
    func text(_ string: String) -> Value {
        Value(TextValue(.verbatim(string), at: Site(name: "Text", position: site.position, isImplicit: true)))
    }

    /// A symbol that the system supplies.
    func symbol(_ name: String) -> Value {
        Value(ImageValue(symbol: .string(name), at: Site(name: "Image", position: site.position, isImplicit: true)))
    }

    /// The chevron at the end of a row that leads somewhere.
    func chevron(
        _ step: Int, _ symbol: String = "chevron.forward", paint: Paint = .tertiaryLabel,
        size: Size = Size(width: 31.0 / 3, height: 14)
    ) -> Element {
        let factor: Double = TextStyle.body.scaleFactor(at: traits.typeSize, on: traits.platform)
        let leaf = FixedLeaf(Size(width: size.width * factor, height: size.height * factor))
        return part("Image", step).view(
            .image, .fixed(leaf), appearance: Appearance(paint: paint, detail: .symbol(symbol, weight: 700)))
    }

    /// This scope with a font for the texts that have none of their own.
    func defaulting(to style: TextStyle, weight: FontDescription.Weight? = nil, extraLeading: Double = 0) -> Scope {
        guard environment.text.font == nil else { return self }
        var font = FontValue(.style(style))
        font.variation.weight = weight
        font.extraLeading = extraLeading
        return with { $0.text.font = font }
    }

    /// This scope with one line of text in a size that Dynamic Type does not change.
    func oneLine(size: Double, weight: FontDescription.Weight) -> Scope {
        var options = TextOptions()
        options.font = FontValue(.size(size))
        options.variation.weight = weight
        options.maximumLines = 1
        return with { $0.text = options }
    }

    func painted(_ paint: Paint) -> Scope { with { $0.style.foreground = paint } }

    /// The element with an action, unless the control is disabled.
    func tappable(_ element: Element, _ action: @escaping @Sendable (Interpreter) throws -> Void) -> Element {
        environment.style.isEnabled ? element.onTap(action) : element
    }

    /// A binding to state that belongs to the view being expanded.
    func ownState(_ initial: Value, named name: String, step: Int = -1) -> BindingValue {
        BindingValue(source: .state(child(step).state(initial), name: name))
    }

    /// A row that fills the width, with the label leading and the control trailing; or, with no label shown, the
    /// control alone. In a list the row is only as tall as its label, unless the control keeps its height. Its first
    /// baseline is its top edge, as recorded.
    func controlRow(_ label: Value?, _ accessory: Element, keepsHeight: Bool = false, isEstimated: Bool = false) throws
        -> Element
    {
        let title: (element: Element?, text: String?) = try title(label)
        guard environment["labelsHidden"] == nil else {
            return control(accessory, text: title.text, isEstimated: isEstimated)
        }
        let row: Element = .spread(
            title.element, isInList && title.element != nil && !keepsHeight ? accessory.framed(height: 0) : accessory)
        return control(
            row.inside(.fixedGuide(.firstTextBaseline, fraction: 0, distance: 0)), text: title.text,
            isEstimated: isEstimated)
    }
}
