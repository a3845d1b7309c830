import ReflowInterpreter
import ReflowLayout

struct CoordinateSpace: NativeValue, Equatable {
    static let typeName: Symbol = "CoordinateSpace"

    let name: String

    static func define(_ type: inout NativeMembers) {
        for name in ["global", "local", "scrollView"] { type.constant(Symbol(name), CoordinateSpace(name: "." + name)) }
        type.staticMethod("scrollView(axis _: Axis)") { _ in
            CoordinateSpace(name: GeometryProxy.scrollViewSpace).asValue
        }
        type.staticMethod("named(_ name: some Hashable)") {
            CoordinateSpace(name: try $0.interpreter.describe($0.required())).asValue
        }
    }
}
