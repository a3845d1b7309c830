import Foundation
import ReflowFoundation
import ReflowInterpreter
import ReflowLayout

extension StrokeOptions: NativeValue {
    package static let typeName: Symbol = "StrokeStyle"
}

extension Transform: ValueConvertible {
    package static func convert(_ value: Value, in interpreter: Interpreter) throws -> Transform? {
        try AffineTransform.convert(value, in: interpreter).map {
            Transform(a: $0.m11, b: $0.m12, c: $0.m21, d: $0.m22, tx: $0.tX, ty: $0.tY)
        }
    }

    package var asValue: Value { AffineTransform(m11: a, m12: b, m21: c, m22: d, tX: tx, tY: ty).asValue }
}

extension Vocabulary {
    mutating func declareDrawingTypes() {
        library.define(StrokeOptions.typeName) { type in
            type.initializer(
                """
                init(lineWidth: CGFloat = 1, lineCap: CGLineCap = .butt, lineJoin: CGLineJoin = .miter,
                    miterLimit _: CGFloat = 10, dash: [CGFloat] = [], dashPhase: CGFloat = 0)
                """
            ) { call in
                var options = StrokeOptions()
                options.lineWidth = try call.drawnNumber("lineWidth") ?? 1
                options.cap = try call.drawn("lineCap", as: Symbol.self)?.text ?? options.cap
                options.join = try call.drawn("lineJoin", as: Symbol.self)?.text ?? options.join
                options.dash = try call.drawn("dash") ?? []
                options.dashPhase = try call.drawnNumber("dashPhase") ?? 0
                return options.asValue
            }
            type.field("lineWidth", \StrokeOptions.lineWidth)
            type.field("dash", \StrokeOptions.dash)
            type.field("dashPhase", \StrokeOptions.dashPhase)
        }
        library.defineCases(
            of: "BlendMode",
            """
            normal multiply screen overlay darken lighten colorDodge colorBurn softLight hardLight difference exclusion
            hue saturation color luminosity sourceAtop destinationOver destinationOut plusDarker plusLighter
            """)
        library.defineCases(of: "RoundedCornerStyle", "circular continuous")
        library.defineCases(of: "CGLineCap", "butt round square")
        library.defineCases(of: "CGLineJoin", "miter round bevel")
        library.define(FillRule.typeName) { type in
            type.initializer("init(eoFill: Bool = false, antialiased _: Bool = true)") {
                FillRule(isEvenOdd: try $0.drawn("eoFill") ?? false).asValue
            }
        }
        library.define(CornerRadii.typeName) { type in
            type.initializer(
                """
                init(topLeading: CGFloat = 0, bottomLeading: CGFloat = 0, bottomTrailing: CGFloat = 0,
                    topTrailing: CGFloat = 0)
                """
            ) { try CornerRadii(&$0).asValue }
        }
    }
}
