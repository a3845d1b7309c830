import ReflowInterpreter
import ReflowLayout

/// Modifiers that change or move paint, and leave frames as they are.
extension Vocabulary {
    mutating func declareEffects() {
        effect("shadow(color: Color = .black, radius: CGFloat, x: CGFloat = 0, y: CGFloat = 0)") { call in
            .shadow(
                try call.paint("color") ?? Paint(hex: 0, opacity: 0.33), radius: try call.drawnNumber("radius") ?? 0,
                offset: Point(x: try call.drawnNumber("x") ?? 0, y: try call.drawnNumber("y") ?? 0))
        }
        effect("blur(radius: CGFloat, opaque _: Bool = false)") { .blur(try $0.drawnNumber("radius") ?? 0) }
        effect("saturation(_ amount: Double)") { .saturation(try $0.drawnNumber() ?? 1) }
        effect("grayscale(_ amount: Double)") { .saturation(1 - (try $0.drawnNumber() ?? 0)) }
        effect("hueRotation(_ angle: Angle)") { .hueRotation((try $0.radians() ?? 0) * 180 / .pi) }
        effect("brightness(_ amount: Double)") { .levels(slope: 1, intercept: try $0.drawnNumber() ?? 0) }
        effect("contrast(_ amount: Double)") { call in
            let amount = try call.drawnNumber() ?? 1
            return .levels(slope: amount, intercept: (1 - amount) / 2)
        }
        effect("colorInvert()") { _ in .levels(slope: -1, intercept: 1) }
        effect("colorMultiply(_ color: Color)") { .multiply(try $0.paint() ?? .white) }
        effect("blendMode(_ blendMode: BlendMode)") { .blend(try $0.drawn(as: Symbol.self)?.text ?? "normal") }

        modifier("containerShape(_ shape: some InsettableShape)") { call in
            let outline = try call.drawn(as: ShapeValue.self)?.outline
            return .environment { $0.style.containerShape = outline?.inheriting($0.style) }
        }
        modifier("zIndex(_ value: Double)") { .coating(.zIndex(try $0.drawn() ?? 0)) }
        transform(
            """
            scaleEffect(_ scale: CGFloat, anchor: UnitPoint = .center)
            scaleEffect(x: CGFloat = 1, y: CGFloat = 1, anchor: UnitPoint = .center)
            """
        ) { try $0.scaling() }
        transform("rotationEffect(_ angle: Angle, anchor: UnitPoint = .center)") { .rotation(try $0.radians() ?? 0) }
        transform(
            """
            rotation3DEffect(_ angle: Angle, axis: (x: CGFloat, y: CGFloat, z: CGFloat), anchor: UnitPoint = .center,
                anchorZ _: CGFloat = 0, perspective _: CGFloat = 1)
            """
        ) { call in
            let (angle, given) = (try call.radians() ?? 0, call.value("axis") ?? .void)
            let axis = try (["0", "1", "2"] as [Symbol]).map { [interpreter = call.interpreter] name in
                try interpreter.silently { try interpreter.member(name, of: given) }?.asDouble ?? 0
            }
            return .rotation(angle, axis: (axis[0], axis[1], axis[2]))
        }
        modifier("transformEffect(_ transform: CGAffineTransform)") {
            .coating(.transform(try $0.drawn() ?? .identity, anchor: .topLeading))
        }
        modifier("visualEffect(_ effect: (EmptyVisualEffect, GeometryProxy) -> some VisualEffect)") { call in
            guard let closure = call.closure(nil) else { return .none }
            return .each { element, scope in
                // A visual effect has the methods of a view, so a blank one stands in for it.
                let effect = DeferredEffect { [site = scope.site, environment = scope.environment] interpreter, proxy in
                    try Scope(detachedAt: site, with: environment, in: interpreter).coats {
                        try interpreter.call(closure, [$0, Value(proxy)])
                    }
                }
                return element.marked(.modifier(ModifierMark(scope.site, coat: .visualEffect(effect))))
            }
        }
        modifier("glassEffect(_ _: Glass = .regular, in shape: some Shape = .capsule, isEnabled _: Bool = true)") {
            .coating(.behind(.glass(try $0.drawn("in", as: ShapeValue.self)?.outline ?? .capsule)))
        }
        for (name, line) in [("underline", true), ("strikethrough", false)] {
            modifier(
                "\(name)(_ isActive: Bool = true, pattern _: Text.LineStyle.Pattern = .solid, color _: Color? = nil)",
                keepsText: true
            ) { call in
                let isActive: Bool = try call.drawn() ?? true
                return .environment {
                    if line {
                        $0.style.lettering.isUnderlined = isActive
                    } else {
                        $0.style.lettering.isStruckThrough = isActive
                    }
                }
            }
        }
    }

    private mutating func effect(_ declaration: String, parse: @escaping @Sendable (inout Call) throws -> PaintEffect) {
        modifier(declaration) { .coating(.effect(try parse(&$0))) }
    }

    private mutating func transform(_ declaration: String, parse: @escaping @Sendable (inout Call) throws -> Transform)
    {
        modifier(declaration) { .coating(.transform(try parse(&$0), anchor: try $0.drawn("anchor") ?? .center)) }
    }
}
