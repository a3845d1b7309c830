import ReflowInterpreter
import ReflowLayout

extension UnitPoint: NativeValue {
    package static let typeName: Symbol = "UnitPoint"

    static func define(_ type: inout NativeMembers) {
        let named: KeyValuePairs<Symbol, UnitPoint> = [
            "zero": .topLeading, "topLeading": .topLeading, "top": .top, "topTrailing": .topTrailing,
            "leading": .leading, "center": .center, "trailing": .trailing, "bottomLeading": .bottomLeading,
            "bottom": .bottom, "bottomTrailing": .bottomTrailing,
        ]
        for (name, point) in named { type.constant(name, point) }
        type.initializer("init(x: CGFloat, y: CGFloat); init()") {
            UnitPoint(x: try $0.length("x") ?? 0, y: try $0.length("y") ?? 0).asValue
        }
        type.field("x", \UnitPoint.x)
        type.field("y", \UnitPoint.y)
    }
}
