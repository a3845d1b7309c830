import ReflowInterpreter
import ReflowLayout

/// A scroll view's position and sizes, as source reads them.
struct ScrollGeometry: NativeValue, Equatable {
    static let typeName: Symbol = "ScrollGeometry"

    let state: ScrollState
    let containerSize: Size

    /// As in UIKit, content at rest under an inset has a negative offset.
    var contentOffset: Point { state.offset - Point(x: state.contentInsets.leading, y: state.contentInsets.top) }
    var visibleRect: Rect { Rect(origin: contentOffset, size: containerSize) }

    static func define(_ type: inout NativeMembers) {
        type.field("contentOffset", \ScrollGeometry.contentOffset)
        type.field("contentSize", \ScrollGeometry.state.contentSize)
        type.field("contentInsets", \ScrollGeometry.state.contentInsets)
        type.field("containerSize", \ScrollGeometry.containerSize)
        type.field("visibleRect", \ScrollGeometry.visibleRect)
        type.field("bounds", \ScrollGeometry.visibleRect)
    }
}
