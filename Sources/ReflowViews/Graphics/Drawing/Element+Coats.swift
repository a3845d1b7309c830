import ReflowInterpreter
import ReflowLayout

extension Element {
    /// With paint that no modifier in the source stands for.
    func coated(_ coat: Coat) -> Element { marked(.coat(coat)) }

    /// With views behind or over it that are only drawn, so that no report names them.
    func layered(_ node: NodeKind, withUnlisted views: [Element], mark: Mark = .structure) -> Element {
        let layer = Element(.zStack(.center), views, mark: .unlisted)
        return Element(around: self, node, others: [layer], mark: mark, signals: signals)
    }
}

extension Effect {
    static func coating(_ coat: Coat) -> Effect { .each { $0.marked(.modifier(ModifierMark($1.site, coat: coat))) } }
}

extension Appearance {
    /// With what it takes from the environment filled in.
    func inheriting(_ style: StyleOptions) -> Appearance {
        Appearance(
            shapeOutline.inheriting(style), paint: paint.inheriting(style), strokeWidth: strokeWidth, detail: detail)
    }

    static func glass(_ shapeOutline: ShapeOutline) -> Appearance {
        Appearance(shapeOutline, paint: .secondaryBackground, detail: .ornament(.glass))
    }
}

extension Scope {
    /// The look of a text here.
    var textAppearance: Appearance {
        var lettering = environment.style.lettering
        let alignment = style("multilineTextAlignment")
        lettering.alignment = alignment == "center" ? 0.5 : alignment == "trailing" ? 1 : 0
        if case .array(let reasons, _) = environment["redactionReasons"] { lettering.isRedacted = !reasons.isEmpty }
        return Appearance(
            paint: environment.style.foreground, detail: lettering == Lettering() ? nil : .lettering(lettering))
    }

    /// The share of a range that a control's value has reached.
    func share(of value: BindingValue?, in range: ClosedRange<Double>) throws -> Double {
        let number = try value?.get(in: interpreter).asDouble ?? range.lowerBound
        return (number - range.lowerBound) / max(1e-9, range.upperBound - range.lowerBound)
    }
}
