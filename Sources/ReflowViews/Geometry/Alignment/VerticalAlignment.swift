import ReflowInterpreter
import ReflowLayout

struct VerticalAlignment: AxisAlignment {
    static let typeName: Symbol = "VerticalAlignment"
    static let axis: Axis = .vertical
    static var named: KeyValuePairs<Symbol, AlignmentGuide> {
        [
            "top": .top, "center": .verticalCenter, "bottom": .bottom, "firstTextBaseline": .firstTextBaseline,
            "lastTextBaseline": .lastTextBaseline,
        ]
    }

    let guide: AlignmentGuide

    init(_ guide: AlignmentGuide) { self.guide = guide }
}
