import ReflowInterpreter
import ReflowLayout

extension Alignment: NativeValue {
    package static let typeName: Symbol = "Alignment"

    static func define(_ type: inout NativeMembers) {
        let named: KeyValuePairs<Symbol, Alignment> = [
            "topLeading": .topLeading, "top": .top, "topTrailing": .topTrailing, "leading": .leading, "center": .center,
            "trailing": .trailing, "bottomLeading": .bottomLeading, "bottom": .bottom,
            "bottomTrailing": .bottomTrailing,
        ]
        for (name, alignment) in named { type.constant(name, alignment) }
        for (side, horizontal) in HorizontalAlignment.named {
            type.constant(
                Symbol("\(side)FirstTextBaseline"), Alignment(horizontal: horizontal, vertical: .firstTextBaseline))
            type.constant(
                Symbol("\(side)LastTextBaseline"), Alignment(horizontal: horizontal, vertical: .lastTextBaseline))
        }
        type.initializer("init(horizontal: HorizontalAlignment, vertical: VerticalAlignment)") { call in
            let horizontal: HorizontalAlignment = try call.required("horizontal")
            let vertical: VerticalAlignment = try call.required("vertical")
            return Alignment(horizontal: horizontal.guide, vertical: vertical.guide).asValue
        }
        type.property("horizontal") { HorizontalAlignment(try $0.this(Alignment.self).horizontal).asValue }
        type.property("vertical") { VerticalAlignment(try $0.this(Alignment.self).vertical).asValue }
    }
}
