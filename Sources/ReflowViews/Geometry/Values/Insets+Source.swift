import ReflowInterpreter
import ReflowLayout

extension Insets: NativeValue {
    package static let typeName: Symbol = "EdgeInsets"

    package var nativeDescription: String {
        "EdgeInsets(top: \(top), leading: \(leading), bottom: \(bottom), trailing: \(trailing))"
    }

    /// Without the lengths that no layout could use.
    var finite: Insets {
        func usable(_ length: Double) -> Double { length.isFinite ? length : 0 }
        return Insets(top: usable(top), leading: usable(leading), bottom: usable(bottom), trailing: usable(trailing))
    }

    /// These insets, with the other's at some edges.
    func replacing(_ edges: Edges, with other: Insets) -> Insets {
        only(Edges.all.subtracting(edges)) + other.only(edges)
    }

    static func define(_ type: inout NativeMembers) {
        type.initializer(
            """
            init(top: CGFloat, leading: CGFloat, bottom: CGFloat, trailing: CGFloat)
            init(top: CGFloat, left: CGFloat, bottom: CGFloat, right: CGFloat)
            init()
            """
        ) { call in
            Insets(
                top: try call.optional("top") ?? 0, leading: try call.optional("leading") ?? call.optional("left") ?? 0,
                bottom: try call.optional("bottom") ?? 0,
                trailing: try call.optional("trailing") ?? call.optional("right") ?? 0
            ).asValue
        }
        type.initializer("init(_ insets: NSDirectionalEdgeInsets)") { try $0.required(nil, as: Insets.self).asValue }
        type.constant("zero", Insets.zero)
        type.field("top", \Insets.top)
        type.field("leading", \Insets.leading)
        type.field("left", \Insets.leading)
        type.field("bottom", \Insets.bottom)
        type.field("trailing", \Insets.trailing)
        type.field("right", \Insets.trailing)
    }
}
