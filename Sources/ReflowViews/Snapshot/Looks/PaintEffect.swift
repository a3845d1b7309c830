import ReflowLayout

/// A change to the pixels of a group of views.
package enum PaintEffect: Sendable, Hashable {
    case opacity(Double)
    case shadow(Paint, radius: Double, offset: Point)
    case blur(Double)
    case saturation(Double)
    /// In degrees.
    case hueRotation(Double)
    /// Each channel is multiplied and then added to, as by `brightness`, `contrast` and `colorInvert`.
    case levels(slope: Double, intercept: Double)
    case multiply(Paint)
    /// As SwiftUI names the mode.
    case blend(String)
}
