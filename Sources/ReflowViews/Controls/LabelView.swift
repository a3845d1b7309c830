import ReflowInterpreter
import ReflowLayout

/// A `Label`.
struct LabelView: Sendable {
    var title: Value?
    var icon: Value?

    func elements(in scope: Scope) throws -> [Element] {
        let members: [Symbol: Value] = ["title": title ?? .void, "icon": icon ?? .void]
        if let styled = try scope.declaredStyle("labelStyle", members) {
            return [scope.view(.control, nil, [styled], text: styled.label)]
        }
        let style: BuiltInStyle? = scope.builtInStyle("labelStyle")
        if style == .iconAboveTitle {
            let size = scope.environment.font.size
            return [try stacked(iconSize: size * 2, gap: size / 2, in: scope)]
        }
        if style == .largeIconAboveTitle {
            return [
                try stacked(iconSize: 46 * TextStyle.title2.scaleFactor(at: scope.traits.typeSize), gap: 16, in: scope)
            ]
        }
        let isInRow: Bool = scope.isInList && (style == nil || style == .automatic)
        let iconScope: Scope =
            isInRow ? scope.painted(scope.environment.style.tint).with { $0.style.imageScale = .large } : scope
        let words: Element? = try scope.label(title, 0)
        let image: Element? = style == .titleOnly ? nil : try iconScope.label(icon, 1, in: .stack(Stack(.horizontal)))
        guard var image, let shown = words, style != .iconOnly else {
            return [scope.view(.control, nil, [image ?? words ?? .empty], text: words?.label)]
        }
        let reserved: Double? = scope.environment["labelReservedIconWidth"]?.asDouble
        if let reserved {
            image = image.framed(width: reserved)
        } else if isInRow {
            image = image.framed(width: TextStyle.body.scaled(24, at: scope.traits.typeSize, scale: scope.traits.scale))
        }
        // The icon is centred on the capitals of the title's first line.
        let capHeight: Double = scope.environment.font.metrics(on: scope.traits.platform).capHeight
        image = image.inside(.fixedGuide(.firstTextBaseline, fraction: 0.5, distance: capHeight / 2))
        let gap: Double = scope.environment["labelIconToTitleSpacing"]?.asDouble ?? (isInRow ? 16 : 8)
        let row: Element = .row([image, shown], spacing: gap, alignment: .firstTextBaseline)
        return [scope.view(.control, nil, [row], text: shown.label)]
    }

    private func stacked(iconSize: Double, gap: Double, in scope: Scope) throws -> Element {
        let words: Element? = try scope.label(title, 0)
        let image: Element? = try scope.oneLine(size: iconSize, weight: .regular).label(icon, 1)
        return scope.view(.control, nil, [.column([image, words], spacing: gap)], text: words?.label)
    }
}
