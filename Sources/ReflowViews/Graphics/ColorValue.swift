import ReflowInterpreter
import ReflowLayout

/// A colour, gradient or material.
struct ColorValue: BuiltinView, Equatable {
    static let typeName: Symbol = "Color"

    var typeName: Symbol = ColorValue.typeName
    var paint: Paint

    func elements(in scope: Scope) -> [Element] {
        [scope.view(.shape, .flexible, appearance: Appearance(paint: paint.inheriting(scope.environment.style)))]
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
        if name == "UIColor" {
            for (member, hex) in Paint.pureColors { type.constant(Symbol(member), color(Paint(hex: hex))) }
        }
        type.initializer(initializers) { color(try parse(&$0)) }
        let variants: KeyValuePairs<Symbol, @Sendable (Paint) -> Paint> = [
            "cgColor": { $0 }, "secondary": { $0.lowered(by: 0.5) }, "tertiary": { $0.lowered(by: 0.25) },
            "quaternary": { $0.lowered(by: 0.18) },
            "gradient": {
                let light = Gradient.Stop(paint: Paint(.mix($0, .white, share: 0.2)), location: 0)
                return Paint(.gradient(Gradient(stops: [light, Gradient.Stop(paint: $0, location: 1)])))
            },
        ]
        for (member, vary) in variants {
            type.property(member) { call in
                var varied: ColorValue = try call.this()
                varied.paint = vary(varied.paint)
                return varied.asValue
            }
        }
        type.method("mix(with other: Color, by share: Double, in _: Gradient.ColorSpace = .perceptual)") { call in
            let (other, share) = (try call.paint("with") ?? .clear, try call.drawnNumber("by") ?? 0)
            // Mixing in a loop must not build a chain as long as the loop.
            func flattened(_ paint: Paint) -> Paint {
                guard case .mix(let first, let second, let share) = paint.source else { return paint }
                return first.blended(with: second, by: share)
            }
            let own = try call.this(ColorValue.self).paint
            return color(Paint(.mix(flattened(own), flattened(other), share: min(max(share, 0), 1))))
        }
        type.method(
            """
            shadow(_ _: ShadowStyle); blendMode(_ _: BlendMode); exposureAdjust(_ _: Double)
            resolve(in _: EnvironmentValues); resolvedColor(with _: UITraitCollection)
            """
        ) { $0.receiver }
        type.method("opacity(_ opacity: Double); withAlphaComponent(_ alpha: CGFloat)") { call in
            var faded: ColorValue = try call.this()
            faded.paint = faded.paint.fading(by: min(max(0, try call.length() ?? 1), 1))
            return faded.asValue
        }
        for (gradient, geometry) in Gradient.kinds {
            let member = gradient.prefix(1).lowercased() + gradient.dropFirst()
            for member in gradient == "AngularGradient" ? [member, "conicGradient"] : [member] {
                type.staticMethod(Gradient.forms(named: member, first: "_ gradient", geometry: geometry)) {
                    color(try Gradient.paint(ofKind: gradient, &$0))
                }
            }
        }
        // An asset catalog generates such names, and no colour can affect layout.
        guard name != "ShapeStyle" else { return }
        defineReading(&type)
        // Whichever colour it is, it lays out as any other.
        type.staticMethod("unknown(_ value: Any)") { color(try $0.paint() ?? .clear) }
        type.unknownStaticMember { $0.arguments.isEmpty ? color(Paint(.asset($0.name.text, $0.position))) : nil }
    }

    /// A colour that is given by name, by another colour, or by a closure that chooses one for the traits.
    private static func reference(_ call: inout Call) throws -> Paint {
        let interpreter = call.interpreter
        if let provider = call.closure("dynamicProvider") {
            let paints = try ColorScheme.allCases.map { scheme in
                var traits = Traits()
                traits.colorScheme = scheme
                let chosen = try interpreter.silently { try interpreter.call(provider, [traits.asValue]) }
                return try interpreter.paint(of: chosen, as: "UIColor")
            }
            return Paint(.adaptive(light: paints[0], dark: paints[1]))
        }
        let isResource = call.has("resource")
        guard let given = call.paintedValue(call.arguments.first?.label)?.unwrapped else { return .clear }
        _ = call.rest()
        if let name = given.asString { return Paint(.asset(name, call.position)) }
        if isResource, case .implicit(let chain) = given { return Paint(.asset(chain.text, call.position)) }
        return try interpreter.paint(of: given, as: "UIColor")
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
        if let white: Double = try call.optional("white") ?? call.optional("gray") {
            return Paint(red: unit(white), green: unit(white), blue: unit(white), opacity: opacity)
        }
        guard call.has("hue") else { return try reference(&call) }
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

extension Paint {
    /// A lower level of the style's hierarchy.
    fileprivate func lowered(by factor: Double) -> Paint {
        self == .background ? .secondaryBackground : fading(by: factor)
    }
}
