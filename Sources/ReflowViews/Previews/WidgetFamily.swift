import ReflowInterpreter
import ReflowLayout

/// The sizes that a widget comes in.
enum WidgetFamily: String, NativeValue, CaseIterable, Equatable {
    case systemSmall, systemMedium, systemLarge, systemExtraLarge
    case accessoryCircular, accessoryRectangular, accessoryInline

    static let typeName: Symbol = "WidgetFamily"

    /// From Apple's Human Interface Guidelines, for a 393 × 852 screen, and for the extra large one an 11-inch iPad.
    private var size: (width: Double, height: Double) {
        switch self {
        case .systemSmall: (158, 158)
        case .systemMedium: (338, 158)
        case .systemLarge: (338, 354)
        case .systemExtraLarge: (634, 300)
        case .accessoryCircular: (72, 72)
        case .accessoryRectangular: (160, 72)
        case .accessoryInline: (234, 26)
        }
    }

    /// Gives a view the widget's size and environment.
    func framing(hasMargins: Bool) -> Effect {
        let margin: Double = rawValue.hasPrefix("system") ? 16 : 0
        let margins = Insets(top: margin, leading: margin, bottom: margin, trailing: margin)
        let outline = ShapeOutline.rectangle(cornerRadius: 22)
        return .whole { content, outer in
            let scope: Scope = outer.with {
                $0.style.containerShape = outline
                $0["widgetFamily"] = asValue
                // An app that shows its widgets too declares the value again, with the type as its key.
                $0[EnvironmentValues.key(forType: Self.typeName.text)] = asValue
                $0["widgetContentMargins"] = margins.asValue
            }
            return try scope.expandContent(content).map { element in
                let inner: Element = hasMargins ? scope.modify(element, .padding(margins)) : element
                let framed = scope.modify(inner, .frame(FixedFrame(width: size.width, height: size.height)))
                // The Lock Screen takes a widget's background away.
                guard margin > 0 else { return framed.marked(.clipped).coated(.clip(.rectangle(cornerRadius: 0))) }
                return framed.showingBackground(of: .widget).coated(.clip(outline)).marked(.clipped)
            }
        }
    }
}
