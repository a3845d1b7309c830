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

    static func define(_ type: inout NativeMembers) {
        type.field("size", \GeometryProxy.frame.size)
        type.field("safeAreaInsets", \GeometryProxy.safeAreaInsets)
        type.method("frame(in coordinateSpace: some CoordinateSpaceProtocol) -> CGRect") { call in
            let proxy: GeometryProxy = try call.this()
            let space: Rect? = proxy.frame(of: try call.required("in"))
            return proxy.frame.offset(by: .zero - (space?.origin ?? .zero)).asValue
        }
        type.method("bounds(of coordinateSpace: NamedCoordinateSpace) -> CGRect?") { call in
            let proxy: GeometryProxy = try call.this()
            return proxy.frame(of: try call.required("of"))?.offset(by: .zero - proxy.frame.origin).asValue ?? .null
        }
        type.subscripting("subscript(anchor: Anchor<T>)") { call in
            let anchor: Anchor = try call.required()
            return anchor.resolved(from: try call.this(GeometryProxy.self).frame.origin, in: call.interpreter)
        }
    }

    private func frame(of space: CoordinateSpace) -> Rect? { space.name == ".local" ? frame : spaces[space.name] }
}
