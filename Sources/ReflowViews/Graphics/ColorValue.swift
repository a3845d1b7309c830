import ReflowInterpreter
import ReflowLayout

/// A colour, gradient or material. Reflow draws each as one flat colour.
struct ColorValue: BuiltinView, Equatable {
    static let typeName: Symbol = "Color"

    var typeName: Symbol = ColorValue.typeName
    var paint: Paint

    func elements(in scope: Scope) -> [Element] {
        [scope.view(.shape, .flexible, appearance: Appearance(paint: paint))]
    }

    private static let initializers: String = """
        init(_ color: UIColor)
        init(_ _: Color.RGBColorSpace = .sRGB, red: Double, green: Double, blue: Double,
            opacity: Double = 1)
        init(_ _: Color.RGBColorSpace = .sRGB, white: Double, opacity: Double = 1)
        init(hue: Double, saturation: Double, brightness: Double, opacity: Double = 1)
        init(_ name: String, bundle: Bundle?)
        init(uiColor: UIColor); init(nsColor: NSColor); init(cgColor: CGColor)
        init(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat)
        init(displayP3Red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat)
        init(srgbRed: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat)
        init(white: CGFloat, alpha: CGFloat); init(gray: CGFloat, alpha: CGFloat)
        init(hue: CGFloat, saturation: CGFloat, brightness: CGFloat, alpha: CGFloat)
        init(named: String, in: Bundle? = nil, compatibleWith: UITraitCollection? = nil)
        init(resource: ColorResource); init(patternImage: UIImage)
        init(dynamicProvider: (UITraitCollection) -> UIColor)
        """

    /// `Color`, `UIColor` and `ShapeStyle` share their members; source that compiles uses only the right ones.
    static func define(_ type: inout NativeMembers, as name: Symbol) {
        @Sendable func color(_ paint: Paint) -> Value {
            Value(ColorValue(typeName: name == "UIColor" ? name : typeName, paint: paint))
        }
        for (member, paint) in Paint.named { type.constant(Symbol(member), color(paint)) }
        type.initializer(initializers) { color(try parse(&$0)) }
        for member in ["gradient", "cgColor", "secondary", "tertiary", "quaternary"] as [Symbol] {
            type.property(member) { $0.receiver }
        }
        type.method(
            """
            mix(with _: Color, by _: Double, in _: Gradient.ColorSpace = .perceptual)
            shadow(_ _: ShadowStyle); blendMode(_ _: BlendMode); exposureAdjust(_ _: Double)
            resolve(in _: EnvironmentValues); resolvedColor(with _: UITraitCollection)
            """
        ) { $0.receiver }
        type.method("opacity(_ opacity: Double); withAlphaComponent(_ alpha: CGFloat)") { call in
            var faded: ColorValue = try call.this()
            faded.paint = faded.paint.fading(by: min(max(0, try call.length() ?? 1), 1))
            return faded.asValue
        }
        for (gradient, geometry) in Self.gradients {
            let member = gradient.prefix(1).lowercased() + gradient.dropFirst()
            for member in gradient == "AngularGradient" ? [member, "conicGradient"] : [member] {
                type.staticMethod(forms(ofGradient: member, first: "_ gradient", geometry: geometry)) { call in
                    color(try firstPaint(among: call.rest().map(\.value), in: call.interpreter) ?? .gray)
                }
            }
        }
        // An asset catalog generates such names, and no colour can affect layout.
        if name != "ShapeStyle" { type.unknownStaticMember { $0.arguments.isEmpty ? color(.gray) : nil } }
    }

    /// The gradients, each with the ways of saying where its colours lie.
    static let gradients: [(name: String, geometry: [String])] = [
        ("LinearGradient", ["startPoint: UnitPoint, endPoint: UnitPoint"]),
        ("RadialGradient", ["center: UnitPoint = .center, startRadius: CGFloat = 0, endRadius: CGFloat"]),
        (
            "AngularGradient",
            [
                "center: UnitPoint = .center, startAngle: Angle = .zero, endAngle: Angle = .zero",
                "center: UnitPoint = .center, angle: Angle",
            ]
        ),
        (
            "EllipticalGradient",
            ["center: UnitPoint = .center, startRadiusFraction: CGFloat = 0, endRadiusFraction: CGFloat = 0.5"]
        ),
    ]

    /// Each takes a gradient, colours or stops.
    static func forms(ofGradient name: String, first: String, geometry: [String]) -> String {
        ["colors: [Color]", first + ": Gradient", "stops: [Gradient.Stop]"].flatMap { colors in
            geometry.map { "\(name)(\(colors), \($0))" }
        }.joined(separator: "; ")
    }

    /// The first colour in a gradient's arguments.
    static func firstPaint(among values: [Value], in interpreter: Interpreter) throws -> Paint? {
        for value in values.map(\.unwrapped) {
            if let color = value.native(ColorValue.self) { return color.paint }
            var inner: [Value] = []
            if case .array(let elements, _) = value { inner = elements }
            if case .implicit(let chain) = value {
                if let paint = chain.firstName.flatMap({ Paint.named[$0.text] }) { return paint }
                inner = chain.firstArguments.map(\.value)
            }
            if let paint = try firstPaint(among: inner, in: interpreter) { return paint }
        }
        return nil
    }

    private static func parse(_ call: inout Call) throws -> Paint {
        func unit(_ value: Double?) -> Double { min(max(0, value.flatMap { $0.isNaN ? nil : $0 } ?? 0), 1) }
        let opacity: Double = unit(try call.optional("opacity") ?? call.optional("alpha") ?? 1)
        if call.has("green") {
            return Paint(
                red: unit(try call.optional("red") ?? call.optional("displayP3Red") ?? call.optional("srgbRed")),
                green: unit(try call.optional("green")),
                blue: unit(try call.optional("blue")), opacity: opacity)
        }
        if let white: Double = try call.optional("white") {
            return Paint(red: unit(white), green: unit(white), blue: unit(white), opacity: opacity)
        }
        guard call.has("hue") else {
            return try firstPaint(among: call.rest().map(\.value), in: call.interpreter) ?? .gray
        }
        let (hue, saturation, brightness): (Double, Double, Double) = (
            unit(try call.optional("hue")), unit(try call.optional("saturation")), unit(try call.optional("brightness"))
        )
        func channel(_ shift: Double) -> Double {
            let sector: Double = (shift + hue * 6).truncatingRemainder(dividingBy: 6)
            return brightness * (1 - saturation * max(0, min(sector, 4 - sector, 1)))
        }
        return Paint(red: channel(5), green: channel(3), blue: channel(1), opacity: opacity)
    }
}
