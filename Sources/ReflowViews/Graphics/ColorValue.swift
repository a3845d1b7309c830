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

    /// `Color`, `UIColor` and `ShapeStyle` share their members; source that compiles uses only the right ones.
    static func define(_ type: inout NativeMembers, as name: Symbol) {
        @Sendable func color(_ paint: Paint) -> Value {
            Value(ColorValue(typeName: name == "UIColor" ? name : typeName, paint: paint))
        }
        for (member, paint) in Paint.named { type.constant(Symbol(member), color(paint)) }
        type.initializer { color(try parse(&$0)) }
        for member in ["gradient", "cgColor", "secondary", "tertiary", "quaternary"] as [Symbol] {
            type.property(member) { $0.receiver }
        }
        for member in ["mix", "shadow", "blendMode", "resolve", "resolvedColor", "exposureAdjust"] as [Symbol] {
            type.method(member) { $0.receiver }
        }
        for member in ["opacity", "withAlphaComponent"] as [Symbol] {
            type.method(member) { call in
                var faded: ColorValue = try call.this()
                faded.paint = faded.paint.fading(by: min(max(0, try call.length() ?? 1), 1))
                return faded.asValue
            }
        }
        for member in ["linearGradient", "radialGradient", "angularGradient", "conicGradient", "ellipticalGradient"]
            as [Symbol]
        {
            type.staticMethod(member) {
                color(try firstPaint(among: $0.arguments.map(\.value), in: $0.interpreter) ?? .gray)
            }
        }
        // An asset catalog generates such names, and no colour can affect layout.
        if name != "ShapeStyle" { type.unknownStaticMember { $0.arguments.isEmpty ? color(.gray) : nil } }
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
        if call.has("red") {
            return Paint(
                red: unit(try call.optional("red")), green: unit(try call.optional("green")),
                blue: unit(try call.optional("blue")), opacity: opacity)
        }
        if let white: Double = try call.optional("white") {
            return Paint(red: unit(white), green: unit(white), blue: unit(white), opacity: opacity)
        }
        guard call.has("hue") else {
            return try firstPaint(among: call.arguments.map(\.value), in: call.interpreter) ?? .gray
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
