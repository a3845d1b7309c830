import ReflowInterpreter
import ReflowLayout

/// A view's geometry, as source reads it.
struct GeometryProxy: NativeValue, Equatable {
    static let typeName: Symbol = "GeometryProxy"
    /// The name of the coordinate space that every scroll view has.
    static let scrollViewSpace: String = ".scrollView"

    /// In window coordinates.
    let frame: Rect
    let safeAreaInsets: Insets
    /// The frames of the enclosing coordinate spaces.
    let spaces: [String: Rect]
    /// For a proxy that has only a size: where the whole geometry is, to be read by the source that asks for it.
    var whole: Cell?

    /// Without what changes when the view only moves.
    var unplaced: GeometryProxy {
        GeometryProxy(frame: Rect(origin: .zero, size: frame.size), safeAreaInsets: safeAreaInsets, spaces: [:])
    }

    static func == (left: GeometryProxy, right: GeometryProxy) -> Bool {
        left.frame == right.frame && left.safeAreaInsets == right.safeAreaInsets && left.spaces == right.spaces
            && left.whole === right.whole
    }

    static func define(_ type: inout NativeMembers) {
        type.field("size", \GeometryProxy.frame.size)
        type.field("safeAreaInsets", \GeometryProxy.safeAreaInsets)
        type.method("frame(in coordinateSpace: some CoordinateSpaceProtocol) -> CGRect") { call in
            let (own, space): (GeometryProxy, CoordinateSpace) = (try call.this(), try call.required("in"))
            let proxy = space.name == ".local" ? own : own.placed(in: call.interpreter)
            return proxy.frame.offset(by: .zero - (proxy.frame(of: space)?.origin ?? .zero)).asValue
        }
        type.method("bounds(of coordinateSpace: NamedCoordinateSpace) -> CGRect?") { call in
            let proxy = try call.this(GeometryProxy.self).placed(in: call.interpreter)
            return proxy.frame(of: try call.required("of"))?.offset(by: .zero - proxy.frame.origin).asValue ?? .null
        }
        type.subscripting("subscript(anchor: Anchor<T>)") { call in
            let anchor: Anchor = try call.required()
            let proxy = try call.this(GeometryProxy.self).placed(in: call.interpreter)
            return anchor.resolved(from: proxy.frame.origin, in: call.interpreter)
        }
    }

    private func placed(in interpreter: Interpreter) -> GeometryProxy {
        whole.flatMap { interpreter.read($0).native() } ?? self
    }

    private func frame(of space: CoordinateSpace) -> Rect? { space.name == ".local" ? frame : spaces[space.name] }
}
