import ReflowInterpreter
import ReflowLayout

extension GridItem: NativeValue {
    package static let typeName: Symbol = "GridItem"

    static func define(_ type: inout NativeMembers) {
        type.initializer(
            "init(_ size: GridItem.Size = .flexible(), spacing: CGFloat? = nil, alignment: Alignment? = nil)"
        ) { call in
            GridItem(
                try call.optional() ?? .flexible(), spacing: try call.length("spacing"),
                alignment: try call.optional("alignment")
            ).asValue
        }
        type.field("size", \GridItem.sizing)
        type.field("spacing", \GridItem.spacing)
        type.field("alignment", \GridItem.alignment)
    }
}

extension GridItem.Sizing: NativeValue {
    package static let typeName: Symbol = "GridItem.Size"

    static func define(_ type: inout NativeMembers) {
        @Sendable func bounds(_ call: inout Call) throws -> (minimum: Double, maximum: Double) {
            let minimum: Double = max(0, try call.length("minimum") ?? 10)
            return (minimum, max(minimum, try call.length("maximum", allowsInfinity: true) ?? .infinity))
        }
        type.staticMethod("fixed(_ size: CGFloat)") { GridItem.Sizing.fixed(max(0, try $0.length() ?? 10)).asValue }
        type.staticMethod("flexible(minimum: CGFloat = 10, maximum: CGFloat = .infinity)") { call in
            let (minimum, maximum): (Double, Double) = try bounds(&call)
            return GridItem.Sizing.flexible(minimum: minimum, maximum: maximum).asValue
        }
        type.staticMethod("adaptive(minimum: CGFloat, maximum: CGFloat = .infinity)") { call in
            let (minimum, maximum): (Double, Double) = try bounds(&call)
            return GridItem.Sizing.adaptive(minimum: minimum, maximum: maximum).asValue
        }
    }
}
