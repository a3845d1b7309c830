/// What an array knows beyond its elements.
package final class ArrayForm: Sendable {
    /// The type of its elements, which an empty array could not show.
    package let element: RuntimeType?
    /// For a slice, the index of its first element.
    package let sliceStart: Int?

    package init(element: RuntimeType?, sliceStart: Int? = nil) {
        self.element = element
        self.sliceStart = sliceStart
    }
}
