/// The `self` of an extension that adds a form of string interpolation.
package struct InterpolationBuffer: NativeValue {
    package static let typeName: Symbol = "String.StringInterpolation"

    package let text: String

    package init(_ text: String = "") { self.text = text }
}
