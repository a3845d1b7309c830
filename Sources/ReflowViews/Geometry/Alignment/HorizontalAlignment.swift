import ReflowInterpreter
import ReflowLayout

struct HorizontalAlignment: AxisAlignment {
    static let typeName: Symbol = "HorizontalAlignment"
    static let axis: Axis = .horizontal
    static var named: KeyValuePairs<Symbol, AlignmentGuide> {
        ["leading": .leading, "center": .horizontalCenter, "trailing": .trailing]
    }

    let guide: AlignmentGuide

    init(_ guide: AlignmentGuide) { self.guide = guide }
}
